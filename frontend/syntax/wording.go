package syntax

import (
	"strings"

	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// NoAssume is the error for `assume c`. With parentheses it reads as a call, so the checker meets it too.
func NoAssume(span source.Span) *diag.Diagnostic {
	return diag.Errorf(span, diag.Assume, "there is no `assume`: removing a run would also remove the violations earlier in it").
		Help("write `await` to wait for the condition, or state it in the theorem with `given`")
}

// Instead says what to write for a statement of another language, or nothing for any other word.
func Instead(word string) string {
	switch strings.ToLower(word) {
	case "repeat", "loop":
		return "write a `while` loop, with a flag for its test if the body must come first"
	case "case", "switch":
		return "write `if ... then ... else if ...`, or `choose` with an `await` in each option"
	case "goto", "break", "continue", "exit", "return":
		return "set a flag, and test it in the `while` or `if` around the rest"
	case "either":
		return "write `choose A [] B end`"
	default:
		return ""
	}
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
