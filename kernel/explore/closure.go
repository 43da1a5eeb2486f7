package explore

import "slices"

// A closure builds the stubborn set of one state after another.
type closure struct {
	*stubborn
	machine *machine
	active  []bool // by transition: it is enabled
	member  []bool
	members []int32 // in order of joining
	settled int     // the members whose own demands are met
	taken   int     // the enabled members
}

func (s *stubborn) newClosure(m *machine) *closure {
	return &closure{stubborn: s, machine: m, active: make([]bool, len(s.transitions)), member: make([]bool, len(s.transitions))}
}

// keepEnabled also drops the transitions that change nothing, which no shortest path takes.
func (c *closure) keepEnabled(open []*transition, seed uint64) []*transition {
	return slices.DeleteFunc(open, func(t *transition) bool {
		return !t.final && len(t.updates) == 0 || !c.machine.enabled(t, seed)
	})
}

// reduce keeps those of the enabled transitions that are in a stubborn set.
func (c *closure) reduce(enabled []*transition) []*transition {
	if len(enabled) <= 1 || slices.ContainsFunc(enabled, func(t *transition) bool { return t.final }) {
		return enabled
	}
	for _, t := range enabled {
		c.active[t.id] = true
	}
	complete := c.build(enabled)
	for _, t := range enabled {
		c.active[t.id] = false
	}
	if complete && c.machine.settle() {
		enabled = slices.DeleteFunc(enabled, func(t *transition) bool { return !c.member[t.id] })
	}
	c.machine.settle()
	c.undo(0, 0)
	return enabled
}

// build reports false if the set would hold all the enabled transitions.
func (c *closure) build(enabled []*transition) bool {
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
			if c.enable(c.smallestPart(n, limit)); !c.complete(limit) {
				return false
			}
		}
	}
	return !c.cycles || c.taken > 0 || c.start(enabled)
}

// start adds the enabled transition that brings the fewest others with it.
func (c *closure) start(enabled []*transition) bool {
	var best []int32
	most, size := len(enabled), len(c.members)
	for _, t := range enabled {
		first := []int32{int32(t.id)}
		if c.join(first); c.complete(most) {
			best, most = first, c.taken
		}
		if c.undo(size, 0); most == 1 {
			break
		}
	}
	c.join(best)
	return best != nil && c.complete(len(enabled))
}

// smallestPart is the false part of a conjunction that brings in the fewest enabled transitions.
func (c *closure) smallestPart(n *need, limit int) *need {
	best, size, taken := n, len(c.members), c.taken
	// Low limits first, because a trial costs as much as its limit lets it.
	for most := taken + 3; best == n; most += 3 * (most - taken) {
		most = min(most, limit)
		for _, part := range n.parts {
			if !c.isFalse(part) {
				continue
			}
			if c.enable(part); c.complete(most) {
				best, most = part, c.taken
			}
			if c.undo(size, taken); best != n && most <= taken+1 {
				break
			}
		}
		if most == limit {
			break
		}
	}
	return best
}

func (c *closure) undo(size, taken int) {
	for _, id := range c.members[size:] {
		c.member[id] = false
	}
	c.machine.work += (len(c.members) - size) / 4
	c.members, c.settled, c.taken = c.members[:size], size, taken
}

func (c *closure) complete(limit int) bool {
	for ; c.settled < len(c.members) && c.taken < limit; c.settled++ {
		if id := c.members[c.settled]; c.active[id] {
			c.join(c.conflicts[id])
		} else {
			c.enable(c.guards[id])
		}
	}
	return c.taken < limit
}

func (c *closure) join(ids []int32) {
	for _, id := range ids {
		if !c.member[id] {
			c.member[id], c.members = true, append(c.members, id)
			c.taken += int(truth(c.active[id]))
		}
	}
}

func (c *closure) isFalse(n *need) bool { return n.holds != nil && n.holds(c.machine) == 0 }

// enable adds transitions of which one must be taken before a false condition can hold.
func (c *closure) enable(n *need) {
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
func (c *closure) cheapestPart(n *need) *need {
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
				cost += 1 + enabledCost*int(truth(c.active[id]))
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
