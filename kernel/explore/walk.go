package explore

import "slices"

// newRandomMachine makes a machine whose choices start at random.
func (p *program) newRandomMachine(seed uint64) *machine {
	m := p.newMachine(breadth{samples: 6, whole: 64, attempts: 1 << 10})
	m.shuffle = true
	m.source.Seed(seed, 1)
	return m
}

// randomStart puts some initial state in the registers.
func (m *machine) randomStart() bool {
	found := !m.starts(func() bool { return false })
	m.entered()
	return found
}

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

// schedule is one of the plain ones for small i, and then a random one.
func (m *machine) schedule(i int) schedule {
	if i < len(plainSchedules) {
		return plainSchedules[i]
	}
	pick := func(options ...int) int { return options[m.random.IntN(len(options))] }
	s := schedule{burst: pick(1, 1, 2, 3, 5, 16, forEver), backwards: pick(0, 1) == 1, noise: pick(0, 1, 8, 64, 256)}
	s.firstBurst = pick(s.burst, s.burst, 1, 2, 3, 4)
	return s
}

// A walker takes random steps under a schedule.
type walker struct {
	*machine
	schedule
	next  []value
	turn  int // the thread that is preferred
	spent int // of its turn
	begun []bool
}

func newWalker(m *machine, s schedule) *walker {
	w := &walker{machine: m, schedule: s, next: make([]value, m.width), begun: make([]bool, m.threads)}
	if s.backwards {
		w.turn = m.threads - 1
	}
	return w
}

// finalAmong is an enabled final transition, with its inputs in the registers, or nil.
func (m *machine) finalAmong(open []*transition) *transition {
	for _, t := range open {
		if t.final && m.enabled(t, 0) {
			return t
		}
	}
	return nil
}

// choose picks a transition that is not final, and leaves its inputs in the registers and the
// state after it in next. It picks one that changes nothing only if idle is set. It reorders open.
func (w *walker) choose(open []*transition, idle bool) *transition {
	w.work += len(open) / 4
	for len(open) > 0 {
		i := w.nearest(open)
		t := open[i]
		if !t.final && w.enabled(t, 0) && w.successor(t, w.next) {
			if still := slices.Equal(w.next, w.state()); idle || !still {
				w.account(t.thread, still)
				return t
			}
		}
		open[i] = open[len(open)-1]
		open = open[:len(open)-1]
	}
	return nil
}

// nearest is a random one among the transitions of the first thread in line.
func (w *walker) nearest(open []*transition) int {
	best, least, ties := 0, w.threads, 0
	for i, t := range open {
		distance := t.thread - w.turn
		if w.backwards {
			distance = -distance
		}
		if distance < 0 {
			distance += w.threads
		}
		if distance < least {
			best, least, ties = i, distance, 1
		} else if distance == least {
			if ties++; w.random.IntN(ties) == 0 {
				best = i
			}
		}
	}
	return best
}

func (w *walker) account(thread int, still bool) {
	if thread != w.turn {
		w.begun[w.turn], w.turn, w.spent = w.begun[w.turn] || w.spent > 0, thread, 0
	}
	limit := w.firstBurst
	if w.begun[thread] {
		limit = w.burst
	}
	if w.spent++; w.spent >= limit || still {
		w.begun[thread], w.spent = true, 0
		w.turn = (thread + w.threads + 1 - 2*int(truth(w.backwards))) % w.threads
	}
	if w.noise > 0 && w.random.IntN(256) < w.noise {
		w.turn, w.spent = w.random.IntN(w.threads), 0
	}
}
