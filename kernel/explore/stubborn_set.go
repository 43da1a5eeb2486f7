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

// reduce keeps those of the enabled transitions that are in a stubborn set.
func (c *stubbornSet) reduce(enabled []*Transition) []*Transition {
	if len(enabled) <= 1 || slices.ContainsFunc(enabled, func(t *Transition) bool { return t.Final }) {
		return enabled
	}
	for _, t := range enabled {
		c.active[t.ID] = true
	}
	complete := c.build(enabled)
	for _, t := range enabled {
		c.active[t.ID] = false
	}
	if complete && c.machine.evaluated() {
		enabled = slices.DeleteFunc(enabled, func(t *Transition) bool { return !c.member[t.ID] })
	}
	c.machine.evaluated()
	c.undo(0, 0)
	return enabled
}

// build reports false if the set would hold all the enabled transitions.
func (c *stubbornSet) build(enabled []*Transition) bool {
	limit := len(enabled)
	const wide = 4 // a guard with more parts than this, such as "all are blocked", is worth a search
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
	return !c.Cycles || c.taken > 0 || c.start(enabled)
}

// start adds the enabled transition that brings the fewest others with it.
func (c *stubbornSet) start(enabled []*Transition) bool {
	var best []int32
	most, size := len(enabled), len(c.members)
	for _, t := range enabled {
		first := []int32{int32(t.ID)}
		c.join(first)
		if c.complete(most) {
			best, most = first, c.taken
		}
		c.undo(size, 0)
		if most == 1 {
			break
		}
	}
	c.join(best)
	return best != nil && c.complete(len(enabled))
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

// enable adds transitions of which one must be taken before a false condition can hold.
func (c *stubbornSet) enable(n *need) {
	switch {
	case len(n.parts) == 0 || !n.all && n.holds == nil:
		c.join(n.enablers)
	case !n.all:
		for _, part := range n.parts {
			c.enable(part)
		}
	default:
		if part := c.cheapestPart(n); part != nil {
			c.enable(part)
		} else {
			c.join(n.enablers)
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
		for _, id := range part.enablers {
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
