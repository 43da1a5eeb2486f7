package infer

import (
	"iter"
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/prove/explore"
)

// A sampling is some reachable states, with the values of the terms that have been asked for.
type sampling struct {
	*explore.Samples
	count  int
	values map[*ir.Term][]float64
}

// Samples are reachable states of the system.
func (a *Analysis) Samples() *explore.Samples {
	a.sample(firstSamples)
	return a.samples.Samples
}

const firstSamples = 1500

// sample makes sure of having asked for a number of states, and for enough to show every transition.
func (a *Analysis) sample(count int) {
	count = max(count, 3*len(a.system.Transitions))
	if a.samples == nil || a.samples.count < count && !a.samples.Complete() {
		a.samples = &sampling{explore.Sample(a.ctx, a.system, explore.SampleOptions{Count: count}), count, map[*ir.Term][]float64{}}
	}
}

// numbers has NaN where a term has no value that is small enough to be exact in a product.
func (s *sampling) numbers(t *ir.Term) []float64 {
	const largest = 1 << 40
	if s.values[t] == nil {
		values, known := s.Numbers(t)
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
		reads := ir.Map(l.readTerms(), a.total)
		instances := []ir.Bindings{{}}
		if slices.ContainsFunc(reads, a.indexed) {
			instances = a.instances()
		}
		stride := 1 + len(instances)*a.Samples().Len()/(repeats*a.samples.count+1)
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

// instances give the symbolic indexes values worth looking at.
func (a *Analysis) instances() []ir.Bindings {
	const most = 24
	options := ir.Map(a.indexes, func(k *ir.Var) []*ir.Term {
		var values termSet
		if k.Type != ir.Int {
			values.add(ir.Simplify(k.Type.Default()))
			values.add(filter(ir.Map(slices.Concat(a.system.Constants, a.system.Slots), (*ir.Var).Term), func(t *ir.Term) bool { return t.Type == k.Type })...)
			return values.list
		}
		values.add(ir.Map([]int64{0, 1, 2, 3, 5, -1, -3, 40}, ir.Number)...)
		for _, index := range a.usedIndexes(ir.Int) {
			values.add(index, ir.Sub(index, ir.Number(1)))
		}
		return values.list
	})
	var instances []ir.Bindings
	for j := 0; j < most && slices.ContainsFunc(options, func(values []*ir.Term) bool { return j < len(values) }); j++ {
		instance := ir.Bindings{}
		for i, k := range a.indexes {
			instance[k.Term()] = options[i][j%len(options[i])]
		}
		instances = append(instances, instance)
	}
	return instances
}

// configurations is how many vectors of values some slots have in the samples.
func (a *Analysis) configurations(slots []*ir.Var) int {
	seen := map[string]bool{}
	a.sample(firstSamples)
	values := ir.Map(slots, func(slot *ir.Var) []float64 { return a.samples.numbers(slot.Term()) })
	for i := range a.samples.Len() {
		seen[keyOf(ir.Map(values, func(column []float64) float64 { return column[i] }))] = true
	}
	return len(seen)
}
