package schedule

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A rota has groups that take turns, and followers that go before them whenever they are ready.
//
// The turn is the number of a group, plus the number of groups times the place, from 1, of the first follower
// that is ready. So the configurations tell a queue that has a message from one that has none.
type rota struct {
	groups    []group
	followers group
}

// A passing says which group has the turn after a step.
type passing func(h handover) *ir.Term

// A handover is what a passing can go by.
type handover struct {
	step   *system.Transition
	group  int
	closes *ir.Term           // the step has ended a round of a loop
	from   func(int) *ir.Term // the first group in which a branch is due, counting from some number on, or else 0
}

func bySteps(h handover) *ir.Term { return h.from(h.group + 1) }

func byRounds(h handover) *ir.Term { return ir.Ite(h.closes, h.from(h.group+1), h.from(h.group)) }

// byWork aligns loops of different shapes.
func byWork(h handover) *ir.Term {
	return ir.Ite(ir.Truth(workOf(h.step) > 0), h.from(h.group+1), h.from(h.group))
}

func number(n int) *ir.Term { return ir.Number(int64(n)) }

func (m *movers) due(g group) *ir.Term {
	return ir.Or(ir.Map(g, func(i int) *ir.Term { return m.branches[i].due() })...)
}

func (m *movers) plan(name string, r rota, pass passing) Plan {
	turn := m.turn(len(r.groups) * (1 + len(r.followers)))
	has := make([]*ir.Term, len(r.groups))
	for i := range has {
		has[i] = ir.False
		for waiting := range 1 + len(r.followers) {
			has[i] = ir.Or(has[i], ir.Eq(turn.Term(), number(i+waiting*len(r.groups))))
		}
	}
	reduction := &vcgen.Reduction{Context: m.context, Turn: turn, Passes: m.passes(r, has, pass)}
	m.choose(reduction, r, has)
	level := ir.And(m.resting(slices.Concat(r.groups...)), ir.Eq(turn.Term(), number(0)))
	return Plan{name: name, level: level, serial: len(r.groups) == 1, follows: len(r.followers) > 0, Reduction: reduction}
}

// turn is one slot for all plans with as many values, so that equal plans have equal terms.
func (m *movers) turn(values int) *ir.Var {
	if m.turns[values] == nil {
		m.turns[values] = ir.NewVar("the turn", ir.Range(number(0), number(values-1)), ir.Slot)
	}
	return m.turns[values]
}

// choose prefers the followers, then a branch that is ending, and then the groups from the one that has the turn. Within a group
// a branch that is ready comes before a team. A follower's team comes last if it would let a group go out of turn.
func (m *movers) choose(reduction *vcgen.Reduction, r rota, has []*ir.Term) {
	add := func(mover vcgen.Mover, when *ir.Term) {
		at := slices.IndexFunc(reduction.Movers, func(known vcgen.Mover) bool {
			return known.Ready == mover.Ready && slices.Equal(known.Steps, mover.Steps)
		})
		if at < 0 {
			at, reduction.Movers = len(reduction.Movers), append(reduction.Movers, mover)
		}
		reduction.Choices = append(reduction.Choices, vcgen.Choice{Mover: at, When: when})
	}
	addTeams := func(g group, when *ir.Term) {
		for _, i := range g {
			for _, t := range m.branches[i].teams {
				add(t.Mover, when)
			}
		}
	}
	for _, i := range r.followers {
		for _, mover := range m.early(r, i) {
			add(mover, ir.True)
		}
	}
	for _, i := range slices.Concat(r.groups...) {
		if b := m.branches[i]; b.ending != ir.False {
			add(b.Mover, b.ending)
		}
	}
	for first := range r.groups {
		for _, g := range slices.Concat(r.groups[first:], r.groups[:first]) {
			for _, i := range g {
				add(m.branches[i].Mover, has[first])
			}
			addTeams(g, has[first])
		}
	}
	addTeams(r.followers, ir.True)
}

// early are the movers of a follower that go before all groups: itself, and its teams of followers alone.
func (m *movers) early(r rota, follower int) []vcgen.Mover {
	leads := func(b *branch) bool { return !slices.Contains(r.followers, slices.Index(m.branches, b)) }
	found := []vcgen.Mover{m.branches[follower].Mover}
	for _, t := range m.branches[follower].teams {
		if !slices.ContainsFunc(t.members, leads) {
			found = append(found, t.Mover)
		}
	}
	return found
}

// passes gives the turn after each step of a branch.
func (m *movers) passes(r rota, has []*ir.Term, pass passing) map[int]*ir.Term {
	from := func(first int) *ir.Term {
		next := number(0)
		for i := len(r.groups) - 1; i >= first; i-- {
			next = ir.Ite(m.due(r.groups[i]), number(i), next)
		}
		return next
	}
	passes, present, resumed := map[int]*ir.Term{}, number(0), number(0)
	for first, own := range r.groups {
		present = ir.Ite(has[first], number(first), present)
		resumed = ir.Ite(has[first], from(first), resumed)
		for _, i := range own {
			for _, step := range m.branches[i].Steps {
				next := pass(handover{m.system.Transitions[step], first, m.branches[i].closes[step], from})
				if otherwise := passes[step]; otherwise != nil {
					next = ir.Ite(has[first], next, otherwise)
				}
				passes[step] = next
			}
		}
	}
	for _, i := range slices.Concat(r.groups...) {
		for _, step := range m.branches[i].endings {
			passes[step] = resumed
		}
	}
	waiting := number(0)
	for place, i := range slices.Backward(r.followers) {
		ready := ir.Or(ir.Map(m.early(r, i), func(mover vcgen.Mover) *ir.Term { return mover.Ready })...)
		waiting = ir.Ite(ready, number((1+place)*len(r.groups)), waiting)
		for _, step := range m.branches[i].Steps {
			passes[step] = present
		}
	}
	for step, next := range passes {
		passes[step] = ir.Add(next, waiting)
	}
	return passes
}

func (m *movers) resting(g group) *ir.Term {
	return ir.And(ir.Map(g, func(i int) *ir.Term { return m.branches[i].rests })...)
}

// foremost holds where no follower is ready, and no group before the one whose turn it is has anything to do.
func (m *movers) foremost(turn *ir.Var, groups []group) *ir.Term {
	foremost := ir.Lt(turn.Term(), number(len(groups)))
	for i, g := range groups {
		foremost = ir.And(foremost, ir.Implies(ir.Lt(number(i), turn.Term()), ir.Not(m.due(g))))
	}
	return foremost
}
