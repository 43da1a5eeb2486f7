package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Past one of these a fixpoint is given up.
const (
	mostIterations   = 12
	largestPredicate = 2000 // distinct terms
)

// mayGoOn is a condition on the named slots that holds in every initial state from which the system
// has a counterexample. It is the greatest fixpoint of Emerson and Lei if that converges, and
// otherwise an iterate above it. It leaves Streett pairs out.
func (c *clock) mayGoOn(sys *system.System, named []*ir.Var) (states *ir.Term, converged bool) {
	live := ir.True
	for range mostIterations {
		next, ok := c.canServeMarks(sys, live)
		converged = ok && implies(sys, live, next)
		if !ok || converged {
			break
		}
		live = next
	}
	others := slices.DeleteFunc(slices.Clone(sys.Slots), func(v *ir.Var) bool { return slices.Contains(named, v) })
	return c.closed(condition{others, ir.And(sys.Init, live)}), converged && !sys.HasPairs()
}

// canServeMarks is the states that can end, or else reach a live one by a step that serves any mark asked for.
func (c *clock) canServeMarks(sys *system.System, live *ir.Term) (states *ir.Term, ok bool) {
	states = c.before(sys, live, noMark)
	for mark, m := range sys.Marks {
		if !m.Unconditional() {
			continue
		}
		reached := c.before(sys, live, mark)
		for i := 0; ; i++ {
			if i == mostIterations || tooLarge(reached) {
				return nil, false
			}
			earlier := c.before(sys, reached, noMark)
			if implies(sys, earlier, reached) {
				break
			}
			reached = ir.Or(reached, earlier)
		}
		states = ir.And(states, reached)
	}
	return states, !tooLarge(states)
}

// before is the states with a final transition, or with one into the target that serves the mark.
// It takes the parts of the target one by one, since inputs are easier to eliminate from a conjunction.
func (c *clock) before(sys *system.System, target *ir.Term, mark int) *ir.Term {
	var ways []*ir.Term
	for _, t := range sys.Transitions {
		if t.Kind.Final() {
			ways = append(ways, c.closed(condition{t.Inputs, t.Guard}))
			continue
		}
		serves := ir.And(t.Guard, ir.Not(stepCase{pending: t.Pending}.putsOff(mark)))
		for _, part := range disjuncts(storeOf(t.Updates).read(target)) {
			ways = append(ways, c.closed(condition{t.Inputs, ir.And(serves, part)}))
		}
	}
	return ir.Or(ways...)
}

func disjuncts(t *ir.Term) []*ir.Term {
	if t.Op == ir.OpOr {
		return t.Args
	}
	return []*ir.Term{t}
}

// implies reports true only if b follows from a. It tries each value of the program counters, which the simplifier does not.
func implies(sys *system.System, a, b *ir.Term) bool {
	counterexample := ir.And(a, ir.Not(b))
	for _, t := range sys.Threads {
		if t.Counter != nil {
			counterexample = ir.Exists(t.Counter, counterexample)
		}
	}
	return !ir.Plausible(counterexample)
}

func tooLarge(t *ir.Term) bool {
	size := 0
	ir.Walk(func(*ir.Term) bool {
		size++
		return size <= largestPredicate
	}, t)
	return size > largestPredicate
}
