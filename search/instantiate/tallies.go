package instantiate

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostCounts = 12
	mostAlike  = 4 // members of one kind that are named, if the model has no more
)

// Counts lists the counts in some formulas that mention no bound variable from outside.
func Counts(formulas []*ir.Term) []*ir.Term {
	var counts []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpCount && isClosed(t) {
			counts = append(counts, t)
		}
		return t.Has(ir.HasQuantifier)
	}, formulas...)
	return counts
}

// A weight is that of vcgen.Tally.
type weight struct {
	constant int64
	factors  []int64
	counts   []*ir.Term
}

// key tells the instances of the law apart. Their formulas cannot, as each has a variable of its own.
func (t tally) key() string {
	key := fmt.Sprint(t.constant, t.factors)
	for _, term := range slices.Concat(t.counts, t.exceptions) {
		key += fmt.Sprintf("%p", term)
	}
	return key
}

func (g *grounding) instanceOf(t tally) vcgen.Instance {
	g.tallied[t.key()] = true
	return vcgen.Tally(t.constant, t.factors, t.counts, t.exceptions)
}

// addPlainTallies assumes the laws that name no witness: the bounds of each count of a result, and how it
// stands to another where their bodies show that. It reports whether any was new.
func (g *grounding) addPlainTallies(result *vcgen.Denial) bool {
	const mostMembers = 6
	var laws []vcgen.Instance
	offer := func(w weight, exceptions []*ir.Term) {
		t := tally{w, exceptions}
		if g.tried[t.key()] {
			return
		}
		g.tried[t.key()] = true
		if law := vcgen.Tally(w.constant, w.factors, w.counts, exceptions); !HasQuantifier(law.Formula()) {
			laws = append(laws, law)
		}
	}
	counts := Counts(result.Formulas())
	for i, c := range counts[:min(len(counts), mostCounts)] {
		members := g.termsFor(c)
		members = members[:min(len(members), mostMembers)]
		offer(weight{0, []int64{1}, []*ir.Term{c}}, members)
		offer(weight{1, []int64{-1}, []*ir.Term{c}}, members)
		for _, d := range counts[:i] {
			changed := vcgen.Unique(slices.Concat(equalsOf(c), equalsOf(d), moverAmong(members, result)))
			offer(weight{0, []int64{1, -1}, []*ir.Term{c, d}}, changed)
			offer(weight{0, []int64{-1, 1}, []*ir.Term{c, d}}, changed)
		}
	}
	g.denial = g.denial.Assume(laws)
	return len(laws) > 0
}

// moverAmong is the first of some terms that is an input of the step.
func moverAmong(terms []*ir.Term, d *vcgen.Denial) []*ir.Term {
	i := slices.IndexFunc(terms, func(t *ir.Term) bool { return d.Step() != nil && slices.Contains(d.Step().Inputs, t.Var) })
	if i < 0 {
		return nil
	}
	return terms[i : i+1]
}

// A census is some counts over one type as the model has them, and the members that are known by name.
type census struct {
	counts  []*ir.Term
	size    float64
	totals  []float64
	members []member
}

type member struct {
	term    *ir.Term
	counted []float64
}

// A tally is an instance of the law, before it is made.
type tally struct {
	weight
	exceptions []*ir.Term
}

// addBrokenTallies assumes some laws by which the model's counts need a member unlike all that are
// named: those with the fewest exceptions, which depend least on the model. It reports whether there were any.
func (r *refiner) addBrokenTallies() bool {
	const mostLaws, usualFactors, mostFactors = 6, 2, 4
	var all []census
	if !r.settle(func() { all = r.censuses() }) {
		return false
	}
	var best []tally
	for n := 1; n <= mostFactors && (n <= usualFactors || len(best) == 0 || len(best[0].exceptions) > 1); n++ {
		for _, c := range all {
			for factors := range vectors(len(c.counts), n) {
				switch t, broken := c.breaks(factors); {
				case !broken || r.tallied[t.key()]:
				case len(best) == 0 || len(t.exceptions) < len(best[0].exceptions):
					best = []tally{t}
				case len(t.exceptions) == len(best[0].exceptions) && len(best) < mostLaws:
					best = append(best, t)
				}
			}
		}
	}
	r.denial = r.denial.Assume(ir.Map(best, r.instanceOf))
	return len(best) > 0
}

func (r *refiner) censuses() []census {
	var all []census
	for _, count := range r.counts[:min(len(r.counts), mostCounts)] {
		i := slices.IndexFunc(all, func(c census) bool { return c.counts[0].Var.Type == count.Var.Type })
		if i < 0 {
			i, all = len(all), append(all, census{size: r.value(count.Var.Type.Cardinality())})
		}
		all[i].counts, all[i].totals = append(all[i].counts, count), append(all[i].totals, r.value(count))
	}
	for i, c := range all {
		named := r.elements(c.counts[0])
		for _, count := range c.counts {
			named = r.distinct(named, equalsOf(count), 2*mostValues)
		}
		for _, e := range named {
			if r.value(ir.Fits(e.term, c.counts[0].Var.Type)) == 1 {
				counted := ir.Map(c.counts, func(count *ir.Term) float64 { return r.value(r.denial.Instance(count, e.term)) })
				all[i].members = append(all[i].members, member{e.term, counted})
			}
		}
	}
	return all
}

// vectors yields those of some length with n entries that are 1 or -1, and 0 elsewhere. Each is valid until the next.
func vectors(length, n int) iter.Seq[[]float64] {
	v := make([]float64, length)
	var fill func(from, n int, yield func([]float64) bool) bool
	fill = func(from, n int, yield func([]float64) bool) bool {
		if n == 0 {
			return yield(v)
		}
		for i := from; i < length; i++ {
			for _, v[i] = range []float64{1, -1} {
				if !fill(i+1, n-1, yield) {
					return false
				}
			}
			v[i] = 0
		}
		return true
	}
	return func(yield func([]float64) bool) { fill(0, n, yield) }
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// breaks looks for a law with these factors that the model breaks, unless it names another member. Few
// named members may have a negative weight, or else it would name ever more of one kind.
func (c census) breaks(factors []float64) (t tally, broken bool) {
	for _, constant := range []float64{0, 1, -1} {
		total := constant*c.size + dot(factors, c.totals)
		if t.exceptions, broken = c.exceptions(total, func(m member) float64 { return constant + dot(factors, m.counted) }); !broken {
			continue
		}
		t.constant = int64(constant)
		for i, factor := range factors {
			if factor != 0 {
				t.factors, t.counts = append(t.factors, int64(factor)), append(t.counts, c.counts[i])
			}
		}
		return t, true
	}
	return t, false
}

// exceptions are the members with negative weights, and enough of the others for their sum to exceed a total.
func (c census) exceptions(total float64, weigh func(member) float64) (exceptions []*ir.Term, exceed bool) {
	sum := 0.0
	for _, m := range c.members {
		if x := weigh(m); x < 0 || math.IsNaN(x) {
			exceptions, sum = append(exceptions, m.term), sum+x
		}
	}
	if len(exceptions) > 1 && total < -mostAlike {
		return nil, false
	}
	for _, m := range c.members {
		if x := weigh(m); x > 0 && sum <= total {
			exceptions, sum = append(exceptions, m.term), sum+x
		}
	}
	return exceptions, sum > total
}

// HasQuantifier reports whether a term has a forall or an exists outside its counts.
func HasQuantifier(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpExists || u.Op == ir.OpForall
		return !found && u.Has(ir.HasQuantifier) && u.Op != ir.OpCount
	}, t)
	return found
}
