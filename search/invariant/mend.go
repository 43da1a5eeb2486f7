package invariant

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/invariant/separate"
)

// A lapse is one way in which a move is final or breaks a lemma.
type lapse struct {
	broken  *lemma   // nil for a final move
	cause   *ir.Term // a conjunction that implies it
	after   []uint8
	befores []sighting
}

// A sighting is the state before a move, with some value for the symbolic indexes.
type sighting struct {
	at    *ir.Rewriter
	state []uint8
}

// mend learns from one lapse of a move.
func (n *learner) mend(t *trial) error {
	l, err := n.lapseOf(t)
	if l == nil {
		return err
	}
	if t.Step != n.entry {
		g, covers := n.explain(l)
		if !covers && l.broken != nil && n.retreat(l.broken.guess, l.after) {
			return nil
		}
		if g != nil {
			return n.learn(g)
		}
	}
	if t.Kind.Final() || n.oracle.Err() != nil {
		return cmp.Or(n.oracle.Err(), errWeak)
	}
	n.allow(l.after)
	return nil
}

// lapseOf gives nil and no error if the move turns out to have none.
func (n *learner) lapseOf(t *trial) (*lapse, error) {
	query := n.failure(t)
	instances := n.instancesIn(query)
	reads := ir.Map(n.reads, t.After)
	for _, at := range instances {
		reads = append(reads, ir.Map(n.reads, at.Apply)...)
	}
	answer, values := n.oracle.Witness(query, reads)
	switch {
	case n.oracle.Err() != nil:
		return nil, n.oracle.Err()
	case answer == solver.Unsat:
		t.passed, t.kept = true, len(n.lemmas)
		return nil, nil
	case answer == solver.Unknown:
		return nil, errWeak
	}
	l := &lapse{cause: t.Enabled, after: n.stateOf(values)}
	for i, at := range instances {
		l.befores = append(l.befores, sighting{at, n.stateOf(values[(i+1)*len(n.reads):])})
	}
	if !t.Kind.Final() {
		broken := slices.IndexFunc(n.lemmas, func(m *lemma) bool { return m.cube.Holds(l.after) })
		if broken < 0 {
			return nil, errWeak
		}
		l.broken = n.lemmas[broken]
		l.cause = ir.And(l.cause, ir.Not(t.after(l.broken.Term)))
	}
	l.cause = n.oracle.Implicant(l.cause)
	n.trace("must not be", l.cause)
	return l, nil
}

func (n *learner) stateOf(values []*ir.Term) []uint8 {
	return n.look(n.pointOf(values), view{}).buckets
}

// instancesIn leave the symbolic indexes as they are, and give them the values at which a query looks.
func (n *learner) instancesIn(query *ir.Term) []*ir.Rewriter {
	indexes := n.indexesIn(n.reads)
	return ir.Map(combinations(indexes, func(k *ir.Var) []*ir.Term {
		const most = 6
		var values termSet
		values.add(k.Term())
		values.add(n.oracle.Indexes(query, k.Type)...)
		return values.list[:min(len(values.list), most)]
	}), ir.Bindings.Rewriter)
}

// scopesFor begin with the variables that have a part in a cause.
func (n *learner) scopesFor(cause *ir.Term) []separate.Scope {
	involved := map[*ir.Var]bool{}
	for _, v := range slices.Concat(ir.FreeVars(cause), n.system.Constants, n.indexes) {
		if involved[v] = true; n.owners[v] != nil {
			involved[n.owners[v].Counter] = true
		}
	}
	near := filter(n.usable, func(f int) bool {
		return !slices.ContainsFunc(n.mentions[f], func(v *ir.Var) bool { return !involved[v] })
	})
	scope := func(features []int, literals int) separate.Scope {
		return separate.Scope{Features: features, Literals: literals, Owners: n.threads}
	}
	return []separate.Scope{scope(near, 2), scope(n.usable, 1), scope(near, n.literals), scope(n.usable, n.literals)}
}

// explain gives a cube that no allowed state satisfies, but the start of a lapse does, or nil. A cube
// that fits that one state may well be an accident, so it tries for one that covers the whole cause,
// and reports whether it has.
func (n *learner) explain(l *lapse) (g *guess, covers bool) {
	const mostStates = 8
	scopes := n.scopesFor(l.cause)
	var first sighting
	for ; len(scopes) > 0; scopes = scopes[1:] {
		for i := 0; g == nil && i < len(l.befores); i++ {
			first = l.befores[i]
			g = n.separate([][]uint8{first.state}, scopes[0])
		}
		if g != nil {
			break
		}
	}
	for states := [][]uint8{first.state}; g != nil && len(states) < mostStates; {
		uncovered := ir.And(n.started, l.cause, first.at.Apply(n.excluding(g.cubes[0]).Term))
		if !ir.Plausible(uncovered) {
			return g, true
		}
		answer, values := n.oracle.Witness(uncovered, ir.Map(n.reads, first.at.Apply))
		if answer != solver.Sat {
			return g, true
		}
		states = append(states, n.stateOf(values))
		wider := n.separate(states, scopes[0])
		for wider == nil && len(scopes) > 1 {
			scopes = scopes[1:]
			wider = n.separate(states, scopes[0])
		}
		if wider == nil {
			break
		}
		g = wider
	}
	return g, false
}

// separate gives a new guess that is true of some states, or nil.
func (n *learner) separate(states [][]uint8, s separate.Scope) *guess {
	const workPerQuery = 200_000
	for n.oracle.Err() == nil {
		narrow, work := n.allowed.Separate(states, s)
		if n.oracle.Spend(1 + work/workPerQuery); narrow == nil {
			break
		}
		wide := n.allowed.Widen(narrow)
		if n.held[n.excluding(wide)] {
			break
		}
		if orbit := n.orbit(wide); orbit != nil {
			return &guess{orbit, narrow}
		}
	}
	return nil
}

// retreat puts in place of a guess that is hard to defend the narrow cube that it was widened from.
// It reports false if that would not spare the state.
func (n *learner) retreat(g *guess, state []uint8) bool {
	if g.narrow == nil {
		return false
	}
	cubes := n.orbit(g.narrow)
	if cubes == nil || slices.ContainsFunc(cubes, func(c separate.Cube) bool { return c.Holds(state) }) {
		return false
	}
	n.drop(func(l *lemma) bool { return l.guess == g })
	return n.learn(&guess{cubes: cubes}) == nil
}
