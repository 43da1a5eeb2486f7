package frontend_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
)

func load(t testing.TB, text string) *ir.File {
	t.Helper()
	file, diags := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		t.Fatal(diags)
	}
	return file
}

// shape spells a term with all its brackets, so that a test does not lean on the printer's precedence.
func shape(t *ir.Term) string {
	switch t.Op {
	case ir.OpProgram:
		return "{" + shapeOfStmt(t.Stmt) + "}"
	case ir.OpVar, ir.OpLit:
		return t.String()
	}
	return "(" + strings.Join(append([]string{t.Op.String()}, ir.Map(t.Args, shape)...), " ") + ")"
}

func shapeOfStmt(s ir.Stmt) string {
	stmts, terms := ir.Children(s)
	parts := slices.Concat(ir.Map(terms, shape), ir.Map(stmts, shapeOfStmt))
	return strings.TrimPrefix(fmt.Sprintf("%T", s), "*ir.") + "[" + strings.Join(parts, " ") + "]"
}

const prelude = `
const M: nat; N = 2 + 1;
function fact(n: nat): nat = if n = 0 then 1 else n * fact(n - 1) decreases n;
const Big = fact(N + 2); Open = M + 0;
var p, q, r: bool; x, y: int; t: real; a: array[1..2] of int; s: seq of real;
define Grows(v: int) = v' > v;
define Bump(v: int) = begin v := v + 1 end;
define Differs(v: int) = exists x: int :: x <> v;
define ReadsX = x;
define None = [];
`

func TestFormulasStandAsWritten(t *testing.T) {
	for formula, want := range map[string]string{
		"p or q and r":                     "(or p (and q r))",
		"p and q and r and p":              "(and p q r p)",
		"p -> q -> r":                      "(-> p (-> q r))",
		"p -> q <-> r":                     "(<-> (-> p q) r)",
		"p leadsto q or r":                 "(leadsto p (or q r))",
		"p chop q chop r and p":            "(and (chop p (chop q r)) p)",
		"p until q unless r chop p":        "(chop (until p (unless q r)) p)",
		"not x = 1 until p":                "(until (not (= x 1)) p)",
		"p and forall i: int :: q or r":    "(and p (forall (or q r)))",
		"x = 1 + if p then 2 else 3 * y":   "(= x (+ 1 (if p 2 (* 3 y))))",
		"x - 1 - y = -7 div 2":             "(= (- (- x 1) y) (div (- 7) 2))",
		"x + 0 = x * 1":                    "(= (+ x 0) (* x 1))",
		"x = 010":                          "(= x 10)",
		"1 div 0 = 1":                      "(= (div 1 0) 1)",
		"t < x":                            "(< t (real x))",
		"x / y > t":                        "(> (/ (real x) (real y)) t)",
		"a[x]' = a'[x] + M'":               "(= (index a' x') (+ (index a' x) M))",
		"x″ ≥ x′ ∧ ¬p → □(◇q)":             "(-> (and (>= x'' x') (not p)) (always (eventually q)))",
		"fill(0) = a":                      "(= (fill 0) a)",
		"None <> s and append([], x) = s":  "(and (<> (list) s) (= (append (list) (real x)) s))",
		"MORE and Inf":                     "(and (not (last)) (not (finite)))",
		"unchanged(x, a[y]) and stable(x)": "(and (and (= x' x) (= (index a' y') (index a y))) (= x'' x'))",
		"fires(p) and frame(a[x], y)":      "(and (<> p' p) (frame (index a x) y))",
		"next(p) = q":                      "(<-> (next p) q)",
		"next(p) <> q":                     "(not (<-> (next p) q))",
		"N + Big = Open":                   "(= (+ 3 120) (+ M 0))",
		"Grows(a[y])":                      "(> (index a' y') (index a y))",
		"Bump(a[y])":                       "{Block[Assign[(index a y) (+ (index a y) 1)]]}",

		"abort":                        "{While[true Skip[]]}",
		"begin await+ p end":           "{Block[Block[Await[p] Skip[]]]}",
		"begin if+ p then x := 1 end":  "{Block[If[p Block[Skip[] Assign[x 1]] Block[Skip[] Block[]]]]}",
		"begin while+ p do x := 1 end": "{Block[Block[While[p Block[Skip[] Assign[x 1]]] Skip[]]]}",
		"begin if p then if q then skip else x := ? end": "{Block[If[p If[q Skip[] Assign[x]] Block[]]]}",
		"begin skip; var u = 1, v = u in x := v end":     "{Block[Skip[] Let[1 Let[u Block[Assign[x v]]]]]}",
		"choose s := [] [] end":                          "{Choose[Block[Assign[s (list)]] Block[]]}",
	} {
		if got := shape(load(t, prelude+"theorem T; show "+formula+";").Theorems[0].Goal.Term); got != want {
			t.Errorf("%s\n got %s\nwant %s", formula, got, want)
		}
	}
}

func TestDefinesAreHygienic(t *testing.T) {
	file := load(t, prelude+"define Once = exists k: int :: k = x; theorem T; given Differs(x), forall x: bool :: ReadsX = 1, Once, Once, Differs(x);")
	givens, x := file.Theorems[0].Givens, file.Globals[3].Var
	for _, given := range givens {
		if free := ir.FreeVars(given.Term); !slices.Equal(free, []*ir.Var{x}) {
			t.Errorf("%s should read the global x and nothing else", given.Span.Text())
		}
	}
	if givens[2].Term != givens[3].Term {
		t.Error("two uses of a define without parameters differ")
	}
	if givens[0].Term.Var == givens[4].Term.Var {
		t.Error("two expansions share a bound variable")
	}
}

func TestRunCoversLaterGlobals(t *testing.T) {
	file := load(t, "var x: int = 1; define Alone = init and closed; theorem T; run skip; show Alone; var y: int = x; z: bool = ?;")
	theorem := file.Theorems[0]
	want := []string{"(and (= x 1) (= y x))", "(always (and (= x'' x') (= y'' y') (= z'' z')))", "{Skip[]}"}
	if got := ir.Map(theorem.Givens, func(c ir.Clause) string { return shape(c.Term) }); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := shape(theorem.Goal.Term); got != "(and "+want[0]+" "+want[1]+")" {
		t.Errorf("the goal is %s", got)
	}
}

func TestShadowingTakesOneSpelling(t *testing.T) {
	file := load(t, "theorem Before; show last; var last: int; theorem After; show last = 1 and Last;")
	if before, after := shape(file.Theorems[0].Goal.Term), shape(file.Theorems[1].Goal.Term); before != "(last)" || after != "(and (= last 1) (last))" {
		t.Errorf("got %s and %s", before, after)
	}
}

func TestEnsuresIsATheorem(t *testing.T) {
	file := load(t, `var g: int;
		procedure Add(var v: int; n: nat); ensures (v = n)'; ensures finite; begin v := n end;
		procedure Other; ensures finite; external;
		theorem T; using Add;`)
	add := file.Theorems[0]
	if len(file.Theorems) != 2 || add.Ensures != file.Procs[0] || file.Theorems[1].Using[0] != add {
		t.Fatal("Add should be the one theorem before T, and T should use it")
	}
	v, n := add.Globals[1].Var, add.Params[0]
	if v.Role != ir.Global || n.Role != ir.Static || len(file.Theorems[1].Globals) != 1 {
		t.Error("v should be a global of Add alone, and n static")
	}
	if args := add.Givens[0].Term.Stmt.(*ir.Invoke).Args; !slices.Equal(args, []*ir.Term{v.Term(), n.Term()}) {
		t.Errorf("the call has the arguments %v", args)
	}
	if add.Goal.Term.Args[0] != ir.Make(ir.OpEq, ir.Bool, v.Primed(1), n.Term()) || shape(file.Procs[0].Ensures[0].Term) != "(= v' n)" {
		t.Errorf("the goal is %s, and the promise %s", add.Goal.Term, file.Procs[0].Ensures[0].Term)
	}
}

func TestWhatFoldingLeavesOpenIsClaimed(t *testing.T) {
	for text, want := range map[string]string{
		"var r: 0..M = 0; s: 0..M + 1 = M;":                           "",
		"const K: 1..M;":                                              "",
		"var r: 0..M = 3;":                                            "r: 0..M = 3",
		"const K: nat = M - 1;":                                       "K: nat = M - 1",
		"const K = 0 * (1 div M);":                                    "K: int = 0 * (1 div M)",
		"const K = M > 0 and 1 div 0 = 1;":                            "K: bool = M > 0 and 1 div 0 = 1",
		"var x: int = M; y: 1..9 = x;":                                "y: 1..9 = M",
		"var r, s: 1..M;":                                             "r: 1..M = ",
		"function f: 1..M;":                                           "f: 1..M = ",
		"procedure P; var t: 1..M; begin skip end;":                   "t: 1..M = ",
		"function f(n: int): int = f(n) decreases n; const K = f(1);": "K: int = f(1)",
	} {
		claims := ir.Map(load(t, "const M: nat;"+text).Fittings, func(f ir.Fitting) string { return fmt.Sprintf("%s: %s = %s", f.Name, f.Type, f.Value) })
		if got := strings.Join(claims, "; "); got != want {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestLocalOfATheoremParameterIsCheckedInPlace(t *testing.T) {
	file := load(t, "theorem T(K: int); run begin var t: 1..K = ? in skip end;")
	if got := shape(file.Theorems[0].Givens[2].Term); len(file.Fittings) > 0 || !strings.HasPrefix(got, "{Block[Block[Assert[") {
		t.Errorf("got %s and %d fittings", got, len(file.Fittings))
	}
}

func TestLocalTakesTheTypeOfItsValue(t *testing.T) {
	for value, want := range map[string]string{"n": "int", "a[1]": "int", "a": "array[1..2] of 0..3", "[n]": "seq of int", "0.5": "real", "Msg(n).n": "int"} {
		file := load(t, "type Msg = record n: nat end; var n: nat; a: array[1..2] of 0..3; theorem T; given begin var v = "+value+" in skip end;")
		if got := file.Theorems[0].Givens[0].Term.Stmt.(*ir.Block).Stmts[0].(*ir.Let).Var.Type.String(); got != want {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
	load(t, "type Msg = record n: nat end; procedure P(var m: Msg); external; theorem T; given begin var m = Msg(1) in P(m) end;")
}
