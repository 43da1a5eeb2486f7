package clause

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A guess is a stage to try. Given the changes of the steps that are left, it gives the steps that it
// rules out and the stage itself, or nil if the samples refute it.
type guess struct {
	subject *subject
	try     func(changes []*change) (out []int, stage func() vcgen.Stage)
}

// stages guesses why no cycle is fair. It takes each time the first guess that rules out some of the
// sample steps, until none is left. It reports false if some stay.
func (v *vocabulary) stages() ([]vcgen.Stage, bool) {
	const mostStages = 16
	steps := sampleSteps(v.samples, v.System)
	subjects := []*subject{v.subject(nil, steps)}
	for _, family := range v.System.Families() {
		subjects = append(subjects, v.subject(family, steps))
	}
	var chosen []guess
	left := slices.Repeat([]bool{true}, len(steps))
	for slices.Contains(left, true) {
		next, found := v.firstUseful(subjects, left)
		if !found || len(chosen) == mostStages {
			return nil, false
		}
		chosen = append(chosen, next)
	}
	for i := len(chosen) - 1; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(chosen), i, i+1)
		if _, enough := replay(fewer, len(steps)); enough {
			chosen = fewer
		}
	}
	return replay(chosen, len(steps))
}

func (s *subject) changesOf(left []bool) []*change {
	var changes []*change
	for i := range s.changes {
		if left[s.changes[i].step] {
			changes = append(changes, &s.changes[i])
		}
	}
	return changes
}

// firstUseful finds a guess that rules out some step, and strikes those steps.
func (v *vocabulary) firstUseful(subjects []*subject, left []bool) (guess, bool) {
	const mostExtra = 2
	changes := ir.Map(subjects, func(s *subject) []*change { return s.changesOf(left) })
	for extra := range mostExtra + 1 {
		for i, s := range subjects {
			for g := range s.guesses(extra) {
				small.Heed(v.ctx)
				if out, _ := g.try(changes[i]); len(out) > 0 {
					strike(left, out)
					return g, true
				}
			}
		}
	}
	return guess{}, false
}

func strike(left []bool, steps []int) {
	for _, step := range steps {
		left[step] = false
	}
}

// replay gives the stages of some guesses, and reports whether they leave no step.
func replay(guesses []guess, steps int) ([]vcgen.Stage, bool) {
	var stages []vcgen.Stage
	left := slices.Repeat([]bool{true}, steps)
	for _, g := range guesses {
		if out, stage := g.try(g.subject.changesOf(left)); len(out) > 0 {
			strike(left, out)
			stages = append(stages, stage())
		}
	}
	return stages, !slices.Contains(left, true)
}

// guesses offers ranks and helpful conditions over where the subject stands and so many other features.
func (s *subject) guesses(extra int) iter.Seq[guess] {
	var all []guess
	if extra == 0 {
		all = s.differences()
	}
	places := ir.Map(s.places, func(f *feature) []*feature { return []*feature{f} })
	if len(places) == 0 || len(s.vars) == 0 {
		places = append(places, nil)
	}
	others := slices.DeleteFunc(slices.Clone(s.features), func(f *feature) bool {
		return slices.Contains(s.places, f) && len(s.vars) > 0 || f.cost > plainCost+extraCost
	})
	return func(yield func(guess) bool) {
		for _, g := range all {
			if !yield(g) {
				return
			}
		}
		for _, more := range subsets(others, extra) {
			for _, place := range places {
				a := abstraction{s, slices.Concat(place, more)}
				if !yield(guess{s, a.rank}) {
					return
				}
				for mark, m := range s.System.Marks {
					if s.answersFor(m) && !yield(guess{s, func(changes []*change) ([]int, func() vcgen.Stage) { return a.helpful(changes, mark) }}) {
						return
					}
				}
			}
		}
	}
}

func (s *subject) answersFor(m system.Mark) bool {
	if m.IsRequest {
		return false
	}
	if m.Member == nil {
		return len(s.vars) == 0
	}
	return len(s.vars) > 0 && s.ClassOf(m.Member.Term()) == s.sorts[0].Class
}

func subsets(features []*feature, n int) [][]*feature {
	if n == 0 {
		return [][]*feature{nil}
	}
	var all [][]*feature
	for i, f := range features {
		for _, rest := range subsets(features[i+1:], n-1) {
			all = append(all, append([]*feature{f}, rest...))
		}
	}
	return all
}

// differences offers the author's ranks, each number, and each difference that a feature looks at.
func (s *subject) differences() []guess {
	var all []guess
	for _, b := range s.bases {
		if b.hinted {
			all = append(all, s.difference(b, nil))
		}
	}
	for _, f := range s.features {
		isOwn := len(s.vars) == 0 || slices.ContainsFunc(f.bases(), func(b *base) bool { return s.each(b.term) != nil })
		if f.left.term.Type == ir.Int && f.left.class.Arithmetic && isOwn && !s.isCounter(f.left.term) {
			all = append(all, s.difference(f.left, f.right), s.difference(f.right, f.left))
		}
	}
	return all
}

// difference is the rank a - b, where nil stands for 0. It adds what little it takes to count down from 0 or more.
func (s *subject) difference(a, b *base) guess {
	const mostAdded = 1
	value := func(values []float64, of *base) float64 {
		if of == nil {
			return 0
		}
		return values[of.index]
	}
	term := func(of *base) *ir.Term {
		if of == nil {
			return ir.Number(0)
		}
		return of.term
	}
	return guess{s, func(changes []*change) (out []int, stage func() vcgen.Stage) {
		added := 0.0
		for _, c := range changes {
			before, after := value(c.before, a)-value(c.before, b), value(c.after, a)-value(c.after, b)
			if after > before || after < before && before < -mostAdded {
				return nil, nil
			}
			if after < before {
				out, added = append(out, c.step), max(added, -before)
			}
		}
		return out, func() vcgen.Stage {
			rank := ir.Add(ir.Sub(term(a), term(b)), ir.Number(int64(added)))
			return vcgen.Stage{Each: s.each(rank), Rank: rank}
		}
	}}
}
