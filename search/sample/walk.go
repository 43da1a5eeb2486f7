package sample

import (
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/kernel/explore"
)

// A schedule is a habit of picking threads. They take turns in order, and one that cannot move is passed over.
type schedule struct {
	firstBurst, burst int // the length of a thread's first turn, and of its later ones
	backwards         bool
	noise             int // out of 256: the chance of handing over to a random thread after a step
}

const forEver = 1 << 30

var plainSchedules = []schedule{
	{firstBurst: forEver, burst: forEver},                  // each to completion
	{firstBurst: 1, burst: 1},                              // round robin
	{firstBurst: 1, burst: forEver},                        // each once, then to completion
	{firstBurst: forEver, burst: forEver, backwards: true}, //
	{firstBurst: 1, burst: 1, backwards: true},             //
	{firstBurst: 1, burst: 1, noise: 256},                  // uniformly at random
}

// scheduleOf is one of the plain ones for small i, and then a random one.
func scheduleOf(random *rand.Rand, i int) schedule {
	if i < len(plainSchedules) {
		return plainSchedules[i]
	}
	pick := func(options ...int) int { return options[random.IntN(len(options))] }
	s := schedule{burst: pick(1, 1, 2, 3, 5, 16, forEver), backwards: pick(0, 1) == 1, noise: pick(0, 1, 8, 64, 256)}
	s.firstBurst = pick(s.burst, s.burst, 1, 2, 3, 4)
	return s
}

// A walker takes random steps under a schedule.
type walker struct {
	*explore.Machine
	schedule
	next  []explore.Value
	turn  int // the thread that is preferred
	spent int // of its turn
	begun []bool
}

func newWalker(m *explore.Machine, s schedule) *walker {
	w := &walker{Machine: m, schedule: s, next: make([]explore.Value, len(m.State())), begun: make([]bool, m.Threads)}
	if s.backwards {
		w.turn = m.Threads - 1
	}
	return w
}

// choose picks a transition that is not final, and leaves its inputs in the registers and the
// state after it in next. It picks one that changes nothing only if idle is set. It reorders open.
func (w *walker) choose(open []*explore.Transition, idle bool) *explore.Transition {
	w.Work += len(open) / 4
	for len(open) > 0 {
		i := w.nearest(open)
		t := open[i]
		if !t.Final && w.Enabled(t, 0) && w.Successor(t, w.next) {
			if still := slices.Equal(w.next, w.State()); idle || !still {
				w.account(t.Thread, still)
				return t
			}
		}
		open[i] = open[len(open)-1]
		open = open[:len(open)-1]
	}
	return nil
}

// nearest is a random one among the transitions of the first thread in line.
func (w *walker) nearest(open []*explore.Transition) int {
	best, least, ties := 0, w.Threads, 0
	for i, t := range open {
		distance := t.Thread - w.turn
		if w.backwards {
			distance = -distance
		}
		if distance < 0 {
			distance += w.Threads
		}
		if distance < least {
			best, least, ties = i, distance, 1
		} else if distance == least {
			ties++
			if w.Random.IntN(ties) == 0 {
				best = i
			}
		}
	}
	return best
}

func (w *walker) account(thread int, still bool) {
	if thread != w.turn {
		w.begun[w.turn] = w.begun[w.turn] || w.spent > 0
		w.turn = thread
		w.spent = 0
	}
	limit := w.firstBurst
	if w.begun[thread] {
		limit = w.burst
	}
	w.spent++
	if w.spent >= limit || still {
		w.begun[thread] = true
		w.spent = 0
		w.turn = (thread + 1) % w.Threads
		if w.backwards {
			w.turn = (thread + w.Threads - 1) % w.Threads
		}
	}
	if w.noise > 0 && w.Random.IntN(256) < w.noise {
		w.turn, w.spent = w.Random.IntN(w.Threads), 0
	}
}
