package steps_test

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A plain machine with store buffers, written from the definitions of the models and of places. It
// shares nothing with the translation: it runs flat code over four shared bits and one local bit for each branch.

type (
	memory [4]int // x, y, a[0], a[1]

	// An expr is a constant, the local, a shared scalar, an element of a, or an operator.
	expr struct {
		op   string
		n    int
		args []*expr
	}

	instruction struct {
		op     string // "store", "load", "test", "jump", "await", "skip", "fence", "flip" or "place"
		place  *expr
		e      *expr
		target int // where a jump goes, or a test that fails
		idiom  bool
	}

	write struct{ address, value int }

	branch struct {
		pc, local int
		reads     []int // that the present instruction has made
		queue     []write
		stayed    bool // at the place, through a blocked try
	}

	state struct {
		memory   memory
		branches []branch
	}

	machine struct {
		model ir.Model
		code  [][]instruction
	}

	// A sight is what a formula can see of a state.
	sight struct {
		memory memory
		count  int
	}
)

func (e *expr) shared() int {
	n := 0
	if e != nil && (e.op == "scalar" || e.op == "element") {
		n++
	}
	for i := 0; e != nil && i < len(e.args); i++ {
		n += e.args[i].shared()
	}
	return n
}

func (e *expr) address(local int, read func(int) int) int {
	if e.op == "scalar" {
		return e.n
	}
	return 2 + e.args[0].value(local, read)
}

func (e *expr) value(local int, read func(int) int) int {
	arg := func(i int) int { return e.args[i].value(local, read) }
	switch e.op {
	case "constant":
		return e.n
	case "local":
		return local
	case "scalar", "element":
		return read(e.address(local, read))
	case "differ":
		return arg(0) ^ arg(1)
	case "=":
		return 1 ^ arg(0) ^ arg(1)
	case "and":
		if arg(0) == 0 {
			return 0
		}
		return arg(1)
	default:
		if arg(0) == 1 {
			return 1
		}
		return arg(1)
	}
}

func (b *branch) sees(m memory, address int) int {
	for _, w := range slices.Backward(b.queue) {
		if w.address == address {
			return w.value
		}
	}
	return m[address]
}

// evaluate runs f on the reads that have been made, and on one more if it needs that. It says how
// many that it needed were not made before.
func (m *machine) evaluate(b *branch, mem memory, f func(read func(int) int)) (fresh int) {
	if m.model == ir.Fused || m.model == ir.Split {
		f(func(address int) int { return mem[address] })
		return 0
	}
	made := 0
	f(func(address int) int {
		made++
		if made > len(b.reads) {
			fresh++
			if fresh > 1 {
				return 0
			}
			b.reads = append(slices.Clip(b.reads), b.sees(mem, address))
		}
		return b.reads[made-1]
	})
	return fresh
}

func (b *branch) goTo(pc int) { b.pc, b.reads = pc, nil }

// try runs a branch until it has made a step, blocks or ends.
func (m *machine) try(code []instruction, b *branch, mem *memory) (outcome string) {
	for tested := false; b.pc < len(code); {
		in, value, address := code[b.pc], 0, 0
		before := *b
		fresh := m.evaluate(b, *mem, func(read func(int) int) {
			if in.op == "store" {
				address = in.place.address(b.local, read)
			}
			if in.e != nil {
				value = in.e.value(b.local, read)
			}
		})
		ownStep := fresh > 0 || m.model == ir.Split && in.e.shared() > 0 && !in.idiom
		switch {
		case fresh > 1, fresh == 1 && in.op == "store":
			return "step"
		case in.op == "jump":
			b.goTo(in.target)
			continue
		case in.op == "place" && tested:
			return "step"
		case in.op == "place":
			b.goTo(b.pc + 1)
			continue
		case in.op == "await" && value == 0 && fresh > 0 && in.e.shared() > 1:
			b.goTo(b.pc)
			return "step"
		case in.op == "await" && value == 0, (in.op == "fence" || in.op == "flip") && len(b.queue) > 0:
			*b = before
			return "blocked"
		case in.op == "test" && value == 0:
			b.goTo(in.target)
		default:
			m.perform(in, b, mem, write{address, value})
			b.goTo(b.pc + 1)
		}
		if ownStep || in.op != "test" && in.op != "await" {
			return "step"
		}
		tested = true
	}
	return "ended"
}

func (m *machine) perform(in instruction, b *branch, mem *memory, w write) {
	switch {
	case in.op == "store" && m.model.Buffered():
		b.queue = append(slices.Clip(b.queue), w)
	case in.op == "store":
		mem[w.address] = w.value
	case in.op == "load":
		b.local = w.value
	case in.op == "flip":
		b.local, mem[0] = mem[0], 1-mem[0]
	}
}

func (b *branch) isAtPlace(code []instruction) bool {
	pc := b.pc
	for pc < len(code) && code[pc].op == "jump" {
		pc = code[pc].target
	}
	return b.stayed || pc < len(code) && code[pc].op == "place"
}

func (s state) with(i int, b branch) state {
	s.branches = slices.Clone(s.branches)
	s.branches[i] = b
	return s
}

// successors lets one branch move or one write arrive, after any of the others have been tried and have blocked.
func (m *machine) successors(s state) []state {
	waiting := []state{s}
	for i, b := range s.branches {
		b.stayed = b.isAtPlace(m.code[i])
		if mem := s.memory; m.try(m.code[i], &b, &mem) == "blocked" {
			for _, w := range waiting {
				waiting = append(waiting, w.with(i, b))
			}
		}
	}
	var next []state
	for _, w := range waiting {
		for i, b := range w.branches {
			next = append(next, m.arrivals(w, i)...)
			moved := w
			if m.try(m.code[i], &b, &moved.memory) == "step" {
				b.stayed = false
				next = append(next, moved.with(i, b))
			}
		}
	}
	return next
}

func (m *machine) arrivals(s state, i int) []state {
	var next []state
	queue := s.branches[i].queue
	for k, w := range queue {
		older := slices.ContainsFunc(queue[:k], func(v write) bool { return m.model == ir.TSO || v.address == w.address })
		if !older {
			b, arrived := s.branches[i], s
			b.queue, arrived.memory[w.address] = slices.Delete(slices.Clone(queue), k, k+1), w.value
			next = append(next, arrived.with(i, b))
		}
	}
	return next
}

// sights are those of all reachable states, and the memories in which a run ends.
func (m *machine) sights() (all map[sight]bool, final map[memory]bool) {
	all, final = map[sight]bool{}, map[memory]bool{}
	seen := map[string]bool{}
	for work := []state{{branches: make([]branch, len(m.code))}}; len(work) > 0; work = work[1:] {
		s, key := work[0], fmt.Sprint(work[0])
		if seen[key] {
			continue
		}
		seen[key] = true
		count, ended := 0, true
		for i, b := range s.branches {
			if b.isAtPlace(m.code[i]) {
				count++
			}
			ended = ended && b.pc == len(m.code[i]) && len(b.queue) == 0
		}
		all[sight{s.memory, count}] = true
		if ended {
			final[s.memory] = true
		}
		work = append(work, m.successors(s)...)
	}
	return all, final
}
