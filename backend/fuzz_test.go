package backend

import (
	"bufio"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/ir"
)

// FuzzSolverOutput takes any text as each kind of reply. Nothing may panic, and only a plain
// `unsat` before the marker may be read as one.
func FuzzSolverOutput(f *testing.F) {
	for _, seed := range []string{
		"unsat\n" + endOfAnswer + "\n",
		"(error \"a \"\"b\"\" (\")\nunsat\n\"" + endOfAnswer + "\"\n",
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
	stopped, stop := context.WithCancel(context.Background())
	stop()
	f.Fuzz(func(t *testing.T, text string) {
		reader := &process{ctx: stopped, output: bufio.NewReaderSize(strings.NewReader(text), 32)}
		if answer, err := reader.read(shortAnswer); err == nil && answer == "unsat" {
			if before, _, found := strings.Cut(text, endOfAnswer); !found || strings.TrimSpace(strings.TrimRight(before, "\" \r\n")) != "unsat" {
				t.Errorf("%q is read as unsat", text)
			}
		}
		reply, err := parseSexp(text)
		if err != nil {
			return
		}
		s := newHornScript(&Horn{Predicates: []*Predicate{p}})
		s.clauses()
		s.derivation(reply)
		formula := s.solution(reply)[p]
		if formula.Type != ir.Bool || slices.ContainsFunc(ir.FreeVars(formula), func(v *ir.Var) bool { return !slices.Contains(p.Params, v) }) {
			t.Errorf("the solution %s is no formula over the parameters", formula)
		}
	})
}
