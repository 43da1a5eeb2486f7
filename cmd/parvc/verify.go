package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/files"
	"github.com/parvc/parvc/ui/page"
	"github.com/parvc/parvc/ui/report"
)

// proofPatience is how long --show-proof and --html wait for invariants to show, once the verdict is known.
const proofPatience = 3 * time.Second

type verifyCommand struct {
	source    sourceFlags
	search    searchFlags
	json      bool
	fullTrace bool
	showProof bool
	html      string
}

func newVerify() *cobra.Command {
	var v verifyCommand
	cmd := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Prove or refute each theorem",
		Example: `  parvc verify examples/semaphore.par
  parvc verify lock.par --theorem Mutex -D N=5 --timeout 5m
  parvc verify examples --html proofs.html`,
		RunE: v.run,
	}
	v.source.register(cmd)
	v.search.register(cmd)
	cmd.Flags().BoolVar(&v.json, "json", false, "print one JSON object, and no text")
	cmd.Flags().BoolVar(&v.fullTrace, "full-trace", false, "show every step and value of a counterexample")
	cmd.Flags().BoolVar(&v.showProof, "show-proof", false, "show the invariants and ranks of each proof")
	cmd.Flags().StringVar(&v.html, "html", "", "also write a page on which to explore the results, to `FILE`")
	return takesFiles(cmd, true)
}

func (v *verifyCommand) run(cmd *cobra.Command, args []string) error {
	options, err := v.search.options(cmd)
	if err != nil {
		return err
	}
	tasks, err := v.source.tasks(args)
	if err != nil {
		return err
	}
	if v.html == files.Stdin {
		return errors.New("--html takes the name of a file, since the verdicts go to standard output")
	}
	if err := files.CheckOutput(v.html, v.source.paths); err != nil {
		return err
	}
	options.Certify, options.CertifyTime, options.Outline = v.html != "" || v.showProof, proofPatience, v.json
	ctx, stop := interruptible()
	defer stop()
	style := report.StyleFor(os.Stdout)
	style.Full, style.Proof = v.fullTrace, v.showProof
	results, err := decide(ctx, cmd, tasks, options, func(r *portfolio.Result) error {
		if v.json {
			return nil
		}
		return report.Text(stdout, r, style)
	})
	if err != nil {
		return err
	}
	if err := v.sumUp(results, style); err != nil {
		return err
	}
	if v.html != "" {
		if err := v.writePage(ctx, results); err != nil {
			return err
		}
	}
	return statusOf(results)
}

func (v *verifyCommand) sumUp(results []*portfolio.Result, style report.Style) (err error) {
	if v.json {
		return report.JSON(stdout, results, report.Settings{Defines: v.source.defines, Under: v.source.under})
	}
	if len(results) > 1 {
		_, err = io.WriteString(stdout, report.Summary(results, style)+"\n")
	}
	return err
}

func (v *verifyCommand) writePage(ctx context.Context, results []*portfolio.Result) error {
	defines := map[string]string{}
	for _, define := range v.source.defines {
		name, value, _ := strings.Cut(define, "=")
		defines[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	html, err := page.Render(ir.Map(results, func(r *portfolio.Result) page.Entry { return page.EntryFor(ctx, r) }), defines)
	if err != nil {
		return err
	}
	return files.Replace(v.html, html)
}

// decide verifies the tasks under a line of progress, and tells each result as it comes. It stops
// at the first that cannot be told.
func decide(ctx context.Context, cmd *cobra.Command, tasks []input.Task, options portfolio.Options, tell func(*portfolio.Result) error) ([]*portfolio.Result, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var progress *report.Progress
	if !isVerbose(cmd) {
		progress = report.ShowProgress(os.Stderr)
	}
	defer progress.Stop()
	options.Progress = progress.Update
	var results []*portfolio.Result
	var untold error
	err := portfolio.VerifyAll(ctx, ir.Map(tasks, func(t input.Task) portfolio.Task { return portfolio.Task(t) }), options, func(r *portfolio.Result) {
		results = append(results, r)
		progress.Finish(r.Theorem, func() {
			if untold == nil {
				untold = tell(r)
			}
			showFault(cmd, r)
		})
		if untold != nil {
			stop()
		}
	})
	if untold != nil {
		return nil, untold
	}
	return results, err
}

// showFault says on standard error what went wrong, where a script that reads the verdicts leaves it visible.
func showFault(cmd *cobra.Command, r *portfolio.Result) {
	if bug, ours := errors.AsType[*portfolio.Panic](r.Fault); ours {
		showBug(cmd, bug.Value, bug.Stack)
	} else if r.Fault != nil {
		fmt.Fprintln(os.Stderr, "parvc: error:", r.Fault)
	}
}

func statusOf(results []*portfolio.Result) error {
	if status := report.StatusOf(results); status != report.AllProved {
		return exit(status)
	}
	return nil
}
