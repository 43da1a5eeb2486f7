package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	fewValues   = 16  // a type with no more than this is control rather than data
	mostOptions = 256 // for one slot in one frame
)

// A write is a value, in terms of the slots, that some moves give a slot.
type write struct {
	value *ir.Term
	moves []move
	when  *ir.Term
}

func addWrite(writes []write, value *ir.Term, m move) []write {
	i := slices.IndexFunc(writes, func(w write) bool { return w.value == value })
	if i < 0 {
		i, writes = len(writes), append(writes, write{value: value})
	}
	writes[i].moves = append(writes[i].moves, m)
	return writes
}

// advance gives a slot its value in the next frame.
func (u *unrolling) advance(v *ir.Var, writes []write, f, next *frame) {
	if len(writes) == 0 {
		next.values[v], next.cases[v] = f.values[v], f.cases[v]
		return
	}
	var writers []move
	for i, w := range writes {
		writes[i].when, writers = anyTaken(w.moves), append(writers, w.moves...)
	}
	if len(writers) < len(f.steps) {
		writes = append(writes, write{value: v.Term(), when: ir.And(next.reached, ir.Not(anyTaken(writers)))})
	}
	holds := func(claim func(value *ir.Term) *ir.Term) *ir.Term {
		return ir.Or(ir.Map(writes, func(w write) *ir.Term { return ir.And(w.when, claim(w.value)) })...)
	}
	values := ir.Map(writes, func(w write) *ir.Term { return f.Apply(w.value) })
	switch candidates := possibleValues(v.Type, values); {
	case isSmall(values[0]) && !slices.ContainsFunc(values, func(t *ir.Term) bool { return t != values[0] }):
		next.values[v] = values[0]
	case v.Type == ir.Bool:
		next.values[v] = u.name(holds(f.Apply))
	case candidates != nil:
		for _, c := range candidates {
			if is := holds(func(value *ir.Term) *ir.Term { return f.Apply(ir.Eq(value, c)) }); is != ir.False {
				next.cases[v] = append(next.cases[v], option{c, u.name(is)})
			}
		}
		next.values[v] = chain(next.cases[v], candidates[0])
	case v.Type.Scalar():
		next.values[v] = ir.NewVar(v.Name, v.Type, ir.Static).Term()
		for i, w := range writes {
			u.assert(ir.Implies(w.when, ir.Eq(next.values[v], values[i])))
		}
	default:
		// In one disjunction, the equations need no quantifier.
		next.values[v] = ir.NewVar(v.Name, v.Type, ir.Static).Term()
		u.assert(ir.Implies(next.reached, holds(func(value *ir.Term) *ir.Term {
			return ir.Make(ir.OpEq, ir.Bool, next.values[v], f.Apply(value))
		})))
	}
}

// isSmall reports whether a term can be copied into later frames without their growing.
func isSmall(t *ir.Term) bool {
	const mostParts = 3
	if t.IsValue() || t.Op == ir.OpVar {
		return true
	}
	if !t.Type.Numeric() {
		return false
	}
	parts := ir.AsLinear(t).Parts
	return len(parts) <= mostParts && !slices.ContainsFunc(parts, func(p ir.Part) bool { return p.Term.Op != ir.OpVar })
}

// possibleValues lists a few literals among which the values of some terms of a type lie, or gives nil.
func possibleValues(typ *ir.Type, terms []*ir.Term) []*ir.Term {
	var literals []*ir.Term
	closed := typ.Scalar()
	seen := map[*ir.Term]bool{}
	for open := slices.Clone(terms); closed && len(open) > 0; open = open[1:] {
		switch t := open[0]; {
		case seen[t]:
		case t.Op == ir.OpIte:
			open = append(open, t.Args[1:]...)
		case t.Op == ir.OpLit:
			literals = append(literals, t)
		default:
			closed = false
		}
		seen[open[0]] = true
	}
	if closed && len(literals) <= mostOptions {
		return literals
	}
	n, ok := typ.Count()
	if !ok || n > fewValues {
		return nil
	}
	literals = nil
	for i := range n {
		literals = append(literals, typ.Value(i))
	}
	return literals
}

// chain is the value that some options describe.
func chain(options []option, otherwise *ir.Term) *ir.Term {
	for i, o := range slices.Backward(options) {
		if i == len(options)-1 {
			otherwise = o.value
		}
		otherwise = ir.Ite(o.holds, o.value, otherwise)
	}
	return otherwise
}
