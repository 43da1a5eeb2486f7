package portfolio

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower"
)

const (
	hollowTime     = time.Second // the allowance for all suspicions together
	hollowShare    = 4           // or else the time of the proof, divided by this
	mostSuspicions = 8
)

// A suspicion is a poor reason for which a goal would hold: that another goal does.
type suspicion struct {
	goal    *ir.Term
	message string
}

// hollow remarks on the poor reasons that it can prove.
func (j *job) hollow(ctx context.Context, proved *finding) (remarks []Remark) {
	ctx, stop := clock.WithTimeout(ctx, max(j.scaled(hollowTime), clock.Since(j.started)/hollowShare))
	defer stop()
	givens, goal := j.theorem.Givens, j.theorem.Goal
	for goal.Term.Op == ir.OpImplies {
		premise := goal.Term.Args[0]
		givens, goal.Term = append(slices.Clip(givens), ir.Clause{Term: premise, Span: goal.Span}), goal.Term.Args[1]
		if goal.Term != ir.False && j.anyRun(ctx, givens).empty() {
			return []Remark{{goal.Span, fmt.Sprintf("the premise `%s` holds on no run", premise)}}
		}
	}
	_, isPure := startOfPure(givens)
	all := suspicions(goal.Term)
	for _, s := range all[:min(len(all), mostSuspicions)] {
		j.status("checking that the proof is not hollow")
		if j.probe(ctx, givens, s.goal, lower.Options{Whole: !isPure, Lemmas: proved.system.Lemmas}).empty() {
			remarks = append(remarks, Remark{goal.Span, s.message})
		}
	}
	if len(remarks) == 0 {
		return j.atSomeSize(ctx, (*job).deadlock)
	}
	return remarks
}

func suspicions(goal *ir.Term) []suspicion {
	switch goal.Op {
	case ir.OpAnd:
		return slices.Concat(ir.Map(goal.Args, suspicions)...)
	case ir.OpForall:
		return within(suspicions(goal.Args[0]), func(t *ir.Term) *ir.Term { return ir.MakeBinder(ir.OpForall, goal.Var, t) })
	case ir.OpImplies:
		return guarded(goal, suspicions)
	case ir.OpFinally:
		return []suspicion{{ir.Make(ir.OpNot, ir.Bool, ir.Make(ir.OpFinite, ir.Bool)), "no run ends, so `finally` asks for nothing"}}
	case ir.OpLeadsTo:
		return within(never(goal.Args[0]), func(t *ir.Term) *ir.Term { return ir.Make(ir.OpAlways, ir.Bool, t) })
	case ir.OpAlways, ir.OpEveryStep:
		return within(triggers(goal.Args[0]), func(t *ir.Term) *ir.Term { return ir.Make(goal.Op, ir.Bool, t) })
	default:
		return nil
	}
}

// triggers suspects the premises in what is to hold at every moment.
func triggers(body *ir.Term) []suspicion {
	switch body.Op {
	case ir.OpAnd:
		return slices.Concat(ir.Map(body.Args, triggers)...)
	case ir.OpForall:
		return within(triggers(body.Args[0]), func(t *ir.Term) *ir.Term { return ir.MakeBinder(ir.OpForall, body.Var, t) })
	case ir.OpImplies:
		if body.Args[1] == ir.False {
			return nil
		}
		return slices.Concat(never(body.Args[0]), guarded(body, triggers))
	default:
		return nil
	}
}

// guarded looks past a premise about constants alone, such as `i <> j`.
func guarded(implication *ir.Term, inside func(*ir.Term) []suspicion) []suspicion {
	premise := implication.Args[0]
	if premise.Has(ir.HasState | ir.NotState) {
		return nil
	}
	return within(inside(implication.Args[1]), func(t *ir.Term) *ir.Term { return ir.Make(ir.OpImplies, ir.Bool, premise, t) })
}

func never(trigger *ir.Term) []suspicion {
	if !trigger.Has(ir.HasState|ir.NotState) && trigger != ir.False {
		return nil
	}
	return []suspicion{{ir.Make(ir.OpNot, ir.Bool, trigger), fmt.Sprintf("`%s` never occurs", trigger)}}
}

func within(all []suspicion, wrap func(*ir.Term) *ir.Term) []suspicion {
	return ir.Map(all, func(s suspicion) suspicion { return suspicion{wrap(s.goal), s.message} })
}
