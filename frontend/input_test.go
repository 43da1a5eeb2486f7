package frontend_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir/diag"
)

func TestSavedFormsReadAlike(t *testing.T) {
	const clean = "// Zähler 😀\nvar größe: int = 0;\ntheorem T;\n  run begin größe := 1; skip end;\n  show always größe <> 2;\n"
	summary := func(text string) string {
		theorem := load(t, text).Theorems[0]
		return fmt.Sprint(shape(theorem.Givens[2].Term), shape(theorem.Goal.Term), theorem.Span, theorem.Goal.Span.Line())
	}
	for name, text := range map[string]string{
		"byte-order mark":  "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"no final newline": strings.TrimSpace(clean),
		"final comment":    clean + "// done",
		"tabs":             strings.ReplaceAll(clean, "  ", "\t"),
		"no-break spaces":  strings.ReplaceAll(clean, " ", "\u00a0"),
		"upper case":       strings.NewReplacer("var", "VAR", "begin", "Begin", "skip", "SKIP", "int", "Integer", "always", "ALWAYS").Replace(clean),
		"other spellings":  strings.NewReplacer("<>", "≠", "always", "□").Replace(clean),
	} {
		if got, want := summary(text), summary(clean); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestWhatIsNotText(t *testing.T) {
	for text, place := range map[string]string{
		"var x: int;\n// gr\xf6\xdfe": "test.par:2:6",
		"\xff\xfev\x00a\x00r\x00":     "test.par:1:1",
		"v\x00a\x00r\x00":             "test.par:1:2",
		"\x7fELF\x02\x01\x01\x00":     "test.par:1:8",
	} {
		_, diags := frontend.Load("test.par", []byte(text), frontend.Options{})
		if len(diags) != 1 || !strings.HasPrefix(diags.Error(), place+": error: the file is not UTF-8") {
			t.Errorf("%q: %v", text, diags)
		}
	}
}

func TestDefinesOnTheCommandLine(t *testing.T) {
	const text = "type Mode = (fast, safe); const Count = 2; Twice = 2 * Count; M: 1..9; How: Mode = fast; R: real; theorem T; show Twice = M and How = safe and R > 0;"
	with := func(name, value string) frontend.Options {
		return frontend.Options{Defines: map[string]string{name: value}}
	}
	file, diags := frontend.Load("test.par", []byte(text), frontend.Options{Defines: map[string]string{"Count": "-5", "M": "3 + 4", "How": "safe", "R": "1/2"}})
	if file == nil || len(file.Constants) != 0 {
		t.Fatal(diags)
	}
	if got := shape(file.Theorems[0].Goal.Term); got != "(and (= -10 7) (= safe safe) (> 0.5 0))" {
		t.Error(got)
	}
	for want, opts := range map[string]frontend.Options{
		"the constants are: Count, How, M, R, Twice": with("Size", "1"),
		"did you mean Count?":                        with("count", "1"),
		"How takes one of: fast, safe":               with("How", "slow"),
		"M takes an integer in 1..9":                 with("M", "10"),
		"`2.5` is real":                              with("Count", "2.5"),
		"expected an expression":                     with("Count", ""),
		"`;` cannot stand here":                      with("Count", "1; axiom false"),
	} {
		file, diags := frontend.Load("test.par", []byte(text), opts)
		if file != nil || len(diags) != 1 || diags[0].Code != diag.BadDefine || !strings.Contains(words(diags[0]), want) {
			t.Errorf("%v: want %q, got %v", opts.Defines, want, diags)
		}
	}
	opts := with("Count", "1")
	has, lacks := frontend.Analyse("a.par", []byte(text), opts), frontend.Analyse("b.par", nil, opts)
	if lacks.File == nil || frontend.UnknownDefines(opts.Defines, lacks, has) != nil || len(frontend.UnknownDefines(opts.Defines, lacks)) != 1 {
		t.Error("a define should be unknown exactly when none of the files has it")
	}
}

// series writes first, and then n lines from a format with the line's number and the one before.
func series(first, format string, n int, last string) string {
	var b strings.Builder
	b.WriteString(first)
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&b, format+"\n", i, i-1)
	}
	return b.String() + last
}

type excess struct{ name, text, limit string }

func excesses() []excess {
	const show, run, million = "var p: bool; x: int; theorem T; show ", "var p: bool; x: int; theorem T; run ", 1_000_000
	repeat := strings.Repeat
	return []excess{
		{"size", repeat(" ", syntax.MaxFileSize+1), "8 MiB"},
		{"tokens", show + "[" + repeat("1,", million) + "1] = [];", "1500000 tokens"},
		{"parentheses", show + repeat("(", million) + "p" + repeat(")", million) + ";", "1000 deep"},
		{"negations", show + repeat("not ", 2000) + "p;", "1000 deep"},
		{"signs", show + repeat("- ", 2000) + "x = 1;", "1000 deep"},
		{"implications", show + repeat("p -> ", 2000) + "p;", "1000 deep"},
		{"blocks", run + repeat("begin ", 2000), "1000 deep"},
		{"else if", run + repeat("if p then skip else ", 2000) + "skip;", "1000 deep"},
		{"types", "type T = " + repeat("seq of ", 2000) + "int;", "1000 deep"},
		{"ands", show + repeat("p and ", million) + "p;", "10000 operators"},
		{"sums", show + repeat("(", 20) + "x" + repeat(repeat(" + 1", 1000)+")", 20) + " = 1;", "10000 operators"},
		{"selectors", run + "x" + repeat(".f", 20_000) + " := 1;", "10000 operators"},
		{"primes", show + "x" + repeat("'", 20_000) + " = 1;", "10000 operators"},
		{"digits", "const K = " + repeat("9", million) + ";", "10000 digits"},
		{"squares", series("const K0 = 2;", "K%d = K%[2]d * K%[2]d;", 60, ""), "10000 digits"},
		{"array", "var a: array[1..1000000000] of int;", "1048576 parts"},
		{"vast array", "var a: array[1..100000000000000000000] of int;", "1048576 parts"},
		{"records", series("type R0 = int;", "R%d = record a, b: R%[2]d end;", 60, ""), "1048576 parts"},
		{"each", run + "cobegin each i: 1..1000000000 do skip coend;", "10000 branches"},
		{"branches", run + "choose " + repeat("skip [] ", 10_000) + "skip end;", "10000 branches"},
		{"nested each", run + repeat("cobegin each i: 1..100 do ", 5) + "skip" + repeat(" coend", 5) + ";", "2000000 operators"},
		{"defines", series("var p: bool; define D0 = p;", "define D%d = D%[2]d and next(D%[2]d);", 60, "theorem T; show D60;"), "2000000 operators"},
		{"defines with parameters", series("define D0(v: int) = v;", "define D%d(v: int) = D%[2]d(v) + D%[2]d(v + 1);", 60, show+"D60(x) = 1;"), "500000 operators"},
		{"deep defines", series("define D0 = 1;", "define D%d = D%[2]d + 1;", 11_000, show+"D11000 = 1;"), "20000 deep"},
		{"procedures", series("procedure P0; begin skip end;", "procedure P%d; begin P%[2]d; P%[2]d end;", 60, run+"cobegin P60 || P60 coend;"), "2000000 operators"},
		{"promises", series("procedure P0; external;", "procedure P%d; ensures P%[2]d chop P%[2]d; external;", 60, run+"P60;"), "2000000 operators"},
		{"functions", series("function f0(n: int): int = n;", "function f%d(n: int): int = f%[2]d(n) + f%[2]d(n + 1);", 60, ""), "2000000 operators"},
		{"constants", series("const K0: int;", "K%d = K%[2]d + K%[2]d;", 60, ""), "2000000 operators"},
		{"locals", run + "begin " + repeat("var t = 1 in ", 11_000) + "end;", "20000 deep"},
	}
}

func TestLimitsAreNamed(t *testing.T) {
	for _, e := range excesses() {
		_, diags := frontend.Load("test.par", []byte(e.text), frontend.Options{})
		if len(diags) != 1 || diags[0].Code != diag.Limit || !strings.Contains(diags[0].Message, e.limit) || len(diags.Error()) > 2000 {
			t.Errorf("%s: want one short error that names %q, got %.2000v", e.name, e.limit, diags)
		}
	}
}

func TestInputAtTheLimitsLoads(t *testing.T) {
	repeat := strings.Repeat
	load(t, "var p: bool; theorem T; show "+repeat("(", syntax.MaxNesting-1)+"p"+repeat(")", syntax.MaxNesting-1)+";")
	load(t, "var p: bool; theorem T; show p"+repeat(" and p", syntax.MaxChain)+";")
	load(t, "const K = "+repeat("9", syntax.MaxDigits)+"; var a: array[1..1024] of array[1..1024] of int;")
	load(t, "theorem T; run cobegin each i: 1..10000 do skip coend;")
	load(t, "const Slow = forall a, b, c: 1..1000 :: a + b + c > 0;")
}

func TestErrorsAreCapped(t *testing.T) {
	for _, line := range []string{"axiom nothing%d = nothing%d;", "axiom %d && %d;"} {
		if _, diags := frontend.Load("test.par", []byte(series("", line, 500, "")), frontend.Options{}); len(diags) != syntax.MaxErrors {
			t.Errorf("%s: %d errors", line, len(diags))
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, e := range excesses() {
		b.Run(e.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if file, _ := frontend.Load("test.par", []byte(e.text), frontend.Options{}); file != nil {
					b.Fatal("the file loads")
				}
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	const tenLines = `var x%d: int = %d;
procedure P%[1]d(i: 1..3);
begin
  while x%[1]d < 10 and a[i] <> 0 do
  begin
    await a[i] > x%[1]d or i = 1; a[i] := a[i] + 1;
    if x%[1]d mod 2 = 0 then x%[1]d := x%[1]d + 1 else skip
  end
end;
theorem T%[1]d; run cobegin P%[1]d(1) || P%[1]d(2) coend; show always (x%[1]d >= 0);`
	for _, lines := range []int{1000, 10_000, 100_000} {
		text := series("var a: array[1..3] of int;", tenLines, lines/10, "")
		b.Run(fmt.Sprint(lines, "lines"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, text)
			}
		})
	}
}
