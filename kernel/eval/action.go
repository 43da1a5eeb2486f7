package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// meetAction meets a formula without temporal operators. It settles the primed variables that the
// formula needs, and defers what it says about double-primed ones.
func (t *try) meetAction(one member, f formula, e expansion) iter.Seq[expansion] {
	inner := t.at(one, e)
	x, s := inner.eval(f.term)
	if s == nil {
		return provided(x.isTrue() == f.want, e)
	}
	if s == unknown {
		t.doubt = true
		return never
	}
	f = t.basic(f)
	if inner.splits(f, s) {
		return t.meetParts(one, f, e)
	}
	if s == later {
		var past []value
		past, s = each(t.stepLeaves(f.term), inner.eval)
		if s == nil {
			return e.leaving(member{process: deferred{f, t.list(past)}, statics: one.statics, wasServed: true})
		}
	}
	if s.needs == nil {
		t.doubt = true
		return never
	}
	return flatMap(inner.outcomes(f, s.needs), func(x value) iter.Seq[expansion] {
		return t.meetAction(one, f, expansion{e.after.with(s.needs, x), e.next, e.failed})
	})
}

// splits reports whether a formula that met an error is better met part by part.
func (v *view) splits(f formula, s *evalError) bool {
	switch f.term.Op {
	case ir.OpAnd, ir.OpOr:
		return s != later || f.universal()
	case ir.OpForall, ir.OpExists:
		n, counted := f.term.Var.Type.Count()
		return s != later && counted && n <= fewValues
	default:
		return false
	}
}

// outcomes lists the values that the step might leave in x for an atom to be met.
func (t *try) outcomes(f formula, x *ir.Var) iter.Seq[value] {
	likely := []value{t.present(x)}
	switch op := f.term.Op; {
	case op == ir.OpFrame && f.want && !slices.ContainsFunc(f.term.Args, func(p *ir.Term) bool { return t.isPartOf(p, x) }):
		return slices.Values(likely)
	case op == ir.OpEq && f.want, op == ir.OpNe && !f.want:
		for i, side := range f.term.Args {
			if solution, unique := t.solve(side, f.term.Args[1-i], x); unique {
				return slices.Values(t.fitting([]value{solution}, x.Type))
			} else if solution != unset {
				likely = append([]value{solution}, likely...)
			}
		}
	}
	return t.choices(x.Type, x, f.term, likely...)
}

func (v *view) isPartOf(t *ir.Term, x *ir.Var) bool {
	p, _ := v.locate(ir.Root(t).Term())
	return p.root == x
}

// solve finds a value for x' that makes side, a part of it, equal to other; or else unset.
func (v *view) solve(side, other *ir.Term, x *ir.Var) (solution value, unique bool) {
	root := side
	for root.Op == ir.OpSelect || root.Op == ir.OpField {
		root = root.Args[0]
	}
	if root.Op != ir.OpVar || root.Index != 1 {
		return unset, false
	}
	p, s := v.locate(side)
	if s != nil || p.root != x {
		return unset, false
	}
	solution, s = v.eval(other)
	if s == nil {
		solution, s = v.put(v.present(x), x.Type, p.path, solution)
	}
	if s != nil {
		return unset, false
	}
	return solution, len(p.path) == 0
}

// A deferred is a claim about the environment's step, with what it read before that step.
type deferred struct {
	formula formula
	past    value // the list of the values of the formula's stepLeaves
}

func (d deferred) moves(t try) iter.Seq[move] {
	met := d.met(&t.view)
	t.doubt = t.doubt || met == Unknown
	if met != True || t.event == fails {
		return none
	}
	return only(move{rest: conjunction{t.group(nil)}, after: t.after, served: true})
}

func (d deferred) met(v *view) Truth {
	if result := d.previousStep(v).test(d.formula.term); result != Unknown {
		return truth(result == truth(d.formula.want))
	}
	return Unknown
}

// previousStep is the view of the claim's own step, from the state that followed it.
func (d deferred) previousStep(v *view) *view {
	back := *v
	back.past = map[*ir.Term]value{}
	for i, leaf := range v.stepLeaves(d.formula.term) {
		back.past[leaf] = d.past.parts()[i]
	}
	return &back
}
