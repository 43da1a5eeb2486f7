package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
)

// claimTime is what one claim gets where there is no time limit.
const claimTime = 5 * time.Minute

// settleClaims decides the claims of the declarations, up to the first that is false. The error is
// the refusal of a recursion that is not shown to end.
func (j *job) settleClaims(ctx context.Context) ([]*finding, error) {
	claims, err := j.kernel.Claims(ctx)
	if err != nil {
		return []*finding{unlowered(ctx, err)}, nil
	}
	var settled []*finding
	for _, claim := range claims {
		f := j.settleClaim(ctx, claim)
		if claim.Claim().Kind == lower.Terminates && !f.empty() {
			if refusal := j.unfounded(ctx, f); refusal != nil {
				return nil, refusal
			}
			return append(settled, f), nil
		}
		settled = append(settled, f)
		if f.refutes() {
			break
		}
	}
	return settled, nil
}

func (j *job) settleClaim(ctx context.Context, claim *verdict.Problem) *finding {
	j.status("checking the declarations")
	ctx, stop := part(ctx, 0.5, claimTime)
	defer stop()
	q := j.sideQuestion(claim)
	q.certify = j.Certify
	if claim.Claim().Kind != lower.Terminates {
		q.enough, q.replay = nil, true
	}
	return j.race(ctx, q)
}

// unfounded refuses a function whose `decreases` is wrong, or could not be established although
// the searches had their chance.
func (j *job) unfounded(ctx context.Context, f *finding) diag.List {
	wrong := f.candidate != nil && f.candidate.run != nil
	searched := j.Solver != nil && slices.Contains(j.Engines, Houdini) && ctx.Err() == nil && f.fault == nil
	if !wrong && !searched {
		return nil
	}
	d := diag.Errorf(f.claim.Span, diag.Unfounded, "it is not established that %s", f.claim.About).
		Help("give a `decreases` that is at least 0, and falls at each recursive call")
	if wrong && len(f.candidate.run.Constants) > 0 {
		d.Message = "the rank of this function does not fall, or is below 0, for " + bindings(f.candidate.run.Constants)
	}
	return diag.List{d}
}
