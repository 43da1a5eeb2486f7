package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A broadcast is a `for` inside `atomic`, with bounds made of constants, in which no round reads what
// another writes. Its rounds can then be made at once, however many there are:
//
//   - an array that each round changes at its own index gets all those cells;
//   - a number to which each round adds 1 or nothing grows by a count;
//   - any other slot gets what the last round that writes it stores there.
type broadcast struct {
	index   *ir.Var
	down    bool
	written []*ir.Var
	own     map[*ir.Term]bool // the cells that the round of the index writes
	read    []*ir.Term        // all that a round computes
	choice  condition
}

// broadcast gives the loop as one assignment, or nil if its rounds are not seen to be independent.
// The searches for theorems without families do better with the loop.
func (l *lowerer) broadcast(stmt *ir.For, from, to *ir.Term, s scope) node {
	if stmt.Down {
		from, to = to, from
	}
	bounds := ir.FreeVars(from, to)
	switch {
	case !s.atomic, len(bounds) == 0, slices.ContainsFunc(bounds, func(v *ir.Var) bool { return v.Role != ir.Static }):
		return nil
	case len(stmt.Invariants) > 0, l.scan(stmt.Body)&hasWhile != 0, len(l.theorem.Sizes()) == 0:
		return nil
	case ir.Leaves(stmt.Body, ir.Break), ir.Leaves(stmt.Body, ir.Continue), ir.Leaves(stmt.Body, ir.Return):
		return nil
	}
	index := ir.NewVar(stmt.Var.Name, ir.Range(from, to), ir.Bound)
	restore := l.bind(stmt.Var, place{root: index.Term()})
	round, isStep := l.atomic(&ir.Atomic{At: stmt.At, Body: stmt.Body}, s).(*assignment)
	restore()
	if !isStep {
		return nil
	}
	return l.rounds(round, &broadcast{index: index, down: stmt.Down, own: map[*ir.Term]bool{}})
}

// rounds makes a step for every value of the index.
func (l *lowerer) rounds(round *assignment, b *broadcast) node {
	index := b.index
	inputs, choices := perIndex(round.choice.inputs, index)
	plain := func(t *ir.Term) *ir.Term { return throughConditionals(choices.Apply(t)) }
	passed := plain(round.choice.guard)
	b.read, b.choice = []*ir.Term{passed}, condition{inputs, b.each(passed)}
	all := &assignment{header: l.header(round.span, true), by: For, calls: round.calls, stuck: ir.False, inner: round.inner}
	for _, u := range round.updates {
		b.written = append(b.written, u.Slot)
	}
	for _, u := range round.updates {
		value := b.value(u.Slot.Term(), plain(u.Value))
		if value == nil {
			return nil
		}
		all.updates = append(all.updates, system.Update{Slot: u.Slot, Value: value})
	}
	for _, f := range round.failures {
		fails := plain(f.guard)
		b.read = append(b.read, fails)
		k := ir.NewVar(index.Name, index.Type, ir.Bound)
		reached := b.each(ir.Or(b.noLater(k.Term(), index.Term()), passed))
		f.condition = condition{inputs, ir.Exists(k, ir.And(b.at(k.Term(), fails), reached))}
		all.mayFail(f)
	}
	if b.readsWritten(b.read...) {
		return nil
	}
	all.choice = b.choice
	if round.stuck != ir.False {
		gets := all.choice
		for _, f := range all.failures {
			if f.check.kind != hint {
				gets = gets.or(f.condition)
			}
		}
		all.stuck = ir.Not(l.closed(gets))
	}
	return all
}

func (b *broadcast) at(index, t *ir.Term) *ir.Term {
	return ir.Substitute(t, ir.Bindings{b.index.Term(): index})
}

// noLater says that one round is another, or comes before it.
func (b *broadcast) noLater(one, other *ir.Term) *ir.Term {
	if b.down {
		return ir.Le(other, one)
	}
	return ir.Le(one, other)
}

// each says that a condition holds in every round.
func (b *broadcast) each(condition *ir.Term) *ir.Term {
	k := ir.NewVar(b.index.Name, b.index.Type, ir.Bound)
	return ir.Forall(k, b.at(k.Term(), condition))
}

// readsWritten reports whether a round looks at anything that the loop writes, but for its own cells.
func (b *broadcast) readsWritten(terms ...*ir.Term) bool {
	found := false
	ir.Walk(func(t *ir.Term) bool {
		found = found || t.Op == ir.OpVar && slices.Contains(b.written, t.Var)
		return !found && !b.own[t]
	}, terms...)
	return found
}

// value is what all rounds leave in a place, given what one of them does. It is nil if that cannot be told.
func (b *broadcast) value(old, one *ir.Term) *ir.Term {
	if old.Type.Kind != ir.KindArray {
		return b.scalar(old, one)
	}
	at := storedAt(old, one)
	switch {
	case at == b.index.Term() && old.Type.Index.Lo != nil && old.Type.Index.Hi != nil:
		cell := throughConditionals(ir.Select(one, at))
		b.own[ir.Select(old, at)] = true
		b.read = append(b.read, cell)
		j := ir.NewVar(b.index.Name, old.Type.Index, ir.Bound)
		return ir.Tabulate(old.Type, j, ir.Ite(ir.Fits(j.Term(), b.index.Type), b.at(j.Term(), cell), ir.Select(old, j.Term())))
	case at == nil || ir.Mentions(at, b.index) || b.mentionsWritten(at):
		return nil
	}
	if row := b.value(ir.Select(old, at), throughConditionals(ir.Select(one, at))); row != nil {
		return ir.Store(old, at, row)
	}
	return nil
}

func (b *broadcast) mentionsWritten(t *ir.Term) bool {
	return slices.ContainsFunc(b.written, func(v *ir.Var) bool { return ir.Mentions(t, v) })
}

// storedAt is the one index at which value may differ from the array old, or nil.
func storedAt(old, value *ir.Term) *ir.Term {
	var indexes []*ir.Term
	var built func(t *ir.Term) bool
	built = func(t *ir.Term) bool {
		switch t.Op {
		case ir.OpIte:
			return built(t.Args[1]) && built(t.Args[2])
		case ir.OpStore:
			indexes = union(indexes, t.Args[1:2])
			return built(t.Args[0])
		default:
			return t == old
		}
	}
	if !built(value) || len(indexes) != 1 {
		return nil
	}
	return indexes[0]
}

func (b *broadcast) scalar(old, one *ir.Term) *ir.Term {
	writes, stored := guardedWrite(old, one)
	k := ir.NewVar(b.index.Name, b.index.Type, ir.Bound)
	if old.Type == ir.Int && stored == ir.Add(old, ir.Number(1)) {
		b.read = append(b.read, writes)
		return ir.Add(old, ir.Count(k, b.at(k.Term(), writes)))
	}
	b.read = append(b.read, writes, stored)
	some := ir.Not(b.each(ir.Not(writes)))
	if !ir.Mentions(stored, b.index) {
		return ir.Ite(some, stored, old)
	}
	input := ir.NewVar("last "+b.index.Name, ir.Padded(b.index.Type), ir.Input)
	last := input.Term()
	isLast := ir.And(ir.Fits(last, b.index.Type), b.at(last, writes), b.each(ir.Or(b.noLater(b.index.Term(), last), ir.Not(writes))))
	b.choice = condition{append(b.choice.inputs, input), ir.And(b.choice.guard, ir.Implies(some, isLast))}
	return ir.Ite(some, b.at(last, stored), old)
}

// guardedWrite reads a value as `if writes then stored else old`.
func guardedWrite(old, value *ir.Term) (writes, stored *ir.Term) {
	switch {
	case value == old:
		return ir.False, old
	case old.Type == ir.Bool:
		ifTrue, ifFalse := ir.Substitute(value, ir.Bindings{old: ir.True}), ir.Substitute(value, ir.Bindings{old: ir.False})
		if !ir.Plausible(ir.And(ir.Not(ifTrue), ifFalse)) {
			return ir.Eq(ifTrue, ifFalse), ifTrue
		}
	case value.Op == ir.OpIte:
		thenWrites, then := guardedWrite(old, value.Args[1])
		elseWrites, otherwise := guardedWrite(old, value.Args[2])
		writes = ir.Ite(value.Args[0], thenWrites, elseWrites)
		switch {
		case thenWrites == ir.False:
			return writes, otherwise
		case elseWrites == ir.False:
			return writes, then
		}
		return writes, ir.Ite(value.Args[0], then, otherwise)
	}
	return ir.True, value
}

// throughConditionals reads each cell of a conditional array from the array that is chosen.
func throughConditionals(t *ir.Term) *ir.Term {
	r := &ir.Rewriter{Only: ir.HasOperator}
	r.Replace = func(t *ir.Term) *ir.Term {
		if t.Op != ir.OpSelect {
			return nil
		}
		array, index := r.Apply(t.Args[0]), r.Apply(t.Args[1])
		if array.Op != ir.OpIte {
			return nil
		}
		return ir.Ite(array.Args[0], r.Apply(ir.Select(array.Args[1], index)), r.Apply(ir.Select(array.Args[2], index)))
	}
	return r.Apply(t)
}
