package eval

import "github.com/parvc/parvc/ir"

// syntax remembers what has been worked out about terms and statements.
type syntax struct {
	unfolded map[*ir.Term]*ir.Term
	surveys  map[*ir.Term]*survey
	bodies   map[ir.Stmt]*survey
	leaves   map[*ir.Term][]*ir.Term
	declared map[*ir.Proc]map[*ir.Var]bool
}

func newSyntax() syntax {
	return syntax{
		map[*ir.Term]*ir.Term{}, map[*ir.Term]*survey{}, map[ir.Stmt]*survey{}, map[*ir.Term][]*ir.Term{}, map[*ir.Proc]map[*ir.Var]bool{},
	}
}

func connective(op ir.Op, args ...*ir.Term) *ir.Term { return ir.Make(op, ir.Bool, args...) }

func not(f *ir.Term) *ir.Term { return connective(ir.OpNot, f) }

func or(f, g *ir.Term) *ir.Term { return connective(ir.OpOr, f, g) }

func and(f, g *ir.Term) *ir.Term { return connective(ir.OpAnd, f, g) }

// unfold replaces a derived operator at the root of a formula by its definition, and returns any
// other formula as it is.
func (s syntax) unfold(t *ir.Term) *ir.Term {
	if s.unfolded[t] == nil {
		s.unfolded[t] = definition(t)
	}
	return s.unfolded[t]
}

func definition(t *ir.Term) *ir.Term {
	a := t.Args
	switch t.Op {
	case ir.OpImplies:
		return or(not(a[0]), a[1])
	case ir.OpIff:
		return or(and(a[0], a[1]), and(not(a[0]), not(a[1])))
	case ir.OpIte:
		return or(and(a[0], a[1]), and(not(a[0]), a[2]))
	case ir.OpEventually:
		return connective(ir.OpUntil, ir.True, a[0])
	case ir.OpAlways:
		return not(connective(ir.OpEventually, not(a[0])))
	case ir.OpUnless:
		// (f until g) or always f, in the form that needs no guess between the two.
		return not(connective(ir.OpUntil, not(a[1]), and(not(a[0]), not(a[1]))))
	case ir.OpLeadsTo:
		return connective(ir.OpAlways, or(not(a[0]), connective(ir.OpEventually, a[1])))
	case ir.OpWeakNext:
		return not(connective(ir.OpNext, not(a[0])))
	case ir.OpEveryStep:
		return connective(ir.OpAlways, or(ir.Last, a[0]))
	case ir.OpFinally:
		return connective(ir.OpAlways, or(not(ir.Last), a[0]))
	case ir.OpStep:
		return connective(ir.OpNext, ir.Last)
	case ir.OpFinite:
		return connective(ir.OpEventually, ir.Last)
	default:
		return t
	}
}

// A survey says what a term or a statement holds, through its calls too.
type survey struct {
	mentions map[*ir.Var]bool  // the variables that can change
	sites    map[*ir.Site]bool // the places that it can reach
	fallible bool              // as or in a statement, it may fail a check
	loose    bool              // it holds a `spec`
	promises bool              // it calls an external procedure that has an `ensures`
	calls    bool              // it enters or leaves a call of an operation
	returns  bool              // it has a `return`, outside its calls
}

func (s *survey) add(other *survey) {
	for v := range other.mentions {
		s.mentions[v] = true
	}
	for site := range other.sites {
		s.reach(site)
	}
	s.fallible, s.loose, s.promises = s.fallible || other.fallible, s.loose || other.loose, s.promises || other.promises
	s.calls = s.calls || other.calls
}

func (s *survey) reach(site *ir.Site) {
	if s.sites == nil {
		s.sites = map[*ir.Site]bool{}
	}
	s.sites[site] = true
}

func (s syntax) survey(t *ir.Term) *survey {
	if s.surveys[t] == nil {
		found := &survey{mentions: map[*ir.Var]bool{}}
		ir.Walk(func(part *ir.Term) bool {
			switch {
			case part.Op == ir.OpVar && part.Var.Changes():
				found.mentions[part.Var] = true
			case part.Op == ir.OpProgram:
				found.add(s.surveyStmt(part.Stmt))
			}
			found.fallible = found.fallible || part.Op.Partial() || part.Op == ir.OpCall
			return true
		}, t)
		s.surveys[t] = found
	}
	return s.surveys[t]
}

func (s syntax) surveyStmt(stmt ir.Stmt) *survey {
	if s.bodies[stmt] != nil {
		return s.bodies[stmt]
	}
	found := s.surveyHead(stmt)
	inner, _ := ir.Children(stmt)
	for _, part := range inner {
		found.add(s.surveyStmt(part))
		found.returns = found.returns || s.surveyStmt(part).returns
	}
	switch call, ok := stmt.(*ir.Invoke); {
	case !ok || call.Proc.Body == nil:
	case call.Recursive:
		for _, part := range ir.Reachable(call) {
			found.add(s.surveyHead(part))
		}
	default:
		found.add(s.surveyStmt(call.Proc.Body))
	}
	s.bodies[stmt] = found
	return found
}

// surveyHead is the survey of a statement without the statements inside it.
func (s syntax) surveyHead(stmt ir.Stmt) *survey {
	found := &survey{mentions: map[*ir.Var]bool{}, fallible: checks(stmt)}
	_, terms := ir.Children(stmt)
	switch stmt := stmt.(type) {
	case *ir.Skip:
		found.calls = stmt.Event != nil
	case *ir.Spec:
		found.loose = true
	case *ir.Place:
		found.reach(stmt.Site)
	case *ir.Exit:
		found.returns = stmt.Kind == ir.Return
	case *ir.Invoke:
		if stmt.Proc.Body == nil {
			found.promises = len(stmt.Proc.Ensures) > 0
			terms = append(terms, clauseTerms(stmt.Proc.Ensures)...)
		}
	}
	for _, t := range terms {
		found.add(s.survey(t))
	}
	return found
}

// checks reports whether a statement makes a check beyond those of its parts.
func checks(stmt ir.Stmt) bool {
	narrow := func(t *ir.Type) bool { return t != t.Sort() }
	switch stmt := stmt.(type) {
	case *ir.Assign:
		for i, target := range stmt.Places {
			if stmt.Values[i] != nil && narrow(ir.Declared(target)) {
				return true
			}
		}
		return false
	case *ir.Let:
		return stmt.Value != nil && narrow(stmt.Var.Type)
	case *ir.Invoke:
		return len(stmt.Args) > 0 || stmt.Within != nil && stmt.Within.NeverBlocks()
	case *ir.Place, *ir.Assert, *ir.While:
		return true
	default:
		return false
	}
}

func clauseTerms(clauses []ir.Clause) []*ir.Term {
	return ir.Map(clauses, func(c ir.Clause) *ir.Term { return c.Term })
}

// stepLeaves lists the parts of a term that speak of the system step or the state before it.
func (s syntax) stepLeaves(t *ir.Term) []*ir.Term {
	if _, ok := s.leaves[t]; !ok {
		var leaves []*ir.Term
		ir.Walk(func(part *ir.Term) bool {
			leaf := part.Op == ir.OpVar && part.Var.Changes() && part.Index < 2 || part.Op >= ir.OpLast
			if leaf {
				leaves = append(leaves, part)
			}
			return !leaf
		}, t)
		s.leaves[t] = leaves
	}
	return s.leaves[t]
}

// conjuncts splits formulas at every `and`.
func conjuncts(formulas ...*ir.Term) []*ir.Term {
	var all []*ir.Term
	for _, f := range formulas {
		if f.Op == ir.OpAnd {
			all = append(all, conjuncts(f.Args...)...)
		} else {
			all = append(all, f)
		}
	}
	return all
}
