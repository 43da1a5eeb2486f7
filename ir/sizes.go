package ir

import "slices"

// Survey visits each distinct term and statement of some formulas once, with those of the
// procedures and functions that they call. Of a procedure, that is its body or else its `ensures`.
func Survey(term func(*Term), stmt func(Stmt), formulas ...*Term) {
	seenTerms, seenStmts := map[*Term]bool{}, map[Stmt]bool{}
	var walkStmt func(Stmt)
	var visit func(*Term) bool
	visit = func(t *Term) bool {
		if seenTerms[t] {
			return false
		}
		seenTerms[t] = true
		term(t)
		switch t.Op {
		case OpProgram:
			walkStmt(t.Stmt)
		case OpCall:
			Walk(visit, t.Func.Body)
		}
		return true
	}
	walkStmt = func(s Stmt) {
		if s == nil || seenStmts[s] {
			return
		}
		seenStmts[s] = true
		stmt(s)
		stmts, terms := Children(s)
		switch call, isCall := s.(*Invoke); {
		case !isCall:
		case call.Proc.Body != nil:
			stmts = []Stmt{call.Proc.Body}
		default:
			terms = append(terms, Terms(call.Proc.Ensures)...)
		}
		Walk(visit, terms...)
		for _, inner := range stmts {
			walkStmt(inner)
		}
	}
	Walk(visit, formulas...)
}

// Terms are those of some clauses.
func Terms(clauses []Clause) []*Term { return Map(clauses, func(c Clause) *Term { return c.Term }) }

// Formulas are the givens and the goal.
func (t *Theorem) Formulas() []*Term { return append(Terms(t.Givens), t.Goal.Term) }

// Sizes lists the constants and parameters without a value on which the number of branches or
// options of some `each` depends.
func (t *Theorem) Sizes() []*Var {
	var bounds []*Term
	note := func(branches []Branch) {
		for _, b := range branches {
			if b.Each != nil {
				bounds = append(bounds, TypeBounds(b.Each.Type)...)
			}
		}
	}
	Survey(func(*Term) {}, func(s Stmt) {
		switch s := s.(type) {
		case *Cobegin:
			note(s.Branches)
		case *Choose:
			note(s.Options)
		}
	}, t.Formulas()...)
	return StaticNumbers(bounds...)
}

// StaticNumbers lists the integer constants and parameters in some terms, and in the functions that
// they call, in the order of their declarations.
func StaticNumbers(terms ...*Term) []*Var {
	var vars []*Var
	Survey(func(t *Term) {
		if t.Op == OpVar && t.Var.Role == Static && t.Var.Type.Kind == KindInt && t.Var.Span.Known() {
			vars = append(vars, t.Var)
		}
	}, func(Stmt) {}, terms...)
	slices.SortFunc(vars, func(a, b *Var) int { return a.Span.Start - b.Span.Start })
	return vars
}

// GrowsWithFamily reports whether t is a subrange such as the indexes of a family's members.
func (t *Type) GrowsWithFamily() bool {
	return t.Kind == KindInt && t.Lo != nil && t.Hi != nil && slices.ContainsFunc(TypeVars(t), func(v *Var) bool { return v.Sizes })
}
