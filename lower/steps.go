package lower

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// A Component is a conjunct or a branch, with the normal form of each of its remainders.
type Component struct {
	Name       string
	Parent     string // the component whose cobegin this is a branch of, or empty
	Starts     []Start
	Remainders []Remainder
}

// A Start is where a component stands before its first step, once the tests and initial values that
// nobody else can disturb have been read.
type Start struct {
	Guard   *ir.Term
	Updates []system.Update
	At      int // the index of the remainder
	Rules   []system.Rule
}

func (t *thread) started(e outcome) Start {
	return Start{e.guard, e.store.updates(), t.numbers[locationKey{rest: e.rest}], e.rules}
}

// A Remainder is a formula in normal form.
type Remainder struct {
	Formula string
	Span    source.Span
	Ends    *ir.Term // where it may end now
	Cases   []Case
	Fails   []Fail
}

// A Case is one way to make a step.
type Case struct {
	Inputs  []*ir.Var
	Guard   *ir.Term
	Updates []system.Update
	Framed  bool // the step changes nothing but its Updates; otherwise only Guard constrains x'
	Step    StepKind
	PutsOff []string // the obligations that it may leave unserved
	Next    int      // the index of what remains, or -1 if that is `true` and decides the theorem
	Rules   []system.Rule
	Span    source.Span
}

// A StepKind says whether a step is blocked, or no step of the run at all.
type StepKind string

// The kinds of step.
const (
	AnyStep     StepKind = "any"
	ActiveStep  StepKind = "active"
	BlockedStep StepKind = "blocked"
	SilentStep  StepKind = "silent"
)

// A Fail is a check that does not hold.
type Fail struct {
	When    *ir.Term
	Span    source.Span
	Message string
}

// Steps gives the normal forms from which the system of a theorem is made.
func Steps(ctx context.Context, file *ir.File, theorem *ir.Theorem, without ...pass.Name) (components []Component, err error) {
	defer stopped(&err)
	l := newLowerer(ctx, file, theorem, Options{Without: without})
	tops := l.lowerTheorem()
	var add func(t *thread, parent string)
	add = func(t *thread, parent string) {
		components = append(components, Component{t.name, parent, ir.Map(t.entry, t.started), ir.Map(t.locations, l.remainder)})
		for _, f := range t.children {
			if f.started != nil {
				for _, branch := range f.branches {
					add(branch, t.name)
				}
			}
		}
	}
	for _, t := range tops {
		add(t, "")
	}
	return components, nil
}

func (l *logic) remainder(at *location) Remainder {
	r := Remainder{Formula: describe(at.rest), Span: at.rest.about().span, Ends: l.closed(at.ends)}
	for k, c := range slices.Concat(at.cases, at.verdicts) {
		next := -1
		if k < len(at.targets) {
			next = at.targets[k]
		}
		r.Cases = append(r.Cases, Case{
			Inputs: c.inputs, Guard: c.guard, Updates: slices.Concat(c.writes, c.slots), Framed: c.framed,
			Step:    [...]StepKind{either: AnyStep, active: ActiveStep, blocked: BlockedStep, silent: SilentStep, held: SilentStep}[c.mode],
			PutsOff: ir.Map(c.pending, l.putOff),
			Next:    next, Rules: c.rules, Span: c.span,
		})
	}
	for _, f := range at.fails {
		if f.check.kind == loud {
			r.Fails = append(r.Fails, Fail{l.closed(f.condition), f.check.span, f.check.message})
		}
	}
	return r
}
