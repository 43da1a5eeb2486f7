package ir

import "slices"

// Ordered reports whether t is finite and of known size, however large. The size of a family counts as
// known, since a theorem means for each size what it means with that size given. A quantifier in a statement
// takes the values of such a type in rising order: records by their first field that differs, and
// arrays by their first element that does.
func (t *Type) Ordered() bool {
	switch t.Kind {
	case KindBool, KindEnum:
		return true
	case KindInt:
		return t.Lo != nil && t.Hi != nil && isKnown(t.Lo) && isKnown(t.Hi)
	case KindRecord:
		return !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.Ordered() })
	case KindArray:
		return t.Index.Ordered() && t.Elem.Ordered()
	default:
		return false
	}
}

func isKnown(bound *Term) bool {
	vars := FreeVars(bound)
	return bound.Op == OpLit || len(vars) > 0 && !slices.ContainsFunc(vars, func(v *Var) bool { return !v.Sizes })
}
