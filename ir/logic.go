package ir

import "slices"

// Not is the negation of t.
func Not(t *Term) *Term {
	switch t.Op {
	case OpLit:
		return Truth(t == False)
	case OpNot:
		return t.Args[0]
	}
	return Make(OpNot, Bool, t)
}

// And is the conjunction of ts, flat, in the given order and without repeats.
func And(ts ...*Term) *Term { return junction(OpAnd, True, ts) }

// Or is the disjunction of ts, flat, in the given order and without repeats.
func Or(ts ...*Term) *Term { return junction(OpOr, False, ts) }

// Implies is `not a or b`.
func Implies(a, b *Term) *Term { return Or(Not(a), b) }

// Conjuncts are the parts of a conjunction; none for True.
func Conjuncts(t *Term) []*Term {
	switch {
	case t == True:
		return nil
	case t.Op == OpAnd:
		return t.Args
	}
	return []*Term{t}
}

// Atom strips the negation from a literal, and tells whether it had none.
func Atom(literal *Term) (atom *Term, positive bool) {
	if literal.Op == OpNot {
		return literal.Args[0], false
	}
	return literal, true
}

func junction(op Op, unit *Term, ts []*Term) *Term {
	parts := make([]*Term, 0, len(ts))
	for _, t := range ts {
		if t.Op == OpLit && t != unit {
			return t
		}
		if t != unit {
			parts = append(parts, t)
		}
	}
	switch len(parts) {
	case 0:
		return unit
	case 1:
		return parts[0]
	}
	// A disjunction is false exactly when the negations of its parts all hold.
	var known facts
	flat := make([]*Term, 0, len(parts))
	var add func(t *Term) bool
	add = func(t *Term) bool {
		atom, positive := Atom(t)
		switch {
		case t.Op == op:
			return !slices.ContainsFunc(t.Args, func(part *Term) bool { return !add(part) })
		case !positive && atom.Op == OpAnd+OpOr-op:
			if value, ok := known.value(atom); ok && value == (op == OpAnd) {
				return false
			}
			return !slices.ContainsFunc(atom.Args, func(part *Term) bool { return !add(Not(part)) })
		}
		holds := positive == (op == OpAnd)
		if value, ok := known.value(atom); ok {
			return value == holds
		}
		flat = append(flat, t)
		return known.assume(atom, holds)
	}
	for _, t := range parts {
		if !add(t) {
			return Not(unit)
		}
	}
	if len(flat) == 0 {
		return unit
	}
	if len(known.unequal) > 0 {
		flat = slices.DeleteFunc(flat, known.implied) // or the last arm of a long `case` would test for all the others
	}
	return prune(op, unit, flat, &known)
}

// prune drops from each nested junction of the other kind the literals that its siblings decide.
func prune(op Op, unit *Term, flat []*Term, known *facts) *Term {
	changed := false
	for i, t := range flat {
		if t.Op != OpAnd+OpOr-op {
			continue
		}
		var inner []*Term
		for j, part := range t.Args {
			atom, positive := Atom(part)
			if value, ok := known.value(atom); ok && atom.Op != OpAnd && atom.Op != OpOr {
				if inner == nil {
					inner = slices.Clone(t.Args)
				}
				inner[j] = Truth(value == positive)
			}
		}
		if inner != nil {
			flat[i], changed = junction(t.Op, Not(unit), inner), true
		}
	}
	switch {
	case changed:
		return junction(op, unit, flat)
	case len(flat) == 1:
		return flat[0]
	}
	return Make(op, Bool, flat...)
}

// Ite is `if c then a else b`.
func Ite(c, a, b *Term) *Term {
	switch {
	case c == True || a == b:
		return a
	case c == False:
		return b
	case c.Op == OpNot:
		return Ite(c.Args[0], b, a)
	case a.Op == OpIte && a.Args[0] == c:
		return Ite(c, a.Args[1], b)
	case b.Op == OpIte && b.Args[0] == c:
		return Ite(c, a, b.Args[2])
	case a == True || a == c:
		return Or(c, b)
	case a == False:
		return And(Not(c), b)
	case b == True:
		return Or(Not(c), a)
	case b == False || b == c:
		return And(c, a)
	case a.Type.Kind == KindSet && isListed(a) && isListed(b):
		return eitherSet(c, a, b)
	case a.Op == b.Op && (a.Op == OpRecord || a.Op == OpList && a.Type.Kind == KindArray):
		parts := make([]*Term, len(a.Args))
		for i := range parts {
			parts[i] = Ite(c, a.Args[i], b.Args[i])
		}
		return a.WithArgs(parts)
	}
	return Make(OpIte, a.Type, c, a, b)
}

// Eq is a = b, for two terms of one sort.
func Eq(a, b *Term) *Term {
	switch {
	case a == b:
		return True
	case a.Op == OpLit && b.Op == OpLit:
		return False
	case a.Type.Numeric():
		return compare(OpEq, a, b)
	case !a.Type.Scalar():
		return equalData(a, b)
	case a.Op == OpLit || b.Op != OpLit && Compare(a, b) > 0:
		a, b = b, a
	}
	switch {
	case b == True:
		return a
	case b == False:
		return Not(a)
	case a.Op == OpNot:
		return Not(Eq(a.Args[0], b))
	case b.Op == OpNot:
		return Not(Eq(a, b.Args[0]))
	case b.Op == OpLit && isChain(a):
		return Ite(a.Args[0], Eq(a.Args[1], b), Eq(a.Args[2], b))
	case a.Type.Kind == KindEnum && len(a.Type.Values) == 1:
		return True
	}
	return Make(OpEq, Bool, a, b)
}

// isChain reports whether t is a conditional with a literal on one side, so that pushing a
// comparison into it copies nothing.
func isChain(t *Term) bool { return t.Op == OpIte && (t.Args[1].Op == OpLit || t.Args[2].Op == OpLit) }
