package syntax

import (
	"strings"

	"github.com/parvc/parvc/diag"
	"github.com/parvc/parvc/source"
)

// NoAssume is the error for `assume c`. With parentheses it reads as a call, so the checker meets it too.
func NoAssume(span source.Span) *diag.Diagnostic {
	return diag.Errorf(span, diag.Assume, "there is no `assume`: removing a run would also remove the violations earlier in it").
		Help("write `await` to wait for the condition, or state it in the theorem with `given`")
}

// NoStatement is the error for a formula where a statement belongs.
func NoStatement(span source.Span) *diag.Diagnostic {
	return diag.Errorf(span, diag.NotStatement, "this is a formula, but a statement belongs here").
		Help("assign with `:=`, or put `spec`, `await` or `assert` before the formula")
}

// Excerpt is the text of a span on one line, cut short if it is long.
func Excerpt(span source.Span) string {
	const most = 60
	text := span.Text()
	clipped := strings.ToValidUTF8(text[:min(len(text), 8*most)], "")
	runes := []rune(strings.Join(strings.Fields(clipped), " "))
	if len(runes) > most || len(clipped) < len(text) {
		return string(runes[:min(len(runes), most)]) + "..."
	}
	return string(runes)
}

// Alternatives joins words as "a, b or c".
func Alternatives(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
