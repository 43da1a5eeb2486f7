package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// An effect is something that a statement does, itself or through its calls. Effects combine with |.
type effect uint8

const (
	hasFormula effect = 1 << iota // some of its steps are given by a formula
	hasSpec                       // that formula may change anything in scope
	hasWhile
	hasAwait
	hasChoice // a `choose` or a `?`
)

// An effectTable knows what the statements of the source that it has scanned can do.
type effectTable struct {
	of       map[ir.Stmt]effect
	idle     map[ir.Stmt]endings
	assigned map[*ir.Var]bool
}

func newEffectTable() effectTable {
	return effectTable{of: map[ir.Stmt]effect{}, idle: map[ir.Stmt]endings{}, assigned: map[*ir.Var]bool{}}
}

// scan gives the effects of a statement, and notes which variables it assigns.
func (l *lowerer) scan(s ir.Stmt) effect {
	e, ok := l.effects.of[s]
	if ok {
		return e
	}
	e = l.ownEffects(s)
	inner, _ := ir.Children(s)
	for _, part := range inner {
		e |= l.scan(part)
	}
	switch call, isCall := s.(*ir.Invoke); {
	case !isCall || call.Proc.Body == nil:
	case call.Recursive:
		for _, part := range ir.Reachable(call) {
			e |= l.ownEffects(part)
		}
	default:
		e |= l.scan(call.Proc.Body)
	}
	l.effects.of[s] = e
	return e
}

// ownEffects is scan without the statements inside s.
func (l *lowerer) ownEffects(s ir.Stmt) (e effect) {
	switch s := s.(type) {
	case *ir.ForEach:
		e = hasChoice
	case *ir.Pick:
		e = hasChoice | hasAwait
	case *ir.Spec:
		e = hasFormula | hasSpec
	case *ir.While:
		e = hasWhile
	case *ir.Await:
		e = hasAwait
	case *ir.Choose:
		e = hasChoice
		if len(s.Options) == 0 || s.Options[0].Each != nil && ir.Inhabited(s.Options[0].Each.Type) != ir.True {
			e |= hasAwait
		}
	case *ir.Let:
		if s.Value == nil {
			e = hasChoice
		}
	case *ir.Assign:
		if slices.Contains(s.Values, nil) {
			e = hasChoice
		}
		for _, p := range s.Places {
			l.effects.assigned[ir.Root(p)] = true
		}
	case *ir.Label:
		l.effects.assigned[s.Flag] = true
	case *ir.Invoke:
		if s.Proc.Body == nil || len(l.lemmasFor(s)) > 0 {
			e |= hasFormula
		}
		for i, p := range s.Proc.Params {
			if p.ByRef {
				l.effects.assigned[ir.Root(s.Args[i])] = true
			}
		}
	}
	return e
}

// uses is what some statements and terms mention, through calls too.
type uses struct {
	mentioned map[*ir.Var]bool
	frames    bool // a formula among them says what a step leaves alone
	modal     bool // one is a `box` or a `diamond`
	promises  bool // one calls an external procedure that has an `ensures`
	seen      map[ir.Stmt]bool
}

func usesOf(stmts []ir.Stmt, terms []*ir.Term) *uses {
	u := &uses{mentioned: map[*ir.Var]bool{}, seen: map[ir.Stmt]bool{}}
	u.add(stmts, terms)
	return u
}

func (u *uses) add(stmts []ir.Stmt, terms []*ir.Term) {
	ir.Walk(func(t *ir.Term) bool {
		switch t.Op {
		case ir.OpVar:
			u.mentioned[t.Var] = true
		case ir.OpFrame:
			u.frames = true
		case ir.OpBox, ir.OpDiamond:
			u.modal = true
		case ir.OpProgram:
			u.frames = true
			u.add([]ir.Stmt{t.Stmt}, nil)
		}
		return true
	}, terms...)
	for _, s := range stmts {
		if s == nil || u.seen[s] {
			continue
		}
		u.seen[s] = true
		u.add(ir.Children(s))
		switch s := s.(type) {
		case *ir.Let:
			u.addType(s.Var.Type)
		case *ir.Invoke:
			if s.Proc.Body == nil {
				u.promises = u.promises || len(s.Proc.Ensures) > 0
				u.add(nil, clauseTerms(s.Proc.Ensures))
			}
			u.add([]ir.Stmt{s.Proc.Body}, nil)
		}
	}
}

func (u *uses) addType(t *ir.Type) {
	for _, v := range ir.TypeVars(t) {
		u.mentioned[v] = true
	}
}

// touches reports whether a variable that is mentioned stands for the variable that a place is part of.
func (l *lowerer) touches(u *uses, p place) bool {
	for v := range u.mentioned {
		if l.places[v].root == p.root {
			return true
		}
	}
	return false
}

func clauseTerms(clauses []ir.Clause) []*ir.Term {
	return ir.Map(clauses, func(c ir.Clause) *ir.Term { return c.Term })
}
