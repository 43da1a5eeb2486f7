package verdict

import (
	"context"
	"sync"

	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

// A Witness is a run that refutes a theorem.
type Witness struct {
	of    *Case
	run   *trace.Run
	blame eval.Blame
}

// Run is the counterexample. It must not be changed.
func (w *Witness) Run() *trace.Run { return w.run }

// Blame is the part of the goal that fails.
func (w *Witness) Blame() eval.Blame { return w.blame }

// Replay has the reference evaluator judge a run, wherever it came from. There is a witness if it refutes the theorem.
func (c *Case) Replay(ctx context.Context, run *trace.Run) (eval.Judgement, *Witness) {
	judgement := eval.Replay(ctx, c.file, c.theorem, run)
	if judgement.Outcome != eval.Refutes {
		return judgement, nil
	}
	if doubt := c.theorem.Doubt; doubt != nil {
		return eval.Judgement{Outcome: eval.Undecided, Reason: "the run may need " + doubt.Place.String() + " to be shared, which depends on the size"}, nil
	}
	return judgement, &Witness{of: c, run: run, blame: judgement.Blame}
}

// SecondOpinion is the counterexample that the reference evaluator finds by itself, or nil. Its budget
// is in steps, so a proof that comes at the last moment gets the same scrutiny as any other.
// A hunt that panics does so for every caller.
func (c *Case) SecondOpinion(ctx context.Context) *Witness {
	c.hunt.Do(func() {
		c.hunted = sync.OnceValue(func() (witness *Witness) {
			ctx := context.WithoutCancel(ctx)
			if run := eval.Hunt(ctx, c.file, c.theorem, eval.HuntBudget); run != nil {
				_, witness = c.Replay(ctx, run)
			}
			return witness
		})
	})
	return c.hunted()
}
