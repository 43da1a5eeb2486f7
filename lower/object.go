package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A goal about an object is lowered as a plain formula over a few truth values. Once the system is
// assembled, each of those is given its meaning: by the calls that the transitions make, by a monitor,
// or by a simulation.

// A Following says how a goal that is a program is lowered.
type Following uint8

// The ways to do so. The last two give a system with a monitor, and are Unsupported for any other goal.
const (
	Negating Following = iota // by rule neg
	Subsets                   // where the goal has marks, every infinite run may be a counterexample
	Tuples                    // exactly
)

// placeholder is a truth value for a goal to speak of, and the slot that stands for it meanwhile.
func (l *lowerer) placeholder(name string) (written *ir.Term, slot *ir.Var) {
	v := ir.NewVar(name, ir.Bool, ir.Global)
	slot = l.slot(name, ir.Bool, slotInfo{hidden: true})
	l.places[v] = place{root: slot.Term()}
	return v.Term(), slot
}

// define puts terms in the place of some placeholders.
func (l *lowerer) define(meanings ir.Bindings) {
	l.sys.Slots = slices.DeleteFunc(l.sys.Slots, func(v *ir.Var) bool { return meanings[v.Term()] != nil })
	l.sys.Rewrite(meanings.Rewriter().Apply)
}

func temporal(op ir.Op, args ...*ir.Term) *ir.Term { return ir.Make(op, ir.Bool, args...) }

func recurs(p *ir.Term) *ir.Term { return temporal(ir.OpAlways, temporal(ir.OpEventually, p)) }

// plainGoal replaces a goal that needs it. Call the result once the system is assembled.
func (l *lowerer) plainGoal(p *problem) (finish func()) {
	goal := p.goal.Term
	switch object := goal.Object(); {
	case l.options.Following != Negating:
		return l.refinement(p)
	case object == nil:
		return func() {}
	case object.Kind == ir.LockFree:
		return l.lockFreedom(p)
	}
	holds, slot := l.placeholder(goal.Object().Kind.String())
	p.goal.Term = temporal(ir.OpAlways, holds)
	return func() {
		switch linearizable := goal.Object().Kind == ir.Linearizable; {
		case l.options.Guess != nil && linearizable:
			l.simulateOperations(goal.Object(), slot)
		case l.options.Guess != nil:
			l.simulateProgram(goal, slot)
		case linearizable:
			l.define(ir.Bindings{slot.Term(): alive(l.monitorOperations(goal.Object()))})
		default:
			l.define(ir.Bindings{slot.Term(): l.monitorChanges(goal)})
		}
	}
}

// lockFreedom is `always eventually within -> always eventually leaving`, of the phases of the steps.
// That nobody is blocked inside a call is a check; see operating.
func (l *lowerer) lockFreedom(p *problem) (finish func()) {
	within, withinSlot := l.placeholder("a step is made inside a call")
	leaving, leavingSlot := l.placeholder("a call returns")
	p.goal.Term = temporal(ir.OpOr, not(recurs(within)), recurs(leaving))
	return func() {
		meanings := func(phase ir.Phase) ir.Bindings {
			return ir.Bindings{withinSlot.Term(): ir.Truth(phase == ir.Inside), leavingSlot.Term(): ir.Truth(phase == ir.Leaving)}
		}
		for _, phase := range []ir.Phase{ir.Inside, ir.Leaving} {
			apply := meanings(phase).Rewriter().Apply
			for _, t := range l.sys.Transitions {
				if t.Call != nil && t.Call.Phase == phase {
					t.Rewrite(apply)
				}
			}
		}
		l.define(meanings(0))
	}
}

// refinement is for a goal that is a program, and givens that are one program left alone.
func (l *lowerer) refinement(p *problem) (finish func()) {
	goal := p.goal
	if goal.Term.Op != ir.OpProgram || !l.isClosedProgram(p) {
		panic(unsupported(goal.Span, "following a goal that is no program, or beside more than a closed program"))
	}
	spec := l.specify(goal.Term.Stmt, l.globalsOfPrograms(p), nil, true)
	holds, holdsSlot := l.placeholder("refines")
	ends, endsSlot := l.placeholder("the goal can end")
	settled, settledSlot := l.placeholder("the goal is left behind")
	exactly := spec.isFair() && l.options.Following == Tuples
	switch {
	case exactly:
		p.goal.Term = not(recurs(temporal(ir.OpIte, ir.Last, not(ends), settled)))
	case spec.isFair():
		p.goal.Term = temporal(ir.OpEventually, temporal(ir.OpAnd, ir.Last, ends))
		l.weaken(false, goal.Span, "the goal is taken to have no infinite run")
	default:
		p.goal.Term = temporal(ir.OpAlways, temporal(ir.OpAnd, holds, temporal(ir.OpImplies, ir.Last, ends)))
	}
	return func() {
		m := l.monitorSteps(spec, exactly)
		meanings := ir.Bindings{holdsSlot.Term(): alive(m), endsSlot.Term(): ir.Call(m.Ends, m.Slot.Term()), settledSlot.Term(): ir.False}
		if exactly {
			meanings[settledSlot.Term()] = ir.Call(m.Settled, m.Slot.Term())
		}
		l.define(meanings)
		if spec.isFair() && !l.options.Whole {
			l.sys.Transitions = append(l.sys.Transitions, &system.Transition{Kind: system.Violation, Guard: ir.Not(alive(m)), Blocked: ir.False, Span: goal.Span})
		}
	}
}

// globalsOfPrograms leaves out those that no program mentions. They keep their values, and only a `box` or a `diamond` could tell that they exist.
func (l *lowerer) globalsOfPrograms(p *problem) []*ir.Var {
	used := usesOf(nil, slices.DeleteFunc(append(p.terms(), p.goal.Term), func(t *ir.Term) bool { return t.Op != ir.OpProgram }))
	all := ir.Map(l.theorem.Globals, func(g ir.GlobalDecl) *ir.Var { return g.Var })
	return slices.DeleteFunc(all, func(v *ir.Var) bool { return !used.mentioned[v] && !used.modal })
}

// isClosedProgram reports whether the environment does nothing, and one program of plain statements makes each step.
func (l *lowerer) isClosedProgram(p *problem) bool {
	closed := ir.Closed(l.theorem.Globals)
	return slices.ContainsFunc(p.givens, func(g given) bool { return g.Term == closed }) &&
		slices.ContainsFunc(p.givens, func(g given) bool {
			return g.Term.Op == ir.OpProgram && l.scan(g.Term.Stmt)&hasFormula == 0
		})
}
