package diag_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

func find(text, part string) source.Span {
	start := strings.LastIndex(text, part)
	return source.Span{File: source.NewFile("a.par", text), Start: start, End: start + len(part)}
}

func TestRender(t *testing.T) {
	const text = "var ticket: int;\r\n\t数 := tickit; // \x1b[2J\r\n"
	list := diag.List{
		diag.Errorf(find(text, "tickit"), diag.Undeclared, "tickit is not declared").Help("did you mean ticket?").Note(find(text, "ticket"), "it is here"),
		{Severity: diag.Warning, Message: "nowhere"},
	}
	const want = `a.par:2:7: error: tickit is not declared [undeclared]
    2 |     数 := tickit; // �[2J
      |           ^~~~~~
  help: did you mean ticket?
a.par:1:5: note: it is here
    1 | var ticket: int;
      |     ^~~~~~
warning: nowhere`
	if got := list.Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if list.Err() == nil || list[1:].Err() != nil {
		t.Error("a list is an error exactly when it has more than warnings")
	}
}

func TestLongLineIsCutAroundTheCaret(t *testing.T) {
	text := strings.Repeat("é", 5001) + " here " + strings.Repeat("é", 5001)
	lines := strings.Split(diag.List{diag.Errorf(find(text, "here"), diag.Syntax, "wrong")}.Error(), "\n")
	quoted, caret := []rune(lines[1]), strings.Index(lines[2], "^~~~")
	if len(quoted) > 200 || string(quoted[caret:caret+4]) != "here" || strings.Contains(lines[1], "\ufffd") {
		t.Error(strings.Join(lines, "\n"))
	}
}
