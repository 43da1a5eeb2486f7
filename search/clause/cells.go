package clause

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// addCells offers the scalars of the state, with the language's variables and the constants that name a
// process as indexes. With nested, one index of each may also be a term that is already there.
func (l *language) addCells(nested bool) {
	for _, v := range l.System.Constants {
		if v.Type.Scalar() && len(l.ClassOf(v.Term()).Constants) == 0 || v.Type.Hi != nil {
			if !l.isWatched(v) && !l.isSize(v.Term()) {
				l.add(v.Term(), 0)
			}
		}
	}
	for _, s := range l.Sorts {
		if some := ir.Inhabited(s.Type); some != ir.True && l.mayBeEmpty {
			l.add(some, 0)
		}
	}
	c := cells{language: l}
	for _, b := range l.bases {
		switch {
		case b.term.Op == ir.OpVar && !b.term.Var.Changes():
			c.plain = append(c.plain, b)
		case nested && b.cost == 0 && !b.alone:
			c.nested = append(c.nested, b)
		}
	}
	for _, v := range slices.Concat(l.System.Constants, l.System.Slots) {
		if l.Matters(v) && (v.Changes() || !v.Type.Scalar()) {
			c.parts(v.Term(), 0)
		}
	}
	for _, f := range l.Funcs {
		c.calls(f, nil, 0)
	}
}

// isWatched reports whether a constant only says whose fairness a mark stands for.
func (l *language) isWatched(v *ir.Var) bool {
	for _, mark := range l.System.Marks {
		if mark.Member == v {
			return true
		}
	}
	return false
}

type cells struct {
	*language
	plain, nested []*base
}

// indexes visits the terms that may index something, with what each adds to the cost.
func (c cells) indexes(class *small.Class, t *ir.Type, cost int, visit func(index *ir.Term, cost int)) {
	for _, b := range c.plain {
		if b.class == class && b.term.Type == t.Sort() && (!c.isVariable(b) || b.term.Var.Type == t || !small.IsSized(t)) {
			visit(b.term, cost)
		}
	}
	for _, b := range c.nested {
		if b.class == class && b.term.Type == t.Sort() && cost == 0 {
			visit(b.term, extraCost)
		}
	}
}

func (c cells) parts(t *ir.Term, cost int) {
	switch typ := ir.Declared(t); typ.Kind {
	case ir.KindRecord:
		for _, field := range ir.Parts(t) {
			c.parts(field, cost)
		}
	case ir.KindArray:
		c.indexes(c.IndexOf(t), typ.Index, cost, func(index *ir.Term, cost int) { c.parts(ir.Select(t, index), cost) })
	case ir.KindSeq:
		c.add(ir.Len(t), cost)
		c.parts(ir.Select(t, ir.Number(0)), cost)
		c.indexes(c.IndexOf(t), ir.Nat, cost, func(index *ir.Term, cost int) { c.parts(ir.Select(t, index), cost) })
	case ir.KindSet:
		c.members(t, nil, cost)
	default:
		b := c.add(t, cost)
		b.alone = b.alone || c.isCounter(t)
	}
}

// members offers that a set has an element, of which the first few scalars are given.
func (c cells) members(set *ir.Term, given []*ir.Term, cost int) {
	elem := ir.Declared(set).Elem
	if len(given) == len(elem.Scalars()) {
		c.add(ir.Member(ir.MakeKey(elem, given), set), cost)
		return
	}
	extend := func(part *ir.Term, cost int) { c.members(set, append(slices.Clip(given), part), cost) }
	if t := elem.Scalars()[len(given)]; small.IsListed(t) {
		for _, value := range t.All() {
			extend(value, cost)
		}
	} else {
		c.indexes(c.MembersOf(set)[len(given)], t, cost, extend)
	}
}

func (c cells) calls(f *ir.Func, args []*ir.Term, cost int) {
	if len(args) == len(f.Params) {
		c.parts(ir.Call(f, args...), cost)
		return
	}
	c.indexes(c.ParameterOf(f, len(args)), f.Params[len(args)].Type, cost, func(index *ir.Term, cost int) {
		c.calls(f, append(slices.Clip(args), index), cost)
	})
}

// isCounter reports whether a term says where a thread or a member stands.
func (l *language) isCounter(t *ir.Term) bool {
	for t.Op == ir.OpSelect {
		t = t.Args[0]
	}
	for _, thread := range l.System.Threads {
		if t.Op == ir.OpVar && (thread.Counter == t.Var || thread.Members != nil && thread.Members.Counter == t.Var) {
			return true
		}
	}
	return false
}

// addSums offers the sum of two cells of an array of numbers that the system adds to.
func (l *language) addSums() {
	cells := slices.DeleteFunc(slices.Clone(l.bases), func(b *base) bool {
		return b.term.Op != ir.OpSelect || b.cost > 0 || b.inner || b.term.Type != ir.Int || !b.class.Arithmetic || b.class == l.IndexOf(b.term.Args[0])
	})
	for i, a := range cells {
		for _, b := range cells[:i] {
			if a.term.Args[0] == b.term.Args[0] {
				l.add(ir.Add(a.term, b.term), extraCost)
			}
		}
	}
}
