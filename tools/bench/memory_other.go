//go:build !unix

package main

import (
	"math"
	"os"
)

// peakMegabytes is not a number where the system does not report it.
func peakMegabytes(*os.ProcessState) float64 { return math.NaN() }
