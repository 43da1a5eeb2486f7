package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// inside lists the statements that s runs directly: its children, or the body of what it
// calls. It does not follow a recursive call.
func inside(s ir.Stmt) []ir.Stmt {
	if call, ok := s.(*ir.Invoke); ok && call.Proc.Body != nil && !call.Recursive {
		return []ir.Stmt{call.Proc.Body}
	}
	stmts, _ := ir.Children(s)
	return stmts
}

// visit calls f once for each statement that s can run, and for those of the programs in its formulas.
func visit(s ir.Stmt, f func(ir.Stmt)) { ir.Survey(func(*ir.Term) {}, f, ir.Program(s)) }

// programsIn lists the outermost programs in some formulas.
func programsIn(formulas ...*ir.Term) []ir.Stmt {
	var programs []ir.Stmt
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpProgram {
			programs = append(programs, t.Stmt)
		}
		return t.Has(ir.HasProgram)
	}, formulas...)
	return programs
}

// withPrograms is a formula with f applied to each of its outermost programs.
func withPrograms(formula *ir.Term, f func(ir.Stmt) ir.Stmt) *ir.Term {
	switch {
	case formula.Op == ir.OpProgram:
		return ir.Program(f(formula.Stmt))
	case formula.Has(ir.HasProgram):
		return formula.WithArgs(ir.Map(formula.Args, func(t *ir.Term) *ir.Term { return withPrograms(t, f) }))
	default:
		return formula
	}
}

// targets are the places that s itself writes.
func targets(s ir.Stmt) []*ir.Term {
	switch s := s.(type) {
	case *ir.Assign:
		return s.Places
	case *ir.Label:
		return []*ir.Term{s.Flag.Term()}
	default:
		return nil
	}
}

// references are the `var` arguments of s, if it is a call.
func references(s ir.Stmt) []*ir.Term {
	var places []*ir.Term
	if call, ok := s.(*ir.Invoke); ok {
		for i, p := range call.Proc.Params {
			if p.ByRef {
				places = append(places, call.Args[i])
			}
		}
	}
	return places
}

// operands are the expressions that s itself evaluates. Of a place that it writes or passes on, those are the indexes.
func operands(s ir.Stmt) []*ir.Term {
	switch s := s.(type) {
	case *ir.Assert, *ir.Spec, *ir.Label:
		return nil
	case *ir.Let:
		if s.Ghost || s.Value == nil {
			return nil
		}
		return []*ir.Term{s.Value}
	case *ir.Assign:
		values := slices.DeleteFunc(slices.Clone(s.Values), func(t *ir.Term) bool { return t == nil })
		return slices.Concat(slices.Concat(ir.Map(s.Places, indexes)...), values)
	case *ir.Invoke:
		var all []*ir.Term
		for i, p := range s.Proc.Params {
			if p.ByRef {
				all = append(all, indexes(s.Args[i])...)
			} else {
				all = append(all, s.Args[i])
			}
		}
		return all
	default:
		_, terms := ir.Children(s)
		return terms
	}
}

// isPlace reports whether t is a variable that can change, or a part of one.
func isPlace(t *ir.Term) bool {
	for t.Op == ir.OpSelect || t.Op == ir.OpField {
		t = t.Args[0]
	}
	return t.Op == ir.OpVar && t.Var.Changes()
}

// indexes lists those of a place, from the left.
func indexes(place *ir.Term) []*ir.Term {
	if place.Op == ir.OpVar {
		return nil
	}
	return append(indexes(place.Args[0]), place.Args[1:]...)
}

// withIndexes is a place with f applied to each of its indexes, from the left.
func withIndexes(place *ir.Term, f func(*ir.Term) *ir.Term) *ir.Term {
	if place.Op == ir.OpVar {
		return place
	}
	whole := withIndexes(place.Args[0], f)
	return place.WithArgs(append([]*ir.Term{whole}, ir.Map(place.Args[1:], f)...))
}

// outermostPlaces lists the places that some expressions read, but not those in their indexes.
func outermostPlaces(ts ...*ir.Term) []*ir.Term {
	var places []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if isPlace(t) {
			places = append(places, t)
			return false
		}
		return t.Has(ir.HasState)
	}, ts...)
	return places
}

// placesRead lists all the places that some expressions read.
func placesRead(ts ...*ir.Term) []*ir.Term {
	places := outermostPlaces(ts...)
	for i := 0; i < len(places); i++ {
		places = append(places, outermostPlaces(indexes(places[i])...)...)
	}
	return places
}

func block(like ir.Stmt, stmts ...ir.Stmt) *ir.Block {
	return &ir.Block{At: ir.At{Span: like.Pos()}, Stmts: stmts}
}
