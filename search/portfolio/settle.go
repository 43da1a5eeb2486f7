package portfolio

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/lower"
)

// abstractionTime is what the attempt with lemmas in place of calls gets where there is no time limit.
const abstractionTime = 5 * time.Minute

// settle decides the theorem itself.
func (j *job) settle(ctx context.Context, lemmas []*ir.Theorem) *finding {
	if space := j.space(); space != nil {
		return j.settleSizes(ctx, space, lemmas)
	}
	return j.settleSymbolic(ctx, lemmas)
}

// settleSymbolic decides the theorem for all values of its constants at once: with its lemmas, and
// without those about runs if they leave too much open.
func (j *job) settleSymbolic(ctx context.Context, lemmas []*ir.Theorem) *finding {
	timeless := slices.DeleteFunc(slices.Clone(lemmas), aboutRuns)
	if len(timeless) == len(lemmas) {
		return j.settleRecursion(ctx, lemmas)
	}
	if j.kernel.SecondOpinion(ctx) != nil { // no lemma can help, and one can hide the counterexample from a search
		return j.settleRecursion(ctx, timeless)
	}
	first, stop := part(ctx, 2.0/3, abstractionTime)
	abstract := j.settleRecursion(first, lemmas)
	stop()
	if abstract.empty() || abstract.refutes() || ctx.Err() != nil {
		return abstract
	}
	why := "no proof was found with the lemmas, so the search went on without them"
	if abstract.candidate != nil {
		why = "the lemmas allow a run that the program does not have, so the search went on without them"
	}
	concrete := j.settleRecursion(ctx, timeless)
	if !concrete.refutes() {
		concrete.remarks = append(concrete.remarks, Remark{Message: why})
	}
	if abstract.candidate == nil && abstract.attempt != nil && !concrete.empty() && !concrete.refutes() {
		concrete.attempt = abstract.attempt // the author's hints are meant for that one
	}
	return concrete
}

func aboutRuns(t *ir.Theorem) bool {
	return slices.ContainsFunc(append(slices.Clip(t.Givens), t.Goal), func(c ir.Clause) bool {
		return c.Term.Has(ir.HasState | ir.NotState | ir.HasProgram)
	})
}

// settleWith looks first for a prefix that breaks the goal, which is easier. If the givens may not
// go on from the one that it finds, it asks for a whole run.
func (j *job) settleWith(ctx context.Context, options lower.Options) *finding {
	prefix := j.searchTheorem(ctx, options)
	if w := prefix.candidate; w == nil || prefix.refutes() || prefix.empty() || !isPrefix(w.run) || ctx.Err() != nil {
		return prefix
	}
	if prefix.system.CutOff {
		return prefix
	}
	options.Whole = true
	whole := j.searchTheorem(ctx, options)
	if whole.empty() && prefix.system.Inexact == "" {
		whole.cutOff = prefix.candidate.run
	}
	if whole.candidate == nil && !whole.empty() {
		whole.candidate = prefix.candidate
	}
	return whole
}

func isPrefix(run *trace.Run) bool { return run != nil && run.Shape == trace.Prefix }

// searchLowering races some engines on one lowering of the theorem.
func (j *job) searchLowering(ctx context.Context, options lower.Options, engines []Engine, certify bool) *finding {
	j.status("lowering")
	started := clock.Now()
	problem, err := j.kernel.Lower(ctx, j.lowering(options))
	if err != nil {
		return unlowered(ctx, err)
	}
	sys := problem.System()
	j.log.WithFields(logrus.Fields{
		"slots": len(sys.Slots), "transitions": len(sys.Transitions), "marks": len(sys.Marks), "whole": options.Whole, "took": clock.Since(started),
	}).Info("lowered")
	abstract := sys.Inexact != "" && (slices.ContainsFunc(sys.Lemmas, aboutRuns) || sys.CutOff || options.Recursion.Induction || options.Guess != nil)
	f := j.race(ctx, question{
		problem: problem, engines: engines, certify: certify, shown: true, lowered: &options, replay: true,
		enough: func(w *candidate) bool { return w.genuine && abstract || !options.Whole && isPrefix(w.run) },
	})
	w := f.candidate
	if w != nil && w.engine == Explore && w.judgement.Outcome == eval.Rejected && sys.Inexact == "" && (options.Whole || !isPrefix(w.run)) {
		f.fault = &Panic{Value: "the lowering has a counterexample that the reference evaluator rejects: " + w.judgement.Reason}
	}
	return f
}

// lowering adds to some options those that hold for the whole job.
func (j *job) lowering(options lower.Options) lower.Options {
	options.Without = j.Without
	return options
}

func unlowered(ctx context.Context, err error) *finding {
	if _, unsupported := errors.AsType[*lower.Unsupported](err); unsupported {
		return &finding{obstacles: []string{"parvc has no method for " + err.Error()}}
	}
	if ctx.Err() != nil {
		return &finding{obstacles: []string{whyEnded(ctx) + " during the lowering"}}
	}
	return &finding{fault: err}
}
