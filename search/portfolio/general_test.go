package portfolio_test

import (
	"regexp"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/search/portfolio"
)

func TestGeneralisations(t *testing.T) {
	const (
		filling = "const Size = 40; var a: array[0..Size - 1] of int; n: int = 0;\n" +
			"theorem T; run while n < Size do a[n], n := 1, n + 1; show "
		steered = "var s, t, u, v, w, h: int = 0;\ntheorem T; run while true do if s + t + u + v + w > 0 then h := (h + 1) mod 7 else s := ?; show "
	)
	for _, s := range []story{
		{"a large constant", filling + "finally(forall k: 0..Size - 1 :: a[k] = 1);", `\Aproved.*with Size kept symbolic`},
		{"false for this value alone", filling + "finally(n = Size and Size <> 40);", `\Aunknown`},
		{"false for all values", filling + "always n < Size;", `\Aunknown`},
		{"true for this value alone", filling + "always n <= 40;", `\Aunknown`},
		{"variables that only steer", steered + "always h < 7;", `\Aproved`},
		{"false however they steer", steered + "always h < 6;", `\Aunknown`},
	} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			got, err := verifyLast(t.Context(), t, s.text, portfolio.Options{Solver: solvertest.Find(t, "z3"), Engines: []portfolio.Engine{portfolio.General}})
			if err != nil || !regexp.MustCompile("(?s)"+s.want).MatchString(got) {
				t.Errorf("want %s, got %v\n%s", s.want, err, got)
			}
		})
	}
}
