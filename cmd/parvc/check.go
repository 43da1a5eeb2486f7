package main

import "github.com/spf13/cobra"

func newCheck() *cobra.Command {
	var source sourceFlags
	cmd := &cobra.Command{
		Use:     "check FILE...",
		Short:   "Parse and type-check, and prove nothing",
		Example: "  parvc check examples\n  parvc check lock.par -D N=8",
		RunE: func(_ *cobra.Command, args []string) error {
			loaded, err := source.load(args)
			if err == nil && len(source.theorems) > 0 {
				_, err = loaded.Choose(source.theorems)
			}
			return err
		},
	}
	source.register(cmd)
	return takesFiles(cmd, true)
}
