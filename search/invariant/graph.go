package invariant

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/vcgen"
)

// errWeak ends the work on a graph whose language cannot rule out a final transition.
var errWeak = errors.New("the candidates are too weak")

// A graph finds the strongest inductive invariant of a language for each of its nodes. It starts
// from the samples, and takes in the far end of each counterexample to induction until there is none.
type graph struct {
	*Analysis
	*language
	slots   []*ir.Var
	split   []*ir.Term // the slots, and then the predicates
	reads   []*ir.Term
	limit   int
	assumed *ir.Term // an invariant
	hasty   bool     // give up at the first final transition that may be taken

	start *node // has the one exit into the initial states
	nodes []*node
	known map[string]*node
	safe  bool
}

func (a *Analysis) newGraph(l *language, p Partition) *graph {
	g := &graph{Analysis: a, language: l, slots: p.Slots, limit: p.Limit, assumed: a.close(a.given), known: map[string]*node{}, safe: true}
	g.split = p.terms()
	for _, t := range g.split {
		l.column(t)
	}
	g.reads = ir.Map(l.readTerms(), a.total)
	g.start = &node{decided: ir.True, exits: []*exit{g.newExit(a.entry)}, dirty: true}
	return g
}

func (g *graph) newExit(step *vcgen.Step) *exit {
	e := &exit{move: newMove(step)}
	if !step.Kind.Final() {
		e.values = ir.Map(g.split, func(t *ir.Term) *ir.Term { return e.after(g.total(t)) })
	}
	return e
}

func keyOf(values []float64) string {
	var key []byte
	for _, x := range values {
		key = binary.AppendVarint(key, int64(x))
	}
	return string(key)
}

// nodeFor gives the node with some values of the splitting terms, and makes it if it is new.
func (g *graph) nodeFor(values []float64) *node {
	key := keyOf(values)
	if n := g.known[key]; n != nil {
		return n
	}
	n := &node{number: len(g.nodes), decided: ir.True, regions: make([]region, 1+len(g.conditions)), banned: map[*fact]bool{}, exceeds: map[span]bool{}, dirty: true}
	for i := range n.regions {
		n.regions[i].language = g.language
	}
	bindings := ir.Bindings{}
	for i, t := range g.split {
		value := small(t.Type, int64(math.Round(values[i])))
		if n.values = append(n.values, value); i < len(g.slots) {
			n.fixed, bindings[t] = append(n.fixed, system.Update{Slot: g.slots[i], Value: value}), value
		} else {
			n.decided = ir.And(n.decided, ir.Eq(g.total(t), value))
		}
	}
	n.here = bindings.Rewriter()
	g.known[key], g.nodes = n, append(g.nodes, n)
	return n
}

func (g *graph) absorb(v view) *node {
	n := g.nodeFor(ir.Map(g.split, func(t *ir.Term) float64 { return v.point[g.numbers[t]] }))
	n.add(g.language, v)
	return n
}

// solve ends with ErrTooLarge, errWeak or the oracle's error, or else the facts are inductive.
// With a higher limit or a new budget, another call goes on from there.
func (g *graph) solve() error {
	fresh := len(g.nodes) == 0
	if fresh {
		for v := range g.views(g.language) {
			if err := g.ctx.Err(); err != nil {
				return err
			}
			g.absorb(v)
		}
	}
	if len(g.nodes) > g.limit {
		return ErrTooLarge
	}
	g.oracle.Push()
	defer g.oracle.Pop()
	g.oracle.Assume(g.assumed)
	if fresh && g.hasty && !g.samplesAreSafe() {
		return cmp.Or(g.oracle.Err(), errWeak)
	}
	return houdini.Run(g.oracle, g.unchecked)
}

// samplesAreSafe reports whether the strongest facts that there could be rule out the final transitions.
func (g *graph) samplesAreSafe() bool {
	safe := true
	for _, n := range g.nodes {
		if finals := g.finals(n); safe && finals != ir.False {
			g.refresh(n)
			g.within(n, func() { safe = g.oracle.Each([]*ir.Term{finals})[0] != solver.Sat })
		}
	}
	return safe
}

func (g *graph) exitsOf(n *node) []*exit {
	if n.exits == nil {
		n.exits = ir.Map(g.table.From(n.fixed), g.newExit)
	}
	return n.exits
}

// within runs a function under the assumption that the state lies in a node.
func (g *graph) within(n *node, run func()) {
	g.oracle.Push()
	defer g.oracle.Pop()
	g.oracle.Assume(n.place(), g.close(n.facts))
	run()
}

// prune drops the edges that escape took for granted, and that no state takes.
func (g *graph) prune() error {
	for _, n := range g.nodes {
		exits := slices.DeleteFunc(slices.Clone(n.exits), func(e *exit) bool { return len(e.targets) != 1 || e.Enabled == ir.True })
		g.within(n, func() {
			for i, answer := range g.oracle.Each(ir.Map(exits, func(e *exit) *ir.Term { return e.Enabled })) {
				if answer == solver.Unsat {
					exits[i].targets = nil
				}
			}
		})
	}
	return g.oracle.Err()
}

func (g *graph) proof() *vcgen.Proof {
	proof := &vcgen.Proof{System: g.system}
	for _, n := range g.nodes {
		proof.Nodes = append(proof.Nodes, vcgen.Node{
			Fixed:     n.fixed,
			Invariant: ir.And(n.here.Apply(ir.And(n.decided, g.assumed)), g.close(n.facts)),
			Initial:   slices.Contains(n.sources, g.start),
		})
		for _, e := range n.exits {
			for _, target := range e.targets {
				proof.Edges = append(proof.Edges, vcgen.Edge{From: n.number, To: target.number, Transition: e.Index})
			}
		}
	}
	return proof
}

// asFacts is the whole graph as the facts of one node.
func (g *graph) asFacts() []*fact {
	facts := []*fact{g.fact(ir.Or(ir.Map(g.nodes, (*node).place)...))}
	for _, n := range g.nodes {
		for _, f := range n.facts {
			facts = append(facts, g.fact(ir.Implies(n.place(), f.Term)))
		}
	}
	return filter(facts, func(f *fact) bool { return f.Term != ir.True })
}

// establishes reports whether a claim of the language is among the facts of every node.
func (g *graph) establishes(claim *ir.Term) bool {
	feature, known := g.named[claim]
	return claim == ir.True || known && !slices.ContainsFunc(g.nodes, func(n *node) bool {
		return n.regions[0].hull == nil || n.regions[0].seen[feature].has(0) || n.banned[g.fact(n.here.Apply(claim))]
	})
}
