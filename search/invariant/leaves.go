package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

func isOpaqueSize(t *ir.Term, all []*ir.Var) bool {
	var sizes func(*ir.Type) bool
	sizes = func(typ *ir.Type) bool {
		return typ != nil && (typ.Size != nil && typ.Size == t.Var || sizes(typ.Index) || sizes(typ.Elem))
	}
	return t.Var.Role == ir.Static && slices.ContainsFunc(all, func(v *ir.Var) bool { return sizes(v.Type) })
}

const mostCompounds = 40

func firstOf[T any](n int, list []T) []T { return list[:min(len(list), n)] }

// gatherLeaves puts first what equations should not be solved for.
func (b *builder) gatherLeaves() {
	state := slices.Concat(b.system.Constants, b.counters, b.system.Slots)
	for _, v := range state {
		if !slices.Contains(b.fixed, v) && !isOpaqueSize(v.Term(), state) {
			b.leaves.add(scalarsOf(v.Term())...)
		}
	}
	b.leaves.add(ir.Map(b.found.indexes, (*ir.Var).Term)...)
	compound := slices.Clone(firstOf(mostCompounds, b.found.leaves.list))
	for _, g := range b.generators {
		compound = append(compound, offered(g.terms, b)...)
	}
	b.leaves.add(filter(compound, func(t *ir.Term) bool { return !b.indexed(t) })...)
	b.leaves.add(compound...)
}

// compounds are maxima and the like, and the terms of the system as they stand at other times.
func (b *builder) compounds() []*ir.Term {
	terms := slices.Concat(b.found.leaves.list, filter(b.found.choices.list, func(t *ir.Term) bool { return !b.indexed(t) }))
	terms = append(terms, b.midway(terms)...)
	return firstOf(mostCompounds, append(terms, b.earlier(terms)...))
}

// earlier gives terms as they were before a counter in them last went up or down.
func (b *builder) earlier(terms []*ir.Term) []*ir.Term {
	then := gleaning{indexes: b.found.indexes}
	for _, a := range b.assignments {
		if step := a.increment(); step != nil && step.Op == ir.OpLit {
			back := ir.Bindings{a.slot: ir.Sub(a.slot, step)}.Rewriter()
			then.take(ir.Map(terms, back.Apply)...)
		}
	}
	return slices.Concat(then.leaves.list, then.choices.list)
}

// remainders are those of the integers that are counted or multiplied, by 2, by the strides and by the system's own divisors.
func (b *builder) remainders() []*ir.Term {
	const largest = 8
	var divisors, counted termSet
	divisors.add(ir.Number(2))
	strided := false
	divisor := func(t *ir.Term) {
		if n, ok := t.Int64(); ok && max(n, -n) > 1 && max(n, -n) <= largest {
			divisors.add(ir.Abs(t))
		}
	}
	for _, t := range b.found.choices.list {
		if t.Op == ir.OpMod || t.Op == ir.OpDiv {
			divisor(t.Args[1])
		}
	}
	for _, a := range b.assignments {
		if step := a.increment(); step != nil && step.Type == ir.Int && !b.isCounter(a.slot.Var) {
			counted.add(a.slot)
			divisor(step)
			strided = strided || step.Op == ir.OpLit && ir.Abs(step) != ir.Number(1)
		} else if a.slot.Type == ir.Int {
			for _, part := range ir.AsLinear(a.value).Parts {
				if factor := ir.Literal(ir.Int, part.Factor); ir.Abs(factor) != ir.Number(1) {
					counted.add(a.slot)
					divisor(factor)
				}
			}
		}
	}
	counted.add(filter(ir.Map(b.found.indexes, (*ir.Var).Term), func(k *ir.Term) bool { return k.Type == ir.Int && strided })...)
	var remainders []*ir.Term
	for _, divisor := range divisors.list {
		for _, t := range counted.list {
			if remainder := ir.Mod(t, divisor); remainder.Op == ir.OpMod {
				remainders = append(remainders, remainder)
			}
		}
	}
	return firstOf(mostCompounds, remainders)
}

// singles gives each leaf its feature and its axes.
func (b *builder) singles() {
	for _, t := range b.leaves.list {
		isCounter := t.Op == ir.OpVar && b.isCounter(t.Var)
		values := ir.Declared(t)
		count, isFinite := values.Count()
		switch {
		case isCounter && count <= mostBuckets, isFinite && count > 0 && (count <= fewValues || count <= mostBuckets && !t.Type.Numeric()):
			b.feature(t, finite)
		case t.Type.Numeric():
			b.feature(t, ordered)
		}
		if t.Type.Numeric() && !isCounter {
			b.axis(t, !isSimple(t))
		} else if isFinite && (isCounter || count <= fewValues) {
			for i := 1; i < count; i++ {
				b.axis(indicator(ir.Eq(t, values.Value(i))), t.Op != ir.OpVar)
			}
		}
	}
}

func (b *builder) axis(t *ir.Term, compound bool) {
	b.axes = append(b.axes, axis{term: t, column: b.column(t), compound: compound})
}

// numeric are the leaves with arithmetic.
func (b *builder) numeric() []*ir.Term {
	return filter(b.leaves.list, func(t *ir.Term) bool { return t.Type.Numeric() && (t.Op != ir.OpVar || !b.isCounter(t.Var)) })
}
