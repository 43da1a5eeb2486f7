package soak

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

// A namedRun is a run that names its variables, so that it fits any file which declares them.
type namedRun struct {
	constants map[string]*ir.Term
	globals   []string
	run       trace.Run // without Constants and Globals
}

func (s *namedRun) in(p problem) *trace.Run {
	run := s.run
	for _, c := range p.file.Constants {
		run.Constants = append(run.Constants, trace.Binding{Var: c, Value: s.constants[c.Name]})
	}
	for _, name := range s.globals {
		i := slices.IndexFunc(p.theorem.Globals, func(g ir.GlobalDecl) bool { return g.Var.Name == name })
		run.Globals = append(run.Globals, p.theorem.Globals[i].Var)
	}
	return &run
}

// extended is a prefix with one more step.
func extended(prefix *trace.Run, after, next []*ir.Term, blocked bool) *trace.Run {
	run := *prefix
	run.Steps = append(slices.Clone(run.Steps), trace.Step{State: next})
	step := &run.Steps[len(run.Steps)-2]
	step.After, step.Blocked = after, blocked
	return &run
}

func finalState(run *trace.Run) []*ir.Term { return run.Steps[len(run.Steps)-1].State }

// completions lists the run that ends with a prefix, and the lassos that it closes.
func completions(prefix *trace.Run) []*trace.Run {
	finite := *prefix
	finite.Shape = trace.Finite
	runs := []*trace.Run{&finite}
	steps := prefix.Steps[:len(prefix.Steps)-1]
	for i, step := range steps {
		if slices.Equal(step.State, finalState(prefix)) {
			lasso := *prefix
			lasso.Shape, lasso.Steps, lasso.Loop = trace.Lasso, steps, i
			runs = append(runs, &lasso)
		}
	}
	return runs
}

// perturbed is a state with few changes, often none.
func (g generator) perturbed(state []*ir.Term, globals []*ir.Var, oneIn int) []*ir.Term {
	state = slices.Clone(state)
	for changes := 0; changes < 3 && len(state) > 0 && g.chance(oneIn); changes++ {
		i := g.pick(len(state))
		all := values(globals[i].Type)
		state[i] = all[g.pick(len(all))]
	}
	return state
}

// randomRun makes a random run, taking steps that do not contradict a formula where it can find any.
func (g generator) randomRun(p problem, f *ir.Term) *trace.Run {
	const attempts, effort = 16, 2000
	ctx := withBudget(context.Background(), effort)
	sample := func(draw func() *trace.Run) (run *trace.Run, fits bool) {
		for i := 0; i < attempts && !fits; i++ {
			run = draw()
			fits = p.holds(ctx, f, run) != eval.False
		}
		return run, fits
	}
	ungiven := *p.theorem
	ungiven.Givens = nil
	starts := problem{p.file, &ungiven}.starts(context.Background())
	prefix, _ := sample(func() *trace.Run { return starts[g.pick(len(starts))] })
	for range g.pick(8) {
		longer, fits := sample(func() *trace.Run {
			after := g.perturbed(finalState(prefix), prefix.Globals, 2)
			return extended(prefix, after, g.perturbed(after, prefix.Globals, 4), g.chance(4))
		})
		if !fits && !g.chance(8) {
			break
		}
		prefix = longer
	}
	runs := completions(prefix)
	run, _ := sample(func() *trace.Run { return runs[g.pick(len(runs))] })
	return run
}

// pin turns a case into a theorem about one run, with its first given f as a given or as the goal.
func (g generator) pin(c Case) Case {
	p, _ := load(c)
	f := c.givens.parts[0]
	c.goal = piece(formula, "false")
	if g.chance(8) {
		c.goal = piece(formula, "true")
	}
	run := g.randomRun(p, p.theorem.Givens[0].Term)
	c.run = &namedRun{constants: map[string]*ir.Term{}, run: trace.Run{Steps: run.Steps, Shape: run.Shape, Loop: run.Loop}}
	for _, b := range run.Constants {
		c.run.constants[b.Var.Name] = b.Value
	}
	c.run.globals = ir.Map(run.Globals, func(v *ir.Var) string { return v.Name })
	only := piece(fixed, describe(run))
	switch way := g.pick(3); {
	case way == 0 || c.Family != Pinned:
		c.givens = given(only, f)
	case way == 1:
		c.givens, c.goal = given(only), f
	default:
		c.givens, c.goal = given(only), piece(formula, "(not %s)", f)
	}
	return c
}

// describe is a formula that has just one run.
func describe(run *trace.Run) string {
	parts := []string{"pc = 0"}
	for _, c := range run.Constants {
		parts = append(parts, c.Var.Name+" = "+c.Value.String())
	}
	for i, step := range run.Steps {
		facts := equations(run.Globals, "", step.State)
		if step.After == nil {
			facts = append(facts, "last")
		} else {
			next := i + 1
			if next == len(run.Steps) {
				next = run.Loop
			}
			facts = append(facts, equations(run.Globals, "'", step.After)...)
			facts = append(facts, "more", fmt.Sprintf("blocked = %t", step.Blocked), fmt.Sprint("pc'' = ", next))
		}
		parts = append(parts, fmt.Sprintf("always (pc = %d -> %s)", i, strings.Join(facts, " and ")))
	}
	return fmt.Sprintf("(hide pc: 0..%d :: %s)", len(run.Steps)-1, strings.Join(parts, "\n    and "))
}

func equations(globals []*ir.Var, primes string, state []*ir.Term) []string {
	facts := make([]string, len(globals))
	for i, v := range globals {
		facts[i] = v.Name + primes + " = " + state[i].String()
	}
	return facts
}

// oneLine tells a run in one line.
func oneLine(run *trace.Run) string {
	var words []string
	for _, c := range run.Constants {
		words = append(words, c.Var.Name+" = "+c.Value.String()+";")
	}
	for i, step := range run.Steps {
		if run.Shape >= trace.Lasso && i == run.Loop {
			words = append(words, "loop:")
		}
		words = append(words, fmt.Sprint(step.State))
		if run.Failure != nil && run.Failure.Step == i {
			words = append(words, "(fails: "+run.Failure.Message+")")
		}
		if step.After != nil {
			words = append(words, fmt.Sprint(map[bool]string{false: "-> ", true: "blocked "}[step.Blocked], step.After, ";"))
		}
	}
	if run.Shape == trace.Prefix {
		words = append(words, "...")
	}
	return strings.Join(words, " ")
}
