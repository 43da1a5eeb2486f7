package clause

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// A mirror is a cell whose value follows from where its member stands, such as a flag that the member
// sets on its way. One clause says so, and the others need not mention the cell.
type mirror struct {
	array *ir.Term
	*claim
}

// findMirrors gives those that the samples allow.
func (v *vocabulary) findMirrors() []mirror {
	var found []mirror
	all := censuses(v.Typing)
	l := newLanguage(v.Typing, nil, false)
	for _, cell := range all {
		for _, counter := range all {
			isCell := cell.cell.Op == ir.OpSelect && cell.cell.Args[0].Op == ir.OpVar && cell.cell.Args[1] == cell.index.Term()
			if counter.index != cell.index || !l.isCounter(counter.cell) || l.isCounter(cell.cell) || !isCell {
				continue
			}
			if values := valuesByPlace(counter, cell, v.samples); values != nil {
				found = append(found, mirror{cell.cell.Args[0], &claim{formula: mirrored(counter, cell, values)}})
			}
		}
	}
	return found
}

// valuesByPlace gives the one value that a cell has at each location, or nil if it has several at some.
func valuesByPlace(counter, cell census, samples []*small.Samples) map[float64]float64 {
	values := map[float64]float64{}
	for _, s := range samples {
		for _, member := range s.Domain(cell.index.Type) {
			scope := s.With([]*ir.Var{cell.index}, []*ir.Term{member})
			place, value := s.Compile(scope.Spell(counter.cell)), s.Compile(scope.Spell(cell.cell))
			for _, state := range s.States {
				if known, ok := values[place(state)]; ok && known != value(state) {
					return nil
				}
				values[place(state)] = value(state)
			}
		}
	}
	return values
}

// mirrored says that the cell has those values, and elsewhere the one that it has at most locations.
func mirrored(counter, cell census, values map[float64]float64) *ir.Term {
	places := make([]caseSet, len(cell.values))
	for place, value := range values {
		places[slices.IndexFunc(cell.values, func(x *ir.Term) bool { return small.Number(x) == value })] |= 1 << int(place)
	}
	usual := slices.Index(places, slices.MaxFunc(places, func(a, b caseSet) int { return a.size() - b.size() }))
	value := cell.values[usual]
	for i, set := range slices.Backward(places) {
		if i != usual {
			value = ir.Ite(oneOf(counter.cell, counter.values, set), cell.values[i], value)
		}
	}
	return ir.MakeBinder(ir.OpForall, cell.index, ir.Eq(cell.cell, value))
}

// hideMirrors takes the features of mirrors out of a language.
func (l *language) hideMirrors(mirrors []mirror) {
	for _, b := range l.bases {
		b.hidden = b.hidden || b.term.Op == ir.OpSelect && slices.ContainsFunc(mirrors, func(m mirror) bool { return m.array == b.term.Args[0] })
	}
}
