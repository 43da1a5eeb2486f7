package clause

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A sheet is the terms of some views of one instance, each once, with their values in one state.
type sheet struct {
	*small.Instance
	terms     []*ir.Term
	funcs     []small.Func
	positions map[*ir.Term]int32
	values    []float64
}

func newSheet(x *small.Instance) *sheet { return &sheet{Instance: x, positions: map[*ir.Term]int32{}} }

func (s *sheet) position(t *ir.Term) int32 {
	at, known := s.positions[t]
	if !known {
		at = int32(len(s.terms))
		s.positions[t], s.terms = at, append(s.terms, t)
		s.funcs, s.values = append(s.funcs, s.Compile(t)), append(s.values, 0)
	}
	return at
}

func (s *sheet) read(state small.State) {
	for i, f := range s.funcs {
		s.values[i] = f(state)
	}
}

// A view is the bases of a language, spelt out for one value of each variable. Entry 0 has those
// that do not mention the inner variable, and there is another for each of its values.
type view struct {
	sheet    *sheet
	cells    [][]int32 // positions in the sheet; -1 for a base that is not in the entry
	own      []int32   // all of those
	values   [][]float64
	distinct bool // the variables of one sort have ascending values
}

func (l *language) view(s *sheet, tuple []*ir.Term) *view {
	tuples := [][]*ir.Term{tuple}
	if l.inner != nil {
		for _, value := range s.Domain(l.inner.Type) {
			tuples = append(tuples, append(slices.Clip(tuple), value))
		}
	}
	v := &view{sheet: s, distinct: true}
	for i := 1; i < len(tuple); i++ {
		v.distinct = v.distinct && (l.sorts[i] != l.sorts[i-1] || tuple[i-1].Num.Cmp(tuple[i].Num) < 0)
	}
	for k, values := range tuples {
		cells := slices.Repeat([]int32{-1}, len(l.bases))
		for i, b := range l.bases {
			if b.inner == (k > 0) {
				cells[i] = s.position(l.spell(s.Instance, b, values))
				v.own = append(v.own, cells[i])
			}
		}
		v.cells, v.values = append(v.cells, cells), append(v.values, make([]float64, len(cells)))
	}
	return v
}

func (l *language) spell(x *small.Instance, b *base, tuple []*ir.Term) *ir.Term {
	if b.total == nil {
		b.total = vcgen.Total(b.term)
	}
	vars := l.allVars()
	return x.At(b.total, ir.Map(b.uses, func(i int) *ir.Var { return vars[i] }), ir.Map(b.uses, func(i int) *ir.Term { return tuple[i] }))
}

// hash is that of the values of the bases, in the state that the sheet has read.
func (v *view) hash() uint64 {
	hash := uint64(1)
	for _, at := range v.own {
		hash = small.Mix(hash, math.Float64bits(v.sheet.values[at]))
	}
	return hash
}

// gather takes the values of the bases from the sheet.
func (v *view) gather() {
	for k, cells := range v.cells {
		for i, at := range cells {
			if at < 0 {
				at = v.cells[0][i]
			}
			if at >= 0 {
				v.values[k][i] = v.sheet.values[at]
			}
		}
	}
}

// read computes the bases in a state.
func (v *view) read(state small.State) {
	for _, at := range v.own {
		v.sheet.values[at] = v.sheet.funcs[at](state)
	}
	v.gather()
}

// relevant tells for each base whether its value follows from the variables that matter.
func (v *view) relevant(state small.State, matters []bool) []bool {
	x := v.sheet
	relevant := make([]bool, len(v.cells[0]))
	for i := range relevant {
		some, all := false, true
		for _, cells := range v.cells {
			if cells[i] >= 0 {
				x.Reasons(x.terms[cells[i]], state, func(position int) {
					some = some || matters[position] && position >= x.Fixed
					all = all && (matters[position] || position < x.Fixed)
				})
			}
		}
		outer := v.cells[0][i]
		relevant[i] = all || some && (outer < 0 || x.terms[outer].Op == ir.OpAdd || x.terms[outer].Type == ir.Bool)
	}
	return relevant
}
