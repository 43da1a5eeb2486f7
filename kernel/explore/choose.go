package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A breadth says how many of the possible choices are tried.
type breadth struct {
	samples  int  // small values, from a domain that is not tried whole
	whole    int  // the largest domain that is tried whole
	attempts int  // values in all, for the inputs of one transition in one state
	cutoffs  bool // opaque types have only the values that data independence calls for
}

var (
	firstBreadth = breadth{samples: 2, whole: 1 << 8, attempts: 1 << 14, cutoffs: true}
	quantifying  = breadth{samples: 2, whole: 1 << 16}
)

// after is the breadth of the round that follows one with these doubts.
func (b breadth) after(d doubt) breadth {
	if d&lasting != 0 {
		return breadth{samples: b.samples + (b.samples+1)/2, whole: 2 * b.whole, attempts: min(2*b.attempts, countless)}
	}
	b.whole, b.attempts = min(16*b.whole, countless-1), min(16*b.attempts, 4*countless)
	return b
}

// enumerate visits the values of some variables that pass their checks, each set in the registers.
// It reports false if visit stopped it by returning false. If there are too many to try in order,
// it goes on with random ones, which depend on seed alone.
func (m *Machine) enumerate(choices []choice, seed uint64, visit func() bool) bool {
	const draws = 64
	m.attempts = m.breadth.attempts + len(choices)
	if going := m.backtrack(choices, visit); !going || m.attempts >= 0 {
		return going
	}
	m.doubt |= doubtCut
	if m.shuffle {
		return true
	}
	m.source.Seed(seed, 0)
	m.shuffle = true
	defer func() { m.shuffle = false }()
	going := true
	for i := 0; i < draws && going; i++ {
		m.attempts = m.breadth.attempts/draws + len(choices)
		m.backtrack(choices, func() bool { going = visit(); return false })
	}
	return going
}

func (m *Machine) backtrack(choices []choice, visit func() bool) bool {
	if len(choices) == 0 {
		return visit()
	}
	c, base := &choices[0], len(m.stack)
	m.doubt |= m.offer(c, m.breadth)
	if !m.evaluated() {
		m.stack = m.stack[:base]
	}
	n, first, going := len(m.stack)-base, 0, true
	if m.shuffle && n > 1 {
		first = m.Random.IntN(n)
	}
	for i := 0; i < n && going; i++ {
		m.attempts--
		if m.attempts < 0 || m.Stopped() {
			m.attempts = -1
			break
		}
		at := first + i
		m.Work++
		if at >= n {
			at -= n
		}
		m.setInput(c.reg, m.stack[base+at])
		if c.reg < m.width {
			m.entered()
		}
		going = !m.holds(c.check) || m.backtrack(choices[1:], visit)
	}
	m.stack = m.stack[:base]
	return going
}

// offer pushes the values to try for a choice, and says why those may not be all.
func (m *Machine) offer(c *choice, b breadth) (missed doubt) {
	if len(m.special) > 0 {
		if offer := m.special[c.variable]; offer != nil {
			return offer(m, b)
		}
	}
	base := len(m.stack)
	for i := m.nextOpen(c.gates, 0); i < len(c.gates); i = m.nextOpen(c.gates, i+1) {
		switch r := &c.ranges[c.gates[i].option]; {
		case r.point != nil:
			if v := r.point(m); m.fits(v, c.shape) {
				m.stack = append(m.stack, v)
			}
		case r.set != nil:
			m.offerMembers(c, r)
		case !c.shape.typ.Scalar():
			missed |= m.offerData(c, b)
		case b.cutoffs && c.shape.typ.Kind == ir.KindOpaque && m.cutoffs[c.shape.typ] == anyFresh:
			m.offerFresh(c)
		default:
			missed |= m.offerScalars(c, m.bounds(c.shape).cut(m, r.lo, r.hi), b)
		}
	}
	if len(c.ranges) > 1 || missed != 0 {
		m.dropRepeats(base)
	}
	return missed
}

func (m *Machine) dropRepeats(base int) {
	const few = 64
	var seen map[Value]bool
	if len(m.stack)-base > few {
		seen = map[Value]bool{}
	}
	kept := m.stack[:base]
	for _, v := range m.stack[base:] {
		if seen[v] || seen == nil && slices.Contains(kept[base:], v) {
			continue
		}
		kept = append(kept, v)
		if seen != nil {
			seen[v] = true
		}
	}
	m.stack = kept
}

func whyMissed(count int) doubt {
	if count >= countless {
		return doubtSampled
	}
	return doubtCut
}

func (m *Machine) offerScalars(c *choice, r interval, b breadth) doubt {
	n := r.count(m)
	if n <= b.whole && n < countless {
		for i := range n {
			v := m.Add(r.lo, heap.Int(i))
			m.stack = append(m.stack, v)
		}
		return 0
	}
	try := func(v Value) {
		if r.has(m, v) {
			m.stack = append(m.stack, v)
		}
	}
	isReal := c.shape.typ.Kind == ir.KindReal
	for i := range b.samples {
		try(r.near(m, i))
		if isReal && i%2 == 0 && i > 0 {
			try(m.quotient(heap.Int(i-1), heap.Int(2)))
		}
	}
	m.aroundPivots(c, b, try)
	if r.hasLo && r.hasHi {
		try(r.lo)
		try(r.hi)
	}
	for _, literal := range m.literals[:min(b.samples-2, len(m.literals))] {
		if isReal || m.heap.Rat(literal).IsInt() {
			try(literal)
			try(m.Add(literal, heap.Int(1)))
			try(m.Add(literal, heap.Int(-1)))
		}
	}
	return whyMissed(n)
}

func (m *Machine) aroundPivots(c *choice, b breadth, try func(Value)) {
	var previous Value
	for i, pivot := range c.pivots[:min(2*b.samples, len(c.pivots))] {
		v := pivot(m)
		try(v)
		try(m.Add(v, heap.Int(1)))
		try(m.Add(v, heap.Int(-1)))
		if c.shape.typ.Kind == ir.KindReal && i > 0 {
			try(m.quotient(m.Add(v, previous), heap.Int(2)))
		}
		previous = v
	}
}

func (m *Machine) offerData(c *choice, b breadth) doubt {
	n := m.count(c.shape)
	if n <= b.whole && n < countless {
		for i := range n {
			v := m.nth(c.shape, i)
			m.stack = append(m.stack, v)
		}
		return 0
	}
	try := func(v Value) {
		if m.fits(v, c.shape) {
			m.stack = append(m.stack, v)
		}
	}
	if m.shuffle {
		for range 2 {
			seed := m.Random.Uint64()
			try(m.arbitrary(c.shape, &seed, b.samples))
		}
	} else {
		for i := range 2 * b.samples {
			seed := heap.Mix(uint64(c.reg), uint64(i))
			try(m.arbitrary(c.shape, &seed, 1+(i+2)/3))
		}
	}
	for _, pivot := range c.pivots {
		try(pivot(m))
	}
	return whyMissed(n)
}

// offerSeeds names interpretations of the functions without a body. It misses nothing by itself:
// the doubt arises when such a function is called.
func offerSeeds(m *Machine, b breadth) doubt {
	switch {
	case m.shuffle:
		m.stack = append(m.stack, heap.Int(1+m.Random.Int64N(1<<30)))
	case b.cutoffs || len(m.functions) == 0:
		m.stack = append(m.stack, Value{})
	default:
		for seed := range 2 * b.samples {
			m.stack = append(m.stack, heap.Int(seed))
		}
	}
	return 0
}
