package clause

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// A level says which clauses may be guessed. Each admits more than the one before it.
type level struct {
	vars     int  // universal, in one clause
	cost     int  // of one clause
	derived  bool // nested cells, sums, counts and quantified conditions
	outer    int  // the most universal variables around an existential one
	parts    int  // the most literals under it; 0 for no existential
	least    int  // the size of the first instance, if it is to be more than the variables call for
	samples  int  // states of each instance
	attempts int  // counterexamples before the next level is admitted
	refusals int  // likewise, of clauses that are inductive in the instances only
}

var levels = []level{
	{vars: 2, cost: 9, samples: 300, attempts: 150, refusals: 1},
	{vars: 2, cost: 11, derived: true, outer: 1, parts: 2, samples: 1000, attempts: 250, refusals: 1},
	{vars: 3, cost: 10, samples: 1000, attempts: 200, refusals: 1},
	{vars: 3, cost: 12, derived: true, outer: 1, parts: 2, samples: 2000, attempts: 400, refusals: 4},
	{vars: 4, cost: 10, samples: 2000, attempts: 200, refusals: 2},
	{vars: 3, cost: 13, derived: true, outer: 3, parts: 3, samples: 4000, attempts: 1500, refusals: 20},
}

// onRings is the level that comes second where processes form a ring.
var onRings = level{vars: 3, cost: 7, least: 5, samples: 1000, attempts: 60, refusals: 1}

// A vocabulary has what the generators have found, for all levels.
type vocabulary struct {
	*atlas
	ctx      context.Context
	patterns *patterns
	mirrors  []mirror
	rings    []*small.Class
}

// languages gives those of a level, and the classes of the values that they quantify over.
func (v *vocabulary) languages(at level) (all []*language, windows []*small.Class) {
	held := slices.DeleteFunc(slices.Clone(v.Sorts), func(s small.Sort) bool { return at.outer < 3 && !v.Holds(s) })
	for _, sorts := range multisets(held, at.vars) {
		if !slices.ContainsFunc(sorts, func(s small.Sort) bool { return s.Type.Kind == ir.KindOpaque && countOf(sorts, s) > 2 }) {
			all = append(all, v.universal(at, sorts))
		}
	}
	if v.nearest(0).Size == 0 && len(v.Sorts) > 0 {
		all = append(all, v.universal(at, nil))
	}
	closed := newLanguage(v.Typing, nil, false)
	for _, e := range equations(v.Typing, v.censuses(at), v.samples) {
		closed.add(e, 0)
	}
	closed.describe()
	all = append(all, closed)
	if at.parts == 0 {
		return all, nil
	}
	values := v.valueSorts()
	for _, inner := range v.Sorts {
		for _, sorts := range multisets(slices.Concat(held, values), at.outer) {
			if countOf(sorts, inner) <= 1 || len(v.Sorts)+len(values) == 1 {
				all = append(all, v.existential(at, append(sorts, inner)))
			}
		}
	}
	return all, ir.Map(values, func(s small.Sort) *small.Class { return s.Class })
}

func (v *vocabulary) censuses(at level) []census {
	if at.derived {
		return append(censuses(v.Typing), splitCensuses(v.Typing)...)
	}
	return censuses(v.Typing)
}

func countOf(sorts []small.Sort, wanted small.Sort) int {
	n := 0
	for _, s := range sorts {
		n += count(s == wanted)
	}
	return n
}

// multisets lists the ways to pick n of the sorts, with repeats.
func multisets(sorts []small.Sort, n int) [][]small.Sort {
	if n == 0 || len(sorts) == 0 {
		return [][]small.Sort{nil}
	}
	var all [][]small.Sort
	for i, s := range sorts {
		for _, rest := range multisets(sorts[i:], n-1) {
			all = append(all, slices.Clip(append([]small.Sort{s}, rest...)))
		}
	}
	return all
}

func (v *vocabulary) terms(at level, sorts []small.Sort, hasInner bool) *language {
	small.Heed(v.ctx)
	l := newLanguage(v.Typing, sorts, hasInner)
	l.mayBeEmpty = v.nearest(0).Size == 0
	l.addCells(false)
	l.addHarvest(v.patterns)
	if at.derived && !hasInner {
		l.addCells(true)
	}
	return l
}

func (v *vocabulary) universal(at level, sorts []small.Sort) *language {
	l := v.terms(at, sorts, false)
	l.addConditions(v.patterns, at.derived)
	l.addBetween(v.rings)
	if at.derived {
		l.addSums()
		l.addCounts(v.censuses(at), v.samples)
		l.addSubformulas(v.patterns)
	}
	l.hideMirrors(v.mirrors)
	l.describe()
	return l
}

func (v *vocabulary) existential(at level, sorts []small.Sort) *language {
	l := v.terms(at, sorts, true)
	l.hideMirrors(v.mirrors)
	l.describe()
	l.aggregate(at.parts)
	return l
}

// valueSorts are the numbers that members hold and that the system counts up, such as tickets.
func (v *vocabulary) valueSorts() []small.Sort {
	var sorts []small.Sort
	for _, s := range v.Sorts {
		l := newLanguage(v.Typing, []small.Sort{s}, true)
		l.addCells(false)
		for _, b := range l.bases {
			isSort := slices.ContainsFunc(slices.Concat(v.Sorts, sorts), func(s small.Sort) bool { return s.Class == b.class })
			isShared := slices.ContainsFunc(l.bases, func(other *base) bool { return !other.inner && other.class == b.class })
			if b.inner && ir.Declared(b.term) == ir.Nat && b.class.Arithmetic && isShared && !isSort {
				sorts = append(sorts, small.Sort{Type: ir.Nat, Class: b.class})
			}
		}
	}
	return sorts
}
