package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Partial-order reduction, by strong stubborn sets. In each state the set holds every final
// transition; with each disabled member, transitions of which one must be taken before it can be;
// and with each enabled member, all that do not commute with it. Take a shortest path to a final
// transition. Its first member of the set is enabled now, and commutes with the moves before it,
// so it can go first. Taking only the members therefore keeps a shortest counterexample, with no
// condition on cycles. The goal needs no special care, since it is part of the guards. The
// argument says nothing of fairness. It does keep some infinite path if the set has an enabled member:
// that one commutes with all moves up to the path's first member, or with all of them if there is none.

// A stubborn is what is known about the transitions before any state is seen.
type stubborn struct {
	*Program
	finals    []int32
	guards    []*need   // by transition
	conflicts [][]int32 // likewise

	readers, writers [][]int32 // by register
	needs            map[signed]*need
	listed           []bool // by transition; scratch space
}

// A need tells, for a condition that is false, which transitions can make it true.
type need struct {
	holds    expr    // nil if that depends on inputs
	enablers []int32 // all that can
	parts    []*need // if there are any, they give a smaller answer
	all      bool    // the condition is the conjunction of its parts, not their disjunction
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
	reads, pairs := make([][]int, len(p.transitions)), 0
	for _, t := range p.transitions {
		if t.Final {
			s.finals = append(s.finals, int32(t.ID))
		} else if len(t.updates) > 0 {
			reads[t.ID] = s.registers(append(ir.Map(t.source.Updates, func(u system.Update) *ir.Term { return u.Value }), t.source.Guard)...)
		}
		for _, reg := range reads[t.ID] {
			s.readers[reg] = append(s.readers[reg], int32(t.ID))
		}
		for _, u := range t.updates {
			s.writers[u.reg] = append(s.writers[u.reg], int32(t.ID))
		}
	}
	for reg, writers := range s.writers {
		pairs += len(writers) * (len(writers) + 2*len(s.readers[reg]))
	}
	if pairs > mostConflicts {
		return nil
	}
	for _, t := range p.transitions {
		s.guards = append(s.guards, s.needOf(t.source.Guard, true, 0))
		s.conflicts = append(s.conflicts, s.conflictsOf(t, reads[t.ID]))
	}
	return s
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

func (s *stubborn) writersOf(regs []int) [][]int32 {
	return ir.Map(regs, func(reg int) []int32 { return s.writers[reg] })
}

// conflictsOf leaves out a transition that tests a register for another value than t does. It stays
// disabled until something writes that register, and all that do are conflicts or stay disabled too.
func (s *stubborn) conflictsOf(t *Transition, reads []int) []int32 {
	lists := s.writersOf(reads)
	for _, u := range t.updates {
		lists = append(lists, s.writers[u.reg], s.readers[u.reg])
	}
	return slices.DeleteFunc(s.union(lists), func(id int32) bool {
		return slices.ContainsFunc(s.transitions[id].tests, func(a test) bool {
			return a.exact() && slices.ContainsFunc(t.tests, func(b test) bool { return b.exact() && a.reg == b.reg && a.lo != b.lo })
		})
	})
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
	n := &need{enablers: s.enablers(literal), all: (t.Op == ir.OpAnd) == positive}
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

// enablers leaves out a transition that stores a value which fails the condition, if that is a test.
func (s *stubborn) enablers(condition *ir.Term) []int32 {
	ids := s.union(s.writersOf(s.registers(condition)))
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
