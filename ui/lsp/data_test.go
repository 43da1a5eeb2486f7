package lsp_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/search/portfolio"
)

func TestHoverKnowsSetsAndRecordIndexes(t *testing.T) {
	e := open(t, portfolio.Options{}, `type Key = record row: 1..2; odd: bool end;
const Rows: set of 1..2 = [2, 1, 2];
var table: array[Key] of nat = [key: Key :: key.row];
    seen: set of Key = [];
theorem T; show forall one in seen :: table[one] <= card(Rows);`)
	for part, want := range map[string]string{
		"Rows)":      "constant Rows: set of 1..2 = [1, 2]",
		"table[one]": "variable table: array[Key] of nat",
		"key.row":    "variable key: Key",
		"one]":       "variable one: Key",
		"card":       "counts the elements of a set",
	} {
		if got := e.hover(part); !strings.Contains(got, want) {
			t.Errorf("at %q, want %q in:\n%s", part, want, got)
		}
	}
}
