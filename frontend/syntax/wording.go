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
	noInput    = "`x := ?` stands for any input"
	noRanges   = "a range is a type: write `[j: a..b :: true]` for its set, `for i := a to b`, or `a <= x and x <= b`"
	noMonitors = "write procedures between `wait(lock)` and `signal(lock)`, or put each body in `atomic` with an `await` for its condition"
)

// GiveResult is the mend for the ways in which other Pascals set a result.
const GiveResult = "a procedure gives its result by `return e`"

// InsteadOfName says what to write for a type or a value of another language, or nothing for any other word.
func InsteadOfName(word string) string {
	switch strings.ToLower(word) {
	case "string", "char":
		return noStrings
	case "nil", "null", "pointer":
		return noPointers
	case "monitor", "condition":
		return noMonitors
	case "random", "rand":
		return noInput
	case "result":
		return GiveResult + "; only an `ensures` calls it `result`"
	case "ord":
		return "compare the values of an enumeration directly, or use `succ` and `pred`; for a `bool`, write `if b then 1 else 0`"
	case "odd", "even":
		return "write `x mod 2 = 1` for odd, and `x mod 2 = 0` for even"
	case "length", "size":
		return "`len` measures a sequence, and `card` a set"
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
		return noInput
	case "with":
		return "name the record each time, as in `r.f`"
	case "parbegin", "fork", "spawn":
		return "write `cobegin A || B coend`"
	case "swap":
		return "write `a, b := b, a`"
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

// insteadOfKeyword says what to write for a word of another language that stands where no name can.
func insteadOfKeyword(word string) string {
	switch strings.ToLower(word) {
	case "xor":
		return "write `a <> b`"
	case "forever":
		return "write `loop begin ... end`"
	case "step", "by":
		return "a `for` counts in ones, with `to` or `downto`; for another stride, write a `while`"
	case "forward":
		return "a procedure may call itself, with `decreases`, but none that is declared after it"
	case "otherwise", "default":
		return "the last arm of a `case` starts with `else`"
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
