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
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// Spans says where each expression that reads a variable was written.
type Spans map[*ir.Term][]source.Span

// A Translator translates the theorems of one file, each lemma before the theorems that use it.
type Translator struct {
	// Summarises asks for a summary in place of each queue. The theorems then imply those that were written.
	Summarises bool

	spans     Spans
	hasPlaces bool
	refusals  diag.List
	versions  map[version]*ir.Proc

	// prepared has the statements whose expressions have been read in the steps before them.
	prepared map[ir.Stmt]bool

	// answers has, in order, each answer about what a name stands for, such as whether that is shared.
	// Nothing else tells the translations of a procedure apart.
	answers []byte
}

// Sharing is the same for two readings of a file only if they found the same things shared.
func (t *Translator) Sharing() string { return string(t.answers) }

// NewTranslator starts on a file.
func NewTranslator(spans Spans, hasPlaces bool) *Translator {
	return &Translator{spans: spans, hasPlaces: hasPlaces, versions: map[version]*ir.Proc{}, prepared: map[ir.Stmt]bool{}}
}

// Translate changes a theorem in place.
func (t *Translator) Translate(theorem *ir.Theorem) {
	if theorem.Model == ir.Unstated && theorem.Runs {
		written, hasPlaces := *theorem, t.hasPlaces
		theorem.Unfused = sync.OnceValue(func() *ir.Theorem { return NewTranslator(t.spans, hasPlaces).unfused(written) })
	}
	t.cut(theorem)
	if t.hasPlaces {
		t.newPlacer(theorem).translate()
	}
	if proc := theorem.Ensures; proc != nil {
		theorem.Ensures = translationOf(proc, theorem)
	}
}

// Refusals are the errors in the theorems so far.
func (t *Translator) Refusals() diag.List { return t.refusals }

// refuse says each thing once, however many calls and theorems lead to it.
func (t *Translator) refuse(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	d := diag.Errorf(span, code, format, args...)
	if !slices.ContainsFunc(t.refusals, func(old *diag.Diagnostic) bool { return old.Span == span }) {
		t.refusals = append(t.refusals, d)
	}
	return d
}

func (t *Translator) cut(theorem *ir.Theorem) {
	if theorem.Model.Meaning() == ir.Fused {
		return
	}
	c := t.newCutter(theorem)
	withGivens(theorem, func(given *ir.Term) *ir.Term {
		c.summarises = t.Summarises && assumesItsPrograms(given)
		return withPrograms(given, c.program)
	})
	theorem.Legend = c.legend
	if c.doubted != nil && len(theorem.Sizes()) > 0 {
		theorem.Doubt = &ir.Doubt{Place: c.doubted, Harmless: followsFromFinerSteps(theorem)}
	}
}

// followsFromFinerSteps reports whether a theorem holds if it does with more things shared. The finer
// program has each run of the coarser one, but for the states between the parts of a step. Under `split` those
// differ from their neighbours in places alone. Under the other models it may also spin instead of being blocked.
func followsFromFinerSteps(theorem *ir.Theorem) bool {
	if dependsOnSteps(theorem) {
		return false
	}
	closed := ir.Closed(theorem.Globals)
	formulas := slices.DeleteFunc(theorem.Formulas(), func(t *ir.Term) bool {
		return t == closed || t.Op == ir.OpProgram || !t.Has(ir.NotState)
	})
	if theorem.Model == ir.Split && !slices.ContainsFunc(ir.FreeVars(formulas...), func(v *ir.Var) bool { return v.Observes != nil }) {
		return true
	}
	return len(formulas) == 0 || len(formulas) == 1 && formulas[0] == theorem.Goal.Term && isKeptByFewerStates(theorem.Goal.Term)
}

// isKeptByFewerStates reports whether a goal that holds of a run also does once some states are left out.
func isKeptByFewerStates(goal *ir.Term) bool {
	switch goal.Op {
	case ir.OpAlways, ir.OpFinally:
		return !goal.Args[0].Has(ir.NotState)
	case ir.OpAnd:
		return !slices.ContainsFunc(goal.Args, func(part *ir.Term) bool { return !isKeptByFewerStates(part) })
	case ir.OpForall:
		return isKeptByFewerStates(goal.Args[0])
	case ir.OpObject:
		return goal.Object().Kind != ir.Refines
	default:
		return !goal.Has(ir.NotState)
	}
}

// translationOf is what a theorem's givens call in the place of a procedure.
func translationOf(proc *ir.Proc, theorem *ir.Theorem) *ir.Proc {
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		if call, ok := s.(*ir.Invoke); ok && call.Proc.Span == proc.Span {
			proc = call.Proc
		}
	}, ir.Terms(theorem.Givens)...)
	return proc
}

// withGivens applies f to each given, and to each premise of the goal.
func withGivens(theorem *ir.Theorem, f func(*ir.Term) *ir.Term) {
	theorem.Givens = ir.Map(theorem.Givens, func(c ir.Clause) ir.Clause { return ir.Clause{Term: f(c.Term), Span: c.Span} })
	theorem.Goal.Term = withImplication(theorem.Goal.Term, f, func(t *ir.Term) *ir.Term { return t })
}

// withConclusion applies f to what the goal claims, after its premises.
func withConclusion(theorem *ir.Theorem, f func(*ir.Term) *ir.Term) {
	theorem.Goal.Term = withImplication(theorem.Goal.Term, func(t *ir.Term) *ir.Term { return t }, f)
}

func withImplication(goal *ir.Term, premise, conclusion func(*ir.Term) *ir.Term) *ir.Term {
	if goal.Op != ir.OpImplies {
		return conclusion(goal)
	}
	return goal.WithArgs([]*ir.Term{premise(goal.Args[0]), withImplication(goal.Args[1], premise, conclusion)})
}

// unfused is the theorem whose counterexamples are the races of one that states no model. It is nil
// if no test of that one is fused. A test before a place is not, and a `skip` is nothing to be fused with.
func (t *Translator) unfused(theorem ir.Theorem) *ir.Theorem {
	theorem.Model, theorem.Using, theorem.Hints = ir.Split, nil, ir.Hints{}
	if dependsOnSteps(&theorem) {
		theorem.Givens = append(slices.Clip(theorem.Givens), premisesOf(theorem.Goal)...)
		theorem.Goal.Term = ir.True
	}
	t.cut(&theorem)
	if len(theorem.Legend.Cuts) == 0 {
		return nil
	}
	p := t.newPlacer(&theorem)
	p.translate()
	theorem.Legend.Cuts = slices.DeleteFunc(theorem.Legend.Cuts, func(c ir.Cut) bool {
		return !slices.ContainsFunc(p.fused, func(step *ir.Skip) bool { return step.Span == c.Span })
	})
	if len(theorem.Legend.Cuts) == 0 {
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
		return !isFiring(t) && t.Object() == nil
	}, formula)
	return counts
}

// isFiring recognises `fires(l)`.
func isFiring(t *ir.Term) bool {
	return t.Op == ir.OpNe && t.Args[1].Type == ir.Bool && !t.Args[1].Has(ir.NotState) && t.Args[0] == ir.Prime(t.Args[1], 1)
}
