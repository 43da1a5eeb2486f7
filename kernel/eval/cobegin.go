package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A cobegin has a member for each branch, without a process once it has ended. A branch is
// served when it is tried and its move is.
type cobegin struct {
	branches *group
	fairness ir.Fairness
	guessed  bool // each request from now on gets a response; see fairness.go
}

func (c cobegin) moves(t try) iter.Seq[move] {
	r := &round{try: t, fairness: c.fairness, guessed: c.guessed, before: c.branches.members}
	if t.event.isStep() {
		return r.steps
	}
	if t.census != nil && t.event == fails {
		return r.everyBranch
	}
	if t.within != nil && t.event == fails && r.someBranchBlocks() {
		return t.upon(fails)
	}
	// The whole ends if every branch does, and fails if any does.
	for k, b := range r.before {
		if b.process != nil && can(b.process, r.offer(k)) != (t.event == ends) {
			return t.upon(fails)
		}
	}
	return t.upon(ends)
}

// A background is a branch that ends only together with the others.
type background struct{ body process }

func (b background) moves(t try) iter.Seq[move] {
	if t.census != nil && t.event == fails && !can(b.body, t.on(ends)) {
		t.census.queued = true
	}
	return t.continuing(b.body.moves(t), func(m move) move {
		m.rest = background{m.rest}
		return m
	})
}

// ended is what becomes of a branch that is tried and can end, while the whole goes on.
func (b member) ended() member {
	if _, stays := b.process.(background); stays {
		b.wasServed = true
		return b
	}
	return member{}
}

// A round is the search for the ways in which a cobegin makes one step.
type round struct {
	try
	fairness     ir.Fairness
	guessed      bool
	before       []member
	passiveTries map[int]passiveTry
	isEnabled    map[int]bool
}

// A passiveTry is what can become of a branch that is tried but does not make the step of the whole.
type passiveTry struct {
	outcomes []member

	// inevitable says that there is one outcome, and that it makes no difference when the try is made.
	inevitable bool
}

func (r *round) offer(k int) try {
	t := r.inside(r.before[k])
	t.thread = r.child(r.thread, k)
	return t
}

// everyBranch offers the event to each branch in turn.
func (r *round) everyBranch(yield func(move) bool) {
	for k, b := range r.before {
		if b.process != nil && !forward(b.process.moves(r.offer(k)), yield) {
			return
		}
	}
}

func (r *round) steps(yield func(move) bool) {
	r.passiveTries, r.isEnabled = map[int]passiveTry{}, map[int]bool{}
	if r.fairness == ir.Unfair && r.fair {
		r.before = r.excused()
	}
	for k := range r.movers {
		for m := range r.before[k].process.moves(r.offer(k)) {
			outcome := slices.Clone(r.before)
			outcome[k] = r.afterTry(outcome[k], m, r.event)
			complete := func() bool { return r.tick() && r.conclude(outcome, k, m.after, yield) }
			if !r.others(outcome, k, 0, complete) {
				return
			}
		}
	}
}

// movers lists the branches that might make the step, the one that the trace names first.
func (r *round) movers(yield func(int) bool) {
	hinted := r.mover()
	if hinted >= 0 && hinted < len(r.before) && r.before[hinted].process != nil {
		if !yield(hinted) || r.guided && r.event == active {
			return
		}
	}
	for k, b := range r.before {
		if k != hinted && b.process != nil && !yield(k) {
			return
		}
	}
}

// others fills in the outcome for the branches from k on, but for the mover, in every way.
func (r *round) others(outcome []member, mover, k int, complete func() bool) bool {
	switch {
	case k == len(outcome):
		return complete()
	case k == mover || r.before[k].process == nil:
		return r.others(outcome, mover, k+1, complete)
	}
	for remainder := range r.remainders(k) {
		outcome[k] = remainder
		if !r.others(outcome, mover, k+1, complete) {
			return false
		}
	}
	return true
}

// remainders lists what can become of a branch while another makes the step. It leaves out a remainder if
// one that it lists is as good in every future.
func (r *round) remainders(k int) iter.Seq[member] {
	untried := r.before[k]
	if r.event == blocked {
		return slices.Values(r.passiveTry(k).outcomes)
	}
	moved := r.hints.moved[r.child(r.thread, k)]
	if moved || r.fair && (!untried.wasServed || untried.request != answered) {
		return slices.Values(r.passiveTry(k).beside(untried, moved))
	}
	// A try has nothing to offer for now, so it is not even worked out unless the search comes back.
	return func(yield func(member) bool) {
		if !yield(untried) || r.passiveTry(k).inevitable {
			return
		}
		for _, outcome := range r.passiveTry(k).outcomes {
			if outcome.process != untried.process && !yield(outcome) {
				return
			}
		}
	}
}

// beside ranks the outcomes of a try and that of no try.
func (b passiveTry) beside(untried member, moved bool) []member {
	if b.inevitable {
		return b.outcomes
	}
	var changed []member
	for _, outcome := range b.outcomes {
		if outcome.process == untried.process {
			untried.wasServed = untried.wasServed || outcome.wasServed
			untried.request = min(untried.request, outcome.request)
		} else {
			changed = append(changed, outcome)
		}
	}
	if moved {
		return append(changed, untried)
	}
	return append([]member{untried}, changed...)
}

// passiveTry tries a branch that ends, or makes a blocked step whose outcome is discarded.
func (r *round) passiveTry(k int) passiveTry {
	if known, ok := r.passiveTries[k]; ok {
		return known
	}
	b, t, dependence := r.before[k], r.offer(k), r.dependence
	t.guided, t.after = false, after{}
	var outcomes []member
	if can(b.process, t.on(ends)) {
		outcomes = append(outcomes, b.ended())
	}
	for m := range b.process.moves(t.on(blocked)) {
		outcome := r.afterTry(b, m, blocked)
		if !slices.Contains(outcomes, outcome) {
			outcomes = append(outcomes, outcome)
		}
	}
	inevitable := len(outcomes) == 1 && r.dependence == dependence && !t.leavesPlace(b.process, outcomes[0].process)
	r.passiveTries[k] = passiveTry{outcomes, inevitable}
	return r.passiveTries[k]
}

// leavesPlace reports whether a formula could see that a branch has been tried. After is nil if it has ended.
func (t try) leavesPlace(before, after process) bool {
	if _, hasPlaces := before.(located); !hasPlaces || before == after {
		return false
	}
	stood := len(t.takeCensus(before))
	return stood > 0 && (after == nil || len(t.takeCensus(after)) != stood)
}
