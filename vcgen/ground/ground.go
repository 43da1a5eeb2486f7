// Package ground takes the quantifiers out of formulas, so that a solver answers quickly and with a
// model. It names a witness for each existential, and instantiates each universal at the values that
// its caller picks. Whatever those are, the result is weaker: if it is unsatisfiable, so are the formulas.
package ground

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Grounder gives one quantifier the same witness each time. The zero value is ready for use.
type Grounder struct {
	witnessed map[*ir.Term]*ir.Term
	origins   map[*ir.Var]*ir.Term
	spelt     map[*ir.Term]*ir.Term
	instances map[[2]*ir.Term]*ir.Term
	fitting   map[typed]*ir.Term
	needs     map[*ir.Term]bool
}

// Needs reports whether t has a quantifier, or an equation between arrays or sequences, which hides one.
func (g *Grounder) Needs(t *ir.Term) bool {
	if t.Has(ir.HasQuantifier) || t.Op == ir.OpEq && !t.Args[0].Type.Scalar() {
		return true
	}
	if t.Type != ir.Bool || len(t.Args) == 0 {
		return false
	}
	needs, ok := g.needs[t]
	if !ok {
		needs = slices.ContainsFunc(t.Args, g.Needs)
		remember(&g.needs, t, needs)
	}
	return needs
}

func remember[K comparable, V any](m *map[K]V, key K, value V) V {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
	return value
}

// A Pick gives the values at which to instantiate a universal, or reports that it is to stay as it is.
type Pick func(quantifier *ir.Term) (values []*ir.Term, instantiate bool)

// Weaken gives a consequence of each formula. It also reports whether a witness was named under a
// universal, since that may call for instances of its own.
func (g *Grounder) Weaken(formulas []*ir.Term, pick Pick) (weaker []*ir.Term, nested bool) {
	r := &round{Grounder: g, pick: pick, done: map[signed]*ir.Term{}}
	weaker = ir.Map(formulas, func(t *ir.Term) *ir.Term { return r.weaken(t, true) })
	return weaker, r.nested
}

// Witnesses lists the variables that have been made so far.
func (g *Grounder) Witnesses() []*ir.Var {
	var witnesses []*ir.Var
	for _, w := range g.witnessed {
		witnesses = append(witnesses, w.Var)
	}
	return witnesses
}

// Origin is the quantifier that a variable is the witness of, or nil.
func (g *Grounder) Origin(v *ir.Var) *ir.Term { return g.origins[v] }

type signed struct {
	term  *ir.Term
	holds bool
}

// A round is one call of Weaken.
type round struct {
	*Grounder
	pick   Pick
	done   map[signed]*ir.Term
	depth  int  // the universals around the term in hand
	nested bool // a witness was named under a universal
}

// weaken gives a consequence of t, or of its negation.
func (r *round) weaken(t *ir.Term, holds bool) *ir.Term {
	if !r.Needs(t) {
		return ir.Eq(t, ir.Truth(holds))
	}
	key := signed{t, holds}
	if r.done[key] == nil {
		r.done[key] = ir.True // for t inside one of its own instances, where an index depends on it
		r.done[key] = r.connective(t, holds)
	}
	return r.done[key]
}

func (r *round) connective(t *ir.Term, holds bool) *ir.Term {
	switch {
	case t.Op == ir.OpNot:
		return r.weaken(t.Args[0], !holds)
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		parts := ir.Map(t.Args, func(part *ir.Term) *ir.Term { return r.weaken(part, holds) })
		if holds == (t.Op == ir.OpAnd) {
			return ir.And(parts...)
		}
		return ir.Or(parts...)
	case t.Op == ir.OpIte:
		return r.cases(t.Args[0], r.weaken(t.Args[1], holds), r.weaken(t.Args[2], holds))
	case t.Op == ir.OpEq && t.Args[0].Type == ir.Bool:
		return r.cases(t.Args[0], r.weaken(t.Args[1], holds), r.weaken(t.Args[1], !holds))
	case t.Op == ir.OpEq && holds && t.Args[0].Type.Kind == ir.KindSet && !slices.ContainsFunc(t.Args, isCompound):
		return ir.And(t, r.weaken(r.spellOut(t), holds)) // the equation itself costs a solver no quantifier
	case t.Op == ir.OpEq && !t.Args[0].Type.Scalar():
		return r.weaken(r.spellOut(t), holds)
	case t.Op != ir.OpForall && t.Op != ir.OpExists:
		return r.atom(t, holds)
	case holds == (t.Op == ir.OpForall):
		return r.universal(t, holds)
	}
	r.nested = r.nested || r.depth > 0
	witness := r.witnessed[t]
	if witness == nil {
		witness = remember(&r.witnessed, t, ir.NewVar(t.Var.Name, t.Var.Type.Sort(), ir.Input).Term())
		remember(&r.origins, witness.Var, t)
	}
	return ir.And(ir.Fits(witness, t.Var.Type), r.weaken(r.Instance(t, witness), holds))
}

// isCompound reports whether a set is built from other sets, or by a comprehension.
func isCompound(set *ir.Term) bool {
	return slices.Contains([]ir.Op{ir.OpUnion, ir.OpIntersection, ir.OpDifference, ir.OpIte}, set.Op) || set.Has(ir.HasQuantifier)
}

// atom splits on a quantifier that decides a conditional inside it, if there is one.
func (r *round) atom(t *ir.Term, holds bool) *ir.Term {
	var inner *ir.Term
	ir.Walk(func(u *ir.Term) bool {
		if inner == nil && (u.Op == ir.OpForall || u.Op == ir.OpExists) {
			inner = u
		}
		return inner == nil && !u.Binds() && u.Has(ir.HasQuantifier)
	}, t)
	if inner == nil {
		return ir.Eq(t, ir.Truth(holds))
	}
	given := func(value *ir.Term) *ir.Term { return r.weaken(ir.Substitute(t, ir.Bindings{inner: value}), holds) }
	return r.cases(inner, given(ir.True), given(ir.False))
}

func (r *round) cases(condition, then, otherwise *ir.Term) *ir.Term {
	return ir.Or(ir.And(r.weaken(condition, true), then), ir.And(r.weaken(condition, false), otherwise))
}

func (r *round) universal(t *ir.Term, holds bool) *ir.Term {
	values, instantiate := r.pick(t)
	if !instantiate || slices.ContainsFunc(values, func(v *ir.Term) bool { return v.Type != t.Var.Type.Sort() }) {
		return ir.Eq(t, ir.Truth(holds))
	}
	r.depth++
	defer func() { r.depth-- }()
	return ir.And(ir.Map(values, func(value *ir.Term) *ir.Term {
		return ir.Implies(r.fits(value, t.Var.Type), r.weaken(r.Instance(t, value), holds))
	})...)
}

type typed struct {
	value *ir.Term
	typ   *ir.Type
}

func (g *Grounder) fits(value *ir.Term, t *ir.Type) *ir.Term {
	if known := g.fitting[typed{value, t}]; known != nil {
		return known
	}
	return remember(&g.fitting, typed{value, t}, ir.Fits(value, t))
}

// Instance is the body of a quantifier at a value. It gives the same term each time.
func (g *Grounder) Instance(t, value *ir.Term) *ir.Term {
	key := [2]*ir.Term{t, value}
	if known := g.instances[key]; known != nil {
		return known
	}
	return remember(&g.instances, key, ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): value}))
}

// spellOut states the equality of two arrays, sequences or sets by that of their elements.
func (g *Grounder) spellOut(t *ir.Term) *ir.Term {
	if known := g.spelt[t]; known != nil {
		return known
	}
	a, b := t.Args[0], t.Args[1]
	if a.Type.Kind == ir.KindSet {
		return remember(&g.spelt, t, ir.SameMembers(a, b))
	}
	agree := func(k *ir.Var) *ir.Term { return ir.Eq(ir.Select(a, k.Term()), ir.Select(b, k.Term())) }
	if a.Type.Kind == ir.KindArray {
		k := ir.NewVar("k", a.Type.Index, ir.Bound)
		return remember(&g.spelt, t, ir.Forall(k, agree(k)))
	}
	k := ir.NewVar("k", ir.Nat, ir.Bound)
	elements := ir.Forall(k, ir.Implies(ir.Lt(k.Term(), ir.Len(a)), agree(k)))
	return remember(&g.spelt, t, ir.And(ir.Eq(ir.Len(a), ir.Len(b)), elements))
}
