package rank

import (
	"math/big"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	fewArcs        = 24 // a component so small is worth a new search after each split
	fewCubes       = 80 // the most for which each node gets factors of its own
	manyCubes      = 400
	mostFeatures   = 24
	synthesisLimit = 1500 * time.Millisecond
)

// synthesise finds a linear rank by Farkas' lemma, or gives nil.
func (k *cutter) synthesise(c *component) ranking {
	if len(c.arcs) > manyCubes {
		return nil
	}
	features := k.features(c)
	if len(features) == 0 {
		return nil
	}
	var all, cubes []cube
	for _, a := range c.arcs {
		all = append(all, cubesOf(a, features)...)
		if len(all) > 2*manyCubes {
			return nil
		}
	}
	for i, possible := range k.each(ir.Map(all, func(q cube) question { return q.arc.can(q.formula) })) {
		if possible {
			cubes = append(cubes, all[i])
		}
	}
	if len(cubes) > manyCubes {
		return nil
	}
	r := k.solve(c, newTemplate(c, features, true), cubes)
	if r == nil && len(c.nodes) > 1 && len(cubes) <= fewCubes {
		r = k.solve(c, newTemplate(c, features, false), cubes)
	}
	return r
}

// features are the numbers that the guards of a component read, and those that these are made from.
func (k *cutter) features(c *component) []*ir.Term {
	var features []*ir.Term
	gather := func(terms ...*ir.Term) {
		ir.Walk(func(t *ir.Term) bool {
			switch {
			case t.Binds():
				return false
			case t.Op == ir.OpVar && k.isCounter(t.Var), t.Has(ir.HasInput), len(features) >= mostFeatures, slices.Contains(features, t):
			case t.Op == ir.OpVar && t.Type.Numeric(), isOpaque(t) && vcgen.Total(t) == t:
				features = append(features, t)
			}
			return true
		}, terms...)
	}
	gather(ir.Map(c.arcs, func(a *arc) *ir.Term { return a.step.Enabled })...)
	for i := 0; i < len(features); i++ {
		if features[i].Op == ir.OpVar {
			gather(ir.Map(c.arcs, func(a *arc) *ir.Term { return a.step.After(features[i]) })...)
		}
	}
	for _, v := range k.system.Constants {
		gather(v.Term())
	}
	return features
}

// A template is a linear rank for each node, with unknown factors. The last is that of 1.
type template struct {
	features []*ir.Term
	factors  map[*node][]*ir.Term
	unknowns []*ir.Term
}

func unknown(name string) *ir.Term { return ir.NewVar(name, ir.Real, ir.Static).Term() }

// newTemplate lets the nodes differ only in their offsets if they share.
func newTemplate(c *component, features []*ir.Term, share bool) *template {
	t := &template{features: features, factors: map[*node][]*ir.Term{}}
	factor := func(*ir.Term) *ir.Term {
		t.unknowns = append(t.unknowns, unknown("factor"))
		return t.unknowns[len(t.unknowns)-1]
	}
	var factors []*ir.Term
	for _, n := range c.nodes {
		if factors == nil || !share {
			factors = ir.Map(features, factor)
		}
		t.factors[n] = append(slices.Clip(factors), factor(nil))
	}
	return t
}

// A combination is a sum of the program's numbers, whose factors are sums of unknowns. The key of
// its constant is nil.
type combination struct {
	order []*ir.Term
	sums  map[*ir.Term][]*ir.Term
}

func (c *combination) add(factor *ir.Term, sum ir.Linear) {
	if c.sums == nil {
		c.sums = map[*ir.Term][]*ir.Term{}
	}
	for _, part := range sum.Parts {
		if c.sums[part.Term] == nil {
			c.order = append(c.order, part.Term)
		}
		c.sums[part.Term] = append(c.sums[part.Term], ir.Scale(part.Factor, factor))
	}
	c.sums[nil] = append(c.sums[nil], ir.Scale(sum.Constant, factor))
}

// addRank adds the rank of a node, or its negation, where the features have some values.
func (c *combination) addRank(factors, values []*ir.Term, sign int64) {
	for i, value := range append(slices.Clip(values), ir.Number(1)) {
		c.add(ir.Scale(big.NewRat(sign, 1), factors[i]), linear(value))
	}
}

// atLeastZero says that the rows make the combination at least 0: adding multiples of them, which
// are at most 0, leaves a number that is not negative.
func (c *combination) atLeastZero(rows []row) *ir.Term {
	zero := ir.Real.Default()
	var conditions []*ir.Term
	for _, r := range rows {
		multiple := unknown("multiple")
		c.add(multiple, r.sum)
		if !r.exact {
			conditions = append(conditions, ir.Le(zero, multiple))
		}
	}
	for _, t := range c.order {
		conditions = append(conditions, ir.Eq(ir.Add(c.sums[t]...), zero))
	}
	return ir.And(append(conditions, ir.Le(zero, ir.Add(c.sums[nil]...)))...)
}

// solve fills in a template so that no cube raises the rank and some cube counts it down.
func (k *cutter) solve(c *component, t *template, cubes []cube) ranking {
	if k.err != nil {
		return nil
	}
	var conditions, counted []*ir.Term
	for _, q := range cubes {
		rows, fall := q.rows(k.system.Axioms), unknown("fall")
		var lower, bounded combination
		lower.addRank(t.factors[q.arc.from], q.before, 1)
		lower.addRank(t.factors[q.arc.to], q.after, -1)
		lower.add(fall, linear(ir.Number(-1)))
		conditions = append(conditions, lower.atLeastZero(rows), ir.Le(ir.Real.Default(), fall))
		bounded.addRank(t.factors[q.arc.from], q.before, 1)
		counted = append(counted, ir.And(ir.Le(ir.ToReal(ir.Number(1)), fall), bounded.atLeastZero(rows)))
	}
	k.oracle.Allow(oracle.Unlimited, synthesisLimit)
	answer, values := k.oracle.Witness(ir.And(append(conditions, ir.Or(counted...))...), t.unknowns)
	k.err = k.oracle.Err()
	if answer != solver.Sat {
		return nil
	}
	return t.fill(c, values)
}

// fill gives the ranks for values of the unknowns, scaled up to whole factors.
func (t *template) fill(c *component, values []*ir.Term) ranking {
	scale := big.NewRat(1, 1)
	for _, v := range values {
		scale.Mul(scale, new(big.Rat).SetInt(new(big.Rat).Mul(scale, v.Num).Denom()))
	}
	valueOf := map[*ir.Term]*big.Rat{}
	for i, u := range t.unknowns {
		valueOf[u] = new(big.Rat).Mul(scale, values[i].Num)
	}
	fractional := slices.ContainsFunc(t.features, func(f *ir.Term) bool { return f.Type == ir.Real })
	r := ranking{}
	for _, n := range c.nodes {
		var parts []*ir.Term
		for i, feature := range append(slices.Clip(t.features), ir.Number(1)) {
			if fractional && feature.Type == ir.Int {
				feature = ir.ToReal(feature)
			}
			parts = append(parts, ir.Scale(valueOf[t.factors[n][i]], feature))
		}
		r[n] = ir.Add(parts...)
	}
	return r
}
