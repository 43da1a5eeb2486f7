package ir

import (
	"math/big"
	"slices"
)

// mostTabulated is the most values that a comprehension or a count runs through.
const mostTabulated = 1 << 16

// comprehension is the value of an OpTabulate or an OpCount, or nil if it cannot tell.
func (e *Evaluator) comprehension(t *Term) *Term {
	x := NewVar(t.Var.Name, (&retyper{bound: e.Evaluate}).apply(t.Var.Type), Bound)
	at := func(point *Term) *Term { return e.Evaluate(Substitute(t.Args[0], Bindings{t.Var.Term(): point})) }
	points, all := e.population(x.Type)
	switch {
	case !all && t.Type.Kind == KindArray:
		return sparseArray(t.Type, x, at(x.Term()), at)
	case !all:
		return nil
	case t.Type.Kind == KindArray && len(points) == 0:
		return e.Resolve(t.Type.Default())
	}
	return tabulated(t, points, Map(points, at))
}

// tabulated is an OpTabulate or an OpCount whose body has these results for all the values of its variable.
func tabulated(t *Term, values, results []*Term) *Term {
	switch {
	case t.Op == OpCount:
		return Card(Members(SetOf(t.Var.Type), values, results))
	case t.Type.Kind == KindSet:
		return Members(t.Type, values, results)
	}
	if _, known := t.Type.Index.Count(); known || t.Type.Index.Few() {
		return Make(OpList, t.Type, results...)
	}
	return storedAt(t.Type, results[0], values, results)
}

// population lists the values of a type whose bounds are numbers, if they are not too many.
func (e *Evaluator) population(t *Type) (values []*Term, all bool) {
	if t.Kind == KindOpaque {
		size, known := e.Evaluate(t.Size.Term()).Int64()
		if !known || size == 0 || size > mostTabulated {
			return nil, false
		}
		for i := range size {
			values = append(values, Literal(t, big.NewRat(i, 1)))
		}
		return values, true
	}
	if n, known := t.Count(); known && n <= mostTabulated || t.Few() {
		return t.All(), true
	}
	return nil, false
}

// sparseArray is the array that holds body at each x, if that is the same but at a few indexes. Otherwise it is nil.
func sparseArray(t *Type, x *Var, body *Term, at func(*Term) *Term) *Term {
	points, complete := aroundLiterals(x, body)
	if !complete || len(points) == 0 {
		return nil
	}
	slices.SortFunc(points, Compare)
	points = slices.Compact(points)
	var stretches []*Term // what the array holds wherever indexes are left out
	if x.Type.Lo == nil && x.Type.Kind == KindInt {
		stretches = append(stretches, at(points[0]))
	}
	for i, p := range points {
		next := Literal(x.Type, new(big.Rat).Add(p.Num, big.NewRat(1, 1)))
		if p != x.Type.Hi && (i == len(points)-1 || points[i+1] != next) {
			stretches = append(stretches, at(p))
		}
	}
	if len(slices.Compact(stretches)) != 1 {
		return nil
	}
	return storedAt(t, stretches[0], points, Map(points, at))
}

// storedAt is the array that holds usual except at some of the points.
func storedAt(t *Type, usual *Term, points, elements []*Term) *Term {
	array := Fill(t, usual)
	for i, element := range elements {
		if element != usual {
			array = Make(OpStore, t, array, points[i], element)
		}
	}
	return array
}
