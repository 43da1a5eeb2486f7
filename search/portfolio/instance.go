package portfolio

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/sizes"
)

// The first sizes that a question beside the proof looks at, and the states that it sees of each.
const (
	sideSizes   = 4
	sideStates  = 2000
	remarkSizes = 3
)

// An effort is what a job that serves another may spend. The zero value is no limit.
type effort struct {
	mostStates int     // of a search of states
	modesty    float64 // from 0 to 1: the part of its searches' weights that it gives up
	favoured   bool    // its search of states keeps its weight as time goes on
}

func (e effort) weigh(weight float64) float64 { return weight * (1 - e.modesty) }

// A sizedJob is the work on a theorem at one size.
type sizedJob struct {
	*job
	size sizes.Size
	*verdict.Instance
}

// instance is nil if the file cannot be read at that size.
func (j *job) instance(space *sizes.Space, size sizes.Size) *sizedJob {
	at := j.kernel.Instance(space.Values(size))
	if at == nil {
		return nil
	}
	quiet := *j.verifier
	quiet.Jobs, quiet.Certify, quiet.Recheck, quiet.Progress = 1, false, nil, func(*ir.Theorem, string) {}
	kernel, file, theorem := at.Case()
	own := quiet.newJob(file, theorem)
	own.kernel, own.started, own.log = kernel, j.started, j.log.WithField("size", space.Name(size))
	return &sizedJob{own, size, at}
}

// space is that of the sizes of the theorem's `each`es, or nil if all are known.
func (j *job) space() *sizes.Space {
	vars := j.theorem.Sizes()
	if len(vars) == 0 {
		return nil
	}
	return sizes.Of(j.file, j.theorem, vars)
}

// atSomeSize makes remarks that need an exact system. For a family they are those of the first size that has any.
func (j *job) atSomeSize(ctx context.Context, remark func(*job, context.Context) []Remark) []Remark {
	space := j.space()
	if space == nil {
		return remark(j, ctx)
	}
	for _, size := range space.Smallest(remarkSizes) {
		at := j.instance(space, size)
		if at == nil {
			continue
		}
		at.mostStates = sideStates
		if remarks := remark(at.job, ctx); len(remarks) > 0 {
			return ir.Map(remarks, func(r Remark) Remark { return Remark{r.Span, "with " + space.Name(size) + ", " + r.Message} })
		}
	}
	return nil
}

// smallSizes answers a side question about families with a path at one of the first sizes.
func (r *race) smallSizes(ctx context.Context) error {
	space := r.space()
	if space == nil {
		return nil
	}
	for _, size := range space.Smallest(sideSizes) {
		sys := *r.problem.System()
		sys.Axioms = ir.And(space.Equations(size), sys.Axioms)
		outcome := r.glance(ctx, &sys, sideStates)
		if outcome.Kind == explore.Found && r.offerPath(ctx, Bounded, outcome.Path) {
			break
		}
	}
	return nil
}

// familyEntrants are those for a system with families. The theorem's own counterexamples are sought
// apart from the race, at fixed sizes.
func (r *race) familyEntrants() []entrant {
	prover := entrant{engine: Houdini, search: (*race).allSizes, finite: timing{0, proverWeight}, infinite: timing{0, proverWeight}}
	if r.shown || !slices.Contains(r.engines, Explore) {
		return []entrant{prover}
	}
	prover.finite.after, prover.infinite.after = sideHeadStart, sideHeadStart
	return []entrant{{Explore, (*race).smallSizes, true, timing{0, 3}, timing{0, 3}}, prover}
}
