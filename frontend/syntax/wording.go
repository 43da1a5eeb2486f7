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

// The mends for what other languages have.
const (
	noPointers = "there are no pointers: keep the nodes in an array, and link them by their indexes"
	noStrings  = "there are no strings: use an enumeration, as in `type Colour = (red, green);`"
	noMonitors = "write procedures between `wait(lock)` and `signal(lock)`, or put each body in `atomic` with an `await` for its condition"
)

// InsteadOfName says what to write for a type or a value of another language, or nothing for any other word.
func InsteadOfName(word string) string {
	switch strings.ToLower(word) {
	case "string", "char":
		return noStrings
	case "nil", "null", "pointer":
		return noPointers
	case "monitor", "condition":
		return noMonitors
	default:
		return ""
	}
}

// Instead says what to write for a statement of another language, or nothing for any other word.
func Instead(word string) string {
	switch strings.ToLower(word) {
	case "loop":
		return "write the body after `loop`, with no `;` or `do` in between"
	case "repeat":
		return "write `repeat A; B until c`"
	case "case", "switch":
		return "write `case e of a, b: S; c: T; else U end`"
	case "goto":
		return "write a `loop`, and leave it with `break`, `continue` or `return`"
	case "exit", "halt":
		return "`return` leaves a procedure, and `break` a loop"
	case "write", "writeln", "print", "println", "printf":
		return "a program has no output: claim something with `assert` or `show`, and watch the variables with `parvc run`"
	case "read", "readln", "random":
		return "`x := ?` stands for any input"
	case "new", "dispose", "malloc", "free":
		return noPointers
	case "monitor":
		return noMonitors
	case "either":
		return "write `choose A [] B end`"
	default:
		return ""
	}
}

// NoSuchStatement is the error for a word that Instead knows.
func NoSuchStatement(word source.Span, code diag.Code) *diag.Diagnostic {
	format := "there is no `%s` statement"
	if Unreserved[strings.ToLower(word.Text())] != 0 {
		format = "this `%s` lacks its other parts"
	}
	return diag.Errorf(word, code, format, word.Text()).Help("%s", Instead(word.Text()))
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
