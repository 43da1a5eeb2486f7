package ir

import "slices"

// Ordered reports whether t is finite and of known size, however large. A quantifier in a statement
// takes the values of such a type in rising order: records by their first field that differs, and
// arrays by their first element that does.
func (t *Type) Ordered() bool {
	switch t.Kind {
	case KindBool, KindEnum:
		return true
	case KindInt:
		return t.Lo != nil && t.Hi != nil && t.Lo.Op == OpLit && t.Hi.Op == OpLit
	case KindRecord:
		return !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.Ordered() })
	case KindArray:
		return t.Index.Ordered() && t.Elem.Ordered()
	default:
		return false
	}
}
