package vcgen

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Reduction claims that if a system can reach a final transition, it can do so under one schedule.
type Reduction struct {
	Context *ir.Term // an inductive invariant of the whole system, under which the steps commute
	Movers  []Mover

	// Turn is the scheduler's own slot, which starts at its default. Passes gives, for some
	// transitions, its next value in terms of its last one and of the state that they lead to.
	Turn   *ir.Var
	Passes map[int]*ir.Term

	// The first choice that applies, if any, says whose step comes next.
	Choices []Choice

	// Stops, unless it is nil, tells for each node whether its invariant was guessed. Those of the others
	// are weakest preconditions. Only reports read it.
	Stops []bool
}

// A Mover is a set of transitions, by index. Where it is ready, a path to a final transition might
// as well begin with that transition, or with one of these.
type Mover struct {
	Steps []int
	Ready *ir.Term
}

// A Choice applies where When holds and its mover is ready.
type Choice struct {
	Mover int
	When  *ir.Term
}

// Apply is the system that keeps to the schedule. Its transitions have the same indexes.
func (r *Reduction) Apply(sys *system.System) *system.System {
	reduced := *sys
	reduced.Slots = append(slices.Clip(sys.Slots), r.Turn)
	reduced.Init = ir.And(sys.Init, ir.Eq(r.Turn.Term(), ir.Simplify(r.Turn.Type.Default())))
	reduced.Transitions = slices.Clone(sys.Transitions)
	applies := ir.Map(r.Choices, func(c Choice) *ir.Term { return Total(ir.And(c.When, r.Movers[c.Mover].Ready)) })
	for i, t := range sys.Transitions {
		if t.Kind.Final() {
			continue
		}
		here, allowed := ir.Assuming(t.Guard), ir.True
		for j, c := range slices.Backward(r.Choices) {
			allowed = ir.Ite(here.Apply(applies[j]), ir.Truth(slices.Contains(r.Movers[c.Mover].Steps, i)), allowed)
		}
		scheduled := *t
		scheduled.Guard = ir.And(t.Guard, allowed)
		if next := r.Passes[i]; next != nil {
			next = here.Apply(ir.Substitute(Total(next), bindingsOf(t.Updates)))
			next = ir.Ite(ir.Within(next, r.Turn.Type), next, r.Turn.Term())
			scheduled.Updates = append(slices.Clip(t.Updates), system.Update{Slot: r.Turn, Value: next})
		}
		reduced.Transitions[i] = &scheduled
	}
	return &reduced
}

func (r *Reduction) validate(sys *system.System) error {
	v := newVocabulary(sys)
	sound := sys.SafetyOnly() && v.allowsFormula(r.Context) &&
		r.Turn != nil && !v.state[r.Turn] && r.Turn.Role == ir.Slot && r.Turn.Type.Kind == ir.KindInt
	for _, m := range r.Movers {
		sound = sound && v.allowsFormula(m.Ready) &&
			!slices.ContainsFunc(m.Steps, func(i int) bool { return !indexes(i, sys.Transitions) || sys.Transitions[i].Kind.Final() })
	}
	if sound {
		count, _ := r.Turn.Type.Count()
		sound = count > 0
		v.state[r.Turn] = true
	}
	for _, c := range r.Choices {
		sound = sound && indexes(c.Mover, r.Movers) && v.allowsFormula(c.When)
	}
	for _, next := range r.Passes {
		sound = sound && next != nil && next.Type == ir.Int && v.allows(next, nil)
	}
	if !sound {
		return fmt.Errorf("%w: its schedule does not fit the system", ErrMalformed)
	}
	return nil
}

// sequents say that the context is inductive, and that each mover is one.
func (r *Reduction) sequents(sys *system.System, chooser Chooser) []Sequent {
	context := Total(r.Context)
	out := implications{system: sys, chooser: chooser}
	out.add(Sequent{Name: "context.initial", About: "what commuting rests on holds at the start"}, sys.Init, context)
	for i, t := range sys.Transitions {
		if !t.Kind.Final() {
			out.add(heading(fmt.Sprint("context.t", i), t, "keeps what commuting rests on"),
				ir.And(context, t.Guard), ir.Substitute(context, bindingsOf(t.Updates)))
		}
	}
	for i, m := range r.Movers {
		out.all = append(out.all, m.Sequents(fmt.Sprint("mover", i), sys, r.Context, chooser)...)
	}
	return out.all
}

func heading(name string, t *system.Transition, says string) Sequent {
	return Sequent{Name: name, About: stepOf(t) + " " + says, Span: t.Span, Rules: t.Rules, Step: t}
}

// implications collects sequents about one system.
type implications struct {
	system  *system.System
	chooser Chooser
	all     []Sequent
}

// add claims that a premise implies a goal, unless the simplifier sees that it does.
func (c *implications) add(head Sequent, premise, goal *ir.Term) {
	s := Implication(c.system, premise, goal, c.chooser)
	if s.Rest != ir.True {
		s.Name, s.About, s.Span, s.Rules, s.Step = head.Name, head.About, head.Span, head.Rules, head.Step
		c.all = append(c.all, s)
	}
}
