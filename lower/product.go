package lower

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// product pairs the steps of two forms. It leaves out their silent steps and failures.
func (l *logic) product(a, b normal, join func(...node) node) normal {
	n := normal{ends: a.ends.and(b.ends), endsBy: outside(a.endsBy, b.endsBy)}
	for _, x := range a.cases {
		for _, y := range b.cases {
			l.tick()
			if x.mode.isSilent() || y.mode.isSilent() {
				continue
			}
			if c := together(x, y); c.guard != ir.False && l.plausible(c.guard) {
				c.rest = join(x.rest, y.rest)
				n.add(c)
			}
		}
	}
	n.cases = merged(n.cases)
	return n
}

// plausible is ir.Plausible, which each further factor of a product would ask again of most guards.
func (b *builder) plausible(guard *ir.Term) bool {
	if b.guards == nil {
		b.guards = map[*ir.Term]bool{}
	}
	answer, known := b.guards[guard]
	if !known {
		answer = ir.Plausible(guard)
		b.guards[guard] = answer
	}
	return answer
}

// together is the step that is both x and y, without its remainder.
func together(x, y stepCase) stepCase {
	inputs, rename := apart(y.inputs, x.inputs)
	if !slices.Equal(inputs, y.inputs) {
		y = y.rewritten(rename)
	}
	switch {
	case x.mode == y.mode:
	case x.mode == either:
		x = x.as(y.mode)
	case y.mode == either:
		y = y.as(x.mode)
	default:
		x.guard = ir.False
	}
	agree := ir.True
	switch {
	case x.framed && y.framed:
		x.writes, agree = commonWrites(storeOf(x.writes), storeOf(y.writes))
	case x.framed:
		y = y.rewritten(afterWrites(x.writes))
	case y.framed:
		x = x.rewritten(afterWrites(y.writes))
		x.framed, x.writes = true, y.writes
	}
	x.condition = condition{slices.Concat(x.inputs, inputs), ir.And(x.guard, y.guard, agree)}
	x.slots, x.occupies = slices.Concat(x.slots, y.slots), slices.Concat(x.occupies, y.occupies)
	x.pending = unitePending(x.pending, y.pending)
	x.rules, x.draining = union(x.rules, y.rules), x.draining || y.draining
	if !x.span.Known() {
		x.span, x.thread, x.accounts, x.assigns = y.span, y.thread, y.accounts, y.assigns
	}
	return x.solved(ir.HasPrime | ir.HasDoublePrime | ir.HasStepFact)
}

func commonWrites(a, b store) (writes []system.Update, agree *ir.Term) {
	var equal []*ir.Term
	for _, v := range slices.Concat(a.order, b.order) {
		equal = append(equal, ir.Eq(a.get(v), b.get(v)))
	}
	return slices.DeleteFunc(a.updates(), func(u system.Update) bool { return b.get(u.Slot) == u.Slot.Term() }), ir.And(equal...)
}

// afterWrites replaces each x' by what a framed step leaves in x.
func afterWrites(writes []system.Update) func(*ir.Term) *ir.Term {
	s := storeOf(writes)
	r := ir.Rewriter{Only: ir.HasPrime, Replace: func(t *ir.Term) *ir.Term {
		if t.Op == ir.OpVar {
			return s.get(t.Var)
		}
		return nil
	}}
	return r.Apply
}

func unitePending(a, b []system.Pending) []system.Pending {
	if len(a) == 0 {
		return b
	} else if len(b) == 0 {
		return a
	}
	all := slices.Concat(a, b)
	slices.SortStableFunc(all, func(p, q system.Pending) int { return cmp.Compare(p.Mark, q.Mark) })
	united := all[:1]
	for _, p := range all[1:] {
		if last := &united[len(united)-1]; last.Mark == p.Mark {
			last.When = ir.Or(last.When, p.When)
		} else {
			united = append(united, p)
		}
	}
	return united
}

// merged joins cases that differ in their guards alone.
func merged(cases []stepCase) []stepCase {
	type key struct {
		rest             node
		mode             mode
		framed, draining bool
		span             source.Span
		thread           *thread
	}
	var result []stepCase
	alike := map[key][]int{}
	for _, c := range cases {
		k := key{c.rest, c.mode, c.framed, c.draining, c.span, c.thread}
		i := slices.IndexFunc(alike[k], func(i int) bool {
			d := result[i]
			return slices.Equal(c.inputs, d.inputs) && slices.Equal(c.writes, d.writes) && slices.Equal(c.slots, d.slots) &&
				slices.Equal(c.pending, d.pending) && len(c.occupies)+len(d.occupies) == 0
		})
		if i >= 0 {
			same := &result[alike[k][i]]
			same.accounts = eitherAccount(*same, c)
			same.guard, same.rules = ir.Or(same.guard, c.guard), outside(same.rules, c.rules)
		} else {
			alike[k], result = append(alike[k], len(result)), append(result, c)
		}
	}
	return result
}
