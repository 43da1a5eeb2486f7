package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/lower/pass"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/dump"
)

// A stage is what dump shows.
type stage string

const (
	syntaxStage   stage = "ast"
	irStage       stage = "ir"
	stepsStage    stage = "steps"
	systemStage   stage = "system"
	graphStage    stage = "graph"
	sequentsStage stage = "vc"
)

type dumpCommand struct {
	source   sourceFlags
	search   searchFlags
	stage    stage
	format   dump.Format
	maxNodes int
}

func newDump() *cobra.Command {
	d := dumpCommand{format: dump.Text}
	cmd := &cobra.Command{
		Use:   "dump FILE --stage STAGE",
		Short: "Show a stage of the compiler",
		Example: `  parvc dump examples/semaphore.par --theorem Mutex --stage steps
  parvc dump examples/bakery.par --theorem Mutex --stage graph --format dot | dot -Tsvg > bakery.svg`,
		RunE: d.run,
	}
	d.source.register(cmd)
	d.search.register(cmd)
	choiceFlag(cmd, "stage", "what to show", "", []stage{syntaxStage, irStage, stepsStage, systemStage, graphStage, sequentsStage}, func(s stage) { d.stage = s })
	choiceFlag(cmd, "format", "how to write it", d.format, []dump.Format{dump.Text, dump.JSON, dump.DOT}, func(f dump.Format) { d.format = f })
	choiceFlag(cmd, "after", "stop the lowering after this pass", "", append([]pass.Name{pass.Rules}, pass.Later(pass.Rules)...), func(last pass.Name) {
		d.search.without = append(d.search.without, pass.Later(last)...)
	})
	cmd.Flags().IntVar(&d.maxNodes, "max-nodes", 100_000, "give up on a graph of more than `N` nodes")
	return takesFiles(cmd, false)
}

func (d *dumpCommand) run(cmd *cobra.Command, args []string) error {
	if d.stage == "" {
		return errors.New("give --stage with one of ast, ir, steps, system, graph, vc")
	}
	options, err := d.search.options(cmd)
	if err != nil {
		return err
	}
	loaded, err := d.source.load(args)
	if err != nil {
		return err
	}
	task := input.Task{File: loaded.Files[0]}
	if len(task.File.Theorems) > 0 || len(d.source.theorems) > 0 || d.stage != syntaxStage && d.stage != irStage {
		tasks, err := loaded.Choose(d.source.theorems)
		if err != nil {
			return err
		}
		task = tasks[0]
	}
	ctx, stop := interruptible()
	defer stop()
	switch d.stage {
	case syntaxStage:
		return dump.Write(stdout, dump.Syntax(loaded.Trees[0]), d.format)
	case irStage:
		return dump.Write(stdout, dump.IR(task.File, task.Theorems), d.format)
	case sequentsStage:
		results, err := certify(ctx, cmd, task, options)
		if err == nil {
			err = dump.Write(stdout, dump.Each{Theorems: ir.Map(conditionsOf(results), dump.Sequents)}, d.format)
		}
		return err
	}
	var each dump.Each
	for _, theorem := range task.Theorems {
		shown, err := d.lowered(ctx, task.File, theorem, options)
		if err != nil {
			return gaveUp{theorem, err}
		}
		each.Theorems = append(each.Theorems, shown)
	}
	return dump.Write(stdout, each, d.format)
}

func (d *dumpCommand) lowered(ctx context.Context, file *ir.File, theorem *ir.Theorem, options portfolio.Options) (dump.Stage, error) {
	ctx, stop := within(ctx, options.Timeout)
	defer stop()
	if d.stage == stepsStage {
		components, err := lower.Steps(ctx, file, theorem, options.Without...)
		return dump.Steps(theorem, components), err
	}
	sys, err := portfolio.Lower(ctx, file, theorem, options)
	if err != nil {
		return nil, err
	}
	if d.stage == systemStage {
		return dump.System(theorem, system.SliceWithHints(sys)), nil
	}
	graph, err := flow.Graph(ctx, sys, d.maxNodes)
	if err != nil {
		return nil, err
	}
	return dump.Graph(theorem, graph), nil
}

func within(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return clock.WithTimeoutCause(ctx, timeout, errors.New("the time limit was reached"))
}
