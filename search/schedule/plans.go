package schedule

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A group is branches, by index, that run one after another. Groups take turns, and a branch may be in several.
type group []int

// plans are the schedules worth trying, the likelier first.
func (m *movers) plans() []Plan {
	if len(m.branches) == 0 {
		return nil
	}
	var all group
	var apart []group
	for i := range m.branches {
		all, apart = append(all, i), append(apart, group{i})
	}
	turns := map[int]*ir.Var{}
	var plans []Plan
	add := func(name string, groups []group, pass passing) {
		if turns[len(groups)] == nil {
			turns[len(groups)] = ir.NewVar("the turn", ir.Range(ir.Number(0), ir.Number(int64(len(groups)-1))), ir.Slot)
		}
		turn := turns[len(groups)]
		plans = append(plans, Plan{name, ir.And(m.resting(), ir.Eq(turn.Term(), ir.Number(0))), m.reduction(turn, groups, pass)})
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
		add(lockstep, apart, func(h handover) *ir.Term { return ir.Ite(h.closes, least, h.from(h.group)) })
		last := &plans[len(plans)-1]
		last.level = ir.And(m.resting(), m.foremost(last.Turn, apart))
	}
	if len(m.branches) == 2 {
		for _, groups := range m.paces() {
			add("several rounds of one branch to each of the other", groups, byRounds)
		}
	}
	for _, groups := range m.groupings(all) {
		add("groups of branches in lockstep", groups, byRounds)
	}
	if !slices.ContainsFunc(m.branches, func(b *branch) bool { return m.work(b) == 0 }) {
		add(lockstep, apart, byWork)
	}
	add(lockstep, apart, bySteps)
	add(inTurn, []group{all}, bySteps)
	add(inTurn, []group{reversed(all)}, bySteps)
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
func (m *movers) groupings(all group) [][]group {
	var families []group
	for i, b := range m.branches {
		if at := slices.IndexFunc(families, func(g group) bool { return m.branches[g[0]].Parent == b.Parent }); at >= 0 {
			families[at] = append(families[at], i)
		} else {
			families = append(families, group{i})
		}
	}
	var groupings [][]group
	if len(families) > 1 {
		groupings = append(groupings, families)
	}
	for i := range all {
		if rest := slices.Delete(slices.Clone(all), i, i+1); len(rest) > 1 {
			groupings = append(groupings, []group{{i}, rest})
		}
	}
	if len(all) == 4 {
		groupings = append(groupings, []group{{0, 1}, {2, 3}}, []group{{0, 2}, {1, 3}})
	}
	return groupings
}

// A passing says whose turn it is after a step.
type passing func(h handover) *ir.Term

// A handover is what a passing can go by.
type handover struct {
	step   *system.Transition
	group  int
	closes *ir.Term           // the step has ended a round of a loop
	from   func(int) *ir.Term // the first group in which a branch is ready, counting from some number on, or else 0
}

func eagerly(h handover) *ir.Term { return h.from(0) }

func bySteps(h handover) *ir.Term { return h.from(h.group + 1) }

func byRounds(h handover) *ir.Term { return ir.Ite(h.closes, h.from(h.group+1), h.from(h.group)) }

// byWork aligns loops of different shapes.
func byWork(h handover) *ir.Term {
	return ir.Ite(ir.Truth(workOf(h.step) > 0), h.from(h.group+1), h.from(h.group))
}

func (m *movers) ready(g group) *ir.Term {
	return ir.Or(ir.Map(g, func(i int) *ir.Term { return m.branches[i].Ready })...)
}

func (m *movers) reduction(turn *ir.Var, groups []group, pass passing) *vcgen.Reduction {
	r := &vcgen.Reduction{Context: m.context, Turn: turn, Passes: map[int]*ir.Term{}}
	r.Movers = ir.Map(m.branches, func(b *branch) vcgen.Mover { return b.Mover })
	from := func(first int) *ir.Term {
		next := turn.Type.Value(0)
		for i := len(groups) - 1; i >= first; i-- {
			next = ir.Ite(m.ready(groups[i]), turn.Type.Value(i), next)
		}
		return next
	}
	for first, own := range groups {
		for _, i := range slices.Concat(slices.Concat(groups[first:], groups[:first])...) {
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

// foremost holds where no group before the one whose turn it is has anything to do.
func (m *movers) foremost(turn *ir.Var, groups []group) *ir.Term {
	foremost := ir.True
	for i, g := range groups {
		foremost = ir.And(foremost, ir.Implies(ir.Lt(turn.Type.Value(i), turn.Term()), ir.Not(m.ready(g))))
	}
	return foremost
}
