package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A problem asks for a run that satisfies some givens and refutes a goal.
type problem struct {
	givens []given
	goal   ir.Clause
	scope  scope // what all of it is translated in
}

// A given is one conjunct. A check that fails in a quiet one removes the run instead of refuting the goal.
type given struct {
	ir.Clause
	quiet bool
}

// assume adds the conjuncts of a formula to the givens.
func (p *problem) assume(c ir.Clause, quiet bool) {
	switch t := plain(c.Term); {
	case t.Op == ir.OpAnd && t.Has(ir.HasTemporal), t.Op == ir.OpAnd && len(t.Args) == 0:
		for _, part := range t.Args {
			p.assume(ir.Clause{Term: part, Span: c.Span}, quiet)
		}
	default:
		p.givens = append(p.givens, given{ir.Clause{Term: t, Span: c.Span}, quiet})
	}
}

// problemOf reads `show A -> G` as `given A; show G`.
func problemOf(theorem *ir.Theorem) problem {
	p := problem{goal: theorem.Goal}
	for _, g := range theorem.Givens {
		p.assume(g, false)
	}
	for p.goal.Term.Op == ir.OpImplies {
		p.assume(ir.Clause{Term: p.goal.Term.Args[0], Span: p.goal.Span}, false)
		p.goal.Term = p.goal.Term.Args[1]
	}
	return p
}

// startsOnly reports whether the givens speak of the first state alone.
func (p *problem) startsOnly() bool {
	return !slices.ContainsFunc(p.givens, func(g given) bool { return g.Term.Has(ir.NotState) })
}

// isStatic reports whether the problem is about constants alone.
func (p *problem) isStatic() bool {
	return !slices.ContainsFunc(append(p.terms(), p.goal.Term), func(t *ir.Term) bool { return t.Has(ir.HasState | ir.NotState) })
}

func (p *problem) terms() []*ir.Term {
	return ir.Map(p.givens, func(g given) *ir.Term { return g.Term })
}

// lowerTheorem fills in the system, and gives its conjuncts.
func (l *lowerer) lowerTheorem() []*thread {
	theorem := l.theorem
	if doubt := theorem.Doubt; doubt != nil && !doubt.Harmless {
		panic(unsupported(theorem.Goal.Span, "all sizes at once, since the goal can tell whether "+doubt.Place.String()+" is shared, and that may depend on the size"))
	}
	l.sys.Axioms = ir.And(l.constantsExist(), ir.And(clauseTerms(l.clauses(l.file.Axioms, scope{}))...))
	l.pinned = usesOf(nil, clauseTerms(slices.Concat(theorem.Invariants, theorem.Decreases))).mentioned
	l.noteIndexed()
	for _, g := range theorem.Globals {
		value := spread(g.Var.Name, g.Var.Type, func(name string, t *ir.Type) *ir.Var {
			l.globals = append(l.globals, l.slot(name, t, slotInfo{visible: true}))
			return l.globals[len(l.globals)-1]
		})
		l.places[g.Var] = place{root: value}
		l.sys.Globals = append(l.sys.Globals, system.View{Var: g.Var, Value: value})
	}
	for _, v := range theorem.Legend.Records {
		l.pinned[v] = true
	}
	l.sys.Legend = theorem.Legend
	l.declareObservers()
	p := problemOf(theorem)
	p.scope = scope{top: true, abstract: true}
	if goal := p.goal.Term; goal.Op == ir.OpBox && p.startsOnly() {
		p.assume(ir.Clause{Term: goal.Args[0], Span: p.goal.Span}, false)
		p.goal.Term = goal.Args[1]
	}
	if p.isStatic() && len(theorem.Decreases) > 0 {
		l.sys.Facts = append(l.sys.Facts, l.fact(theorem, true))
	}
	l.assumeLemmas(&p)
	finish := l.plainGoal(&p)
	conjuncts := l.assemble(p, l.theoremHints)
	l.takeCalls()
	finish()
	return conjuncts
}

// theoremHints adds the invariants and the rank of the theorem, once its locals have slots.
func (l *lowerer) theoremHints() {
	l.bindIndexed()
	for _, hint := range l.theorem.Invariants {
		for _, instance := range l.instancesOf(l.whileInScope(hint)) {
			l.sys.Invariants = append(l.sys.Invariants, instance...)
		}
	}
	if len(l.theorem.Decreases) > 0 {
		l.sys.Ranks = append(l.sys.Ranks, l.instancesOf(l.theorem.Decreases...)...)
	}
}

// instancesOf translates some hints once for each instance of the locals that they name.
func (l *lowerer) instancesOf(hints ...ir.Clause) [][]ir.Clause {
	locals := slices.DeleteFunc(ir.FreeVars(clauseTerms(hints)...), func(v *ir.Var) bool { return v.Role != ir.Local && v.Role != ir.Counter })
	most := 1
	for _, v := range locals {
		most = max(most, len(l.instances[v]))
	}
	if slices.ContainsFunc(locals, func(v *ir.Var) bool { return len(l.instances[v]) != 1 && len(l.instances[v]) != most }) {
		l.sys.Ignored = append(l.sys.Ignored, hints...)
		return nil
	}
	all := make([][]ir.Clause, most)
	for i := range all {
		for _, v := range locals {
			l.places[v] = l.instances[v][i%len(l.instances[v])]
		}
		all[i] = l.clauses(hints, scope{})
	}
	return all
}
