package verdict

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// AtInstances is the problem with instances in place of the universals in its axioms, its start and its
// guards. It has every path of p, so its certificate counts as one for p. The values of a variable are
// what pick gives for the number of universals in a row; those over more than the constants are passed over.
func (p *Problem) AtInstances(pick func(sort *ir.Type, inARow int) []*ir.Term) *Problem {
	sys := *p.system
	w := weakener{&sys, pick, ir.NewEvaluator(func(*ir.Var) *ir.Term { return nil }, func(*ir.Func, []*ir.Term) *ir.Term { return nil })}
	w.calls.Steps, w.calls.Bits = 1<<17, 1<<14
	sys.Axioms, sys.Init = w.weaken(sys.Axioms, 0), w.weaken(sys.Init, 0)
	sys.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		weaker := *t
		weaker.Guard = w.weaken(t.Guard, 0)
		return &weaker
	})
	return newProblem(p.of, p.about, &sys)
}

type weakener struct {
	system *system.System
	pick   func(sort *ir.Type, inARow int) []*ir.Term
	calls  *ir.Evaluator
}

// weaken gives a consequence of a formula that lies under some universals.
func (w weakener) weaken(t *ir.Term, under int) *ir.Term {
	inPart := func(part *ir.Term) *ir.Term { return w.weaken(part, under) }
	switch {
	case !t.Has(ir.HasQuantifier) && t.Has(ir.HasCall):
		return cmp.Or(w.calls.Evaluate(t), t)
	case !t.Has(ir.HasQuantifier):
		return t
	case t.Op == ir.OpAnd:
		return ir.And(ir.Map(t.Args, inPart)...)
	case t.Op == ir.OpOr:
		return ir.Or(ir.Map(t.Args, inPart)...)
	case t.Op == ir.OpNot && t.Args[0].Op == ir.OpExists:
		return w.instances(t.Args[0].Var, ir.Not(t.Args[0].Args[0]), under)
	case t.Op == ir.OpForall:
		return w.instances(t.Var, t.Args[0], under)
	default:
		return t
	}
}

func (w weakener) instances(v *ir.Var, body *ir.Term, under int) *ir.Term {
	var instances []*ir.Term
	for _, value := range w.pick(v.Type.Sort(), under+1+nesting(body)) {
		if value.Type == v.Type.Sort() && w.isConstant(value) {
			instance := ir.Substitute(body, ir.Bindings{v.Term(): value})
			instances = append(instances, w.weaken(ir.Implies(ir.Fits(value, v.Type), instance), under+1))
		}
		if slices.Contains(instances, ir.False) {
			return ir.False
		}
	}
	return ir.And(instances...)
}

// isConstant reports whether a term is made of numbers and the system's constants by linear arithmetic.
func (w weakener) isConstant(t *ir.Term) bool {
	if t.Op == ir.OpAdd || t.Op == ir.OpMul {
		return !slices.ContainsFunc(t.Args, func(part *ir.Term) bool { return !w.isConstant(part) })
	}
	return t.Op == ir.OpLit || t.Op == ir.OpVar && slices.Contains(w.system.Constants, t.Var)
}

// nesting is the most binders that lie within one another in a term.
func nesting(t *ir.Term) int {
	if !t.Has(ir.HasQuantifier) {
		return 0
	}
	inner := slices.Max(append(ir.Map(t.Args, nesting), 0))
	if t.Binds() {
		return inner + 1
	}
	return inner
}
