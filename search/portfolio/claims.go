package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/lower"
)

// claimTime is what one claim gets where there is no time limit.
const claimTime = 5 * time.Minute

// settleClaims decides the claims of the declarations, up to the first that is false. The error is
// the refusal of a recursion that is not shown to end.
func (j *job) settleClaims(ctx context.Context) ([]*finding, error) {
	claims, err := lower.Claims(ctx, j.file, j.theorem)
	if err != nil {
		return []*finding{unlowered(ctx, err)}, nil
	}
	var findings []*finding
	for _, claim := range claims {
		f := j.settleClaim(ctx, claim)
		if claim.Kind == lower.Terminates && !f.empty() {
			if refusal := j.unfounded(ctx, f); refusal != nil {
				return nil, refusal
			}
			return append(findings, f), nil
		}
		if findings = append(findings, f); f.refutes() {
			break
		}
	}
	return findings, nil
}

func (j *job) settleClaim(ctx context.Context, claim lower.Claim) *finding {
	j.status("checking the declarations")
	ctx, stop := part(ctx, 0.5, claimTime)
	defer stop()
	q := j.aside(claim.System)
	q.certify, q.tell = j.Certify, claim.Run
	if claim.Kind != lower.Terminates {
		q.enough = nil
		q.judge = func(ctx context.Context, run *trace.Run) eval.Judgement {
			return eval.Replay(ctx, j.file, j.theorem, run)
		}
	}
	f := j.race(ctx, q)
	f.claim = &claim
	return f
}

// unfounded refuses a function whose `decreases` is wrong, or could not be established although
// the searches had their chance.
func (j *job) unfounded(ctx context.Context, f *finding) diag.List {
	wrong := f.witness != nil && f.witness.run != nil
	searched := j.Solver != nil && slices.Contains(j.Engines, Houdini) && ctx.Err() == nil && f.fault == nil
	if !wrong && !searched {
		return nil
	}
	d := diag.Errorf(f.claim.Span, diag.Unfounded, "it is not established that %s", f.claim.About).
		Help("give a `decreases` that is at least 0, and falls at each recursive call")
	if wrong && len(f.witness.run.Constants) > 0 {
		d.Message = "the rank of this function does not fall, or is below 0, for " + bindings(f.witness.run.Constants)
	}
	return diag.List{d}
}
