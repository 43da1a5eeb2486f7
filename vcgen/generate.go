package vcgen

import (
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Generate gives the sequents of a proof. A proof that is wrong or unfinished has one that is not
// valid. The error is the context's, or wraps ErrMalformed or ErrUndeclared.
func Generate(ctx context.Context, theorem string, proof *Proof, chooser Chooser) (*Conditions, error) {
	var commuting []Sequent
	if r := proof.Reduction; r != nil {
		if err := r.validate(proof.System); err != nil {
			return nil, err
		}
		commuting = r.sequents(proof.System, chooser)
		scheduled := *proof
		scheduled.System, scheduled.Reduction = r.Apply(proof.System), nil
		proof = &scheduled
	}
	out := NewConditions(theorem, proof.System)
	out.Sequents = commuting
	if err := proof.validate(out.vocabulary); err != nil {
		return nil, err
	}
	g := &generator{Proof: proof, out: out, chooser: chooser, total: totaliser(), recurring: proof.System.Recurring()}
	if err := g.generate(ctx); err != nil {
		return nil, err
	}
	for i := range out.Sequents {
		if err := out.vocabulary.declares(&out.Sequents[i]); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func (g *generator) generate(ctx context.Context) error {
	proof := g.Proof
	g.axioms = ir.Conjuncts(proof.System.Axioms)
	g.sets = make([]*stateSet, len(proof.Nodes))
	for i, n := range proof.Nodes {
		g.sets[i] = &stateSet{formula: g.define(fmt.Sprint("invariant", i), i, n.Invariant)}
		for _, f := range n.Fixed {
			if !f.Slot.Changes() {
				g.sets[i].constants = append(g.sets[i].constants, ir.Eq(f.Slot.Term(), f.Value))
			}
		}
	}
	for i, e := range proof.Edges {
		g.sets[e.From].edges = append(g.sets[e.From].edges, i)
	}
	g.initial()
	table := NewTable(proof.System)
	for i, n := range proof.Nodes {
		for _, step := range table.From(n.Fixed) {
			if err := ctx.Err(); err != nil {
				return err
			}
			g.cover(i, step)
		}
	}
	g.cycling = true
	return g.rounds(ctx)
}

type generator struct {
	*Proof
	out       *Conditions
	chooser   Chooser
	total     *ir.Rewriter
	axioms    []*ir.Term
	sets      []*stateSet
	recurring []bool
	arcs      []*arc // the edges that may lie on a fair cycle
	cycling   bool   // the sequents that follow speak of those
}

// A formula is a term as a sequent shows it, which may be a call of a definition, and written out.
type formula struct{ shown, spelt *ir.Term }

// A stateSet is the invariant of a node.
type stateSet struct {
	formula
	constants []*ir.Term // what the node says of those, which the axioms and functions may mention
	edges     []int
	known     *ir.Rewriter // simplifies under the invariant
	parts     map[*ir.Term]*Conjunct
}

// part is a conjunct of the invariant, or nil if t is none.
func (s *stateSet) part(t *ir.Term) *Conjunct {
	if s.parts == nil {
		s.parts = map[*ir.Term]*Conjunct{}
		for _, c := range ir.Conjuncts(s.spelt) {
			s.parts[c] = NewConjunct(c)
		}
	}
	return s.parts[t]
}

func (s *stateSet) simplify(t *ir.Term) *ir.Term {
	if s.known == nil {
		s.known = ir.Assuming(s.spelt)
	}
	return s.known.Apply(t)
}

// define names a term of a node, if it is plain enough for solvers to see through the name.
func (g *generator) define(name string, node int, t *ir.Term) formula {
	if t.Op == ir.OpLit {
		return formula{t, t}
	}
	t = g.Nodes[node].Under(g.total.Apply(t))
	params := ir.FreeVars(t)
	if len(params) == 0 || t.Has(ir.HasCall|ir.HasQuantifier) || Nonlinear(t) ||
		slices.ContainsFunc(params, func(v *ir.Var) bool { return !v.Type.Scalar() }) {
		return formula{t, t}
	}
	f := &ir.Func{Name: name, Params: params, Result: t.Type, Body: t}
	g.out.Definitions = append(g.out.Definitions, f)
	g.out.vocabulary.named[f] = true
	return formula{ir.Call(f, ir.Map(params, (*ir.Var).Term)...), t}
}

// initial: each initial state lies in an initial node.
func (g *generator) initial() {
	init := g.System.Init
	start := ir.Assuming(init)
	var shown, rest []*ir.Term
	for i, n := range g.Nodes {
		if n.Initial {
			there := n.Configuration()
			shown, rest = append(shown, ir.And(there, g.sets[i].shown)), append(rest, start.Apply(ir.And(there, g.sets[i].spelt)))
		}
	}
	g.add(Sequent{Name: "initial", About: "the invariants hold at the start", Node: -1,
		Assumes: slices.Concat(g.axioms, ir.Conjuncts(init)), Goal: ir.Or(shown...), Rest: ir.Or(rest...)}, init)
}

// cover: a step from a node leads along one of its edges. So a final step is never taken.
func (g *generator) cover(node int, step *Step) {
	var shown, rest []*ir.Term
	first := len(g.arcs)
	for _, i := range g.sets[node].edges {
		e := g.Edges[i]
		if e.Transition != step.Index || step.Kind.Final() {
			continue
		}
		there, target := step.Reaches(g.Nodes[e.To].Fixed), g.sets[e.To]
		entry := ir.And(there, g.unproved(node, step, target.spelt))
		rest = append(rest, entry)
		if target.shown == target.spelt {
			shown = append(shown, entry)
		} else {
			shown = append(shown, ir.And(there, step.After(target.shown)))
		}
		if g.recurring[step.Index] && entry != ir.False {
			g.arcs = append(g.arcs, &arc{Edge: e, index: i, step: step, left: entry})
		}
	}
	if len(rest) == 1 && len(g.arcs) > first {
		g.arcs[first].left = ir.True // the step has no other way to go
	}
	g.claim(fmt.Sprintf("n%d.t%d", node, step.Index), about(step.Transition), node, step, ir.True, formula{ir.Or(shown...), ir.Or(rest...)})
}

// unproved is an invariant after a step, without the parts that the node's own settles by sight.
func (g *generator) unproved(node int, step *Step, invariant *ir.Term) *ir.Term {
	var parts []*ir.Term
	for _, part := range ir.Conjuncts(invariant) {
		if held := g.sets[node].part(part); held != nil {
			part = step.Keeps(held)
		} else {
			part = step.After(part)
		}
		if part.Op != ir.OpForall || g.sets[node].part(part) != nil {
			part = g.sets[node].simplify(part)
		}
		if part != ir.True {
			parts = append(parts, part)
		}
	}
	return ir.And(parts...)
}

// claim adds the sequent that a goal holds of a step from a node, where a condition holds too.
func (g *generator) claim(name, about string, node int, step *Step, condition *ir.Term, goal formula) {
	set, taken := g.sets[node], ir.And(step.Enabled, condition)
	rest := ir.True
	if goal.spelt != ir.True && set.spelt != ir.False && ir.Plausible(set.simplify(taken)) {
		rest = ir.Under(taken, goal.spelt)
	}
	g.add(Sequent{Name: name, About: about, Span: step.Span, Rules: step.Rules, Node: node, Step: step.Transition, locals: step.Inputs,
		Fixed: g.Nodes[node].Fixed, Taken: taken, OnCycle: g.cycling,
		Assumes: slices.Concat(g.axioms, set.constants, ir.Conjuncts(set.shown), ir.Conjuncts(taken)), Goal: goal.shown, Rest: rest}, set.spelt, taken)
}

// add gives a sequent the background of its goal and of the assumptions, which are written out.
func (g *generator) add(s Sequent, assumed ...*ir.Term) {
	if s.Rest != ir.True {
		s = s.withBackground(g.System, g.chooser, assumed...)
	} else if s.Goal == ir.True {
		return
	}
	g.out.Sequents = append(g.out.Sequents, s)
}

func about(t *system.Transition) string {
	switch t.Kind {
	case system.Failure:
		return "it cannot be that " + t.Message
	case system.End:
		return "no run ends here with the goal unmet"
	case system.Violation:
		return "the goal is not violated here"
	default:
		return stepOf(t) + " keeps the invariants"
	}
}

func stepOf(t *system.Transition) string {
	if t.Thread != nil && t.Thread.Branch != nil && t.Thread.Branch.Parent != nil {
		return "this step of " + t.Thread.Branch.Name
	}
	return "this step"
}
