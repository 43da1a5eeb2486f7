package dump

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

type transitionSystem struct {
	Theorem     string       `json:"theorem"`
	Constants   []string     `json:"constants"`
	Axioms      []string     `json:"axioms"`
	Slots       []string     `json:"slots"`
	Init        []string     `json:"init"`
	Marks       []string     `json:"marks"`
	Invariants  []string     `json:"invariants,omitempty"`
	Ranks       []string     `json:"ranks,omitempty"`
	Transitions []transition `json:"transitions"`
}

type transition struct {
	Kind    string        `json:"kind"`
	At      string        `json:"at,omitempty"`
	Rules   []system.Rule `json:"rules,omitempty"`
	Inputs  []string      `json:"inputs,omitempty"`
	Guard   string        `json:"guard"`
	Update  []string      `json:"update"`
	PutsOff []string      `json:"putsOff,omitempty"`
}

var kinds = map[system.Kind]string{
	system.Step: "step", system.Silent: "silent step", system.End: "end", system.Violation: "violation", system.Failure: "failure",
}

// System is the stage `system`: the slots and transitions that the searches work on.
func System(theorem *ir.Theorem, sys *system.System) Stage {
	conjuncts := func(t *ir.Term) []string { return ir.Map(ir.Conjuncts(t), (*ir.Term).String) }
	hints := func(clauses []ir.Clause) []string { return ir.Map(ir.Terms(clauses), (*ir.Term).String) }
	return &transitionSystem{
		Theorem: theorem.Name, Constants: ir.Map(sys.Constants, typed), Axioms: conjuncts(sys.Axioms),
		Slots: ir.Map(sys.Slots, typed), Init: conjuncts(sys.Init),
		Marks:      markTexts(sys),
		Invariants: hints(sys.Invariants),
		Ranks:      ir.Map(sys.Ranks, func(rank []ir.Clause) string { return strings.Join(hints(rank), ", ") }),
		Transitions: ir.Map(sys.Transitions, func(t *system.Transition) transition {
			return transition{
				kinds[t.Kind], position(t.Span), t.Rules, ir.Map(t.Inputs, typed), t.Guard.String(), assignments(t.Updates), ir.Map(t.Pending, sys.Obligation),
			}
		}),
	}
}

func (s *transitionSystem) text(out *lines) {
	out.add(0, "theorem", s.Theorem)
	out.field(1, "constants", s.Constants...)
	out.field(1, "axioms", s.Axioms...)
	out.field(1, "slots", s.Slots...)
	out.field(1, "init", s.Init...)
	out.field(1, "marks", s.Marks...)
	out.field(1, "invariant", s.Invariants...)
	out.field(1, "decreases", s.Ranks...)
	for i, t := range s.Transitions {
		out.add(1, fmt.Sprintf("transition %d:", i), t.Kind+aside(t.At))
		out.field(2, "rules", spell(t.Rules))
		out.field(2, "for some", strings.Join(t.Inputs, "; "))
		out.field(2, "guard", t.Guard)
		out.field(2, "update", strings.Join(t.Update, ", "))
		out.field(2, "puts off", t.PutsOff...)
	}
}

// draw has one node for all states, since the counters are slots like any other.
func (s *transitionSystem) draw(d *drawing) {
	d.cluster(s.Theorem, func() {
		states := d.node(label(s.Slots...))
		for _, t := range s.Transitions {
			d.edge(states, states, label(t.Kind, "when "+t.Guard, strings.Join(t.Update, ", ")))
		}
	})
}

func markTexts(sys *system.System) []string {
	texts := make([]string, len(sys.Marks))
	for mark := range texts {
		texts[mark] = sys.MarkText(mark)
	}
	return texts
}
