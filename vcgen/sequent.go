// Package vcgen turns a transition system and a claimed proof into first-order sequents. If all of
// them are valid, the system has no counterexample. It trusts nothing about the proof that it is
// given, and is, with the lowering and the solver, what a symbolic `proved` rests on.
package vcgen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen/ground"
)

// A Sequent claims that its assumptions imply its goal, for all values of their types that the
// free variables may have.
type Sequent struct {
	Name    string // unique within its Conditions, of ASCII letters, digits, '.' and '-'
	About   string // what it says, in the author's terms
	Span    source.Span
	Rules   []system.Rule
	Node    int                // the node of the proof that it starts from, or -1
	Step    *system.Transition // the transition that it speaks of, or nil
	Assumes []*ir.Term
	Goal    *ir.Term

	// Rest is Goal with the definitions written out, and simplified under the assumptions. Proving
	// it is enough, and it is True where no solver is needed.
	Rest *ir.Term

	Fixed   []system.Update // the values of its node
	Taken   *ir.Term        // the assumption that its step is taken, or nil
	OnCycle bool            // it is part of the argument that no infinite path is fair

	stated     *Sequent  // of which it is an easier form, or nil
	locals     []*ir.Var // what it may mention beside the state: inputs and witnesses
	background int       // how many of the last assumptions are instances of facts and definitions
}

// Stated is the sequent as it was before any easing.
func (s *Sequent) Stated() *Sequent { return cmp.Or(s.stated, s) }

// Where is what the sequent assumes of its node's slots and of its step.
func (s *Sequent) Where() *ir.Term {
	return ir.And(Node{Fixed: s.Fixed}.Configuration(), cmp.Or(s.Taken, ir.True))
}

// Implication is the sequent, as yet without a name, that a premise implies a goal in a system.
func Implication(sys *system.System, premise, goal *ir.Term, chooser Chooser) Sequent {
	s := Sequent{Node: -1, Assumes: slices.Concat(ir.Conjuncts(sys.Axioms), ir.Conjuncts(premise)), Goal: goal, Rest: ir.Under(premise, goal)}
	if !ir.Plausible(ir.And(premise, ir.Not(s.Rest))) {
		s.Rest = ir.True
		return s
	}
	s.locals = slices.DeleteFunc(ir.FreeVars(premise, goal), func(v *ir.Var) bool { return v.Role != ir.Input })
	return s.withBackground(sys, chooser, premise)
}

// withBackground adds the background of some terms to the assumptions.
func (s Sequent) withBackground(sys *system.System, chooser Chooser, terms ...*ir.Term) Sequent {
	instances := formulasOf(sys, chooser.Background(sys, append(terms, s.Rest, sys.Axioms)))
	s.Assumes, s.background = append(s.Assumes, instances...), len(instances)
	return s
}

// Parts are sequents that together say what s does, one for each conjunct that is left to prove.
func (s *Sequent) Parts() []Sequent {
	conjuncts := ir.Conjuncts(s.Rest)
	if len(conjuncts) < 2 {
		return []Sequent{*s}
	}
	parts := slices.Repeat([]Sequent{*s}, len(conjuncts))
	for i, goal := range conjuncts {
		parts[i].Name, parts[i].Goal, parts[i].Rest = fmt.Sprint(s.Name, ".part", i+1), goal, goal
	}
	return parts
}

// Conditions are the verification conditions of one theorem.
type Conditions struct {
	Theorem string

	// Definitions are the invariants and ranks, which the sequents call. None is recursive, and
	// each stands for its body whatever its arguments. Every other function that a sequent calls is
	// uninterpreted but for its result type: the instances of its definition are among the assumptions.
	Definitions []*ir.Func
	Sequents    []Sequent

	vocabulary *vocabulary
	// Each sequent is a query of its own, so their easier forms can share the witnesses and the work.
	grounder  ground.Grounder
	witnesses witnesses
}

// NewConditions has no sequents yet.
func NewConditions(theorem string, sys *system.System) *Conditions {
	return &Conditions{Theorem: theorem, vocabulary: newVocabulary(sys)}
}

// System is what the sequents speak of. It is nil unless NewConditions made them.
func (c *Conditions) System() *system.System {
	if c.vocabulary == nil {
		return nil
	}
	return c.vocabulary.system
}

// Spelt is a term of a sequent with the invariants and ranks written out.
func (c *Conditions) Spelt(t *ir.Term) *ir.Term {
	spell := &ir.Rewriter{Only: ir.HasCall, Call: func(f *ir.Func, args []*ir.Term) *ir.Term {
		if c.vocabulary == nil || !c.vocabulary.named[f] {
			return nil
		}
		_, bindings := bind(f.Params, args)
		return ir.Substitute(f.Body, bindings)
	}}
	return spell.Apply(t)
}
