// Package modality finds the states from which a system has a counterexample, for the `box` and
// `diamond` that are not a theorem's whole goal. It takes a system whose paths are whole runs, and gives
// two conditions: one that is enough, and one that is needed.
//
// Where the starting states are few, each gets an exhaustive search. Otherwise a search picks some
// paths. Their conditions are worked out here, and sequents must confirm that no others matter.
package modality

import (
	"context"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/vcgen"
)

// A Decider has what it takes to go beyond few starting states. Whatever it holds, its answers are right.
type Decider struct {
	// Guess picks paths that extend a start. Without it nothing is known of more than a few states.
	Guess func(ctx context.Context, start *Path) Guess

	Check check.Options
}

// A Guess claims that every counterexample is one of some paths, or begins with one of some others.
type Guess struct {
	Refuting   []*Path // each takes a final transition, or may close a fair loop
	Unfinished []*Path

	// Proof shows that there is no counterexample from any other start. Its System is filled in.
	Proof vcgen.Proof
}

// Decide is a lower.Modal. The two conditions are the same term where the answer is exact.
func (d Decider) Decide(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
	// Slicing keeps only whether there is a start, so what is asked of the named slots is set apart,
	// and what the other slots start from is kept as if a hint named it.
	var asked, derived []*ir.Term
	for _, c := range ir.Conjuncts(sys.Init) {
		if slices.ContainsFunc(ir.FreeVars(c), func(v *ir.Var) bool { return v.Role == ir.Slot && !slices.Contains(slots, v) }) {
			derived = append(derived, c)
		} else {
			asked = append(asked, c)
		}
	}
	rest := *sys
	rest.Init = ir.And(derived...)
	rest.Invariants, rest.Ranks = nil, nil
	for _, v := range ir.FreeVars(derived...) {
		if v.Role != ir.Slot || slices.Contains(slots, v) {
			rest.Invariants = append(rest.Invariants, ir.Clause{Term: v.Term()})
		}
	}
	sys = system.SliceWithHints(&rest)
	slots = slices.DeleteFunc(slices.Clone(slots), func(v *ir.Var) bool { return !slices.Contains(sys.Slots, v) })
	surely = tabulate(ctx, sys, slots)
	possibly = surely
	if surely == nil {
		surely, possibly = d.byPaths(ctx, sys, slots)
	}
	return ir.And(ir.And(asked...), surely), ir.And(ir.And(asked...), possibly)
}

func (d Decider) byPaths(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
	if d.Guess == nil {
		return ir.False, ir.True
	}
	start, asSlots := newStart(sys, slots)
	guess := d.Guess(ctx, start)
	if slices.ContainsFunc(slices.Concat(guess.Refuting, guess.Unfinished), func(p *Path) bool { return p.system != start.system }) {
		return ir.False, ir.True
	}
	surely = ir.Or(ir.Map(guess.Refuting, (*Path).Refutes)...)
	possibly = ir.Or(append(ir.Map(guess.Unfinished, func(p *Path) *ir.Term { return p.where(ir.True) }), surely)...)
	if possibly != ir.True && !d.confirms(ctx, *start.system, possibly, guess.Proof) {
		possibly = ir.True
	}
	rename := asSlots.Rewriter()
	return rename.Apply(surely), rename.Apply(possibly)
}

// confirms reports whether a system has no counterexample where a condition on its constants is false.
func (d Decider) confirms(ctx context.Context, sys system.System, possibly *ir.Term, proof vcgen.Proof) bool {
	const mostStates = 20_000
	sys.Axioms = ir.And(sys.Axioms, ir.Not(possibly))
	proof.System = &sys
	if d.Check.Solver == nil || solver.Vouch(ctx, d.Check.Solver) == nil {
		if _, open, err := check.Proof(ctx, "modality", &proof, d.Check); open == nil && err == nil {
			return true
		}
	}
	outcome, err := explore.Search(ctx, &sys, explore.Options{Jobs: 1, MaxStates: mostStates})
	return err == nil && outcome.Kind == explore.Empty
}
