package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A generator offers a language something more to say. Each of its functions may be nil.
type generator struct {
	name  string
	needs []*generator // those that come with it, where they suit the system
	suits func(*Analysis) bool
	flat  bool // the program counters are part of the language, so there is one node

	likely bool // where it suits, it mostly succeeds, and so it gets as much effort as a graph that is kept

	split   func(*Analysis) []*ir.Var  // slots whose values tell nodes apart
	cases   func(*Analysis) []*ir.Term // likewise, of other terms
	indexes func(*Analysis) []*ir.Var  // symbolic ones, at which cells are read
	claims  func(*Analysis) []*ir.Term // formulas, whose atoms and terms are taken too
	terms   func(*builder) []*ir.Term  // scalars, which the language relates to all others
	ends    func(*builder) []*ir.Term  // of the ranges that the symbolic index may lie in
	relate  func(*builder)             // adds features and conditions over the terms
}

func some[T any](list func(*Analysis) []T) func(*Analysis) bool {
	return func(a *Analysis) bool { return len(list(a)) > 0 }
}

var (
	oneNode = &generator{name: "one node", flat: true}
	places  = &generator{
		name: "places", needs: []*generator{cells}, flat: true, suits: (*Analysis).isCrowded,
		claims: (*Analysis).waits, relate: (*builder).places,
	}
	differences = &generator{name: "differences", claims: (*Analysis).goalClaims, relate: (*builder).differences}

	cells = &generator{
		name: "cells", suits: some((*Analysis).symbolicIndexes),
		indexes: (*Analysis).symbolicIndexes, terms: (*builder).cells,
		relate: func(b *builder) {
			b.claim(b.picks())
			b.ranges()
		},
	}
	rings = &generator{
		name: "rings", suits: some((*Analysis).rings),
		indexes: (*Analysis).symbolicIndexes, terms: (*builder).ringCells, relate: (*builder).arcs,
	}
	shapes = &generator{
		name: "shapes", suits: (*Analysis).HasShortQueues, likely: true,
		split: (*Analysis).flags, cases: (*Analysis).shapes, terms: (*builder).messages,
	}
	grids     = &generator{name: "grids", suits: some((*Analysis).nests), split: (*Analysis).flags, relate: (*builder).grids}
	multiples = &generator{
		name: "multiples", suits: some((*Analysis).multiples),
		relate: func(b *builder) { b.claim(b.multiples()) },
	}
	divisors = &generator{
		name: "divisors", suits: some((*Analysis).commonDivisors),
		relate: func(b *builder) { b.claim(b.commonDivisors()) },
	}
	folds = &generator{
		name: "folds", needs: []*generator{cells}, suits: func(a *Analysis) bool { return len(a.folds) > 0 },
		terms: (*builder).partialSums,
	}
	scans = &generator{
		name: "scans", suits: some((*Analysis).scans),
		relate: func(b *builder) { b.claim(b.verdicts()) },
	}
	neighbours = &generator{
		name: "neighbours", needs: []*generator{cells}, suits: some((*Analysis).starts),
		terms: (*builder).neighbours, ends: (*builder).lastIndexes,
		relate: func(b *builder) { b.distinguish(b.starts()) },
	}
	orders = &generator{
		name: "orders", suits: some((*Analysis).rivalries),
		relate: func(b *builder) { b.distinguish(b.rivalries()) },
	}
	products  = &generator{name: "products", suits: some((*Analysis).factors), relate: (*builder).products}
	parities  = &generator{name: "parities", terms: (*builder).remainders}
	tests     = &generator{name: "tests", needs: []*generator{parities}, relate: (*builder).cases}
	flags     = &generator{name: "flags", needs: []*generator{parities}, split: (*Analysis).flags}
	compounds = &generator{name: "compounds", claims: (*Analysis).preconditions, terms: (*builder).compounds}
	sums      = &generator{
		name: "sums", needs: []*generator{cells},
		relate: func(b *builder) {
			b.strides()
			b.sums()
			b.landmarks()
		},
	}
	everything = &generator{name: "everything", needs: []*generator{cells, folds, neighbours, compounds, tests, flags}}
)

// generators are those that suit the system, in order of cost. Quantifiers come late where the branches keep step.
func (a *Analysis) generators() []*generator {
	quantified, plain := []*generator{shapes, grids, rings, orders, folds, scans, cells, neighbours}, []*generator{multiples, divisors, products, flags, compounds, tests}
	all := slices.Concat(quantified, plain)
	if a.options.Aligned {
		all = slices.Concat(plain, quantified)
	}
	return filter(append(all, sums, everything), a.isSuited)
}

func (a *Analysis) isSuited(g *generator) bool { return g.suits == nil || g.suits(a) }

// withNeeds lists differences, and then some generators, each after those that it needs.
func (a *Analysis) withNeeds(wanted ...*generator) []*generator {
	all := []*generator{differences}
	var add func(*generator)
	add = func(g *generator) {
		if !slices.Contains(all, g) && a.isSuited(g) {
			for _, needed := range g.needs {
				add(needed)
			}
			all = append(all, g)
		}
	}
	for _, g := range wanted {
		add(g)
	}
	return all
}
