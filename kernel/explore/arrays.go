package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A spread array has a slot for each cell. So a read at a variable index is a chain of conditions, and a
// write is a conditional update of every cell. Both are compiled into jumps on the index.

const (
	fewestCells = 3       // for a jump to be worth making
	widestJump  = 1 << 12 // bounds the literals that are jumped on
)

// An equation says that a term has a small value.
type equation struct {
	term  *ir.Term
	value heap.Word
}

func asEquation(t *ir.Term) (equation, bool) {
	if t.Op != ir.OpEq || t.Args[1].Op != ir.OpLit || !t.Args[1].Num.IsInt() || !t.Args[1].Num.Num().IsInt64() {
		return equation{}, false
	}
	n := t.Args[1].Num.Num().Int64()
	return equation{t.Args[0], heap.Word(n)}, -widestJump < n && n < widestJump
}

// A jump picks one of some things by the value of an index.
type jump[T any] struct {
	index   expr
	first   heap.Word
	targets []T // the last is for every other value
}

func newJump[T any](index expr, cases map[heap.Word]T, otherwise T) *jump[T] {
	lo, hi := heap.Word(widestJump), heap.Word(-widestJump)
	for value := range cases {
		lo, hi = min(lo, value), max(hi, value)
	}
	j := &jump[T]{index, lo, slices.Repeat([]T{otherwise}, int(hi-lo)+2)}
	for value, target := range cases {
		j.targets[value-lo] = target
	}
	return j
}

func (j *jump[T]) pick(m *Machine) T {
	return j.targets[min(uint64(j.index(m).Word()-j.first), uint64(len(j.targets)-1))]
}

// selection compiles a chain of conditions that compare one term with literals, if t is one.
func (p *Program) selection(t *ir.Term) (c compiled, ok bool) {
	var index *ir.Term
	var values []heap.Word
	var arms []*ir.Term
	for ; t.Op == ir.OpIte; t = t.Args[2] {
		e, isEquation := asEquation(t.Args[0])
		if !isEquation || index != nil && e.term != index {
			break
		}
		index, values, arms = e.term, append(values, e.value), append(arms, t.Args[1])
	}
	if len(arms) < fewestCells-1 {
		return c, false
	}
	on, otherwise, cases := p.compiled(index), p.compiled(t), map[heap.Word]expr{}
	c = otherwise
	for i, arm := range slices.Backward(ir.Map(arms, p.compiled)) {
		cases[values[i]] = arm.eval
		c.cost, c.volatile = max(c.cost, arm.cost), c.volatile || arm.volatile
	}
	j := newJump(on.eval, cases, otherwise.eval)
	return compiled{func(m *Machine) Value { return j.pick(m)(m) }, 1 + c.cost + on.cost, c.volatile || on.volatile}, true
}

// changeOf is a condition without which an update leaves its slot as it is.
func changeOf(slot, value *ir.Term) *ir.Term {
	const deepest = 8 // the value to store may be a read of the whole array
	known, depth := map[*ir.Term]*ir.Term{slot: ir.False}, 0
	var change func(t *ir.Term) *ir.Term
	change = func(t *ir.Term) *ir.Term {
		if known[t] != nil {
			return known[t]
		}
		if depth == deepest {
			return ir.True
		}
		depth++
		defer func() { depth-- }()
		known[t] = ir.True
		switch t.Op {
		case ir.OpIte:
			known[t] = ir.Ite(t.Args[0], change(t.Args[1]), change(t.Args[2]))
		case ir.OpAnd, ir.OpOr:
			// The result is that of one operand, unless another overrules it.
			if own := slices.IndexFunc(t.Args, func(a *ir.Term) bool { return change(a) != ir.True }); own >= 0 {
				others := slices.Delete(slices.Clone(t.Args), own, own+1)
				if t.Op == ir.OpAnd {
					others = ir.Map(others, ir.Not)
				}
				known[t] = ir.Or(append(others, change(t.Args[own]))...)
			}
		}
		return known[t]
	}
	return change(value)
}

// An indexFinder looks for the indexes in the conditions under which the updates of a transition change their slots.
type indexFinder struct {
	cells map[*ir.Term]int // how many literals a term is compared with, if it is safe to evaluate anywhere
	known map[*ir.Term][]equation
}

func newIndexFinder(changes []*ir.Term) *indexFinder {
	f := &indexFinder{map[*ir.Term]int{}, map[*ir.Term][]equation{}}
	ir.Walk(func(t *ir.Term) bool {
		if e, ok := asEquation(t); ok {
			f.cells[e.term]++
		}
		return t.Type == ir.Bool
	}, changes...)
	for index, cells := range f.cells {
		ir.Walk(func(t *ir.Term) bool {
			if t.Op == ir.OpCall || t.Binds() {
				delete(f.cells, index)
			}
			return cells >= fewestCells
		}, index)
	}
	return f
}

// needed lists equations of which one holds wherever t does, or is nil if it knows none.
func (f *indexFinder) needed(t *ir.Term) []equation {
	const most = 16
	found, ok := f.known[t]
	if ok {
		return found
	}
	switch e, isEquation := asEquation(t); {
	case isEquation && f.cells[e.term] >= fewestCells:
		found = []equation{e}
	case t.Op == ir.OpAnd:
		found = f.best(t.Args...)
	case t.Op == ir.OpOr:
		found = anyOf(ir.Map(t.Args, f.needed)...)
	case t.Op == ir.OpIte:
		found = anyOf(f.best(t.Args[:2]...), f.needed(t.Args[2]))
	}
	if len(found) > most {
		found = nil
	}
	f.known[t] = found
	return found
}

// best is what some conjunct needs. The index with the most cells is likeliest to be the array's own.
func (f *indexFinder) best(conjuncts ...*ir.Term) (best []equation) {
	for _, found := range ir.Map(conjuncts, f.needed) {
		if found != nil && (best == nil || f.cells[found[0].term] > f.cells[best[0].term]) {
			best = found
		}
	}
	return best
}

func anyOf(options ...[]equation) (all []equation) {
	for _, option := range options {
		if option == nil {
			return nil
		}
		for _, e := range option {
			if !slices.Contains(all, e) {
				all = append(all, e)
			}
		}
	}
	return all
}

// fileUpdates puts each update of t under the values of indexes at which it can change its slot.
func (p *Program) fileUpdates(t *Transition, changes []*ir.Term) {
	if len(t.updates) <= fewestCells {
		t.unindexed = t.updates
		return
	}
	var indexes []*ir.Term
	finder, cases := newIndexFinder(changes), map[*ir.Term]map[heap.Word][]update{}
	for i, u := range t.updates {
		needed := finder.needed(changes[i])
		if needed == nil {
			t.unindexed = append(t.unindexed, u)
		}
		for _, e := range needed {
			if cases[e.term] == nil {
				indexes, cases[e.term] = append(indexes, e.term), map[heap.Word][]update{}
			}
			cases[e.term][e.value] = append(cases[e.term][e.value], u)
		}
	}
	for _, index := range indexes {
		t.indexed = append(t.indexed, newJump(p.compile(index), cases[index], nil))
	}
}

// updatesOf lists all the updates of t that may change their slots now, some perhaps twice. The list lasts until the next call.
func (m *Machine) updatesOf(t *Transition) []update {
	if len(t.indexed) == 0 {
		return t.unindexed
	}
	m.due = append(m.due[:0], t.unindexed...)
	for _, j := range t.indexed {
		m.due = append(m.due, j.pick(m)...)
	}
	return m.due
}
