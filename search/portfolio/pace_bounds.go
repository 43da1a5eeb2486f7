package portfolio

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A boundedGroup is some unbounded numbers that are compared with each other or computed from each other, with
// the literals against which steps test them. An `int` that counts up to such a literal is no sign of endless states.
type boundedGroup struct {
	members []*ir.Var
	bounds  []int64
}

// likelyBounds has the group of each variable that is in one.
type likelyBounds map[*ir.Var]*boundedGroup

func findBounds(sys *system.System) likelyBounds {
	b := likelyBounds{}
	var terms []*ir.Term
	for _, t := range sys.Transitions {
		if t.Kind.Final() || t.Guard == ir.False {
			continue
		}
		terms = append(terms, t.Guard)
		for _, u := range t.Updates {
			terms = append(terms, u.Value)
			for _, leaf := range system.Leaves(u.Value) {
				b.noteUpdate(u.Slot, leaf)
			}
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		if (t.Op == ir.OpLt || t.Op == ir.OpLe || t.Op == ir.OpEq) && t.Args[0].Type.Numeric() {
			b.noteComparison(ir.AsLinear(ir.Sub(t.Args[0], t.Args[1])))
		}
		return true
	}, terms...)
	return b
}

func (b likelyBounds) noteUpdate(slot *ir.Var, value *ir.Term) {
	switch {
	case !isUnboundedNumber(slot):
	case value.Op == ir.OpMod:
		divisor, _ := value.Args[1].Int64()
		b.join([]*ir.Var{slot}, divisor)
	default:
		b.join(append(variablesOf(ir.AsLinear(value)), slot), 0)
	}
}

func (b likelyBounds) noteComparison(difference ir.Linear) {
	bound, _ := difference.Constant.Float64()
	b.join(variablesOf(difference), int64(min(max(bound, -bound), 1<<40)))
}

func variablesOf(sum ir.Linear) (vars []*ir.Var) {
	for _, part := range sum.Parts {
		if part.Term.Op == ir.OpVar && isUnboundedNumber(part.Term.Var) {
			vars = append(vars, part.Term.Var)
		}
	}
	return vars
}

func isUnboundedNumber(v *ir.Var) bool {
	_, counted := v.Type.Count()
	return v.Type.Numeric() && !counted
}

// join puts some variables in one group, and gives it a bound. 0 and 1 say nothing about how far numbers go.
func (b likelyBounds) join(vars []*ir.Var, bound int64) {
	group := &boundedGroup{}
	for _, v := range vars {
		other := b[v]
		if other == nil {
			other = &boundedGroup{members: []*ir.Var{v}}
			b[v] = other
		}
		if other == group {
			continue
		}
		if len(other.members) > len(group.members) {
			group, other = other, group
		}
		for _, member := range other.members {
			b[member] = group
		}
		group.members, group.bounds = append(group.members, other.members...), append(group.bounds, other.bounds...)
	}
	if bound > 1 {
		group.bounds = append(group.bounds, bound)
	}
}

// explain reports whether a variable's range is no surprise. A bound that is far off explains nothing, since
// the states up to it may be too many. Sums of bounded numbers go some way beyond it.
func (b likelyBounds) explain(v *ir.Var, size int) bool {
	const near, below, beyond = 64, 8, 4
	return b[v] != nil && slices.ContainsFunc(b[v].bounds, func(bound int64) bool {
		return int64(size) <= beyond*bound && (bound <= near || bound <= below*int64(size))
	})
}
