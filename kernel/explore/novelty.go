package explore

// novelty remembers, for each configuration, the small values that the registers have had and the
// ways in which pairs of numbers have compared. Where configurations are too many to recur, the
// transition just taken stands in for them.
type novelty struct {
	counters, scalars, numbers []int // registers
	seen                       []bool
}

func (m *machine) newNovelty() novelty {
	const size, mostScalars, mostNumbers = 1 << 18, 48, 14
	n := novelty{seen: make([]bool, size)}
	for reg, v := range m.vars[:m.width] {
		_, finite := v.Type.Count()
		switch {
		case m.isCounter(v):
			n.counters = append(n.counters, reg)
		case !v.Type.Scalar() || m.interprets(v):
			continue
		case v.Type.Numeric() && !finite && len(n.numbers) < mostNumbers:
			n.numbers = append(n.numbers, reg)
		}
		if len(n.scalars) < mostScalars {
			n.scalars = append(n.scalars, reg)
		}
	}
	return n
}

func (n *novelty) configuration(regs []value) (hash uint64) {
	for _, reg := range n.counters {
		hash = mix(hash, uint64(regs[reg]))
	}
	return hash
}

func (n *novelty) shows(m *machine, transition, configuration uint64) (news bool) {
	const fewThreads, reach = 4, 3
	context := configuration
	if len(n.counters) > fewThreads {
		context = transition
	}
	see := func(what int, v value) {
		at := mix(mix(context, uint64(what)), uint64(max(-reach, min(v, reach)))) >> 8 % uint64(len(n.seen))
		news, n.seen[at] = news || !n.seen[at], true
	}
	for _, reg := range n.scalars {
		if v := m.regs[reg]; v < boxed {
			see(reg, v)
		}
	}
	for i, x := range n.numbers {
		for _, y := range n.numbers[:i] {
			if a, b := m.regs[x], m.regs[y]; max(a, b) < boxed {
				see((x+1)*m.width+y, a-b)
			}
		}
	}
	return news
}
