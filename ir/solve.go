package ir

// SolveAll gives the term to which some conjuncts equate a place, or nil. The simplifier spells an
// equation between sequences or records out part by part, and this puts the parts together again.
func SolveAll(conjuncts []*Term, place *Term) *Term {
	for _, c := range conjuncts {
		if value := Solve(c, place); value != nil {
			return value
		}
	}
	op, parts := OpList, []*Term(nil)
	switch {
	case place.Type.Kind == KindRecord:
		op, parts = OpRecord, Parts(place)
	case place.Type.Spread():
		parts = Parts(place)
	case place.Type.Kind == KindSeq:
		length := SolveAll(conjuncts, Len(place))
		if length == nil {
			return nil
		}
		n, ok := length.Int64()
		if !ok || n > int64(len(conjuncts)) {
			return nil
		}
		for i := range n {
			parts = append(parts, Select(place, Number(i)))
		}
	case Declared(place).Population() == 1:
		return Declared(place).All()[0]
	default:
		return nil
	}
	values := make([]*Term, len(parts))
	for i, part := range parts {
		values[i] = SolveAll(conjuncts, part)
		if values[i] == nil || Contains(values[i], place) {
			return nil
		}
	}
	return Make(op, place.Type, values...)
}
