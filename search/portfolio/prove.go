// Package portfolio decides theorems. A checked file comes in, and for each theorem a verdict goes out
// with its evidence. The searches race and only guess. Package verdict says what their findings amount
// to, so a verdict rests neither on this package nor on which search comes first.
package portfolio

import (
	"context"
	"io"
	"runtime"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
)

// A Task is some theorems of one file, in source order.
type Task struct {
	File     *ir.File
	Theorems []*ir.Theorem
}

// Verify decides theorems of one file, and reports the results in order. Those that are unfinished
// when ctx ends are unknown. The error is a diag.List, for a recursion that is not shown to end.
func Verify(ctx context.Context, file *ir.File, theorems []*ir.Theorem, options Options, report func(*Result)) error {
	return VerifyAll(ctx, []Task{{file, theorems}}, options, report)
}

// VerifyAll is Verify for several files, whose theorems share the cores.
func VerifyAll(ctx context.Context, tasks []Task, options Options, report func(*Result)) error {
	v := newVerifier(options)
	var wanted []*job
	for _, task := range tasks {
		for _, theorem := range task.Theorems {
			j := v.plan(task.File, theorem)
			j.wanted = true
			wanted = append(wanted, j)
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer v.drain()
	defer stop()
	v.start(ctx)
	for _, j := range wanted {
		<-j.done
		if j.refusal != nil {
			return j.refusal
		}
		report(j.result)
	}
	return nil
}

// A verifier holds what the theorems of one call share.
type verifier struct {
	Options
	effort
	pool    *cores.Pool
	queue   []*job // each lemma before the theorems that use it
	planned map[*ir.Theorem]*job
	workers int
}

func newVerifier(options Options) *verifier {
	if options.Jobs <= 0 {
		options.Jobs = runtime.GOMAXPROCS(0)
	}
	if options.Engines == nil {
		options.Engines = Engines
	}
	if options.Log == nil {
		options.Log = &logrus.Logger{Out: io.Discard, Level: logrus.PanicLevel}
	}
	if options.Progress == nil {
		options.Progress = func(*ir.Theorem, string) {}
	}
	return &verifier{Options: options, pool: cores.NewPool(options.Jobs), planned: map[*ir.Theorem]*job{}, workers: 1}
}

func (v *verifier) plan(file *ir.File, theorem *ir.Theorem) *job {
	if v.planned[theorem] == nil {
		j := v.newJob(file, theorem)
		j.lemmas = ir.Map(theorem.Using, func(lemma *ir.Theorem) *job { return v.plan(file, lemma) })
		v.planned[theorem] = j
		v.queue = append(v.queue, j)
	}
	return v.planned[theorem]
}

// start takes the jobs in order, so one that waits for a lemma waits for one that is under way.
func (v *verifier) start(ctx context.Context) {
	queue := make(chan *job, len(v.queue))
	for _, j := range v.queue {
		queue <- j
	}
	close(queue)
	v.workers = min(v.Jobs, len(v.queue))
	for range v.workers {
		go func() {
			for j := range queue {
				j.run(ctx)
			}
		}()
	}
}
