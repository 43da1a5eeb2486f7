package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Partial-order reduction, by stubborn sets. With each disabled member a set holds transitions of which one must be
// taken before it can be. With each enabled member it holds all that the member cannot overtake, that is, go before with
// the same outcome. Take a shortest path to a final transition. If that has a member of the set, the first one is enabled
// now and overtakes the moves before it. The goal needs no special care, since it is part of the guards.
//
// A set that holds every final transition thus keeps a shortest counterexample, with no condition on cycles. But it
// also holds each thread that can come to fail. A set that starts from an enabled transition is often smaller, and may
// postpone the whole path. That path can still be taken after any enabled member, so it is enough that it is not
// postponed for ever. Such a set is used only where a member leads to a state with a higher number, which cannot go on
// without end among finitely many. A counterexample is then found, but perhaps with needless moves.
//
// The argument says nothing of fairness. It does keep some infinite path if the set has an enabled member:
// the path's first member can go first, and if it has none, it can follow any.

// A stubborn is what is known about the transitions before any state is seen.
type stubborn struct {
	*Program
	finals    []int32
	guards    []*need   // by transition
	conflicts [][]int32 // likewise
	unbounded [][]int   // likewise: the registers of infinite types that it may add to

	readers, writers [][]int32 // by register
	queues           []*queue  // likewise; nil but for a sequence
	needs            map[signed]*need
	listed           []bool // by transition; scratch space
}

// A need tells, for a condition that is false, which transitions can make it true.
type need struct {
	holds    expr    // nil if that depends on inputs
	enablers []int32 // all that can
	parts    []*need // if there are any, they give a smaller answer
	all      bool    // the condition is the conjunction of its parts, not their disjunction

	isFilled    expr    // nil, or a condition that a sequence has an element
	whileFilled []int32 // the enablers that are enough then
}

// mostConflicts bounds the effort of preparing the reduction.
const mostConflicts = 1 << 24

// newStubborn is nil if the reduction does not apply.
func (p *Program) newStubborn() *stubborn {
	if p.keepsFairness() {
		return nil
	}
	s := &stubborn{Program: p, readers: make([][]int32, p.width), writers: make([][]int32, p.width), needs: map[signed]*need{}}
	s.listed = make([]bool, len(p.transitions))
	for _, t := range p.transitions {
		var reads []int
		if t.Final {
			s.finals, reads = append(s.finals, int32(t.ID)), s.registers(t.source.Guard)
		} else if len(t.updates) > 0 {
			reads = s.registers(append(updateValues(t.source), t.source.Guard)...)
		}
		for _, reg := range reads {
			s.readers[reg] = append(s.readers[reg], int32(t.ID))
		}
		for _, u := range t.updates {
			s.writers[u.reg] = append(s.writers[u.reg], int32(t.ID))
		}
	}
	pairs := 0
	for reg, writers := range s.writers {
		pairs += len(writers) * (len(writers) + 2*len(s.readers[reg]))
	}
	if pairs > mostConflicts {
		return nil
	}
	s.findQueues()
	for _, t := range p.transitions {
		s.guards = append(s.guards, s.needOf(t.source.Guard, true, 0))
		s.conflicts = append(s.conflicts, s.conflictsOf(t))
		s.unbounded = append(s.unbounded, s.unboundedOf(t))
	}
	return s
}

func (s *stubborn) unboundedOf(t *Transition) (regs []int) {
	for _, u := range t.updates {
		_, counted := s.vars[u.reg].Type.Count()
		if q := s.queues[u.reg]; !counted && (q == nil || q.ends[int32(t.ID)] != front) {
			regs = append(regs, u.reg)
		}
	}
	return regs
}

func (s *stubborn) findQueues() {
	s.queues = make([]*queue, s.width)
	for reg, v := range s.vars[:s.width] {
		if v.Type.Kind != ir.KindSeq {
			continue
		}
		s.queues[reg] = newQueue(v.Term())
		for _, id := range s.readers[reg] {
			s.queues[reg].ends[id] = s.queues[reg].endOf(s.transitions[id].source)
		}
	}
}

func (s *stubborn) registers(terms ...*ir.Term) []int {
	var regs []int
	for _, v := range ir.FreeVars(terms...) {
		if s.inState(v) {
			regs = append(regs, s.regOf[v])
		}
	}
	return regs
}

// union lists in order the transitions that are in any of some lists.
func (s *stubborn) union(lists [][]int32) (ids []int32) {
	for _, list := range lists {
		for _, id := range list {
			if !s.listed[id] {
				s.listed[id], ids = true, append(ids, id)
			}
		}
	}
	for _, id := range ids {
		s.listed[id] = false
	}
	slices.Sort(ids)
	return ids
}

// conflictsOf is the transitions that t cannot overtake: those that use what it writes, or write what decides its effect.
// One that may only disable t is none of them, since t goes first.
func (s *stubborn) conflictsOf(t *Transition) []int32 {
	if t.Final || len(t.updates) == 0 {
		return nil // it is in no set as an enabled member
	}
	deciding := slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.source.Guard)), func(c *ir.Term) bool { return !c.Has(ir.HasInput) })
	guarded := s.registers(append(deciding, updateValues(t.source)...)...)
	var lists [][]int32
	for _, u := range t.updates {
		guarded, lists = append(guarded, u.reg), append(lists, s.queues[u.reg].withoutOpposite(s.readers[u.reg], t))
	}
	for _, reg := range guarded {
		lists = append(lists, s.queues[reg].withoutOpposite(s.writers[reg], t))
	}
	// One that tests a guarded register for another value than t does stays disabled until something
	// writes that register, and all that do are conflicts or stay disabled too.
	pins := slices.DeleteFunc(slices.Clone(t.tests), func(a test) bool { return !a.exact() || !slices.Contains(guarded, a.reg) })
	return slices.DeleteFunc(s.union(lists), func(id int32) bool {
		return slices.ContainsFunc(s.transitions[id].tests, func(a test) bool {
			return a.exact() && slices.ContainsFunc(pins, func(b test) bool { return a.reg == b.reg && a.lo != b.lo })
		})
	})
}

func updateValues(t *system.Transition) []*ir.Term {
	return ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })
}

func (s *stubborn) needOf(t *ir.Term, positive bool, depth int) *need {
	const deepest = 4
	if t.Op == ir.OpNot {
		return s.needOf(t.Args[0], !positive, depth)
	}
	if n := s.needs[signed{t, positive}]; n != nil {
		return n
	}
	literal := ir.Eq(t, ir.Truth(positive))
	n := s.enablers(literal)
	n.all = (t.Op == ir.OpAnd) == positive
	if !t.Has(ir.HasInput) {
		n.holds = s.compile(literal)
	}
	switch {
	case depth >= deepest:
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		n.parts = ir.Map(t.Args, func(a *ir.Term) *need { return s.needOf(a, positive, depth+1) })
	case t.Op == ir.OpIte:
		arm := func(condition bool, body *ir.Term) *need {
			return s.needOf(ir.And(ir.Eq(t.Args[0], ir.Truth(condition)), ir.Eq(body, ir.Truth(positive))), true, depth+1)
		}
		n.parts, n.all = []*need{arm(true, t.Args[1]), arm(false, t.Args[2])}, false
	}
	s.needs[signed{t, positive}] = n
	return n
}

// enablers are the writers of what a false condition reads, but for those at an end of a sequence that cannot make it true.
func (s *stubborn) enablers(condition *ir.Term) *need {
	regs, n := s.registers(condition), &need{}
	lists, filled := make([][]int32, len(regs)), -1
	for i, reg := range regs {
		lists[i] = s.writers[reg]
		switch q := s.queues[reg]; {
		case q == nil:
		case q.survives(ir.Not(condition), front):
			lists[i] = q.without(lists[i], front)
		case q.survives(ir.Not(condition), back):
			filled = i
		}
	}
	n.enablers = s.mayPass(condition, s.union(lists))
	if filled >= 0 {
		q := s.queues[regs[filled]]
		lists[filled] = q.without(lists[filled], back)
		n.isFilled, n.whileFilled = s.compile(ir.Not(q.empty)), s.union(lists)
	}
	return n
}

// mayPass leaves out a transition that stores a value which fails the condition, if that is a test.
func (s *stubborn) mayPass(condition *ir.Term, ids []int32) []int32 {
	t, ok := s.asTest(condition)
	if !ok || t.reg >= s.width {
		return ids
	}
	v, only := s.vars[t.reg], t
	only.reg = 0
	return slices.DeleteFunc(ids, func(id int32) bool {
		return slices.ContainsFunc(s.transitions[id].source.Updates, func(u system.Update) bool {
			return u.Slot == v && u.Value.Op == ir.OpLit && !only.passes([]Value{s.heap.Number(u.Value.Num)})
		})
	})
}
