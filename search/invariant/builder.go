package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A builder makes a language for a system, from what some generators offer.
type builder struct {
	*Analysis
	*language
	generators []*generator
	fixed      []*ir.Var
	found      gleaning
	tests      []*ir.Term // the atoms of the system itself
	leaves     termSet    // the scalars that the language relates to each other
}

// languageOf always has the variables, the atoms of the system and the hints. It leaves out the fixed
// slots, and has some further candidates.
func (a *Analysis) languageOf(generators []*generator, fixed []*ir.Var, candidates []*ir.Term) *language {
	l := &language{space: space{quantified: a.oracle.Quantified, numbers: map[*ir.Term]int{}}, named: map[*ir.Term]int{}, orders: map[span]int{}, stated: map[string]*ir.Term{}}
	b := &builder{Analysis: a, language: l, generators: generators, fixed: fixed}
	claims := slices.Concat(a.hintClaims(), candidates)
	for _, g := range generators {
		b.found.indexes = append(b.found.indexes, offered(g.indexes, a)...)
		claims = append(claims, offered(g.claims, a)...)
	}
	b.found.takeSystem(a.system)
	b.tests = slices.Clone(b.found.atoms.list)
	b.found.take(claims...)
	b.found.take(b.throughout()...)
	b.gatherLeaves()
	b.singles()
	l.amounts = a.amounts()
	for _, atom := range b.found.atoms.list {
		if !b.isFixed(atom) && (b.isPlace(atom) || !slices.ContainsFunc(ir.FreeVars(atom), b.isCounter)) {
			l.atom(atom)
		}
	}
	b.assigned(func(value *ir.Term) bool { return value.Op == ir.OpLit })
	for _, g := range generators {
		if g.relate != nil {
			g.relate(b)
		}
	}
	b.claim(claims)
	l.finish(b.dimensions)
	return l
}

// offered is what one part of a generator gives, if it has that part.
func offered[From, T any](part func(From) []T, from From) []T {
	if part == nil {
		return nil
	}
	return part(from)
}

// claim lets invariants say that some formulas hold.
func (b *builder) claim(formulas []*ir.Term) {
	for _, t := range formulas {
		if t.Op != ir.OpLit {
			b.feature(t, claim)
		}
	}
}

// distinguish lets invariants say what holds where one of some formulas does, and what where it does not.
func (b *builder) distinguish(formulas []*ir.Term) {
	for _, formula := range formulas {
		for _, t := range []*ir.Term{formula, ir.Not(formula)} {
			if !slices.ContainsFunc(b.conditions, func(c condition) bool { return c.term == t }) {
				b.conditions = append(b.conditions, condition{term: t, column: b.column(t)})
			}
		}
	}
}

// indexOf is the index of a sort at which the language looks at cells, or nil.
func (b *builder) indexOf(sort *ir.Type) *ir.Var { return firstOfSort(b.found.indexes, sort) }

func (b *builder) indexed(t *ir.Term) bool {
	return ir.Mentions(t, b.second) || slices.ContainsFunc(b.indexes, func(k *ir.Var) bool { return ir.Mentions(t, k) })
}

// dimensions is 0 for a term that reads no cell at a symbolic index, 2 if it reads one at the second, and else 1.
func (b *builder) dimensions(t *ir.Term) (n int) {
	ir.Walk(func(u *ir.Term) bool {
		if (u.Op == ir.OpSelect || b.queues.Reads(u)) && b.indexed(u) {
			n = max(n, 1+int(truth(ir.Mentions(u, b.second))))
		}
		return true
	}, t)
	return n
}

func (b *builder) isFixed(t *ir.Term) bool {
	return !t.Has(ir.HasCall) && !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return !slices.Contains(b.fixed, v) })
}
