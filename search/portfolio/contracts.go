package portfolio

import (
	"context"
	"time"

	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
)

// contractTime is the allowance for finding a run to a call whose `ensures` cannot be met.
const contractTime = 4 * time.Second

// unmetCall looks for such a call. The finding is nil if none is in question, and has a proof only if there is surely none.
func (j *job) unmetCall(ctx context.Context) (*finding, *verdict.UnmetCall) {
	ctx, stop := j.allowance(ctx, contractTime)
	defer stop()
	problem, complete, err := j.kernel.LowerContracts(ctx, j.lowering(lower.Options{}))
	if err != nil {
		return unlowered(ctx, err), nil
	}
	if problem == nil && complete {
		return nil, nil
	}
	if problem == nil {
		return &finding{}, nil
	}
	j.status("looking for a call whose `ensures` cannot be met")
	found := j.race(ctx, j.sideQuestion(problem))
	if !complete {
		found.proof = nil
	}
	return found, problem.UnmetCall()
}

// blameCall words the verdict of a theorem that reaches such a call.
func blameCall(r *Result, found *finding) {
	call := r.Unmet().Failure()
	r.Engine, r.Method = Explore, refutations[Explore]
	if found.candidate != nil {
		r.Engine, r.Method = found.candidate.engine, refutations[found.candidate.engine]
	}
	r.Remarks = append(r.Remarks, Remark{call.Span, call.Message})
}
