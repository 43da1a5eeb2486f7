package invariant

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/invariant/separate"
	"github.com/parvc/parvc/vcgen"
)

// A shape bounds the clauses of a learner.
type shape struct {
	literals  int
	threads   int  // 0 for any number
	symmetric bool // take it that the branches of an `each` are interchangeable
}

// A learner builds one invariant from the clauses that it needs. From a counterexample to induction
// it learns a short clause that is false at the start of the step and true of all states known to
// be allowed. Where there is none, no invariant of the language excludes that start, so the end of
// the step is allowed too, and the clauses that it breaks are dropped.
type learner struct {
	*Analysis
	*language
	shape
	allowed    *separate.Table
	usable     []int       // the features that a clause may have
	mentions   [][]*ir.Var // by feature
	reads      []*ir.Term
	symmetries []symmetry
	mirrored   bool // a state was allowed for symmetry alone

	started *ir.Term // switches the lemmas on, as they may not be assumed of an initial state
	lemmas  []*lemma
	held    map[*fact]bool
	moves   []*trial // the way into the initial states, the final transitions, and the others
}

type lemma struct {
	*fact
	cube  separate.Cube // what it excludes
	guess *guess
}

// A guess is a cube and its images, which are taken to hold no reachable state.
type guess struct {
	cubes  []separate.Cube
	narrow separate.Cube // the first before it was widened, or nil
}

// A trial is a move, with how far it has been checked.
type trial struct {
	*move
	kept   int // it keeps this many lemmas
	passed bool
}

func (a *Analysis) newLearner(l *language, s shape) *learner {
	n := &learner{Analysis: a, language: l, shape: s, held: map[*fact]bool{}}
	n.symmetries = ir.Map(a.renamings(), func(r renaming) symmetry { return r.on(l) })
	n.started = ir.NewVar("started", ir.Bool, ir.Input).Term()
	features := make([]separate.Feature, len(l.features))
	for i, f := range l.features {
		features[i] = separate.Feature{Buckets: f.buckets(), Ordered: f.kind == ordered, Cost: f.cost}
		if n.mentions = append(n.mentions, ir.FreeVars(f.term)); f.kind != claim {
			n.usable = append(n.usable, i)
		}
		for _, v := range n.mentions[i] {
			if owner := a.owners[v]; owner != nil && owner.Branch != nil && (owner.Family > 0 || slices.Contains(owner.Own, v)) {
				features[i].Owners |= 1 << (slices.Index(a.system.Threads, owner) % 64)
			}
		}
	}
	n.allowed, n.reads = separate.NewTable(features), ir.Map(l.readTerms(), a.total)
	for i, t := range n.reads {
		if l.quantified(t) {
			n.reads[i] = ir.True
		}
	}
	for v := range a.views(l) {
		n.allowed.Add(slices.Clone(v.buckets))
	}
	steps := a.table.From(nil)
	finals := filter(steps, func(s *vcgen.Step) bool { return s.Kind.Final() })
	others := filter(steps, func(s *vcgen.Step) bool { return !s.Kind.Final() })
	n.moves = ir.Map(slices.Concat([]*vcgen.Step{a.entry}, finals, others), func(s *vcgen.Step) *trial { return &trial{move: newMove(s)} })
	return n
}

// solve gives clauses that are inductive beside an invariant, and rule out the final transitions.
// Its errors are errWeak and the oracle's.
func (n *learner) solve(assumed *ir.Term) ([]*fact, error) {
	n.oracle.Push()
	n.oracle.Assume(assumed)
	n.oracle.Push()
	defer func() {
		n.oracle.Pop()
		n.oracle.Pop()
	}()
	for {
		open, err := n.firstOpen()
		if err != nil {
			return nil, err
		}
		if open == nil {
			return ir.Map(n.lemmas, func(l *lemma) *fact { return l.fact }), nil
		}
		if err := n.mend(open); err != nil {
			return nil, err
		}
	}
}

// firstOpen gives a move that may break a lemma or be final, or nil. It asks about a few at a time.
func (n *learner) firstOpen() (*trial, error) {
	open := filter(n.moves, func(t *trial) bool { return !t.passed || t.kept < len(n.lemmas) && !t.Kind.Final() })
	for size := 1; len(open) > 0; size *= 2 {
		batch := open[:min(size, len(open))]
		var first *trial
		for i, answer := range n.oracle.Each(ir.Map(batch, n.failure)) {
			if answer == solver.Unsat {
				batch[i].passed, batch[i].kept = true, len(n.lemmas)
			} else if first == nil {
				first = batch[i]
			}
		}
		if open = open[len(batch):]; first != nil || n.oracle.Err() != nil {
			return first, n.oracle.Err()
		}
	}
	return nil, nil
}

// failure says that a move is final, or breaks one of the lemmas that it is not yet known to keep.
func (n *learner) failure(t *trial) *ir.Term {
	switch {
	case t.Kind.Final():
		return ir.And(n.started, t.Enabled)
	case t.Step == n.entry:
		goals := ir.Map(n.lemmas[t.kept:], func(l *lemma) *ir.Term { return t.after(l.Term) })
		return ir.And(t.Enabled, ir.Not(ir.And(goals...)))
	}
	goals := ir.Map(n.lemmas[t.kept:], func(l *lemma) *ir.Term { return t.keeps(l.fact) })
	return ir.And(n.started, t.Enabled, ir.Not(ir.And(goals...)))
}

func (n *learner) excluding(cube separate.Cube) *fact {
	return n.fact(ir.Or(ir.Map(cube, func(l separate.Literal) *ir.Term {
		f := n.features[l.Feature]
		return f.within(f.all() &^ l.In)
	})...))
}

// learn adds the clauses that exclude the cubes of a guess.
func (n *learner) learn(g *guess) error {
	const mostLemmas, lemmasPerQuery = 10000, 8
	n.trace("learnt", n.excluding(g.cubes[0]).Term)
	for _, cube := range g.cubes {
		if f := n.excluding(cube); !n.held[f] {
			n.held[f], n.lemmas = true, append(n.lemmas, &lemma{f, cube, g})
			n.assume(f)
		}
	}
	if n.oracle.Spend(len(g.cubes) / lemmasPerQuery); len(n.lemmas) > mostLemmas {
		return errWeak
	}
	return nil
}

// allow drops the lemmas that a state breaks.
func (n *learner) allow(state []uint8) {
	n.allowed.Add(state)
	n.drop(func(l *lemma) bool { return l.cube.Holds(state) })
}

// drop also forgets what was checked, which may have rested on the lemmas.
func (n *learner) drop(chosen func(*lemma) bool) {
	n.lemmas = slices.DeleteFunc(n.lemmas, func(l *lemma) bool {
		if n.held[l.fact] = !chosen(l); !n.held[l.fact] {
			n.trace("dropped", l.Term)
		}
		return !n.held[l.fact]
	})
	for _, t := range n.moves {
		t.passed, t.kept = false, 0
	}
	n.restate()
}

func (n *learner) assume(f *fact) { n.oracle.Assume(ir.Implies(n.started, n.close([]*fact{f}))) }

func (n *learner) restate() {
	n.oracle.Pop()
	n.oracle.Push()
	for _, l := range n.lemmas {
		n.assume(l.fact)
	}
}

// entryOf is the way into the initial states, as a step from anywhere that changes nothing.
func entryOf(sys *system.System) *vcgen.Step {
	way := &system.System{Slots: sys.Slots, Transitions: []*system.Transition{{Guard: ir.True}}}
	entry := vcgen.NewTable(way).From(nil)[0]
	entry.Enabled = sys.Init
	return entry
}
