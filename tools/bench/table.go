package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
)

// printTable prints rows of tab-separated fields under a title, or nothing if there are none.
func printTable(title, headings string, rows []string) error {
	if len(rows) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%s\n%s\n%s\n", title, headings, strings.Join(rows, "\n"))
	return table.Flush()
}

// against shows a ratio with the most that it may be, where there is such a target.
func against(ratio, most float64) string {
	switch {
	case most == 0:
		return fmt.Sprintf("%.3g", ratio)
	case ratio <= most:
		return fmt.Sprintf("%.3g (within %g)", ratio, most)
	default:
		return fmt.Sprintf("%.3g (MISSES %g)", ratio, most)
	}
}

func (c cost) String() string { return fmt.Sprintf("%.3f s, %.0f MB", c.seconds, c.megabytes) }
