//go:build unix

package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/solver"
)

// errClosedPipe is what a write gives once its reader has gone.
var errClosedPipe error = syscall.EPIPE

func handleSignals() {
	// With a handler in place, a closed pipe is an error from Write, and solvers are stopped in order.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	if signal.Ignored(syscall.SIGTSTP) {
		return
	}
	// Solvers have process groups of their own, which the terminal's Ctrl-Z does not reach.
	suspensions := make(chan os.Signal, 1)
	signal.Notify(suspensions, syscall.SIGTSTP)
	go func() {
		for range suspensions {
			solver.PauseAll(func() { clock.Pause(suspend) })
		}
	}()
}

// suspend stops this process, and returns when it is continued.
func suspend() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
		<-continued
	}
}
