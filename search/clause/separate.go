package clause

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/search/small"
)

// A literal says that a feature has no case outside a set.
type literal struct {
	feature int
	set     caseSet
}

// A cube is a conjunction of literals that holds in no row of its table. Its negation is a clause.
type cube struct {
	table    *table
	literals []literal
	terms    string // what the literals looked at, before they were widened
	weight   int
	// expected is the logarithm of the share of rows that would have it if its literals were independent.
	// The greater it is, the less likely that the samples lack it by chance.
	expected float64
}

func (c *cube) isBetterThan(d *cube) bool {
	return d == nil || c.weight < d.weight || c.weight == d.weight && c.expected > d.expected
}

// A separator looks for a cube that holds in one state, for one view. That is a hitting set: each
// row must differ from the state in one of the cube's features.
type separator struct {
	*table
	state   []caseSet
	agree   []rowSet // for each feature, the rows that its literal does not exclude
	weights []int
	order   []int // the features that exclude some row, the lightest first

	start    rowSet
	differ   [4]rowSet // the binary digits of the number of features that exclude each row, up to 15
	excluded map[int][]int
	banned   []bool
	chosen   []int
	scratch  []rowSet
}

// What a feature weighs beyond its cost.
const (
	aside       = 2 // if the step in hand does not depend on it
	existential = 3 // since such clauses often hold by chance
	counting    = 6 // since the sequents of an equation between counts are dear
)

func surcharge(f *feature) int {
	switch {
	case f.kind == aggregate:
		return existential
	case f.left.term.Type != ir.Bool || !f.left.term.Has(ir.HasQuantifier):
		return count(slices.ContainsFunc(f.bases(), func(b *base) bool { return b.term.Op == ir.OpSelect && b.term.Args[1].Op == ir.OpAdd }))
	case f.left.term.Op == ir.OpEq:
		return counting
	default:
		return existential
	}
}

func (t *table) separator(v *view, state small.State, matters []bool) *separator {
	s := &separator{table: t, state: make([]caseSet, len(t.features)), start: t.allRows(), excluded: map[int][]int{}}
	v.read(state)
	t.fill(s.state, v)
	relevant := v.relevant(state, matters)
	for i := range s.differ {
		s.differ[i] = make(rowSet, t.words())
	}
	for i, f := range t.features {
		s.agree = append(s.agree, t.within(i, s.state[i]))
		unrelated := slices.ContainsFunc(f.bases(), func(b *base) bool { return !relevant[b.index] })
		s.weights = append(s.weights, f.cost+aside*count(unrelated)+surcharge(f))
		if s.state[i] != f.dead() && s.tally(s.agree[i]) {
			s.order = append(s.order, i)
		}
	}
	slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(s.weights[a], s.weights[b]) })
	s.banned = make([]bool, len(t.features))
	return s
}

// tally counts a feature for each row that it excludes, and reports whether there is any.
func (s *separator) tally(agree rowSet) bool {
	var some uint64
	for w := range agree {
		carry := ^agree[w] & s.start[w]
		some |= carry
		carry &^= s.differ[0][w] & s.differ[1][w] & s.differ[2][w] & s.differ[3][w]
		for _, digit := range s.differ {
			digit[w], carry = digit[w]^carry, digit[w]&carry
		}
	}
	return some != 0
}

// nearest is one of the rows that the fewest features exclude, and so one that branches least.
func (s *separator) nearest(rows rowSet) int {
	best, fewest := -1, math.MaxInt
	for w, word := range rows {
		if word == 0 {
			continue
		}
		n := 0
		for _, digit := range slices.Backward(s.differ[:]) {
			n *= 2
			if without := word &^ digit[w]; without != 0 {
				word = without
			} else {
				n++
			}
		}
		if n < fewest {
			best, fewest = 64*w+bits.TrailingZeros64(word), n
		}
	}
	return best
}

func (s *separator) excluding(row int) []int {
	features, ok := s.excluded[row]
	if !ok {
		features = slices.DeleteFunc(slices.Clone(s.order), func(f int) bool { return s.agree[f].has(row) })
		s.excluded[row] = features
	}
	return features
}

// A hunt is a search for the best cube within a weight and a cost.
type hunt struct {
	weight, cost int
	work         int // what is left of it, in words of rows
	best         *cube
	refuses      func(*cube) bool
}

// extend adds features until none of the rows is left.
func (s *separator) extend(h *hunt, rows rowSet, weight, cost int) {
	depth := len(s.chosen)
	if depth == len(s.scratch) {
		s.scratch = append(s.scratch, make(rowSet, len(rows)))
	}
	var tried []int
	for _, f := range s.excluding(s.nearest(rows)) {
		heavier, dearer := weight+s.weights[f], cost+s.features[f].cost
		if heavier > h.weight || h.work < 0 {
			break
		}
		if s.banned[f] || dearer > h.cost {
			continue
		}
		s.chosen = append(s.chosen[:depth], f)
		h.work -= 8
		switch {
		case !meet(rows, s.agree[f]):
			s.offer(h, heavier)
		case heavier < h.weight && dearer < h.cost:
			h.work -= 3 * len(rows)
			intersect(s.scratch[depth], rows, s.agree[f])
			s.extend(h, s.scratch[depth], heavier, dearer)
		}
		s.banned[f], tried = true, append(tried, f)
	}
	s.chosen = s.chosen[:depth]
	for _, f := range tried {
		s.banned[f] = false
	}
}

func (s *separator) offer(h *hunt, weight int) {
	c := &cube{table: s.table, weight: weight}
	for _, f := range s.chosen {
		c.literals = append(c.literals, literal{f, s.state[f]})
		c.expected += math.Log(float64(s.agree[f].size()+1) / float64(s.rows+1))
	}
	h.work -= len(s.chosen) * len(s.start)
	if c.isBetterThan(h.best) && !c.hasIdleVariable() && !h.refuses(c) {
		h.best, h.weight = c, weight
	}
}

// hasIdleVariable reports whether the cube says of some variable only how it stands to another. Such a
// clause is about the ends of a type, and a sequent would lack the instances to use it.
func (c *cube) hasIdleVariable() bool {
	var compared, used []*ir.Term
	for _, l := range c.literals {
		f := c.table.features[l.feature]
		if terms := ir.Map(f.bases(), func(b *base) *ir.Term { return b.term }); f.cost == apartCost {
			compared = append(compared, terms...)
		} else {
			used = append(used, terms...)
		}
	}
	return slices.ContainsFunc(compared, func(v *ir.Term) bool { return !slices.Contains(ir.FreeVars(used...), v.Var) })
}

// separate gives the lightest cube that holds in a state and in no row of one of the tables, or nil.
func separate(tables []*table, s *small.Samples, state small.State, matters []bool, h hunt) *cube {
	var separators []*separator
	for _, t := range tables {
		for _, v := range t.viewsOf(s) {
			if !v.distinct {
				continue
			}
			if one := t.separator(v, state, matters); one.nearest(one.start) >= 0 && len(one.excluding(one.nearest(one.start))) > 0 {
				separators = append(separators, one)
			}
		}
	}
	for weight := plainCost + apartCost; weight <= 2*h.cost && h.best == nil && h.work > 0; weight += plainCost {
		h.weight = weight
		for _, one := range separators {
			one.extend(&h, one.start, 0, 0)
		}
	}
	return h.best
}

// widen lets each literal in turn have as many cases as the rows allow, and drops it if that is all.
func (c *cube) widen() {
	t := c.table
	c.terms = c.spellTerms()
	for i := range c.literals {
		others := t.allRows()
		for k, l := range c.literals {
			if k != i {
				intersect(others, others, t.within(l.feature, l.set))
			}
		}
		l := &c.literals[i]
		for _, k := range t.casesByRarity(l.feature, others) {
			wider := l.set | 1<<k&^t.features[l.feature].dead()
			if wider != l.set && !meet(others, t.within(l.feature, wider)) {
				l.set = wider
			}
		}
		if others.size() == 0 {
			l.set = t.features[l.feature].all()
		}
	}
	c.literals = slices.DeleteFunc(c.literals, func(l literal) bool { return l.set == t.features[l.feature].all() })
}

// casesByRarity orders the cases of a feature by how many of the rows have them.
func (t *table) casesByRarity(f int, rows rowSet) []int {
	order, having := make([]int, len(t.cases[f])), make([]int, len(t.cases[f]))
	for k, with := range t.cases[f] {
		order[k] = k
		for w, word := range with {
			having[k] += bits.OnesCount64(word & rows[w])
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(having[a], having[b]) })
	return order
}

// formula is the clause that rules the cube out, for all values of the variables.
func (c *cube) formula() *ir.Term {
	body := ir.Or(ir.Map(c.literals, func(l literal) *ir.Term { return ir.Not(c.table.features[l.feature].within(l.set, c.table.inner)) })...)
	for _, v := range slices.Backward(c.table.vars) {
		if ir.Mentions(body, v) {
			body = ir.MakeBinder(ir.OpForall, v, body)
		}
	}
	return body
}

// spellTerms says what the literals of the cube look at, in an order that does not depend on theirs.
func (c *cube) spellTerms() string {
	var all []string
	for _, l := range c.literals {
		if f := c.table.features[l.feature]; f.cost > apartCost {
			all = append(all, ir.Map(f.bases(), func(b *base) string { return b.term.String() })...)
		}
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

// counts reports whether the cube looks at a count.
func (c *cube) counts() bool {
	return slices.ContainsFunc(c.literals, func(l literal) bool {
		return len(instantiate.Counts(ir.Map(c.table.features[l.feature].bases(), func(b *base) *ir.Term { return b.term }))) > 0
	})
}
