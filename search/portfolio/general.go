package portfolio

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/sample"
	"github.com/parvc/parvc/search/table"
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
	return r.offerProof(ctx, General, problem, found.Proof, found.Method+", with "+names(opened)+" kept symbolic")
}

func names(vars []*ir.Var) string {
	return english.WordSeries(ir.Map(vars, func(v *ir.Var) string { return v.Name }), "and")
}

// anySize tries the prover of families on a theorem whose `each` has a known size.
func (r *race) anySize(ctx context.Context) error {
	if r.lowered == nil || !slices.ContainsFunc(r.problem.System().Threads, func(t *system.Thread) bool { return t.Family > 0 }) {
		return nil
	}
	problem, constants, _ := r.kernel.LowerAnySize(ctx, r.lowering(*r.lowered))
	if problem == nil || len(problem.System().Families()) == 0 {
		return nil
	}
	own, _ := r.newRace(ctx, question{problem: problem, engines: []Engine{Houdini}, certify: r.certify})
	defer own.stop()
	err := own.allSizes(own.provable)
	found := own.outcome(ctx)
	if !found.empty() {
		return err
	}
	used := supportOf(problem.System())
	opened := slices.DeleteFunc(slices.Clone(constants), func(v *ir.Var) bool { return !used.Has(v) })
	method := found.proof.method
	if len(opened) > 0 {
		method = strings.Replace(method, ";", ", with "+names(opened)+" kept symbolic;", 1)
	}
	r.accept(&proof{found.proof.certificate, General, method})
	return nil
}

// summarised searches the states of a theorem with store buffers, with a finite summary in place of each.
func (r *race) summarised(ctx context.Context) error {
	if r.lowered == nil || len(r.theorem.Legend.Queues) == 0 {
		return nil
	}
	problem, _ := r.kernel.LowerSummarised(ctx, r.lowering(*r.lowered))
	if problem == nil {
		return nil
	}
	outcome, certificate, err := problem.Explore(ctx, explore.Options{Dive: sample.Dive, Jobs: 1, Workers: cores.Of(ctx).Cores, Memory: r.memory(General), Log: r.log})
	if certificate == nil {
		return err
	}
	const over = ", over summaries of queues of any length"
	r.exhaust(&proof{certificate, General, exhaustiveMethod(outcome) + over})
	if !r.certify {
		return nil
	}
	graph := table.Proof(ctx, problem.Sliced(), mostTabulated)
	if graph == nil {
		return nil
	}
	return r.offerProof(ctx, General, problem, graph, "the graph of all "+count(len(graph.Nodes), "state")+over)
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
	return findInvariants(ctx, sys, invariant.Options{Options: r.asking(General)}, func(*system.Path) bool { return true })
}
