package lsp_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/lsp"
)

const lock = `const N = 1 + 1;
type Id = 1..N;
     Phase = (idle, busy);
var s: nat = 1;
    inside: 0..N = 0;

procedure Take; begin await s > 0 end;

procedure Worker(i: Id; careful: bool);
var rounds: 0..1 = 0;
begin
  while rounds = 0 do
  begin
    if careful then Take else begin await+ s = 1 end;
    s := 0;
    inside := inside + 1;
    atomic inside := inside - 1; s := 1 end;
    rounds := 1
  end
end;

theorem Careful;
  run cobegin each k: Id do Worker(k, true) coend;
  show always inside <= 1;

theorem Careless;
  run cobegin each k: Id do Worker(k, false) coend;
  show always inside <= 1;
`

func TestErrorsAsYouType(t *testing.T) {
	e := open(t, portfolio.Options{}, "\ufeff(* 😀 *) var größe: int; axiom (* 😀 *) grösse > 0;\r\naxiom größe = 1;\r\n")
	found := e.await(nil)
	if len(found) != 2 || !strings.Contains(found[0].Message, "did you mean größe?") {
		t.Fatalf("got %+v", found)
	}
	want := protocol.Range{Start: e.find("grösse"), End: e.find(" > 0")}
	if found[0].Range != want || found[1].Range.Start != e.find("größe = 1") {
		t.Errorf("got %+v and %+v, want %+v first", found[0].Range, found[1].Range, want)
	}
	e.change(object{"range": want, "text": "1"})
	found = e.await(nil)
	if len(found) != 1 || found[0].Range.Start.Line != 1 {
		t.Errorf("after an edit of a range: %+v", found)
	}
	for _, text := range []string{"v", "var", "var x", "var x: int;"} {
		e.edit(text)
	}
	found = e.await(nil)
	if found == nil || len(found) > 0 {
		t.Errorf("a mended text should clear the list, but got %+v", found)
	}
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": uri}})
	if p := receive(e, e.published); p.URI != uri || len(p.Diagnostics) > 0 {
		t.Errorf("after closing: %+v", p)
	}
}

func TestHover(t *testing.T) {
	e := open(t, portfolio.Options{}, lock)
	for part, wanted := range map[string][]string{
		"N = 1":           {"constant N: int = 2"},
		"Id do":           {"type Id = 1..2"},
		"Phase":           {"type Phase = (idle, busy)"},
		"Worker(k":        {"procedure Worker(i: Id; careful: bool)", "No step of its own", "var rounds: 0..1 = 0;", "s := 0"},
		"s := 0":          {"variable s: nat", "**One step.**", "(* line 7 *) await s > 0", "(* line 12 *) while rounds = 0", "if careful"},
		"if careful":      {"No step of its own", "(* line 15 *) s := 0", "await+ s = 1"},
		"await s":         {"blocked step", "whatever follows the call"},
		"await+":          {"**One step.**", "blocked step", "if careful"},
		"s := 1 end":      {"all of the `atomic` of line 17"},
		"nat = 1":         {"from 0"},
		"while rounds = ": {"whatever follows the call", "the arguments of the call"},
	} {
		for _, want := range wanted {
			if got := e.hover(part); !strings.Contains(got, want) {
				t.Errorf("at %q, want %q in:\n%s", part, want, got)
			}
		}
	}
	if got := e.hover(":= inside + 1"); got != "**One step.**" {
		t.Errorf("nothing is read before this step, but got %q", got)
	}
	if got := e.hover("s := 0"); strings.Contains(got, "await+") {
		t.Errorf("await+ is a step of its own, but got %q", got)
	}
	if got := e.hover("show"); got != "" {
		t.Errorf("got %q for a keyword", got)
	}
}

func TestHoverKnowsPlacesAndModels(t *testing.T) {
	e := open(t, portfolio.Options{}, "var x: int;\ntheorem T; under split; run begin await x = 0; here: x := 1 end; show eventually at(here);")
	for part, want := range map[string]string{"here:": "A branch stops here", "here)": "place here", "await": "Under `split`"} {
		if got := e.hover(part); !strings.Contains(got, want) {
			t.Errorf("at %q, want %q in:\n%s", part, want, got)
		}
	}
	if got := e.hover(":= 1"); strings.Contains(got, "await") {
		t.Errorf("the place parts the test from the store, but got %q", got)
	}
}

func TestDefinitionAndOutlineSurviveErrors(t *testing.T) {
	e := open(t, portfolio.Options{}, strings.Replace(lock, "theorem Careful;", "theorem Careful(;", 1))
	for use, declaration := range map[string]string{"Worker(k, false": "Worker(i", "rounds := 1": "rounds: 0", "careful then": "careful: bool"} {
		var got protocol.Location
		e.ask("definition", e.find(use), &got)
		if got.URI != uri || got.Range.Start != e.find(declaration) {
			t.Errorf("%s: got %+v", use, got)
		}
	}
	var symbols []protocol.DocumentSymbol
	e.ask("documentSymbol", protocol.Position{}, &symbols)
	names := ir.Map(symbols, func(s protocol.DocumentSymbol) string { return s.Name })
	if !slices.Equal(names, []string{"N", "Id", "Phase", "s", "inside", "Take", "Worker", "Careless"}) || symbols[6].Children[0].Name != "rounds" {
		t.Errorf("got %v", names)
	}
}

func TestFormatting(t *testing.T) {
	e := open(t, portfolio.Options{}, "VAR x:int;\n// 😀")
	var edits []protocol.TextEdit
	e.ask("formatting", protocol.Position{}, &edits)
	want := protocol.TextEdit{Range: protocol.Range{End: protocol.Position{Line: 1, Character: 5}}, NewText: "var x: int;\n// 😀\n"}
	if len(edits) != 1 || edits[0] != want {
		t.Errorf("got %+v", edits)
	}
	for _, text := range []string{want.NewText, "var x"} {
		e.edit(text)
		e.ask("formatting", protocol.Position{}, &edits)
		if len(edits) > 0 {
			t.Errorf("%q: got %+v", text, edits)
		}
	}
}

func settled(count int) func([]protocol.Diagnostic) bool {
	return func(found []protocol.Diagnostic) bool {
		return len(found) == count && !slices.ContainsFunc(found, func(d protocol.Diagnostic) bool { return strings.HasPrefix(d.Message, "verifying") })
	}
}

func TestVerdictsOnSave(t *testing.T) {
	e := open(t, portfolio.Options{}, lock)
	if found := e.await(nil); len(found) > 0 {
		t.Fatalf("before saving: %+v", found)
	}
	e.save()
	found := e.await(settled(3))
	racy, race, refuted := found[0], found[1], found[2]
	if !strings.HasPrefix(racy.Message, "racy Careful") || *racy.Severity != protocol.DiagnosticSeverityError || racy.Range.Start != e.find("Careful") {
		t.Errorf("got %+v", racy)
	}
	if race.Range.Start != e.find("await s > 0") {
		t.Errorf("got %+v", race)
	}
	if !strings.HasPrefix(refuted.Message, "refuted Careless") || *refuted.Severity != protocol.DiagnosticSeverityError || len(refuted.RelatedInformation) < 6 {
		t.Errorf("got %+v", refuted)
	}
	e.edit("under fused;\n" + lock)
	found = e.await(nil)
	if len(found) > 0 {
		t.Errorf("verdicts outlive an edit: %+v", found)
	}
	e.save()
	proved := e.await(settled(2))[0]
	if !strings.HasPrefix(proved.Message, "proved Careful") || *proved.Severity != protocol.DiagnosticSeverityInformation {
		t.Errorf("got %+v", proved)
	}
}

func TestLifecycle(t *testing.T) {
	e := connect(t, portfolio.Options{})
	refused := func(method string, params any, code int64) {
		t.Helper()
		if err, ok := errors.AsType[*jsonrpc2.Error](e.conn.Call(t.Context(), method, params, nil)); !ok || err.Code != code {
			t.Errorf("%s: got %v, want the code %d", method, err, code)
		}
	}
	refused("textDocument/hover", object{}, -32002)
	e.call("initialize", object{}, nil)
	refused("textDocument/rename", object{}, jsonrpc2.CodeMethodNotFound)
	refused("textDocument/hover", object{"position": "here"}, jsonrpc2.CodeInvalidParams)
	var hover *protocol.Hover
	e.ask("hover", protocol.Position{Line: 99}, &hover)
	if hover != nil {
		t.Errorf("got %v for a file that is not open", hover)
	}
	e.call("shutdown", nil, nil)
	refused("textDocument/hover", object{}, jsonrpc2.CodeInvalidRequest)
	e.notify("exit", nil)
	if err := receive(e, e.served); err != nil {
		t.Error(err)
	}

	e = open(t, portfolio.Options{}, "")
	e.notify("exit", nil)
	if err := receive(e, e.served); !errors.Is(err, lsp.ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}
