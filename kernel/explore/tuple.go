package explore

import (
	"slices"

	"github.com/parvc/parvc/kernel/explore/heap"
)

// The complement of a specification with marks, by the tuple construction of Allred and Ultes-Nitsche.
// Its states stand in groups, with those that accepted more recently further right. It has no fair run
// exactly when, from some step on, each group that accepts dies out.

// A tuple is held as a list: whether that step has been guessed, then each group's colour and set. The empty tuple is 0.
type tuple struct {
	guessed bool
	groups  []group
}

type group struct {
	colour colour
	set    Value
}

// A colour says whether a group has to die out.
type colour int

const (
	mayLive   colour = iota
	diesLater        // after those that die first
	diesFirst        // before the tuple is settled
)

func (f *follower) tuple(v Value) (t tuple) {
	items := f.heap.Items(v)
	for i := 1; i < len(items); i += 2 {
		t.groups = append(t.groups, group{colour(items[i].Word()), items[i+1]})
	}
	t.guessed = len(items) > 0 && !items[0].IsZero()
	return t
}

func (t tuple) value(h *heap.Heap) Value {
	if len(t.groups) == 0 {
		return Value{}
	}
	items := []Value{heap.Truth(t.guessed)}
	for _, g := range t.groups {
		items = append(items, heap.Int(int(g.colour)), g.set)
	}
	return h.List(items)
}

func (t tuple) states(h *heap.Heap) (all []Value) {
	for _, g := range t.groups {
		all = append(all, h.Items(g.set)...)
	}
	return all
}

func (t tuple) owes() bool {
	return slices.ContainsFunc(t.groups, func(g group) bool { return g.colour == diesFirst })
}

func (f *follower) isSettled(v Value) bool {
	t := f.tuple(v)
	return len(t.groups) == 0 || t.guessed && !t.owes()
}

func (f *follower) firstTuple(set Value) Value {
	if set.IsZero() {
		return set
	}
	return tuple{groups: []group{{mayLive, set}}}.value(f.heap)
}

// nextTuple makes one move from each state. A state that several groups reach belongs to the rightmost of them.
func (f *follower) nextTuple(v Value, moves *index, guess bool) Value {
	before, taken := f.tuple(v), map[Value]bool{}
	after := tuple{guessed: before.guessed || guess}
	doomed := diesFirst
	if before.owes() {
		doomed = diesLater
	}
	for _, g := range slices.Backward(before.groups) {
		accepting, others := f.partition(f.successors(f.heap.Items(g.set), moves), taken)
		own := g.colour
		if own == diesLater {
			own = doomed
		}
		if after.guessed && own == mayLive {
			after.groups = f.joined(after.groups, doomed, accepting)
		} else {
			after.groups = f.joined(after.groups, own, accepting)
		}
		after.groups = f.joined(after.groups, own, others)
	}
	slices.Reverse(after.groups)
	return after.value(f.heap)
}

// partition takes those of some states that are not taken yet.
func (f *follower) partition(states []Value, taken map[Value]bool) (accepting, others []Value) {
	for _, state := range states {
		if taken[state] {
			continue
		}
		taken[state] = true
		f.enter(state)
		if f.holds(f.monitor.accepting) {
			accepting = append(accepting, state)
		} else {
			others = append(others, state)
		}
	}
	return accepting, others
}

// joined adds a group. Neighbours that have to die out together need not be told apart.
func (f *follower) joined(groups []group, c colour, states []Value) []group {
	switch last := len(groups) - 1; {
	case len(states) == 0:
		return groups
	case last >= 0 && c != mayLive && c == groups[last].colour:
		groups[last].set = f.set(append(states, f.heap.Items(groups[last].set)...))
		return groups
	default:
		return append(groups, group{c, f.set(states)})
	}
}
