package syntax

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/antlr4-go/antlr/v4"
)

func spell(t *Tree, b *strings.Builder) *strings.Builder {
	fmt.Fprintf(b, "(%s %d..%d", strings.TrimSpace(t.Kind+" "+t.Text), t.Span.Start, t.Span.End)
	for _, child := range t.Children {
		b.WriteString(" ")
		spell(child, b)
	}
	b.WriteString(")")
	return b
}

func samples(t *testing.T) map[string][]byte {
	cases, _ := filepath.Glob("../../testdata/*/*.par")
	own, _ := filepath.Glob("../testdata/*.par")
	if len(cases) == 0 || len(own) == 0 {
		t.Fatal("no samples")
	}
	texts := map[string][]byte{}
	for _, path := range append(cases, own...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = data
	}
	return texts
}

// The parser predicts without the full context, which is quicker. That must never change a tree.
func TestSLLAgreesWithLL(t *testing.T) {
	for path, data := range samples(t) {
		quick, _ := Parse(path, data)
		full, _ := parse(path, data, antlr.PredictionModeLL, (*parser).declarations)
		if a, b := spell(Outline(quick), new(strings.Builder)), spell(Outline(full), new(strings.Builder)); a.String() != b.String() {
			t.Errorf("%s:\nSLL %s\n LL %s", path, a, b)
		}
	}
}

func TestChildrenLieInOrderInsideTheirParent(t *testing.T) {
	var visit func(*Tree)
	visit = func(parent *Tree) {
		from := parent.Span.Start
		for _, child := range parent.Children {
			if child.Span.Start < from || child.Span.End > parent.Span.End {
				t.Errorf("%s: this %s is out of place in its %s", child.Span, child.Kind, parent.Kind)
			}
			from = child.Span.End
			visit(child)
		}
	}
	for path, data := range samples(t) {
		file, _ := Parse(path, data)
		visit(Outline(file))
	}
}

func TestOutlineCountsBytes(t *testing.T) {
	file, diags := Parse("test.par", []byte("(*é*) axiom ä' ≤ 1;"))
	const want = "(file 0..23 (axiom 7..23 (<= 13..22 (' 13..16 (name ä 13..15)) (number 1 21..22))))"
	if got := spell(Outline(file), new(strings.Builder)).String(); got != want || len(diags) > 0 {
		t.Errorf("got %s\nwant %s\n%v", got, want, diags)
	}
}
