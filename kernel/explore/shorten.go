package explore

import "slices"

// A shortener leaves moves out of a counterexample for as long as it stays one.
type shortener struct {
	*machine
	best *witness
	next []value
}

// shorten spends a bounded effort on a witness from a dive.
func (p *program) shorten(w *witness) *witness {
	const budget = 1 << 21
	s := shortener{machine: p.newMachine(firstBreadth), best: w, next: make([]value, p.width)}
	s.breadth.cutoffs = false
	s.dropDetours()
	if w.loop >= 0 {
		return s.best
	}
	going := func() bool { return s.work < budget && !s.stopped() }
	for thread := 0; thread < p.threads && going(); thread++ {
		s.try(slices.DeleteFunc(slices.Clone(s.best.moves), func(mv move) bool { return mv.thread == thread }))
	}
	for size := len(s.best.moves) / 2; size > 0; size = smaller(size) {
		for at := 0; at+size < len(s.best.moves) && going(); {
			if !s.try(slices.Concat(s.best.moves[:at], s.best.moves[at+size:])) {
				at += max(size/4, 1)
			}
		}
	}
	return s.best
}

// try replays moves, passing over those that are no longer enabled, and keeps a shorter counterexample.
func (s *shortener) try(moves []move) bool {
	if len(moves) == len(s.best.moves) {
		return false
	}
	s.load(s.best.start)
	taken := moves[:0]
	for i := 0; ; i++ {
		if t := s.finalAmong(s.open()); t != nil {
			if len(taken)+1 >= len(s.best.moves) {
				return false
			}
			s.best = &witness{s.best.start, append(taken, s.currentMove(t)), -1}
			return true
		}
		for ; i < len(moves) && (moves[i].final || !s.allows(moves[i]) || !s.successor(moves[i].transition, s.next)); i++ {
			s.work++
		}
		if i == len(moves) {
			return false
		}
		taken = append(taken, moves[i])
		s.load(s.next)
		s.work += s.threads / 4
	}
}

// dropDetours cuts out the stretches before the loop, or the final move, that come back to a state.
func (s *shortener) dropDetours() {
	const mostWords = 1 << 23
	w := s.best
	end := w.loop
	if end < 0 {
		end = len(w.moves) - 1
	}
	if end*s.width > mostWords {
		return
	}
	states, lastVisit := slices.Clone(w.start), map[uint64]int{digest(w.start): 0}
	s.load(w.start)
	for i, mv := range w.moves[:end] {
		s.allows(mv)
		s.successor(mv.transition, s.next)
		s.load(s.next)
		states, lastVisit[digest(s.next)] = append(states, s.next...), i+1
	}
	state := func(i int) []value { return states[i*s.width:][:s.width] }
	var moves []move
	for i := 0; i < end; i++ {
		if later := lastVisit[digest(state(i))]; slices.Equal(state(i), state(later)) {
			i = later
		}
		if i < end {
			moves = append(moves, w.moves[i])
		}
	}
	s.best = &witness{w.start, append(moves, w.moves[end:]...), min(w.loop, len(moves))}
}

// smaller halves a length, but leaves out none of those that one round of a short loop may have.
func smaller(size int) int {
	const short = 8
	if size <= short {
		return size - 1
	}
	return max(size/2, short)
}
