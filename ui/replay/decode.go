package replay

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// statics is a run with the saved values of some variables and of the unknown functions, and no steps.
func (t *savedTrace) statics(file *ir.File, theorem *ir.Theorem, vars []*ir.Var) (*trace.Run, error) {
	run := &trace.Run{Observers: theorem.Observers, Legend: theorem.Legend}
	run.Globals = ir.Map(theorem.Globals, func(g ir.GlobalDecl) *ir.Var { return g.Var })
	for _, v := range vars {
		if saved, ok := t.Constants[v.Name]; ok {
			value, err := saved.as(v.Type)
			if err != nil {
				return nil, fmt.Errorf("the saved %s %w", v.Name, err)
			}
			run.Constants = append(run.Constants, trace.Binding{Var: v, Value: value})
		}
	}
	for _, f := range unknownFunctions(file, theorem) {
		if rows := t.rowsOf(f); rows != nil {
			run.Functions = append(run.Functions, trace.Table{Func: f, Rows: rows})
		}
	}
	return run, nil
}

// unknownFunctions are those without a body, and those that stand for an operation where it would fail.
func unknownFunctions(file *ir.File, theorem *ir.Theorem) []*ir.Func {
	var all []*ir.Func
	var note func(t *ir.Term) bool
	note = func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpProgram:
			for _, stmt := range ir.Reachable(t.Stmt) {
				_, terms := ir.Children(stmt)
				ir.Walk(note, terms...)
			}
		case t.Op.Partial() || t.Op == ir.OpCall:
			if f := ir.Undefined(t); !slices.Contains(all, f) {
				all = append(all, f)
			}
		}
		return true
	}
	for _, f := range file.Funcs {
		if f.Body == nil {
			all = append(all, f)
		} else {
			ir.Walk(note, f.Body)
		}
	}
	for _, c := range slices.Concat(file.Axioms, theorem.Givens, []ir.Clause{theorem.Goal}) {
		ir.Walk(note, c.Term)
	}
	return all
}

// rowsOf passes over the saved calls that f cannot take, since functions of several types may share a name.
func (t *savedTrace) rowsOf(f *ir.Func) (rows []trace.Row) {
	for _, call := range slices.Sorted(maps.Keys(t.Functions)) {
		name, args, _ := lastGroup(call)
		if len(f.Params) == 0 {
			name, args = call, nil
		}
		if name != f.Name || len(args) != len(f.Params) {
			continue
		}
		var row trace.Row
		row.Result, _ = t.Functions[call].as(f.Result)
		for i, arg := range args {
			value, _ := parsed(arg).as(f.Params[i].Type)
			row.Args = append(row.Args, value)
		}
		if row.Result != nil && !slices.Contains(row.Args, nil) {
			rows = append(rows, row)
		}
	}
	return rows
}

// addSteps completes a run. The system says which branches and locals the saved names stand for.
func (t *savedTrace) addSteps(run *trace.Run, sys *system.System) (err error) {
	run.Shape = trace.Prefix
	switch {
	case t.Loop != nil && t.Next != nil:
		run.Shape, run.Loop = trace.Recurrent, *t.Loop
		if run.Next, err = t.Next.of(run.Globals); err != nil {
			return err
		}
	case t.Loop != nil:
		run.Shape, run.Loop = trace.Lasso, *t.Loop
	case t.Ends:
		run.Shape = trace.Finite
	}
	if t.Failure != nil {
		run.Failure = &trace.Failure{Step: t.Failure.Step, Message: t.Failure.Message}
	}
	for i, saved := range t.Steps {
		step := trace.Step{Blocked: saved.Blocked, Branch: saved.branch(sys), Locals: saved.locals(sys)}
		if step.State, err = saved.State.of(run.Globals); err != nil {
			return err
		}
		if t.Loop != nil || i+1 < len(t.Steps) {
			if step.After, err = saved.After.of(run.Globals); err != nil {
				return err
			}
		}
		for _, v := range run.Observers {
			value, _ := saved.At[v.Name].as(v.Type) // nil if the theorem did not speak of that place then
			step.Observed = append(step.Observed, value)
		}
		run.Steps = append(run.Steps, step)
	}
	return nil
}

func (s savedState) of(globals []*ir.Var) ([]*ir.Term, error) {
	values := make([]*ir.Term, len(globals))
	for i, g := range globals {
		saved, ok := s[g.Name]
		if !ok {
			return nil, fmt.Errorf("the run has no value for %s", g.Name)
		}
		var err error
		if values[i], err = saved.as(g.Type); err != nil {
			return nil, fmt.Errorf("the saved %s %w", g.Name, err)
		}
	}
	return values, nil
}

// branch is nil if none has the saved name any more.
func (s savedStep) branch(sys *system.System) *trace.Branch {
	for _, t := range sys.Threads {
		if t.Branch != nil && (t.Branch.Name == s.Branch || t.Branch.Background && s.Arrived != nil) {
			return t.Branch
		}
	}
	return nil
}

func (s savedStep) locals(sys *system.System) (locals []trace.Local) {
	for _, v := range sys.Locals {
		if v.Thread == nil || v.Thread.Branch == nil {
			continue
		}
		saved, ok := s.Locals[v.Thread.Branch.Name+"."+v.Var.Name]
		if !ok {
			saved = s.Locals[v.Var.Name]
		}
		if value, err := saved.as(v.Value.Type); err == nil {
			locals = append(locals, trace.Local{Branch: v.Thread.Branch, Var: v.Var, Value: value})
		}
	}
	return locals
}
