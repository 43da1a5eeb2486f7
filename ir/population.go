package ir

import "slices"

// Finite reports whether t is a scalar, record or set type that has finitely many values, whatever the constants are.
func (t *Type) Finite() bool {
	switch t.Kind {
	case KindBool, KindEnum:
		return true
	case KindInt:
		return t.Lo != nil && t.Hi != nil
	case KindRecord:
		return !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.Finite() })
	case KindSet:
		return t.Elem.Finite()
	default:
		return false
	}
}

// Few reports whether t is Finite, and known to have at most SpreadLimit values.
func (t *Type) Few() bool { return t.Population() <= SpreadLimit }

// Population is the number of values of a type that has Few, and more than SpreadLimit for any other.
func (t *Type) Population() int {
	const many = SpreadLimit + 1
	if !t.Finite() {
		return many
	}
	switch t.Kind {
	case KindRecord:
		total := 1
		for _, f := range t.Fields {
			n := f.Type.Population()
			if n == many { // even beside an empty field, since All would list its values
				return many
			}
			total = min(total*n, many)
		}
		return total
	case KindSet:
		return min(1<<min(t.Elem.Population(), 30), many)
	}
	if n, known := t.Count(); known {
		return min(n, many)
	}
	return many
}

// All lists the values of a type that has Few.
func (t *Type) All() []*Term {
	if t.Scalar() {
		n, _ := t.Count()
		values := make([]*Term, n)
		for i := range values {
			values[i] = t.Value(i)
		}
		return values
	}
	if t.Kind == KindRecord {
		rows := combinations(Map(t.Fields, func(f Field) []*Term { return f.Type.All() }))
		return Map(rows, func(fields []*Term) *Term { return Make(OpRecord, t, fields...) })
	}
	elements := t.Elem.All()
	rows := combinations(slices.Repeat([][]*Term{{False, True}}, len(elements)))
	return Map(rows, func(guards []*Term) *Term { return Members(t, elements, guards) })
}

// combinations lists the ways to take one term from each list.
func combinations(lists [][]*Term) [][]*Term {
	rows := [][]*Term{nil}
	for _, list := range lists {
		var longer [][]*Term
		for _, row := range rows {
			for _, t := range list {
				longer = append(longer, append(slices.Clip(row), t))
			}
		}
		rows = longer
	}
	return rows
}

// Involves reports whether t, or a type inside it, matches.
func (t *Type) Involves(match func(*Type) bool) bool {
	return match(t) || slices.ContainsFunc(t.components(), func(part *Type) bool { return part.Involves(match) })
}
