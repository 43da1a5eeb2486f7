package ir

import "slices"

// facts are literals taken to hold. They decide other literals only by sight: the same atom, or a
// comparison of the same term with another number.
type facts struct {
	few  []fact           // all of them, while a scan is cheaper than a map
	many map[*Term][]fact // by subject, but for those in unequal

	unequal map[*Term]bool // beside many: the equations with a literal that are false, which decide no other atom
}

type fact struct {
	atom  *Term
	holds bool
}

// subject is the term that an atom compares with a literal, or else the atom.
func subject(atom *Term) *Term {
	if (atom.Op == OpEq || atom.Op == OpLe || atom.Op == OpLt) && atom.Args[1].Op == OpLit {
		return atom.Args[0]
	}
	return atom
}

func (f *facts) about(s *Term) []fact {
	if f.many != nil {
		return f.many[s]
	}
	return f.few
}

// value is the truth of an atom, if one fact settles it.
func (f *facts) value(atom *Term) (value, ok bool) {
	if f.unequal != nil && f.unequal[atom] {
		return false, true
	}
	s := subject(atom)
	for _, k := range f.about(s) {
		if k.atom == atom {
			return k.holds, true
		}
		if s != atom && k.atom != s && subject(k.atom) == s {
			if value, ok := k.decides(atom); ok {
				return value, true
			}
		}
	}
	return false, false
}

// decides compares two different comparisons of one term with a literal.
func (k fact) decides(atom *Term) (value, ok bool) {
	c := compareNumbers(k.atom.Args[1], atom.Args[1])
	switch {
	case k.atom.Op == OpEq:
		return c == 0 && atom.Op != OpLt || c < 0 && atom.Op != OpEq, k.holds
	case k.holds: // an upper bound
		return atom.Op != OpEq, c < 0 || c == 0 && k.atom.Op == OpLt
	default: // a lower bound
		return false, c > 0 || c == 0 && k.atom.Op == OpLe
	}
}

// assume adds a literal that value left open. It reports false if that contradicts an earlier one.
func (f *facts) assume(atom *Term, holds bool) bool {
	s, next := subject(atom), fact{atom, holds}
	for _, k := range f.about(s) {
		if s != atom && k.atom != s && subject(k.atom) == s {
			if value, ok := next.decides(k.atom); ok && value != k.holds {
				return false
			}
		}
	}
	if f.many == nil && len(f.few) < 12 {
		f.few = append(f.few, next)
		return true
	}
	if f.many == nil {
		f.many, f.unequal = map[*Term][]fact{}, map[*Term]bool{}
		for _, k := range f.few {
			f.file(k)
		}
	}
	f.file(next)
	return true
}

func (f *facts) file(k fact) {
	if s := subject(k.atom); s != k.atom && k.atom.Op == OpEq && !k.holds {
		f.unequal[k.atom] = true
	} else {
		f.many[s] = append(f.many[s], k)
	}
}

// implied reports whether a literal is a disequality that follows from another of many facts, such as `x <> 1` from `x = 2`.
func (f *facts) implied(literal *Term) bool {
	atom, _ := Atom(literal)
	return f.unequal[atom] && slices.ContainsFunc(f.many[subject(atom)], func(k fact) bool {
		if k.atom == subject(atom) {
			return false
		}
		value, ok := k.decides(atom)
		return ok && !value
	})
}

// Under simplifies t for the states in which context holds.
func Under(context, t *Term) *Term { return Assuming(context).Apply(t) }

// Assuming is a rewriter that simplifies terms for the states in which context holds.
func Assuming(context *Term) *Rewriter {
	var known facts
	values := map[*Term]*Term{}
	for _, c := range Conjuncts(context) {
		atom, positive := Atom(c)
		known.assume(atom, positive)
		if positive && atom.Op == OpEq && atom.Args[0].Op == OpVar && atom.Args[1].Op == OpLit {
			values[atom.Args[0]] = atom.Args[1]
		}
	}
	return &Rewriter{Only: HasVar | HasStepFact, Replace: func(t *Term) *Term {
		if t.Type == Bool {
			if value, ok := known.value(t); ok {
				return Truth(value)
			}
		}
		return values[t]
	}}
}

// Plausible reports false only if t is unsatisfiable. It splits on a few disjunctions and needs no
// solver, so it serves to prune cases, never to find one.
func Plausible(t *Term) bool {
	budget := 64
	return plausible(t, &budget)
}

func plausible(t *Term, budget *int) bool {
	*budget--
	if t.Op == OpLit || *budget < 0 {
		return t != False
	}
	var units, rest []*Term
	for _, c := range Conjuncts(t) {
		if alternatives(c) == nil {
			units = append(units, c)
		} else {
			rest = append(rest, c)
		}
	}
	if len(rest) == 0 {
		return And(units...) != False
	}
	context := And(units...)
	if simpler := Under(context, And(rest...)); simpler != And(rest...) {
		return plausible(And(context, simpler), budget)
	}
	return slices.ContainsFunc(alternatives(rest[0]), func(option *Term) bool {
		return plausible(And(context, option, And(rest[1:]...)), budget)
	})
}

// alternatives are formulas whose disjunction is t, or nil if t is a plain literal.
func alternatives(t *Term) []*Term {
	atom, positive := Atom(t)
	side := func(u *Term) *Term { return Eq(u, Truth(positive)) }
	switch {
	case t.Op == OpOr:
		return t.Args
	case atom.Op == OpAnd && !positive:
		return Map(atom.Args, Not)
	case atom.Op == OpOr:
		return []*Term{And(Map(atom.Args, Not)...)}
	case atom.Op == OpIte:
		return []*Term{And(atom.Args[0], side(atom.Args[1])), And(Not(atom.Args[0]), side(atom.Args[2]))}
	case atom.Op == OpEq && atom.Args[0].Type == Bool:
		return []*Term{And(atom.Args[0], side(atom.Args[1])), And(Not(atom.Args[0]), Not(side(atom.Args[1])))}
	}
	return nil
}
