package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// Each command is signalled while it writes to a pipe that nobody reads, where no context can stop it.
func TestEveryCommandEndsOnASignal(t *testing.T) {
	source := "var x: 0..1 = 0; y: int = 0;\ntheorem T; run begin\n" + strings.Repeat("  x := 1 - x;\n", 600) + "x := 2 end;\n" +
		"theorem U; run begin\n" + strings.Repeat("  y := y + 1;\n", 40) + "end; show always y >= 0;\n"
	request := `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`
	for _, command := range []string{
		"verify --full-trace long.par", "compile --format horn --theorem T long.par", "compile --theorem U long.par",
		"dump --stage system long.par", "dump --stage ast long.par", "run --theorem T --steps 600 long.par", "fmt long.par", "lsp",
	} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
			t.Run(fmt.Sprint(command, " ", signal), func(t *testing.T) {
				t.Parallel()
				b := bench{t, t.TempDir()}
				write(t, filepath.Join(b.dir, "long.par"), source)
				output, toOutput := smallPipe(t)
				input, toInput := smallPipe(t)
				go fmt.Fprint(toInput, strings.Repeat(fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(request), request), 200))
				cmd := exec.Command("parvc", strings.Fields(command)...)
				cmd.Dir, cmd.Stdin, cmd.Stdout = b.dir, input, toOutput
				if err := cmd.Start(); err != nil {
					t.Fatal(err)
				}
				defer cmd.Wait()         //nolint:errcheck // It ends by a signal.
				defer cmd.Process.Kill() //nolint:errcheck // It has mostly gone by now.
				b.eventually("the output begins", func() bool {
					waiting, err := unix.IoctlGetInt(int(output.Fd()), unix.TIOCINQ)
					return err == nil && waiting > 0
				})
				pid := fmt.Sprint(cmd.Process.Pid)
				if isInState(pid, "Z") {
					t.Fatal("the command has too little to write")
				}
				if err := cmd.Process.Signal(signal); err != nil {
					t.Fatal(err)
				}
				b.eventually("the command has ended", func() bool { return isInState(pid, "Z") })
			})
		}
	}
}

// smallPipe holds one page.
func smallPipe(t *testing.T) (r, w *os.File) {
	r, w, err := os.Pipe()
	if err == nil {
		_, err = unix.FcntlInt(w.Fd(), unix.F_SETPIPE_SZ, 1)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		r.Close()
		w.Close()
	})
	return r, w
}
