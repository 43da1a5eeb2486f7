package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// assigned compares each number with some of the values that it is given.
func (b *builder) assigned(wanted func(value *ir.Term) bool) {
	for _, a := range b.assignments {
		if !b.isFixed(a.slot) && a.slot.Type.Numeric() && !ir.Contains(a.value, a.slot) && wanted(a.value) {
			b.atom(ir.Le(a.slot, a.value))
		}
	}
}

func (b *builder) differences() {
	b.assigned(func(value *ir.Term) bool { return value.Op != ir.OpLit })
	b.pairs()
}

// cases tells apart the states in which a test of the system holds from those in which it does not.
func (b *builder) cases() {
	const most = 16
	b.distinguish(firstOf(most, filter(b.tests, func(t *ir.Term) bool { return !b.isFixed(t) && !b.isPlace(t) && !b.indexed(t) })))
}

// isCrowded reports whether a system has so many configurations that its cells, or what its branches wait for, would be dear on each.
func (a *Analysis) isCrowded() bool {
	const many = 20
	hasQueue := len(a.queues) > 0 || slices.ContainsFunc(a.containers(), isSequence)
	return (hasQueue || len(a.waits()) > 0) && len(a.counters) > 1 && !a.options.Aligned && a.configurations(a.control()) > many
}

// waits are the parts of guards that can be met in several ways.
func (a *Analysis) waits() []*ir.Term {
	var waits termSet
	for _, t := range filter(a.system.Transitions, func(t *system.Transition) bool { return t.Kind == system.Step && len(t.Updates) > 0 }) {
		waits.add(filter(a.dataOf(t.Guard), func(c *ir.Term) bool { return c.Op == ir.OpOr && !c.Has(ir.HasInput|ir.HasQuantifier) })...)
	}
	return waits.list
}

// places lets invariants say what holds where one branch stands at one place.
func (b *builder) places() {
	for _, counter := range b.counters {
		count, _ := counter.Type.Count()
		for i := range count {
			at := ir.Eq(counter.Term(), counter.Type.Value(i))
			b.conditions = append(b.conditions, condition{term: at, column: b.column(at)})
		}
	}
}

// rivalries say of two threads that write to one array which is at the lower index.
func (a *Analysis) rivalries() []*ir.Term {
	const most = 12
	writes := filter(a.operations(ir.OpStore), func(t *ir.Term) bool {
		return t.Args[1].Op == ir.OpVar && t.Args[1].Type == ir.Int && a.owners[t.Args[1].Var] != nil
	})
	var orders termSet
	for i, mine := range writes {
		for _, yours := range writes[:i] {
			if mine.Args[0] == yours.Args[0] && a.owners[mine.Args[1].Var] != a.owners[yours.Args[1].Var] {
				orders.add(ir.Le(mine.Args[1], yours.Args[1]))
			}
		}
	}
	return firstOf(most, orders.list)
}

// pairs compares all leaves if they are few, and else first those that one thread can see together.
func (b *builder) pairs() {
	const most = 700
	equated := map[*ir.Term]bool{}
	for _, atom := range b.found.atoms.list {
		if atom.Op == ir.OpEq && atom.Args[0].Op == ir.OpAdd {
			for _, t := range summands(atom.Args[0]) {
				equated[t] = true
			}
		}
	}
	leaves := filter(b.leaves.list, func(t *ir.Term) bool { return t.Op != ir.OpMod && (t.Op != ir.OpVar || !b.isCounter(t.Var)) })
	kin := b.kinship()
	var near, far [][2]*ir.Term
	for i, y := range leaves {
		if len(near) >= most {
			break
		}
		for _, x := range leaves[:i] {
			related := kin.of(x) == kin.of(y)
			switch mine, yours := b.owners[x.Var], b.owners[y.Var]; {
			case x.Op == ir.OpVar && y.Op == ir.OpVar && (b.indexed(x) || b.indexed(y)):
			case x.Type != y.Type || x.Type == ir.Bool || len(near) >= most:
			case x.Type.Numeric() && !related:
			case mine == nil || yours == nil || mine == yours:
				near = append(near, [2]*ir.Term{x, y})
			case len(far) <= most:
				far = append(far, [2]*ir.Term{x, y})
			}
		}
	}
	if len(near)+len(far) <= most {
		near = append(near, far...)
	}
	for _, pair := range near {
		if x, y := pair[0], pair[1]; !x.Type.Numeric() {
			b.atom(ir.Eq(x, y))
		} else if f := b.form(ir.Sub(x, y)); f != nil {
			f.distinct = f.distinct || equated[x] && equated[y]
		}
	}
}

// sums adds as many terms as the number of leaves allows.
func (b *builder) sums() {
	const most, longest = 900, 4
	leaves := filter(b.numeric(), func(t *ir.Term) bool { return isSimple(t) && !b.indexed(t) })
	type sum struct {
		term *ir.Term
		last int
	}
	var level []sum
	for i, t := range leaves {
		level = append(level, sum{t, i})
	}
	room := most
	for range longest - 1 {
		var longer []sum
		for _, s := range level {
			for i := s.last + 1; i < len(leaves) && len(longer) <= room; i++ {
				if leaves[i].Type == s.term.Type {
					longer = append(longer, sum{ir.Add(s.term, leaves[i]), i}, sum{ir.Sub(s.term, leaves[i]), i})
				}
			}
		}
		if room -= len(longer); room < 0 {
			return
		}
		for _, s := range longer {
			b.form(s.term)
		}
		level = longer
	}
}

// strides compares a number that moves by some amount with that multiple of each other one.
func (b *builder) strides() {
	for _, a := range b.assignments {
		step := a.increment()
		if step == nil || step.Op != ir.OpLit || !b.leaves.has[a.slot] {
			continue
		}
		for _, t := range b.numeric() {
			if t != a.slot && t.Type == step.Type && t.Op == ir.OpVar && !b.indexed(t) {
				for _, sum := range []*ir.Term{ir.Sub(a.slot, ir.Mul(step, t)), ir.Add(a.slot, ir.Mul(step, t))} {
					b.atom(ir.Le(sum, step))
					b.atom(ir.Le(sum, ir.Neg(step)))
				}
			}
		}
	}
}

// landmarks compares every sum with the larger numbers in the system's tests.
func (b *builder) landmarks() {
	const most = 3
	var numbers termSet
	numbers.add(ir.Number(1))
	for _, atom := range b.found.atoms.list {
		if isComparison(atom) && atom.Args[1].Type == ir.Int && atom.Args[1].Num.Sign() != 0 && !b.isPlace(atom) && len(numbers.list) <= most {
			numbers.add(ir.Abs(atom.Args[1]))
		}
	}
	for _, f := range filter(b.features, func(f *feature) bool { return f.kind == ordered && f.term.Type == ir.Int }) {
		for _, n := range numbers.list {
			for offset := int64(-1); offset <= 2; offset++ {
				f.mark(ir.Add(n, ir.Number(offset)))
				f.mark(ir.Neg(ir.Add(n, ir.Number(offset))))
			}
		}
	}
}

// amounts are the sizes of the numbers that the system adds to its variables.
func (a *Analysis) amounts() []int64 {
	var amounts []int64
	for _, as := range a.assignments {
		if step := as.increment(); step != nil {
			if n, known := step.Int64(); known {
				amounts = append(amounts, max(n, -n))
			}
		}
	}
	slices.Sort(amounts)
	return slices.Compact(amounts)
}
