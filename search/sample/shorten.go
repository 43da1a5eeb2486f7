package sample

import (
	"slices"

	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A shortener leaves moves out of a counterexample for as long as it stays one.
type shortener struct {
	*explore.Machine
	best *explore.Trail
	next []explore.Value
}

// shorten spends a bounded effort on a trail from a dive.
func shorten(p *explore.Program, w *explore.Trail) *explore.Trail {
	const budget = 1 << 21
	s := shortener{Machine: p.NewOrderlyMachine(), best: w, next: make([]explore.Value, len(w.Start))}
	s.dropDetours()
	if w.Loop >= 0 {
		return s.best
	}
	going := func() bool { return s.Work < budget && !s.Stopped() }
	for thread := 0; thread < p.Threads && going(); thread++ {
		s.try(slices.DeleteFunc(slices.Clone(s.best.Moves), func(mv explore.Move) bool { return mv.Thread == thread }))
	}
	for size := len(s.best.Moves) / 2; size > 0; size = smaller(size) {
		for at := 0; at+size < len(s.best.Moves) && going(); {
			if !s.try(slices.Concat(s.best.Moves[:at], s.best.Moves[at+size:])) {
				at += max(size/4, 1)
			}
		}
	}
	return s.best
}

// try replays moves, passing over those that are no longer enabled, and keeps a shorter counterexample.
func (s *shortener) try(moves []explore.Move) bool {
	if len(moves) == len(s.best.Moves) {
		return false
	}
	s.Load(s.best.Start)
	taken := moves[:0]
	for i := 0; ; i++ {
		if t := s.FinalAmong(s.Open()); t != nil {
			if len(taken)+1 >= len(s.best.Moves) {
				return false
			}
			s.best = &explore.Trail{Start: s.best.Start, Moves: append(taken, s.CurrentMove(t)), Loop: -1}
			return true
		}
		for ; i < len(moves) && (moves[i].Final || !s.Allows(moves[i]) || !s.Successor(moves[i].Transition, s.next)); i++ {
			s.Work++
		}
		if i == len(moves) {
			return false
		}
		taken = append(taken, moves[i])
		s.Load(s.next)
		s.Work += s.Threads / 4
	}
}

// dropDetours cuts out the stretches before the loop, or the final move, that come back to a state.
func (s *shortener) dropDetours() {
	const mostWords = 1 << 23
	w := s.best
	end := w.Loop
	if end < 0 {
		end = len(w.Moves) - 1
	}
	if end*len(w.Start) > mostWords {
		return
	}
	states, lastVisit := slices.Clone(w.Start), map[uint64]int{heap.Hash(w.Start): 0}
	s.Load(w.Start)
	for i, mv := range w.Moves[:end] {
		s.Allows(mv)
		s.Successor(mv.Transition, s.next)
		s.Load(s.next)
		states = append(states, s.next...)
		lastVisit[heap.Hash(s.next)] = i + 1
	}
	state := func(i int) []explore.Value { return states[i*len(w.Start):][:len(w.Start)] }
	var moves []explore.Move
	for i := 0; i < end; i++ {
		if later := lastVisit[heap.Hash(state(i))]; slices.Equal(state(i), state(later)) {
			i = later
		}
		if i < end {
			moves = append(moves, w.Moves[i])
		}
	}
	s.best = &explore.Trail{Start: w.Start, Moves: append(moves, w.Moves[end:]...), Loop: min(w.Loop, len(moves))}
}

// smaller halves a length, but leaves out none of those that one round of a short loop may have.
func smaller(size int) int {
	const short = 8
	if size <= short {
		return size - 1
	}
	return max(size/2, short)
}
