package portfolio

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/modal"
)

// A job is the work on one theorem.
type job struct {
	*verifier
	file    *ir.File
	theorem *ir.Theorem
	lemmas  []*job
	kernel  *verdict.Case // set once the lemmas are decided
	wanted  bool          // it is to be reported, and is not only a lemma
	log     logrus.FieldLogger
	started time.Time

	latest atomic.Pointer[Result] // what stands if the work is abandoned

	done    chan struct{} // closed once one of these is set
	result  *Result
	refusal diag.List
}

func (v *verifier) newJob(file *ir.File, theorem *ir.Theorem) *job {
	return &job{verifier: v, file: file, theorem: theorem, log: v.Log.WithField("theorem", theorem.Name), done: make(chan struct{})}
}

func (j *job) status(doing string) { j.Progress(j.theorem, doing) }

// run decides the theorem in a goroutine of its own, so that it keeps to its time even in a stage
// that does not look at the clock.
func (j *job) run(ctx context.Context) {
	defer close(j.done)
	for _, lemma := range j.lemmas {
		<-lemma.done
		if lemma.refusal != nil {
			j.refusal = lemma.refusal
			return
		}
	}
	j.kernel = verdict.Open(j.file, j.theorem, ir.Map(j.lemmas, func(lemma *job) verdict.Decision { return lemma.result.Decision })...)
	j.kernel.Modalities = modal.Decider(j.Solver)
	j.started = clock.Now()
	ctx, stop := j.bounded(ctx)
	defer stop()
	patience, stopWaiting := extended(ctx, abandon)
	defer stopWaiting()
	ended := make(chan error, 1)
	go func() { ended <- caught(func() error { return j.decide(ctx) }) }()
	var err error
	select {
	case err = <-ended:
	case <-patience.Done():
	}
	if !errors.As(err, &j.refusal) {
		j.result = j.finish(ctx, err)
	}
	j.status("")
}

func (j *job) finish(ctx context.Context, fault error) *Result {
	r := &Result{Theorem: j.theorem, Reason: sentence(whyEnded(ctx))}
	if whyEnded(ctx) != interrupted {
		r.Advice = "a higher limit, or smaller constants with -D"
	}
	if fault != nil {
		r.Reason, r.Fault, r.Advice = sentence(fault.Error()), fault, ""
	} else if latest := j.latest.Load(); latest != nil {
		r = new(*latest)
	}
	if j.Certify && r.Conditions == nil {
		r.Conditions = unattempted(j.theorem)
	}
	r.Elapsed = clock.Since(j.started)
	j.log.WithFields(logrus.Fields{"verdict": r.Verdict(), "took": r.Elapsed}).Info("decided")
	return r
}

// decide gathers the findings, and publishes the result each time that it has grown.
func (j *job) decide(ctx context.Context) error {
	if ctx.Err() != nil {
		return nil //nolint:nilerr // finish says why there is no result.
	}
	var early sync.WaitGroup
	defer early.Wait()
	wanted, drop := context.WithCancel(ctx)
	defer drop()
	starvation := sync.OnceValue(func() []Remark { return j.atSomeSize(wanted, (*job).starvation) })
	if j.workers < j.Jobs { // the lowering leaves a core free
		early.Go(func() { j.prepare(ctx, starvation) })
	}
	var e findings
	var err error
	if e.claims, err = j.settleClaims(ctx); err != nil {
		return err
	}
	lemmas, remarks := j.provedLemmas()
	if e.evidence().Witness == nil {
		e.givens = j.falseAssumption(ctx)
		e.theorem = e.givens
	}
	if e.evidence().Witness == nil && e.theorem == nil {
		e.theorem = j.settle(ctx, lemmas)
	}
	if j.wanted && e.theorem.refutes() {
		j.latest.Store(j.conclude(ctx, &e))
		e.theorem.candidate = j.polish(ctx, e.theorem.candidate)
	}
	if j.kernel.Decide(ctx, e.evidence()).Verdict() != verdict.Refuted && ctx.Err() == nil {
		e.contracts, e.unmet = j.unmetCall(ctx)
	}
	if j.kernel.Decide(ctx, e.evidence()).Verdict() == verdict.Proved {
		e.givens = j.vacuity(ctx)
	}
	if j.kernel.Decide(ctx, e.evidence()).Verdict() == verdict.Proved && j.kernel.Unfused() != nil {
		e.unfused = &unfusing{}
		j.latest.Store(j.conclude(ctx, &e))
		*e.unfused = j.unfuse(ctx, j.kernel.Unfused())
	}
	r := j.conclude(ctx, &e)
	r.Remarks = append(remarks, r.Remarks...)
	j.latest.Store(new(*r))
	if e.theorem.bySequents() {
		r.Found, _ = e.theorem.proof.certificate.Sequents()
	}
	if r.Verdict() == verdict.Proved && r.Found != nil && (j.Certify || j.Outline && j.wanted) {
		e.theorem.proof, r.Outline = j.shrink(ctx, e.theorem.proof)
		r.Method = e.theorem.proof.method
		j.latest.Store(new(*r))
	}
	if r.Verdict() == verdict.Unknown || j.Certify {
		j.explain(ctx, r, &e)
		j.latest.Store(new(*r))
	}
	if j.wanted && r.Verdict() == verdict.Proved {
		r.Hollow = slices.Concat(r.Hollow, j.hollow(ctx, e.theorem))
		r.Remarks = slices.Concat(r.Remarks, starvation())
	}
	if j.wanted && e.theorem != nil {
		r.Remarks = slices.Concat(r.Remarks, j.hintRemarks(ctx, e.theorem, r.Found))
	}
	j.latest.Store(r)
	return nil
}

// prepare has ready what follows a proof. A fault in it is raised again when that is asked for.
func (j *job) prepare(ctx context.Context, starvation func() []Remark) {
	_ = caught(func() error {
		if j.kernel.SecondOpinion(ctx) == nil && j.wanted && j.space() == nil {
			starvation()
		}
		return nil
	})
}

// polish makes a counterexample easier to read. That of a family has been polished at its size.
func (j *job) polish(ctx context.Context, w *candidate) *candidate {
	if j.space() != nil {
		return w
	}
	return shorten(ctx, j.kernel, j.withoutInterference(ctx, w))
}

// provedLemmas are those that may be used, with a remark on each of the others.
func (j *job) provedLemmas() (proved []*ir.Theorem, remarks []Remark) {
	for _, lemma := range j.lemmas {
		why := lemma.result.Verdict().String()
		if lemma.result.Verdict() == verdict.Proved {
			why = lemma.theorem.Unfit(j.theorem)
		}
		if why == "" {
			proved = append(proved, lemma.theorem)
		} else {
			remarks = append(remarks, Remark{lemma.theorem.Span, fmt.Sprintf("the lemma %s is %s, so it is left out", lemma.theorem.Name, why)})
		}
	}
	return proved, remarks
}
