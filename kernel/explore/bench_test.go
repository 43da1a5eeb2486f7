package explore_test

import (
	"os"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// BenchmarkSearch is for profiling. `make bench` has the comparisons with peers.
func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct {
		file, n, theorem string
		plain            bool
	}{
		{"filter", "5", "Mutex", false}, {"filter", "5", "Mutex", true}, {"filter", "4", "NoStarvation", false},
		{"philosophers", "13", "NoDeadlock", false}, {"semaphore", "100", "Mutex", false},
	} {
		name := c.file + c.n + c.theorem + map[bool]string{true: "Unreduced"}[c.plain]
		b.Run(name, func(b *testing.B) {
			text, err := os.ReadFile("../../testdata/scale/" + c.file + ".par")
			if err != nil {
				b.Fatal(err)
			}
			file, _ := frontend.Load(c.file, text, frontend.Options{Defines: map[string]string{"N": c.n}})
			for _, theorem := range file.Theorems {
				for theorem.Name == c.theorem && b.Loop() {
					sys, err := lower.Theorem(b.Context(), file, theorem, lower.Options{})
					if err != nil {
						b.Fatal(err)
					}
					outcome, err := explore.Search(b.Context(), sys, explore.Options{Jobs: 1, NoReduction: c.plain})
					if err != nil || outcome.Kind != explore.Empty {
						b.Fatal(outcome.Kind, err)
					}
					b.ReportMetric(float64(outcome.States), "states")
				}
			}
		})
	}
}
