package clause

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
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

// A table has a row for each combination of cases that the features of a language have in some sample,
// for some values of its variables.
type table struct {
	*language
	rows  int
	cases [][]rowSet // for each feature and case, the rows that have it

	views map[*small.Samples][]*view
	taken map[*small.Samples]int // how many of the states are in the rows
	seen  map[uint64]bool        // hashes of rows, and of the values of the bases

	partCases [][]uint8 // room for fill
}

func newTable(l *language) *table {
	return &table{
		language: l, cases: ir.Map(l.features, func(f *feature) []rowSet { return make([]rowSet, f.cases()) }),
		views: map[*small.Samples][]*view{}, taken: map[*small.Samples]int{}, seen: map[uint64]bool{},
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
		shared := newSheet(s.Instance)
		t.views[s] = ir.Map(tuples, func(tuple []*ir.Term) *view { return t.view(shared, tuple) })
	}
	return t.views[s]
}

// update takes in the states that are new.
func (t *table) update(s *small.Samples) {
	row := make([]caseSet, len(t.features))
	views := t.viewsOf(s)
	if len(views) == 0 {
		return
	}
	for _, state := range s.States[t.taken[s]:] {
		views[0].sheet.read(state)
		for _, v := range views {
			if !t.isNew(v.hash()) {
				continue
			}
			v.gather()
			if t.isNew(t.fill(row, v)) {
				t.add(row)
			}
		}
	}
	t.taken[s] = len(s.States)
}

func (t *table) isNew(hash uint64) bool {
	if t.seen[hash] {
		return false
	}
	t.seen[hash] = true
	return true
}

// fill gives the cases of each feature for a view that has read a state, and their hash.
func (t *table) fill(row []caseSet, v *view) uint64 {
	for len(t.partCases) < len(v.values)-1 {
		t.partCases = append(t.partCases, make([]uint8, len(t.parts)))
	}
	partCases := t.partCases[:len(v.values)-1]
	for k, cases := range partCases {
		for i, part := range t.parts {
			cases[i] = uint8(part.caseOf(v.values[k+1]))
		}
	}
	hash := uint64(2)
	for i, f := range t.features {
		if f.kind == aggregate {
			row[i] = f.jointCases(partCases)
		} else {
			row[i] = 1 << f.caseOf(v.values[0])
		}
		hash = small.Mix(hash, uint64(row[i]))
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

// intersect stores the rows that are in both a and b.
func intersect(into, a, b rowSet) {
	for i := range into {
		into[i] = a[i] & b[i]
	}
}

func meet(a, b rowSet) bool {
	for i, word := range a[:min(len(a), len(b))] {
		if word&b[i] != 0 {
			return true
		}
	}
	return false
}
