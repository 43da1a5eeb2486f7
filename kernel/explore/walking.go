package explore

import (
	"context"
	"iter"
	"maps"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// What is here serves those who guess. They get a program of their own, with its own heap, so nothing
// that they do with it can bear on a search that ends in Empty.

// An Effort is what a search can spare for looking deeper than it has got.
type Effort struct {
	Serial  int  // tells one call from another
	Work    int  // in the units of Machine.Work
	Cutoffs bool // opaque types need only the values that data independence calls for

	// Parallel runs some tasks on the search's own workers.
	Parallel func(tasks int, run func(task int))
}

// StopWith has the machines stop once the context is done, unless the result is called first.
func (p *Program) StopWith(ctx context.Context) (cancel func() bool) {
	return context.AfterFunc(ctx, func() { p.stop.Store(true) })
}

func (p *Program) fork() *Program {
	forked := *p
	forked.heap = p.heap.Clone()
	return &forked
}

// Transient runs some machines, and then forgets the large values that they have made.
func (p *Program) Transient(run func()) {
	mark := p.heap.Mark()
	run()
	p.heap.Release(mark)
}

// IgnoreFinals leaves the final transitions out of all that follows.
func (p *Program) IgnoreFinals() {
	p.index = p.newIndex(slices.DeleteFunc(slices.Clone(p.transitions), func(t *Transition) bool { return t.Final }))
}

// Nearest gives reachable states breadth first, until there are more than wanted, and reports whether
// they are all. Where it has to sample, it stops after the given work.
func (p *Program) Nearest(wanted, work int) (states iter.Seq[[]Value], complete bool) {
	b := firstBreadth
	b.cutoffs, b.samples, b.attempts = false, 3, max(wanted, b.whole)
	g := p.newGraph(b, reductions{}, &workerPool{jobs: 1}, 0)
	for !g.finished() && g.store.len() <= wanted && (g.doubt == 0 || g.work < work) {
		g.advance(chunkWork)
	}
	states = func(yield func([]Value) bool) {
		for id := range uint32(g.store.len()) {
			if !yield(g.stateOf(id)) {
				return
			}
		}
	}
	return states, g.finished() && g.doubt == 0 && g.store.len() <= wanted && !p.Stopped()
}

// StateVars are the variables of a state, in the order of its values.
func (p *Program) StateVars() []*ir.Var { return p.vars[:p.width] }

// HasLargeLiterals reports whether the system mentions numbers that only wide samples reach.
func (p *Program) HasLargeLiterals() bool { return len(p.literals) > 0 }

// FreeTables are the large arrays that the initial condition does not pin down.
func (p *Program) FreeTables() []*ir.Var {
	var free []*ir.Var
	for _, c := range p.start.choices {
		pinned := slices.ContainsFunc(c.ranges, func(r valueRange) bool { return r.point != nil })
		if isTable(c.shape.typ) && !pinned && p.special[c.variable] == nil {
			free = append(free, c.variable)
		}
	}
	return free
}

// Draw makes a variable take what a function gives, where that fits its type, and no other value.
func (p *Program) Draw(v *ir.Var, draw func() Value) {
	p.special = maps.Clone(p.special)
	p.special[v] = func(m *Machine, _ breadth) doubt {
		if drawn := draw(); m.Fits(drawn, v.Type) {
			m.stack = append(m.stack, drawn)
		}
		return doubtSampled
	}
}

// NewOrderlyMachine makes a machine that tries its choices in order.
func (p *Program) NewOrderlyMachine() *Machine {
	m := p.newMachine(firstBreadth)
	m.breadth.cutoffs = false
	return m
}

// NewRandomMachine makes a machine whose choices start at random.
func (p *Program) NewRandomMachine(seed uint64) *Machine {
	m := p.newMachine(breadth{samples: 6, whole: 64, attempts: 1 << 10})
	m.shuffle = true
	m.source.Seed(seed, 1)
	return m
}

// RandomStart puts some initial state in the registers.
func (m *Machine) RandomStart() bool {
	found := !m.starts(func() bool { return false })
	m.entered()
	return found
}

// FinalAmong is an enabled final transition, with its inputs in the registers, or nil.
func (m *Machine) FinalAmong(open []*Transition) *Transition {
	for _, t := range open {
		if t.Final && m.Enabled(t, 0) {
			return t
		}
	}
	return nil
}

// SetSamples says how many values to try from a domain that is too large.
func (m *Machine) SetSamples(samples int) { m.breadth.samples = samples }

// SetCutoffs says whether opaque types have only the values that data independence calls for.
func (m *Machine) SetCutoffs(cutoffs bool) { m.breadth.cutoffs = cutoffs }

// Fits reports whether a value lies in a type that the system chooses from.
func (m *Machine) Fits(v Value, t *ir.Type) bool { return m.fits(v, m.shapes[t]) }

// Arbitrary draws a value of such a type whose scalars are among the width nearest to zero, and advances seed.
func (m *Machine) Arbitrary(t *ir.Type, seed *uint64, width int) Value {
	return m.arbitrary(m.shapes[t], seed, width)
}

// Nth counts up from the value of such a scalar type that is nearest to zero, and reports whether it is still inside.
func (m *Machine) Nth(t *ir.Type, n int) (v Value, inside bool) {
	bounds := m.bounds(m.shapes[t])
	v = m.Add(bounds.near(m, 0), heap.Int(n))
	return v, bounds.has(m, v)
}

// Rat is a scalar as a number. The caller must not change it.
func (m *Machine) Rat(v Value) *big.Rat { return m.heap.Rat(v) }

// Evaluator compiles a simplified term over the state. The result is not ok where the term is undefined
// or cannot be evaluated. After it is used, the machine serves only for further evaluators.
func (m *Machine) Evaluator(t *ir.Term) func(state []Value) (v Value, ok bool) {
	eval := m.compile(t)
	m.grow()
	return func(state []Value) (Value, bool) {
		m.regs, m.undefined = state, false
		m.entered()
		v := eval(m)
		return v, m.evaluated() && !m.undefined
	}
}

// InputVars are the variables that a move by t gives values to, in order.
func (t *Transition) InputVars() []*ir.Var {
	return ir.Map(t.choices, func(c choice) *ir.Var { return c.variable })
}

// ExportMove is a move in the system's terms.
func (m *Machine) ExportMove(mv Move) system.Move { return exportMove(mv, m.ToTerm) }
