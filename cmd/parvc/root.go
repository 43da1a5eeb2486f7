package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "parvc",
		Short: "Prove or refute temporal properties of parallel programs",
		Long: `parvc proves or refutes the theorems of .par files: parallel programs, and what they must always or
eventually do. It also compiles them to verification conditions that any SMT solver can check.

Exit status: 0 all proved, 1 some refuted, racy or vacuous, 2 bad command line or input, 3 some unknown,
4 a fault of parvc or its solver.`,
		Example: `  parvc verify examples/semaphore.par
  parvc run examples/peterson.par --theorem Mutex --steps 10
  parvc compile examples/bakery.par --theorem Mutex | z3 -in`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().BoolP("verbose", "v", false, "log what the stages do, on standard error")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.AddCommand(newVerify(), newRun(), newCompile(), newDump(), newCheck(), newFmt(), newLSP())
	return root
}

// takesFiles makes a command want source files: one, or any number from one up.
func takesFiles(cmd *cobra.Command, many bool) *cobra.Command {
	cmd.Args = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return fmt.Errorf("%s needs a .par file, or - for standard input", cmd.Name())
		case len(args) > 1 && !many:
			return fmt.Errorf("%s takes one file, not %d", cmd.Name(), len(args))
		case !many && isFolder(args[0]):
			return fmt.Errorf("%s takes one file, and %s is a folder", cmd.Name(), args[0])
		default:
			return nil
		}
	}
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"par"}, cobra.ShellCompDirectiveFilterFileExt)
	return cmd
}

func isVerbose(cmd *cobra.Command) bool { return cmd.Root().PersistentFlags().Changed("verbose") }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
