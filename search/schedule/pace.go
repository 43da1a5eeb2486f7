package schedule

import (
	"maps"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// workOf counts the calls and the readings of elements that go into the updates of a step.
func workOf(t *system.Transition) int {
	work := 0
	ir.Walk(func(u *ir.Term) bool {
		if u.Op == ir.OpCall || u.Op == ir.OpSelect {
			work++
		}
		return true
	}, valuesOf(t)...)
	return work
}

// work is that of the statements in the loops of a branch.
func (m *movers) work(b *branch) int {
	total, counted := 0, map[source.Span]bool{}
	for _, i := range b.inLoop {
		if t := m.system.Transitions[i]; !counted[t.Span] {
			total, counted[t.Span] = total+workOf(t), true
		}
	}
	return total
}

// callTheSame reports whether the loops of two branches update their variables with the same functions.
func (m *movers) callTheSame(i, j int) bool {
	called := func(b *branch) map[*ir.Func]bool {
		support, funcs := system.SupportOf(), map[*ir.Func]bool{}
		for _, step := range b.inLoop {
			support.Add(valuesOf(m.system.Transitions[step])...)
		}
		for _, f := range support.Funcs {
			funcs[f] = true
		}
		return funcs
	}
	return maps.Equal(called(m.branches[i]), called(m.branches[j]))
}

func valuesOf(t *system.Transition) []*ir.Term {
	return ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })
}

// paces give each of two groups as many rounds in a row as make their work equal, or else one of them two.
func (m *movers) paces(a, b group) [][]group {
	const mostRounds = 16
	pace := func(ofA, ofB int) []group {
		if ofA < ofB {
			return slices.Concat(slices.Repeat([]group{b}, ofB), slices.Repeat([]group{a}, ofA))
		}
		return slices.Concat(slices.Repeat([]group{a}, ofA), slices.Repeat([]group{b}, ofB))
	}
	if ofA, ofB := m.work(m.branches[a[0]]), m.work(m.branches[b[0]]); ofA > 0 && ofB > 0 && ofA != ofB {
		ratio := big.NewRat(int64(ofB), int64(ofA))
		if ofA, ofB = int(ratio.Num().Int64()), int(ratio.Denom().Int64()); ofA+ofB <= mostRounds {
			return [][]group{pace(ofA, ofB)}
		}
	}
	return [][]group{pace(2, 1), pace(1, 2)}
}

// leastAdvanced is the first of some branches that is due and whose loop has counted least far, or nil if one
// of them counts nothing.
func (m *movers) leastAdvanced(among group) *ir.Term {
	branches := ir.Map(among, func(i int) *branch { return m.branches[i] })
	counts := ir.Map(branches, m.count)
	if slices.Contains(counts, nil) {
		return nil
	}
	least := ir.Number(int64(len(counts) - 1))
	for i := len(counts) - 2; i >= 0; i-- {
		first := branches[i].due()
		for j := i + 1; j < len(counts); j++ {
			first = ir.And(first, ir.Implies(branches[j].due(), ir.Le(counts[i], counts[j])))
		}
		least = ir.Ite(first, ir.Number(int64(i)), least)
	}
	return least
}

// count is an integer that a branch tests and raises by fixed steps, or nil.
func (m *movers) count(b *branch) *ir.Term {
	steps := ir.Map(b.Steps, func(i int) *system.Transition { return m.system.Transitions[i] })
	for _, t := range steps {
		for _, u := range t.Updates {
			if u.Slot.Type.Kind != ir.KindInt || u.Slot == b.Counter ||
				!slices.ContainsFunc(steps, func(t *system.Transition) bool { return ir.Mentions(t.Guard, u.Slot) }) {
				continue
			}
			if stride := ir.Sub(u.Value, u.Slot.Term()); stride.Op == ir.OpLit {
				return ir.Scale(big.NewRat(int64(stride.Num.Sign()), 1), u.Slot.Term())
			}
		}
	}
	return nil
}
