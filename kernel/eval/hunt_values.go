package eval

import (
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	mostCandidates = 4 // of the values that a hunt tries for one choice
	mostParts      = 4 // that are drawn for an array or a sequence
)

// A randomSource makes the draws of a hunt, the same ones every time.
type randomSource struct {
	*rand.Rand
	formulas []*ir.Term
	literals []*big.Rat // the numbers in the formulas; nil until they are needed
}

func newSource(formulas []*ir.Term) *randomSource {
	return &randomSource{Rand: rand.New(rand.NewPCG(1, 2)), formulas: formulas}
}

// literal is one of the numbers in the formulas, or in the programs and functions that they use.
func (d *randomSource) literal() *big.Rat {
	if d.literals == nil {
		d.literals = []*big.Rat{new(big.Rat)}
		ir.Survey(func(t *ir.Term) {
			if t.Op == ir.OpLit && t.Type.Numeric() {
				d.literals = append(d.literals, t.Num)
			}
		}, func(ir.Stmt) {}, d.formulas...)
	}
	return d.literals[d.IntN(len(d.literals))]
}

// below is a number below n. From the first one on, the round is one of many, and gets only its share.
func (r *trial) below(n int) int {
	if n == 1 {
		return 0
	}
	if r.draws == 0 {
		r.allowed = min(r.allowed, r.spent+r.hunt.share)
	}
	r.draws++
	return r.hunt.random.IntN(n)
}

// few picks at most n of the values.
func (r *trial) few(n int, values []value) []value {
	for len(values) > n {
		i := r.below(len(values))
		values = slices.Delete(values, i, i+1)
	}
	return values
}

// draw is a small value of a type, or one at a boundary. It is unset if the type has none.
func (r *trial) draw(v *view, t *ir.Type) value {
	r.spend(drawCost)
	parts := func(types []*ir.Type) value {
		drawn := ir.Map(types, func(part *ir.Type) value { return r.draw(v, part) })
		if slices.Contains(drawn, unset) {
			return unset
		}
		return r.list(drawn)
	}
	switch {
	case t.Scalar():
		return r.drawScalar(v, t)
	case t.Kind == ir.KindRecord:
		return parts(ir.Map(t.Fields, func(f ir.Field) *ir.Type { return f.Type }))
	case t.Kind == ir.KindSeq && v.inhabited(t.Elem) != True:
		return r.list(nil)
	case t.Kind == ir.KindSeq:
		return parts(slices.Repeat([]*ir.Type{t.Elem}, r.below(mostParts)))
	case t.Kind == ir.KindArray:
		return r.drawArray(v, t)
	}
	elements := parts(slices.Repeat([]*ir.Type{t.Elem}, r.below(2*mostParts)))
	if elements == unset {
		return r.set(nil)
	}
	return r.set(elements.parts())
}

func (r *trial) drawScalar(v *view, t *ir.Type) value {
	const small = 4
	e, s := v.extent(t)
	if s != nil || r.size(e) == 0 {
		return unset
	}
	if size := r.size(e); size <= small || t.Kind == ir.KindEnum {
		return r.add(e.lo, whole(r.below(size)))
	}
	if t.Kind == ir.KindOpaque {
		return whole(r.below(small))
	}
	x := whole(r.below(small))
	switch r.below(8) {
	case 0:
		x = r.neg(r.add(x, whole(1)))
	case 1:
		x = []value{e.lo, e.hi}[r.below(2)]
	case 2, 3:
		x = r.add(r.number(r.hunt.random.literal()), whole(r.below(3)-1))
	}
	if x != unset && t.Kind == ir.KindReal && r.below(2) == 0 {
		x = r.add(x, r.number(big.NewRat(1, 2)))
	}
	switch {
	case x != unset && e.has(x) && (t.Kind == ir.KindReal || x.isWhole()):
		return x
	case e.hi != unset && (e.lo == unset || r.below(2) == 0):
		return r.sub(e.hi, whole(r.below(2)))
	case e.lo != unset:
		return r.add(e.lo, whole(r.below(small)))
	default:
		return whole(r.below(small))
	}
}

// drawArray fills an array with one value, and changes a few elements.
func (r *trial) drawArray(v *view, t *ir.Type) value {
	element := r.draw(v, t.Elem)
	if element == unset && v.inhabited(t.Index) != False {
		return unset
	}
	array, s := v.fill(t, element)
	for changes := r.below(mostParts); s == nil && changes > 0; changes-- {
		if index := r.draw(v, t.Index); index != unset {
			array, s = v.replace(array, t, index, r.draw(v, t.Elem))
		}
	}
	return array
}

// candidates lists the values to try for a choice: all of a small type, or else a few that stay the same
// throughout the round, and a few beside those of the formula, which may be nil.
func (r *trial) candidates(v *view, t *ir.Type, formula *ir.Term) []value {
	if e, listed := r.listed(v, t); listed {
		return slices.Collect(r.members(e))
	}
	if r.drawn[t] == nil {
		drawn := ir.Map(slices.Repeat([]*ir.Type{t}, mostCandidates), func(t *ir.Type) value { return r.draw(v, t) })
		r.drawn[t] = slices.DeleteFunc(slices.Collect(distinct(slices.Values(drawn))), func(x value) bool { return x == unset })
	}
	values := slices.Clone(r.drawn[t])
	if formula != nil {
		near := v.nearby(formula, t)
		if t.Numeric() {
			near = r.around(near, t, unbounded)
		}
		values = append(values, r.few(mostCandidates, v.fitting(near, t))...)
	}
	return values
}

// listed reports whether the candidates are all the values of a type.
func (r *trial) listed(v *view, t *ir.Type) (extent, bool) {
	if !t.Scalar() {
		return unbounded, false
	}
	e, s := v.extent(t)
	return e, s == nil && r.size(e) <= 2*mostCandidates
}

// offer takes the place of try.choices in a hunt.
func (r *trial) offer(t *try, typ *ir.Type, formula *ir.Term) iter.Seq[value] {
	return func(yield func(value) bool) {
		_, listed := r.listed(&t.view, typ)
		t.doubt = t.doubt || !listed
		for _, x := range r.candidates(&t.view, typ, formula) {
			if !listed && !slices.Contains(r.offered, typed{x, typ}) {
				r.offered = append(slices.Clip(r.offered), typed{x, typ})
				r.noteOpaques(typed{x, typ})
			}
			if !r.tick() || !yield(x) {
				return
			}
		}
	}
}

// extend draws the result of an unknown function at a new point.
func (r *trial) extend(c call) (value, *evalError) {
	result := r.draw(r.still(), c.f.Result)
	if result == unset {
		return unset, unknown
	}
	r.tables[c], r.rows = result, append(r.rows, c)
	r.noteOpaques(typed{result, c.f.Result})
	return result, nil
}
