package invariant

import (
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/sample"
)

// A sampling is some reachable states, with the values of the terms that have been asked for.
type sampling struct {
	*sample.Samples
	count   int
	reading *ir.Rewriter // says a term in the words of the system that was run
	values  map[*ir.Term][]float64
}

const firstSamples = 1500

// sample makes sure of having asked for a number of states, and for enough to show every transition.
func (a *Analysis) sample(count int) {
	count = max(count, 3*len(a.system.Transitions))
	if a.samples == nil || a.samples.count < count && !a.samples.Complete() {
		stored, reading := a.queues.Storing(a.system)
		a.samples = &sampling{sample.States(a.ctx, runnable(stored), sample.Options{Count: count}), count, reading, map[*ir.Term][]float64{}}
	}
}

// sampleFor asks for enough states to give each node of a graph a fair start. A sample costs far less
// than the query that it saves.
func (a *Analysis) sampleFor(p Partition) {
	const perNode, most = 20, 30000
	if wanted := min(perNode*a.configurations(p), most); wanted > 2*a.samples.count {
		a.sample(wanted)
	}
}

// runnable is a system in which each nest of quantifiers looks only near zero. These are mostly
// assertions, which hold anyway.
func runnable(sys *system.System) *system.System {
	narrow := &ir.Rewriter{Only: ir.HasQuantifier, Replace: func(t *ir.Term) *ir.Term {
		if isNest(t) {
			return nearZero(t, t.Op == ir.OpForall)
		}
		return nil
	}}
	quick := *sys
	quick.Init = narrow.Apply(sys.Init)
	quick.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		copied := *t
		copied.Guard = narrow.Apply(t.Guard)
		return &copied
	})
	return &quick
}

// nearZero weakens t, or its negation, by asking of each universal only some integers near zero, and
// by granting any other nest of quantifiers. The evaluator would take very long to settle those.
func nearZero(t *ir.Term, holds bool) *ir.Term {
	const from, to = -1, 8
	switch {
	case !t.Has(ir.HasQuantifier):
	case t.Op == ir.OpNot:
		return ir.Not(nearZero(t.Args[0], !holds))
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		return ir.Rebuild(t, ir.Map(t.Args, func(part *ir.Term) *ir.Term { return nearZero(part, holds) }))
	case (t.Op == ir.OpForall && holds || t.Op == ir.OpExists && !holds) && t.Var.Type.Kind == ir.KindInt:
		k := ir.NewVar(t.Var.Name, ir.Range(ir.Number(from), ir.Number(to)), ir.Bound)
		body := nearZero(ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): k.Term()}), holds)
		if holds {
			return ir.Forall(k, ir.Implies(ir.Fits(k.Term(), t.Var.Type), body))
		}
		return ir.Exists(k, ir.And(ir.Fits(k.Term(), t.Var.Type), body))
	case isNest(t):
		return ir.Truth(holds)
	}
	return t
}

// numbers has NaN where a term has no value that is small enough to be exact in a product. It may
// take a quantified formula for true where it is not.
func (s *sampling) numbers(t *ir.Term) []float64 {
	const largest = 1 << 40
	if s.values[t] == nil {
		values, known := s.Numbers(s.reading.Apply(nearZero(t, true)))
		for i := range values {
			if !known[i] || math.Abs(values[i]) > largest {
				values[i] = math.NaN()
			}
		}
		s.values[t] = values
	}
	return s.values[t]
}

// views gives the samples as a language sees them, each until the next. Where the language has a
// symbolic index, a sample comes a few times, with different values for it.
func (a *Analysis) views(l *language) iter.Seq[view] {
	return func(yield func(view) bool) {
		const repeats = 4
		a.sample(firstSamples)
		reads := ir.Map(l.readTerms(), a.total)
		instances := a.instances(a.indexesIn(reads))
		stride := 1 + len(instances)*a.samples.Len()/(repeats*a.samples.count+1)
		v := view{point: make(point, len(l.columns))}
		for j, instance := range instances {
			put := instance.Rewriter()
			values := ir.Map(reads, func(t *ir.Term) []float64 { return a.samples.numbers(put.Apply(t)) })
			for i := j % stride; i < a.samples.Len(); i += stride {
				if l.fill(v.point, func(read int) float64 { return values[read][i] }) {
					if v = l.look(v.point, v); !yield(v) {
						return
					}
				}
			}
		}
	}
}

// instances give some symbolic indexes values worth looking at.
func (a *Analysis) instances(indexes []*ir.Var) []ir.Bindings {
	return combinations(indexes, func(k *ir.Var) []*ir.Term {
		var values termSet
		if k.Type != ir.Int {
			for n := range int64(3) {
				values.add(nth(k.Type, n))
			}
			values.add(filter(ir.Map(slices.Concat(a.system.Constants, a.system.Slots), (*ir.Var).Term), func(t *ir.Term) bool { return t.Type == k.Type })...)
			return values.list
		}
		for _, index := range a.usedIndexes(ir.Int) {
			values.add(index, ir.Sub(index, ir.Number(1)))
		}
		return append(ir.Map([]int64{0, 1, 2, -1, 3, 5, -3, 40}, ir.Number), filter(values.list, func(t *ir.Term) bool { return t.Op != ir.OpLit })...)
	})
}

// nth is value n of a type that is not numeric, or its first if it has no more.
func nth(t *ir.Type, n int64) *ir.Term {
	if count, known := t.Count(); known {
		return t.Value(int(n) % count)
	}
	return ir.Ite(ir.Lt(ir.Number(n), t.Size.Term()), small(t, n), small(t, 0))
}

// combinations are some of the ways to give each variable one of its options, the early ones first.
func combinations(vars []*ir.Var, options func(*ir.Var) []*ir.Term) []ir.Bindings {
	const most = 40
	width := most
	for math.Pow(float64(width), float64(len(vars))) > most {
		width--
	}
	all := []ir.Bindings{{}}
	for _, v := range vars {
		var longer []ir.Bindings
		values := options(v)
		for _, bindings := range all {
			for _, value := range values[:min(len(values), width)] {
				longer = append(longer, maps.Clone(bindings))
				longer[len(longer)-1][v.Term()] = value
			}
		}
		all = longer
	}
	return all
}

// indexesIn are the symbolic indexes that some terms mention.
func (a *Analysis) indexesIn(terms []*ir.Term) []*ir.Var {
	return filter(ir.FreeVars(terms...), func(v *ir.Var) bool { return slices.Contains(a.allIndexes(), v) })
}

// configurations estimates how many nodes a partition has. If hardly two samples share
// one, there is no telling, and it gives the number that the types allow.
func (a *Analysis) configurations(p Partition) int {
	seen := map[string]bool{}
	a.sample(firstSamples)
	values := ir.Map(p.terms(), func(t *ir.Term) []float64 { return a.samples.numbers(a.total(t)) })
	for i := range a.samples.Len() {
		seen[keyOf(ir.Map(values, func(column []float64) float64 { return column[i] }))] = true
	}
	if 10*len(seen) > 7*a.samples.Len() && !a.samples.Complete() {
		return vectors(p.terms())
	}
	return len(seen)
}

// vectors is how many vectors of values the types of some terms allow, up to a billion.
func vectors(terms []*ir.Term) int {
	const most, ofAFlag = 1 << 30, 3
	product := 1
	for _, t := range terms {
		values, finite := ir.Declared(t).Count()
		if !finite {
			values = ofAFlag
		}
		product = min(product*values, most)
	}
	return product
}
