package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/ui/simulate"
)

// judgingTime is how long the reference evaluator gets for a simulated run.
const judgingTime = 5 * time.Second

type runCommand struct {
	source            sourceFlags
	steps             uint
	seed              uint64
	interactive, json bool
	saved             string
}

func newRun() *cobra.Command {
	var r runCommand
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Simulate one run of a theorem's program, at random or step by step, or replay a saved one",
		Example: `  parvc run examples/peterson.par --theorem Mutex --seed 7 --steps 30
  parvc run examples/broken_lock.par -i
  parvc run lock.par --replay saved.json`,
		RunE: r.run,
	}
	r.source.register(cmd)
	cmd.Flags().UintVar(&r.steps, "steps", 20, "stop after `N` steps")
	cmd.Flags().Uint64Var(&r.seed, "seed", 0, "the same `N` gives the same run (default a new one)")
	cmd.Flags().BoolVarP(&r.interactive, "interactive", "i", false, "list the possible steps, and ask which to take")
	cmd.Flags().BoolVar(&r.json, "json", false, "print the run as JSON")
	cmd.Flags().StringVar(&r.saved, "replay", "", "follow the runs that --json saved in `FILE`, and say whether they still refute")
	cmd.MarkFlagsMutuallyExclusive("interactive", "json")
	for _, other := range []string{"interactive", "seed", "steps"} {
		cmd.MarkFlagsMutuallyExclusive("replay", other)
	}
	return takesFiles(cmd, false)
}

func (r *runCommand) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("replay") {
		return r.replay(cmd, args)
	}
	if r.interactive && args[0] == "-" {
		return errors.New("-i reads the answers from standard input, so the program must be in a file")
	}
	task, err := r.source.task(args)
	if err != nil {
		return err
	}
	theorem, err := task.Only()
	if err != nil {
		return err
	}
	if open := theorem.Sizes(); len(open) > 0 {
		return diag.List{lacksSize(theorem, open[0])}
	}
	if !cmd.Flags().Changed("seed") {
		const memorable = 1_000_000
		r.seed = rand.Uint64N(memorable)
		fmt.Fprintf(os.Stderr, "--seed %d gives this run again.\n", r.seed)
	}
	simulation, err := simulate.Start(context.Background(), task.File, theorem, r.seed)
	if err != nil {
		return gaveUp{theorem, err}
	}
	style := report.StyleFor(os.Stdout)
	style.Full = true
	if !r.interactive {
		simulation.Wander(int(r.steps))
	} else if err := simulation.Converse(os.Stdin, stdout, style); err != nil {
		return err
	}
	run, err := simulation.Run()
	if err != nil {
		return gaveUp{theorem, err}
	}
	return r.tell(task.File, theorem, run, style)
}

func lacksSize(theorem *ir.Theorem, size *ir.Var) *diag.Diagnostic {
	d := diag.Errorf(size.Span, diag.NotStatic, "a run of %s needs a value for %s, which is the size of an `each`", theorem.Name, size.Name)
	if slices.Contains(theorem.Params, size) {
		return d.Help("make %[1]s a constant, and give it a value, as in `-D %[1]s=3`", size.Name)
	}
	return d.Help("give it one, as in `-D %s=3`", size.Name)
}

func (r *runCommand) tell(file *ir.File, theorem *ir.Theorem, run *trace.Run, style report.Style) (err error) {
	ctx, stop := clock.WithTimeout(context.Background(), judgingTime)
	defer stop()
	judged := eval.Replay(ctx, file, theorem, run)
	if r.json {
		err = report.RunJSON(stdout, run)
	} else {
		err = report.Run(stdout, theorem, run, portfolio.Blame(run, judged.Blame), style)
	}
	if err == nil && judged.Outcome == eval.Refutes {
		return exit(report.SomeFalse)
	}
	return err
}
