package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A negation is the runs that none of its members has. It follows all of their moves at once.
//
// For infinite runs it is the complement of a Büchi automaton by slices. In each step a slice splits
// into what its served moves lead to, on the left, and the rest; a process stays only in the leftmost
// slice that reaches it. No member has the run exactly if, from some step on, every left part dies
// out. The negation guesses that step.
type negation struct {
	first   *slice
	guessed bool
}

// A slice is a link in a list of sets of processes. Equal lists are equal pointers.
type slice struct {
	*group
	colour colour
	right  *slice
}

// A colour says whether a slice must die out.
type colour uint8

const (
	lasting colour = iota // it need not
	dying                 // it must
	overdue               // it must before the negation is next served
)

func (m *machine) negate(p process) process {
	return negation{first: m.linked([]part{{members: []member{{process: p}}}})}
}

// linked makes a slice of each part.
func (m *machine) linked(parts []part) (first *slice) {
	for _, p := range slices.Backward(parts) {
		s := slice{m.group(m.merge(p.members)), p.colour, first}
		if m.slices[s] == nil {
			m.slices[s] = &s
		}
		first = m.slices[s]
	}
	return first
}

func (n negation) moves(t try) iter.Seq[move] {
	inner := t
	inner.guided, inner.failures, inner.mayFail, inner.assumed = false, false, false, false
	switch t.event {
	case fails:
		return none
	case ends:
		ending := t.found(func() bool { return n.someEnds(inner) })
		t.doubt = t.doubt || ending == Unknown
		if ending != False {
			return none
		}
		return t.upon(ends)
	}
	return flatMap(t.completions(t.variables()), func(a after) iter.Seq[move] {
		inner.after = a
		return n.follow(inner)
	})
}

func (n negation) someEnds(t try) bool {
	for s := n.first; s != nil; s = s.right {
		if slices.ContainsFunc(s.members, func(one member) bool { return can(one.process, t) }) {
			return true
		}
	}
	return false
}

// A part is what the served moves of a slice lead to, or what its other moves do.
type part struct {
	members []member
	served  bool
	colour  colour
}

// follow makes every move of every member, for a step whose outcome is settled.
func (n negation) follow(t try) iter.Seq[move] {
	var parts []part
	complete := t.thorough(func() { parts = n.split(t) })
	t.doubt = t.doubt || !complete
	all := slices.Concat(ir.Map(parts, func(p part) []member { return p.members })...)
	waiting := func(parts ...part) iter.Seq[move] {
		return only(move{rest: negation{first: t.linked(parts)}, after: t.after})
	}
	switch {
	case !complete || slices.ContainsFunc(all, func(one member) bool { return isAnything(one.process) }):
		return none
	case len(all) == 0:
		return only(move{rest: conjunction{t.group(nil)}, after: t.after, served: true})
	case n.guessed:
		return t.afterGuess(parts)
	case !t.fair: // the order matters only on a cycle
		return waiting(part{members: all})
	default:
		return concat(t.afterGuess(parts), waiting(parts...))
	}
}

// split lists, from the left, the parts that are not empty.
func (n negation) split(t try) []part {
	var parts []part
	placed := map[process]bool{}
	for s := n.first; s != nil; s = s.right {
		var moves []move
		for _, one := range s.members {
			moves = slices.AppendSeq(moves, one.process.moves(t))
		}
		for _, served := range []bool{true, false} {
			p := part{served: served, colour: s.colour}
			for _, m := range moves {
				if m.served == served && !placed[m.rest] {
					placed[m.rest] = true
					p.members = append(p.members, member{process: m.rest})
				}
			}
			if len(p.members) > 0 {
				parts = append(parts, p)
			}
		}
	}
	return parts
}

// afterGuess is the step of a negation that has guessed. It has none if every slice must die out, since
// the negation that has not guessed does as well then.
func (t try) afterGuess(parts []part) iter.Seq[move] {
	served := !slices.ContainsFunc(parts, func(p part) bool { return p.colour == overdue })
	var joined []part
	for _, p := range parts {
		if p.colour == lasting && p.served {
			p.colour = dying
		}
		if p.colour == dying && served {
			p.colour = overdue
		}
		if last := len(joined) - 1; last >= 0 && p.colour != lasting && joined[last].colour == p.colour {
			joined[last].members = slices.Concat(joined[last].members, p.members)
		} else {
			joined = append(joined, p)
		}
	}
	if !slices.ContainsFunc(joined, func(p part) bool { return p.colour == lasting }) {
		return none
	}
	return only(move{rest: negation{t.linked(joined), true}, after: t.after, served: served})
}

// completions lists the ways to settle what the step leaves in some variables.
func (t try) completions(variables []*ir.Var) iter.Seq[after] {
	i := slices.IndexFunc(variables, func(x *ir.Var) bool { return t.result(x) == unset })
	if i < 0 {
		return slices.Values([]after{t.after})
	}
	x := variables[i]
	return flatMap(t.choices(x.Type, x, nil, t.present(x)), func(left value) iter.Seq[after] {
		further := t
		further.after = t.after.with(x, left)
		return further.completions(variables[i+1:])
	})
}
