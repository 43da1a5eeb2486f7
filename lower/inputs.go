package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// and keeps the inputs of d as they are. Those of c are renamed if they clash, since normal forms
// are shared and the two may come from one node.
func (c condition) and(d condition) condition {
	inputs, rename := apart(c.inputs, d.inputs)
	return condition{slices.Concat(inputs, d.inputs), ir.And(rename(c.guard), d.guard)}
}

func (c condition) or(d condition) condition {
	switch {
	case c.guard == ir.False:
		return d
	case d.guard == ir.False:
		return c
	}
	return condition{union(c.inputs, d.inputs), ir.Or(c.guard, d.guard)}
}

// union is a, and then what b has besides.
func union[T comparable](a, b []T) []T {
	all := append(make([]T, 0, len(a)+len(b)), a...)
	for _, x := range b {
		if !slices.Contains(a, x) {
			all = append(all, x)
		}
	}
	return slices.Clip(all)
}

// closed is a condition as one formula. Each input may multiply its size, so it looks at the clock.
func (c *clock) closed(of condition) *ir.Term {
	t := of.guard
	for _, v := range slices.Backward(of.inputs) {
		c.heedClock()
		t = ir.Exists(v, t)
	}
	return t
}

// apart renames those inputs that are also among others.
func apart(inputs, others []*ir.Var) (renamed []*ir.Var, rename func(*ir.Term) *ir.Term) {
	fresh := ir.Bindings{}
	renamed = ir.Map(inputs, func(v *ir.Var) *ir.Var {
		if !slices.Contains(others, v) {
			return v
		}
		w := ir.NewVar(v.Name, v.Type, ir.Input)
		fresh[v.Term()] = w.Term()
		return w
	})
	if len(fresh) == 0 {
		return inputs, func(t *ir.Term) *ir.Term { return t }
	}
	return renamed, fresh.Rewriter().Apply
}

// solved takes out the inputs that the guard defines by an equation, and those that nothing uses, whose
// types are never empty.
// No input is defined by a term with one of the barred traits. The one that names a family's mover is never defined,
// since a run has to say who moved.
func (c stepCase) solved(barred ir.Trait) stepCase {
	for len(c.inputs) > 0 && c.guard != ir.False {
		solvable := slices.DeleteFunc(slices.Clone(c.inputs), c.thread.isMover)
		values, fits := definitions(condition{solvable, c.guard}, barred)
		if len(values) == 0 {
			break
		}
		c = c.rewritten(values.Rewriter().Apply)
		c.guard = ir.And(c.guard, fits)
	}
	c.inputs = usedInputs(c)
	return c
}

// definitions finds values for some inputs, none of which mentions another of them.
func definitions(c condition, barred ir.Trait) (values ir.Bindings, fits *ir.Term) {
	values, fits = ir.Bindings{}, ir.True
	open := map[*ir.Var]bool{}
	for _, v := range c.inputs {
		open[v] = true
	}
	for _, literal := range ir.Conjuncts(c.guard) {
		if !literal.Has(ir.HasInput) || literal.Has(barred) {
			continue
		}
		vars := ir.FreeVars(literal)
		if slices.ContainsFunc(vars, func(v *ir.Var) bool { return values[v.Term()] != nil }) {
			continue
		}
		for _, v := range slices.Backward(vars) {
			if !open[v] {
				continue
			}
			if value := ir.Solve(literal, v.Term()); value != nil {
				values[v.Term()], fits = value, ir.And(fits, ir.Fits(value, v.Type))
				for _, w := range vars {
					open[w] = false
				}
				break
			}
		}
	}
	return values, fits
}

func usedInputs(c stepCase) []*ir.Var {
	if len(c.inputs) == 0 {
		return nil
	}
	used := map[*ir.Var]bool{}
	ir.Walk(func(t *ir.Term) bool {
		used[t.Var] = true
		return t.Has(ir.HasInput)
	}, c.terms()...)
	return slices.DeleteFunc(slices.Clone(c.inputs), func(v *ir.Var) bool {
		unused := !used[v]
		used[v] = false
		return unused
	})
}
