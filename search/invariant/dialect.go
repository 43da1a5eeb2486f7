package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A dialect says what a language has beyond the variables, the atoms of the system and the hints.
type dialect uint32

const (
	differences dialect = 1 << iota // of two numbers that the system compares or copies, directly or through others
	goals                           // the negated guards of the final transitions, and their parts
	strangers                       // differences of any two
	counts                          // of the branches of an `each` at a location
	compounds                       // maxima and the like, terms as they were a step ago, and weakest preconditions
	cells                           // of arrays and sequences, at a symbolic index
	neighbours                      // in a sequence, the cell after that, and the last
	points                          // as cells, but at the constants that the system uses as indexes
	twins                           // cells at a second symbolic index
	verdicts                        // that a test has held for some cell of a stretch, or for none
	folds                           // sums of arrays up to an index
	products                        // of two numbers, where one is added up
	parities                        // remainders
	sums                            // of up to four numbers, each added or subtracted
	byRanges                        // conditions: the symbolic index lies between two terms
	byStarts                        // conditions: a sequence is empty, or a loop has written its first cell, or not
	byTests                         // conditions: an atom of the system holds, or does not
	byLocations                     // conditions: one thread is at one location
)

// basic is the least that a graph is tried with.
const basic = differences | strangers | goals

func (d dialect) has(part dialect) bool { return d&part != 0 }

// What a feature costs in a learnt clause.
const (
	costOfPlace = iota
	costOfAtom
	costOfPair
	costOfGuess
)

// A builder makes a language for a system.
type builder struct {
	*Analysis
	*language
	dialect
	fixed  []*ir.Var
	found  gleaning
	leaves termSet // the scalars that the language relates to each other
}

// languageOf leaves out the fixed slots, and has some further candidates.
func (a *Analysis) languageOf(d dialect, fixed []*ir.Var, candidates []*ir.Term) *language {
	l := &language{space: space{quantified: a.oracle.Quantified, numbers: map[*ir.Term]int{}}, named: map[*ir.Term]int{}, stated: map[string]*ir.Term{}}
	b := &builder{Analysis: a, language: l, dialect: d, fixed: fixed}
	if d.has(cells) {
		b.found.indexes = filter(a.indexes, func(k *ir.Var) bool { return d.has(twins) || k == firstOfSort(a.indexes, k.Type) })
	}
	if d.has(points) {
		b.found.indexes = a.points()
	}
	claims := slices.Concat(a.claims(d), candidates)
	b.found.takeSystem(a.system)
	tests := slices.Clone(b.found.atoms.list)
	b.found.take(claims...)
	b.found.take(b.throughout()...)
	b.gatherLeaves()
	b.singles()
	for _, atom := range b.found.atoms.list {
		if !b.isFixed(atom) && (b.isPlace(atom) || !slices.ContainsFunc(ir.FreeVars(atom), b.isCounter)) {
			l.atom(atom, costOfAtom)
		}
	}
	b.relations()
	if d.has(cells) {
		claims = append(claims, a.picks()...)
	}
	if d.has(verdicts) {
		claims = append(claims, a.verdicts()...)
	}
	for _, t := range claims {
		if t.Op != ir.OpLit {
			l.feature(t, claim, costOfGuess)
		}
	}
	b.addConditions(tests)
	l.finish(b.indexed)
	return l
}

// indexOf is the first index of a sort at which the language looks at cells, or nil.
func (b *builder) indexOf(sort *ir.Type) *ir.Var { return firstOfSort(b.found.indexes, sort) }

func (b *builder) indexed(t *ir.Term) bool {
	return slices.ContainsFunc(b.found.indexes, func(k *ir.Var) bool { return ir.Mentions(t, k) })
}

func (b *builder) isFixed(t *ir.Term) bool {
	return !t.Has(ir.HasCall) && !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return !slices.Contains(b.fixed, v) })
}

func (b *builder) addConditions(tests []*ir.Term) {
	const mostTests = 16
	var conditions termSet
	if b.dialect.has(byRanges) {
		b.ranges()
	}
	if b.dialect.has(byStarts) {
		for _, t := range b.starts() {
			conditions.add(t, ir.Not(t))
		}
	}
	if b.dialect.has(byTests) {
		tests = filter(tests, func(t *ir.Term) bool { return !b.isFixed(t) && !b.isPlace(t) && !b.indexed(t) })
		for _, t := range tests[:min(len(tests), mostTests)] {
			conditions.add(t, ir.Not(t))
		}
	}
	if b.dialect.has(byLocations) {
		conditions.add(b.locations()...)
	}
	for _, t := range conditions.list {
		b.conditions = append(b.conditions, condition{term: t, column: b.column(t)})
	}
}

// locations says of each location that its thread is there.
func (a *Analysis) locations() []*ir.Term {
	var locations []*ir.Term
	for _, counter := range a.counters {
		count, _ := counter.Type.Count()
		for i := range count {
			locations = append(locations, ir.Eq(counter.Term(), counter.Type.Value(i)))
		}
	}
	return locations
}
