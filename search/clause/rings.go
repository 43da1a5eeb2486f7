package clause

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// ringsOf are the classes in which a system goes from a value to the next, and from the last to the first.
func ringsOf(y *small.Typing, p *patterns) []*small.Class {
	var rings []*small.Class
	for _, t := range p.terms {
		if from := ringStep(t); from != nil && y.ClassOf(from).Sized {
			rings = append(rings, y.ClassOf(from))
		}
	}
	return rings
}

// ringStep gives x for terms such as (x + 1) mod N, x mod N + 1 and `if x = N then 1 else x + 1`, and else nil.
func ringStep(t *ir.Term) *ir.Term {
	var moved []*ir.Term
	ir.Walk(func(u *ir.Term) bool {
		if u.Op == ir.OpIte && u.Type == ir.Int {
			moved = append(moved, u.Args[1:]...)
		} else if u.Op == ir.OpMod {
			moved = append(moved, u.Args[0])
		}
		return u.Op == ir.OpAdd
	}, t)
	for _, sum := range moved {
		if holes := holesOf(sum); len(holes) == 1 && holes[0].Type.Kind == ir.KindInt && !ir.Sub(sum, holes[0].Term()).Has(ir.HasState) {
			return holes[0].Term()
		}
	}
	return nil
}

// addBetween offers, for three variables on one ring, that they follow each other round it. No clause
// about neighbours could say what holds along a stretch of any length.
func (l *language) addBetween(rings []*small.Class) {
	for _, ring := range rings {
		on := slices.DeleteFunc(ir.Map(l.vars, (*ir.Var).Term), func(v *ir.Term) bool { return l.ClassOf(v) != ring })
		if len(on) < 3 {
			continue
		}
		rise := func(a, b, c *ir.Term) *ir.Term { return ir.And(ir.Lt(a, b), ir.Lt(b, c)) }
		a, b, c := on[0], on[1], on[2]
		l.add(ir.Or(rise(a, b, c), rise(b, c, a), rise(c, a, b)), 0)
		l.add(ir.Or(rise(c, b, a), rise(a, c, b), rise(b, a, c)), 0)
	}
}
