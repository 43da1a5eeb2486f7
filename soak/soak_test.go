package soak_test

import (
	"flag"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/soak"
)

var (
	theorems = flag.Uint64("theorems", 150, "how many theorems the soak makes")
	seed     = flag.Uint64("seed", 1, "the seed of the first")
	family   = flag.String("family", "", "make only theorems of this family")
	only     = flag.String("judges", "", "ask only the judges whose names start with one of these words, and on every theorem")
	reports  = flag.Int("reports", 20, "stop after so many disagreements")
)

// The cases are so small that the collector would otherwise take a third of the time.
func init() { debug.SetGCPercent(2000); debug.SetMemoryLimit(1 << 30) }

func TestSoak(t *testing.T) {
	plan := soak.Plan{Seed: *seed, Theorems: *theorems, Families: soak.Families, Spin: &soak.Spin{Dir: t.TempDir()}}
	plan.Judges = slices.Concat([]*soak.Judge{soak.Evaluator, soak.OneRun, soak.ShortRuns})
	if *family != "" {
		plan.Families = []soak.Family{soak.Family(*family)}
	}
	if *only != "" {
		plan = narrowed(plan, strings.Split(*only, ","))
	}
	found := 0
	tally := plan.Run(t.Context(), func(seed uint64, d *soak.Disagreement) bool {
		t.Errorf("seed %d:\n%s", seed, d)
		found++
		return found < *reports
	})
	t.Logf("%d disagreements\n%s", found, tally)
}

func narrowed(plan soak.Plan, words []string) soak.Plan {
	var judges []*soak.Judge
	for _, j := range plan.Judges {
		if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(j.Name, word) }) {
			always := *j
			always.Every = 1
			judges = append(judges, &always)
		}
	}
	if plan.Judges = judges; !slices.Contains(words, "SPIN") {
		plan.Spin = nil
	}
	return plan
}
