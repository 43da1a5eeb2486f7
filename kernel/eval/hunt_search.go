package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

// mostMoves is the most moves of one kind that a hunt follows from one state.
const mostMoves = 16

// A position is a state, with what is left of the givens and of the negated goal. The latter is nil
// once the goal is sure to hold, and then only a failing check is of interest.
type position struct {
	state value
	rests *group
}

func (p position) givens() process { return p.rests.members[0].process }

func (p position) denial() process { return p.rests.members[1].process }

// An arrival is a position with the step that led there.
type arrival struct {
	position
	from    *arrival
	after   []value
	event   event
	call    callStep
	served  bool
	offered []typed
}

// breadthFirst searches from the first state of the round.
func (r *trial) breadthFirst() *trace.Run {
	root := &arrival{position: position{r.list(r.first), r.group([]member{{process: r.hunt.givens}, {process: r.hunt.denial}})}}
	seen := map[position]bool{root.position: true}
	for queue := []*arrival{root}; len(queue) > 0 && r.tick(); queue = queue[1:] {
		here := queue[0]
		if run := r.stopsAt(here); run != nil {
			return run
		}
		for next := range r.successors(here) {
			if run := r.closedBy(next, seen[next.position]); run != nil {
				return run
			}
			if !seen[next.position] {
				seen[next.position] = true
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func (r *trial) tryAt(state value, e event) try {
	return try{view: view{machine: r.machine, now: state.parts(), event: e}, hints: noHints, fair: r.hunt.needsCycle}
}

// tryFrom is tryAt, where it is also known who is at the places.
func (r *trial) tryFrom(p position, e event) try {
	t := r.tryAt(p.state, e)
	t.observed = t.observations(p.givens())
	return t
}

// observedAt spells who is at the places.
func (r *trial) observedAt(p position) []*ir.Term {
	terms := make([]*ir.Term, len(r.observers))
	for i, x := range r.tryFrom(p, open).observed {
		terms[i] = typed{x, r.observers[i].Type}.term()
	}
	return terms
}

func (t try) assuming() try {
	t.assumed = true
	return t
}

// stopsAt gives a counterexample that fails a check, or ends, in this state.
func (r *trial) stopsAt(a *arrival) *trace.Run {
	r.offered = nil
	if r.hunt.fallible && can(a.givens(), r.tryAt(a.state, fails).assuming()) {
		failure := r.failure()
		run := r.leadingTo(a, trace.Prefix)
		failure.Step = len(run.Steps) - 1
		run.Failure = failure
		if r.confirmed(run) != nil {
			return run
		}
	}
	t := r.tryFrom(a.position, ends)
	if a.denial() != nil && can(a.givens(), t.assuming()) && can(a.denial(), t) {
		return r.confirmed(r.leadingTo(a, trace.Finite))
	}
	return nil
}

func (r *trial) failure() *trace.Failure {
	span := source.Span{}
	if r.latest != nil {
		span = r.latest.Pos()
	}
	return &trace.Failure{Span: span, Message: "the statement fails one of its checks"}
}

// closedBy gives a counterexample that is complete with the step to a: a prefix or a lasso.
func (r *trial) closedBy(a *arrival, seen bool) *trace.Run {
	if !seen && isAnything(a.denial()) && !isAnything(a.from.denial()) {
		return r.confirmed(r.leadingTo(a, trace.Prefix))
	}
	if !seen || a.denial() == nil || !r.hunt.needsCycle && !isAnything(a.denial()) {
		return nil
	}
	served, length := a.served, 1
	for back := a.from; back != nil; back = back.from {
		if back.position == a.position && served {
			run := r.leadingTo(a, trace.Lasso)
			run.Steps = run.Steps[:len(run.Steps)-1]
			run.Loop = len(run.Steps) - length
			return r.confirmed(run)
		}
		served, length = served || back.served, length+1
	}
	return nil
}

// leadingTo is the run that ends in the state of a.
func (r *trial) leadingTo(a *arrival, shape trace.Shape) *trace.Run {
	terms := func(values []typed) []*ir.Term { return ir.Map(values, typed.term) }
	run := r.statically()
	run.Shape = shape
	run.Steps = []trace.Step{{State: terms(r.typedState(a.state.parts())), Choices: terms(r.offered), Observed: r.observedAt(a.position)}}
	for ; a.from != nil; a = a.from {
		run.Steps = append(run.Steps, trace.Step{
			State: terms(r.typedState(a.from.state.parts())), After: terms(r.typedState(a.after)),
			Blocked: a.event == blocked, Choices: terms(a.offered), Observed: r.observedAt(a.from.position),
		})
		r.tellCall(a.call, &run.Steps[len(run.Steps)-1])
	}
	slices.Reverse(run.Steps)
	return run
}

// successors passes over the blocked steps of a plain program that can make an active one.
func (r *trial) successors(from *arrival) iter.Seq[*arrival] {
	return func(yield func(*arrival) bool) {
		for _, e := range []event{active, blocked} {
			t := r.tryFrom(from.position, e)
			moves := slices.Collect(first(mostMoves, from.givens().moves(t.assuming())))
			for _, given := range moves {
				for a := range flatMap(r.denials(from, t, given), func(denied move) iter.Seq[*arrival] { return r.arrivals(from, t, given, denied) }) {
					if !yield(a) {
						return
					}
				}
			}
			if len(moves) > 0 && r.pure(from.givens()) {
				return
			}
		}
	}
}

func first[T any](n int, all iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		taken := 0
		for x := range all {
			taken++
			if !yield(x) || taken == n {
				return
			}
		}
	}
}

// denials are the moves of the negated goal beside a move of the givens.
func (r *trial) denials(from *arrival, t try, given move) iter.Seq[move] {
	t.after = given.after
	var moves []move
	if from.denial() != nil {
		moves = slices.Collect(first(mostMoves, from.denial().moves(t)))
	}
	if len(moves) == 0 && r.hunt.fallible {
		return only(move{after: given.after})
	}
	return slices.Values(moves)
}

// arrivals completes a system step with steps of the environment.
func (r *trial) arrivals(from *arrival, t try, given, denied move) iter.Seq[*arrival] {
	members := slices.Clone(from.rests.members)
	for i, m := range []move{given, denied} {
		members[i].process, members[i].wasServed = m.rest, members[i].wasServed || m.served
	}
	rests, served := t.regroup(members)
	after := make([]value, len(r.globals))
	for i, x := range r.globals {
		after[i] = r.lookup(denied.after, x)
		if after[i] == unset {
			after[i] = t.now[i]
		}
	}
	return func(yield func(*arrival) bool) {
		for _, state := range r.disturbed(&t, after, rests) {
			a := &arrival{position{r.list(state), rests}, from, after, t.event, given.after.call, served, r.offered}
			next := r.tryAt(a.state, open)
			if !r.tick() || !next.brokenClaim(a.givens()) && !yield(a) {
				return
			}
		}
	}
}

// disturbed lists some states that the environment may bring: it changes no global, one, or all.
func (r *trial) disturbed(t *try, after []value, rests *group) [][]value {
	if r.hunt.closed {
		return [][]value{after}
	}
	pinned := t.pinned(rests.members[0].process)
	wanted := t.pinned(rests.members[1].process)
	calm := slices.Clone(after)
	var free []int
	for i, x := range r.globals {
		if dictated, ok := pinned[x]; ok {
			calm[i] = dictated
		} else if desired, ok := wanted[x]; ok {
			calm[i] = desired
		} else if r.hunt.relevant[x] {
			free = append(free, i)
		}
		if t.fits(calm[i], x.Type) != True {
			return nil
		}
	}
	states, wild := [][]value{calm}, slices.Clone(calm)
	for _, i := range free {
		others := slices.DeleteFunc(r.candidates(&t.view, r.globals[i].Type, nil), func(x value) bool { return x == calm[i] })
		for _, x := range r.few(2, others) {
			state := slices.Clone(calm)
			state[i], wild[i] = x, x
			states = append(states, state)
		}
	}
	return append(states, wild)
}
