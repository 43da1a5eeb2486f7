package frontend_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/format"
	"github.com/parvc/parvc/ir"
)

// newWords came after the first release, whose programs may have them as names.
var newWords = strings.Fields(`at break card cas case continue count dec downto exchange fence fetchadd fused inc linearizable
	lockfree loop pred program pso refines remove repeat result return sc semaphore set signal slice split strong succ tso under unfair uses wait`)

func TestEachNewWordIsStillAName(t *testing.T) {
	for kind, program := range map[string]string{
		"variable": `var W: int = 0; b: bool;
			theorem T; run begin
				W := W - 1; W, b := -W, true;
				if b then W := 1 else W := if b then W - 1 else W - 2;
				for i := W to W do W := i;
				while W < 0 invariant W = W decreases W do W := W + 1;
				var t = W in W := t;
				choose W := 1 [] W := 2 end; cobegin W := 1 || W := 2 coend
			end; show W = 0 until W = 1;`,
		"array": `var W: array[1..2] of record W: int end;
			theorem T; run begin W[1].W := 1; W[W[1].W].W, W[2].W := 1, 2 end;`,
		"label": `var W: bool;
			theorem T; run begin W: skip; W: cobegin skip || skip coend end; show fires(W);`,
		"procedure": `var b: bool; procedure W; begin skip end;
			theorem T; run begin W; if b then W else W; while b do W; choose W [] W end; cobegin W || W coend; W end; given W;`,
		"procedure with parameters": `procedure W(n: int); begin skip end;
			theorem T; run begin W(1); choose W(-1) [] W((1)) end end;`,
		"type": `type W = 0..1; var x: W; y: array[W] of W;
			theorem T; run choose each i: W do x := i end; show forall j: W; k: W :: y[j] = k;`,
	} {
		meaning := func(word string) string {
			text := []byte(strings.ReplaceAll(program, "W", word))
			formatted, _ := format.Source("test.par", text)
			file, diags := frontend.Load("test.par", formatted, frontend.Options{Under: ir.Fused})
			if file == nil || len(file.Theorems) != 1 {
				t.Fatalf("%s as the name of a %s:\n%v\n%s", word, kind, diags, text)
			}
			theorem := file.Theorems[0]
			return strings.Join(ir.Map(append(theorem.Givens, theorem.Goal), func(c ir.Clause) string { return c.Term.String() }), "; ")
		}
		plain := meaning("W")
		for _, word := range newWords {
			for _, spelling := range []string{word, strings.ToUpper(word)} {
				if got, want := meaning(spelling), strings.ReplaceAll(plain, "W", spelling); got != want {
					t.Errorf("%s as the name of a %s:\n got %s\nwant %s", spelling, kind, got, want)
				}
			}
		}
	}
}
