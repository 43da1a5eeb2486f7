package ir

import "slices"

// Variables occur in types as well as in terms: in the bounds of a binder's type, and in the index
// types of a term's sort. This file is the one place that follows them there.

// Binds reports whether t binds t.Var in its arguments. Walking, renaming and substitution treat
// every such operator alike.
func (t *Term) Binds() bool { return t.Var != nil && t.Op != OpVar }

// components are the types directly inside t.
func (t *Type) components() []*Type {
	parts := append(Map(t.Fields, func(f Field) *Type { return f.Type }), t.Index, t.Elem)
	return slices.DeleteFunc(parts, func(part *Type) bool { return part == nil })
}

// TypeBounds lists the bounds of every subrange in t.
func TypeBounds(t *Type) []*Term {
	bounds := slices.DeleteFunc([]*Term{t.Lo, t.Hi}, func(b *Term) bool { return b == nil })
	for _, part := range t.components() {
		bounds = append(bounds, TypeBounds(part)...)
	}
	return bounds
}

// traits are those of all the bounds in t.
func (t *Type) traits() Trait {
	const computed = 1 << 31
	if cached := t.cachedTraits.Load(); cached != 0 {
		return Trait(cached &^ computed)
	}
	var traits Trait
	for _, b := range TypeBounds(t) {
		traits |= b.traits
	}
	t.cachedTraits.Store(uint32(traits) | computed)
	return traits
}

// dependent reports whether t differs from one value of a bound variable to the next.
func (t *Type) dependent() bool { return t.traits()&HasBound != 0 }

// A retyper carries a change of terms into types.
//
// An array's index type is part of its sort, and the file's variables and functions are declared
// with such sorts. So an index type changes only where it depends on a bound variable, which no
// declaration does, or where the caller replaces the declarations too.
type retyper struct {
	bound      func(*Term) *Term
	allIndexes bool
	done       map[*Type]*Type // a record is a new type each time that it is built
}

func (r *retyper) index(t *Type) *Type {
	if r.allIndexes || t.dependent() {
		return r.apply(t)
	}
	return t
}

func (r *retyper) apply(t *Type) *Type {
	if t.traits()&HasOperator == 0 {
		return t
	}
	if r.done[t] == nil {
		if r.done == nil {
			r.done = map[*Type]*Type{}
		}
		r.done[t] = r.rebuild(t)
	}
	return r.done[t]
}

func (r *retyper) rebuild(t *Type) *Type {
	switch t.Kind {
	case KindInt:
		return Range(r.optional(t.Lo), r.optional(t.Hi))
	case KindRecord:
		return r.record(t)
	case KindArray:
		elem := r.apply(t.Elem)
		return elem.derive(&Type{Kind: KindArray, Index: r.index(t.Index), Key: t.Key, Elem: elem})
	default:
		return t.Holding(r.apply(t.Elem))
	}
}

func (r *retyper) optional(bound *Term) *Term {
	if bound == nil {
		return nil
	}
	return r.bound(bound)
}

func (r *retyper) record(t *Type) *Type {
	fields := Map(t.Fields, func(f Field) Field { return Field{f.Name, r.apply(f.Type)} })
	if slices.Equal(fields, t.Fields) {
		return t
	}
	record := &Type{Kind: KindRecord, Name: t.Name, Fields: fields}
	if t.sort != nil {
		record.sort = r.apply(t.sort)
	}
	return record
}

// variableType is the new type of the variable that a binder binds.
func (r *retyper) variableType(binder *Term) *Type {
	if binder.Type.Index == binder.Var.Type {
		return r.index(binder.Var.Type)
	}
	return r.apply(binder.Var.Type)
}

// sorted is t with its sort changed, over the same arguments.
func (r *retyper) sorted(t *Term) *Term {
	sort := r.apply(t.Type)
	if sort == t.Type || t.Op == OpVar || t.Op == OpCall {
		return t
	}
	changed := *t
	changed.Type = sort
	return changed.WithArgs(t.Args)
}

// rebound is a binder over a new variable of the given type. Nothing else is changed.
func rebound(binder *Term, typ *Type) *Term {
	if binder.Has(HasProgram) {
		panic("ir: cannot rename " + binder.Var.Name + " inside a program")
	}
	role := binder.Var.Role
	if binder.Op != OpHide {
		role = Bound
	}
	old, changed := binder.Var, *binder
	changed.Var = NewVar(old.Name, typ, role)
	changed.Var.Span = old.Span
	renaming := Bindings{old.Term(): changed.Var.Term()}
	if old.Changes() {
		renaming[old.Primed(1)], renaming[old.Primed(2)] = changed.Var.Primed(1), changed.Var.Primed(2)
	}
	return changed.WithArgs(Map(binder.Args, renaming.Replace))
}

// Transform replaces the outermost parts of t for which replace gives a term, and keeps the rest as
// written. It enters types. A binder hides its variable from replace, and captures nothing that
// replace gives. It does not enter statements or the bodies of functions.
func Transform(t *Term, replace func(*Term) *Term) *Term { return transform(t, replace, false) }

// Replace substitutes the bindings in a term as written, all at once, and simplifies nothing. It also
// changes the index types of arrays, so each free variable whose sort that changes must be replaced too.
func (b Bindings) Replace(t *Term) *Term {
	return transform(t, func(u *Term) *Term {
		if u.Op == OpLit {
			return u
		}
		return b[u]
	}, true)
}

type transformer struct {
	replace  func(*Term) *Term
	types    retyper
	done     map[*Term]*Term
	inserted []*Term // what replace has given, where that was a change
}

func transform(t *Term, replace func(*Term) *Term, allIndexes bool) *Term {
	tr := &transformer{replace: replace, done: map[*Term]*Term{}}
	tr.types = retyper{bound: tr.visit, allIndexes: allIndexes}
	return tr.visit(t)
}

func (tr *transformer) visit(t *Term) *Term {
	if result, ok := tr.done[t]; ok {
		return result
	}
	result := tr.replace(t)
	switch {
	case result == nil && t.Binds():
		result = tr.binder(t)
	case result == nil:
		result = tr.descend(t)
	case result != t:
		tr.inserted = append(tr.inserted, result)
	}
	tr.done[t] = result
	return result
}

func (tr *transformer) descend(t *Term) *Term {
	return tr.types.sorted(t).WithArgs(Map(t.Args, tr.visit))
}

// binder keeps the bound variable where it can, so that equal terms stay equal.
func (tr *transformer) binder(t *Term) *Term {
	v, typ := t.Var, tr.types.variableType(t)
	if typ == v.Type && tr.spares(v) {
		result := tr.descend(t)
		if !slices.ContainsFunc(tr.inserted, func(u *Term) bool { return Mentions(u, v) }) {
			return result
		}
	}
	return tr.descend(rebound(t, typ))
}

func (tr *transformer) spares(v *Var) bool {
	return tr.visit(v.Term()) == v.Term() &&
		(!v.Changes() || tr.visit(v.Primed(1)) == v.Primed(1) && tr.visit(v.Primed(2)) == v.Primed(2))
}
