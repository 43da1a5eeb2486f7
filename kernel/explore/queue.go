package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A step that takes the head of a sequence and one that appends to it both write the sequence. Yet where both are
// enabled, neither disables the other, and their order makes no difference to it.

// An end is where a transition works on a sequence.
type end int8

const (
	anywhere end = 0
	front    end = 1  // it needs an element, reads no other than the first, and at most removes that
	back     end = -1 // it at most needs room, reads no element, and at most appends some
)

// A queue answers questions about the uses of one sequence.
type queue struct {
	slot  *ir.Term
	empty *ir.Term      // the condition
	ends  map[int32]end // by transition

	mentions, readsBeyondHead map[*ir.Term]bool
}

func newQueue(slot *ir.Term) *queue {
	head, empty := ir.Select(slot, ir.Number(0)), ir.Eq(ir.Len(slot), ir.Number(0))
	return &queue{
		slot: slot, empty: empty, ends: map[int32]end{},
		mentions: map[*ir.Term]bool{slot: true}, readsBeyondHead: map[*ir.Term]bool{slot: true, head: false, empty: false},
	}
}

// without leaves out of some transitions those that work at one end. A nil queue has none.
func (q *queue) without(ids []int32, e end) []int32 {
	if q == nil || e == anywhere {
		return ids
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id int32) bool { return q.ends[id] == e })
}

// withoutOpposite leaves out of some transitions those that work at the other end than t.
func (q *queue) withoutOpposite(ids []int32, t *Transition) []int32 {
	if q == nil {
		return ids
	}
	return q.without(ids, -q.ends[int32(t.ID)])
}

func (q *queue) endOf(t *system.Transition) end {
	switch guard := ir.Conjuncts(t.Guard); {
	case slices.ContainsFunc(guard, q.needsElement) && q.worksAt(front, t):
		return front
	case q.worksAt(back, t):
		return back
	}
	return anywhere
}

func (q *queue) needsElement(condition *ir.Term) bool {
	atom, positive := ir.Atom(condition)
	if positive || atom.Op != ir.OpLe || atom.Args[0] != ir.Len(q.slot) {
		return condition == ir.Not(q.empty)
	}
	most, isLiteral := atom.Args[1].Int64()
	return isLiteral && most >= 0
}

// worksAt also sees to it that a step at the other end allows no new inputs.
func (q *queue) worksAt(e end, t *system.Transition) bool {
	for _, c := range ir.Conjuncts(t.Guard) {
		if !q.isUnmoved(c, -e) && (c.Has(ir.HasInput) || !q.survives(c, -e)) {
			return false
		}
	}
	return !slices.ContainsFunc(t.Updates, func(u system.Update) bool {
		if u.Slot == q.slot.Var {
			return !q.changesAt(e, u.Value)
		}
		return !q.isUnmoved(u.Value, -e)
	})
}

// changesAt reports whether a new value of the sequence differs from the old at one end at most.
func (q *queue) changesAt(e end, value *ir.Term) bool {
	leaves := q.alternatives(value, -e)
	return leaves != nil && !slices.ContainsFunc(leaves, func(t *ir.Term) bool {
		if e == front {
			return t != q.slot && t != ir.Tail(q.slot)
		}
		for t.Op == ir.OpAppend && q.isUnmoved(t.Args[1], front) {
			t = t.Args[0]
		}
		return t != q.slot
	})
}

// alternatives are the terms between which t chooses. They are nil if they are many, or if steps at an end can change the choice.
func (q *queue) alternatives(t *ir.Term, e end) (leaves []*ir.Term) {
	const many = 128
	for open := []*ir.Term{t}; len(open) > 0; open = open[1:] {
		switch t := open[0]; {
		case t.Op != ir.OpIte:
			leaves = append(leaves, t)
		case len(leaves)+len(open) > many || !q.isUnmoved(t.Args[0], e):
			return nil
		default:
			open = append(open, t.Args[1:]...)
		}
	}
	return leaves
}

// isUnmoved reports whether steps at an end leave the value of t as it is, if the sequence has an element before them.
func (q *queue) isUnmoved(t *ir.Term, e end) bool {
	if e == front {
		return !q.reaches(t, q.mentions)
	}
	return !q.reaches(t, q.readsBeyondHead)
}

// reaches reports whether a term has the sequence as a part, outside those that are known not to count. It adds to what is known.
func (q *queue) reaches(t *ir.Term, known map[*ir.Term]bool) bool {
	if found, ok := known[t]; ok {
		return found
	}
	if t.Binds() { // whose type may have parts too
		known[t] = slices.Contains(ir.FreeVars(t), q.slot.Var)
	} else {
		known[t] = slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return q.reaches(a, known) })
	}
	return known[t]
}

// survives reports whether a condition that holds still does after steps at an end, if the sequence has an element before them.
func (q *queue) survives(condition *ir.Term, e end) bool {
	if q.isUnmoved(condition, e) {
		return true
	}
	atom, positive := ir.Atom(condition)
	return positive == (e == front) && q.boundsLength(atom)
}

// boundsLength reports whether an atom limits the length from above, where it depends on the sequence at all.
func (q *queue) boundsLength(atom *ir.Term) bool {
	if atom.Op != ir.OpLe || !q.isUnmoved(atom.Args[1], front) {
		return atom == q.empty
	}
	lengths := q.alternatives(atom.Args[0], front)
	return lengths != nil && !slices.ContainsFunc(lengths, func(t *ir.Term) bool { return t != ir.Len(q.slot) && !q.isUnmoved(t, front) })
}
