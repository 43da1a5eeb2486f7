package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A stepless node has a rule that rewrites it to other nodes, and makes no step itself. That rule is
// stated once, as an unfolding. The normal form, settling and `atomic` all follow it.
type stepless interface {
	node
	unfolding(l *logic) unfolding
}

// An unfolding makes its checks, gives some slots their values, and goes on as one of two nodes.
type unfolding struct {
	by              system.Rule
	checks          []check
	inputs          []*ir.Var
	updates         []system.Update // simultaneous
	cond            *ir.Term
	then, otherwise node // the second is not needed if cond is true
	late            bool // it is not to be settled
}

// standsFor is the unfolding of a node that is another one by definition.
func standsFor(n node, by system.Rule) unfolding { return unfolding{by: by, cond: ir.True, then: n} }

func (u unfolding) normal(l *logic) normal {
	n := l.normal(u.then).when(condition{guard: u.cond})
	if u.cond != ir.True {
		n = n.or(l.normal(u.otherwise).when(condition{guard: ir.Not(u.cond)}))
	}
	return checked(u.checks, n.startingWith(u.inputs, u.updates)).by(u.by)
}

// startingWith is the form where some slots have just been given values. Each step reads those
// values in place of the slots, and leaves them there unless it assigns the slots itself.
func (n normal) startingWith(inputs []*ir.Var, updates []system.Update) normal {
	if len(updates) == 0 {
		return n
	}
	n = n.rewritten(storeOf(updates).values.Rewriter().Apply).when(condition{inputs, ir.True})
	return n.mapped(func(c stepCase) stepCase {
		assigned := storeOf(c.slots)
		kept := slices.DeleteFunc(slices.Clone(updates), func(u system.Update) bool { return assigned.has(u.Slot) })
		c.slots = slices.Concat(kept, c.slots)
		return c.solved(stepTraits)
	})
}
