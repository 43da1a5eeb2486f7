package infer

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/prove/infer/separate"
	"github.com/parvc/parvc/vcgen/ground"
)

// A lapse is one way in which a move is final or breaks a lemma.
type lapse struct {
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
		if cubes := n.explain(l); cubes != nil {
			return n.learn(cubes)
		}
	}
	if t.Kind.Final() || n.oracle.err != nil {
		return cmp.Or(n.oracle.err, errWeak)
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
	answer, values := n.oracle.witness(query, reads)
	switch {
	case n.oracle.err != nil:
		return nil, n.oracle.err
	case answer == backend.Unsat:
		t.passed, t.kept = true, len(n.lemmas)
		return nil, nil
	case answer == backend.Unknown:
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
		l.cause = ir.And(l.cause, ir.Not(t.after(n.lemmas[broken].Term)))
	}
	l.cause = n.oracle.implicant(l.cause)
	return l, nil
}

func (n *learner) stateOf(values []*ir.Term) []uint8 {
	return n.look(n.pointOf(values), view{}).buckets
}

// instancesIn leave the symbolic indexes as they are, and give them the values at which a query looks.
func (n *learner) instancesIn(query *ir.Term) []*ir.Rewriter {
	indexes := n.indexesIn(n.reads)
	var posed []*ir.Term
	if len(indexes) > 0 {
		posed = n.oracle.grounder.Weaken([]*ir.Term{query}, nil)
	}
	return ir.Map(combinations(indexes, func(k *ir.Var) []*ir.Term {
		const most = 6
		var values termSet
		values.add(k.Term())
		values.add(ground.Indexes(posed, k.Type)...)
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

// explain gives a cube that no allowed state satisfies, but the start of a lapse does, and its
// images. A cube that fits that one state may well be an accident, so it tries for one that covers the whole cause.
func (n *learner) explain(l *lapse) []separate.Cube {
	const mostStates = 6
	scopes := n.scopesFor(l.cause)
	var cubes []separate.Cube
	var at *ir.Rewriter
	var states [][]uint8
	find := func(states [][]uint8) []separate.Cube { return n.separate(states, scopes[0]) }
	for ; len(scopes) > 0; scopes = scopes[1:] {
		for _, before := range l.befores {
			if cubes = find([][]uint8{before.state}); cubes != nil {
				at, states = before.at, [][]uint8{before.state}
				break
			}
		}
		if cubes != nil {
			break
		}
	}
	for cubes != nil && len(states) < mostStates {
		uncovered := ir.And(n.started, l.cause, at.Apply(n.excluding(cubes[0]).Term))
		if !ir.Plausible(uncovered) {
			break
		}
		answer, values := n.oracle.witness(uncovered, ir.Map(n.reads, at.Apply))
		if answer != backend.Sat {
			break
		}
		states = append(states, n.stateOf(values))
		wider := find(states)
		for wider == nil && len(scopes) > 1 {
			scopes = scopes[1:]
			wider = find(states)
		}
		if wider == nil {
			break
		}
		cubes = wider
	}
	return cubes
}

// separate gives the orbit of a new cube that is true of some states, or nil.
func (n *learner) separate(states [][]uint8, s separate.Scope) []separate.Cube {
	const workPerQuery = 200_000
	for n.oracle.err == nil {
		cube, work := n.allowed.Separate(states, s)
		n.oracle.spend(1 + work/workPerQuery)
		if cube == nil || n.held[n.excluding(cube)] {
			break
		}
		if orbit := n.orbit(cube); orbit != nil {
			return orbit
		}
	}
	return nil
}
