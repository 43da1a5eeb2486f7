package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// onATerminal verifies one quick theorem and one that hangs, and presses Ctrl-C once progress shows.
func onATerminal(t *testing.T, environment ...string) string {
	t.Helper()
	b := newBench(t, stubborn)
	cmd, _ := b.command("--theorem", "Small,Holds", "--solver", "sh solver.sh")
	cmd.Stdout, cmd.Stderr = nil, nil
	cmd.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR="), environment...)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 100})
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	var screen strings.Builder
	for !strings.Contains(screen.String(), "Small") || !strings.Contains(screen.String(), "houdini") {
		if _, err := io.CopyN(&screen, terminal, 1); err != nil {
			t.Fatalf("no progress was shown: %q", screen.String())
		}
	}
	if _, err := terminal.WriteString("\x03"); err != nil {
		t.Fatal(err)
	}
	_, _ = io.Copy(&screen, terminal) // a terminal ends with an error
	if status := exitCode(cmd.Wait()); status != 3 || !strings.Contains(screen.String(), "interrupted") {
		t.Errorf("status %d, after %q", status, screen.String())
	}
	b.expectNoStray()
	return screen.String()
}

func TestATerminalShowsProgressInColour(t *testing.T) {
	const green = "\x1b[1;32m"
	if screen := onATerminal(t); !strings.Contains(screen, green+"proved") {
		t.Errorf("no colour in %q", screen)
	}
	if screen := onATerminal(t, "NO_COLOR=1"); strings.Contains(strings.ReplaceAll(screen, "\r\x1b[K", ""), "\x1b") {
		t.Errorf("colour in %q", screen)
	}
}

func TestAPipeShowsNeither(t *testing.T) {
	b := newBench(t, stubborn)
	b.expect(3, `\A[^\r\x1b]*\z`, "--theorem", "Small,Holds", "--solver", "sh solver.sh", "--timeout", "600ms")
}
