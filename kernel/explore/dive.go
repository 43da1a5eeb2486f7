package explore

import "slices"

// A dive is one long walk from a random initial state. The same dive always takes the same way.
type dive struct {
	number  int
	work    int
	cutoffs bool
}

// diveWork bounds a dive, and with that the big values that it can intern.
const diveWork = 1 << 25

// dives spends some work on walks under different schedules. The serial tells one call from another.
func (p *program) dives(c *crew, serial, work int, cutoffs bool) *witness {
	const atOnce = 8
	plan := divePlan(serial, work, cutoffs)
	for group := range slices.Chunk(plan, atOnce) {
		mark, found := p.heap.mark(), make([]bool, len(group))
		share(c.size(len(group)), len(group), func(_, i int) { found[i] = p.dive(group[i], nil) })
		if p.heap.release(mark); p.stopped() {
			break
		}
		if i := slices.Index(found, true); i >= 0 {
			// Most dives find nothing, so only this second run pays for keeping the moves.
			if w := new(witness); p.dive(group[i], w) {
				return w
			}
		}
	}
	return nil
}

// divePlan gives most of the work to the plain schedules, since only they reach the deepest bugs.
func divePlan(serial, work int, cutoffs bool) []dive {
	const shortest, mostRandom = 256, 1024
	var plan []dive
	for i := range plainSchedules {
		plan = append(plan, dive{serial<<16 | i, min(work/8, diveWork), cutoffs})
	}
	n := min(work/4/shortest/4, mostRandom)
	for i := range n {
		plan = append(plan, dive{serial<<16 | (len(plainSchedules) + i), min(work/4/n, diveWork), cutoffs})
	}
	return plan
}

// dive reports whether a walk is a counterexample, and records it if record is not nil.
func (p *program) dive(d dive, record *witness) bool {
	m := p.newRandomMachine(uint64(d.number))
	m.breadth.cutoffs, m.breadth.samples = d.cutoffs, 3<<m.random.IntN(4)
	if !m.randomStart() {
		return false
	}
	w, watch := newWalker(m, m.schedule(d.number&0xffff)), newLoopWatch(m)
	if record != nil {
		record.start, record.loop = slices.Clone(m.state()), -1
	}
	for m.work = 0; m.work < d.work && m.interned < mostInterned && !m.stopped(); {
		open := m.open()
		t := m.finalAmong(open)
		if t == nil {
			t = w.choose(open, p.cycles)
		}
		if t == nil {
			return false
		}
		if record != nil {
			record.moves = append(record.moves, m.currentMove(t))
		}
		if t.final {
			return true
		}
		if p.cycles && watch.closes(t, w.next) {
			if record != nil {
				record.loop = watch.since
			}
			return true
		}
		m.load(w.next)
	}
	return false
}

// mostInterned bounds the words that one walk puts on the heap.
const mostInterned = 1 << 20

// A loopWatch notices when a walk comes back to a state with every mark served. Like Brent's
// method, it remembers just one state, and moves on to another at doubling distances.
type loopWatch struct {
	*machine
	saved           []value
	since, steps    int
	unserved, marks markSet
}

func newLoopWatch(m *machine) *loopWatch {
	return &loopWatch{machine: m, saved: slices.Clone(m.state()), unserved: m.allMarks(), marks: m.noMarks()}
}

// closes is told each step, while its inputs are in the registers.
func (l *loopWatch) closes(t *transition, next []value) bool {
	const slack = 16
	l.steps++
	known := t.recurring && l.putOff(t, l.marks)
	if known {
		if l.unserved.intersect(l.marks); l.unserved.empty() && slices.Equal(next, l.saved) {
			return true
		}
	}
	if !known || l.steps > 2*l.since+slack {
		copy(l.saved, next)
		l.since = l.steps
		for i := range l.unserved {
			l.unserved[i] = ^uint32(0)
		}
	}
	return false
}
