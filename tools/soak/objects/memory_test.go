package objects

import (
	"slices"
	"strings"
)

// A model is how a program is cut into steps. All but the first have a step for each read of x or y.
type model string

const (
	fused model = ""
	sc    model = "sc"
	tso   model = "tso"
	pso   model = "pso"
)

func (m model) clause() string {
	if m == fused {
		return ""
	}
	return "under " + string(m) + "; "
}

const longestQueue = 4

type write struct {
	to    cell
	value int
}

// A memory is what a client has beside its locals: its queued writes, and a value that it has read for its next instruction.
type memory struct {
	queue   [longestQueue]write
	queued  int
	read    int
	hasRead bool
}

// arrivals are the steps in which a write of a client reaches memory.
func (p program) arrivals(s state, i int) (all []step) {
	own := s.clients[i].memory
	for k, w := range own.queue[:own.queued] {
		if slices.ContainsFunc(own.queue[:k], func(older write) bool { return p.model == tso || older.to == w.to }) {
			continue
		}
		m, left := step{client: i, to: s}, own
		left.queued = len(slices.Delete(left.queue[:left.queued], k, k+1))
		shared := store{s.x, s.y}
		shared[w.to] = w.value
		m.to.x, m.to.y, m.to.clients[i].memory = shared[x], shared[y], left
		all = append(all, m)
	}
	return all
}

// step is body.step under a model. A client that waits for its queue is stuck.
func (own *memory) step(m model, b body, at int, s store) (next int, after store, outcome outcome, result int) {
	at = b.skipping(at, s)
	i := b[at]
	if i.opcode != guarded && strings.ContainsAny(i.value.text, "xy") {
		if !own.hasRead {
			own.read, own.hasRead = i.value.value(own.view(s)), true
			return at, s, moved, 0
		}
		i.value = number(own.read)
	}
	isQueued := m != sc && i.opcode == assign && i.to <= y
	if isQueued && own.queued == longestQueue || (i.opcode == guarded || i.opcode == swapOrRetry) && own.queued > 0 {
		return at, s, stuck, 0
	}
	own.read, own.hasRead = 0, false
	if isQueued {
		own.queue[own.queued] = write{i.to, i.value.value(s)}
		own.queued++
		return at + 1, s, moved, 0
	}
	return slices.Replace(slices.Clone(b), at, at+1, i).step(at, s)
}

func (own *memory) view(s store) store {
	for _, w := range own.queue[:own.queued] {
		s[w.to] = w.value
	}
	return s
}

// fillsAQueue reports whether the program may have runs that this interpreter lacks.
func (p program) fillsAQueue() bool {
	return slices.ContainsFunc(reachable(p), func(s state) bool {
		return slices.ContainsFunc(s.clients[:], func(c client) bool { return c.queued == longestQueue })
	})
}

// modelled sometimes puts a program under a model, with two clients of at most two calls.
func (g generator) modelled(p program) program {
	if g.chance(2) {
		return p
	}
	p.model, p.clients = oneOf(g, sc, tso, tso, pso, pso), slices.Clone(p.clients[:2])
	for i, calls := range p.clients {
		p.clients[i] = calls[:min(len(calls), 2)]
	}
	if p.fillsAQueue() {
		p.model = sc
	}
	return p
}
