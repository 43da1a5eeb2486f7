package invariant

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/invariant/affine"
)

// A view is what a language sees of one state.
type view struct {
	point
	axes    []float64
	buckets []uint8
}

// A region is the strongest conjunction of a language that is true of the states it has taken in.
type region struct {
	*language
	hull   *affine.Hull // nil while there is no state
	origin []float64    // the first state, on the axes
	seen   []bucketSet
}

// add reports whether the region grew.
func (r *region) add(v view) bool {
	grew := r.hull == nil
	if grew {
		r.hull, r.origin, r.seen = affine.New(v.axes), slices.Clone(v.axes), make([]bucketSet, len(r.features))
	} else {
		grew = r.hull.Add(v.axes)
	}
	for i, bucket := range v.buckets {
		if !r.seen[i].has(bucket) {
			r.seen[i], grew = r.seen[i]|1<<bucket, true
		}
	}
	return grew
}

// A description is a region as formulas, without most of those that others imply.
type description struct {
	*region
	outer     *description // of a larger region, whose formulas are not repeated; may be nil
	indexes   int          // if positive, leave out what does not speak of a cell at so many symbolic indexes
	direction affine.Direction
	formulas  []*ir.Term

	// partial says that an equation was too unwieldy to state. A later description may then say
	// something that this one does not imply.
	partial bool
}

func (r *region) describe(outer *description, indexes int) *description {
	d := &description{region: r, outer: outer, indexes: indexes}
	if r.hull == nil {
		d.formulas = []*ir.Term{ir.False}
		return d
	}
	d.direction = r.hull.Direction()
	d.equations()
	d.bounds()
	for i, f := range r.features {
		if f.kind != ordered && d.isNews(i, r.seen[i]) && (f.kind == finite || !r.seen[i].has(0)) {
			d.say(f.within(r.seen[i]))
		}
	}
	return d
}

func (d *description) say(t *ir.Term) {
	if t != ir.True {
		d.formulas = append(d.formulas, t)
	}
}

func (d *description) wants(indexes int) bool { return d.indexes == 0 || d.indexes == indexes }

// isNews reports whether it is worth saying that a feature lies within a set.
func (d *description) isNews(feature int, set bucketSet) bool {
	f := d.features[feature]
	return set != f.all() && d.wants(f.indexes) && (d.outer == nil || d.outer.seen[feature]&^set != 0)
}

// equations leaves out those about compound terms that follow from putting equals for equals.
func (d *description) equations() {
	equations, all := d.hull.Equations(d.amounts...)
	if d.partial = !all; d.partial {
		equations = append(equations, d.direction.Simple(d.origin)...)
	}
	solved := ir.Bindings{}
	var reduce *ir.Rewriter
	said := map[*ir.Term]bool{ir.True: true}
	for _, e := range equations {
		pivot, formula := d.axes[e.Parts[len(e.Parts)-1].Column], d.equation(e)
		reduced := formula
		if pivot.compound {
			if reduce == nil {
				reduce = solved.Rewriter()
			}
			reduced = reduce.Apply(formula)
		} else if pivot.term.Op == ir.OpVar && d.compounds {
			if value := ir.Solve(formula, pivot.term); value != nil {
				solved[pivot.term] = value
			}
		}
		if !said[reduced] && d.wants(pivot.indexes) && (d.outer == nil || d.outer.direction.Slope(e.Parts) != 0) {
			d.say(formula)
		}
		said[reduced] = true
	}
}

// bounds says of sums that are parallel on the hull only the tightest limit in each direction.
func (d *description) bounds() {
	type bound struct {
		room    float64 // how far it lets the sum move from the origin
		formula int
	}
	tightest := map[affine.Residue]bound{}
	for i, f := range d.features {
		if f.kind != ordered {
			continue
		}
		slope := d.direction.Slope(f.parts)
		if f.parts != nil && slope == 0 && !d.partial {
			continue
		}
		lo, hi := d.seen[i].ends()
		if zero := f.bucket(0); f.distinct && lo < zero && zero < hi && !d.seen[i].has(zero) && d.isNews(i, f.all()&^(1<<zero)) {
			d.say(f.within(f.all() &^ (1 << zero)))
		}
		for _, side := range []struct {
			sign  float64
			slope affine.Residue
			set   bucketSet
		}{{1, slope, f.atMost(hi)}, {-1, slope.Negated(), f.atLeast(lo)}} {
			limit := d.limit(i, side.sign)
			if !d.isNews(i, side.set) || f.within(side.set) == ir.True || len(f.parts) > 1 && d.limitByParts(f, side.sign) <= limit {
				continue
			}
			room := limit
			for _, p := range f.parts {
				room -= side.sign * p.Factor * d.origin[p.Column]
			}
			switch other, rival := tightest[side.slope]; {
			case slope == 0 || d.partial || !rival:
				tightest[side.slope] = bound{room, len(d.formulas)}
				d.say(f.within(side.set))
			case room < other.room:
				tightest[side.slope], d.formulas[other.formula] = bound{room, other.formula}, f.within(side.set)
			}
		}
	}
}

// limit is the greatest value that the region allows an ordered feature, or its negation.
func (d *description) limit(feature int, sign float64) float64 {
	f := d.features[feature]
	lo, hi := d.seen[feature].ends()
	end, next := hi, int(hi)+1
	if sign < 0 {
		end, next = lo, int(lo)-1
	}
	const hair = 1e-6 // by which a strict limit of a real is tighter
	switch {
	case end%2 == 1:
		return sign * f.member(end)
	case next < 0 || next >= f.buckets():
		return math.Inf(1)
	case f.term.Type == ir.Int:
		return sign*f.member(uint8(next)) - 1
	}
	return sign*f.member(uint8(next)) - hair
}

// limitByParts is the limit that follows from those of the axes in a sum.
func (d *description) limitByParts(f *feature, sign float64) float64 {
	total := 0.0
	for _, p := range f.parts {
		own, known := d.named[d.axes[p.Column].term]
		if !known || d.features[own].kind != ordered {
			return math.Inf(1)
		}
		total += math.Abs(p.Factor) * d.limit(own, math.Copysign(1, sign*p.Factor))
	}
	return total
}
