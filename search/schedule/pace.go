package schedule

import (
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
	}, ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })...)
	return work
}

// work is that of all the statements of a branch.
func (m *movers) work(b *branch) int {
	total, counted := 0, map[source.Span]bool{}
	for _, i := range b.Steps {
		if t := m.system.Transitions[i]; !counted[t.Span] {
			total, counted[t.Span] = total+workOf(t), true
		}
	}
	return total
}

// paces let one of two branches have several rounds in a row: as many as make up for its lesser work, or else two.
func (m *movers) paces() [][]group {
	const mostRounds = 5
	pace := func(slow, rounds int) []group { return append(slices.Repeat([]group{{slow}}, rounds), group{1 - slow}) }
	for slow := range 2 {
		if less, more := m.work(m.branches[slow]), m.work(m.branches[1-slow]); less > 0 && more%less == 0 && more > less && more/less <= mostRounds {
			return [][]group{pace(slow, more/less)}
		}
	}
	return [][]group{pace(0, 2), pace(1, 2)}
}

// leastAdvanced is the first of the ready branches whose loop has counted least far, or nil if one
// of them counts nothing.
func (m *movers) leastAdvanced() *ir.Term {
	counts := ir.Map(m.branches, m.count)
	if slices.Contains(counts, nil) {
		return nil
	}
	least := ir.Number(int64(len(counts) - 1))
	for i := len(counts) - 2; i >= 0; i-- {
		first := m.branches[i].Ready
		for j := i + 1; j < len(counts); j++ {
			first = ir.And(first, ir.Implies(m.branches[j].Ready, ir.Le(counts[i], counts[j])))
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
