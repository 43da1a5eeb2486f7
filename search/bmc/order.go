package bmc

import (
	"math/big"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// mostOrdered is the number of transitions beyond which the constraints, which are quadratic, cost more than they save.
const mostOrdered = 200

// An ordering knows which transitions commute. Of the paths that differ only in the order of such
// neighbours, the search needs just one, and refuting the others is most of its work.
type ordering struct{ reads, writes []big.Int }

func newOrdering(sys *system.System) *ordering {
	n := len(sys.Transitions)
	if n > mostOrdered {
		return nil
	}
	index := map[*ir.Var]int{}
	for i, v := range sys.Slots {
		index[v] = i + 1
	}
	o := &ordering{make([]big.Int, n), make([]big.Int, n)}
	for i, t := range sys.Transitions {
		read := append(ir.Map(t.Pending, func(p system.Pending) *ir.Term { return p.When }), t.Guard)
		for _, u := range t.Updates {
			read = append(read, u.Value)
			o.writes[i].SetBit(&o.writes[i], index[u.Slot], 1)
		}
		for _, v := range ir.FreeVars(read...) {
			o.reads[i].SetBit(&o.reads[i], index[v], 1)
		}
	}
	return o
}

func (o *ordering) commute(i, j int) bool {
	var common big.Int
	return common.And(&o.writes[i], &o.writes[j]).Sign() == 0 &&
		common.And(&o.writes[i], &o.reads[j]).Sign() == 0 && common.And(&o.reads[i], &o.writes[j]).Sign() == 0
}

// sorted says that a step does not follow one that commutes with it and has a higher number.
func (o *ordering) sorted(before, now []move) []*ir.Term {
	var constraints []*ir.Term
	for _, m := range now {
		var allowed []move
		for _, earlier := range before {
			if earlier.transition <= m.transition || !o.commute(earlier.transition, m.transition) {
				allowed = append(allowed, earlier)
			}
		}
		if len(allowed) < len(before) {
			constraints = append(constraints, ir.Implies(m.taken, anyTaken(allowed)))
		}
	}
	return constraints
}
