//go:build !windows

package report

import "os"

// enableEscapes has nothing to do: outside Windows, terminals interpret ANSI sequences unasked.
func enableEscapes(*os.File) bool { return true }
