//go:build unix && !linux

package solver

import "syscall"

func dieWithParent(*syscall.SysProcAttr) {}

// residentBytes is not known here, so only a solver's own limit binds it.
func residentBytes(int) int64 { return 0 }
