package sample

import (
	"slices"

	"github.com/parvc/parvc/kernel/explore"
)

// A dive is one long walk from a random initial state. The same dive always takes the same way.
type dive struct {
	number  int
	work    int
	cutoffs bool
}

// diveWork bounds a dive, and with that the big values that it can intern.
const diveWork = 1 << 25

// Dive spends some work on long walks under different schedules, and shortens the first that is a
// counterexample. It is for explore.Options.
func Dive(p *explore.Program, effort explore.Effort) *explore.Trail {
	const atOnce = 8
	for group := range slices.Chunk(divePlan(effort.Serial, effort.Work, effort.Cutoffs), atOnce) {
		found := make([]bool, len(group))
		p.Transient(func() { effort.Parallel(len(group), func(i int) { found[i] = group[i].run(p, nil) }) })
		if p.Stopped() {
			break
		}
		if i := slices.Index(found, true); i >= 0 {
			// Most dives find nothing, so only this second run pays for keeping the moves.
			if w := new(explore.Trail); group[i].run(p, w) {
				return shorten(p, w)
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

// run reports whether a walk is a counterexample, and records it if record is not nil.
func (d dive) run(p *explore.Program, record *explore.Trail) bool {
	m := p.NewRandomMachine(uint64(d.number))
	m.SetCutoffs(d.cutoffs)
	m.SetSamples(3 << m.Random.IntN(4))
	if !m.RandomStart() {
		return false
	}
	w, watch := newWalker(m, scheduleOf(m.Random, d.number&0xffff)), newLoopWatch(m)
	if record != nil {
		record.Start, record.Loop = slices.Clone(m.State()), -1
	}
	for m.Work = 0; m.Work < d.work && m.Interned < mostInterned && !m.Stopped(); {
		open := m.Open()
		t := m.FinalAmong(open)
		if t == nil {
			t = w.choose(open, p.Cycles)
		}
		if t == nil {
			return false
		}
		if record != nil {
			record.Moves = append(record.Moves, m.CurrentMove(t))
		}
		if t.Final {
			return true
		}
		if p.Cycles && watch.closes(t, w.next) {
			if record != nil {
				record.Loop = watch.since
			}
			return true
		}
		m.Load(w.next)
	}
	return false
}

// mostInterned bounds the words that one walk puts on the heap.
const mostInterned = 1 << 20

// A loopWatch notices when a walk comes back to a state by a fair loop. Like Brent's
// method, it remembers just one state, and moves on to another at doubling distances.
type loopWatch struct {
	*explore.Machine
	saved                []explore.Value
	since, steps         int
	unserved, marks, all explore.MarkSet
}

func newLoopWatch(m *explore.Machine) *loopWatch {
	return &loopWatch{Machine: m, saved: slices.Clone(m.State()), unserved: m.AllMarks(), marks: m.NoMarks(), all: m.AllMarks()}
}

// closes is told each step, while its inputs are in the registers.
func (l *loopWatch) closes(t *explore.Transition, next []explore.Value) bool {
	const slack = 16
	l.steps++
	known := t.Recurring && l.PutOff(t, l.marks)
	if known {
		l.unserved.Intersect(l.marks)
		if slices.Equal(next, l.saved) && l.Fair(l.unserved) {
			return true
		}
	}
	if !known || l.steps > 2*l.since+slack {
		copy(l.saved, next)
		l.since = l.steps
		copy(l.unserved, l.all)
	}
	return false
}
