package schedule

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A group is branches, by index, that run one after another. Groups take turns, and a branch may be in several.
type group []int

// plans are the schedules worth trying, the likelier first. The branches that wait for others or have no loop
// run as early as they can, so that each receive follows its send, and the rest take turns. After that all take turns.
func (m *movers) plans() []Plan {
	var all, leaders, followers group
	for i, b := range m.branches {
		all = append(all, i)
		if b.waits || len(b.inLoop) == 0 {
			followers = append(followers, i)
		} else {
			leaders = append(leaders, i)
		}
	}
	switch {
	case len(all) == 0:
		return nil
	case len(leaders) == 0:
		leaders, followers = all[:1], all[1:]
	}
	plans := m.plansFor(leaders, reversed(followers))
	if len(followers) > 0 {
		plans = append(plans, m.plansFor(all, nil)...)
	}
	return plans
}

func (m *movers) plansFor(leaders, followers group) []Plan {
	var plans []Plan
	add := func(name string, groups []group, pass passing) {
		plans = append(plans, m.plan(name, rota{groups, followers}, pass))
	}
	const lockstep, inGroups, inTurn = "the branches in lockstep", "groups of branches in lockstep", "one branch after another"
	if len(leaders) == 1 {
		add("each branch run as early as it can be", []group{leaders}, bySteps)
		return plans
	}
	apart := ir.Map(leaders, func(i int) group { return group{i} })
	if sharing := classes(leaders, m.writeTheSame); 1 < len(sharing) && len(sharing) < len(leaders) {
		add(inGroups, sharing, byRounds)
	}
	var paces [][]group
	if len(leaders) == 2 {
		paces = m.paces(apart[0], apart[1])
	}
	const uneven = "several rounds of one branch to each of the other"
	if len(paces) == 1 && m.callTheSame(leaders[0], leaders[1]) {
		add(uneven, paces[0], byRounds)
	}
	add(lockstep, apart, byRounds)
	if least := m.leastAdvanced(leaders); least != nil {
		add(lockstep, apart, func(h handover) *ir.Term { return ir.Ite(h.closes, least, h.from(h.group)) })
		last := &plans[len(plans)-1]
		last.level = ir.And(m.resting(leaders), m.foremost(last.Turn, apart))
	}
	if !slices.ContainsFunc(leaders, func(i int) bool { return m.work(m.branches[i]) == 0 }) {
		add(lockstep, apart, byWork)
	}
	for _, groups := range paces {
		add(uneven, groups, byRounds)
	}
	if families := classes(leaders, func(i, j int) bool { return m.branches[i].Parent == m.branches[j].Parent }); len(families) > 1 {
		add(inGroups, families, byRounds)
	}
	for _, groups := range splits(leaders) {
		add(inGroups, groups, byRounds)
	}
	add(lockstep, apart, bySteps)
	add(inTurn, []group{leaders}, bySteps)
	add(inTurn, []group{reversed(leaders)}, bySteps)
	return plans
}

func reversed[T any](l []T) []T {
	l = slices.Clone(l)
	slices.Reverse(l)
	return l
}

// writeTheSame reports whether two branches work on one result.
func (m *movers) writeTheSame(i, j int) bool {
	theirs := m.written(m.branches[j])
	return slices.ContainsFunc(m.written(m.branches[i]), func(v *ir.Var) bool { return slices.Contains(theirs, v) })
}

// classes puts each branch in the first group that has one related to it.
func classes(all group, related func(i, j int) bool) []group {
	var groups []group
	for _, i := range all {
		at := slices.IndexFunc(groups, func(g group) bool { return slices.ContainsFunc(g, func(j int) bool { return related(i, j) }) })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	return groups
}

// splits are the first ways to set some branches against the rest, the fewer first.
func splits(all group) [][]group {
	const most = 15
	var found [][]group
	for queue := []group{nil}; len(queue) > 0 && len(found) < most; queue = queue[1:] {
		some := queue[0]
		rest := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return slices.Contains(some, i) })
		if len(some) > 0 && (len(some) < len(rest) || len(some) == len(rest) && some[0] < rest[0]) {
			found = append(found, []group{some, rest})
		}
		for _, i := range rest {
			if len(some) == 0 || i > some[len(some)-1] {
				queue = append(queue, append(slices.Clone(some), i))
			}
		}
	}
	return found
}
