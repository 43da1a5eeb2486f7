package explore

import "slices"

// A sorter picks one state among those that a symmetry exchanges. A nil one leaves states alone.
type sorter struct {
	*symmetry
	machine *Machine
	regs    []int // of all blocks
}

func (s *symmetry) newSorter(m *Machine) *sorter {
	if s == nil {
		return nil
	}
	var regs []int
	for _, b := range slices.Concat(s.families...) {
		regs = append(regs, b.regs...)
	}
	return &sorter{s, m, regs}
}

func (s *sorter) compare(state []Value, a, b []int) int {
	for i, reg := range a {
		if x, y := state[reg], state[b[i]]; x != y {
			return s.machine.compare(x, y)
		}
	}
	return 0
}

// sort orders the blocks of each family by insertion, since a step leaves most of them in order.
func (s *sorter) sort(state []Value) (changed bool) {
	if s == nil {
		return false
	}
	for _, blocks := range s.families {
		for i := 1; i < len(blocks); i++ {
			for j := i; j > 0 && s.compare(state, blocks[j-1].regs, blocks[j].regs) > 0; j-- {
				changed = true
				for k, reg := range blocks[j].regs {
					other := blocks[j-1].regs[k]
					state[reg], state[other] = state[other], state[reg]
				}
			}
		}
	}
	return changed
}

// dropSymmetric leaves out the steps of a thread whose block equals the next one. Exchanging the two
// changes nothing, so their steps lead to the same sorted states.
func (s *sorter) dropSymmetric(open []*Transition) []*Transition {
	if s == nil {
		return open
	}
	return slices.DeleteFunc(open, func(t *Transition) bool { return !t.Final && s.isLikeNext(t.Thread) })
}

func (s *sorter) isLikeNext(thread int) bool {
	at := &s.neighbours[thread]
	return at.next != nil && s.compare(s.machine.regs, at.own, at.next) == 0
}
