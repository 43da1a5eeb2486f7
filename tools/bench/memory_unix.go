//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMegabytes(process *os.ProcessState) float64 {
	peak := float64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // which counts bytes, where the others count kilobytes
		peak /= 1024
	}
	return peak / 1024
}
