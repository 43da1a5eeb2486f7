package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

const limit = 20 * time.Second

const declarations = `
type Data; Colour = (red, green, blue); Pair = record n: nat; c: Colour end;
  Box = record items: seq of nat; open: bool end;
const N: nat; K: 1..N; x, y, store, größe: int; n: nat; r: real; p: bool; c: Colour; d, e: Data;
  u, v: Pair; bx, by: Box; a, b, b2: array[1..N] of nat; w, w2: array[int] of int; small: array[1..3] of Colour;
  m, m2: array[nat] of array[nat] of Pair; o: array[Data] of bool; big, big2: array[bool] of array[nat] of int;
  s, t, t2: seq of nat; ps: seq of Pair; ss, tt: seq of seq of int;
function f(i: int): nat;
function g(q: seq of nat): Pair;
function h(k: Colour): int;
`

// formulas reads each text as a simplified term over the declarations above.
func formulas(t testing.TB, texts ...string) []*ir.Term {
	t.Helper()
	source := declarations
	for i, text := range texts {
		source += fmt.Sprintf("theorem T%d; show %s;\n", i, text)
	}
	return ir.Map(solvertest.Load(t, source).Theorems, func(th *ir.Theorem) *ir.Term { return ir.Simplify(th.Goal.Term) })
}

func start(t testing.TB, command *solver.Command, options solver.Options) *solver.Solver {
	t.Helper()
	s, err := solver.Start(t.Context(), command, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func eachSolver(t *testing.T, test func(*testing.T, *solver.Command)) {
	solvertest.Each(t, test, "z3", "cvc5")
}

func expect(t *testing.T, s *solver.Solver, want solver.Answer, assuming ...*ir.Term) {
	t.Helper()
	if got, err := s.Check(limit, assuming...); got != want || err != nil {
		t.Fatalf("%v: got %v (%s, %v), want %v", assuming, got, s.Reason(), err, want)
	}
}

var contradictions = []string{
	"n + x < x", "K > N", "c <> red and c <> green and c <> blue", "u.n + x < x", "f(x) + y < y",
	"x = -7 and (x div 2 <> -4 or x mod 2 <> 1)", "r * 3 = 1 and r > 0.34", "abs(r) < r", "min(x, y) > max(x, y)",
	"x * x < 0", "y > 0 and x mod y >= y", "store > größe and größe > store",
	"d <> e and (forall i, j: Data :: i = j)", "a[K] + x < x", "(if p then a else b)[K] + x < x",
	"small[2] <> red and small[2] <> green and small[2] <> blue", "m[n][N].n + x < x", "g(s).n + x < x",
	"len(ps) > 0 and ps[0].n + x < x", "len(ss) > 0 and len(ss[0]) + x < x",
	"a = b and a[K] <> b[K]", "N = 0 and a <> b", "N = 1 and a[1] = b[1] and a <> b", "w = fill(x) and w[y] <> x",
	"a = fill(1) and b = a and b[K] = 2", "w = fill(1) and w2 = fill(2) and w[x] = w2[y]",
	"s = append(t, 4) and s[len(t)] <> 4", "len(s) > 1 and t = tail(s) and t[0] <> s[1]",
	"len(s) = 0 and len(t) = 0 and s <> t", "len(s) = 1 and len(t) = 1 and s[0] = t[0] and s <> t",
	"(forall k: nat :: k < len(s) -> s[k] = 1) and len(s) > 0 and not (forall k: nat :: k < len(s) - 1 -> tail(s)[k] = 1)",
	"bx = by and len(bx.items) <> len(by.items)", "ss = tt and len(ss) > 0 and len(ss[0]) <> len(tt[0])",
	"big = big2 and big[p][n] <> big2[p][n]", "o = fill(true) and not o[d]",
	"(forall i: 1..N :: a[i] < 5) and a[K] = 7", "exists i: 1..N :: a[i] + x < x",
	"len(s) = 1 and len(t) = 1 and s[0] = t[0] and g(s).n <> g(t).n",
}

// Each of these has models. Many would lose them if equal values had to have equal encodings.
var possibilities = []string{
	"x = -7 and r * 3 = 1 and c <> red and p", "K = 5 and a[K] = 3 and a[1] = 4", "d <> e and o[d] and not o[e]",
	"u <> v and u.n = v.n", "small[K] = blue and K <= 3 and small[1] = red", "w[5] = 1 and w[-9] = 2 and w[x] = 3",
	"m[3][4].c = blue and m[4][3].n = 7", "len(s) = 3 and s[1] = 9", "len(ps) = 2 and ps[1].c = green",
	"len(ss) = 2 and len(ss[1]) = 2 and ss[1][0] = -4", "f(x) = 3 and f(y) = 4 and g(s).c = blue", "s <> t and len(s) = len(t)",
	"a <> b and N < 3", "bx.open and len(bx.items) = 1", "big[true][2] = 5 and big[false][2] = 6",
	"N = 0 and (p or (exists i: 1..N :: f(i) = 1))", "s = append(t, 4) and len(t) = 2", "h(red) = 1 and h(c) = 2",
	"p and s = tail(t) and len(t) = 2 or not p and s = append(t, 1) and x > x * 2 + 100",
}

var harderPossibilities = []string{
	"N = 0 and a = fill(1) and a = fill(2)", "N = 0 and a = fill(1) and b = fill(2) and a = b",
	"len(s) = 1 and s = append(tail(s), 1)", "len(s) = 1 and t = append(tail(s), 1) and s = t",
	"len(s) = 1 and t = append(tail(s), 1) and t2 = t and s = t2", "len(t) = 1 and s = t and s = append(tail(t), t[0])",
	"len(t) = 1 and (p and s = t or x = 1 and s = t2) and s = append(tail(t), t[0]) and x = 0",
	"w = fill(x) and x > 3", "N = 0 and (forall i: 1..N :: f(i) = f(i) + x) and x = 1",
}

func TestContradictionsAreUnsat(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		answers, err := start(t, command, solver.Options{}).CheckEach(limit, formulas(t, contradictions...))
		if err != nil {
			t.Fatal(err)
		}
		for i, answer := range answers {
			if answer != solver.Unsat {
				t.Errorf("%s is %v", contradictions[i], answer)
			}
		}
	})
}

func TestNoModelIsLost(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		s := start(t, command, solver.Options{})
		for i, formula := range formulas(t, harderPossibilities...) {
			if answer, err := s.Check(300*time.Millisecond, formula); answer == solver.Unsat || err != nil {
				t.Errorf("%s is %v, %v", harderPossibilities[i], answer, err)
			}
		}
	})
}

func TestModelsSatisfyTheirFormulas(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		s := start(t, command, solver.Options{})
		for i, formula := range formulas(t, possibilities...) {
			expect(t, s, solver.Sat, formula)
			vars := system.SupportOf(formula).Vars
			values, err := s.Values(ir.Map(vars, (*ir.Var).Term))
			if err != nil {
				t.Fatal(err)
			}
			tables, err := s.Tables()
			if err != nil {
				t.Fatal(err)
			}
			e := evaluator(vars, values, tables)
			for j, v := range vars {
				if e.Evaluate(ir.Fits(values[j], v.Type)) != ir.True {
					t.Errorf("%s: %s = %s is outside its type", possibilities[i], v.Name, values[j])
				}
			}
			if e.Evaluate(formula) != ir.True {
				t.Errorf("%s is false for %v and %v", possibilities[i], values, tables)
			}
		}
	})
}

func evaluator(vars []*ir.Var, values []*ir.Term, tables []trace.Table) *ir.Evaluator {
	return ir.NewEvaluator(func(v *ir.Var) *ir.Term {
		if i := slices.Index(vars, v); i >= 0 {
			return values[i]
		}
		return nil
	}, func(f *ir.Func, args []*ir.Term) *ir.Term {
		for _, table := range tables {
			for _, row := range table.Rows {
				if table.Func == f && slices.Equal(row.Args, args) {
					return row.Result
				}
			}
		}
		return f.Result.Default()
	})
}

func TestValuesOfWhatNoAssertionMentions(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		terms := formulas(t, "N = 2 and a[1] = 5 and a[2] = 6", "K = 1 and f(x) = 0 and len(s) = 0", "forall i: 1..N :: a[i] > 4", "a = b")
		s := start(t, command, solver.Options{})
		expect(t, s, solver.Sat, terms[0])
		values, err := s.Values(terms)
		if want := []*ir.Term{ir.True, ir.True, ir.True, ir.False}; err != nil || !slices.Equal(values, want) {
			t.Errorf("got %v, %v; want %v", values, err, want)
		}
	})
}

func TestSharedTermsStaySmall(t *testing.T) {
	k, a := ir.NewVar("k", ir.Int, ir.Bound), ir.NewVar("a", ir.ArrayOf(ir.Int, ir.Int), ir.Static).Term()
	ground, open := ir.Number(0), k.Term()
	for range 200 {
		ground, open = ir.Add(ir.Select(a, ground), ground), ir.Select(a, ir.Max(open, ir.Select(a, open)))
	}
	formula := ir.And(ir.Le(ground, ir.Number(0)), ir.MakeBinder(ir.OpForall, k, ir.Le(open, ground)))
	if script := vc(t, nil, sequent("big", ir.Not(formula))); len(script) > 1<<20 || !strings.Contains(script, "forall") {
		t.Errorf("the script has %d bytes", len(script))
	}
}

func TestValuesAgreeWithTheSimplifier(t *testing.T) {
	terms := formulas(t, "x < y", "x * y - 3 * x = -15 or p", "x * x * x * y > 2000000000 and not p", "max(x, -y) - min(x, 4) = abs(y) mod 5",
		"(if x <= 0 then y div 2 else y + 4000000000) > 7", "p = (x = -3)", "x < r * 2")
	for _, formula := range terms {
		ir.Walk(func(part *ir.Term) bool {
			terms = append(terms, part)
			return true
		}, formula)
	}
	vars := ir.FreeVars(terms...)
	s := start(t, solvertest.Find(t, "z3"), solver.Options{})
	for _, point := range [][2]int64{{-3, 8}, {0, 0}, {1<<31 - 1, 1<<31 - 1}, {-1 << 40, 5}, {2000, -1}} {
		expect(t, s, solver.Sat, ir.Eq(vars[0].Term(), ir.Number(point[0])), ir.Eq(vars[1].Term(), ir.Number(point[1])))
		given, _ := s.Values(ir.Map(vars, (*ir.Var).Term))
		got, err := s.Values(terms)
		if want := ir.Map(terms, evaluator(vars, given, nil).Evaluate); err != nil || !slices.Equal(got, want) {
			t.Errorf("at %v: got %v, %v; want %v", point, got, err, want)
		}
	}
}
