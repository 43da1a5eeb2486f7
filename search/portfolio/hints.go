package portfolio

import (
	"context"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sample"
)

const hintSamples = 2000

// hintRemarks is wrongHints, but tests the hints about a family at its first sizes, where they have no quantifier left.
func (j *job) hintRemarks(ctx context.Context, f *finding) []Remark {
	if f.system == nil || len(f.system.Families()) == 0 || len(f.system.Invariants) == 0 {
		return wrongHints(ctx, f)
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
		return wrongHints(ctx, &finding{system: &sys})
	})
	for _, other := range wrongHints(ctx, &rest) {
		if !slices.ContainsFunc(remarks, func(r Remark) bool { return r.Span == other.Span }) {
			remarks = append(remarks, other)
		}
	}
	return remarks
}

// wrongHints remarks on the hints that were of no use, whichever search decided the theorem.
func wrongHints(ctx context.Context, f *finding) (remarks []Remark) {
	sys := f.system
	if sys == nil {
		return nil
	}
	said := map[source.Span]bool{}
	say := func(hint ir.Clause, message string) {
		if !said[hint.Span] {
			said[hint.Span] = true
			remarks = append(remarks, Remark{hint.Span, message})
		}
	}
	for _, hint := range sys.Ignored {
		say(hint, "this hint is left out: it names a local that has several instances at once, or none")
	}
	if len(sys.Invariants) > 0 && ctx.Err() == nil {
		samples := sample.States(ctx, sys, sample.Options{Count: hintSamples})
		for _, hint := range sys.Invariants {
			if state, found := falsified(sys, samples, hint.Term); found && ctx.Err() == nil {
				say(hint, "this hint is left out: it is false in a reachable state"+state)
			}
		}
	}
	for _, hint := range f.wrong {
		say(hint, "this hint is left out: it is false in a reachable state")
	}
	for _, hint := range f.unproved {
		say(hint, "this hint is left out: it could not be proved")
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
