package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// grids lets invariants say that what a loop stores or tests, or what the goal asks, holds of the cells that the loop has passed.
// A nest passes a matrix row by row, whether that is an array of arrays or has its rows one after another.
func (b *builder) grids() {
	row, column := firstOfSort(b.indexes, ir.Int).Term(), b.second.Term()
	nests := b.nests()
	for _, n := range nests {
		if b.takeAtoms([]*ir.Term{n.outer, n.inner}, []*ir.Term{row, column}) {
			b.passRows(n, row, column)
		}
		b.countCells(n)
	}
	for _, index := range b.usedIndexes(ir.Int) {
		for _, w := range b.waysAlong(index, nests) {
			if b.takeAtoms([]*ir.Term{index}, []*ir.Term{row}) {
				b.compare(w.ends())
				for _, s := range w.upTo(w.fronts, w.stops) {
					b.within(s.has(row), s)
				}
			}
		}
	}
}

// waysAlong are those on which an index passes each cell once: as a counter outside the nests, or through the rows of one.
func (a *Analysis) waysAlong(index *ir.Term, nests []nest) (ways []way) {
	nests = filter(nests, func(n nest) bool { return ir.Contains(index, n.outer) || ir.Contains(index, n.inner) })
	if len(nests) == 0 && a.counts(index) {
		return []way{a.wayOf(index)}
	}
	for _, n := range filter(nests, func(n nest) bool { return ir.Contains(index, n.inner) }) {
		if w := a.flatWay(index, n); slices.ContainsFunc(w.fronts, func(t *ir.Term) bool { return ir.Contains(t, n.outer) }) {
			ways = append(ways, w)
		}
	}
	return ways
}

// takeAtoms lets invariants say whether each of cellAtoms holds, and reports whether there is any. That two cells differ is
// left out where the system stores any, since it then mostly holds by chance.
func (b *builder) takeAtoms(moving, symbolic []*ir.Term) bool {
	atoms := b.cellAtoms(moving, symbolic)
	for _, atom := range atoms {
		if atom.Op == ir.OpEq && len(summands(atom.Args[0])) > 1 && len(b.operations(ir.OpStore)) > 0 {
			b.feature(atom, claim)
		} else {
			b.feature(atom, finite)
		}
	}
	return len(atoms) > 0
}

// cellAtoms are the atoms about the cells at some moving indexes, and those of the goal about the same cells, at symbolic indexes.
func (b *builder) cellAtoms(moving, symbolic []*ir.Term) []*ir.Term {
	found := gleaning{indexes: ir.Map(symbolic, func(k *ir.Term) *ir.Var { return k.Var })}
	found.takeSystem(b.system)
	for _, t := range b.operations(ir.OpStore) {
		if t.Args[2].Type.Scalar() {
			found.atoms.add(ir.Eq(ir.Select(t.Args[0], t.Args[1]), t.Args[2]))
		}
	}
	general := func(from, terms []*ir.Term) []*ir.Term {
		anywhere := &ir.Rewriter{Only: ir.HasVar, Replace: func(t *ir.Term) *ir.Term {
			if i := slices.Index(from, t); i >= 0 && len(from) == len(symbolic) {
				return symbolic[i]
			}
			return nil
		}}
		return filter(ir.Map(terms, anywhere.Apply), func(t *ir.Term) bool { return b.readsJustAt(t, symbolic) })
	}
	own := general(moving, filter(slices.Concat(found.leaves.list, found.atoms.list), func(t *ir.Term) bool { return !b.indexed(t) }))
	points := ir.Map(b.points(), (*ir.Var).Term)
	var atoms termSet
	for _, from := range [][]*ir.Term{moving, reversed(symbolic), points, reversed(points)} {
		atoms.add(general(from, found.atoms.list)...)
	}
	return filter(atoms.list, func(atom *ir.Term) bool {
		return slices.ContainsFunc(own, func(part *ir.Term) bool { return ir.Contains(atom, part) })
	})
}

func reversed(terms []*ir.Term) []*ir.Term {
	terms = slices.Clone(terms)
	slices.Reverse(terms)
	return terms
}

// readsJustAt reports whether a term has each of some symbolic indexes as an index, and no counter in any.
func (a *Analysis) readsJustAt(t *ir.Term, symbolic []*ir.Term) bool {
	indexes := instance.Indexes([]*ir.Term{t}, ir.Int)
	lacks := slices.ContainsFunc(symbolic, func(k *ir.Term) bool { return !slices.Contains(indexes, k) })
	return !lacks && !slices.ContainsFunc(ir.Map(ir.FreeVars(indexes...), (*ir.Var).Term), a.counts)
}

// passRows adds the conditions that a nest has passed a cell: in an earlier round of its outer loop, or in this one.
func (b *builder) passRows(n nest, row, column *ir.Term) {
	rows, columns := b.wayOf(n.outer), b.wayOf(n.inner)
	b.compare(rows.ends())
	b.compare(columns.ends())
	inRow := columns.mapped(ir.Bindings{n.outer: row}.Rewriter().Apply)
	for _, passed := range rows.upTo(rows.fronts, rows.stops) {
		for _, whole := range inRow.upTo(inRow.stops) {
			b.within(ir.And(passed.has(row), whole.has(column)), passed, whole)
		}
	}
	for _, part := range columns.upTo(columns.fronts) {
		b.within(ir.And(ir.Eq(row, n.outer), part.has(column)), span{n.outer, ir.Add(n.outer, ir.Number(1))}, part)
	}
}

// countCells lets equations say how many cells a nest has passed, if another counter moves with its inner one.
func (b *builder) countCells(n nest) {
	if !slices.ContainsFunc(b.integers(), func(t *ir.Term) bool { return t != n.inner && b.counts(t) && b.movesWith(t, n.inner) }) {
		return
	}
	partsOf := func(terms []*ir.Term) []*ir.Term { return vcgen.Unique(slices.Concat(ir.Map(terms, summands)...)) }
	for _, width := range partsOf(b.lastValues(n.inner)) {
		for _, rows := range partsOf(append(b.lastValues(n.outer), n.outer)) {
			b.axis(ir.Mul(width, rows), true)
		}
	}
}
