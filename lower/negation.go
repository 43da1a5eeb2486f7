package lower

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Past one of these limits a negation forgets some runs of its formula, which weakens it.
const (
	mostComplements = 3000 // remainders of one negation
	mostLetters     = 2048 // cases of one remainder
	mostCopies      = 3    // members that differ in their data alone
)

// negation negates a compound formula. Where that cannot be done, it is weakened to true.
func (l *logic) negation(s scope, translate func(scope) node) node {
	s.top, s.alone = false, false
	return l.compound(s, func(s scope) node {
		stateful, a := l.stateful, l.automaton(s, translate)
		if a == nil {
			l.weaken(s.negated, s.span, "a formula is too hard to negate")
			return l.action(ir.True)
		}
		if !a.hasData {
			l.stateful = stateful
		}
		n := &negator{automaton: a, mark: l.mark("not (" + describe(a.thread.locations[0].rest) + ") is settled"), known: map[string]node{}}
		return n.complement([]group{{members: []*member{a.first()}}}, false)
	})
}

// A negator builds the remainders of one negation, by the tuple construction of Allred and
// Ultes-Nitsche. A remainder lists all the states in which the formula may be, in groups, with those
// that served their marks more recently further right. The formula has no run exactly when, from some
// step on, each group that serves them dies out. Without marks this is the subset construction.
type negator struct {
	*automaton
	mark  int
	known map[string]node
}

// A colour says whether a group has to die out.
type colour uint8

const (
	mayLive   colour = iota
	diesLater        // after those that die first
	diesFirst        // before the mark is served
)

type group struct {
	members []*member
	colour  colour
}

// A complement is a remainder of a negation.
type complement struct {
	header
	*negator
	groups  []group
	guessed bool // the step has passed from which on each group that serves its marks must die out
}

func (n *negator) complement(groups []group, guessed bool) node {
	if len(groups) == 0 {
		return n.action(ir.True)
	}
	key := fmt.Sprint(guessed)
	for _, g := range groups {
		slices.SortFunc(g.members, func(a, b *member) int { return cmp.Compare(a.id, b.id) })
		key += fmt.Sprint(g.colour, ir.Map(g.members, func(m *member) int { return m.id }))
	}
	if n.known[key] == nil {
		if len(n.known) >= mostComplements {
			return n.givenUp()
		}
		n.known[key] = &complement{n.header(n.scope.span, false), n, groups, guessed}
	}
	return n.known[key]
}

func (n *negator) givenUp() node {
	n.weaken(n.scope.negated, n.scope.span, "a negation has too many remainders")
	return n.action(ir.True)
}

// neg: it ends where no member can. A step is one way to decide the guards of all their moves.
func (c *complement) rule(l *logic) normal {
	var ends, guards []*ir.Term
	for _, g := range c.groups {
		for _, m := range g.members {
			c.expand(m)
			ends, guards = append(ends, m.ends), union(guards, ir.Map(m.moves, func(mv move) *ir.Term { return mv.guard }))
		}
	}
	form := normal{ends: condition{guard: ir.Not(ir.Or(ends...))}}
	all, ok := l.letters(guards)
	if !ok {
		return form.or(step(c.givenUp(), Neg))
	}
	for _, letter := range all {
		form.add(c.successor(letter, c.guessed))
		if c.marked && !c.guessed {
			form.add(c.successor(letter, true))
		}
	}
	form.cases = merged(form.cases)
	return form
}

func (c *complement) print(p *printer) {
	var rests []node
	for _, g := range c.groups {
		rests = union(rests, ir.Map(g.members, func(m *member) node { return c.thread.locations[m.location].rest }))
	}
	p.list("not (", rests, " or ", ")")
}

// A letter is a kind of step: it decides each of some guards.
type letter struct {
	guard *ir.Term
	holds map[*ir.Term]bool
}

// letters reports false if there are too many.
func (l *logic) letters(guards []*ir.Term) (all []letter, ok bool) {
	var split func(context *ir.Term, holding, rest []*ir.Term) bool
	split = func(context *ir.Term, holding, rest []*ir.Term) bool {
		l.tick()
		if len(rest) == 0 {
			holds := map[*ir.Term]bool{}
			for _, g := range holding {
				holds[g] = true
			}
			all = append(all, letter{context, holds})
			return len(all) <= mostLetters
		}
		g := ir.Under(context, rest[0])
		yes, no := ir.And(context, g), ir.And(context, ir.Not(g))
		switch {
		case !ir.Plausible(yes):
			return split(context, holding, rest[1:])
		case !ir.Plausible(no):
			return split(context, append(slices.Clip(holding), rest[0]), rest[1:])
		default:
			return split(yes, append(slices.Clip(holding), rest[0]), rest[1:]) && split(no, holding, rest[1:])
		}
	}
	ok = split(ir.True, nil, guards)
	return all, ok
}

// successor follows the moves that a letter allows. A state that several groups reach belongs to
// the rightmost of them.
func (c *complement) successor(x letter, guessed bool) stepCase {
	k := stepCase{condition: condition{guard: x.guard}, rules: []system.Rule{Neg}}
	someDiesFirst := slices.ContainsFunc(c.groups, func(g group) bool { return g.colour == diesFirst })
	reached := map[*shape][][]*ir.Term{}
	var groups []group
	for _, g := range slices.Backward(c.groups) {
		for _, accepting := range []bool{true, false} {
			next := group{colour: g.colour}
			if guessed && (accepting || g.colour == diesLater) && g.colour != diesFirst {
				next.colour = diesFirst
				if someDiesFirst {
					next.colour = diesLater
				}
			}
			for _, m := range g.members {
				for _, mv := range m.moves {
					if mv.accepting == accepting && x.holds[mv.guard] {
						next.members = append(next.members, c.reach(mv, reached, &k)...)
					}
				}
			}
			groups = joined(groups, next)
		}
	}
	slices.Reverse(groups)
	if k.guard == ir.False {
		return k
	}
	k.rest = c.complement(groups, guessed)
	if _, goesOn := k.rest.(*complement); goesOn && (!guessed || slices.ContainsFunc(groups, func(g group) bool { return g.colour == diesFirst })) {
		k.pending = []system.Pending{{Mark: c.mark, When: ir.True}}
	}
	return k
}

// joined adds a group. Neighbours that have to die out together need not be told apart.
func joined(groups []group, g group) []group {
	switch last := len(groups) - 1; {
	case len(g.members) == 0:
		return groups
	case last >= 0 && g.colour != mayLive && g.colour == groups[last].colour:
		groups[last].members = append(groups[last].members, g.members...)
		return groups
	default:
		return append(groups, g)
	}
}

// reach gives the member that a move leads to, unless it has been reached before, and has the step
// store its data.
func (c *complement) reach(mv move, reached map[*shape][][]*ir.Term, k *stepCase) []*member {
	earlier := reached[mv.to]
	switch {
	case isAction(c.thread.locations[mv.to.location].rest, ir.True):
		k.guard = ir.False
		return nil
	case slices.ContainsFunc(earlier, func(data []*ir.Term) bool { return slices.Equal(data, mv.data) }):
		return nil
	case len(earlier) == mostCopies:
		c.weaken(c.scope.negated, c.scope.span, "a negated formula has too many runs with data of their own")
		return nil
	}
	reached[mv.to] = append(earlier, mv.data)
	m := c.member(mv.to, len(earlier))
	for i, v := range m.copies {
		if mv.data[i] != v.Term() {
			k.slots = append(k.slots, system.Update{Slot: v, Value: mv.data[i]})
		}
	}
	return []*member{m}
}
