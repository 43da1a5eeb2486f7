package clause

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A rowSet has a bit for each row of a table.
type rowSet []uint64

func (s rowSet) has(row int) bool { return s[row/64]>>(row%64)&1 == 1 }

func (s rowSet) size() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// A view is the bases of a language, spelt out for one value of each variable. Entry 0 has those
// that do not mention the inner variable, and there is another for each of its values.
type view struct {
	terms    [][]*ir.Term
	funcs    [][]small.Func
	values   [][]float64
	distinct bool // the variables of one sort have ascending values
}

func (l *language) view(x *small.Instance, tuple []*ir.Term) *view {
	scopes := []*small.Scope{x.With(l.vars, tuple)}
	if l.inner != nil {
		for _, value := range x.Domain(l.inner.Type) {
			scopes = append(scopes, scopes[0].With(l.inner, value))
		}
	}
	v := &view{distinct: true}
	for i := 1; i < len(tuple); i++ {
		v.distinct = v.distinct && (l.sorts[i] != l.sorts[i-1] || tuple[i-1].Num.Cmp(tuple[i].Num) < 0)
	}
	for k, scope := range scopes {
		terms, funcs := make([]*ir.Term, len(l.bases)), make([]small.Func, len(l.bases))
		for i, b := range l.bases {
			if b.total == nil {
				b.total = vcgen.Total(b.term)
			}
			if b.inner == (k > 0) {
				terms[i] = scope.Spell(b.total)
				funcs[i] = x.Compile(terms[i])
			}
		}
		v.terms, v.funcs, v.values = append(v.terms, terms), append(v.funcs, funcs), append(v.values, make([]float64, len(funcs)))
	}
	return v
}

// read computes the bases in a state.
func (v *view) read(state small.State) {
	for k, funcs := range v.funcs {
		for i, f := range funcs {
			if f != nil {
				v.values[k][i] = f(state)
			} else {
				v.values[k][i] = v.values[0][i]
			}
		}
	}
}

// A table has a row for each combination of cases that the features of a language have in some sample,
// for some values of its variables.
type table struct {
	*language
	rows  int
	cases [][]rowSet // for each feature and case, the rows that have it

	views map[*small.Samples][]*view
	taken map[*small.Samples]int // how many of the states are in the rows
	seen  map[uint64]bool        // hashes of rows, and of the values of the bases
	seed  maphash.Seed
}

func newTable(l *language) *table {
	return &table{
		language: l, cases: ir.Map(l.features, func(f *feature) []rowSet { return make([]rowSet, f.cases()) }),
		views: map[*small.Samples][]*view{}, taken: map[*small.Samples]int{}, seen: map[uint64]bool{}, seed: maphash.MakeSeed(),
	}
}

func (t *table) words() int { return (t.rows + 63) / 64 }

// viewsOf has one for each value of the variables, but only some of those in a large instance.
func (t *table) viewsOf(s *small.Samples) []*view {
	const mostViews = 49
	if t.views[s] == nil {
		tuples := s.Tuples(t.vars)
		if s.Size >= largeSize && len(tuples) > mostViews {
			rand.New(rand.NewPCG(1, 1)).Shuffle(len(tuples), func(i, j int) { tuples[i], tuples[j] = tuples[j], tuples[i] })
			tuples = tuples[:mostViews]
		}
		t.views[s] = ir.Map(tuples, func(tuple []*ir.Term) *view { return t.view(s.Instance, tuple) })
	}
	return t.views[s]
}

// update takes in the states that are new.
func (t *table) update(s *small.Samples) {
	row := make([]caseSet, len(t.features))
	views := t.viewsOf(s)
	for _, state := range s.States[t.taken[s]:] {
		for _, v := range views {
			v.read(state)
			if t.isNew(hashOf(v.values)) && t.isNew(t.fill(row, v)) {
				t.add(row)
			}
		}
	}
	t.taken[s] = len(s.States)
}

func (t *table) isNew(hash uint64) bool {
	known := t.seen[hash]
	t.seen[hash] = true
	return !known
}

func mix(hash, x uint64) uint64 {
	hash = (hash ^ x) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func hashOf(values [][]float64) uint64 {
	hash := uint64(1)
	for _, some := range values {
		for _, x := range some {
			hash = mix(hash, uint64(int64(x*1024)))
		}
	}
	return hash
}

// fill gives the cases of each feature for a view that has read a state, and their hash.
func (t *table) fill(row []caseSet, v *view) uint64 {
	hash := uint64(2)
	for i, f := range t.features {
		row[i] = f.casesOf(v.values)
		hash = mix(hash, uint64(row[i]))
	}
	return hash
}

func (t *table) add(row []caseSet) {
	word, bit := t.rows/64, uint64(1)<<(t.rows%64)
	for i, set := range row {
		for ; set != 0; set &= set - 1 {
			rows := &t.cases[i][bits.TrailingZeros64(uint64(set))]
			*rows = padded(*rows, word+1)
			(*rows)[word] |= bit
		}
	}
	t.rows++
}

func padded(s rowSet, words int) rowSet {
	if len(s) >= words {
		return s
	}
	return append(s, make(rowSet, words-len(s))...)
}

func (t *table) allRows() rowSet {
	all := slices.Repeat(rowSet{^uint64(0)}, t.words())
	if spare := t.rows % 64; spare > 0 {
		all[len(all)-1] = 1<<spare - 1
	}
	return all
}

// within gives the rows in which a feature has no case outside the set. The caller must not change them.
func (t *table) within(f int, set caseSet) rowSet {
	if t.features[f].kind != aggregate && set&(set-1) == 0 {
		only := &t.cases[f][bits.TrailingZeros64(uint64(set))]
		*only = padded(*only, t.words())
		return *only
	}
	rows := t.allRows()
	for c, having := range t.cases[f] {
		if set>>c&1 == 0 {
			for i, word := range having {
				rows[i] &^= word
			}
		}
	}
	return rows
}

// intersect stores the rows that are in both a and b, and reports whether there are any.
func intersect(into, a, b rowSet) bool {
	var some uint64
	for i := range into {
		into[i] = a[i] & b[i]
		some |= into[i]
	}
	return some != 0
}

func meet(a, b rowSet) bool {
	for i, word := range a[:min(len(a), len(b))] {
		if word&b[i] != 0 {
			return true
		}
	}
	return false
}
