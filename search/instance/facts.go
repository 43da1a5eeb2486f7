package instance

import (
	"maps"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const (
	unfoldDepth   = 2
	generations   = 2  // of instances, each matched against the ones before
	mostInstances = 32 // of one fact, for one set of terms
)

// Background is what a sequent over the terms may assume beside them: instances of the system's
// facts and of the definitions of functions, chosen by matching against those terms.
func Background(sys *system.System, terms []*ir.Term) []*ir.Term {
	return formulasOf(background(sys, terms))
}

func background(sys *system.System, terms []*ir.Term) []vcgen.Instance {
	instances := factsAndDefinitions(sys, terms)
	return append(instances, sizes(slices.Concat(terms, formulasOf(instances)))...)
}

func factsAndDefinitions(sys *system.System, terms []*ir.Term) []vcgen.Instance {
	if len(sys.Facts) == 0 {
		return definitions(terms, unfoldDepth)
	}
	var instances []vcgen.Instance
	matched := slices.Concat(terms, Unfold(terms, 1))
	for range generations {
		known := slices.Concat(matched, formulasOf(instances))
		ground := groundParts(known, ir.HasOperator, func(t *ir.Term) bool { return isTrigger(t) || t.Op == ir.OpVar })
		for i := range sys.Facts {
			instances = append(instances, instantiate(sys, i, ground)...)
		}
	}
	return slices.Concat(instances, definitions(terms, unfoldDepth), definitions(formulasOf(instances), 1))
}

// isTrigger reports whether t is something that linear arithmetic has to take as a whole.
func isTrigger(t *ir.Term) bool {
	switch t.Op {
	case ir.OpCall, ir.OpSelect, ir.OpLen, ir.OpDiv, ir.OpMod:
		return true
	case ir.OpMul:
		return t.Args[0].Op != ir.OpLit
	}
	return false
}

// A matcher chooses values for the parameters of a fact. Any choice is sound.
type matcher struct {
	system   *system.System
	fact     int
	params   []*ir.Var
	patterns []*ir.Term
	ground   []*ir.Term

	tried     [][]*ir.Term
	instances []vcgen.Instance
}

func instantiate(sys *system.System, index int, ground []*ir.Term) []vcgen.Instance {
	fact := sys.Facts[index]
	m := &matcher{system: sys, fact: index, ground: ground}
	m.params = slices.DeleteFunc(slices.Clone(fact.Params), func(p *ir.Var) bool { return !vcgen.NeedsValue(fact, p) })
	m.patterns = groundParts([]*ir.Term{fact.Body}, ir.HasVar, func(t *ir.Term) bool { return isTrigger(t) && m.open(t, nil) != nil })
	// Beside a call, or a pattern with all the parameters, the others bring mostly useless instances.
	m.prefer(func(t *ir.Term) bool { return t.Op == ir.OpCall && t.Func.Span.Known() })
	m.prefer(m.settles)
	m.extend(ir.Bindings{})
	return m.instances
}

// add makes the instance for some values, unless it says nothing.
func (m *matcher) add(chosen ir.Bindings) {
	args := ir.Map(m.params, func(p *ir.Var) *ir.Term { return chosen[p.Term()] })
	if slices.ContainsFunc(m.tried, func(other []*ir.Term) bool { return slices.Equal(args, other) }) {
		return
	}
	m.tried = append(m.tried, args)
	if instance := vcgen.FactAt(m.system, m.fact, chosen); instance.Formula() != ir.True {
		m.instances = append(m.instances, instance)
	}
}

// prefer keeps only the better patterns, if there are any.
func (m *matcher) prefer(better func(*ir.Term) bool) {
	if kept := slices.DeleteFunc(slices.Clone(m.patterns), func(t *ir.Term) bool { return !better(t) }); len(kept) > 0 {
		m.patterns = kept
	}
}

// settles reports whether a match of the pattern gives every parameter a value.
func (m *matcher) settles(pattern *ir.Term) bool {
	chosen := ir.Bindings{}
	return m.match(pattern, pattern, chosen) && len(chosen) == len(m.params)
}

// open are the parameters in t that have no value yet.
func (m *matcher) open(t *ir.Term, chosen ir.Bindings) []*ir.Var {
	var open []*ir.Var
	for _, p := range m.params {
		if chosen[p.Term()] == nil && ir.Mentions(t, p) {
			open = append(open, p)
		}
	}
	return open
}

// extend finds the ways to give the remaining parameters values: by a pattern if there is one for
// them, and else from the variables of their sort.
func (m *matcher) extend(chosen ir.Bindings) {
	next := slices.IndexFunc(m.params, func(p *ir.Var) bool { return chosen[p.Term()] == nil })
	if next < 0 {
		m.add(chosen)
		return
	}
	param := m.params[next]
	patterns := slices.DeleteFunc(slices.Clone(m.patterns), func(t *ir.Term) bool { return !ir.Mentions(t, param) })
	if len(patterns) == 0 {
		patterns = []*ir.Term{param.Term()}
	}
	for _, t := range m.ground {
		for _, pattern := range patterns {
			if len(m.instances) >= mostInstances || len(m.tried) >= 8*mostInstances {
				return
			}
			if t.Op != pattern.Op || t.Func != pattern.Func {
				continue
			}
			if wider := maps.Clone(chosen); m.match(pattern, t, wider) && len(wider) > len(chosen) {
				m.extend(wider)
			}
		}
	}
}

// match chooses values that make a pattern t. The parts that hold no open parameter may differ, as
// the solver can still find them equal.
func (m *matcher) match(pattern, t *ir.Term, chosen ir.Bindings) bool {
	open := m.open(pattern, chosen)
	switch {
	case pattern.Type != t.Type:
		return false
	case len(open) == 0:
		return true
	case pattern.Op == ir.OpVar:
		chosen[pattern] = t
		return true
	case pattern.Type.Numeric() && !isTrigger(pattern) && pattern.Op != ir.OpIte:
		if len(open) == 1 {
			solve(pattern, t, open[0].Term(), chosen)
		}
		return true
	case pattern.Op != t.Op || pattern.Func != t.Func || len(pattern.Args) != len(t.Args):
		return false
	}
	// The second pass is for an argument such as n - k, which another must help to solve.
	for range 2 {
		for i, a := range pattern.Args {
			if !m.match(a, t.Args[i], chosen) {
				return false
			}
		}
	}
	return true
}

// solve chooses x so that a sum, in which it has the factor 1 or -1, is t.
func solve(sum, t, x *ir.Term, chosen ir.Bindings) {
	for _, sign := range []*big.Rat{big.NewRat(1, 1), big.NewRat(-1, 1)} {
		if x.Type != sum.Type {
			return
		}
		if rest := ir.Sub(sum, ir.Scale(sign, x)); !ir.Contains(rest, x) {
			chosen[x] = ir.Scale(sign, ir.Sub(t, ir.Substitute(rest, chosen)))
		}
	}
}
