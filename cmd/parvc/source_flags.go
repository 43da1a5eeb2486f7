package main

import (
	"github.com/spf13/cobra"

	"github.com/parvc/parvc/cmd/parvc/input"
)

// sourceFlags choose what to take from the files.
type sourceFlags struct {
	defines  []string
	theorems []string
	paths    []string // of the files, once they are loaded
}

func (s *sourceFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&s.defines, "define", "D", nil, "set a constant, as `NAME=VALUE`")
	cmd.Flags().StringSliceVar(&s.theorems, "theorem", nil, "take only the theorem with this `NAME`; may be repeated")
	completeWith(cmd, "theorem", func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if loaded, err := input.Load(args, nil); err == nil {
			for _, file := range loaded.Files {
				for _, theorem := range file.Theorems {
					names = append(names, theorem.Name)
				}
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func (s *sourceFlags) load(args []string) (*input.Loaded, error) {
	loaded, err := input.Load(args, s.defines)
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
