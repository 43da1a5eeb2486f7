package lsp_test

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/search/portfolio"
)

func TestAUsedFile(t *testing.T) {
	folder := t.TempDir()
	uriOf := func(name string) string {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(folder, name)), "/")}).String()
	}
	e := open(t, portfolio.Options{}, "")
	e.await(nil)
	put := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uriOf(name), "languageId": "par", "version": 1, "text": text}})
	}
	published := func(name string) []protocol.Diagnostic {
		for {
			if p := receive(e, e.published); p.URI == uriOf(name) {
				return p.Diagnostics
			}
		}
	}
	put("lock.par", "\n\nvar held: bool = 1;")
	e.text = "uses lock;\ndefine Free = not held;"
	put("main.par", e.text)
	found := published("main.par")
	if len(found) != 1 || found[0].Range.Start != e.find("lock") || !strings.HasPrefix(found[0].Message, "lock.par:3: ") {
		t.Fatalf("got %+v", found)
	}
	if at := found[0].RelatedInformation[0].Location; at.URI != uriOf("lock.par") || at.Range.Start.Line != 2 {
		t.Errorf("the error is said to lie at %+v", at)
	}
	var declared protocol.Location
	e.call("textDocument/definition", object{"textDocument": object{"uri": uriOf("main.par")}, "position": e.find("held")}, &declared)
	if declared.URI != uriOf("lock.par") || declared.Range.Start != (protocol.Position{Line: 2, Character: 4}) {
		t.Errorf("held is said to be declared at %+v", declared)
	}
	e.call("textDocument/definition", object{"textDocument": object{"uri": uriOf("main.par")}, "position": e.find("lock")}, &declared)
	if declared.URI != uriOf("lock.par") || declared.Range.Start != (protocol.Position{}) {
		t.Errorf("the name after `uses` leads to %+v", declared)
	}
	put("lock.par", "var held: bool;")
	e.notify("textDocument/didSave", object{"textDocument": object{"uri": uriOf("lock.par")}})
	if found := published("main.par"); len(found) != 0 {
		t.Errorf("after the mend was saved, got %+v", found)
	}
}

func TestHoverFollowsExitsAndResults(t *testing.T) {
	e := open(t, portfolio.Options{}, `var x, y, z: int;
procedure Take: int;
begin
  loop
  begin
    if x = 0 then break;
    if cas(x, 1, 2) then return x + 1;
    y := 1
  end;
  z := 1;
  return 0
end;
theorem T; run begin y := Take; repeat wait(z) until y = 2 end;`)
	for part, wanted := range map[string][]string{
		"break":    {"No step of its own", "z := 1"},
		"cas":      {"**One step.**", "if x = 0"},
		":= Take":  {"**One step.**", "return x + 1", "return 0"},
		"wait":     {"**One step.**", "blocked step", "until y = 2"},
		"until y ": {"No step of its own", "wait(z)", "the end of the program"},
	} {
		for _, want := range wanted {
			if got := e.hover(part); !strings.Contains(got, want) {
				t.Errorf("at %q, want %q in:\n%s", part, want, got)
			}
		}
	}
	if got := e.hover("break"); strings.Contains(got, "y := 1") {
		t.Errorf("break does not go on with its round, but got %q", got)
	}
}
