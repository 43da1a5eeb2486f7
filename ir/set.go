package ir

import "slices"

// A simplified set is *listed* if it is an OpList or an OpMembers: some elements, each under a guard.
// Its elements are distinct terms, and those that are values come first, in order. Operations on
// listed sets give listed sets, so a set over a small type comes down to one truth value for each
// element. Any other set is an *atom*, such as a variable, or is built from atoms.

// A listing is a listed set taken apart.
type listing struct {
	elements []*Term
	guards   map[*Term]*Term
	unknown  []*Term // the elements that are not values
}

func isListed(s *Term) bool { return s.Op == OpList || s.Op == OpMembers }

func listingOf(sets ...*Term) *listing {
	l := &listing{guards: map[*Term]*Term{}}
	for _, s := range sets {
		for i, arg := range s.Args {
			if s.Op == OpList {
				l.add(arg, True)
			} else if i%2 == 1 {
				l.add(s.Args[i-1], arg)
			}
		}
	}
	return l
}

func (l *listing) add(element, guard *Term) {
	switch earlier := l.guards[element]; {
	case guard == False:
	case earlier != nil:
		l.guards[element] = Or(earlier, guard)
	default:
		l.elements, l.guards[element] = append(l.elements, element), guard
		if !element.IsValue() {
			l.unknown = append(l.unknown, element)
		}
	}
}

func (l *listing) values() []*Term {
	return slices.DeleteFunc(slices.Clone(l.elements), func(e *Term) bool { return !e.IsValue() })
}

func (l *listing) term(t *Type) *Term {
	elements := append(slices.SortedFunc(slices.Values(l.values()), Compare), l.unknown...)
	if !slices.ContainsFunc(elements, func(e *Term) bool { return l.guards[e] != True }) {
		return Make(OpList, t, elements...)
	}
	args := make([]*Term, 0, 2*len(elements))
	for _, e := range elements {
		args = append(args, e, l.guards[e])
	}
	return Make(OpMembers, t, args...)
}

// has says that x is a member.
func (l *listing) has(x *Term) *Term {
	if !x.IsValue() {
		return l.among(x, l.elements)
	}
	if guard := l.guards[x]; guard != nil {
		return Or(guard, l.among(x, l.unknown))
	}
	return l.among(x, l.unknown)
}

// among says that x is one of some elements, and that the guard of that one holds.
func (l *listing) among(x *Term, elements []*Term) *Term {
	var options []*Term
	for _, e := range elements {
		if !differ(x, e) {
			options = append(options, And(Eq(x, e), l.guards[e]))
		}
	}
	return Or(options...)
}

// differ reports whether two terms are unequal at first sight.
func differ(a, b *Term) bool {
	if a.Op == OpRecord && b.Op == OpRecord {
		return !slices.EqualFunc(a.Args, b.Args, func(s, t *Term) bool { return !differ(s, t) })
	}
	return a != b && a.Op == OpLit && b.Op == OpLit
}

// Members is the set of type t that has each element whose guard holds.
func Members(t *Type, elements, guards []*Term) *Term {
	l := listingOf()
	for i, e := range elements {
		l.add(e, guards[i])
	}
	return l.term(t)
}

// NewSet is the set of type t with these elements, which may repeat.
func NewSet(t *Type, elements ...*Term) *Term {
	return Members(t, elements, slices.Repeat([]*Term{True}, len(elements)))
}

// Member says that x is an element of a set or a sequence.
func Member(x, s *Term) *Term {
	if s.Type.Kind == KindSeq {
		return inSequence(x, s)
	}
	return Membership(s)(x)
}

// Membership is Member for one set and many candidates.
func Membership(s *Term) func(x *Term) *Term {
	listings := map[*Term]*listing{}
	return func(x *Term) *Term {
		return overSets(s, func(s *Term, in func(*Term) *Term) *Term {
			switch s.Op {
			case OpList, OpMembers:
				if listings[s] == nil {
					listings[s] = listingOf(s)
				}
				return listings[s].has(x)
			case OpUnion:
				return Or(in(s.Args[0]), in(s.Args[1]))
			case OpIntersection:
				return And(in(s.Args[0]), in(s.Args[1]))
			case OpDifference:
				return And(in(s.Args[0]), Not(in(s.Args[1])))
			case OpIte:
				return Ite(s.Args[0], in(s.Args[1]), in(s.Args[2]))
			case OpTabulate:
				return And(Fits(x, s.Var.Type), Substitute(s.Args[0], Bindings{s.Var.Term(): x}))
			}
			if Fits(x, Declared(s).Elem) == False {
				return False
			}
			return Make(OpIn, Bool, x, s)
		})
	}
}

// overSets is a recursion on s that visits each shared part once.
func overSets(s *Term, rule func(s *Term, recur func(*Term) *Term) *Term) *Term {
	done := map[*Term]*Term{}
	var recur func(*Term) *Term
	recur = func(s *Term) *Term {
		if done[s] == nil {
			done[s] = rule(s, recur)
		}
		return done[s]
	}
	return recur(s)
}

func isEmpty(s *Term) bool { return s.Op == OpList && len(s.Args) == 0 }

// Union is a + b.
func Union(a, b *Term) *Term {
	switch {
	case a == b || isEmpty(b):
		return a
	case isListed(a) && isListed(b):
		return listingOf(a, b).term(a.Type)
	case isListed(a):
		return Union(b, a)
	case isListed(b) && a.Op == OpUnion && isListed(a.Args[1]):
		return Union(a.Args[0], Union(a.Args[1], b))
	}
	return Make(OpUnion, a.Type, a, b)
}

// Intersection is a * b.
func Intersection(a, b *Term) *Term {
	switch {
	case a == b || isAll(b, Declared(a).Elem):
		return a
	case isAll(a, Declared(b).Elem):
		return b
	case isListed(a):
		return filtered(a, Membership(b))
	case isListed(b):
		return filtered(b, Membership(a))
	case Compare(a, b) > 0:
		a, b = b, a
	}
	return Make(OpIntersection, a.Type, a, b)
}

// isAll reports whether s is the set of all values of a type.
func isAll(s *Term, t *Type) bool { return s.Op == OpTabulate && s.Var.Type == t && s.Args[0] == True }

// Difference is a - b.
func Difference(a, b *Term) *Term {
	switch {
	case a == b:
		return Make(OpList, a.Type)
	case isEmpty(b):
		return a
	case isListed(a):
		inB := Membership(b)
		return filtered(a, func(x *Term) *Term { return Not(inB(x)) })
	}
	return Make(OpDifference, a.Type, a, b)
}

// filtered is the elements of a listed set that pass a test.
func filtered(s *Term, keep func(*Term) *Term) *Term {
	l := listingOf(s)
	return Members(s.Type, l.elements, Map(l.elements, func(e *Term) *Term { return And(l.guards[e], keep(e)) }))
}

// eitherSet is `if c then a else b` for listed sets.
func eitherSet(c, a, b *Term) *Term {
	then, otherwise, elements := listingOf(a), listingOf(b), listingOf(a, b).elements
	guard := func(l *listing, e *Term) *Term {
		if l.guards[e] == nil {
			return False
		}
		return l.guards[e]
	}
	return Members(a.Type, elements, Map(elements, func(e *Term) *Term { return Ite(c, guard(then, e), guard(otherwise, e)) }))
}

// Subset is a <= b.
func Subset(a, b *Term) *Term { return Every(a, Membership(b)) }

// SameMembers states the equality of two sets by that of their members.
func SameMembers(a, b *Term) *Term { return And(Subset(a, b), Subset(b, a)) }

// equalSets has an equation for each element that is a value, so that it can be solved for the guards.
// An equation that can be solved for a whole set stays.
func equalSets(a, b *Term) *Term {
	if isListed(a) && !isListed(b) {
		a, b = b, a
	}
	if !isListed(a) && (b.Op != OpMembers || a.Op == OpVar) {
		return Make(OpEq, Bool, a, b)
	}
	values := listingOf(slices.DeleteFunc([]*Term{a, b}, func(s *Term) bool { return !isListed(s) })...).values()
	inA, inB, isValue := Membership(a), Membership(b), Membership(NewSet(a.Type, values...))
	parts := Map(values, func(e *Term) *Term { return Eq(inA(e), inB(e)) })
	return And(And(parts...),
		Every(a, func(x *Term) *Term { return orElse(isValue(x), inB, x) }),
		Every(b, func(x *Term) *Term { return orElse(isValue(x), inA, x) }))
}

// orElse is `first or second(x)`, and does not build the second in vain.
func orElse(first *Term, second func(*Term) *Term, x *Term) *Term {
	if first == True {
		return True
	}
	return Or(first, second(x))
}

// Card is the number of elements of a set. Adding and removing become arithmetic, so that a solver is
// left with the sizes of atoms and of their intersections.
func Card(s *Term) *Term {
	return overSets(s, func(s *Term, card func(*Term) *Term) *Term {
		switch s.Op {
		case OpList, OpMembers:
			return listingOf(s).card()
		case OpIte:
			return Ite(s.Args[0], card(s.Args[1]), card(s.Args[2]))
		case OpUnion:
			return Add(card(s.Args[0]), card(Difference(s.Args[1], s.Args[0])))
		case OpDifference:
			return Sub(card(s.Args[0]), card(Intersection(s.Args[0], s.Args[1])))
		case OpIntersection:
			if other := distributed(s); other != nil {
				return card(other)
			}
		}
		x := NewVar("j", Declared(s).Elem, Bound)
		switch {
		case x.Type.Population() <= fewMembers:
			return tally(Map(x.Type.All(), Membership(s)))
		case x.Type.Scalar() && x.Type.Finite() && !x.Type.Few():
			return Count(x, Member(x.Term(), s))
		}
		return Make(OpCard, Int, s)
	})
}

// distributed moves an intersection inside the adding or removing of listed elements, or gives nil.
func distributed(s *Term) *Term {
	for i, side := range s.Args {
		switch other := s.Args[1-i]; {
		case side.Op == OpUnion && isListed(side.Args[1]):
			return Union(Intersection(side.Args[0], other), Intersection(side.Args[1], other))
		case side.Op == OpDifference && isListed(side.Args[1]):
			return Difference(Intersection(side.Args[0], other), side.Args[1])
		}
	}
	return nil
}

// card counts an element that is not a value only if no earlier one equals it.
func (l *listing) card() *Term {
	earlier := l.values()
	counted := Map(earlier, func(e *Term) *Term { return l.guards[e] })
	for _, e := range l.unknown {
		counted = append(counted, And(l.guards[e], Not(l.among(e, earlier))))
		earlier = append(earlier, e)
	}
	return tally(counted)
}
