package system

import (
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

func num(n int) *ir.Term { return ir.Number(int64(n)) }

func empty() *System { return &System{Axioms: ir.True, Init: ir.True} }

// global adds a slot that the runs show. Its first value is open if it is nil.
func (s *System) global(name string, t *ir.Type, first *ir.Term) *ir.Term {
	v := ir.NewVar(name, t, ir.Slot)
	s.Slots, s.Globals = append(s.Slots, v), append(s.Globals, View{Var: ir.NewVar(name, t, ir.Global), Value: v.Term()})
	if first != nil {
		s.Init = ir.And(s.Init, ir.Eq(v.Term(), first))
	}
	return v.Term()
}

func (s *System) add(kind Kind, guard *ir.Term, slotsAndValues ...*ir.Term) *Transition {
	t := &Transition{Kind: kind, Guard: guard, Moves: kind == Step, Blocked: ir.False}
	for pair := range slices.Chunk(slotsAndValues, 2) {
		t.Updates = append(t.Updates, Update{pair[0].Var, pair[1]})
	}
	t.After, s.Transitions = t.Updates, append(s.Transitions, t)
	return t
}

func pathOf(loop int, transitions ...int) *Path {
	return &Path{Loop: loop, Moves: ir.Map(transitions, func(i int) Move { return Move{Transition: i} })}
}

// told spells a run as its entries, each a state and what the system step makes of it.
func told(run *trace.Run) string {
	values := func(ts []*ir.Term) string { return strings.Join(ir.Map(ts, (*ir.Term).String), ",") }
	return strings.Join(ir.Map(run.Steps, func(s trace.Step) string { return values(s.State) + ">" + values(s.After) }), " ")
}

func mustRun(t *testing.T, s *System, p *Path, shape trace.Shape, want string) *trace.Run {
	t.Helper()
	run, err := s.Run(p)
	if err != nil {
		t.Fatal(err)
	}
	if run.Shape != shape || told(run) != want {
		t.Fatalf("got shape %d, %s\nwant shape %d, %s", run.Shape, told(run), shape, want)
	}
	return run
}

func TestRunEndsAsItsFinalTransitionSays(t *testing.T) {
	s := empty()
	x := s.global("x", ir.Int, num(5))
	s.add(Step, ir.True, x, ir.Add(x, num(10))).After = []Update{{x.Var, ir.Add(x, num(1))}}
	s.add(End, ir.True)
	s.add(Violation, ir.True, x, num(0)).Moves = true
	s.add(Failure, ir.Eq(x, num(15))).Message = "too big"

	mustRun(t, s, pathOf(-1, 0, 1), trace.Finite, "5>6 15>")
	mustRun(t, s, pathOf(-1, 0, 2), trace.Prefix, "5>6 15>0 0>")
	if f := mustRun(t, s, pathOf(-1, 0, 3), trace.Prefix, "5>6 15>").Failure; f.Step != 1 || f.Message != "too big" {
		t.Errorf("failure: %+v", f)
	}
	wrongStart := pathOf(-1, 1)
	wrongStart.Start = map[*ir.Var]*ir.Term{x.Var: num(4)}
	for name, p := range map[string]*Path{
		"false guard": pathOf(-1, 3), "after the end": pathOf(-1, 1, 0), "no such transition": pathOf(-1, 9),
		"final in a loop": pathOf(0, 1), "empty loop": pathOf(1, 0), "wrong start": wrongStart,
	} {
		if _, err := s.Run(p); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestRunFoldsSilentMoves(t *testing.T) {
	s := empty()
	x, k := s.global("x", ir.Int, num(0)), s.global("k", ir.Int, num(0))
	s.Globals = s.Globals[:1]
	s.add(Silent, ir.Lt(k, num(2)), k, ir.Add(k, num(1)))
	s.add(Step, ir.Eq(k, num(2)), x, k, k, num(0))
	s.add(Silent, ir.Eq(x, num(2)))

	if run := mustRun(t, s, pathOf(4, 0, 0, 1, 0, 0, 1, 0), trace.Lasso, "0>2 2>2 2>2"); run.Loop != 2 {
		t.Errorf("the loop starts at %d", run.Loop)
	}
	if f := mustRun(t, s, pathOf(3, 0, 0, 1, 2), trace.Prefix, "0>2 2>").Failure; f.Step != 1 || !strings.Contains(f.Message, "does not end") {
		t.Errorf("failure: %+v", f)
	}
}

func TestRunClosesTheLoopOfASlice(t *testing.T) {
	build := func(next func(*ir.Term) *ir.Term) (s *System, x *ir.Term) {
		s = empty()
		x, y := s.global("x", ir.Int, num(0)), s.global("y", ir.Int, num(0))
		s.add(Step, ir.Eq(x, num(0)), y, next(y))
		return s, x
	}
	s, _ := build(func(y *ir.Term) *ir.Term { return ir.Sub(num(1), y) })
	mustRun(t, s, pathOf(0, 0), trace.Lasso, "0,0>0,1 0,1>0,0")

	s, x := build(func(y *ir.Term) *ir.Term { return ir.Add(y, num(1)) })
	run := mustRun(t, s, pathOf(0, 0), trace.Recurrent, "0,0>0,1")
	if run.Recurrent != ir.Eq(s.Globals[0].Var.Term(), num(0)) || run.Next[1] != num(1) {
		t.Errorf("the set is %s, and next is %v", run.Recurrent, run.Next)
	}

	s.Marks, s.Transitions[0].Pending = []Mark{{Name: "p"}}, []Pending{{0, ir.Eq(x, num(0))}}
	if _, err := s.Run(pathOf(0, 0)); err == nil {
		t.Error("a loop that serves no mark is accepted")
	}
	s.Transitions[0].Pending, s.Transitions[0].Guard = nil, ir.Lt(s.Slots[1].Term(), num(100))
	if _, err := s.Run(pathOf(0, 0)); err == nil {
		t.Error("a loop that must stop is accepted")
	}
}

func TestSliceKeepsWhatConstrainsTheRest(t *testing.T) {
	s := empty()
	n, unused := ir.NewVar("N", ir.Int, ir.Static), ir.NewVar("U", ir.Int, ir.Static)
	s.Constants = []*ir.Var{n, unused}
	tested := s.global("tested", ir.Int, nil)
	source := s.global("source", ir.Range(num(0), n.Term()), nil)
	count := s.global("count", ir.Int, ir.Add(tested, num(7)))
	s.global("queue", ir.SeqOf(ir.Int), ir.Make(ir.OpList, ir.SeqOf(ir.Int), num(4)))
	s.global("natural", ir.Nat, tested) // so that tested is not negative
	s.Init = ir.And(s.Init, ir.Lt(s.global("above", ir.Int, nil), tested))
	s.add(Step, ir.True, tested, source, count, ir.Add(count, unused.Term()))
	s.add(Violation, ir.Eq(tested, num(1)))
	s.Invariants = []ir.Clause{{Term: ir.Le(num(0), count)}}

	names := func(s *System) string {
		return strings.Join(ir.Map(slices.Concat(s.Constants, s.Slots), func(v *ir.Var) string { return v.Name }), " ")
	}
	if slice := Slice(s); names(slice) != "N tested source natural above" || len(slice.Invariants) != 0 {
		t.Errorf("the slice has %s, and %d hints", names(slice), len(slice.Invariants))
	}
	if slice := SliceWithHints(s); names(slice) != "N U tested source count natural above" || len(slice.Invariants) != 1 {
		t.Errorf("the slice with hints has %s, and %d hints", names(slice), len(slice.Invariants))
	}
	p := pathOf(-1, 1)
	p.Start = map[*ir.Var]*ir.Term{tested.Var: num(1)}
	mustRun(t, s, p, trace.Prefix, "1,0,8,[4],1,0>")
}

// A file with a family has such an axiom, and its theorems about fixed sizes must stay finite.
func TestSliceDropsAConstantThatIsOnlyBoundedBelow(t *testing.T) {
	for _, least := range []int64{1, 2} {
		s := empty()
		n := ir.NewVar("N", ir.Nat, ir.Static)
		s.Constants, s.Axioms = []*ir.Var{n}, ir.Le(ir.Number(least), n.Term())
		s.add(Violation, s.global("tested", ir.Bool, ir.True))
		if slice := Slice(s); len(slice.Constants) != 0 {
			t.Errorf("the slice keeps N >= %d", least)
		}
		s.Axioms = ir.And(s.Axioms, ir.Eq(ir.Mul(n.Term(), n.Term()), num(5)))
		if slice := Slice(s); len(slice.Constants) != 1 {
			t.Errorf("the slice drops N >= %d, although no value may meet the axioms", least)
		}
	}
}

func TestSafetyOnlyLooksAtEachPartOfAThread(t *testing.T) {
	s := empty()
	at := s.global("at", ir.Range(num(0), num(2)), num(0))
	s.Threads, s.Marks = []*Thread{{Counter: at.Var}}, make([]Mark, 2)
	edge := func(from, to int, pending ...Pending) {
		s.add(Step, ir.Eq(at, num(from)), at, num(to)).Pending = pending
	}
	edge(0, 0, Pending{0, ir.True})
	edge(0, 1)
	edge(1, 2, Pending{1, ir.True})
	edge(2, 1, Pending{0, ir.True}, Pending{1, ir.True})
	if !s.SafetyOnly() {
		t.Errorf("some mark is pending in each part, yet %v recur", s.Recurring())
	}
	edge(2, 2, Pending{0, ir.True})
	if got := s.Recurring(); !slices.Equal(got, []bool{false, false, true, true, true}) {
		t.Errorf("recurring: %v", got)
	}
}
