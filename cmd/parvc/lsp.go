package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ui/lsp"
)

func newLSP() *cobra.Command {
	var search searchFlags
	var under ir.Model
	cmd := &cobra.Command{
		Use:     "lsp",
		Short:   "Serve an editor, on standard input and output",
		Example: "  parvc lsp --timeout 10s",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options, err := search.options(cmd)
			if err != nil {
				return err
			}
			ctx, stop := interruptible()
			defer stop()
			if err = lsp.Serve(ctx, os.Stdin, os.Stdout, options, under); errors.Is(err, lsp.ErrNoShutdown) {
				return exit(1) // as the protocol asks
			}
			return err
		},
	}
	search.register(cmd)
	underFlag(cmd, &under)
	cmd.Flags().Bool("stdio", true, "has no effect; some editors pass it")
	return cmd
}
