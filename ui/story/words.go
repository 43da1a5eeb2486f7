package story

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

var comments = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`//.*|(?s:\(\*.*?\*\))`) })

// Quote is the source under a span on one line, without its comments.
func Quote(span source.Span) string {
	return strings.Join(strings.Fields(comments().ReplaceAllString(span.Text(), " ")), " ")
}

// Count is a number with its noun, such as "1 step" or "1,200 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}

// Some joins the first few items and counts the rest.
func Some(items []string, most int) string {
	if len(items) <= most+1 {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
}

// NameOf is the name of a branch, or empty for none.
func NameOf(b *trace.Branch) string {
	if b == nil {
		return ""
	}
	return b.Name
}

// Application spells the call that a row of a function's table answers.
func Application(f *ir.Func, row trace.Row) string {
	if len(row.Args) == 0 {
		return f.Name
	}
	return f.Name + "(" + strings.Join(ir.Map(row.Args, (*ir.Term).String), ", ") + ")"
}

// Where names a branch and the line at which it stands.
func Where(p trace.Place) string {
	return fmt.Sprintf("%s at %s%s", p.Branch.Name, p.Span.Where(), From(p.Calls))
}

// From follows a line with those of the calls that have led there, if any have.
func From(calls []source.Span) string {
	const mostCalls = 2
	if len(calls) == 0 {
		return ""
	}
	return " from " + Some(ir.Map(calls, source.Span.Row), mostCalls)
}

// Ending says, in sentences, how the run goes on after the steps that it lists.
func (s *Story) Ending() []string {
	switch s.Shape {
	case trace.Finite:
		if s.Failure != nil {
			return nil
		}
		return []string{"The run ends here."}
	case trace.Lasso:
		return []string{s.repetition("") + " for ever."}
	case trace.Recurrent:
		return []string{
			s.repetition(", with other values each time,") + " for ever.",
			"Each round starts in the recurrent set, and leads back into it: " + s.Recurrent.String(),
		}
	default:
		return nil
	}
}

func (s *Story) repetition(how string) string {
	if s.Loop+1 == len(s.Steps) {
		return fmt.Sprintf("Step %d repeats%s", len(s.Steps), how)
	}
	return fmt.Sprintf("Steps %d to %d repeat%s", s.Loop+1, len(s.Steps), how)
}

// Fairness says, in sentences, what an infinite run had to respect, and how it did.
func (s *Story) Fairness(theorem *ir.Theorem) []string {
	if !s.Loops() {
		return nil
	}
	var sentences []string
	if slices.ContainsFunc(s.Places(s.Loop), func(p trace.Place) bool { return p.Branch.Parent != nil }) {
		kinds := fairnessOf(theorem)
		assumed := ir.Map(kinds, func(kind ir.Fairness) string { return fairnessWords[kind] })
		sentences = append(sentences, "Fairness assumed: "+strings.Join(assumed, "; ")+".")
		if idle := s.idleInLoop(); len(idle) > 0 {
			sentences = append(sentences, idleWords(kinds)+Some(idle, 4)+".")
		}
	}
	for _, given := range theorem.Givens {
		if promises(given.Term) {
			sentences = append(sentences, fmt.Sprintf("The run also keeps the given on %s: %s", given.Span.Where(), Quote(given.Span)))
		}
	}
	return sentences
}

var fairnessWords = map[ir.Fairness]string{
	ir.Weak:   "every branch is tried again and again (weak fairness)",
	ir.Unfair: "none in an `unfair cobegin`",
	ir.Strong: "in a `strong cobegin`, a branch that could move again and again does (strong fairness)",
}

// fairnessOf lists the kinds of cobegin in a theorem.
func fairnessOf(theorem *ir.Theorem) []ir.Fairness {
	var kinds []ir.Fairness
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		if c, ok := s.(*ir.Cobegin); ok && !c.Branches[0].Background {
			kinds = append(kinds, c.Fairness)
		}
	}, append(ir.Terms(theorem.Givens), theorem.Goal.Term)...)
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// idleWords open the list of the branches that make no active step in the loop.
func idleWords(kinds []ir.Fairness) string {
	switch {
	case slices.Contains(kinds, ir.Unfair):
		return "Passed over or blocked in the loop: "
	case slices.Equal(kinds, []ir.Fairness{ir.Strong}):
		return "Blocked all through the loop: "
	default:
		return "Blocked whenever tried in the loop: "
	}
}

// Strays names a global that the goal reads and that starts with another value than the one in its declaration.
func (s *Story) Strays(theorem *ir.Theorem) (name string, found bool) {
	for _, g := range theorem.Globals {
		i := slices.Index(s.Globals, g.Var)
		if i >= 0 && g.Value != nil && ir.Mentions(theorem.Goal.Term, g.Var) && len(s.Steps) > 0 && ir.Eq(ir.Simplify(g.Value), s.Steps[0].State[i]) == ir.False {
			return g.Var.Name, true
		}
	}
	return "", false
}

// idleInLoop names the branches that make no active step in the loop.
func (s *Story) idleInLoop() []string {
	moved := map[*trace.Branch]bool{}
	for _, step := range s.Steps[s.Loop:] {
		moved[step.Branch] = moved[step.Branch] || !step.Blocked
	}
	var idle []string
	for _, p := range s.Places(s.Loop) {
		if !moved[p.Branch] {
			idle = append(idle, Where(p))
		}
	}
	return idle
}

// promises reports whether a formula says that something will happen.
func promises(formula *ir.Term) (found bool) {
	ir.Walk(func(t *ir.Term) bool {
		found = found || t.Op == ir.OpEventually || t.Op == ir.OpLeadsTo || t.Op == ir.OpUntil
		return !found
	}, formula)
	return found
}

// Fault says in a sentence what the run shows: the check that fails, or else the part of the goal
// that is blamed.
func (s *Story) Fault(blame string) string {
	switch f := s.Failure; {
	case f != nil && f.Branch != nil && f.Branch.Parent != nil:
		return fmt.Sprintf("A check fails in %s: %s", f.Branch.Name, f.Message)
	case f != nil:
		return "A check fails: " + f.Message
	case blame != "":
		return "The goal fails: " + blame
	default:
		return "The goal fails on this run."
	}
}
