package smtlib

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A Wording undoes the simplifier's normal forms, for a file that people read. It writes a comparison
// as the source does wherever one there simplifies to it, so it never changes a meaning.
type Wording struct {
	comparisons map[string][]*ir.Term // those of the source, by the names of their operands
}

// WordingOf learns the comparisons of some theorems, and of their programs.
func WordingOf(theorems ...*ir.Theorem) *Wording {
	w := &Wording{map[string][]*ir.Term{}}
	for _, theorem := range theorems {
		for _, clause := range slices.Concat(theorem.Givens, []ir.Clause{theorem.Goal}, theorem.Invariants) {
			ir.Walk(w.learn, clause.Term)
		}
	}
	return w
}

// mostAlike bounds the comparisons of the same operands that are tried.
const mostAlike = 16

var negations = map[ir.Op]ir.Op{ir.OpLt: ir.OpGe, ir.OpLe: ir.OpGt, ir.OpGt: ir.OpLe, ir.OpGe: ir.OpLt}

func (w *Wording) learn(t *ir.Term) bool {
	if t.Op == ir.OpProgram {
		for _, stmt := range ir.Reachable(t.Stmt) {
			_, terms := ir.Children(stmt)
			ir.Walk(w.learn, terms...)
		}
	}
	if _, isOrder := negations[t.Op]; isOrder {
		_, names := operands(t)
		if alike := w.comparisons[names]; len(alike) < mostAlike && !slices.Contains(alike, t) {
			w.comparisons[names] = append(alike, t)
		}
	}
	return true
}

// reword gives an equal term, whose root is as a person would write it.
func (w *Wording) reword(t *ir.Term) *ir.Term {
	switch t.Op {
	case ir.OpLt, ir.OpLe:
		if written := w.asWritten(t); written != nil {
			return written
		}
		return ir.Readable(t)
	case ir.OpEq, ir.OpAdd, ir.OpMul:
		if better := ir.Readable(t); better.Op == t.Op || better.Op == ir.OpSub || better.Op == ir.OpNeg {
			return better
		}
	}
	return t
}

// asWritten is a comparison of the source, or its negation, that becomes t over t's own operands. It is nil if there is none.
func (w *Wording) asWritten(t *ir.Term) *ir.Term {
	own, names := operands(t)
	for _, written := range w.comparisons[names] {
		theirs, _ := operands(written)
		if !slices.EqualFunc(theirs, own, func(a, b *ir.Term) bool { return a.Type == b.Type }) {
			continue
		}
		switch candidate := replaced(written, theirs, own); ir.Simplify(candidate) {
		case t:
			return candidate
		case ir.Not(t):
			return ir.Make(negations[candidate.Op], ir.Bool, candidate.Args...)
		}
	}
	return nil
}

func isLinear(t *ir.Term) bool {
	return t.Op == ir.OpAdd || t.Op == ir.OpSub || t.Op == ir.OpNeg || t.Op == ir.OpMul && len(t.Args) == 2 && t.Args[0].Op == ir.OpLit
}

// operands lists what a comparison adds up, but for numbers, in the order of their names.
func operands(comparison *ir.Term) (all []*ir.Term, names string) {
	ir.Walk(func(t *ir.Term) bool {
		if t.Op != ir.OpLit && !isLinear(t) {
			all = append(all, t)
		}
		return isLinear(t)
	}, comparison.Args...)
	slices.SortStableFunc(all, func(a, b *ir.Term) int { return strings.Compare(bareName(a), bareName(b)) })
	return all, strings.Join(ir.Map(all, bareName), " ")
}

// bareName is what an operand is called both in the source and as a slot: without owner or index.
func bareName(t *ir.Term) string {
	switch {
	case t.Op == ir.OpVar:
		name, _, _ := strings.Cut(t.Var.Name[strings.LastIndex(t.Var.Name, ".")+1:], "[")
		return name
	case t.Op == ir.OpField:
		return t.Args[0].Type.Fields[t.Index].Name
	case len(t.Args) > 0:
		return bareName(t.Args[0])
	}
	return ""
}

// replaced is a comparison over other operands. Nothing is simplified.
func replaced(comparison *ir.Term, old, fresh []*ir.Term) *ir.Term {
	return comparison.WithArgs(ir.Map(comparison.Args, func(t *ir.Term) *ir.Term {
		switch {
		case isLinear(t):
			return replaced(t, old, fresh)
		case t.Op == ir.OpLit:
			return t
		}
		return fresh[slices.Index(old, t)]
	}))
}
