package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/sample"
)

// general tries to prove something that implies the theorem and is often easier. A counterexample
// to that says nothing.
func (r *race) general(ctx context.Context) error {
	if err := r.withFewerTests(ctx); err != nil || ctx.Err() != nil {
		return err
	}
	return r.withOpenConstants(ctx)
}

// withFewerTests leaves out the variables that only steer, if they are the greater part.
func (r *race) withFewerTests(ctx context.Context) error {
	const budget = 3 * time.Second
	if !r.safetyOnly() {
		return nil
	}
	sys := system.Localise(r.sliced())
	if 2*len(sys.Slots) > len(r.sliced().Slots) {
		return nil
	}
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	defer cores.Of(ctx).AfterFunc(budget, cancel)()
	found, err := r.ifLikely(limited, sys)
	if !found.Safe {
		if limited.Err() != nil {
			return nil
		}
		return err
	}
	found.Proof.System = r.sliced()
	return r.offerProof(ctx, General, r.problem, found.Proof, found.Method)
}

// withOpenConstants takes the file's large constants as unknown, so that their arrays and loops are
// not spelt out.
func (r *race) withOpenConstants(ctx context.Context) error {
	if r.lowered == nil {
		return nil
	}
	problem, constants, _ := r.kernel.LowerGeneral(ctx, r.lowering(*r.lowered))
	if problem == nil {
		return nil
	}
	used := supportOf(problem.System())
	opened := slices.DeleteFunc(slices.Clone(constants), func(v *ir.Var) bool { return !used.Has(v) })
	if len(opened) == 0 {
		return nil
	}
	found, err := r.ifLikely(ctx, problem.Sliced())
	if !found.Safe {
		return err
	}
	names := english.WordSeries(ir.Map(opened, func(v *ir.Var) string { return v.Name }), "and")
	return r.offerProof(ctx, General, problem, found.Proof, found.Method+", with "+names+" kept symbolic")
}

// ifLikely looks for a proof unless a short search finds a counterexample.
func (r *race) ifLikely(ctx context.Context, sys *system.System) (invariant.Findings, error) {
	const briefSearch = 300 * time.Millisecond
	share := cores.Of(ctx)
	brief, cancel := context.WithCancel(ctx)
	defer cancel()
	defer share.AfterFunc(briefSearch, cancel)()
	outcome, err := explore.Search(brief, sys, explore.Options{Dive: sample.Dive, Jobs: 1, Workers: share.Cores, Memory: r.memory(General), NoReduction: true})
	if err != nil || outcome.Kind == explore.Found {
		return invariant.Findings{}, err
	}
	return r.invariants(ctx, sys, func(invariant.Findings) {}, func(*system.Path) bool { return true })
}
