package soak

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parvc/parvc/ir/diag"
)

// A case that is refused is made again, so a construct that is always misspelt would never be tested.
func TestNoCaseIsRefusedForItsSpelling(t *testing.T) {
	t.Parallel()
	misspelt := []diag.Code{diag.Syntax, diag.WrongKind, diag.NotStatic, diag.Mismatch, diag.Redeclared, diag.Count}
	random := rand.New(rand.NewPCG(1, 1))
	for _, family := range Families {
		for range 6 {
			c := newGenerator(random.IntN).theorem(family)
			_, err := load(c)
			mistakes, _ := errors.AsType[diag.List](err)
			if len(mistakes) > 0 && slices.Contains(misspelt, mistakes[0].Code) {
				t.Fatalf("%v\n%s", err, c)
			}
		}
	}
}
