package soak_test

import (
	"flag"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower/pass"
	"github.com/parvc/parvc/tools/soak"
)

var (
	theorems = flag.Uint64("theorems", 50, "how many theorems the soak makes")
	seed     = flag.Uint64("seed", 1, "the seed of the first")
	family   = flag.String("family", "", "make only theorems of this family")
	only     = flag.String("judges", "", "ask only the judges whose names match this regular expression, and on every theorem")
	reports  = flag.Int("reports", 20, "stop after so many disagreements")
)

func TestMain(m *testing.M) {
	// The cases are so small that the collector would otherwise take a third of the time.
	debug.SetGCPercent(2000)
	debug.SetMemoryLimit(int64(runtime.GOMAXPROCS(0)) << 29) // half a gigabyte for each worker
	// The command line is read later, and may give another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestSoak(t *testing.T) {
	plan := soak.Plan{Seed: *seed, Theorems: *theorems, Families: soak.Families, Spin: t.TempDir(), Workers: runtime.GOMAXPROCS(0)}
	plan.Judges = slices.Concat(
		[]*soak.Judge{soak.Evaluator, soak.Hunt, soak.OneRun, soak.ShortRuns},
		[]*soak.Judge{soak.NormalForm(func(*system.System) {}), soak.Reduced(func([]explore.Reduction) {}), soak.Passes(func(pass.Name) {})},
		[]*soak.Judge{soak.Sizes(func() {}), soak.Summaries, soak.Unfolded},
		soak.Concrete(), soak.Symbolic(solvertest.Find(t, "z3"), solvertest.Find(t, "cvc5")),
	)
	if *family != "" {
		plan.Families = []soak.Family{soak.Family(*family)}
	}
	if *only != "" {
		plan = narrowed(plan, regexp.MustCompile(*only))
	}
	found := 0
	tally := plan.Run(t.Context(), func(seed uint64, d *soak.Disagreement) bool {
		t.Errorf("seed %d:\n%s", seed, d)
		found++
		return found < *reports
	})
	t.Logf("%d disagreements\n%s", found, tally)
	if *only == "" && *family == "" && found == 0 {
		enoughCompared(t, plan, tally)
	}
}

// enoughCompared fails a soak whose judges were silent, since they cannot disagree then.
func enoughCompared(t *testing.T, plan soak.Plan, tally soak.Tally) {
	const enough = 40  // cases, to expect an answer from any judge
	const rarest = 500 // cases, to expect one that a judge of a single family applies to
	if oracle := tally[soak.Evaluator.Name]; uint64(oracle.Asked) != plan.Theorems ||
		plan.Theorems >= enough && (3*oracle.Confirmed < 2*oracle.Asked || 5*oracle.True < oracle.Asked || 5*oracle.False < oracle.Asked) {
		t.Errorf("the evaluator should confirm two thirds of the %d theorems, and find a fifth true and a fifth false", plan.Theorems)
	}
	for _, judge := range plan.Judges {
		count := tally[judge.Name]
		if count.Asked >= enough && 100*count.Confirmed < judge.Share*count.Asked {
			t.Errorf("%s should have %d in 100 of its answers confirmed", judge.Name, judge.Share)
		}
		if count.Asked == 0 && plan.Theorems >= uint64(rarest*judge.Every) {
			t.Errorf("%s was never asked", judge.Name)
		}
	}
}

func narrowed(plan soak.Plan, names *regexp.Regexp) soak.Plan {
	var judges []*soak.Judge
	for _, j := range plan.Judges {
		if names.MatchString(j.Name) {
			always := *j
			always.Every = 1
			judges = append(judges, &always)
		}
	}
	plan.Judges = judges
	if !names.MatchString("SPIN") {
		plan.Spin = ""
	}
	return plan
}
