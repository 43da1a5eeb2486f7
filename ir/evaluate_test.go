package ir

import "testing"

func TestEvaluatorDecidesQuantifiersOrSaysNothing(t *testing.T) {
	k, r := NewVar("k", Int, Bound), NewVar("r", Real, Bound)
	arrays := ArrayOf(Int, Int)
	a := NewVar("a", arrays, Slot)
	e := NewEvaluator(func(v *Var) *Term {
		return map[*Var]*Term{a: Store(Fill(arrays, Number(1)), Number(40), Number(-1))}[v]
	}, nil)
	positive := Lt(Number(0), Select(a.Term(), k.Term()))
	whole := func(n int) *Term { return ToReal(Number(int64(n))) }
	for term, want := range map[*Term]*Term{
		Forall(k, positive): False,
		Forall(k, Implies(Lt(Number(40), k.Term()), positive)):                       True,
		MakeBinder(OpExists, r, And(Lt(whole(0), r.Term()), Lt(r.Term(), whole(1)))): True,
	} {
		if got := e.Evaluate(term); got != want {
			t.Errorf("%s is %s", term, got)
		}
	}
	if got := e.Evaluate(Exists(k, Eq(Mul(k.Term(), k.Term()), Number(144)))); got == False {
		t.Error("144 is no square")
	}
}

func TestAFailureCountsOnlyWhereItIsSure(t *testing.T) {
	c := NewVar("c", Bool, Static).Term()
	bad := Make(OpDiv, Int, Number(1), Number(0))
	either := func(condition *Term) *Term { return Make(OpIte, Int, condition, bad, Number(2)) }
	e := NewChecker(Limits{Steps: 100, Depth: 10})
	if o := e.Outcome(either(True)); o.Failure == nil || o.Failure.Operation != bad {
		t.Errorf("a division that is reached gives %+v", o)
	}
	if o := e.Outcome(either(c)); o.Failure != nil || !o.MayFail {
		t.Errorf("a division that may be reached gives %+v", o)
	}
	if o := e.Outcome(either(False)); o != (Outcome{Term: Number(2)}) {
		t.Errorf("a division that is not reached gives %+v", o)
	}
}
