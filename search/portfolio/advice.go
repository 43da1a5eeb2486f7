package portfolio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A reach is how far the searches for a counterexample got.
type reach struct {
	states     int    // that the concrete search has seen
	depth      int    // of the bounded search
	size       string // the largest at which a family's states were searched
	irrational bool   // a solver had a path, but with a number that is not rational
}

// searched says how far each search got on a question that stays open.
func searched(f *finding) (clauses []string) {
	if f.reach.states > 0 {
		clauses = append(clauses, "no counterexample among the first "+count(f.reach.states, "state"))
	}
	if f.reach.size != "" {
		clauses = append(clauses, "no counterexample in short searches of the sizes up to "+f.reach.size)
	}
	if f.reach.depth > 0 {
		clauses = append(clauses, "bounded model checking reached a depth of "+count(f.reach.depth, "step"))
	}
	if f.attempt != nil {
		clauses = append(clauses, bestAttempt(f.attempt))
	}
	return clauses
}

func bestAttempt(attempt *vcgen.Proof) string {
	switch {
	case len(attempt.Nodes) != 1:
		return "the best invariants, on " + count(len(attempt.Nodes), "configuration") + ", are not enough"
	case attempt.Nodes[0].Invariant == ir.True:
		return "no invariant of any use was found"
	}
	return "the best invariant, of " + count(len(ir.Conjuncts(attempt.Nodes[0].Invariant)), "clause") + ", is not enough"
}

const irrationalRun = "a possible counterexample needs a number that is not rational, such as a square root, and only runs over the rationals can be replayed"

// advice is the one thing that is most likely to help with an unknown. It is empty after a fault or an interrupt.
func (j *job) advice(f *finding, open *Open) string {
	mentions := func(word string) bool {
		return slices.ContainsFunc(f.obstacles, func(o string) bool { return strings.Contains(o, word) })
	}
	constants := unvalued(f.system)
	switch {
	case f.fault != nil, mentions(interrupted):
		return ""
	case j.Solver == nil && !slices.Equal(j.Engines, []Engine{Explore}):
		return "install an SMT solver: " + solver.InstallAdvice
	case f.reach.irrational || open != nil && open.Irrational:
		return "check by hand whether the goal fails for such a number; if it does, the theorem is false"
	case mentions(string(j.memoryLimit())):
		return "a larger --memory, or smaller constants with -D"
	case len(j.Engines) < len(Engines):
		return "all the searches, with no --engine"
	case len(f.unproved) > 0:
		return fmt.Sprintf("a further `invariant` with what the hint of %s depends on: that may be true, but not inductive", f.unproved[0].Span.Where())
	case f.system != nil && f.reach.states > 0 && hasFiniteTypes(system.Slice(f.system)):
		return "a longer --timeout, or smaller constants with -D: the states are finitely many, so their search will end"
	case open != nil:
		return adviceOn(open)
	case constants != "":
		return "small values for the constants, as in " + constants + ", to see whether it holds there; then `invariant` hints"
	}
	return "a longer --timeout, or `invariant` hints that say why it holds"
}

func adviceOn(open *Open) string {
	funcs := system.SupportOf(open.Sequent.Rest).Funcs
	defined := slices.IndexFunc(funcs, func(f *ir.Func) bool { return len(f.Decreases) > 0 && f.Span.Known() })
	switch {
	case open.Sequent.OnCycle:
		return "a `decreases` hint that falls on the cycle through this step, or an `invariant` that says why some branch can move on"
	case defined >= 0:
		return "a lemma, named in `using`, with the fact about " + funcs[defined].Name + " that this step needs"
	case len(open.Before) > 0:
		return "an `invariant` hint that rules out this state, if no run gets there"
	}
	return "an `invariant` hint that says why this step is harmless"
}

// unvalued spells a -D for the first integer constant of a system, or is empty.
func unvalued(sys *system.System) string {
	if sys == nil {
		return ""
	}
	for _, c := range sys.Constants {
		if c.Span.Known() && c.Type.Kind == ir.KindInt && !strings.Contains(c.Name, " ") {
			return "-D " + c.Name + "=2"
		}
	}
	return ""
}
