// Package replay follows a saved run through a program that may have changed since. JSON of any
// release comes in, and out goes whether the run still refutes its theorem, or where it no longer
// fits. The lowered system says who makes each step now, and the reference evaluator judges.
package replay

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/story"
)

// An Outcome is what has become of a saved run.
type Outcome string

// The outcomes.
const (
	Refutes   Outcome = "refutes"
	Harmless  Outcome = "harmless" // its steps can be made, but it is no counterexample
	Misfit    Outcome = "misfit"
	Undecided Outcome = "undecided"
)

// A Result is an outcome with its grounds.
type Result struct {
	Theorem *ir.Theorem
	Outcome Outcome
	Step    int        // for Misfit: the first that cannot be made, from 1, or 0 for the start
	Reason  string     // a clause; empty for Refutes
	Run     *trace.Run // as far as it was followed; may be nil
	Blame   string
}

// A replay is one saved run beside the theorem that it is about.
type replay struct {
	file    *ir.File
	theorem *ir.Theorem
	saved   *savedTrace
	options portfolio.Options
}

// Replay judges a saved run. The options are for the search that a run whose values never repeat needs.
func Replay(ctx context.Context, file *ir.File, theorem *ir.Theorem, saved Saved, options portfolio.Options) *Result {
	r := &replay{file, theorem, saved.Trace, options}
	sizes, err := r.takeSizes()
	if err != nil {
		return &Result{Theorem: theorem, Outcome: Misfit, Reason: err.Error()}
	}
	if saved.Verdict == verdict.Racy.String() && r.theorem.Unfused != nil && r.theorem.Unfused() != nil {
		r.theorem = r.theorem.Unfused()
	}
	result, err := r.judge(ctx)
	if err != nil {
		result = &Result{Outcome: Misfit, Reason: err.Error()}
	}
	if result.Run != nil {
		result.Run.Constants = append(sizes, result.Run.Constants...)
	}
	result.Theorem = r.theorem
	return result
}

// takeSizes goes over to the theorem with as many processes as the run had.
func (r *replay) takeSizes() ([]trace.Binding, error) {
	if len(r.theorem.Sizes()) == 0 {
		return nil, nil
	}
	run, err := r.saved.statics(r.file, r.theorem, r.theorem.Sizes())
	if err != nil {
		return nil, err
	}
	values := map[*ir.Var]*ir.Term{}
	for _, c := range run.Constants {
		values[c.Var] = c.Value
	}
	for _, size := range r.theorem.Sizes() {
		if values[size] == nil {
			return nil, fmt.Errorf("the run has no value for %s", size.Name)
		}
	}
	instance := r.file.Instance(values)
	if instance == nil {
		return nil, fmt.Errorf("the file does not allow %s", listed(story.Of(run).Givens()))
	}
	r.file, r.theorem = instance, instance.Theorems[slices.Index(r.file.Theorems, r.theorem)]
	return run.Constants, nil
}

// aimless is the theorem that every run of the givens refutes.
func (r *replay) aimless() *ir.Theorem {
	aimless := *r.theorem
	aimless.Goal.Term = ir.False
	return &aimless
}

func (r *replay) judge(ctx context.Context) (*Result, error) {
	if r.saved.hasNoState() {
		if result := r.judgeDeclarations(ctx); result.Outcome == Refutes || len(r.theorem.Globals) > 0 || len(r.saved.Steps) == 0 {
			return result, nil
		}
	}
	bare, err := r.saved.statics(r.file, r.theorem, slices.Concat(r.file.Constants, r.theorem.Params))
	if err != nil {
		return nil, err
	}
	sys, unlowered := lower.Theorem(ctx, r.file, r.aimless(), lower.Options{Whole: true})
	if unlowered != nil {
		sys = &system.System{}
	}
	if err := r.saved.addSteps(bare, sys); err != nil {
		return nil, err
	}
	if unlowered != nil {
		return r.judgeUnfollowed(ctx, bare, nil), nil
	}
	var followed *trace.Run
	path, fit := sys.Follow(ctx, bare)
	if path != nil {
		followed, _ = sys.Run(path) // without it the evaluator still decides
	}
	switch {
	case followed != nil && fit == system.Complete:
		return r.evaluate(ctx, shapedLike(bare, followed)), nil
	case followed != nil && fit == system.Stuck && len(followed.Steps) <= r.saved.moves():
		return r.misfit(bare, followed, len(followed.Steps)), nil
	}
	return r.judgeUnfollowed(ctx, bare, followed), nil
}

// shapedLike closes the loop of a run that has made all the steps of another.
func shapedLike(saved, run *trace.Run) *trace.Run {
	if saved.Shape == trace.Lasso || saved.Shape == trace.Recurrent {
		run.Steps, run.Shape, run.Loop, run.Next = run.Steps[:len(saved.Steps)], saved.Shape, saved.Loop, saved.Next
	}
	return run
}

func (r *replay) evaluate(ctx context.Context, run *trace.Run) *Result {
	switch j := eval.Replay(ctx, r.file, r.theorem, run); {
	case j.Outcome == eval.Rejected:
		return &Result{Outcome: Harmless, Reason: j.Reason, Run: shown(run)}
	case j.Outcome == eval.Undecided:
		return &Result{Outcome: Undecided, Reason: j.Reason, Run: shown(run)}
	case run.Shape == trace.Recurrent:
		return r.prolong(ctx, run)
	default:
		return &Result{Outcome: Refutes, Run: run, Blame: portfolio.Blame(run, j.Blame)}
	}
}

// shown is a run without the claims that have not been confirmed: that a check fails, or that it goes on with other values.
func shown(run *trace.Run) *trace.Run {
	if run.Shape == trace.Recurrent {
		return prefix(run, len(run.Steps)-1)
	}
	plain := *run
	plain.Failure = nil
	return &plain
}

func prefix(run *trace.Run, steps int) *trace.Run {
	cut := *run
	cut.Steps, cut.Shape, cut.Failure = slices.Clone(run.Steps[:min(steps+1, len(run.Steps))]), trace.Prefix, nil
	switch {
	case steps < len(run.Steps):
		cut.Steps[steps].After = nil
	case run.Shape == trace.Lasso:
		cut.Steps = append(cut.Steps, trace.Step{State: run.Steps[run.Loop].State, Observed: run.Steps[run.Loop].Observed})
	default:
		cut.Steps = append(cut.Steps, trace.Step{State: run.Next, Observed: run.Steps[run.Loop].Observed})
	}
	return &cut
}

// judgeUnfollowed leaves it to the evaluator where a run does not end as it did, or following it had to guess.
func (r *replay) judgeUnfollowed(ctx context.Context, bare, followed *trace.Run) *Result {
	next := 0 // the first step that is not known to fit, where 0 is the start
	if followed != nil {
		next = len(followed.Steps)
	}
	moves := r.saved.moves()
	if slices.Contains(bare.Steps[0].Observed, nil) {
		return &Result{Outcome: Undecided, Reason: "it could not be followed, and does not say who is at the theorem's places", Run: followed}
	}
	whole := r.evaluate(ctx, bare)
	if whole.Outcome == Refutes {
		return whole
	}
	if next > moves {
		whole.Run = followed
	}
	admits := func(steps int) eval.Outcome {
		return eval.Replay(ctx, r.file, r.aimless(), prefix(bare, steps)).Outcome
	}
	next += sort.Search(moves+1-next, func(more int) bool { return admits(next+more) != eval.Refutes })
	if next <= moves && admits(next) == eval.Rejected {
		return r.misfit(bare, followed, next)
	}
	return whole
}

func (r *replay) misfit(bare, followed *trace.Run, step int) *Result {
	return &Result{Outcome: Misfit, Step: step, Reason: r.describe(bare, step-1), Run: followed}
}

// describe says what the saved step with an index did, or what the start was.
func (r *replay) describe(bare *trace.Run, i int) string {
	if i < 0 {
		start := prefix(bare, 0)
		start.Steps[0].Observed, start.Steps[0].Locals = nil, nil
		told := story.Of(start)
		return "the givens and axioms do not allow " + listed(append(told.Givens(), told.Variables(0)...))
	}
	step, who := r.saved.Steps[i], "the system"
	if step.Branch != "" {
		who = step.Branch
	}
	if step.Line > 0 {
		who += fmt.Sprintf(", then at line %d,", step.Line)
	}
	only := trace.Run{Globals: bare.Globals, Steps: []trace.Step{{State: bare.Steps[i].State, After: bare.Steps[i].After}}}
	switch changes := story.Of(&only).Changes(0); {
	case step.Blocked:
		return who + " was blocked"
	case len(changes) == 0:
		return who + " made a step that changed no global"
	default:
		return who + " made a step to " + listed(changes)
	}
}

func listed(values []story.Value) string {
	const most = 12
	return story.Some(ir.Map(values, story.Value.String), most)
}

// judgeDeclarations is for a run without a state, whose constants make some declaration break its type.
func (r *replay) judgeDeclarations(ctx context.Context) *Result {
	vars := slices.Concat(r.file.Constants, r.theorem.Params)
	type suspect struct {
		failure trace.Failure
		vars    []*ir.Var
	}
	var suspects []suspect
	globals := ir.Map(r.theorem.Globals, func(g ir.GlobalDecl) *ir.Var { return g.Var })
	for _, f := range r.file.Fittings {
		suspects = append(suspects, suspect{trace.Failure{Span: f.Span, Message: f.Name + " does not fit its type"}, globals})
	}
	for _, f := range r.file.Funcs {
		suspects = append(suspects, suspect{trace.Failure{Span: f.Span, Message: "the result of " + f.Name + " does not fit its type"}, f.Params})
	}
	result := &Result{Outcome: Harmless, Reason: "every declaration fits its type for these constants"}
	for _, s := range suspects {
		run, err := r.saved.statics(r.file, r.theorem, slices.Concat(vars, s.vars))
		if err != nil {
			continue // the parameters of another function may have the same names
		}
		s.failure.Declaration, run.Failure = true, &s.failure
		switch judged := r.evaluate(ctx, run); judged.Outcome {
		case Refutes:
			return judged
		case Undecided:
			result = judged
		}
	}
	return result
}
