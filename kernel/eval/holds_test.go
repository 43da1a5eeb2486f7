package eval_test

import (
	"testing"

	"github.com/parvc/parvc/kernel/eval"
)

const (
	yes   = eval.True
	no    = eval.False
	maybe = eval.Unknown
)

type holdsCase struct {
	formula, run string
	want         eval.Truth
}

func checkHolds(t *testing.T, cases []holdsCase) {
	t.Helper()
	for _, c := range cases {
		file := load(t, declarations+"theorem T; show "+c.formula+";")
		theorem := file.Theorems[len(file.Theorems)-1]
		if got := eval.Holds(t.Context(), file, theorem.Globals, theorem.Goal.Term, script(t, file, c.run)); got != c.want {
			t.Errorf("%s\non %q is %v, want %v", c.formula, c.run, got, c.want)
		}
	}
}

func TestData(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"n div 2 = -4 and n mod -2 = 1", "~ n=-7", yes},
		{"n * n = 85070591730234615847396907784232501249 and n + 1 > n", "~ n=9223372036854775807", yes},
		{"n / 2 = 1.5 and abs(-n) = max(n, 1) and min(n, 1) = 1", "~ n=3", yes},
		{"fact(n) = 2432902008176640000", "~ n=20", yes},
		{"head(q) = 4 and tail(q) = [5] and append(q, 6) = [4, 5, 6] and q[1] = 5 and len(q) = 2", "~ q=4,5", yes},
		{"w[5] = 1 and w[6] = 0 and w <> fill(0)", "~ w=5:1", yes},
		{"w = fill(0)", "~ w=5:1,5:0", yes},
		{"v = fill(3)", "~ v=3,3", yes},
		{"1 div n = 0 and v[n] = 0 and head(q) = 0 and f(n) = 0", "", yes},
	})
}

func TestQuantifiers(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"forall i: int :: 0 <= i and i < len(q) - 1 -> q[i] < q[i + 1]", "~ q=1,2,3", yes},
		{"forall i: int :: 0 <= i and i < len(q) - 1 -> q[i] < q[i + 1]", "~ q=1,2,2", no},
		{"forall i, j: nat :: i < j and j < len(q) -> q[i] < q[j]", "~ q=1,2,3", yes},
		{"forall i: int :: w[i] <= 1", "~ w=500:1", yes},
		{"forall i: int :: w[i] < 1", "~ w=500:1", no},
		{"exists r: real :: x < r and r < y", "~ y=1", yes},
		{"exists r: real :: y < r and r < x", "~ y=1", no},
		{"forall i, j: int :: i < j -> w[i] <= w[j]", "", yes},
		{"forall i, j: int :: i < j -> w[i] <= w[j]", "~ w=500:1", no},
		{"forall i: int :: w[i + 1] = w[i]", "~ w=500:1", no},
		{"forall i: int :: w[2 * i + 1] = 0", "~ w=500:1", yes},
		{"forall i: int :: w[3 - 2 * i] = 0", "~ w=501:1", no},
		{"exists i: int :: 7 * i = n", "~ n=1000", no},
		{"exists i: int :: 7 * i = n", "~ n=1001", yes},
		{"forall i: int :: exists j: int :: j = i + 5", "", yes},
		{"forall i: int :: exists j: int :: j = i + 5 and j <> n", "~ n=1000", no},
		{"exists i, j, k: int :: i + 3 = j and j + 3 = k and w[k] = 1", "~ w=500:1", yes},
		{"forall i: int :: exists j: int :: i = 2 * j or i = 2 * j + 1", "", maybe},
		{"forall i: int :: i * i >= n", "", maybe},
		{"forall i: int :: i * i > n", "", no},
		{"forall e: Data :: e = d", "~ size_of_Data=1", yes},
		{"forall e: Data :: e = d", "", no},
		{"forall e, g: Data :: exists h: Data :: h <> e and h <> g and h <> d", "", yes},
		{"forall k: int :: always (n = k -> wnext(n >= k))", "n=5; n=70", yes},
		{"forall k: int :: always (n = k -> wnext(n >= k))", "n=70; n=5", no},
	})
}

func TestTemporalOperators(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"last and x' = x and x'' = x and not blocked and wnext(false) and not next(true)", "", yes},
		{"step and x' = 1 and x'' = 2 and frame(x) and not frame(y)", "x=1; ~ x=2", yes},
		{"frame(v[1]) and not frame(v[2])", "v=7,0", yes},
		{"always eventually a", "loop; a=1; a=0", yes},
		{"eventually always a", "loop; a=1; a=0", no},
		{"next(next(not b until a))", "loop; a=1; a=0; -", yes},
		{"always (not b until a)", "loop; a=1; a=0; -", yes},
		{"not a until b", "loop; -", no},
		{"not a unless b", "loop; -", yes},
		{"finally(false) and inf", "loop; -", yes},
		{"everystep(x' > x) and finally(x = 2) and finite", "x=1; x=2", yes},
		{"a leadsto b", "a=1; a=0; loop; -", no},
		{"always x < 2", "x=1; x=2; ...", no},
		{"always x < 3", "x=1; x=2; ...", maybe},
		{"eventually last", "x=1; ...", maybe},
	})
}

func TestIntervals(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"(always x = 0) chop step chop (always x = 1)", "-; x=1; -", yes},
		{"(always x = 0) chop (always x = 1)", "-; x=1; -", no},
		{"(always x' = x) chop (x' = 1)", "-; x=1", yes},
		{"(always not a) chop false", "loop; -", yes},
		{"(next(next(next(last)))) chop a", "loop; a=1; a=0", yes},
		{"(next(next(last))) chop a", "loop; a=1; a=0", no},
		{"star(step chop step)", "-; -; -", no},
		{"star(step chop step)", "-; -; -; -", yes},
		{"star(finite and eventually (more and a))", "loop; a=1; a=0", yes},
		{"star(finite and eventually (more and a))", "a=1; a=0; loop; -", no},
		{"star(not (finite chop a))", "loop; -", yes},
		{"hide k: 0..3 :: everystep(k'' < k)", "-; -; -", yes},
		{"hide k: 0..3 :: everystep(k'' < k)", "-; -; -; -", no},
		{"hide k: 0..3 :: everystep(k'' < k)", "loop; -", no},
		{"hide k: bool :: always (k'' <> k and (k -> a))", "~ a=1; loop; -", yes},
		{"hide k: int :: always k = n + 100", "n=4; n=9", yes},
	})
}

func TestSequentialPrograms(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"begin x := 1; x, y := y, x end", "x=1; x=0 y=1", yes},
		{"begin x := 1 end", "x=1 y=1", no},
		{"begin x := 1 end", "B x=1", no},
		{"begin x := ? end", "x=3", yes},
		{"begin if a then x := 1; await not a; while a do skip end", "", yes},
		{"begin await a; x := 1 end", "B; B; ~ a=1; x=1", yes},
		{"begin await a end", "loop; B", yes},
		{"begin var t = x in skip; y := t end", "~ x=2; -; ~ x=0; y=2", yes},
		{"begin var t: 0..3 = ? in skip; y := t; x := t end", "-; y=2; x=2", yes},
		{"begin var t: 0..3 = ? in skip; y := t; x := t end", "-; y=2; x=1", no},
		{"begin var t: int = ? in skip; n := t; n := t end", "-; n=2; n=1", maybe},
		{"begin for i := 1 to x do if i <> 2 then y := i end", "~ x=3; y=1; ~ x=0; y=3", yes},
		{"begin var t = 0 in while true do t := 1 - t end", "loop; -", yes},
		{"Swap(v[1], v[2])", "~ v=1,2; v=2,1", yes},
		{"Swap(v[1], v[x])", "~ x=1; -", no},
		{"Store(x)", "~ x=2; -; ~ x=0; x=2", yes},
		{"Store(x)", "~ x=3; -; -", no},
		{"begin l: begin x := 1; x := 2 end end", "x=1 l=1; x=2", yes},
		{"begin l: x := 1 end", "x=1", no},
		{"begin l: l := l end", "l=1", yes},
		{"begin l: spec true end", "l=1; x=1", yes},
		{"begin l: spec true end", "l=1; l=0", no},
		{"begin x := x + 4 end", "-", no},
	})
}

func TestAtomicAndChoice(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"begin atomic if a then x := 1 end end", "-", yes},
		{"begin atomic x := 1; while x < 3 do x := x + 1; y := x end end", "x=3 y=3", yes},
		{"begin atomic x := ?; await x > 1 end end", "x=2", yes},
		{"begin atomic x := ?; await x > 1 end end", "x=1", no},
		{"begin atomic x := ?; await x > 1 end end", "loop; B", no},
		{"begin atomic n := ?; await n > 1 end end", "n=77", yes},
		{"begin atomic x := 1; await a end end", "loop; B", yes},
		{"begin atomic x := ?; assert x < 3 end end", "x=1", no},
		{"choose await a; x := 1 [] x := 2 end", "x=2", yes},
		{"choose await a; x := 1 [] x := 2 end", "B; x=2", no},
		{"choose await a; x := 1 [] await b; x := 2 end", "B; ~ b=1; x=2", yes},
		{"choose await not a; await b; x := 1 [] await l end", "B; ~ a=1 b=1; x=1", yes},
		{"choose each i: 1..3 do skip; x := i end", "-; x=2", yes},
		{"choose each i: 1..0 do skip end", "loop; B", yes},
		{"choose assert a [] skip end", "-", no},
	})
}

func TestInterleaving(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"cobegin x := 1 || y := 1 coend", "y=1; x=1", yes},
		{"cobegin x := 1 || y := 1 coend", "x=1 y=1", no},
		{"cobegin x := 1 || y := 1 coend", "x=1", no},
		{"cobegin await a || x := 1 coend", "B; x=1; ~ a=1", no},
		{"cobegin await a || x := 1 coend", "x=1; B; ~ a=1", yes},
		{"cobegin await not a; await b; x := 1 || a := true; b := true coend", "a=1; b=1; x=1", yes},
		{"cobegin await not a || a := true coend", "a=1", yes},
		{"cobegin await not a || a := true coend", "a=1; loop; B", yes},
		{"cobegin abort || x := 1 coend", "loop; -", no},
		{"cobegin abort || x := 1 coend", "-; x=1; loop; -", yes},
		{"cobegin Toggler || Waiter coend", "loop; a=1; a=0", yes},
		{"cobegin abort || Waiter coend", "~ a=1; loop; -", no},
		{"cobegin Waiter || Looker || Toggler coend", "loop; a=1; -; a=0", yes},
		{"cobegin cobegin Waiter || Looker coend || Toggler coend", "loop; a=1; -; a=0", no},
		{"cobegin each i: 1..3 do abort coend", "loop; -", yes},
		{"begin var t = 0 in cobegin t := t + 1 || t := t + 2 coend; x := t end", "-; -; x=3", yes},
	})
}

func TestFormulasAsProcesses(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"cobegin spec begin x := 1; y := x end and always stable(x) || x := 2 coend", "x=2; x=1; y=1", yes},
		{"cobegin spec begin x := 1; y := x end and always stable(x) || x := 2 coend", "x=1; x=2; y=2", no},
		{"cobegin spec step and blocked and x' = 3 || y := 1 coend", "y=1", yes},
		{"cobegin spec step and not blocked and x' = 3 || y := 1 coend", "y=1", no},
		{"cobegin spec eventually a || abort coend", "loop; -", no},
		{"cobegin spec always eventually a || Toggler coend", "loop; a=1; a=0", yes},
		{"cobegin spec (inf and eventually always a) || Toggler coend", "loop; a=1; a=0", yes},
		{"begin var t: 0..3 = 0 in spec step; x := t end", "-; x=2", yes},
		{"begin var t: 0..3 = 0 in spec step and frame(x); x := t end", "-; x=2", no},
		{"begin var t = 0 in spec step and t' = t + 50; n := t end", "-; n=50", yes},
		{"begin while true do spec eventually (a and more) end", "loop; a=1; a=0", yes},
		{"begin spec not (finite chop a) end", "loop; -", yes},
		{"begin spec not (finite chop a) end", "loop; a=1; a=0", no},
		{"begin spec not abort end", "loop; -", no},
		{"Free(n)", "n=4; B n=9", yes},
		{"Free(v[1])", "v=1,1", no},
		{"Grow(n)", "n=4; n=9", yes},
		{"Grow(n)", "n=4; n=3", no},
		{"Grow(n)", "loop; -", no},
	})
}

func TestBoxAndDiamond(t *testing.T) {
	checkHolds(t, []holdsCase{
		{"diamond(begin x := 0 end or begin x := 1 end, eventually x' = 1)", "", yes},
		{"box(begin x := 0 end or begin x := 1 end, eventually x' = 1)", "", no},
		{"box(begin y := x; y := y + 1 end and closed, finally(y > 0))", "", yes},
		{"box(begin y := x; y := y + 1 end and closed, true)", "~ x=3", no},
		{"box(begin y := x; y := 1 end, finally(y > 0))", "", no},
		{"diamond(Toggler and closed, eventually always a)", "", no},
		{"always diamond(Toggler, always a)", "~ a=1; -", yes},
	})
}
