package explore

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Symmetry reduction. If exchanging the slots of some threads maps the set of transitions to
// itself, final ones included, then exchanged states are equally far from a counterexample, and
// one of them stands for all. Thread.Family only proposes the threads. A swap and a rotation
// generate all their permutations, and both are checked on the transitions. The initial states need
// not be symmetric. A cycle among sorted states need not be a fair cycle of real ones, so this too
// is used only where no infinite path can be a counterexample, or every one is.

// A symmetry is some families of interchangeable threads.
type symmetry struct {
	families   [][]block
	neighbours []neighbour // by thread
}

// A block is the variables of one thread, in an order that is the same throughout its family.
type block struct {
	thread int
	regs   []int // of the state
	vars   []*ir.Var
}

// A neighbour is the registers of a thread and of the next in its family, if there is one.
type neighbour struct{ own, next []int }

// newSymmetry is nil if there is none.
func (p *Program) newSymmetry() *symmetry {
	if p.keepsFairness() {
		return nil
	}
	members := map[int][]int{}
	for i, t := range p.system.Threads {
		if t.Family > 0 {
			members[t.Family] = append(members[t.Family], i)
		}
	}
	s, forms := &symmetry{neighbours: make([]neighbour, p.Threads)}, newForms(p)
	owners, used := p.owners(), map[*ir.Var]bool{}
	for _, family := range slices.Sorted(maps.Keys(members)) {
		all := ir.Map(members[family], func(thread int) block { return p.blockOf(thread, owners) })
		// A goal often singles out the first thread, or the first two; a program often the last.
		for _, blocks := range [][]block{all, all[1:], all[:len(all)-1], all[min(2, len(all)):]} {
			if len(blocks) > 1 && alike(blocks, used) && forms.invariant(blocks[:2]) && (len(blocks) == 2 || forms.invariant(blocks)) {
				s.add(blocks, used)
				break
			}
		}
	}
	if len(s.families) == 0 {
		return nil
	}
	return s
}

func (s *symmetry) add(blocks []block, used map[*ir.Var]bool) {
	for i, b := range blocks {
		if i > 0 {
			s.neighbours[blocks[i-1].thread] = neighbour{blocks[i-1].regs, b.regs}
		}
		for _, v := range b.vars {
			used[v] = true
		}
	}
	s.families = append(s.families, blocks)
}

// owners lists for each thread the slots that only it writes and the inputs that only it has.
func (p *Program) owners() map[int][]*ir.Var {
	const shared = -1
	owner := map[*ir.Var]int{}
	claim := func(v *ir.Var, thread int) {
		if old, ok := owner[v]; ok && old != thread {
			thread = shared
		}
		owner[v] = thread
	}
	for _, t := range p.transitions {
		for _, u := range t.updates {
			claim(p.vars[u.reg], t.Thread)
		}
		for _, input := range t.source.Inputs {
			claim(input, t.Thread)
		}
	}
	for i, t := range p.system.Threads {
		for _, v := range t.Own {
			owner[v] = i
		}
	}
	owned := map[int][]*ir.Var{}
	for _, v := range p.vars {
		if thread, ok := owner[v]; ok {
			owned[thread] = append(owned[thread], v)
		}
	}
	return owned
}

func (p *Program) blockOf(thread int, owners map[int][]*ir.Var) block {
	b := block{thread: thread, vars: owners[thread]}
	for _, v := range b.vars {
		if p.inState(v) {
			b.regs = append(b.regs, p.regOf[v])
		}
	}
	return b
}

// alike wants scalars, because sorting by places in the heap would depend on timing.
func alike(blocks []block, used map[*ir.Var]bool) bool {
	return len(blocks[0].regs) > 0 && !slices.ContainsFunc(blocks, func(b block) bool {
		return !slices.EqualFunc(b.vars, blocks[0].vars, func(u, v *ir.Var) bool {
			return !used[u] && u.Role == v.Role && u.Type.Scalar() && u.Type == v.Type
		})
	})
}

// forms numbers terms so that those which differ only in the order of operands get one number.
type forms struct {
	*Program
	byTerm   map[*ir.Term]int
	byKey    map[formKey]int
	original map[string]bool
}

type formKey struct {
	op       ir.Op
	typ      *ir.Type
	index    int
	function *ir.Func
	variable *ir.Var
	args     string
}

func newForms(p *Program) *forms {
	return &forms{Program: p, byTerm: map[*ir.Term]int{}, byKey: map[formKey]int{}}
}

func (f *forms) of(t *ir.Term) int {
	if id, ok := f.byTerm[t]; ok {
		return id
	}
	args := ir.Map(t.Args, f.of)
	if slices.Contains([]ir.Op{ir.OpAnd, ir.OpOr, ir.OpEq, ir.OpAdd, ir.OpMul, ir.OpMin, ir.OpMax}, t.Op) {
		slices.Sort(args)
	}
	key := formKey{t.Op, t.Type, t.Index, t.Func, t.Var, fmt.Sprint(args, t.Num)}
	if _, ok := f.byKey[key]; !ok {
		f.byKey[key] = len(f.byKey)
	}
	f.byTerm[t] = f.byKey[key]
	return f.byKey[key]
}

// signature describes a transition after renaming, as far as reaching a final one is concerned.
func (f *forms) signature(t *Transition, rename *ir.Rewriter, thread int) string {
	form := func(t *ir.Term) int { return f.of(rename.Apply(t)) }
	inputs := ir.Map(t.source.Inputs, func(v *ir.Var) int { return form(v.Term()) })
	slices.Sort(inputs)
	if t.Final {
		return fmt.Sprint("final", form(t.source.Guard), inputs)
	}
	updates := ir.Map(t.source.Updates, func(u system.Update) [2]int { return [2]int{form(u.Slot.Term()), form(u.Value)} })
	slices.SortFunc(updates, func(a, b [2]int) int { return cmp.Compare(a[0], b[0]) })
	return fmt.Sprint(thread, form(t.source.Guard), inputs, updates)
}

// invariant reports whether passing each block on to the next maps every transition to one of
// the transitions, of the thread that it is passed to. One that changes nothing does not matter.
func (f *forms) invariant(blocks []block) bool {
	matters := func(t *Transition) bool { return t.Final || len(t.updates) > 0 }
	if f.original == nil {
		f.original = map[string]bool{}
		same := ir.Bindings{}.Rewriter()
		for _, t := range f.transitions {
			if matters(t) {
				f.original[f.signature(t, same, t.Thread)] = true
			}
		}
	}
	renaming, imageOf := ir.Bindings{}, map[int]int{}
	for i, b := range blocks {
		next := blocks[(i+1)%len(blocks)]
		imageOf[b.thread] = next.thread
		for j, v := range b.vars {
			renaming[v.Term()] = next.vars[j].Term()
		}
	}
	rename := renaming.Rewriter()
	return !slices.ContainsFunc(f.transitions, func(t *Transition) bool {
		thread, moved := imageOf[t.Thread]
		if !moved {
			thread = t.Thread
		}
		return f.Stopped() || matters(t) && !f.original[f.signature(t, rename, thread)]
	})
}
