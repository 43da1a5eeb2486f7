package lsp_test

import (
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/search/portfolio"
)

func TestCompletion(t *testing.T) {
	e := open(t, portfolio.Options{}, `var votes: set of 1..3 = []; mine: bool;
procedure Other; var foreign: int; begin skip end;
procedure Voter(id: 1..3);
var mine: nat = 0;
begin
  cast: votes := vot
end;
var later: int;
theorem T; run Voter(1); show always at(ca);`)
	offered := func(part string) (items []protocol.CompletionItem) {
		e.ask("completion", e.find(part), &items)
		return items
	}
	for part, names := range map[string]map[string]bool{
		"vot\n": {"votes": true, "id": true, "mine": true, "Other": true, "card": true, "fetchadd": true, "foreign": false, "later": false},
		"ca)":   {"cast": true, "later": true, "linearizable": true, "id": false},
	} {
		items := offered(part)
		for name, want := range names {
			if got := slices.ContainsFunc(items, func(i protocol.CompletionItem) bool { return i.Label == name }); got != want {
				t.Errorf("at %q, that %s is offered is %v", part, name, got)
			}
		}
	}
	for _, item := range offered("vot\n") {
		if about, _ := item.Documentation.(protocol.MarkupContent); item.Label == "mine" && !strings.Contains(about.Value, "nat") {
			t.Errorf("the local should hide the global, but got %q", about.Value)
		}
	}
}
