package horn

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
)

// FuzzReplies takes any text as a model and as a proof. Nothing may panic.
func FuzzReplies(f *testing.F) {
	for _, seed := range []string{
		"((x (- 5)) (|a b| (/ 1.0 3.0)) (p true)) ; done",
		`((define-fun p_p ((x Int) (c Int) (r Real) (b Bool) (from Int) (to Int) (s (Array Int Int))) Bool
		   (let ((a!1 (+ x (* (- 1) c)))) (and (! (<= (mod a!1 2) (ite b to from)) :weight 0) (=> (not b) (> (to_real x) r))
		     (forall ((k Int)) (or (= (select s k) (div x 3)) (exists ((j Real)) (< j (- r 0.5)))))))))`,
		"((proof (let (($x (p_p 1 2 0.5 true 0 0 a))) (mp ((_ hyper-res 0 0) (asserted $x) $x) false))))",
	} {
		f.Add(seed)
	}
	types := []*ir.Type{ir.Int, ir.NewEnum("E", []string{"a", "b", "c"}), ir.Real, ir.Bool, ir.SeqOf(ir.Nat)}
	p := &Predicate{"p", ir.Map(types, func(t *ir.Type) *ir.Var { return ir.NewVar("v", t, ir.Slot) })}
	f.Fuzz(func(t *testing.T, text string) {
		reply, err := smtlib.ParseSexp(text)
		if err != nil {
			return
		}
		s := newHornScript(&Set{Predicates: []*Predicate{p}}, nil)
		s.clauses()
		s.derivation(reply)
		formula := s.solution(reply)[p]
		if formula.Type != ir.Bool || slices.ContainsFunc(ir.FreeVars(formula), func(v *ir.Var) bool { return !slices.Contains(p.Params, v) }) {
			t.Errorf("the solution %s is no formula over the parameters", formula)
		}
	})
}
