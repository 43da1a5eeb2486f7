package portfolio

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/vcgen"
)

const (
	modelTime     = 250 * time.Millisecond // for a solver to satisfy the quantifiers themselves
	mostInstances = 100                    // of the universals that stand in a row
	deepestTried  = 1000                   // a larger number of the text is tried only where it is an argument
)

// seesOnlyInstances reports whether a system assumes a universal or a recursive definition. A search
// knows only some instances of those, so a path that it finds may be no run.
func seesOnlyInstances(sys *system.System) bool {
	return isRecursive(sys) || slices.ContainsFunc(assumptions(sys), isQuantified)
}

func isRecursive(sys *system.System) bool {
	return slices.ContainsFunc(system.SupportOf(assumptions(sys)...).Funcs, func(f *ir.Func) bool { return f.Body != nil })
}

// scrutinise takes what a search has made of such a system of the givens. The finding has no candidate
// unless that is surely a run, and has a proof if a closer look shows that there is none.
func (j *job) scrutinise(ctx context.Context, problem *verdict.Problem, givens []ir.Clause, found *finding) *finding {
	sys := problem.System()
	if w := found.candidate; w != nil && w.run != nil &&
		eval.Replay(ctx, j.file, verdict.Variant(j.theorem, givens, ir.False), w.run).Outcome == eval.Refutes {
		return found
	}
	switch answer := j.hasStart(ctx, sys); {
	case answer == solver.Sat && found.candidate != nil && !isRecursive(sys) && !slices.ContainsFunc(guards(sys), isQuantified):
		return found
	case answer == solver.Unsat:
		r, running := j.newRace(ctx, j.sideQuestion(problem))
		defer r.stop()
		if r.offerProof(running, Houdini, problem, &vcgen.Proof{System: problem.Sliced()}, "a contradiction at the start") == nil && r.found.empty() {
			return r.outcome(ctx)
		}
	}
	return j.atInstances(ctx, problem)
}

// falseAssumption looks, before any proof, for an instance of an axiom or of a given about the start that
// a recursive definition makes false. The finding is nil unless it has a proof that there is no start.
func (j *job) falseAssumption(ctx context.Context) *finding {
	assumed := slices.DeleteFunc(ir.Terms(slices.Concat(j.file.Axioms, j.theorem.Givens)), func(t *ir.Term) bool { return !isQuantified(t) })
	if !slices.ContainsFunc(system.SupportOf(assumed...).Funcs, func(f *ir.Func) bool { return len(f.Decreases) > 0 }) {
		return nil
	}
	ctx, stop := j.allowance(ctx, startTime)
	defer stop()
	problem, err := j.kernel.LowerGivens(ctx, aboutStart, j.lowering(lower.Options{}))
	if err != nil {
		return nil
	}
	if found := j.atInstances(ctx, problem); found.empty() {
		return found
	}
	return nil
}

// atInstances tries a problem at some likely values. A path of that is no run, so the finding has no candidate.
func (j *job) atInstances(ctx context.Context, problem *verdict.Problem) *finding {
	found := j.race(ctx, j.sideQuestion(problem.AtInstances(j.likelyValues())))
	found.candidate = nil
	return found
}

func isQuantified(t *ir.Term) bool { return t.Has(ir.HasQuantifier) }

func assumptions(sys *system.System) []*ir.Term { return append(guards(sys), sys.Axioms, sys.Init) }

// guards gives none for a system with families, where they range over the members.
func guards(sys *system.System) []*ir.Term {
	if len(sys.Families()) > 0 {
		return nil
	}
	return ir.Map(sys.Transitions, func(t *system.Transition) *ir.Term { return t.Guard })
}

// hasStart asks a solver whether the axioms and the start have a model, whatever the functions' definitions.
func (j *job) hasStart(ctx context.Context, sys *system.System) solver.Answer {
	if j.Solver == nil {
		return solver.Unknown
	}
	smt, err := solver.Start(ctx, j.Solver, solver.Options{Memory: j.Memory / 2, Log: j.log})
	if err != nil {
		return solver.Unknown
	}
	defer smt.Close()
	smt.Assert(ir.And(sys.Axioms, sys.Init))
	answer, err := smt.Check(modelTime)
	if err != nil {
		return solver.Unknown
	}
	return answer
}

// likelyValues picks where an axiom may be false: at the arguments of the theorem's calls, its constants,
// some small numbers, some ever larger ones, and its own.
func (j *job) likelyValues() func(sort *ir.Type, inARow int) []*ir.Term {
	var arguments, literals []*ir.Term
	note := func(t *ir.Term) {
		switch t.Op {
		case ir.OpCall:
			arguments = append(arguments, t.Args...)
		case ir.OpLit:
			if n, fits := t.Int64(); fits && max(n, -n) <= deepestTried {
				literals = append(literals, t)
			}
		}
	}
	ir.Survey(note, func(ir.Stmt) {}, append(j.theorem.Formulas(), ir.Terms(j.file.Axioms)...)...)
	arguments = slices.DeleteFunc(arguments, func(t *ir.Term) bool { return t.Has(ir.HasState | ir.NotState | ir.HasBound | ir.HasCall) })
	constants := ir.Map(slices.Concat(j.theorem.Params, j.file.Constants), (*ir.Var).Term)
	ladder := ir.Map([]int64{0, 1, 2, 3, -1, 4, 8, 16, 32, 64, 128, 256}, ir.Number)
	all := vcgen.Unique(slices.Concat(ir.Map(arguments, ir.Simplify), constants, ladder, literals))
	return func(sort *ir.Type, inARow int) []*ir.Term {
		values := slices.DeleteFunc(slices.Clone(all), func(t *ir.Term) bool { return t.Type != sort })
		return values[:min(len(values), int(math.Pow(mostInstances, 1/float64(inARow))))]
	}
}
