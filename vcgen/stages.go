package vcgen

import (
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Stage is a round that says the same at every node, and may say it of each member of a family. It
// has either a rank or a helpful condition. docs/internals/families.md gives the argument for both.
type Stage struct {
	// Each, unless it is nil, is a bound variable of a finite type that the terms may mention.
	Each *ir.Var
	// No step raises Rank for any value of Each. Only finitely many steps can then count it down for
	// some value, and later stages leave those out.
	Rank *ir.Term
	// Where Helpful holds, a step keeps it so and puts off Mark, for the same member. A path that got
	// there would be unfair, so later stages may assume that it holds for no value. If Mark is a
	// response, they may assume that only of the values for which the step makes the request.
	Helpful *ir.Term
	Mark    int
}

// stages goes on as rounds does.
func (g *generator) stages(ctx context.Context) error {
	for i, stage := range g.Stages {
		for _, a := range g.arcs {
			if err := ctx.Err(); err != nil {
				return err
			}
			if stage.Rank != nil {
				g.rankOfEach(len(g.Rounds)+i+1, stage, a)
			} else {
				g.helpful(len(g.Rounds)+i+1, stage, a)
			}
		}
		g.arcs = slices.DeleteFunc(g.arcs, func(a *arc) bool { return !ir.Plausible(ir.And(a.step.Enabled, a.left)) })
	}
	return nil
}

func (g *generator) rankOfEach(number int, stage Stage, a *arc) {
	rank, known := g.total.Apply(stage.Rank), ir.Assuming(a.step.Enabled)
	before, after := a.step.Before(rank), a.step.After(rank)
	if before == after {
		return
	}
	stays := known.Apply(stage.all(Stays(before, after)))
	about := fmt.Sprintf("%s does not raise rank %d", stepOf(a.step.Transition), number)
	g.claimOf(a, fmt.Sprint("stays", number), about, formula{stays, stays})
	a.left = ir.And(a.left, known.Apply(stage.all(ir.Not(Falls(before, after)))))
}

func (g *generator) helpful(number int, stage Stage, a *arc) {
	helpful, mark := g.total.Apply(stage.Helpful), g.System.Marks[stage.Mark]
	unserved, demanded := ir.Not(a.step.Serves(stage.Mark)), a.step.Demands(mark)
	if mark.Member != nil && stage.Each != nil {
		member := stage.Each.Term()
		unserved = ir.And(ir.Fits(member, mark.Member.Type), ir.Substitute(unserved, ir.Bindings{mark.Member.Term(): member}))
		demanded = ir.Substitute(demanded, ir.Bindings{mark.Member.Term(): member})
	}
	before := a.step.Before(helpful)
	kept := stage.all(ir.Implies(before, ir.And(a.step.After(helpful), unserved)))
	about := fmt.Sprintf("%s keeps condition %d, and puts off the obligation: %s", stepOf(a.step.Transition), number, mark.Name)
	g.claimOf(a, fmt.Sprint("helpful", number), about, formula{kept, kept})
	a.left = ir.And(a.left, stage.all(ir.Not(ir.And(before, demanded))))
}

// all says that a formula holds for every value of the stage's variable.
func (s Stage) all(t *ir.Term) *ir.Term {
	if s.Each == nil {
		return t
	}
	v := ir.NewVar(s.Each.Name, s.Each.Type, ir.Bound)
	return ir.Forall(v, ir.Substitute(t, ir.Bindings{s.Each.Term(): v.Term()}))
}

func (v *vocabulary) allowsStage(s Stage) bool {
	var bound []*ir.Var
	if s.Each != nil {
		bound = []*ir.Var{s.Each}
		isConstant := func(x *ir.Var) bool { return slices.Contains(v.system.Constants, x) }
		varies := slices.ContainsFunc(ir.TypeVars(s.Each.Type), func(x *ir.Var) bool { return !isConstant(x) })
		if s.Each.Role != ir.Bound || !isFinite(s.Each.Type) || varies {
			return false
		}
	}
	if s.Rank != nil {
		return s.Helpful == nil && s.Rank.Type.Numeric() && v.allows(s.Rank, bound)
	}
	return s.Helpful != nil && s.Helpful.Type == ir.Bool && v.allows(s.Helpful, bound) &&
		indexes(s.Mark, v.system.Marks) && v.standsForAll(v.system.Marks[s.Mark], s.Each)
}

func isFinite(t *ir.Type) bool { return t.Scalar() && t.Finite() }

// standsForAll reports whether a mark may be read for the member each. Nothing but marks may then
// depend on the member that the system names.
func (v *vocabulary) standsForAll(mark system.Mark, each *ir.Var) bool {
	if mark.Member == nil || each == nil {
		return true
	}
	others := system.SupportOf(v.system.Axioms, v.system.Init)
	for _, t := range v.system.Transitions {
		others.Add(t.Guard)
		others.Add(ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })...)
	}
	return each.Type.Sort() == mark.Member.Type.Sort() && !others.Has(mark.Member)
}
