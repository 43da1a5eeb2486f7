package explore

import "slices"

// A stubbornSet builds the stubborn set of one state after another.
type stubbornSet struct {
	*stubborn
	machine *Machine
	active  []bool // by transition: it is enabled
	member  []bool
	members []int32 // in order of joining
	settled int     // the members whose own demands are met
	taken   int     // the enabled members

	chosen, others []*Transition // the enabled transitions in the set, and outside it
}

func (s *stubborn) newSet(m *Machine) *stubbornSet {
	return &stubbornSet{stubborn: s, machine: m, active: make([]bool, len(s.transitions)), member: make([]bool, len(s.transitions))}
}

// keepEnabled also drops the transitions that change nothing, which no shortest path takes.
func (c *stubbornSet) keepEnabled(open []*Transition, seed uint64) []*Transition {
	return slices.DeleteFunc(open, func(t *Transition) bool {
		return !t.Final && len(t.updates) == 0 || !c.machine.Enabled(t, seed)
	})
}

// reduce keeps those of the enabled transitions that are in a stubborn set. If that set may postpone a
// counterexample, it also gives the others. Both lists last until the next call.
func (c *stubbornSet) reduce(enabled []*Transition, mayPostpone bool) (members, postponed []*Transition) {
	if len(enabled) <= 1 || slices.ContainsFunc(enabled, func(t *Transition) bool { return t.Final }) {
		return enabled, nil
	}
	for _, t := range enabled {
		c.active[t.ID] = true
	}
	members = enabled
	if c.fromFinals(enabled) {
		members = c.choose(enabled)
	}
	c.undo(0, 0)
	if mayPostpone && 2*len(members) > len(enabled) && c.start(enabled, len(members)) {
		members = c.choose(enabled)
		postponed = c.others
	}
	c.undo(0, 0)
	for _, t := range enabled {
		c.active[t.ID] = false
	}
	if !c.machine.evaluated() {
		return enabled, nil
	}
	return members, postponed
}

// choose gives the enabled members, and notes the others.
func (c *stubbornSet) choose(enabled []*Transition) []*Transition {
	c.chosen, c.others = c.chosen[:0], c.others[:0]
	for _, t := range enabled {
		if c.member[t.ID] {
			c.chosen = append(c.chosen, t)
		} else {
			c.others = append(c.others, t)
		}
	}
	return c.chosen
}

// fromFinals builds a set with every final transition. It reports false if that would hold all the enabled ones.
func (c *stubbornSet) fromFinals(enabled []*Transition) bool {
	limit := len(enabled)
	const wide = 4 // a guard with more parts than this, such as "all are blocked", is worth a search
	for _, id := range c.finals {
		c.member[id] = true
	}
	c.members, c.settled = append(c.members, c.finals...), len(c.finals)
	for _, id := range c.finals {
		if n := c.guards[id]; len(n.parts) <= wide || !n.all {
			c.enable(n)
		}
	}
	if !c.complete(limit) {
		return false
	}
	for _, id := range c.finals {
		if n := c.guards[id]; len(n.parts) > wide && n.all {
			c.enable(c.smallestPart(n, limit))
			if !c.complete(limit) {
				return false
			}
		}
	}
	return !c.Cycles || c.taken > 0 || c.start(enabled, limit)
}

// start adds the enabled transition that brings the fewest others with it, if they are fewer than a limit.
func (c *stubbornSet) start(enabled []*Transition, limit int) bool {
	var best *Transition
	most, size := limit, len(c.members)
	for i := 0; i < len(enabled) && most > 1; i++ {
		c.join([]int32{int32(enabled[i].ID)})
		if c.complete(most) && !slices.ContainsFunc(enabled, c.runsAway) {
			best, most = enabled[i], c.taken
		}
		c.undo(size, 0)
	}
	if best == nil {
		return false
	}
	c.join([]int32{int32(best.ID)})
	return c.complete(limit)
}

// runsAway reports whether a member adds to an unbounded value that is large already. Among infinitely many states
// that could postpone a counterexample for ever.
func (c *stubbornSet) runsAway(t *Transition) bool {
	const largeNumber, longList = 256, 4
	return !c.Cycles && c.member[t.ID] && slices.ContainsFunc(c.unbounded[t.ID], func(reg int) bool {
		v := c.machine.regs[reg]
		if !c.vars[reg].Type.Scalar() {
			return len(c.heap.Items(v)) >= longList
		}
		n, small := v.Small()
		return !small || max(n, -n) >= largeNumber
	})
}

// smallestPart is the false part of a conjunction that brings in the fewest enabled transitions.
func (c *stubbornSet) smallestPart(n *need, limit int) *need {
	best, size, taken := n, len(c.members), c.taken
	// Low limits first, because a trial costs as much as its limit lets it.
	for most := taken + 3; best == n; most += 3 * (most - taken) {
		most = min(most, limit)
		for _, part := range n.parts {
			if !c.isFalse(part) {
				continue
			}
			c.enable(part)
			if c.complete(most) {
				best, most = part, c.taken
			}
			c.undo(size, taken)
			if best != n && most <= taken+1 {
				break
			}
		}
		if most == limit {
			break
		}
	}
	return best
}

func (c *stubbornSet) undo(size, taken int) {
	for _, id := range c.members[size:] {
		c.member[id] = false
	}
	c.machine.Work += (len(c.members) - size) / 4
	c.members, c.settled, c.taken = c.members[:size], size, taken
}

func (c *stubbornSet) complete(limit int) bool {
	for ; c.settled < len(c.members) && c.taken < limit; c.settled++ {
		if id := c.members[c.settled]; c.active[id] {
			c.join(c.conflicts[id])
		} else {
			c.enable(c.guards[id])
		}
	}
	return c.taken < limit
}

func (c *stubbornSet) join(ids []int32) {
	for _, id := range ids {
		if !c.member[id] {
			c.member[id] = true
			c.members = append(c.members, id)
			c.taken += oneIf(c.active[id])
		}
	}
}

func (c *stubbornSet) isFalse(n *need) bool { return n.holds != nil && n.holds(c.machine).IsZero() }

func (c *stubbornSet) enablersOf(n *need) []int32 {
	if n.isFilled != nil && !n.isFilled(c.machine).IsZero() {
		return n.whileFilled
	}
	return n.enablers
}

// enable adds transitions of which one must be taken before a false condition can hold.
func (c *stubbornSet) enable(n *need) {
	switch {
	case len(n.parts) == 0 || !n.all && n.holds == nil:
		c.join(c.enablersOf(n))
	case !n.all:
		for _, part := range n.parts {
			c.enable(part)
		}
	default:
		if part := c.cheapestPart(n); part != nil {
			c.enable(part)
		} else {
			c.join(c.enablersOf(n))
		}
	}
}

// cheapestPart guesses which false part of a conjunction adds least to the set.
func (c *stubbornSet) cheapestPart(n *need) *need {
	const enabledCost = 4
	var best *need
	least := 0
	for _, part := range n.parts {
		if !c.isFalse(part) {
			continue
		}
		cost := 0
		for _, id := range c.enablersOf(part) {
			if !c.member[id] {
				cost += 1 + enabledCost*oneIf(c.active[id])
			}
		}
		if best == nil || cost < least {
			best, least = part, cost
		}
		if least == 0 {
			break
		}
	}
	return best
}
