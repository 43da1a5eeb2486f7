package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// relations adds the features that speak of several leaves.
func (b *builder) relations() {
	for _, a := range b.assignments {
		switch {
		case b.isFixed(a.slot) || !a.slot.Type.Numeric() || ir.Contains(a.value, a.slot):
		case a.value.Op == ir.OpLit || b.dialect.has(differences):
			b.atom(ir.Le(a.slot, a.value), costOfAtom)
		}
	}
	if b.dialect.has(differences) {
		b.pairs()
	}
	if b.dialect.has(counts) {
		b.counts()
	}
	if b.dialect.has(sums) {
		b.strides()
		b.sums()
		b.landmarks()
	}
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
		for _, x := range leaves[:i] {
			related := kin.of(x) == kin.of(y) || b.dialect.has(strangers) && isSimple(x) && isSimple(y)
			switch mine, yours := b.owners[x.Var], b.owners[y.Var]; {
			case x.Op == ir.OpVar && y.Op == ir.OpVar && b.dialect.has(byRanges) && (b.indexed(x) || b.indexed(y)):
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
			b.atom(ir.Eq(x, y), costOfPair)
		} else if f := b.form(ir.Sub(x, y), costOfPair); f != nil {
			f.distinct = f.distinct || equated[x] && equated[y]
		}
	}
}

// counts compares the integers with how many branches of a family are at a location, or past it.
func (b *builder) counts() {
	const most = 1500
	for _, family := range b.families() {
		past := ir.Number(0)
		locations := family[0].Counter.Type
		count, _ := locations.Count()
		for i := count - 1; i > 0; i-- {
			here := make([]*ir.Term, len(family))
			for j, thread := range family {
				here[j] = indicator(ir.Eq(thread.Counter.Term(), locations.Value(i)))
			}
			past = ir.Add(past, ir.Add(here...))
			for _, total := range slices.Compact([]*ir.Term{ir.Add(here...), past}) {
				b.form(total, costOfPair)
				for _, t := range b.numeric() {
					if t.Type == ir.Int && len(b.features) < most {
						b.form(ir.Sub(t, total), costOfPair)
					}
				}
			}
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
			b.form(s.term, costOfGuess)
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
					b.atom(ir.Le(sum, step), costOfGuess)
					b.atom(ir.Le(sum, ir.Neg(step)), costOfGuess)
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
