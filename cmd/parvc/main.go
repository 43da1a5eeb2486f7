// Parvc proves or refutes temporal properties of parallel programs. This package holds the flags
// and the wiring of its commands; docs/commands.md describes them.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ui/files"
	"github.com/parvc/parvc/ui/report"
)

// closedPipe is the status that a shell reports for a program which SIGPIPE has ended.
const closedPipe report.Status = 141

var stdout = &files.Checked{Name: "standard output", To: os.Stdout}

// An exit ends a command that has said all it has to say.
type exit report.Status

func (e exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// gaveUp ends a command that could not get through a theorem, though nothing is wrong with it.
type gaveUp struct {
	theorem *ir.Theorem
	cause   error
}

func (g gaveUp) Error() string { return fmt.Sprintf("gave up on %s: %v", g.theorem.Name, g.cause) }

func main() {
	paceCollector()
	os.Exit(int(execute(newRoot())))
}

func execute(root *cobra.Command) (status report.Status) {
	defer func() {
		if fault := recover(); fault != nil {
			status = report.ToolFault
			showBug(root, fmt.Sprint(fault), debug.Stack())
		}
	}()
	handleSignals()
	if len(os.Args) > 1 && strings.HasSuffix(os.Args[1], ".par") {
		return complain(fmt.Errorf("a command comes before the file, as in `parvc verify %s`", os.Args[1]))
	}
	root.SetOut(stdout)
	root.SetErr(io.Discard) // all errors are reported here, though cobra drops that of writing its help
	return complain(cmp.Or(root.Execute(), stdout.Err()))
}

func complain(err error) report.Status {
	if err == nil {
		return report.AllProved
	}
	if errors.Is(err, errClosedPipe) {
		return closedPipe
	}
	if status, said := errors.AsType[exit](err); said {
		return report.Status(status)
	}
	if _, unfinished := errors.AsType[gaveUp](err); unfinished {
		fmt.Fprintln(os.Stderr, "parvc:", err)
		return report.SomeUnknown
	}
	if list, placed := errors.AsType[diag.List](err); placed {
		showDiagnostics(list)
	} else {
		fmt.Fprintln(os.Stderr, "parvc: error:", err)
	}
	return report.BadInput
}

func showDiagnostics(list diag.List) {
	_ = list.Render(os.Stderr, diag.Style(report.StyleFor(os.Stderr).Colour)) // there is nowhere left to complain
}

func showBug(cmd *cobra.Command, what string, stack []byte) {
	fmt.Fprintf(os.Stderr, "parvc: internal fault: %s\nThis is a bug in parvc %s. "+
		"Please report it, with the input and the output of the same command under -v.\n", what, version())
	if isVerbose(cmd) {
		fmt.Fprintf(os.Stderr, "%s", stack)
	}
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

// windDown is how long a command has after Ctrl-C or SIGTERM, to report what it has found.
const windDown = 2 * time.Second

// interruptible gives a context that ends with Ctrl-C or SIGTERM. A second signal kills at once. Work
// that does not look at the context, such as a write that nobody reads, is cut off after windDown.
func interruptible() (context.Context, context.CancelFunc) {
	signalled, restore := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	disarm := context.AfterFunc(signalled, func() {
		restore()
		time.Sleep(windDown)
		os.Exit(int(report.SomeUnknown))
	})
	return signalled, func() {
		disarm()
		restore()
	}
}
