package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/vmt"
	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/dump"
	"github.com/parvc/parvc/ui/files"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/vcgen"
)

// A target is what compile writes.
type target string

const (
	conditionsTarget target = "vc"
	hornTarget       target = "horn"
	vmtTarget        target = "vmt"
)

type compileCommand struct {
	source sourceFlags
	search searchFlags
	target target
	output string
}

func newCompile() *cobra.Command {
	c := compileCommand{target: conditionsTarget}
	cmd := &cobra.Command{
		Use:   "compile FILE",
		Short: "Write verification conditions, Horn clauses or a transition system",
		Example: `  parvc compile examples/bakery.par --theorem Mutex | z3 -in
  parvc compile examples/bakery.par --theorem Mutex --format horn -o mutex.smt2
  parvc compile examples/ticket_lock.par -o sequents/`,
		RunE: c.run,
	}
	c.source.register(cmd)
	c.search.register(cmd)
	choiceFlag(cmd, "format", "what to write", c.target, []target{conditionsTarget, hornTarget, vmtTarget}, func(t target) { c.target = t })
	cmd.Flags().StringVarP(&c.output, "output", "o", "", "write to `PATH`; a folder gets a file for each sequent")
	return takesFiles(cmd, false)
}

func (c *compileCommand) run(cmd *cobra.Command, args []string) error {
	options, err := c.search.options(cmd)
	if err != nil {
		return err
	}
	task, err := c.source.task(args)
	if err != nil {
		return err
	}
	scatter := c.target == conditionsTarget && files.IsFolder(c.output)
	if !scatter {
		if err := files.CheckOutput(c.output, c.source.paths); err != nil {
			return err
		}
	}
	ctx, stop := interruptible()
	defer stop()
	switch c.target {
	case hornTarget:
		return c.export(ctx, task, options, horn.Write)
	case vmtTarget:
		return c.export(ctx, task, options, vmt.Write)
	}
	results, err := certify(ctx, cmd, task, options)
	if err != nil {
		return err
	}
	wording := smtlib.WordingOf(task.File.Theorems...)
	if scatter {
		err = dump.Scatter(c.output, wording, conditionsOf(results))
	} else {
		err = c.emit(func(w io.Writer) error { return smtlib.WriteVC(w, wording, conditionsOf(results)...) })
	}
	if err != nil {
		return err
	}
	return statusOf(results)
}

func (c *compileCommand) emit(write func(io.Writer) error) error {
	var text bytes.Buffer
	if err := write(&text); err != nil {
		return err
	}
	return files.Emit(c.output, stdout, text.Bytes())
}

// certify looks for proofs to write out, and tells on standard error of those that it does not find.
func certify(ctx context.Context, cmd *cobra.Command, task input.Task, options portfolio.Options) ([]*portfolio.Result, error) {
	options.Certify = true
	return decide(ctx, cmd, []input.Task{task}, options, func(r *portfolio.Result) error {
		if r.Verdict() == verdict.Proved && !r.Certified {
			r.Decision, r.Reason = verdict.Decision{}, "The theorem is true, but that rests on a search of states for which no invariants were found."
			if options.Solver == nil {
				r.Reason += " That takes an SMT solver: " + solver.InstallAdvice + "."
			}
		}
		if r.Verdict() == verdict.Proved {
			return nil
		}
		return report.Text(os.Stderr, r, report.StyleFor(os.Stderr))
	})
}

// conditionsOf lists the sequents of each theorem once, after those that it rests on.
func conditionsOf(results []*portfolio.Result) (all []*vcgen.Conditions) {
	for _, r := range results {
		for _, c := range append(slices.Clip(r.Premises), r.Conditions) {
			if !slices.Contains(all, c) {
				all = append(all, c)
			}
		}
	}
	return all
}

// An exporter writes a system in the format of other tools.
type exporter func(io.Writer, *smtlib.Wording, *system.System) error

// export writes the system of one theorem, which takes the claims of the declarations for granted.
func (c *compileCommand) export(ctx context.Context, task input.Task, options portfolio.Options, write exporter) error {
	theorem, err := task.Only()
	if err != nil {
		return err
	}
	declared, err := portfolio.Declarations(ctx, task.File, theorem, options)
	if err != nil {
		return err
	}
	if declared != nil && declared.Verdict() == verdict.Refuted {
		return errors.Join(report.Text(os.Stderr, declared, report.StyleFor(os.Stderr)), exit(report.SomeFalse))
	}
	if declared != nil {
		fmt.Fprintln(os.Stderr, "parvc: warning: the output takes a declaration for granted.", declared.Reason)
	}
	sys, err := portfolio.LowerForOthers(ctx, task.File, theorem, options)
	if err != nil {
		return gaveUp{theorem, err}
	}
	err = c.emit(func(w io.Writer) error {
		return write(w, smtlib.WordingOf(theorem), smtlib.WithOffsets(instance.Defined(sys)))
	})
	if errors.Is(err, horn.ErrNotSafety) {
		return diag.List{diag.Errorf(theorem.Span, diag.WrongKind, "%v", err)}
	}
	return err
}
