package bmc

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// candidates are formulas that hold in all of the states, which are those at the start of successive
// rounds. The simpler and weaker ones come first.
func (r *run) candidates(loop round, states []state) []*ir.Term {
	const mostPaired = 8
	g := guesser{seen: map[*ir.Term]bool{}, at: ir.Map(states, func(s state) *ir.Evaluator { return r.evaluator(s, nil) })}
	after := loop.successor()
	values := ir.Map(loop.updates, func(u system.Update) *ir.Term { return u.Value })
	atoms := comparisons(append(values, loop.guard)...)
	numbers, others := r.dataTerms()
	for _, atom := range atoms {
		g.sides(atom.Args[0], atom.Args[1])
	}
	g.offer(ir.Conjuncts(loop.guard)...)
	measures := slices.Concat(numbers, ir.Map(atoms, func(atom *ir.Term) *ir.Term { return atom.Args[0] }))
	for _, m := range measures {
		g.sides(m, m.Type.Default())
	}
	for _, m := range measures {
		change := ir.Sub(after.Apply(m), m)
		g.sides(change, m.Type.Default())
		g.sides(ir.Sub(after.Apply(change), change), m.Type.Default())
		g.residues(m)
	}
	g.offer(ir.Conjuncts(after.Apply(loop.guard))...)
	for _, atom := range atoms {
		g.sides(after.Apply(atom.Args[0]), atom.Args[1])
	}
	paired := numbers[:min(len(numbers), mostPaired)]
	for i, a := range paired {
		for _, b := range paired[:i] {
			if a.Type == b.Type {
				measures = append(measures, ir.Sub(a, b), ir.Add(a, b))
			}
		}
	}
	for _, m := range measures {
		g.sides(m, g.at[0].Evaluate(m))
	}
	for _, t := range others {
		g.offer(ir.Eq(t, g.at[0].Evaluate(t)))
	}
	return g.found
}

// dataTerms are the slots that are not control, and the lengths of the sequences among them.
func (r *run) dataTerms() (numbers, others []*ir.Term) {
	control := controlSlots(r.system)
	for _, v := range r.system.Slots {
		switch {
		case control[v]:
		case v.Type.Numeric():
			numbers = append(numbers, v.Term())
		case v.Type.Kind == ir.KindSeq:
			numbers = append(numbers, ir.Len(v.Term()))
			fallthrough
		default:
			others = append(others, v.Term())
		}
	}
	return numbers, others
}

type guesser struct {
	at    []*ir.Evaluator
	seen  map[*ir.Term]bool
	found []*ir.Term
}

func (g *guesser) offer(formulas ...*ir.Term) {
	for _, f := range formulas {
		if !g.seen[f] && f.Has(ir.HasState) && !slices.ContainsFunc(g.at, func(e *ir.Evaluator) bool { return e.Evaluate(f) != ir.True }) {
			g.found = append(g.found, f)
		}
		g.seen[f] = true
	}
}

func (g *guesser) sides(a, b *ir.Term) { g.offer(ir.Le(a, b), ir.Le(b, a), ir.Lt(a, b), ir.Lt(b, a)) }

// residues offers the parity of an integer, and its remainder by the largest number that it always moves by.
func (g *guesser) residues(m *ir.Term) {
	values := ir.Map(g.at, func(e *ir.Evaluator) *ir.Term { return e.Evaluate(m) })
	if m.Type != ir.Int || slices.ContainsFunc(values, func(v *ir.Term) bool { return v.Op != ir.OpLit }) {
		return
	}
	stride := new(big.Int)
	for _, v := range values {
		stride.GCD(nil, nil, stride, new(big.Int).Sub(v.Num.Num(), values[0].Num.Num()))
	}
	if stride.BitLen() > 1 {
		for _, modulus := range []*ir.Term{ir.Number(2), ir.Literal(ir.Int, new(big.Rat).SetInt(stride))} {
			g.offer(ir.Eq(ir.Mod(m, modulus), ir.Mod(values[0], modulus)))
		}
	}
}
