package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A ring is an array of unknown size, with indexes that go from its last cell back to its first.
type ring struct {
	size        *ir.Term
	front, back *ir.Term // where it is read, and where it is only written
}

// rings has at most one.
func (a *Analysis) rings() []ring {
	read := ir.Map(a.operations(ir.OpSelect), func(t *ir.Term) *ir.Term { return t.Args[1] })
	for _, front := range filter(a.usedIndexes(ir.Int), func(t *ir.Term) bool { return slices.Contains(read, t) }) {
		size := a.wrap(front)
		for _, back := range a.usedIndexes(ir.Int) {
			if size != nil && back != front && a.wrap(back) == size {
				return []ring{{size, front, back}}
			}
		}
	}
	return nil
}

// wrap is the unknown at which a rising index starts again, or nil.
func (a *Analysis) wrap(index *ir.Term) (size *ir.Term) {
	if index.Op != ir.OpVar {
		return nil
	}
	next := ir.Add(index, ir.Number(1))
	for _, t := range a.system.Transitions {
		for _, u := range filter(t.Updates, func(u system.Update) bool { return u.Slot == index.Var }) {
			ir.Walk(func(part *ir.Term) bool {
				if part.Op == ir.OpMod && part.Args[0] == next {
					size = part.Args[1]
				} else if part.Op == ir.OpEq && part.Args[0].Type == ir.Int {
					if last := ir.Solve(part, index); last != nil && a.isSteady(last) {
						size = ir.Add(last, ir.Number(1))
					}
				}
				return true
			}, t.Guard, u.Value)
		}
	}
	if size == nil || size.Op == ir.OpLit || !a.isSteady(size) {
		return nil
	}
	return size
}

// beyond is how far an index lies past the front.
func (r ring) beyond(index *ir.Term) *ir.Term {
	way := ir.Sub(index, r.front)
	return ir.Ite(ir.Le(r.front, index), way, ir.Add(way, r.size))
}

func (r ring) has(index *ir.Term) *ir.Term {
	return ir.And(ir.Le(ir.Number(0), index), ir.Lt(index, r.size))
}

// lengths may say how many cells of a ring are in use: what is compared with its size, and what rises and falls.
// Without either it is the way from the front to the back.
func (b *builder) lengths(r ring) []*ir.Term {
	const most = 2
	var lengths termSet
	for _, test := range filter(b.tests, func(t *ir.Term) bool { return !ir.Contains(t, r.front) && !ir.Contains(t, r.back) }) {
		for _, literal := range []*ir.Term{test, ir.Not(test)} {
			if limit, upper := limitOn(r.size, literal); limit != nil && !upper && !b.isSteady(limit) {
				sum := ir.AsLinear(limit)
				sum.Constant = nil
				lengths.add(sum.Term(ir.Int))
			}
		}
	}
	for _, a := range b.assignments {
		if a.increment() == ir.Number(-1) && !slices.Contains(b.firstValues(a.slot), r.size) {
			lengths.add(a.slot)
		}
	}
	if len(lengths.list) == 0 {
		lengths.add(r.beyond(r.back))
	}
	return firstOf(most, lengths.list)
}

// ringCells are the cells at the symbolic index, after its distance from the front.
func (b *builder) ringCells() []*ir.Term {
	r, k := b.rings()[0], b.indexOf(ir.Int).Term()
	terms := append(filter(b.lengths(r), func(t *ir.Term) bool { return t.Op == ir.OpIte }), r.beyond(k))
	for _, c := range filter(b.containers(), func(c *ir.Term) bool { return indexSort(c) == ir.Int }) {
		terms = append(terms, scalarsOf(cellOf(c, k))...)
	}
	return terms
}

// arcs lets invariants speak of the cells up to about a length past the front, and say that the back is there.
func (b *builder) arcs() {
	r, k := b.rings()[0], b.indexOf(ir.Int).Term()
	ends := []*ir.Term{ir.Number(0), ir.Number(1)}
	for _, length := range b.lengths(r) {
		for _, offset := range []int64{-1, 0, 1, 2} {
			end := ir.Add(length, ir.Number(offset))
			ends = append(ends, end)
			reach := ir.Add(r.front, end)
			b.claim([]*ir.Term{ir.Or(ir.Eq(reach, r.back), ir.Eq(reach, ir.Add(r.back, r.size)))})
		}
	}
	b.claim([]*ir.Term{r.has(r.front), r.has(r.back)})
	b.spans(r.has(k), r.beyond(k), ends)
}
