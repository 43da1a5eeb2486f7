package examples

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
)

func TestFalseFamiliesFailAtTheirLeastSize(t *testing.T) {
	for name, size := range map[string]int64{
		"add_one/RacySum": 2, "add_one/BelowADozen": 12, "bakery/WithoutChoosing": 2, "barrier/BuiltForFive": 6,
		"counting_semaphore/FewerThanPermits": 4, "filter/TwoLevels": 4, "majority_leader/ThreeVotes": 6,
		"philosophers/AllLeftHanded": 2, "philosophers/AtMostTwoEat": 6, "rw_word/BiasMeansWriter": 6, "semaphore/NoStarvation": 2,
		"stabilizing_ring/ThreeStates": 5, "test_and_set/WithoutExchange": 2, "ticket_wrapping/TwoBits": 5, //nolint:misspell // It names a file.
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := searchStates(t, name)
			if r.Verdict() != verdict.Refuted {
				t.Fatalf("got %v: %s", r.Verdict(), r.Reason)
			}
			n := r.Run.Constants[slices.IndexFunc(r.Run.Constants, func(b trace.Binding) bool { return b.Var.Name == "N" })].Value
			if n != ir.Number(size) {
				t.Errorf("refuted with N = %s, want %d", n, size)
			}
		})
	}
}

// searchStates decides the theorem "file/Name" of testdata/anysize without a solver.
func searchStates(t *testing.T, name string) (result *portfolio.Result) {
	base, theorem, _ := strings.Cut(name, "/")
	path := filepath.Join("..", "testdata", "anysize", base+".par")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file := load(t, path, data)
	chosen := slices.DeleteFunc(slices.Clone(file.Theorems), func(other *ir.Theorem) bool { return other.Name != theorem })
	err = portfolio.Verify(t.Context(), file, chosen, portfolio.Options{Timeout: patience, Jobs: 1}, func(r *portfolio.Result) { result = r })
	if err != nil || result == nil {
		t.Fatalf("no result: %v", err)
	}
	return result
}
