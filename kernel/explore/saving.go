package explore

import "slices"

// A state costs several times as much with stubborn sets as from the cache of steps, so they must save most states to be
// worth it. Leaving out many transitions does not show that, since other ways may lead to the same states. No verdict
// depends on what is decided here.

// reducesLittle reports whether stubborn sets have had a fair trial, and leave out few transitions.
func (g *graph) reducesLittle() bool {
	const trial, worthwhile = 2000, 0.8
	return g.stubborn != nil && g.enabled > trial && float64(g.reduced) > worthwhile*float64(g.enabled)
}

// savesFewStates reports whether the whole graph would cost less. The share of the states that are stored is
// estimated by walks that ignore the stubborn sets.
func (g *graph) savesFewStates() bool {
	const trial, walks = 1000, 128
	const cachedSpeed = 2 // successors from the cache, for a unit of work
	if g.stubborn == nil || g.expanded < trial || g.finished() {
		return false
	}
	e, stored := g.newExpander(), 0
	for range walks {
		stored += oneIf(e.straysIntoStore(uint32(g.expanded/2 + e.Random.IntN(g.expanded/2))))
	}
	return cachedSpeed*g.work*stored > g.enabled*walks
}

// straysIntoStore goes back some steps from a state, and as many forward at random. So it stays within the levels that are stored.
func (e *expander) straysIntoStore(id uint32) bool {
	const longest = 16
	g, way := e.graph, e.graph.parents.approach(id)
	way = way[max(len(way)-1-longest, 0):]
	e.Load(g.stateOf(way[0].to))
	for range way[1:] {
		moves := slices.DeleteFunc(e.stubbornSet.keepEnabled(e.Open(), 0), func(t *Transition) bool { return t.Final })
		if len(moves) == 0 {
			break
		}
		if t := moves[e.Random.IntN(len(moves))]; e.Enabled(t, 0) && e.Successor(t, e.next) {
			e.Load(e.next)
		}
	}
	key := make([]uint64, g.layout.words)
	for reg, v := range e.State() {
		if !g.layout.fields[reg].set(key, v) {
			return false
		}
	}
	found, _ := g.store.find(key, digest(key))
	return found != none
}
