package explore

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/kernel/explore/heap"
)

// An index finds the transitions whose tests pass, mostly by jumping on the values of counters.
type index struct {
	entries []entry
	forks   []fork
}

// An entry is a transition with the tests that are still to be made.
type entry struct {
	transition *Transition
	tests      []test
}

type fork struct {
	reg      int
	first    heap.Word
	branches []*index // by the value of the register; nil where nothing tests for it
}

func (x *index) collect(regs []Value, out []*Transition) []*Transition {
	out = x.collectHere(regs, out)
	for i := range x.forks {
		f := &x.forks[i]
		at := uint64(regs[f.reg].Word() - f.first)
		if at >= uint64(len(f.branches)) || f.branches[at] == nil {
			continue
		}
		if branch := f.branches[at]; len(branch.forks) == 0 {
			out = branch.collectHere(regs, out)
		} else {
			out = branch.collect(regs, out)
		}
	}
	return out
}

func (x *index) collectHere(regs []Value, out []*Transition) []*Transition {
	for i := range x.entries {
		if e := &x.entries[i]; passes(e.tests, regs) {
			out = append(out, e.transition)
		}
	}
	return out
}

func (p *Program) newIndex(transitions []*Transition) *index {
	entries := make([]entry, len(transitions))
	for i, t := range transitions {
		entries[i] = entry{t, t.tests}
	}
	return p.buildIndex(entries)
}

// buildIndex files each entry under the register that it shares with the most others.
func (p *Program) buildIndex(entries []entry) *index {
	const farthest = 1 << 16
	weight := map[int]int{}
	usable := func(t test) bool { return t.exact() && t.lo > -farthest && t.lo < farthest }
	for _, e := range entries {
		for _, t := range e.tests {
			if usable(t) {
				weight[t.reg]++
			}
		}
	}
	x, groups := &index{}, map[int]map[heap.Word][]entry{}
	for _, e := range entries {
		best, most := -1, 0
		for i, t := range e.tests {
			if w := weight[t.reg] + len(entries)*oneIf(p.IsCounter(p.vars[t.reg])); usable(t) && weight[t.reg] > 1 && w > most {
				best, most = i, w
			}
		}
		if best < 0 {
			x.entries = append(x.entries, e)
			continue
		}
		t := e.tests[best]
		if groups[t.reg] == nil {
			groups[t.reg] = map[heap.Word][]entry{}
			x.forks = append(x.forks, fork{reg: t.reg})
		}
		groups[t.reg][t.lo] = append(groups[t.reg][t.lo], entry{e.transition, slices.Delete(slices.Clone(e.tests), best, best+1)})
	}
	for i := range x.forks {
		f := &x.forks[i]
		values := slices.Sorted(maps.Keys(groups[f.reg]))
		f.first, f.branches = values[0], make([]*index, values[len(values)-1]-values[0]+1)
		for _, v := range values {
			f.branches[v-f.first] = p.buildIndex(groups[f.reg][v])
		}
	}
	return x
}
