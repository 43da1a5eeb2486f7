package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A use is a term that serves as an index or as a possible member of a set, as one argument of one function,
// or as a dividend or a divisor.
type use struct {
	term     *ir.Term
	function *ir.Func // nil for an index
	position int
	axis     axis
}

// An axis says which index of an array of arrays a term is.
type axis uint8

const (
	only axis = iota
	row
	column
)

func axisOf(access *ir.Term) axis {
	switch container := access.Args[0]; {
	case container.Type.Elem.Kind == ir.KindArray:
		return row
	case container.Op == ir.OpSelect, container.Op == ir.OpIte:
		return column
	case container.Op == ir.OpStore:
		return axisOf(container)
	}
	return only
}

// remainder stands for `mod` by an unknown.
var remainder = &ir.Func{Name: "mod"}

func eachUse(terms []*ir.Term, visit func(use)) {
	ir.Walk(func(t *ir.Term) bool {
		switch t.Op {
		case ir.OpSelect, ir.OpStore:
			visit(use{term: t.Args[1], axis: axisOf(t)})
		case ir.OpIn:
			visit(use{term: t.Args[0]})
			if t.Args[0].Type.Kind == ir.KindRecord {
				for _, part := range ir.KeyParts(t.Args[0]) {
					visit(use{term: part})
				}
			}
		case ir.OpMod:
			if vcgen.IsDivision(t) {
				visit(use{term: t.Args[0], function: remainder})
				visit(use{term: t.Args[1], function: remainder, position: 1})
			}
		case ir.OpCall:
			for i, argument := range t.Args {
				visit(use{term: argument, function: t.Func, position: i})
			}
		}
		return t.Has(ir.HasOperator)
	}, terms...)
}

func isBound(v *ir.Var) bool { return v.Role == ir.Bound }

// usesIn lists the uses that are free of bound variables.
func usesIn(terms []*ir.Term) []use {
	var uses []use
	seen := map[use]bool{}
	eachUse(terms, func(u use) {
		if !seen[u] && !slices.ContainsFunc(ir.FreeVars(u.term), isBound) {
			uses = append(uses, u)
		}
		seen[u] = true
	})
	return uses
}

// Indexes lists the terms of one sort that serve as indexes.
func Indexes(terms []*ir.Term, sort *ir.Type) []*ir.Term {
	var indexes []*ir.Term
	for _, u := range usesIn(terms) {
		if u.function == nil && u.term.Type == sort && !slices.Contains(indexes, u.term) {
			indexes = append(indexes, u.term)
		}
	}
	return indexes
}

// matches gives the values of a quantifier's variable that turn a use in its body into a known one.
// It reports whether the body has a use of the variable at all.
func matches(quantifier *ir.Term, known []use) (values []*ir.Term, matchable bool) {
	const most = 24
	x := quantifier.Var.Term()
	var patterns []use
	eachUse(quantifier.Args, func(u use) {
		if u.term.Type == x.Type && ir.Contains(u.term, x) && !slices.Contains(patterns, u) {
			patterns = append(patterns, u)
		}
	})
	// Where each instance brings new products, rows are matched with rows alone, and columns with columns.
	isDear := slices.ContainsFunc(patterns, func(u use) bool { return u.axis != only }) && vcgen.Nonlinear(quantifier)
	for _, u := range known {
		for _, pattern := range patterns {
			if u.function != pattern.function || u.position != pattern.position || u.term.Type != x.Type {
				continue
			}
			if isDear && (u.axis != pattern.axis || u.axis == only) {
				continue
			}
			value := solved(pattern.term, x, u.term)
			if value != nil && len(values) < most && !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
	}
	return values, len(patterns) > 0
}

// solved is the value of x for which the pattern is the target, or nil.
func solved(pattern, x, target *ir.Term) *ir.Term {
	if pattern == x {
		return target
	}
	if x.Type != ir.Int {
		return nil
	}
	for _, value := range []*ir.Term{ir.Add(ir.Sub(target, pattern), x), ir.Add(ir.Sub(pattern, target), x)} {
		if !slices.ContainsFunc(ir.FreeVars(value), isBound) {
			return value
		}
	}
	return nil
}
