package lower

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// A ClaimKind is what a declaration claims.
type ClaimKind uint8

// The kinds of claim.
const (
	Fits       ClaimKind = iota // a value lies in its type, or a type is not empty
	Result                      // the result of a function lies in its type
	Terminates                  // each call that a function makes of itself lowers its rank
)

// A Claim is something that lowering a theorem takes for granted. It holds if its system, which has
// no slots, has no counterexample.
type Claim struct {
	Kind   ClaimKind
	Span   source.Span // of the declaration
	About  string
	System *system.System

	params map[*ir.Var]*ir.Var // from a constant of the system to the function's parameter, or to a global
}

// Run tells a counterexample to the claim in the author's terms.
func (c Claim) Run(path *system.Path) (*trace.Run, error) {
	run, err := c.System.Run(path)
	if err != nil || run.Failure == nil {
		return run, err
	}
	run.Failure.Declaration = true
	for i, b := range run.Constants {
		if param := c.params[b.Var]; param != nil {
			run.Constants[i].Var = param
		}
	}
	return run, nil
}

// Claims lists what the declarations of a file claim, under the axioms and the givens about
// constants, leaving out what is true at sight. A function's claims may rest on those before them.
func Claims(ctx context.Context, file *ir.File, theorem *ir.Theorem) (claims []Claim, err error) {
	defer stopped(&err)
	add := func(c Claim, checks func(r *reader)) {
		r := newLowerer(ctx, file, theorem, Options{}).statement(scope{span: c.Span})
		checks(r)
		if len(r.checks) == 0 {
			return
		}
		c.System = r.claimed(c.Kind)
		if slices.ContainsFunc(c.System.Transitions, func(t *system.Transition) bool { return ir.Plausible(ir.And(c.System.Axioms, t.Guard)) }) {
			claims = append(claims, c)
		}
	}
	for _, f := range file.Funcs {
		if len(f.Decreases) > 0 {
			c := Claim{Kind: Terminates, Span: f.Span, About: "the recursion of " + f.Name + " ends", params: map[*ir.Var]*ir.Var{}}
			add(c, func(r *reader) { r.terminates(f, r.parameters(f, c.params)) })
		}
		c := Claim{Kind: Result, Span: f.Span, About: "the result of " + f.Name + " lies in " + f.Result.String(), params: map[*ir.Var]*ir.Var{}}
		add(c, func(r *reader) { r.resultFits(f, r.parameters(f, c.params)) })
	}
	for _, f := range file.Fittings {
		c := Claim{Kind: Fits, Span: f.Span, About: f.Name + " has a value of its type", params: map[*ir.Var]*ir.Var{}}
		add(c, func(r *reader) {
			r.openGlobals(f.Value, c.params)
			if f.Value == nil {
				r.require(ir.Inhabited(f.Type), "the type %s is empty", f.Type)
			} else {
				r.stored(f.Value, ir.NewVar(f.Name, f.Type, ir.Static).Term(), f.Type)
			}
		})
	}
	return claims, nil
}

// openGlobals makes a constant for each global that an initial value reads, and that has none itself.
func (r *reader) openGlobals(value *ir.Term, names map[*ir.Var]*ir.Var) {
	for _, g := range r.file.Globals {
		if value != nil && ir.Mentions(value, g.Var) {
			v := ir.NewVar(g.Var.Name, g.Var.Type, ir.Static)
			r.sys.Constants, names[v], r.places[g.Var] = append(r.sys.Constants, v), g.Var, place{root: v.Term()}
		}
	}
}

// parameters makes constants that stand for any arguments of a function. Its calls of itself
// become calls of an unknown function, since its definition cannot be relied on yet.
func (r *reader) parameters(f *ir.Func, names map[*ir.Var]*ir.Var) []*ir.Term {
	r.defining, r.recursion = f, func(*reader, []*ir.Term) {}
	r.funcs[f] = &function{value: &ir.Func{Name: f.Name, Params: f.Params, Result: f.Result, Span: f.Span}}
	return ir.Map(f.Params, func(p *ir.Var) *ir.Term {
		v := ir.NewVar(p.Name, p.Type, ir.Static)
		r.sys.Constants, names[v] = append(r.sys.Constants, v), p
		return v.Term()
	})
}

func (r *reader) terminates(f *ir.Func, args []*ir.Term) {
	rank := func(args []*ir.Term) []*ir.Term {
		for i, p := range f.Params {
			defer r.bind(p, place{root: args[i]})()
		}
		return ir.Map(f.Decreases, func(t *ir.Term) *ir.Term { return r.total(t, r.scope) })
	}
	r.checking = false
	r.recursion = func(r *reader, inner []*ir.Term) {
		r.require(falls(rank(args), rank(inner)), "the call %s does not lower the rank", ir.Call(f, inner...))
	}
	r.body(f, args)
}

// resultFits excuses a function that is inlined where its body fails a check. The result type of
// any other is assumed everywhere.
func (r *reader) resultFits(f *ir.Func, args []*ir.Term) {
	if f.Body == nil {
		r.require(ir.Inhabited(f.Result), "the type %s is empty", f.Result)
		return
	}
	r.checking = len(f.Decreases) == 0
	value := r.body(f, args)
	r.path, r.checks = []*ir.Term{allHold(r.checks)}, nil
	r.require(ir.Fits(value, f.Result), "the result of %s lies outside %s", ir.Call(f, ir.Map(f.Params, (*ir.Var).Term)...), f.Result)
}

// claimed is the system whose failures are those of the checks. A claim about a function assumes
// nothing that calls it or a later one, since a wrong definition could make that contradictory.
func (r *reader) claimed(kind ClaimKind) *system.System {
	assumed := clauseTerms(r.file.Axioms)
	if p := problemOf(r.theorem); kind != Terminates {
		assumed = append(assumed, p.terms()...)
	}
	if kind == Fits {
		r.sys.Axioms = r.constantsExist()
	}
	for _, t := range assumed {
		switch {
		case t.Has(ir.NotState), slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Changes() && r.places[v].root == nil }):
		case kind != Fits && callsFrom(t, r.file.Funcs[slices.Index(r.file.Funcs, r.defining):]):
			r.sys.Inexact = "what is assumed of " + r.defining.Name + " cannot serve to check its definition"
		default:
			r.sys.Axioms = ir.And(r.sys.Axioms, r.total(t, r.scope))
		}
	}
	for _, f := range checked(r.checks, normal{ends: never}).fails {
		r.sys.Transitions = append(r.sys.Transitions, &system.Transition{
			Kind: system.Failure, Guard: f.guard, Blocked: ir.False, Span: f.check.span, Message: f.check.message,
		})
	}
	return r.sys
}

// callsFrom reports whether t calls one of the functions.
func callsFrom(t *ir.Term, funcs []*ir.Func) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpCall && slices.Contains(funcs, u.Func)
		return !found && u.Has(ir.HasCall)
	}, t)
	return found
}
