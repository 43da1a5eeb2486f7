package system

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

// mostTabulated is the most values that a comprehension or a count runs through.
const mostTabulated = 1 << 16

// comprehension is the value of an OpTabulate or an OpCount, or nil if it cannot tell.
func (e *Evaluator) comprehension(t *ir.Term) *ir.Term {
	x := ir.NewVar(t.Var.Name, e.rewriter.Type(t.Var.Type), ir.Bound)
	body := e.Evaluate(ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): x.Term()}))
	at := func(point *ir.Term) *ir.Term { return e.Evaluate(ir.Substitute(body, ir.Bindings{x.Term(): point})) }
	points, all := e.population(x.Type)
	switch {
	case !all && t.Type.Kind == ir.KindArray:
		return sparseArray(t.Type, x, body, at)
	case !all:
		return nil
	case t.Op == ir.OpCount:
		return ir.Card(ir.Members(ir.SetOf(x.Type), points, ir.Map(points, at)))
	case t.Type.Kind == ir.KindSet:
		return ir.Members(t.Type, points, ir.Map(points, at))
	case len(points) == 0:
		return e.Resolve(t.Type.Default())
	}
	if _, known := t.Type.Index.Count(); known {
		return ir.Make(ir.OpList, t.Type, ir.Map(points, at)...)
	}
	return table(t.Type, at(points[0]), points, at)
}

// population lists the values of a type whose bounds are numbers, if they are not too many.
func (e *Evaluator) population(t *ir.Type) (values []*ir.Term, all bool) {
	if t.Kind == ir.KindOpaque {
		size, known := e.Evaluate(t.Size.Term()).Int64()
		if !known || size == 0 || size > mostTabulated {
			return nil, false
		}
		for i := range size {
			values = append(values, ir.Literal(t, big.NewRat(i, 1)))
		}
		return values, true
	}
	if n, known := t.Count(); known && n <= mostTabulated || t.Few() {
		return t.All(), true
	}
	return nil, false
}

// sparseArray is the array that holds body at each x, if that is the same but at a few indexes. Otherwise it is nil.
func sparseArray(t *ir.Type, x *ir.Var, body *ir.Term, at func(*ir.Term) *ir.Term) *ir.Term {
	points, complete := aroundLiterals(x, body)
	if !complete || len(points) == 0 {
		return nil
	}
	slices.SortFunc(points, ir.Compare)
	points = slices.Compact(points)
	var stretches []*ir.Term // what the array holds wherever indexes are left out
	if x.Type.Lo == nil && x.Type.Kind == ir.KindInt {
		stretches = append(stretches, at(points[0]))
	}
	for i, p := range points {
		next := ir.Literal(x.Type, new(big.Rat).Add(p.Num, big.NewRat(1, 1)))
		if p != x.Type.Hi && (i == len(points)-1 || points[i+1] != next) {
			stretches = append(stretches, at(p))
		}
	}
	if len(slices.Compact(stretches)) != 1 {
		return nil
	}
	return table(t, stretches[0], points, at)
}

// table is the array that holds usual except at some of the points.
func table(t *ir.Type, usual *ir.Term, points []*ir.Term, at func(*ir.Term) *ir.Term) *ir.Term {
	array := ir.Fill(t, usual)
	for _, p := range points {
		if element := at(p); element != usual {
			array = ir.Make(ir.OpStore, t, array, p, element)
		}
	}
	return array
}
