package ir

import "slices"

// Map applies f to each element.
func Map[A, B any](as []A, f func(A) B) []B {
	bs := make([]B, len(as))
	for i, a := range as {
		bs[i] = f(a)
	}
	return bs
}

// Walk visits each distinct part of the terms once, parents first. It looks inside a part, and at
// the bounds in a binder's type or in a sort that depends on a bound variable, only if visit returns true.
func Walk(visit func(*Term) bool, ts ...*Term) {
	seen := map[*Term]bool{}
	var walk func(*Term)
	walk = func(t *Term) {
		if t == nil || seen[t] {
			return
		}
		seen[t] = true
		if !visit(t) {
			return
		}
		for _, bound := range t.typeBounds() {
			walk(bound)
		}
		for _, a := range t.Args {
			walk(a)
		}
	}
	for _, t := range ts {
		walk(t)
	}
}

func (t *Term) typeBounds() []*Term {
	var bounds []*Term
	if t.Binds() {
		bounds = TypeBounds(t.Var.Type)
	}
	if t.Type.dependent() {
		bounds = append(bounds, TypeBounds(t.Type)...)
	}
	return bounds
}

func occurs(t *Term, within Trait, match func(*Term) bool) bool {
	found := false
	Walk(func(u *Term) bool {
		found = found || match(u)
		return !found && u.Has(within)
	}, t)
	return found
}

// Contains reports whether part, which must hold a variable or a fact about the step, occurs in t.
func Contains(t, part *Term) bool {
	return occurs(t, HasVar|HasStepFact, func(u *Term) bool { return u == part })
}

// Mentions reports whether v occurs in t, with or without primes.
func Mentions(t *Term, v *Var) bool {
	return occurs(t, HasVar, func(u *Term) bool { return u.Op == OpVar && u.Var == v })
}

// FreeVars lists the variables of the terms that no binder in them binds, in order of first
// occurrence. It does not look into statements or the bodies of functions.
func FreeVars(ts ...*Term) []*Var {
	var vars []*Var
	seen, bound := map[*Var]bool{}, map[*Var]bool{}
	Walk(func(t *Term) bool {
		switch {
		case t.Op == OpVar && !seen[t.Var]:
			seen[t.Var] = true
			vars = append(vars, t.Var)
		case t.Binds():
			bound[t.Var] = true
		}
		return t.Has(HasVar | HasQuantifier)
	}, ts...)
	return slices.DeleteFunc(vars, func(v *Var) bool { return bound[v] })
}

// TypeVars lists the variables in the bounds of a type and of its parts.
func TypeVars(t *Type) []*Var {
	if t.traits()&HasVar == 0 {
		return nil
	}
	return FreeVars(TypeBounds(t)...)
}

// Root is the variable that a place is part of.
func Root(place *Term) *Var {
	for place.Op != OpVar {
		place = place.Args[0]
	}
	return place.Var
}

// Children are the statements and terms directly inside s. A call's are its arguments.
func Children(s Stmt) (stmts []Stmt, terms []*Term) {
	body := func(b Branch) Stmt { return b.Body }
	switch s := s.(type) {
	case *Skip:
		if s.Event != nil {
			terms = slices.Clone(s.Event.Values)
		}
	case *Assign:
		terms = slices.Concat(s.Places, s.Values)
	case *Await:
		terms = []*Term{s.Cond}
	case *Assert:
		terms = []*Term{s.Cond}
	case *Spec:
		terms = []*Term{s.Formula}
	case *Block:
		stmts = s.Stmts
	case *If:
		stmts, terms = []Stmt{s.Then, s.Else}, []*Term{s.Cond}
	case *While:
		stmts, terms = []Stmt{s.Body}, []*Term{s.Cond}
	case *For:
		stmts, terms = []Stmt{s.Body}, []*Term{s.From, s.To}
	case *ForEach:
		stmts, terms = []Stmt{s.Body}, []*Term{s.In}
	case *Pick:
		stmts, terms = []Stmt{s.Body}, []*Term{s.In}
	case *Receive:
		stmts = []Stmt{s.Call, s.Body}
	case *Exit:
		terms = []*Term{s.Value}
	case *Catch:
		stmts = []Stmt{s.Body}
	case *Let:
		stmts, terms = []Stmt{s.Body}, []*Term{s.Value}
	case *Atomic:
		stmts = []Stmt{s.Body}
	case *Place:
		stmts = []Stmt{s.Body}
	case *Label:
		stmts, terms = []Stmt{s.Body}, []*Term{s.Flag.Term()}
	case *Invoke:
		terms = slices.Clone(s.Args)
	case *Cobegin:
		stmts = Map(s.Branches, body)
	case *Choose:
		stmts = Map(s.Options, body)
	}
	return stmts, slices.DeleteFunc(terms, func(t *Term) bool { return t == nil })
}
