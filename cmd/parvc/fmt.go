package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/cmd/parvc/input"
	"github.com/parvc/parvc/frontend/format"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ui/files"
)

func newFmt() *cobra.Command {
	var inPlace bool
	cmd := &cobra.Command{
		Use:     "fmt [-w] FILE...",
		Short:   "Lay out source in the standard way",
		Example: "  parvc fmt lock.par\n  parvc fmt -w examples",
		RunE:    func(_ *cobra.Command, args []string) error { return formatAll(args, inPlace) },
	}
	cmd.Flags().BoolVarP(&inPlace, "write", "w", false, "rewrite the files, and print nothing")
	return takesFiles(cmd, true)
}

func formatAll(args []string, inPlace bool) error {
	texts, err := input.Read(args)
	if err != nil {
		return err
	}
	var mistakes diag.List
	for _, text := range texts {
		formatted, list := format.Source(text.Name, text.Data)
		switch {
		case list.HasErrors():
			mistakes = append(mistakes, list...)
		case !inPlace || text.Path == files.Stdin:
			_, err = stdout.Write(formatted)
		case !bytes.Equal(formatted, text.Data):
			err = files.Replace(text.Path, formatted)
		}
		if err != nil {
			return err
		}
	}
	return mistakes.Err()
}
