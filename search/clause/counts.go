package clause

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/invariant/affine"
	"github.com/parvc/parvc/search/small"
)

// A census is a cell with few values that each index has, such as where a member of a family stands.
type census struct {
	index  *ir.Var
	cell   *ir.Term
	values []*ir.Term
	split  *ir.Term // nil, or a condition on the index that doubles the cases: first those where it is false
}

func (c census) cases() int { return len(c.values) << count(c.split != nil) }

// count is the number of indexes that have one of some cases.
func (c census) count(set caseSet) *ir.Term {
	if c.split == nil {
		return ir.Count(c.index, oneOf(c.cell, c.values, set))
	}
	without, with := set&(1<<len(c.values)-1), set>>len(c.values)
	among := func(some caseSet) *ir.Term { return oneOf(c.cell, c.values, some) }
	return ir.Count(c.index, ir.Or(among(with&without), ir.And(among(with&^without), c.split), ir.And(among(without&^with), ir.Not(c.split))))
}

// each is the count of each case by itself.
func (c census) each() []*ir.Term {
	counts := make([]*ir.Term, c.cases())
	for i := range counts {
		counts[i] = c.count(1 << i)
	}
	return counts
}

// censuses lists those of a system, the program counters first.
func censuses(y *small.Typing) []census {
	var counters, others []census
	for _, s := range y.Sorts {
		if s.Type.Kind != ir.KindInt || len(ir.TypeVars(s.Type)) == 0 {
			continue
		}
		l := newLanguage(y, []small.Sort{s}, true)
		l.addCells(false)
		for _, b := range l.bases {
			switch c := (census{index: l.inner, cell: b.term, values: valuesOf(b.term)}); {
			case !b.inner || c.values == nil:
			case l.isCounter(b.term):
				counters = append(counters, c)
			default:
				others = append(others, c)
			}
		}
	}
	return append(counters, others...)
}

// splitCensuses are those of the families' counters, split by whether the member would block, and by each of its flags.
func splitCensuses(y *small.Typing) []census {
	var split []census
	all := censuses(y)
	for _, family := range y.System.Families() {
		for _, c := range all {
			if c.cell.Op != ir.OpSelect || c.cell.Args[0].Var != family.Members.Counter || 2*len(c.values) >= mostCases {
				continue
			}
			conditions := []*ir.Term{ir.Substitute(waits(family), ir.Bindings{family.Members.Index.Term(): c.index.Term()})}
			for _, flag := range all {
				if flag.index == c.index && flag.cell.Type == ir.Bool {
					conditions = append(conditions, flag.cell)
				}
			}
			for _, c.split = range conditions {
				if !c.split.Has(ir.HasQuantifier|ir.HasInput) && len(ir.FreeVars(c.split)) > 2 || c.split.Op == ir.OpSelect {
					split = append(split, c)
				}
			}
		}
	}
	return split
}

// numbers lists the integers among some slots or constants that are no program counters, and the lengths of their sequences.
func numbers(l *language, vars []*ir.Var) []*ir.Term {
	var terms []*ir.Term
	for _, v := range vars {
		if v.Type.Kind == ir.KindInt && !l.isCounter(v.Term()) && (v.Changes() || v.Type.Hi == nil) {
			terms = append(terms, v.Term())
		}
		if v.Type.Kind == ir.KindSeq {
			terms = append(terms, ir.Len(v.Term()))
		}
	}
	return terms
}

// indicators are 1 where a single branch stands at some location, or a shared flag is set, and else 0.
func indicators(l *language) []*ir.Term {
	var terms []*ir.Term
	for _, v := range l.System.Slots {
		if values := valuesOf(v.Term()); len(values) > 0 && (v.Type == ir.Bool || l.isCounter(v.Term())) {
			for _, value := range values[1:] {
				terms = append(terms, ir.Ite(ir.Eq(v.Term(), value), ir.Number(1), ir.Number(0)))
			}
		}
	}
	return terms
}

// equations are the linear relations that give a shared number by the constants, the indicators, the
// counts and the numbers before it, in all samples.
func equations(y *small.Typing, all []census, samples []*small.Samples) []*ir.Term {
	const mostStates = 400
	l := newLanguage(y, nil, false)
	data := slices.DeleteFunc(numbers(l, y.System.Slots), func(t *ir.Term) bool { return !y.ClassOf(t).Arithmetic })
	if len(data) == 0 {
		return nil
	}
	columns := append(numbers(l, y.System.Constants), indicators(l)...)
	first := len(columns)
	for _, c := range all {
		columns = append(columns, c.each()[1:]...)
	}
	firstData := len(columns)
	columns = append(columns, data...)
	var hull *affine.Hull
	point := make([]float64, len(columns))
	for _, s := range samples {
		top := s.With(nil, nil)
		funcs := ir.Map(columns, func(t *ir.Term) small.Func { return s.Compile(top.Spell(t)) })
		for k := 0; k < len(s.States); k += 1 + len(s.States)/mostStates {
			for i, f := range funcs {
				point[i] = f(s.States[k])
			}
			if hull == nil {
				hull = affine.New(point)
			}
			hull.Add(point)
		}
	}
	if hull == nil {
		return nil
	}
	var found []*ir.Term
	basis, _ := hull.Equations()
	for _, e := range basis {
		if e.Parts[len(e.Parts)-1].Column >= firstData {
			found = append(found, equation(e, columns, first, all))
		}
	}
	return found
}

// equation has one count for the values of a census that have the same factor.
func equation(e affine.Equation, columns []*ir.Term, first int, all []census) *ir.Term {
	factors := make([]int64, len(columns))
	for _, part := range e.Parts {
		factors[part.Column] = int64(part.Factor)
	}
	sum := ir.Number(int64(e.Constant))
	for _, c := range all {
		own := factors[first : first+c.cases()-1]
		for i, factor := range own {
			var set caseSet
			for k := i; k < len(own) && factor != 0; k++ {
				if own[k] == factor {
					set, own[k] = set|2<<k, 0
				}
			}
			sum = ir.Add(sum, ir.Mul(ir.Number(factor), c.count(set)))
		}
		first += len(own)
	}
	for i, factor := range factors {
		sum = ir.Add(sum, ir.Mul(ir.Number(factor), columns[i]))
	}
	return ir.Eq(sum, ir.Number(0))
}

// addCounts offers, for each number, the least count that bounds it from above in the samples, and
// the greatest that bounds it from below.
func (l *language) addCounts(all []census, samples []*small.Samples) {
	bounded := slices.DeleteFunc(slices.Clone(l.bases), func(b *base) bool {
		return b.term.Type != ir.Int || !b.class.Arithmetic || b.alone || b.inner || !b.term.Has(ir.HasState) || isCount(b.term) ||
			slices.ContainsFunc(l.Sorts, func(s small.Sort) bool { return s.Class == b.class })
	})
	if len(bounded) == 0 {
		return
	}
	for _, c := range all {
		rows := l.tallies(c, bounded, samples)
		for i := range bounded {
			for _, set := range tightSets(rows, i, c.cases()) {
				l.add(c.count(set), extraCost)
			}
		}
	}
}

// A tally is the counts of a census in one state, and the values of some terms.
type tally struct{ counts, values []float64 }

func (l *language) tallies(c census, bases []*base, samples []*small.Samples) []tally {
	const mostStates = 300
	var rows []tally
	for _, s := range samples {
		top := s.With(nil, nil)
		counts := ir.Map(c.each(), func(t *ir.Term) small.Func { return s.Compile(top.Spell(t)) })
		for _, tuple := range s.Tuples(l.vars) {
			v := l.view(newSheet(s.Instance), tuple)
			for k := 0; v.distinct && k < len(s.States); k += 1 + len(s.States)/mostStates {
				v.read(s.States[k])
				rows = append(rows, tally{
					ir.Map(counts, func(f small.Func) float64 { return f(s.States[k]) }),
					ir.Map(bases, func(b *base) float64 { return v.values[0][b.index] }),
				})
			}
		}
	}
	return rows
}

// tightSets are a minimal set whose count is never below a term, and a maximal one whose count is never above it.
func tightSets(rows []tally, term, values int) []caseSet {
	always := func(set caseSet, sign int) bool {
		return !slices.ContainsFunc(rows, func(row tally) bool {
			total := 0.0
			for rest := set; rest != 0; rest &= rest - 1 {
				total += row.counts[bits.TrailingZeros64(uint64(rest))]
			}
			return cmp.Compare(total, row.values[term]) == -sign
		})
	}
	all := caseSet(1)<<values - 1
	above, below := all, caseSet(0)
	for k := range values {
		if always(above&^(1<<k), 1) {
			above &^= 1 << k
		}
		if always(below|1<<k, -1) {
			below |= 1 << k
		}
	}
	return slices.DeleteFunc([]caseSet{above, below}, func(set caseSet) bool { return set == 0 || set == all })
}
