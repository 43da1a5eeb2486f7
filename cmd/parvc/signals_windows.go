package main

import "golang.org/x/sys/windows"

// errClosedPipe is what a write gives once its reader has gone.
var errClosedPipe error = windows.ERROR_NO_DATA

// handleSignals does nothing, since Windows has no signal for a closed pipe or for suspending.
func handleSignals() {}
