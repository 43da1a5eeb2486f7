package ir

import "slices"

// fewMembers is the most values that the element type of an atom may have, and be gone through one by one.
const fewMembers = 64

// An Element is some of the elements of a set or a sequence: Value, where Guard holds. If Var is set,
// the two stand for each of its values.
type Element struct {
	Var          *Var
	Value, Guard *Term
}

// Elements covers a simplified set or sequence, with as few variables as it can. It may repeat an element.
func Elements(s *Term) []Element {
	if s.Type.Kind == KindSeq {
		return positions(s)
	}
	var all []Element
	inS := Membership(s)
	for _, source := range sources(s) {
		switch x := NewVar("k", Declared(source).Elem, Bound); {
		case source == s && isListed(s):
			l := listingOf(s)
			return Map(l.elements, func(e *Term) Element { return Element{Value: e, Guard: l.guards[e]} })
		case isListed(source):
			all = append(all, Map(listingOf(source).elements, func(e *Term) Element { return Element{Value: e, Guard: inS(e)} })...)
		case x.Type.Population() <= fewMembers:
			all = append(all, Map(x.Type.All(), func(e *Term) Element { return Element{Value: e, Guard: inS(e)} })...)
		default:
			all = append(all, Element{x, x.Term(), And(Member(x.Term(), source), inS(x.Term()))})
		}
	}
	return slices.DeleteFunc(all, func(e Element) bool { return e.Guard == False })
}

// sources are listed sets and atoms that have all the elements of s between them.
func sources(s *Term) []*Term {
	var found []*Term
	seen := map[*Term]bool{}
	var visit func(*Term)
	visit = func(s *Term) {
		if seen[s] {
			return
		}
		seen[s] = true
		switch s.Op {
		case OpIntersection, OpDifference:
			visit(s.Args[0])
		case OpUnion, OpIte:
			visit(s.Args[len(s.Args)-2])
			visit(s.Args[len(s.Args)-1])
		default:
			found = append(found, s)
		}
	}
	visit(s)
	return found
}

// positions is Elements for a sequence.
func positions(s *Term) []Element {
	switch s.Op {
	case OpList:
		return Map(s.Args, func(e *Term) Element { return Element{Value: e, Guard: True} })
	case OpAppend:
		return append(positions(s.Args[0]), Element{Value: s.Args[1], Guard: True})
	case OpJoin:
		return append(positions(s.Args[0]), positions(s.Args[1])...)
	}
	k := NewVar("k", Nat, Bound)
	return []Element{{k, Select(s, k.Term()), Lt(k.Term(), Len(s))}}
}

// Every says that each element of a set or a sequence has a property.
func Every(s *Term, property func(x *Term) *Term) *Term {
	return And(Map(Elements(s), func(e Element) *Term { return e.Forall(property(e.Value)) })...)
}

// Forall says that a formula about the value of e holds wherever its guard does.
func (e Element) Forall(body *Term) *Term {
	if e.Var == nil {
		return Implies(e.Guard, body)
	}
	return Forall(e.Var, Implies(e.Guard, body))
}

func inSequence(x, s *Term) *Term {
	return Not(Every(s, func(element *Term) *Term { return Not(Eq(element, x)) }))
}

// MakeOver builds `forall v in s :: body`, or the same with exists, as written.
func MakeOver(op Op, v *Var, s, body *Term) *Term {
	connective := OpImplies
	if op == OpExists {
		connective = OpAnd
	}
	guarded := Make(connective, Bool, Make(OpIn, Bool, v.Term(), s), body)
	return intern(Term{Op: op, Type: Bool, Var: v, Args: []*Term{guarded}, Index: overElements})
}

// overElements is the Index of a quantifier from MakeOver.
const overElements = 1

// IsOverElements reports whether a quantifier is from MakeOver.
func (t *Term) IsOverElements() bool { return t.Index == overElements }

// StopsEarly reports whether a quantifier in a statement stops at the first value that decides it. Any
// other fails if its body does for some value. One over the elements of a set or a sequence has no order.
func (t *Term) StopsEarly() bool { return !t.IsOverElements() && t.Var.Type.Ordered() }

// Over undoes MakeOver, also for a quantifier that is written out so. Its results are nil for any other.
func Over(q *Term) (s, body *Term) {
	both := q.Args[0]
	if len(both.Args) != 2 || (q.Op != OpForall || both.Op != OpImplies) && (q.Op != OpExists || both.Op != OpAnd) {
		return nil, nil
	}
	in := both.Args[0]
	if in.Op != OpIn || in.Args[0] != q.Var.Term() || Mentions(in.Args[1], q.Var) {
		return nil, nil
	}
	return in.Args[1], both.Args[1]
}
