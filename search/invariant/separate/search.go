package separate

import (
	"cmp"
	"math/bits"
	"slices"
)

// A Scope says which cubes to consider.
type Scope struct {
	Features []int
	Literals int // at most
	Owners   int // at most; 0 for any number
}

// Separate gives a cube that is true of the given states and of none in the table, or nil if it
// finds none. It prefers the shortest. It also gives a measure of its effort.
func (t *Table) Separate(states [][]uint8, scope Scope) (cube Cube, work int) {
	features := scope.Features
	seen := make([]Set, len(t.features))
	for _, state := range states {
		for _, f := range features {
			seen[f] |= 1 << state[f]
		}
	}
	s := t.newSearch(seen, features)
	if work = len(features) * len(t.states) / 2; s == nil {
		return nil, work
	}
	s.owners = cmp.Or(scope.Owners, 64)
	for depth := 1; depth <= scope.Literals && s.best == nil && s.work < mostWork; depth++ {
		s.cover(0, depth, 0, make(mask, s.words))
	}
	s.best.Sort()
	return s.best, work + s.work
}

const (
	mostWork  = 4 << 20 // words of rows looked at
	mostCubes = 200

	// A feature has three literals that are true of the states: at least, at most, and exactly their bucket.
	perFeature = 3
	perWord    = 64 / perFeature
)

// A mask is a set of literals.
type mask []uint64

// A search looks for a hitting set. Each state of the table has a row: the literals that are false of it.
type search struct {
	*Table
	literals []Literal // by bit
	words    int
	rows     []mask // the shortest first, as they branch least
	owners   int
	chosen   []int

	work, found int
	best        Cube
	score       float64
}

// newSearch gives nil if the features do not tell the states from one in the table.
func (t *Table) newSearch(seen []Set, features []int) *search {
	s := &search{Table: t, words: (len(features) + perWord - 1) / perWord}
	s.literals = make([]Literal, 64*s.words)
	falsified := make([][64]uint8, len(features))
	for i, f := range features {
		for k, in := range t.options(f, seen[f]) {
			s.literals[i/perWord*64+i%perWord*perFeature+k] = Literal{f, in}
			for bucket := range uint8(t.features[f].Buckets) {
				if !in.Has(bucket) {
					falsified[i][bucket] |= 1 << k
				}
			}
		}
	}
	byLength := make([][]mask, perFeature*len(features)+1)
	space := make(mask, s.words*len(t.states))
	for n, other := range t.states {
		row, length := space[n*s.words:(n+1)*s.words], 0
		for w := range row {
			var word uint64
			for i := min(len(features), (w+1)*perWord) - 1; i >= w*perWord; i-- {
				word = word<<perFeature | uint64(falsified[i][other[features[i]]&63])
			}
			row[w], length = word, length+bits.OnesCount64(word)
		}
		if length == 0 {
			return nil
		}
		byLength[length] = append(byLength[length], row)
	}
	s.rows = slices.Concat(byLength...)
	return s
}

func (t *Table) options(f int, seen Set) []Set {
	if !t.features[f].Ordered {
		return []Set{seen}
	}
	lo, hi := seen.Ends()
	options := []Set{First(t.features[f].Buckets) &^ First(int(lo)), First(int(hi) + 1)}
	if lo == hi && lo%2 == 1 {
		options = append(options, seen)
	}
	return options
}

// missed is the first row from the given one on that no chosen literal hits.
func (s *search) missed(from int) int {
rows:
	for ; from < len(s.rows); from++ {
		s.work++
		for _, bit := range s.chosen {
			if s.rows[from][bit/64]>>(bit%64)&1 == 1 {
				continue rows
			}
		}
		break
	}
	return from
}

// cover hits the rows from the given one on with some more literals, none of them tried before.
func (s *search) cover(from, more int, owners uint64, tried mask) {
	if from = s.missed(from); from == len(s.rows) {
		s.offer()
		return
	}
	options := slices.Clone(s.rows[from])
	for w := range options {
		options[w] &^= tried[w]
	}
	if more == 1 {
		if !s.narrow(options, from) {
			return
		}
		from = len(s.rows)
	}
	tried = slices.Clone(tried)
	for w, word := range options {
		for ; word != 0 && s.work < mostWork && s.found < mostCubes; word &= word - 1 {
			bit := 64*w + bits.TrailingZeros64(word)
			if all := owners | s.features[s.literals[bit].Feature].Owners; bits.OnesCount64(all) <= s.owners {
				s.chosen = append(s.chosen, bit)
				s.cover(from, more-1, all, tried)
				s.chosen = s.chosen[:len(s.chosen)-1]
			}
			tried[w] |= word & -word
		}
	}
}

// narrow keeps the options that hit every row still missed, and reports whether any is left.
func (s *search) narrow(options mask, from int) bool {
	for ; from < len(s.rows); from = s.missed(from + 1) {
		var left uint64
		for w := range options {
			options[w] &= s.rows[from][w]
			left |= options[w]
		}
		if s.work += s.words; left == 0 {
			return false
		}
	}
	return true
}

func (s *search) offer() {
	cube := make(Cube, len(s.chosen))
	for i, bit := range s.chosen {
		cube[i] = s.literals[bit]
	}
	if score := s.surprise(cube); s.best == nil || score > s.score {
		s.best, s.score = cube, score
	}
	s.found++
}
