package system

import "github.com/parvc/parvc/ir"

// Solve gives the term to which some conjuncts equate a place, or nil. The simplifier spells an
// equation between sequences or records out part by part, and this puts the parts together again.
func Solve(conjuncts []*ir.Term, place *ir.Term) *ir.Term {
	for _, c := range conjuncts {
		if value := ir.Solve(c, place); value != nil {
			return value
		}
	}
	op, parts := ir.OpList, []*ir.Term(nil)
	switch {
	case place.Type.Kind == ir.KindRecord:
		op, parts = ir.OpRecord, ir.Parts(place)
	case place.Type.Spread():
		parts = ir.Parts(place)
	case place.Type.Kind == ir.KindSeq:
		length := Solve(conjuncts, ir.Len(place))
		if length == nil {
			return nil
		}
		n, ok := length.Int64()
		if !ok || n > int64(len(conjuncts)) {
			return nil
		}
		for i := range n {
			parts = append(parts, ir.Select(place, ir.Number(i)))
		}
	default:
		return nil
	}
	values := make([]*ir.Term, len(parts))
	for i, part := range parts {
		if values[i] = Solve(conjuncts, part); values[i] == nil || ir.Contains(values[i], place) {
			return nil
		}
	}
	return ir.Make(op, place.Type, values...)
}
