package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// That a record is in a small set is a long disjunction, whose options begin alike: the first field
// has this value, the second that one. Testing each such beginning once makes it a walk down a tree.

// manyOptions is the most options of a disjunction that are simply tried in turn.
const manyOptions = 32

// A gate is a node of that tree. The gates are listed parents first.
type gate struct {
	when   expr // may be nil
	option int  // of a leaf
	below  int  // how many of the following gates are its descendants; 0 for a leaf
}

// gates is the tree for some options, each of which is a list of conjuncts. They are numbered from first.
func (p *Program) gates(options [][]*ir.Term, first int) []gate {
	var gates []gate
	for i := 0; i < len(options); {
		alike := 1
		for len(options[i]) > 0 && i+alike < len(options) && len(options[i+alike]) > 0 && options[i+alike][0] == options[i][0] {
			alike++
		}
		if alike == 1 {
			gates = append(gates, gate{when: p.conjunction(options[i]), option: first + i})
		} else {
			rest := p.gates(ir.Map(options[i:i+alike], func(conjuncts []*ir.Term) []*ir.Term { return conjuncts[1:] }), first+i)
			gates = append(append(gates, gate{when: p.compile(options[i][0]), below: len(rest)}), rest...)
		}
		i += alike
	}
	return gates
}

// nextOpen is the first leaf from i on whose option holds, or len(gates). The ancestors of gate i must be open.
func (m *Machine) nextOpen(gates []gate, i int) int {
	for ; i < len(gates); i++ {
		switch g := &gates[i]; {
		case g.when != nil && g.when(m).IsZero():
			i += g.below
		case g.below == 0:
			return i
		}
	}
	return i
}

func (p *Program) gatedDisjunction(options []*ir.Term) expr {
	gates := p.gates(ir.Map(options, ir.Conjuncts), 0)
	return func(m *Machine) Value { return heap.Truth(m.nextOpen(gates, 0) < len(gates)) }
}

// factored gives the conjuncts of a guard, with what all options of a disjunction share taken out of it.
// That brings the test of a counter to where the index finds it.
func factored(guard *ir.Term) (conjuncts []*ir.Term) {
	for _, c := range ir.Conjuncts(guard) {
		if c.Op != ir.OpOr {
			conjuncts = append(conjuncts, c)
			continue
		}
		options := ir.Map(c.Args, ir.Conjuncts)
		shared := options[0]
		for _, option := range options[1:] {
			shared = slices.DeleteFunc(slices.Clone(shared), func(t *ir.Term) bool { return !slices.Contains(option, t) })
		}
		if len(shared) > 0 {
			c = ir.Or(ir.Map(options, func(option []*ir.Term) *ir.Term {
				return ir.And(slices.DeleteFunc(slices.Clone(option), func(t *ir.Term) bool { return slices.Contains(shared, t) })...)
			})...)
		}
		conjuncts = append(append(conjuncts, shared...), ir.Conjuncts(c)...)
	}
	return conjuncts
}
