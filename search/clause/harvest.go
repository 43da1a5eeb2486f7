package clause

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// patterns are the system's own terms that are worth having in a clause. The inputs and the bound
// variables that are free in them are holes.
type patterns struct {
	terms       []*ir.Term // computed indexes and values, and the cells at those
	comparisons []*ir.Term // those that no pair of terms would give
	quantified  []*ir.Term // what guards ask for
	subformulas []*ir.Term // that begin with a quantifier
}

func harvest(y *small.Typing) *patterns {
	p := &patterns{}
	var roots []*ir.Term
	for _, t := range y.System.Transitions {
		roots = append(roots, t.Guard)
		for _, u := range t.Updates {
			p.value(u.Value)
			roots = append(roots, u.Value)
		}
		if t.Thread != nil && len(t.Updates) > 0 && !t.Kind.Final() {
			p.conditions(t.Guard, true)
		}
	}
	for _, hint := range y.System.Invariants {
		roots = append(roots, hint.Term)
	}
	ir.Walk(p.visit, roots...)
	return p
}

func (p *patterns) visit(t *ir.Term) bool {
	switch t.Op {
	case ir.OpSelect, ir.OpStore:
		if index := t.Args[1]; len(index.Args) > 0 && index.Op != ir.OpSelect {
			p.terms = append(p.terms, index)
			p.value(ir.Select(t.Args[0], index))
		}
		if t.Op == ir.OpStore {
			p.value(t.Args[2])
		}
	case ir.OpForall, ir.OpExists:
		p.subformulas = append(p.subformulas, t)
	case ir.OpEq, ir.OpLe, ir.OpLt:
		if !t.Args[0].Type.Numeric() {
			break
		}
		if t.Args[0].Op == ir.OpCount && t.Args[1].Op == ir.OpLit && small.Number(t.Args[1]) <= 1 {
			break // a clause over two processes says that without a count
		}
		parts := ir.AsLinear(t.Args[0]).Parts
		for _, part := range parts {
			p.value(part.Term)
		}
		if len(parts) > 1 && t.Args[1].Op == ir.OpLit {
			p.comparisons = append(p.comparisons, t)
		}
	}
	return true
}

// value notes a term unless it is a plain cell, or one with a number added.
func (p *patterns) value(t *ir.Term) {
	if !t.Type.Scalar() || len(t.Args) == 0 || t.Op == ir.OpIte || t.Op == ir.OpMin || t.Op == ir.OpMax {
		return
	}
	if t.Type.Numeric() {
		if sum := ir.AsLinear(t); len(sum.Parts) == 1 && sum.Parts[0].Term != t {
			p.value(sum.Parts[0].Term)
			return
		}
	}
	if t.Type != ir.Bool || t.Op == ir.OpSelect {
		p.terms = append(p.terms, t)
	}
}

// conditions notes the quantifiers that a guard asks for in some case, with their signs.
func (p *patterns) conditions(guard *ir.Term, holds bool) {
	switch {
	case !guard.Has(ir.HasQuantifier):
	case guard.Op == ir.OpNot:
		p.conditions(guard.Args[0], !holds)
	case guard.Op == ir.OpAnd, guard.Op == ir.OpOr, guard.Op == ir.OpIte:
		for _, part := range guard.Args {
			p.conditions(part, holds)
		}
	default:
		p.quantified = append(p.quantified, ir.Eq(guard, ir.Truth(holds)))
	}
}

func holesOf(t *ir.Term) []*ir.Var {
	return slices.DeleteFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role != ir.Input && v.Role != ir.Bound })
}

// mayFail reports whether a term has the unknown result of a failing operation.
func mayFail(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpCall && !u.Func.Span.Known()
		return !found && u.Has(ir.HasCall)
	}, t)
	return found
}

// instances fills the holes of a pattern in each way that the options allow.
func instances(pattern *ir.Term, holes []*ir.Var, options func(hole *ir.Var) []*ir.Term) []*ir.Term {
	const mostInstances = 64
	all := []*ir.Term{pattern}
	for _, hole := range holes {
		var filled []*ir.Term
		for _, option := range options(hole) {
			for _, t := range all[:min(len(all), mostInstances)] {
				filled = append(filled, ir.Substitute(t, ir.Bindings{hole.Term(): option}))
			}
		}
		all = filled
	}
	return slices.DeleteFunc(all, func(t *ir.Term) bool { return t.Op == ir.OpLit || mayFail(t) })
}

// ofClass lists the bases that could stand for a hole, and that are wanted.
func (l *language) ofClass(hole *ir.Var, wanted func(*base) bool) []*ir.Term {
	var options []*ir.Term
	for _, b := range l.bases {
		if hole.Type.Scalar() && b.term.Type == hole.Type.Sort() && b.class == l.ClassOf(hole.Term()) && wanted(b) {
			options = append(options, b.term)
		}
	}
	return options
}

func (l *language) withVariables(pattern *ir.Term) []*ir.Term {
	return instances(pattern, holesOf(pattern), func(hole *ir.Var) []*ir.Term {
		return l.ofClass(hole, func(b *base) bool { return l.isVariable(b) && ir.Fits(b.term, hole.Type) == ir.True })
	})
}

// addHarvest offers the system's own terms and comparisons, about the language's variables.
func (l *language) addHarvest(p *patterns) {
	for _, pattern := range p.terms {
		for _, t := range l.withVariables(pattern) {
			l.add(t, 0)
		}
	}
	for _, pattern := range p.comparisons {
		for _, t := range l.withVariables(pattern) {
			atom, _ := ir.Atom(t)
			if len(atom.Args) == 2 && atom.Args[1].Op == ir.OpLit && atom.Args[0].Op == ir.OpAdd && !isPlainDifference(atom) {
				sum := l.add(atom.Args[0], 0)
				sum.alone = true
				l.features = append(l.features, newFeature(ordered, sum, nil, atom.Args[1:], plainCost))
			}
		}
	}
}

// isPlainDifference reports whether a comparison says that two terms are at most 1 apart.
func isPlainDifference(atom *ir.Term) bool {
	parts := ir.AsLinear(atom.Args[0]).Parts
	limit := small.Number(atom.Args[1])
	isConstant := func(p ir.Part) bool { return !p.Term.Has(ir.HasState | ir.HasBound) }
	return len(parts) == 2 && !slices.ContainsFunc(parts, isConstant) && ir.Sub(parts[0].Term, parts[1].Term) == atom.Args[0] && -1 <= limit && limit <= 1
}

// addConditions offers each quantified guard as something that once held: of any term for a value that
// the step chose, or of some value. Unless all are wanted it offers only those that need neither.
func (l *language) addConditions(p *patterns, all bool) {
	var found []*ir.Term
	for _, pattern := range p.quantified {
		holes := slices.DeleteFunc(holesOf(pattern), func(v *ir.Var) bool { return !v.Type.Scalar() })
		if len(holes) > 0 && !all {
			continue
		}
		options := func(hole *ir.Var) []*ir.Term {
			return l.ofClass(hole, func(b *base) bool { return b.cost == 0 && !b.inner })
		}
		found = append(found, instances(pattern, holes, options)...)
		for i, hole := range holes {
			for _, t := range instances(pattern, slices.Delete(slices.Clone(holes), i, i+1), options) {
				found = append(found, ir.Exists(hole, t))
			}
		}
	}
	for _, t := range found {
		if atom, _ := ir.Atom(t); atom.Op != ir.OpLit && !atom.Has(ir.HasInput) {
			l.add(atom, extraCost)
		}
	}
}

// addSubformulas offers the quantified parts of the goals and guards about the language's variables, since
// one of those may be inductive as it stands, or where some cell says so.
func (l *language) addSubformulas(p *patterns) {
	for _, pattern := range p.subformulas {
		for _, t := range l.withVariables(pattern) {
			if atom, _ := ir.Atom(t); !atom.Has(ir.HasInput) {
				l.add(atom, 2*extraCost)
			}
		}
	}
}
