package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// An iteration is a `while` whose test has just held.
type iteration struct{ loop *ir.While }

func (i iteration) moves(t try) iter.Seq[move] {
	if t.event == ends && !t.catching {
		return none
	}
	return t.iterate(idleRound{i.loop, statement{i.loop.Body}}, statement{i.loop})
}

// An idleRound is the rest of a round that has made no active step. In place of ending, it makes one.
type idleRound struct {
	loop *ir.While
	body process
}

func (r idleRound) moves(t try) iter.Seq[move] {
	switch t.event {
	case fails:
		return r.body.moves(t)
	case blocked:
		return t.continuing(r.body.moves(t), func(m move) move {
			m.rest = idleRound{r.loop, m.rest}
			return m
		})
	}
	return func(yield func(move) bool) {
		if t.event == active && !forward(r.body.moves(t), yield) {
			return
		}
		if reached, _ := t.passes(r.body, yield); reached {
			forward(t.assign(r.loop, nil, nil), yield)
		}
	}
}

// A counting is the rounds of a `for` that are still to come.
type counting struct {
	loop       *ir.For
	next, last value
}

func (t *try) count(loop *ir.For) iter.Seq[move] {
	bounds, s := each([]*ir.Term{loop.From, loop.To}, t.checking().eval)
	if s != nil {
		return t.onError(s)
	}
	return counting{loop, bounds[0], bounds[1]}.moves(*t)
}

func (c counting) moves(t try) iter.Seq[move] {
	direction := 1
	if c.loop.Down {
		direction = -1
	}
	return t.inTurn(func(yield func(part, rest process) bool) {
		for i := c.next; compare(i, c.last) != direction; i = t.add(i, whole(direction)) {
			var rest process = counting{c.loop, t.add(i, whole(direction)), c.last}
			if i == c.last {
				rest = done{}
			}
			if !yield(scope{binding{v: c.loop.Var, value: i, fixed: true}, statement{c.loop.Body}}, rest) {
				return
			}
		}
	})
}

// A visiting is a `for` over a set, with the list of the elements that have had no round.
type visiting struct {
	loop *ir.ForEach
	left value
}

func (t *try) visit(loop *ir.ForEach) iter.Seq[move] {
	set, s := t.checking().eval(loop.In)
	if s != nil {
		return t.onError(s)
	}
	return visiting{loop, set}.moves(*t)
}

// Rounds that take no step lead to the same elements in many orders, so each list is tried once.
func (v visiting) moves(t try) iter.Seq[move] {
	return func(yield func(move) bool) {
		t.dependence++ // another element might have been taken
		seen := map[value]bool{}
		var from func(left value) bool
		from = func(left value) bool {
			if seen[left] {
				return true
			}
			seen[left] = true
			if len(left.parts()) == 0 {
				return forward(t.upon(ends), yield)
			}
			for i, x := range left.parts() {
				round := scope{binding{v: v.loop.Var, value: x, fixed: true}, statement{v.loop.Body}}
				others := t.list(slices.Delete(slices.Clone(left.parts()), i, i+1))
				if t.event != ends && !forward(t.followedBy(round.moves(t), visiting{v.loop, others}), yield) {
					return false
				}
				reached, more := t.passes(round, yield)
				if !more || reached && !from(others) {
					return false
				}
			}
			return true
		}
		from(v.left)
	}
}
