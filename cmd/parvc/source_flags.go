package main

import (
	"github.com/spf13/cobra"

	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/ir"
)

// sourceFlags choose what to take from the files.
type sourceFlags struct {
	defines  []string
	theorems []string
	under    ir.Model
	paths    []string // of the files, once they are loaded
}

func (s *sourceFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&s.defines, "define", "D", nil, "set a constant, as `NAME=VALUE`")
	cmd.Flags().StringSliceVar(&s.theorems, "theorem", nil, "take only the theorem with this `NAME`; may be repeated")
	underFlag(cmd, &s.under)
	completeWith(cmd, "theorem", func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if loaded, err := input.Load(args, nil, s.under); err == nil {
			for _, file := range loaded.Files {
				for _, theorem := range file.OwnTheorems() {
					names = append(names, theorem.Name)
				}
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func underFlag(cmd *cobra.Command, model *ir.Model) {
	choiceFlag(cmd, "under", "the model of steps and memory, where the file states none", ir.Unstated, ir.Models, func(m ir.Model) { *model = m })
}

func (s *sourceFlags) load(args []string) (*input.Loaded, error) {
	loaded, err := input.Load(args, s.defines, s.under)
	if err == nil {
		s.paths = loaded.Paths
		showDiagnostics(loaded.Warnings)
	}
	return loaded, err
}

func (s *sourceFlags) tasks(args []string) ([]input.Task, error) {
	loaded, err := s.load(args)
	if err != nil {
		return nil, err
	}
	return loaded.Choose(s.theorems)
}

// task is for the commands that take one file.
func (s *sourceFlags) task(args []string) (input.Task, error) {
	tasks, err := s.tasks(args)
	if err != nil {
		return input.Task{}, err
	}
	return tasks[0], nil
}
