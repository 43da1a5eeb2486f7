package portfolio

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
)

const (
	longestToShorten = 500 // entries; a longer run is not worth another replay
	mostSpareSteps   = 3
)

// shorten drops the steps of a counterexample that only the goal's own remainders needed. Each
// shorter run is replayed before it takes the place of the last.
func shorten(ctx context.Context, kernel *verdict.Case, w *candidate) *candidate {
	for range mostSpareSteps {
		shorter := tightened(w.run)
		if len(w.run.Steps) > longestToShorten || len(shorter.Steps) == len(w.run.Steps) {
			break
		}
		judged, witness := kernel.Replay(ctx, shorter)
		if witness == nil {
			break
		}
		w = &candidate{w.engine, true, shorter, judged, witness}
	}
	return w
}

// tightened is a prefix without its last step, or a lasso with the earliest and shortest loop that
// gives the same run.
func tightened(run *trace.Run) *trace.Run {
	out, last := *run, len(run.Steps)-1
	switch {
	case run.Shape == trace.Prefix && last > 0 && (run.Failure == nil || run.Failure.Step < last):
		end := run.Steps[last-1]
		out.Steps = append(slices.Clone(run.Steps[:last-1]), trace.Step{State: end.State, Observed: end.Observed, Places: end.Places, Locals: end.Locals})
	case run.Shape == trace.Lasso && run.Failure == nil:
		out.Steps = run.Steps[:run.Loop+period(run.Steps[run.Loop:])]
		for out.Loop > 0 && sameStep(out.Steps[out.Loop-1], out.Steps[len(out.Steps)-1]) {
			out.Steps, out.Loop = out.Steps[:len(out.Steps)-1], out.Loop-1
		}
	}
	return &out
}

func period(loop []trace.Step) int {
	for n := 1; n <= len(loop)/2; n++ {
		if len(loop)%n == 0 && slices.EqualFunc(loop[n:], loop[:len(loop)-n], sameStep) {
			return n
		}
	}
	return len(loop)
}

func sameStep(a, b trace.Step) bool {
	return a.Blocked == b.Blocked && a.Branch == b.Branch && a.Span == b.Span &&
		slices.Equal(a.State, b.State) && slices.Equal(a.After, b.After) && slices.Equal(a.Observed, b.Observed) &&
		slices.EqualFunc(a.Places, b.Places, samePlace) && slices.Equal(a.Locals, b.Locals)
}

func samePlace(a, b trace.Place) bool {
	return a.Branch == b.Branch && a.Span == b.Span && a.Blocked == b.Blocked && slices.Equal(a.Calls, b.Calls)
}
