package small

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Leaves computes any scalar term from the values of its leaves: the variables, cells, calls and whatever
// else is neither logic nor arithmetic. A state has those values, in the order of Terms.
type Leaves struct {
	machine
	Terms []*ir.Term
}

// NewLeaves has no terms yet. Compile adds those that it meets.
func NewLeaves() *Leaves {
	l := &Leaves{machine: newMachine()}
	l.leaf = func(t *ir.Term) int {
		l.Terms = append(l.Terms, t)
		return len(l.Terms) - 1
	}
	return l
}

// ValueIn reports false if the state lacks some leaf that has been met.
func (l *Leaves) ValueIn(t *ir.Term, s State) (float64, bool) {
	compute := l.Compile(t)
	if len(s) < len(l.Terms) {
		return 0, false
	}
	return compute(s), true
}

func isLeaf(t *ir.Term) bool {
	isLogic := slices.Contains([]ir.Op{ir.OpNot, ir.OpAnd, ir.OpOr, ir.OpIte, ir.OpToReal, ir.OpAbs}, t.Op)
	return !isLogic && operators[t.Op] == nil || slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return !a.Type.Scalar() })
}
