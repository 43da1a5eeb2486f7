// Package steps takes a checked theorem, and gives one whose programs take the steps that its model
// asks for when they are read as `fused`. So no later stage has to know the models.
//
// The evaluator shares this translation with the lowering. Its second opinion is the machine in this
// package's tests, which runs the source by the definitions of the models.
package steps

import (
	"slices"
	"sync"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// Spans says where each expression that reads a variable was written.
type Spans map[*ir.Term][]source.Span

// A Translator translates the theorems of one file, each lemma before the theorems that use it.
type Translator struct {
	spans    Spans
	versions map[version]*ir.Proc

	// prepared has the statements whose expressions have been read in the steps before them.
	prepared map[ir.Stmt]bool

	// answers has, in order, each answer to whether something is shared. Nothing else tells the
	// translations of a procedure apart.
	answers []byte
}

// Sharing is the same for two readings of a file only if they found the same things shared.
func (t *Translator) Sharing() string { return string(t.answers) }

// NewTranslator starts on a file.
func NewTranslator(spans Spans) *Translator {
	return &Translator{spans: spans, versions: map[version]*ir.Proc{}, prepared: map[ir.Stmt]bool{}}
}

// Translate changes a theorem in place.
func (t *Translator) Translate(theorem *ir.Theorem) {
	if theorem.Model == ir.Unstated && theorem.Runs {
		written := *theorem
		theorem.Unfused = sync.OnceValue(func() *ir.Theorem { return NewTranslator(t.spans).unfused(written) })
	}
	t.cut(theorem)
}

func (t *Translator) cut(theorem *ir.Theorem) {
	if theorem.Model.Meaning() == ir.Fused {
		return
	}
	c := &cutter{Translator: t, model: theorem.Model, theorem: theorem, unfinished: map[*ir.Proc]*ir.Proc{}}
	withGivens(theorem, func(given *ir.Term) *ir.Term { return withPrograms(given, c.program) })
	theorem.Cuts = c.cuts
	if theorem.Ensures != nil {
		visit(theorem.Givens[0].Term.Stmt, func(s ir.Stmt) {
			if call, ok := s.(*ir.Invoke); ok && call.Proc.Span == theorem.Ensures.Span {
				theorem.Ensures = call.Proc
			}
		})
	}
}

// withGivens applies f to each given, and to each premise of the goal.
func withGivens(theorem *ir.Theorem, f func(*ir.Term) *ir.Term) {
	theorem.Givens = ir.Map(theorem.Givens, func(c ir.Clause) ir.Clause { return ir.Clause{Term: f(c.Term), Span: c.Span} })
	var premises func(*ir.Term) *ir.Term
	premises = func(goal *ir.Term) *ir.Term {
		if goal.Op != ir.OpImplies {
			return goal
		}
		return goal.WithArgs([]*ir.Term{f(goal.Args[0]), premises(goal.Args[1])})
	}
	theorem.Goal.Term = premises(theorem.Goal.Term)
}

// unfused is the theorem whose counterexamples are the races of one that states no model. It is nil
// if no test of that one is fused.
func (t *Translator) unfused(theorem ir.Theorem) *ir.Theorem {
	theorem.Model, theorem.Using, theorem.Hints = ir.Split, nil, ir.Hints{}
	if dependsOnSteps(&theorem) {
		theorem.Givens = append(slices.Clip(theorem.Givens), premisesOf(theorem.Goal)...)
		theorem.Goal.Term = ir.True
	}
	t.cut(&theorem)
	if len(theorem.Cuts) == 0 {
		return nil
	}
	return &theorem
}

func premisesOf(goal ir.Clause) []ir.Clause {
	var premises []ir.Clause
	for t := goal.Term; t.Op == ir.OpImplies; t = t.Args[1] {
		premises = append(premises, ir.Clause{Term: t.Args[0], Span: goal.Span})
	}
	return premises
}

// dependsOnSteps reports whether the goal or a given, other than those that `run` stands for, can count steps.
func dependsOnSteps(theorem *ir.Theorem) bool {
	closed, programs := ir.Closed(theorem.Globals), 0
	for _, given := range theorem.Givens {
		switch {
		case given.Term.Op == ir.OpProgram:
			programs++
		case given.Term != closed && countsSteps(given.Term):
			return true
		}
	}
	return programs > 1 || countsSteps(theorem.Goal.Term)
}

var countingOps = []ir.Op{ir.OpNext, ir.OpWeakNext, ir.OpStep, ir.OpChop, ir.OpStar, ir.OpEveryStep, ir.OpFrame, ir.OpProgram}

func countsSteps(formula *ir.Term) bool {
	counts := false
	ir.Walk(func(t *ir.Term) bool {
		counts = counts || slices.Contains(countingOps, t.Op) || t.Op == ir.OpVar && t.Index > 0
		return !isFiring(t)
	}, formula)
	return counts
}

// isFiring recognises `fires(l)`.
func isFiring(t *ir.Term) bool {
	return t.Op == ir.OpNe && t.Args[1].Type == ir.Bool && !t.Args[1].Has(ir.NotState) && t.Args[0] == ir.Prime(t.Args[1], 1)
}
