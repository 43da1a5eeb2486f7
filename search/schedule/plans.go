package schedule

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A lane is branches, by index, that run one after another. Lanes take turns, and a branch may be in several.
type lane []int

// plans are the schedules worth trying, the likelier first.
func (m *movers) plans() []Plan {
	if len(m.branches) == 0 {
		return nil
	}
	var all lane
	var apart []lane
	for i := range m.branches {
		all, apart = append(all, i), append(apart, lane{i})
	}
	turns := map[int]*ir.Var{}
	var plans []Plan
	add := func(name string, lanes []lane, pass passing) {
		if turns[len(lanes)] == nil {
			turns[len(lanes)] = ir.NewVar("turn", ir.Range(ir.Number(0), ir.Number(int64(len(lanes)-1))), ir.Slot)
		}
		turn := turns[len(lanes)]
		plans = append(plans, Plan{name, ir.And(m.resting(), ir.Eq(turn.Term(), ir.Number(0))), m.reduction(turn, lanes, pass)})
	}
	const lockstep, inTurn = "the branches in lockstep", "one branch after another"
	if len(m.branches) == 1 || slices.ContainsFunc(m.branches, m.waits) {
		add("each branch run as early as it can be", reversed(apart), eagerly)
		plans[0].level = ir.False
	}
	if len(m.branches) == 1 {
		return plans
	}
	add(lockstep, apart, byRounds)
	if least := m.leastAdvanced(); least != nil {
		add(lockstep, apart, func(h handover) *ir.Term { return ir.Ite(h.closes, least, h.from(h.lane)) })
		last := &plans[len(plans)-1]
		last.level = ir.And(m.resting(), m.foremost(last.Turn, apart))
	}
	if len(m.branches) == 2 {
		for _, lanes := range m.paces() {
			add("several rounds of one branch to each of the other", lanes, byRounds)
		}
	}
	for _, lanes := range m.groupings(all) {
		add("groups of branches in lockstep", lanes, byRounds)
	}
	if !slices.ContainsFunc(m.branches, func(b *branch) bool { return m.work(b) == 0 }) {
		add(lockstep, apart, byWork)
	}
	add(lockstep, apart, bySteps)
	add(inTurn, []lane{all}, bySteps)
	add(inTurn, []lane{reversed(all)}, bySteps)
	return plans
}

func reversed[T any](l []T) []T {
	l = slices.Clone(l)
	slices.Reverse(l)
	return l
}

// waits reports whether a branch is ready only for some values of what another changes.
func (m *movers) waits(b *branch) bool {
	for i, t := range m.system.Transitions {
		if !slices.Contains(b.Steps, i) && t.Thread != nil && t.Thread.Parent == b.Parent &&
			slices.ContainsFunc(t.Updates, func(u system.Update) bool { return ir.Mentions(b.Ready, u.Slot) }) {
			return true
		}
	}
	return false
}

// groupings set the branches of each cobegin against those of the others, each branch against the
// rest, and pairs against pairs.
func (m *movers) groupings(all lane) [][]lane {
	var families []lane
	for i, b := range m.branches {
		if at := slices.IndexFunc(families, func(l lane) bool { return m.branches[l[0]].Parent == b.Parent }); at >= 0 {
			families[at] = append(families[at], i)
		} else {
			families = append(families, lane{i})
		}
	}
	var groupings [][]lane
	if len(families) > 1 {
		groupings = append(groupings, families)
	}
	for i := range all {
		if rest := slices.Delete(slices.Clone(all), i, i+1); len(rest) > 1 {
			groupings = append(groupings, []lane{{i}, rest})
		}
	}
	if len(all) == 4 {
		groupings = append(groupings, []lane{{0, 1}, {2, 3}}, []lane{{0, 2}, {1, 3}})
	}
	return groupings
}

// A passing says whose turn it is after a step.
type passing func(h handover) *ir.Term

// A handover is what a passing can go by.
type handover struct {
	step   *system.Transition
	lane   int
	closes *ir.Term           // the step has ended a round of a loop
	from   func(int) *ir.Term // the first lane in which a branch is ready, counting from some number on, or else 0
}

func eagerly(h handover) *ir.Term { return h.from(0) }

func bySteps(h handover) *ir.Term { return h.from(h.lane + 1) }

func byRounds(h handover) *ir.Term { return ir.Ite(h.closes, h.from(h.lane+1), h.from(h.lane)) }

// byWork aligns loops of different shapes.
func byWork(h handover) *ir.Term {
	return ir.Ite(ir.Truth(workOf(h.step) > 0), h.from(h.lane+1), h.from(h.lane))
}

func (m *movers) ready(l lane) *ir.Term {
	return ir.Or(ir.Map(l, func(i int) *ir.Term { return m.branches[i].Ready })...)
}

func (m *movers) reduction(turn *ir.Var, lanes []lane, pass passing) *vcgen.Reduction {
	r := &vcgen.Reduction{Context: m.context, Turn: turn, Passes: map[int]*ir.Term{}}
	r.Movers = ir.Map(m.branches, func(b *branch) vcgen.Mover { return b.Mover })
	from := func(first int) *ir.Term {
		next := turn.Type.Value(0)
		for i := len(lanes) - 1; i >= first; i-- {
			next = ir.Ite(m.ready(lanes[i]), turn.Type.Value(i), next)
		}
		return next
	}
	for first, own := range lanes {
		for _, i := range slices.Concat(slices.Concat(lanes[first:], lanes[:first])...) {
			r.Choices = append(r.Choices, vcgen.Choice{Mover: i, When: ir.Eq(turn.Term(), turn.Type.Value(first))})
		}
		for _, i := range own {
			for _, step := range m.branches[i].Steps {
				next := pass(handover{m.system.Transitions[step], first, m.branches[i].closes[step], from})
				if otherwise := r.Passes[step]; otherwise != nil {
					next = ir.Ite(ir.Eq(turn.Term(), turn.Type.Value(first)), next, otherwise)
				}
				r.Passes[step] = next
			}
		}
	}
	return r
}

func (m *movers) resting() *ir.Term {
	return ir.And(ir.Map(m.branches, func(b *branch) *ir.Term { return b.rests })...)
}

// foremost holds where no lane before the one whose turn it is has anything to do.
func (m *movers) foremost(turn *ir.Var, lanes []lane) *ir.Term {
	foremost := ir.True
	for i, l := range lanes {
		foremost = ir.And(foremost, ir.Implies(ir.Lt(turn.Type.Value(i), turn.Term()), ir.Not(m.ready(l))))
	}
	return foremost
}
