package portfolio

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/sample"
	"github.com/parvc/parvc/vcgen"
)

const hintSamples = 2000

// hintRemarks is wrongHints, but tests the hints about a family at its first sizes, where they have no quantifier left.
// The proof may be nil.
func (j *job) hintRemarks(ctx context.Context, f *finding, proof *vcgen.Proof) []Remark {
	used := j.usedHints(ctx, f, proof)
	if f.system == nil || len(f.system.Families()) == 0 || len(f.system.Invariants) == 0 {
		return wrongHints(ctx, f, used)
	}
	untested, rest := *f.system, *f
	untested.Invariants, rest.system = nil, &untested
	remarks := j.atSomeSize(ctx, func(at *job, ctx context.Context) []Remark {
		problem, err := at.kernel.Lower(ctx, at.lowering(lower.Options{}))
		if err != nil {
			return nil
		}
		sys := *problem.System()
		sys.Ignored = nil
		return wrongHints(ctx, &finding{system: &sys}, used)
	})
	for _, other := range wrongHints(ctx, &rest, used) {
		if !slices.ContainsFunc(remarks, func(r Remark) bool { return r.Span == other.Span }) {
			remarks = append(remarks, other)
		}
	}
	return remarks
}

// hintTime is for the solver to say which of the hints that an earlier attempt left unproved follow from the proof.
const hintTime = time.Second

// usedHints tells, by their places, the hints of which a proof has some part, or which follow from it. The
// attempt that could not prove a hint need not be the one that won.
func (j *job) usedHints(ctx context.Context, f *finding, proof *vcgen.Proof) map[source.Span]bool {
	used := map[source.Span]bool{}
	if proof == nil {
		return used
	}
	for _, hint := range proof.System.Invariants {
		used[hint.Span] = used[hint.Span] || slices.ContainsFunc(proof.Nodes, func(n vcgen.Node) bool { return hasPartOf(n, hint.Term) })
	}
	for _, hint := range slices.Concat(proof.System.Ranks...) {
		used[hint.Span] = used[hint.Span] || ranksBy(proof, hint.Term)
	}
	doubtful := slices.DeleteFunc(slices.Clone(f.unproved), func(hint ir.Clause) bool { return used[hint.Span] || hint.Term.Type != ir.Bool })
	if len(doubtful) == 0 {
		return used
	}
	ctx, stop := clock.WithTimeout(ctx, hintTime)
	defer stop()
	prover, err := check.NewProver(ctx, proof.System, check.Options{Chooser: instance.Chooser{}, Solver: j.Solver, Memory: j.Memory / int64(j.workers), Log: j.log})
	if err != nil {
		return used
	}
	defer prover.Close()
	for _, hint := range doubtful {
		used[hint.Span], _ = prover.Follows(vcgen.Total(proof.States()), vcgen.Total(hint.Term)) // out of time, it stays unproved
	}
	return used
}

func hasPartOf(n vcgen.Node, hint *ir.Term) bool {
	facts := ir.Conjuncts(n.Under(vcgen.Total(n.Invariant)))
	return slices.ContainsFunc(ir.Conjuncts(n.Under(vcgen.Total(hint))), func(part *ir.Term) bool { return slices.Contains(facts, part) })
}

// ranksBy reports whether some rank of a proof is a hint, give or take a number.
func ranksBy(proof *vcgen.Proof, hint *ir.Term) bool {
	isHint := func(rank, hint *ir.Term) bool {
		return rank != nil && rank.Op != ir.OpLit && rank.Type == hint.Type && ir.Sub(vcgen.Total(rank), vcgen.Total(hint)).Op == ir.OpLit
	}
	for _, round := range proof.Rounds {
		for node, rank := range round.Ranks {
			if isHint(rank, proof.Nodes[node].Under(hint)) {
				return true
			}
		}
	}
	return slices.ContainsFunc(proof.Stages, func(s vcgen.Stage) bool { return isHint(s.Rank, hint) })
}

// wrongHints remarks on the hints that were of no use, whichever search decided the theorem.
func wrongHints(ctx context.Context, f *finding, used map[source.Span]bool) (remarks []Remark) {
	sys := f.system
	if sys == nil {
		return nil
	}
	said := map[source.Span]bool{}
	say := func(hint ir.Clause, why string) {
		fate := "this hint is left out: "
		if used[hint.Span] {
			fate = "only a part of this hint is used: "
		}
		if !said[hint.Span] && hint.Span.Known() { // a simulation has hints that the author did not write
			said[hint.Span] = true
			remarks = append(remarks, Remark{hint.Span, fate + why})
		}
	}
	for _, hint := range sys.Ignored {
		say(hint, "it names a local that has several instances at once, or none")
	}
	if len(sys.Invariants) > 0 && ctx.Err() == nil {
		samples := sample.States(ctx, sys, sample.Options{Count: hintSamples})
		for _, hint := range sys.Invariants {
			if state, found := falsified(sys, samples, hint.Term); found && ctx.Err() == nil {
				say(hint, "it is false in a reachable state"+state)
			}
		}
	}
	for _, hint := range f.wrong {
		say(hint, "it is false in a reachable state")
	}
	for _, hint := range f.unproved {
		if !used[hint.Span] {
			say(hint, "it could not be proved")
		}
	}
	return remarks
}

// falsified finds a sample in which a hint is false, and gives the variables that the hint reads there.
func falsified(sys *system.System, samples *sample.Samples, hint *ir.Term) (state string, found bool) {
	if hint.Has(ir.HasQuantifier) { // these can take very long; package invariant bounds them first
		return "", false
	}
	values, known := samples.Numbers(hint)
	for i := range values {
		if !known[i] || values[i] != 0 {
			continue
		}
		reads := system.SupportOf(hint)
		e := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return samples.Value(i, v) }, func(*ir.Func, []*ir.Term) *ir.Term { return nil })
		constants := ir.Map(sys.Constants, func(v *ir.Var) system.View { return system.View{Var: v, Value: v.Term()} })
		var shown []string
		for _, view := range slices.Concat(constants, sys.Globals, sys.Locals) {
			if value := e.Evaluate(view.Value); value.IsValue() && slices.ContainsFunc(ir.FreeVars(view.Value), reads.Has) {
				shown = append(shown, view.Var.Name+" = "+value.String())
			}
		}
		if len(shown) > 0 {
			state = ", with " + strings.Join(shown, ", ")
		}
		return state, true
	}
	return "", false
}
