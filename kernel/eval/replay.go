package eval

import (
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// Replay judges whether a run is a counterexample to a theorem: its values fit their types, the
// axioms and the givens hold, and the goal is false or the check of run.Failure fails.
//
// A prefix refutes if that is so on every continuation and the givens surely have one. Of a
// recurrent run, whose recurrence is the caller's to check, it asks only that the givens admit the
// steps shown and that these do not make the goal true.
func Replay(ctx context.Context, file *ir.File, theorem *ir.Theorem, run *trace.Run) Judgement {
	m := newMachine(ctx)
	j := m.judge(file, theorem, run)
	if j.Outcome != Refutes && m.stopped {
		return Judgement{Reason: "the evaluator ran out of time"}
	}
	return j
}

func rejected(format string, args ...any) Judgement {
	return Judgement{Outcome: Rejected, Reason: fmt.Sprintf(format, args...)}
}

// A condition is something that must be true of a counterexample.
type condition struct {
	test    func() Truth
	broken  func() string // the reason if it is false
	unclear func() string // and if it is unknown
}

func saying(text string) func() string { return func() string { return text } }

// firstUnmet finds the first condition that is false, or else the first that is unknown.
func firstUnmet(conditions []condition, success string) Judgement {
	j := Judgement{Outcome: Refutes, Reason: success}
	for _, c := range conditions {
		switch result := c.test(); {
		case result == False:
			return Judgement{Outcome: Rejected, Reason: c.broken()}
		case result == Unknown && j.Outcome == Refutes:
			j = Judgement{Reason: c.unclear()}
		}
	}
	return j
}

// holding is the condition that a formula holds, as judged by test.
func holding(what string, f *ir.Term, test func() Truth) condition {
	return condition{
		test:   test,
		broken: func() string { return fmt.Sprintf("the %s `%s` does not hold", what, brief(f)) },
		unclear: func() string {
			return fmt.Sprintf("the evaluator cannot tell whether the %s `%s` holds", what, brief(f))
		},
	}
}

func brief(t *ir.Term) string {
	const limit = 120
	if text := []rune(t.String()); len(text) > limit {
		return string(text[:limit]) + "..."
	}
	return t.String()
}

// premises takes `show A -> G` as `given A; show G`.
func premises(theorem *ir.Theorem) (givens []*ir.Term, goal *ir.Term) {
	givens, goal = clauseTerms(theorem.Givens), theorem.Goal.Term
	for goal.Op == ir.OpImplies {
		givens, goal = append(givens, goal.Args[0]), goal.Args[1]
	}
	return givens, goal
}

func (m *machine) judge(file *ir.File, theorem *ir.Theorem, run *trace.Run) Judgement {
	if err := m.loadStatics(run, slices.Concat(file.Constants, theorem.Params)); err != nil {
		return rejected("%v", err)
	}
	givens, goal := premises(theorem)
	axioms := m.timeless("axiom", clauseTerms(file.Axioms))
	if run.Failure != nil && run.Failure.Declaration {
		return firstUnmet(slices.Concat(axioms, m.timeless("given", conjuncts(givens...)), m.declaration(file)), "a declaration does not fit its type")
	}
	m.observers = theorem.Observers
	if err := m.loadSteps(theorem.Globals); err != nil {
		return rejected("%v", err)
	}
	if run.Failure != nil && (run.Failure.Step < 0 || run.Failure.Step > m.final()) {
		return rejected("the run has no entry %d in which a check could fail", run.Failure.Step)
	}
	return m.judgeRun(axioms, givens, goal)
}

// judgeRun takes the run for a witness against box(f, g) first, as if f were given and g the goal.
func (m *machine) judgeRun(axioms []condition, givens []*ir.Term, goal *ir.Term) Judgement {
	if goal.Op == ir.OpBox {
		if j := m.judgeRun(axioms, append(slices.Clip(givens), goal.Args[0]), goal.Args[1]); j.Outcome == Refutes {
			return j
		}
	}
	givens = conjuncts(givens...)
	if m.run.Failure == nil {
		return m.judgeGoal(axioms, givens, goal)
	}
	j := firstUnmet(slices.Concat(axioms, m.failure(givens)), "a check fails")
	// The check may belong to a box inside the goal, which it then makes false.
	if j.Outcome != Refutes && goal.Has(ir.HasProgram) {
		if other := m.judgeGoal(axioms, givens, goal); other.Outcome == Refutes || other.Outcome == Undecided && hasBox(goal) {
			return other
		}
	}
	return j
}

func hasBox(t *ir.Term) bool {
	found := false
	ir.Walk(func(part *ir.Term) bool {
		found = found || part.Op == ir.OpBox
		return !found
	}, t)
	return found
}

func (m *machine) judgeGoal(axioms []condition, givens []*ir.Term, goal *ir.Term) Judgement {
	falsity := condition{
		test:    func() Truth { return m.holds(claim{term: goal}).not() },
		broken:  saying("the goal holds on this run"),
		unclear: saying("the evaluator cannot tell whether the goal is false on this run"),
	}
	if m.run.Shape == trace.Recurrent {
		falsity.test = func() Truth { return truth(m.holds(claim{term: goal}) != True) }
	}
	j := firstUnmet(slices.Concat(axioms, []condition{falsity}, m.givens(givens, noFailure)), "the goal is false")
	if j.Outcome == Refutes {
		j.Blame = m.blame(claim{term: goal})
	}
	return j
}

// timeless is the conditions that those formulas hold that speak of constants alone.
func (m *machine) timeless(what string, formulas []*ir.Term) []condition {
	var conditions []condition
	for _, f := range formulas {
		if !f.Has(ir.HasState | ir.NotState) {
			conditions = append(conditions, holding(what, f, func() Truth { return m.still().test(f) }))
		}
	}
	return conditions
}

// givens is the conditions that the run is one of the givens.
func (m *machine) givens(givens []*ir.Term, checks expectation) []condition {
	one := func(test func(claim, expectation) Truth) []condition {
		return ir.Map(givens, func(g *ir.Term) condition {
			return holding("given", g, func() Truth { return test(claim{term: g}, checks) })
		})
	}
	switch m.run.Shape {
	case trace.Recurrent:
		return one(m.admits)
	case trace.Prefix:
		return []condition{m.continuing(givens, checks)}
	default:
		return one(m.assumesOne)
	}
}

// continuing is the condition that the givens admit a prefix and go on from it.
func (m *machine) continuing(givens []*ir.Term, checks expectation) condition {
	each := min(checks, anyOutcome)
	return condition{
		test: func() Truth { return m.assumesPrefix(givens, claim{}, checks) },
		broken: func() string {
			for _, g := range givens {
				if m.admits(claim{term: g}, each) == False {
					return holding("given", g, nil).broken()
				}
			}
			if checks == thatFailure {
				return "no check fails there on a run of the givens"
			}
			return "the givens cannot go on from this prefix"
		},
		unclear: saying("the evaluator cannot tell whether the givens have a run that starts with this prefix"),
	}
}

// failure is the conditions that the run is one of the givens, and fails a check where it says.
func (m *machine) failure(givens []*ir.Term) []condition {
	if m.more(m.final()) == Unknown {
		return []condition{m.continuing(givens, thatFailure)}
	}
	return append(m.givens(givens, anyOutcome), condition{
		test: func() Truth {
			return some(givens, func(g *ir.Term) Truth { return m.assumesOne(claim{term: g}, thatFailure) })
		},
		broken:  saying("no check fails there on a run of the givens"),
		unclear: saying("the evaluator cannot tell whether a check fails"),
	})
}

// declaration is the condition that the declaration which the run names breaks its type.
func (m *machine) declaration(file *ir.File) []condition {
	span := m.run.Failure.Span
	return []condition{{
		test: func() Truth {
			return max(
				some(file.Fittings, func(f ir.Fitting) Truth {
					return truth(f.Span == span).and(func() Truth { return misfits(m.withGlobals(), f) })
				}),
				some(file.Funcs, func(f *ir.Func) Truth {
					return truth(f.Span == span).and(func() Truth { return m.resultMisfits(f, ir.Map(f.Params, m.constantValue)) })
				}),
			)
		},
		broken:  saying("the declaration fits its type for these constants"),
		unclear: saying("the evaluator cannot tell whether the declaration fits its type"),
	}}
}

// withGlobals is the view of the constants, and of the globals that the run lists among them.
func (m *machine) withGlobals() *view {
	v := m.still()
	for _, c := range m.run.Constants {
		if c.Var.Role == ir.Global {
			v = v.with(c.Var, m.load(c.Value, c.Var.Type))
		}
	}
	return v
}

func misfits(v *view, f ir.Fitting) Truth {
	if f.Value == nil {
		return v.inhabited(f.Type).not()
	}
	v.checked = true
	switch _, s := v.storable(f.Value, f.Type); s {
	case nil:
		return False
	case failure:
		return True
	default:
		return Unknown
	}
}

// resultMisfits reports whether a function's result lies outside its type for some arguments.
func (m *machine) resultMisfits(f *ir.Func, args []value) Truth {
	v := m.still()
	for i, param := range f.Params {
		x := args[i]
		if x == unset || v.fits(x, param.Type) != True {
			return False
		}
		v = v.with(param, x)
	}
	if f.Body == nil {
		return v.inhabited(f.Result).not()
	}
	// A function that does not call itself promises nothing where its body fails.
	v.checked = len(f.Decreases) == 0
	result, s := v.eval(f.Body)
	if s == failure {
		return False
	}
	if s != nil {
		return Unknown
	}
	return v.fits(result, f.Result).not()
}
