package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A hint names the local of one branch as P[j].x. The front end makes that a cell of an array, whose
// Var.Of is the local. Here the array gets its value, and the hint its condition that the local exists.

// A lifetime is one instance of such a local, in one thread.
type lifetime struct {
	thread *thread
	value  *ir.Term
	marker *ir.Var // a slot without content, by which the block of the local's scope is known
}

func (l *lowerer) indexedArrays() []*ir.Var {
	hints := clauseTerms(slices.Concat(l.theorem.Invariants, l.theorem.Decreases))
	return slices.DeleteFunc(ir.FreeVars(hints...), func(v *ir.Var) bool { return v.Of == nil })
}

func (l *lowerer) noteIndexed() {
	l.indexed = map[*ir.Var][]lifetime{}
	for _, array := range l.indexedArrays() {
		l.pinned[array.Of], l.indexed[array.Of] = true, nil
	}
}

// scopeOf is the scope of a variable that is bound, with a marker if a hint needs one.
func (l *lowerer) scopeOf(v *ir.Var, body node, s scope) node {
	if _, named := l.indexed[v]; !named || s.atomic || s.negated {
		return body
	}
	marker := l.slot("scope of "+v.Name, ir.Range(ir.Number(0), ir.Number(0)), slotInfo{owner: s.thread})
	l.indexed[v] = append(l.indexed[v], lifetime{s.thread, l.places[v].read(), marker})
	return l.block(Var, []*ir.Var{marker}, body)
}

// value is that of the `each` of which a thread is a branch, or nil.
func (t *thread) value() *ir.Term {
	if t.fork == nil {
		return nil
	}
	return t.fork.values[slices.Index(t.fork.branches, t)]
}

// isActive says that a thread has started and not left.
func (t *thread) isActive() *ir.Term {
	if t.fork == nil {
		return ir.True
	}
	return ir.And(t.parent.isActive(), t.parent.runs(t.fork), ir.Not(t.left()))
}

// of says whether the instance exists in the branch whose value is j, and what it holds there.
func (i lifetime) of(l *logic, j *ir.Term) (exists, value *ir.Term) {
	branch := i.thread
	for branch != nil && branch.value() == nil {
		branch = branch.parent
	}
	if branch == nil || branch.value().Type != j.Type || len(i.thread.locations) == 0 {
		return ir.False, nil
	}
	isScope := func(n node) bool {
		b, ok := n.(*block)
		return ok && slices.Contains(b.vars, i.marker)
	}
	exists = ir.And(i.thread.isActive(), i.thread.among(func(at *location) bool { return isUnderWay(at.rest, isScope) }))
	if branch.members == nil {
		return ir.And(ir.Eq(j, branch.value()), exists), i.value
	}
	lift := branch.members.of(l, j)
	return ir.And(ir.Fits(j, branch.members.index.Type), lift(exists)), lift(i.value)
}

// bindIndexed gives each array its value. One whose local is in no `each` gets none, so its hints are left out.
func (l *lowerer) bindIndexed() {
	for _, array := range l.indexedArrays() {
		j := ir.NewVar("j", array.Type.Index, ir.Bound)
		if exists, value := l.cell(array, j.Term()); exists != ir.False {
			l.instances[array] = []place{{root: ir.Tabulate(array.Type, j, value)}}
		}
	}
}

func (l *lowerer) cell(array *ir.Var, j *ir.Term) (exists, value *ir.Term) {
	exists = ir.False
	for _, instance := range l.indexed[array.Of] {
		here, held := instance.of(l.logic, j)
		switch {
		case here == ir.False:
		case exists == ir.False:
			exists, value = here, held
		default:
			exists, value = ir.Or(exists, here), ir.Ite(here, held, value)
		}
	}
	return exists, value
}

// whileInScope restricts an invariant to the branches in which the locals that it names exist. A
// quantifier ranges over those branches alone.
func (l *lowerer) whileInScope(hint ir.Clause) ir.Clause {
	var restrict func(t *ir.Term) *ir.Term
	restrict = func(t *ir.Term) *ir.Term {
		if !t.Binds() || t.Args[0].Type != ir.Bool || t.Op == ir.OpTabulate {
			return nil
		}
		body := ir.Transform(t.Args[0], restrict)
		exist := l.namedLocals(t.Args[0], t.Var)
		if t.Op == ir.OpForall {
			return t.WithArgs([]*ir.Term{ir.Make(ir.OpImplies, ir.Bool, exist, body)})
		}
		return t.WithArgs([]*ir.Term{ir.Make(ir.OpAnd, ir.Bool, exist, body)})
	}
	if slices.ContainsFunc(ir.FreeVars(hint.Term), func(v *ir.Var) bool { return v.Of != nil }) {
		hint.Term = ir.Make(ir.OpImplies, ir.Bool, l.namedLocals(hint.Term, nil), ir.Transform(hint.Term, restrict))
	}
	return hint
}

// namedLocals says that those locals in t exist whose index depends on no variable that t binds and,
// unless that is nil, on v.
func (l *lowerer) namedLocals(t *ir.Term, v *ir.Var) *ir.Term {
	free := ir.FreeVars(t)
	var all []*ir.Term
	ir.Walk(func(u *ir.Term) bool {
		if u.Op != ir.OpSelect || u.Args[0].Op != ir.OpVar || u.Args[0].Var.Of == nil {
			return true
		}
		array, index := u.Args[0].Var, u.Args[1]
		isInner := slices.ContainsFunc(ir.FreeVars(index), func(x *ir.Var) bool { return !slices.Contains(free, x) })
		if !isInner && (v == nil || ir.Mentions(index, v)) {
			j := ir.NewVar("j", array.Type.Index, ir.Bound)
			exists, _ := l.cell(array, j.Term())
			inScope := ir.NewVar(array.Name+" exists", ir.ArrayOf(j.Type, ir.Bool), ir.Local)
			l.instances[inScope] = []place{{root: ir.Tabulate(inScope.Type, j, exists)}}
			all = append(all, ir.Make(ir.OpSelect, ir.Bool, inScope.Term(), index))
		}
		return true
	}, t)
	return ir.Make(ir.OpAnd, ir.Bool, all...)
}
