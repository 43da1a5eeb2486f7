package eval_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/eval"
)

func hunted(t *testing.T, file *ir.File, theorem *ir.Theorem) bool {
	t.Helper()
	run := eval.Hunt(t.Context(), file, theorem, eval.HuntBudget)
	if run != nil && eval.Replay(t.Context(), file, theorem, run).Outcome != eval.Refutes {
		t.Errorf("%s: the hunt gave a run that does not replay", theorem.Name)
	}
	return run != nil
}

// Each of these false theorems was once proved. The hunt alone must stop it.
func TestHuntFindsEveryKnownWrongProof(t *testing.T) {
	for name, theorems := range map[string][]string{
		"sequence_places":  {"GoneAfterTheCall", "GoneWithinTheStatement"},
		"lemma_binders":    {"TwoOfThreeAgree", "TwoDeepAgree"},
		"lemma_frames":     {"StaysZero"},
		"long_quantifiers": {"HasNoRun"},
		"large_numbers":    {"AsAnIndex", "AsAResult"},
		"failing_bounds":   {"ByZero", "ListIndex", "InsideARecursiveFunction", "OfALocal"},
	} {
		text, err := os.ReadFile("../../testdata/faults/" + name + ".par")
		if err != nil {
			t.Fatal(err)
		}
		file := load(t, string(text))
		for _, wanted := range theorems {
			i := slices.IndexFunc(file.Theorems, func(theorem *ir.Theorem) bool { return theorem.Name == wanted })
			if i < 0 || !hunted(t, file, file.Theorems[i]) {
				t.Errorf("%s: found nothing against %s", name, wanted)
			}
		}
	}
}

func TestHuntReachesEachKindOfCounterexample(t *testing.T) {
	for _, text := range []string{
		"theorem Prefix; run while true do n := n + 1; show always n < 4;",
		"theorem Finite; run cobegin n := n + 1 || n := 2 * n coend; show finally(n = 1);",
		"theorem Lasso; run cobegin Toggler || await a; b := true coend; show eventually b;",
		"theorem Deadlock; run begin skip; await a end; show always not blocked;",
		"theorem Check; run begin skip; x := x - 1 end; show x = 0;",
		"theorem Environment; given begin n := 1; skip end; show next(n = 1);",
		"theorem Rely; given begin n := 1; skip end, always n'' >= n'; show next(n = 1);",
		"theorem Choice; run begin var t: int = ? in n := t end; show finally(n >= 0);",
		"theorem Literal(k: int); show k <> 4711;",
		"theorem Boundary(k: 5..100000); show k < 100000;",
		"theorem Table; show f(0) <= f(1);",
		"theorem Opaque; show d = D;",
		"theorem Contract; run Grow(n); show finally(n = 0);",
		"theorem Logic; show (eventually a) -> (always eventually a);",
		"theorem Box; show box(begin x := 1 end, always x <= 1);",
		"theorem Family; run cobegin each i: 1..N do n := n + 1 coend; show always n < 3;",
		"theorem Options(k: nat); run choose each i: 1..k do n := i end; show always n < 2;",
		"theorem NoOption(k: nat); run choose each i: 1..k do skip end; show always not blocked;",
		"const K: 0..2 = N; theorem Fitting;",
		"function small(k: nat): 0..2 = k; theorem Result;",
	} {
		file := load(t, declarations+text)
		if !hunted(t, file, file.Theorems[len(file.Theorems)-1]) {
			t.Errorf("found nothing against %s", text)
		}
	}
}

func TestHuntKeepsToTheAxioms(t *testing.T) {
	file := load(t, declarations+"axiom N > 2; theorem True; show N > 1; theorem False; show N > 3;")
	if hunted(t, file, file.Theorems[0]) || !hunted(t, file, file.Theorems[1]) {
		t.Error("only the second theorem is false")
	}
}

func TestHuntBlamesNoSoundDeclaration(t *testing.T) {
	for _, text := range []string{
		"function Share(k: nat): nat = 2 div k; theorem T;",
		"var y: int; z: 0..2 = y; theorem T; given y * y = 1 and y > 0;",
	} {
		file := load(t, text)
		if eval.Hunt(t.Context(), file, file.Theorems[0], 10*eval.HuntBudget) != nil {
			t.Errorf("refuted %s", text)
		}
	}
}

func TestHuntIsRepeatable(t *testing.T) {
	file := load(t, declarations+"theorem T(k: int); given Swap(n, v[1]); show f(k) + N + n' < 5;")
	hunt := func() any { return eval.Hunt(t.Context(), file, file.Theorems[0], eval.HuntBudget).Constants }
	if !reflect.DeepEqual(hunt(), hunt()) {
		t.Error("two hunts gave different runs")
	}
}
