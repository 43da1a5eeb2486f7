package check

import (
	"errors"
	"slices"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A Statement is a sequent in the words of the source, with a string for each clause.
type Statement struct {
	Where  []string // the branches stand, and what lets the step be taken
	Known  []string // the invariants and axioms, as they read there
	Effect []string // of the step
	Show   []string // none if the simplifier has settled it
}

// State words a sequent as it was before it was eased.
func State(conditions *vcgen.Conditions, s *vcgen.Sequent, words *phrase.Printer) Statement {
	s = s.Stated()
	where := ir.Conjuncts(s.Where())
	there := ir.Assuming(s.Where())
	known := ir.Map(slices.Concat(ir.Map(ir.Map(s.Assumes, conditions.Spelt), ir.Conjuncts)...), func(fact *ir.Term) *ir.Term {
		if there.Apply(fact) == ir.False {
			return fact // which rules the step out
		}
		return there.Apply(fact)
	})
	stated := Statement{Where: words.Clauses(where...), Known: words.Clauses(known...), Show: words.Clauses(s.Rest)}
	if s.Step != nil && !s.Step.Kind.Final() {
		stated.Effect = words.Updates(s.Step.Updates, s.Where())
	}
	return stated
}

// Open is a sequent that could not be closed. If the solver gave a model, it has a state that
// satisfies the assumptions and what the step changes, and Goal is a part that this breaks.
type Open struct {
	Span    source.Span
	About   string
	Assumes []string
	Goal    string
	Before  []string // such as "x = 3"
	After   []string

	Sequent     *vcgen.Sequent
	Effect      []string // of the step, in any state
	Irrational  bool     // the model has a number that is not rational, and so was not read
	Definitions []string // of the numbered formulas in all that
}

func (c *checker) describe(s *vcgen.Sequent) *Open {
	words := phrase.For(c.conditions.System())
	return c.open(s, words).defined(words)
}

func (c *checker) open(s *vcgen.Sequent, words *phrase.Printer) *Open {
	stated := State(c.conditions, s, words)
	return &Open{Span: s.Span, About: s.About, Assumes: slices.Concat(stated.Where, stated.Known), Goal: words.Term(s.Stated().Rest), Sequent: s.Stated(), Effect: stated.Effect}
}

func (o *Open) defined(words *phrase.Printer) *Open {
	o.Definitions = words.Abbreviations(slices.Concat(o.Assumes, []string{o.Goal}, o.Effect, o.Before, o.After))
	return o
}

// explain adds the solver's model to the description, and narrows the goal to a part that it breaks.
func (c *checker) explain(s *vcgen.Sequent, smt *solver.Solver) (*Open, error) {
	words := phrase.For(c.conditions.System())
	open := c.open(s, words)
	vars := c.mentioned(s)
	before, after := ir.Map(vars, (*ir.Var).Term), ir.Map(vars, (*ir.Var).Term)
	if s.Step != nil && !s.Step.Kind.Final() {
		after = ir.Map(before, bindingsOf(s.Step.Updates).Rewriter().Apply)
	}
	goals := ir.Conjuncts(s.Rest)
	values, err := smt.Values(ir.Map(slices.Concat(before, after, goals), bindingsOf(s.Fixed).Rewriter().Apply))
	if errors.Is(err, smtlib.ErrNoModel) {
		open.Irrational = errors.Is(err, smtlib.ErrIrrational)
		return open.defined(words), nil
	} else if err != nil {
		return nil, err
	}
	open.Before = words.State(vars, values[:len(vars)])
	open.After = slices.DeleteFunc(words.State(vars, values[len(vars):2*len(vars)]), func(line string) bool { return slices.Contains(open.Before, line) })
	if broken := slices.Index(values[2*len(vars):], ir.False); broken >= 0 {
		open.Goal = words.Term(goals[broken])
	}
	return open.defined(words), nil
}

// mentioned lists the constants, slots and inputs that matter to a sequent.
func (c *checker) mentioned(s *vcgen.Sequent) []*ir.Var {
	sys := c.conditions.System()
	vars, used := slices.Concat(sys.Constants, sys.Slots), system.SupportOf(append(slices.Clip(s.Assumes), s.Rest, s.Where())...)
	if s.Step != nil {
		vars = append(vars, s.Step.Inputs...)
		for _, u := range s.Step.Updates {
			used.AddVar(u.Slot)
		}
	}
	return slices.DeleteFunc(vars, func(v *ir.Var) bool { return !used.Has(v) })
}

func bindingsOf(updates []system.Update) ir.Bindings {
	bindings := ir.Bindings{}
	for _, u := range updates {
		bindings[u.Slot.Term()] = u.Value
	}
	return bindings
}
