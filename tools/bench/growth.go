package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A family is a program that comes in sizes, with the most that ten times the size may cost.
type family struct {
	name     string
	small    int
	most     float64
	source   func(size int) string
	commands []string
}

const walk = "run --seed 1 --steps 2000"

var families = []family{
	{"lines", 1000, 15, longProgram, []string{"check", "fmt", "dump --stage system", "compile --format horn", walk}},
	{"branches", 30, 100, wideProgram, []string{"check", "verify", "compile --format horn", "compile --format vmt"}},
	{"variables", 100, 15, straightLine, []string{"verify", "compile --format vmt", walk}},
	{"arms", 100, 15, longCase, []string{"verify", "compile --format horn"}},
	{"elements", 50, 15, growingSet, []string{"verify"}},
	{"levels", 20, 15, deepRecursion, []string{"verify"}},
	{"values", 10, 15, wideObject, []string{"verify"}},
	{"steps", 1000, 15, lateFailure("q"), []string{"verify", "verify --html " + os.DevNull}},
	{"steps that append", 300, 15, lateFailure("append(q, n)"), []string{"verify"}},
	{"cells", 50, 2, longArray, []string{"verify --engine explore"}},
}

// straightLine gives each variable a value from the one before.
func straightLine(variables int) string {
	var names, steps strings.Builder
	for i := range variables {
		fmt.Fprintf(&names, ", v%d", i+1)
		fmt.Fprintf(&steps, "  v%d := v%d + 1;\n", i+1, i)
	}
	return fmt.Sprintf("var v0%s: int = 0;\ntheorem T; run begin\n%send; show always v%[3]d <= %[3]d;\n", &names, &steps, variables)
}

// longArray takes as many steps whatever the size of its array.
func longArray(cells int) string {
	return fmt.Sprintf(`var a: array[0..%d] of 0..1 = fill(0); i: 0..%[1]d = 0; n: nat = 0;
theorem T; run while n < 500000 do a[i], i, n := 1 - a[i], (i + 1) mod %d, n + 1; show always a[i] <= n;
`, cells-1, cells)
}

func longCase(arms int) string {
	var text strings.Builder
	for i := range arms {
		fmt.Fprintf(&text, "  %d: s, x := %d, %[1]d;\n", i, (i+1)%arms)
	}
	return fmt.Sprintf("var s: 0..%d = 0; x: int = 0;\ntheorem T; run loop case s of\n%selse skip end; show always x >= 0;\n", arms, &text)
}

func growingSet(elements int) string {
	return fmt.Sprintf(`var s: set of 1..%d = []; k: 0..%[1]d = 0;
theorem T; run while k < %[1]d do s, k := s + [k + 1], k + 1; show always card(s) = k;
`, elements)
}

func deepRecursion(levels int) string {
	return fmt.Sprintf(`var x: int = 0;
procedure Down(n: nat); decreases n; begin if n > 0 then begin x := x + 1; Down(n - 1); x := x - 1 end end;
theorem T; run Down(%d); show always x >= 0;
`, levels)
}

func wideObject(values int) string {
	return fmt.Sprintf(`under fused;
const M = %d;
var count, ideal: 0..M - 1 = 0;
procedure AtomicNext: int; var t: int = 0; begin t, ideal := ideal, (ideal + 1) mod M; return t end;
procedure Take: int; var t: int = 0; begin loop begin t := count; if cas(count, t, (t + 1) mod M) then return t end end;
theorem T; run cobegin each i: 1..2 do loop Take coend; show linearizable(Take -> AtomicNext);
`, values)
}

// lateFailure is refuted after the given number of steps, each of which gives a sequence a value.
func lateFailure(value string) func(int) string {
	return func(steps int) string {
		return fmt.Sprintf(`var q: seq of int = []; n: int = 0;
%s
theorem T; run loop q, n := %s, n + 1; show always n < %d;
`, refutedMark, value, steps)
	}
}

const refutedMark = "// expect: refuted"

// longProgram has about the given number of lines, in procedures that one branch calls in turn.
func longProgram(lines int) string {
	var procedures, calls strings.Builder
	for i := range lines / 10 {
		fmt.Fprintf(&procedures, `procedure P%d;
begin
  await x >= 0;
  if x > %[1]d then x := x - 1 else y := y + 1;
  while y > %[1]d do
    y := y - 1;
  atomic x := x + 1; y := y + 1 end;
  assert y >= 0
end;
`, i)
		fmt.Fprintf(&calls, "  P%d;\n", i)
	}
	return fmt.Sprintf("var x, y: int = 0;\n%sprocedure All; begin\n%send;\n"+
		"theorem T; run cobegin All || y := y + 1 coend; show always x >= 0;\n", &procedures, &calls)
}

func wideProgram(branches int) string {
	return fmt.Sprintf(`var s: nat = 1; inside: nat = 0;
procedure Worker; begin
  while true do begin await s > 0; s := s - 1; inside := inside + 1; inside := inside - 1; s := s + 1 end
end;
theorem T; run cobegin each i: 1..%d do Worker coend; show always inside <= 1;
`, branches)
}

func (b bench) growth() error {
	var rows []string
	for _, f := range families {
		for _, command := range f.commands {
			name := fmt.Sprintf("growth of %s, %d to %d %s", command, f.small, 10*f.small, f.name)
			if !b.rows.MatchString(name) {
				continue
			}
			p, err := b.compare(b.compiling(command, f.source(10*f.small)), b.compiling(command, f.source(f.small)))
			if err != nil {
				return err
			}
			ratio := median(p.ratios)
			rows = append(rows, fmt.Sprintf("%s\t%v\t%v\t%s\t%s", name, median(p.bottoms), median(p.tops),
				against(ratio.seconds, f.most), against(ratio.megabytes, f.most)))
		}
	}
	return printTable("Ten times the input", "\tsmall\tlarge\ttime ratio\tmemory ratio", rows)
}

func (b bench) compiling(command, source string) func() (cost, error) {
	return func() (cost, error) {
		file := filepath.Join(b.scratch, "grown.par")
		if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
			return cost{}, err
		}
		argv := strings.Fields(command)
		if argv[0] == "compile" { // kept out of this process, whose own peak a child would inherit
			argv = append(argv, "-o", os.DevNull)
		}
		c, _, err := measure("", b.timeout, append(append([]string{b.parvc}, argv...), file)...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 && strings.Contains(source, refutedMark) {
			return c, nil
		}
		return c, err
	}
}
