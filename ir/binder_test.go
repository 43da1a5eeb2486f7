package ir

import (
	"slices"
	"testing"
)

// Each shape holds the subrange somewhere in a binder's type.
var shapes = map[string]func(*Type) *Type{
	"subrange": func(r *Type) *Type { return r },
	"element":  func(r *Type) *Type { return ArrayOf(Int, r) },
	"index":    func(r *Type) *Type { return ArrayOf(r, Bool) },
	"sequence": SeqOf,
	"field":    func(r *Type) *Type { return NewRecord("R", []Field{{"a", r}, {"b", ArrayOf(r, Int)}}) },
}

// opaqueClaim is a formula about v that the simplifier cannot see through.
func opaqueClaim(v *Var) *Term {
	leaf := v.Term()
	for !leaf.Type.Scalar() {
		if leaf.Type.Kind == KindRecord {
			leaf = MakeField(leaf, 0)
		} else {
			leaf = Make(OpSelect, leaf.Type.Elem, leaf, Number(0))
		}
	}
	return Call(&Func{Name: "p", Params: []*Var{NewVar("x", leaf.Type, Bound)}, Result: Bool}, leaf)
}

func TestSubstitutionEntersTypes(t *testing.T) {
	for name, shape := range shapes {
		n, m := NewVar("n", Int, Bound), NewVar("m", Int, Static)
		v := NewVar("v", shape(Range(Number(0), n.Term())), Bound)
		formula := MakeBinder(OpExists, v, opaqueClaim(v))
		if !Mentions(formula, n) {
			t.Errorf("%s: %s should mention n", name, formula)
		}
		bindings := Bindings{n.Term(): m.Term()}
		for _, result := range []*Term{
			Substitute(formula, bindings),
			bindings.Replace(formula),
			Transform(formula, func(u *Term) *Term { return bindings[u] }),
		} {
			if !slices.Equal(FreeVars(result), []*Var{m}) {
				t.Errorf("%s: only m should be free in %s", name, result)
			}
		}
		if closed := Simplify(MakeBinder(OpForall, n, formula)); len(FreeVars(closed)) > 0 {
			t.Errorf("%s: nothing should be free in %s", name, closed)
		}
	}
}

func TestBindersHideAndCaptureNothing(t *testing.T) {
	k, y := NewVar("k", Int, Bound), NewVar("y", Int, Static)
	formula := MakeBinder(OpExists, k, Make(OpLt, Bool, k.Term(), y.Term()))
	if hidden := (Bindings{k.Term(): Number(1)}).Replace(formula); hidden.Args[0].Args[0] != hidden.Var.Term() {
		t.Errorf("the bound variable was replaced: %s", hidden)
	}
	if open := (Bindings{y.Term(): k.Term()}).Replace(formula); open.Var == k || open.Args[0].Args[1] != k.Term() {
		t.Errorf("k was captured: %s", open)
	}
	if same := (Bindings{}).Replace(formula); same != formula {
		t.Errorf("an empty substitution gave another term: %s", same)
	}
}

func TestDeclaredSortsSurviveAKnownSize(t *testing.T) {
	n := NewVar("N", Nat, Static)
	arrays := ArrayOf(Range(Number(1), n.Term()), Int)
	a, b := NewVar("a", arrays, Slot), NewVar("b", arrays, Bound)
	formula := Exists(b, Not(Eq(a.Term(), b.Term())))
	if known := Under(Eq(n.Term(), Number(3)), formula); known.Var.Type != arrays {
		t.Errorf("a and b have different sorts in %s", known)
	}
}
