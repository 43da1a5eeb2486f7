package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ui/files"
	"github.com/parvc/parvc/ui/replay"
	"github.com/parvc/parvc/ui/report"
)

// replayTime is how long each saved run may take.
const replayTime = time.Minute

// replay follows each saved run of the chosen theorems.
func (r *runCommand) replay(cmd *cobra.Command, args []string) error {
	record, err := readRecord(r.saved)
	if err != nil {
		return files.Failed("replay", r.saved, err)
	}
	if len(r.source.defines) == 0 {
		r.source.defines = record.Defines
	}
	r.source.under = cmp.Or(r.source.under, record.Under)
	task, err := r.source.task(args)
	if err != nil {
		return err
	}
	runs, err := savedFor(task, record)
	if err != nil {
		return files.Failed("replay", r.saved, err)
	}
	options, err := (&searchFlags{timeout: duration(replayTime)}).options(cmd)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	results := ir.Map(runs, func(run savedRun) *replay.Result {
		ctx, stop := within(ctx, replayTime)
		defer stop()
		return replay.Replay(ctx, task.File, run.theorem, run.Saved, options)
	})
	return r.tellReplays(results)
}

// readRecord also takes the byte-order marks and the UTF-16 that Windows shells give to redirected output.
func readRecord(path string) (*replay.Record, error) {
	file := os.Stdin
	if path != files.Stdin {
		opened, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		file = opened
	}
	data, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	return replay.Read(data)
}

type savedRun struct {
	replay.Saved
	theorem *ir.Theorem
}

// savedFor finds a run for each theorem that has one. Where several files had a theorem of that name, the file's name decides.
func savedFor(task input.Task, record *replay.Record) (runs []savedRun, err error) {
	if first := record.Results[0]; first.Theorem == "" {
		theorem, err := task.Only()
		return []savedRun{{first, theorem}}, err
	}
	for _, theorem := range task.Theorems {
		named := slices.DeleteFunc(slices.Clone(record.Results), func(s replay.Saved) bool { return s.Theorem != theorem.Name })
		own := slices.IndexFunc(named, func(s replay.Saved) bool { return filepath.Base(s.File) == filepath.Base(task.File.Source.Name) })
		if len(named) > 0 {
			runs = append(runs, savedRun{named[max(own, 0)], theorem})
		}
	}
	if len(runs) == 0 {
		return nil, fmt.Errorf("it has no run for these theorems; its first is for %q", record.Results[0].Theorem)
	}
	return runs, nil
}

func (r *runCommand) tellReplays(results []*replay.Result) error {
	if r.json {
		if err := report.ReplayedJSON(stdout, results); err != nil {
			return err
		}
	} else {
		for _, result := range results {
			if err := report.Replayed(stdout, result, report.StyleFor(os.Stdout)); err != nil {
				return err
			}
		}
	}
	switch outcomes := ir.Map(results, func(r *replay.Result) replay.Outcome { return r.Outcome }); {
	case slices.Contains(outcomes, replay.Refutes):
		return exit(report.SomeFalse)
	case slices.Contains(outcomes, replay.Undecided):
		return exit(report.SomeUnknown)
	}
	return nil
}
