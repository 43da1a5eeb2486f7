package lower

import (
	"context"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Contracts gives a system whose counterexamples are runs of the givens that reach a call of an
// external procedure, in a state from which no run meets its `ensures`. Such a call removes runs in
// silence. It is the failure of the counterexample. The system is nil if no such call is in question.
// It is complete if it is known of each call in just which states its `ensures` can be met.
func Contracts(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (sys *system.System, complete bool, err error) {
	if !usesOf(nil, append(clauseTerms(theorem.Givens), theorem.Goal.Term)).promises {
		return nil, true, nil
	}
	defer stopped(&err)
	question := *theorem
	question.Hints, question.Goal.Term = ir.Hints{}, withoutConclusion(theorem.Goal.Term)
	options.Whole, options.Lemmas = true, nil
	l := newLowerer(ctx, file, &question, options)
	l.contracts = &contractQuestion{complete: true}
	l.lowerTheorem()
	l.optimise()
	if !slices.ContainsFunc(l.sys.Transitions, func(t *system.Transition) bool { return t.Message != "" }) {
		return nil, l.contracts.complete, nil
	}
	if l.sys.Inexact != "" {
		return nil, false, &Unsupported{What: "a path to a call, where " + l.sys.Inexact}
	}
	return l.sys, l.contracts.complete, nil
}

// A contractQuestion is what the calls in the system of Contracts share.
type contractQuestion struct{ complete bool }

// withoutConclusion keeps of a goal the formulas that it takes as given, and claims nothing of them.
func withoutConclusion(goal *ir.Term) *ir.Term {
	if goal.Op == ir.OpImplies || goal.Op == ir.OpBox {
		return build(goal.Op, goal.Args[0], withoutConclusion(goal.Args[1]))
	}
	return ir.True
}

// A contractCall is a call of an external procedure that fails where its `ensures` cannot be met.
type contractCall struct {
	header
	check    check
	meetable func() *ir.Term // can be asked once all branches are translated
	body     node
}

func (c *contractCall) rule(l *logic) normal {
	c.check.holds = c.meetable()
	return checked([]check{c.check}, l.normal(c.body))
}

func (c *contractCall) print(p *printer) { p.node(c.body) }

// contractCall puts the check of its contract before a call, if that is what the system is for.
func (l *lowerer) contractCall(proc *ir.Proc, body node, s scope) node {
	if l.contracts == nil || s.quiet || len(proc.Ensures) == 0 {
		return body
	}
	c := l.statement(s).check(ir.False, "no run can meet the `ensures` of "+proc.Name+" from here")
	c.kind = contract
	atCall, names := *l, *l.names
	names.places, atCall.names = maps.Clone(l.places), &names
	return &contractCall{l.header(s.span, body.about().steps).over(body).checking(c), c, func() *ir.Term { return atCall.meetable(proc, s) }, body}
}

// meetable holds in every state from which some run meets the contract of a call. In that run the
// environment may change only what somebody else can.
func (l *lowerer) meetable(proc *ir.Proc, s scope) *ir.Term {
	var changed, stable []*ir.Term
	for _, p := range proc.Params {
		if p.ByRef {
			changed = append(changed, p.Var.Term())
		}
	}
	for _, v := range l.visible(s) {
		if l.steady(s.thread, v) && !l.slots[v].hidden {
			stable = append(stable, build(ir.OpEq, v.Primed(2), v.Primed(1)))
		}
	}
	framed, undisturbed := build(ir.OpAlways, build(ir.OpFrame, changed...)), build(ir.OpAlways, build(ir.OpAnd, stable...))
	exact, decided := l.options.Modal, false
	l.options.Modal = func(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
		possibly, converged := l.mayGoOn(sys, slots)
		if !converged && exact != nil && !possibly.Has(ir.HasQuantifier) {
			enough, needed := exact(ctx, sys, slots)
			possibly = ir.And(possibly, needed)
			converged = enough == needed || implies(sys, possibly, enough)
		}
		decided = converged && sys.Inexact == ""
		return ir.False, possibly
	}
	promises := build(ir.OpAnd, clauseTerms(proc.Ensures)...)
	if promises.Has(ir.HasState | ir.HasStepFact | ir.HasProgram) { // otherwise a run that changes nothing will do
		promises = build(ir.OpAnd, promises, framed, undisturbed)
	}
	if proc.Result != nil {
		promises = ir.MakeBinder(ir.OpExists, proc.Result, promises)
	}
	_, possibly := l.runsFrom(promises, ir.False, false, s)
	l.contracts.complete = l.contracts.complete && decided
	return possibly
}
