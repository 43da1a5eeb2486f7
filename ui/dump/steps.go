package dump

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
)

type normalForms struct {
	Theorem    string      `json:"theorem"`
	Components []component `json:"components"`
}

type component struct {
	Name       string      `json:"name"`
	Parent     string      `json:"parent,omitempty"`
	Starts     []start     `json:"starts,omitempty"`
	Remainders []remainder `json:"remainders"`
}

type start struct {
	Rules     []system.Rule `json:"rules"`
	Guard     string        `json:"guard"`
	Update    []string      `json:"update"`
	Remainder int           `json:"remainder"`
}

type remainder struct {
	Formula string     `json:"formula"`
	At      string     `json:"at,omitempty"`
	Ends    string     `json:"ends,omitempty"`
	Cases   []stepCase `json:"cases"`
	Fails   []failure  `json:"fails,omitempty"`
}

type stepCase struct {
	Step      lower.StepKind `json:"step"`
	At        string         `json:"at,omitempty"`
	Rules     []system.Rule  `json:"rules"`
	Inputs    []string       `json:"inputs,omitempty"`
	Guard     string         `json:"guard"`
	Update    []string       `json:"update"`
	Framed    bool           `json:"framed"`
	PutsOff   []string       `json:"putsOff,omitempty"`
	Next      int            `json:"next"` // -1 if nothing remains
	Remainder string         `json:"remainder"`
}

type failure struct {
	When    string `json:"when"`
	At      string `json:"at,omitempty"`
	Message string `json:"message"`
}

// Steps is the stage `steps`: the normal form of each remainder of each conjunct and branch.
func Steps(theorem *ir.Theorem, components []lower.Component) Stage {
	return &normalForms{theorem.Name, ir.Map(components, func(c lower.Component) component {
		return component{c.Name, c.Parent, startsOf(c), ir.Map(c.Remainders, func(r lower.Remainder) remainder { return remainderOf(r, c.Remainders) })}
	})}
}

// startsOf leaves out a start that no rule had a part in.
func startsOf(c lower.Component) (starts []start) {
	for _, s := range c.Starts {
		if len(s.Rules) > 0 || len(c.Starts) > 1 {
			starts = append(starts, start{s.Rules, s.Guard.String(), assignments(s.Updates), s.At})
		}
	}
	return starts
}

func assignments(updates []system.Update) []string {
	return ir.Map(updates, func(u system.Update) string { return u.Slot.Name + " := " + u.Value.String() })
}

func remainderOf(r lower.Remainder, all []lower.Remainder) remainder {
	out := remainder{Formula: r.Formula, At: position(r.Span), Cases: []stepCase{}}
	if r.Ends != ir.False {
		out.Ends = r.Ends.String()
	}
	out.Fails = ir.Map(r.Fails, func(f lower.Fail) failure { return failure{f.When.String(), position(f.Span), f.Message} })
	for _, c := range r.Cases {
		rest := ir.True.String()
		if c.Next >= 0 {
			rest = all[c.Next].Formula
		}
		out.Cases = append(out.Cases, stepCase{
			c.Step, position(c.Span), c.Rules, ir.Map(c.Inputs, typed), c.Guard.String(), assignments(c.Updates), c.Framed, c.PutsOff, c.Next, rest,
		})
	}
	return out
}

func (c component) title() string {
	if c.Parent == "" {
		return c.Name
	}
	return c.Name + ", a branch of " + c.Parent
}

func (c stepCase) change() string {
	switch update := strings.Join(c.Update, ", "); {
	case !c.Framed && update == "":
		return "whatever the guard allows"
	case !c.Framed:
		return update + ", and whatever the guard allows"
	case update == "":
		return "none"
	default:
		return update
	}
}

func (n *normalForms) text(out *lines) {
	out.add(0, "theorem", n.Theorem)
	for _, c := range n.Components {
		out.add(1, c.title())
		for _, s := range c.Starts {
			out.add(2, fmt.Sprintf("start at remainder %d", s.Remainder))
			out.field(3, "rules", spell(s.Rules))
			if s.Guard != ir.True.String() {
				out.field(3, "guard", s.Guard)
			}
			out.field(3, "update", strings.Join(s.Update, ", "))
		}
		for i, r := range c.Remainders {
			out.add(2, fmt.Sprintf("remainder %d:", i), r.Formula+aside(r.At))
			out.field(3, "ends if", r.Ends)
			for _, f := range r.Fails {
				out.field(3, "fails if", f.When+": "+f.Message+aside(f.At))
			}
			for _, step := range r.Cases {
				step.text(out)
			}
		}
	}
}

// reminder is how much of a remainder a case repeats beside its number.
const reminder = 60

func (c stepCase) text(out *lines) {
	out.add(3, "case:", string(c.Step), "step"+aside(c.At))
	out.field(4, "rules", spell(c.Rules))
	out.field(4, "for some", strings.Join(c.Inputs, "; "))
	out.field(4, "guard", c.Guard)
	out.field(4, "update", c.change())
	out.field(4, "puts off", c.PutsOff...)
	if c.Next >= 0 {
		c.Remainder = fmt.Sprintf("%d: %s", c.Next, cut(c.Remainder, reminder))
	}
	out.field(4, "remainder", c.Remainder)
}

func (n *normalForms) draw(d *drawing) {
	for _, c := range n.Components {
		d.cluster(n.Theorem+": "+c.title(), func() {
			first := d.nodes
			for _, r := range c.Remainders {
				ends := ""
				if r.Ends != "" {
					ends = "ends if " + r.Ends
				}
				d.node(label(r.Formula, ends))
			}
			for i, r := range c.Remainders {
				for _, step := range r.Cases {
					to := first + step.Next
					if step.Next < 0 {
						to = d.node(label(step.Remainder))
					}
					d.edge(first+i, to, label(spell(step.Rules), "when "+step.Guard, step.change()))
				}
			}
		})
	}
}
