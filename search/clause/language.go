package clause

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// What a feature adds to the cost of a clause.
const (
	apartCost = 1 // that two variables differ
	plainCost = 2
	extraCost = 1 // for each term that a generator had to build, and for an existential
)

// A base is a scalar term that features look at.
type base struct {
	term   *ir.Term
	total  *ir.Term // with a default where an operation fails
	uses   []int    // the positions of the variables that it mentions
	class  *small.Class
	cost   int
	index  int
	inner  bool  // it mentions the inner variable
	live   *base // for a local: holds where its value matters
	hidden bool  // it has no feature
	hinted bool  // the author offers it as a rank
	alone  bool  // it is not to be compared with others
}

// A language is the features from which the clauses over some variables are made.
type language struct {
	*small.Typing
	vars  []*ir.Var // universal, with those of one sort side by side
	sorts []small.Sort
	inner *ir.Var // existential, or nil

	mayBeEmpty bool // some sort has no value in some instance

	bases    []*base
	byTerm   map[*ir.Term]*base
	features []*feature
	parts    []*feature // of the aggregates
}

// newLanguage has no terms yet but its variables. The last sort may be that of an inner variable.
func newLanguage(y *small.Typing, sorts []small.Sort, hasInner bool) *language {
	l := &language{Typing: y, sorts: sorts, byTerm: map[*ir.Term]*base{}}
	taken := map[string]bool{}
	for _, v := range slices.Concat(y.System.Constants, y.System.Slots) {
		taken[v.Name] = true
	}
	for _, s := range sorts {
		l.vars = append(l.vars, y.Var(freshName(s, taken), s))
	}
	if hasInner {
		l.vars, l.inner = l.vars[:len(sorts)-1], l.vars[len(sorts)-1]
	}
	for _, v := range l.allVars() {
		l.add(v.Term(), 0)
	}
	return l
}

func freshName(s small.Sort, taken map[string]bool) string {
	names := []string{"i", "j", "k", "l", "m"}
	switch {
	case s.Type.Kind == ir.KindOpaque:
		names = []string{"u", "v", "w", "x", "y"}
	case !small.IsSized(s.Type):
		names = []string{"n", "m", "r", "s", "t"}
	}
	for suffix := ""; ; suffix += "_" {
		for _, name := range names {
			if !taken[name+suffix] {
				taken[name+suffix] = true
				return name + suffix
			}
		}
	}
}

func (l *language) allVars() []*ir.Var {
	if l.inner == nil {
		return l.vars
	}
	return append(slices.Clip(l.vars), l.inner)
}

// The size of a language is bounded. The terms that come first are kept, and the cheapest features.
const mostBases, mostFeatures = 120, 1500

// add takes in a scalar term, unless it has it already or is full.
func (l *language) add(t *ir.Term, cost int) *base {
	b := l.byTerm[t]
	if b == nil {
		b = &base{term: t, class: l.ClassOf(t), cost: cost, index: len(l.bases), inner: l.inner != nil && ir.Mentions(t, l.inner)}
		if len(l.bases) == mostBases {
			return b
		}
		for i, v := range l.allVars() {
			if ir.Mentions(t, v) {
				b.uses = append(b.uses, i)
			}
		}
		l.bases, l.byTerm[t] = append(l.bases, b), b
		if live := l.liveness(t); live != ir.True && t.Op != ir.OpLit {
			b.live = l.add(live, 0)
			b.live.hidden = true
		}
	}
	b.cost = min(b.cost, cost)
	return b
}

// liveness says that the locals which a term reads hold values that matter.
func (l *language) liveness(t *ir.Term) *ir.Term {
	live := ir.True
	ir.Walk(func(u *ir.Term) bool {
		for _, local := range l.System.Locals {
			if local.Value == u {
				live = ir.And(live, local.Live)
			}
		}
		for _, family := range l.System.Families() {
			for _, local := range family.Members.Locals {
				if u.Op == ir.OpSelect && local.Value.Op == ir.OpSelect && local.Value.Args[0] == u.Args[0] {
					live = ir.And(live, ir.Substitute(local.Live, ir.Bindings{family.Members.Index.Term(): u.Args[1]}))
				}
			}
		}
		return !u.Binds()
	}, t)
	return live
}

func (l *language) isVariable(b *base) bool {
	return b.term.Op == ir.OpVar && b.term.Var.Role == ir.Bound
}

// valuesOf lists those of a term that has few, or gives nil.
func valuesOf(t *ir.Term) []*ir.Term {
	const mostValues = 48
	n, known := ir.Declared(t).Count()
	if !known || n > mostValues {
		return nil
	}
	values := make([]*ir.Term, n)
	for i := range values {
		values[i] = ir.Declared(t).Value(i)
	}
	return values
}

// describe adds the features of the bases: each by itself, and each pair of one class.
func (l *language) describe() {
	for _, b := range slices.Clone(l.bases) {
		if b.term.Type.Numeric() && !b.alone {
			for _, c := range b.class.Constants {
				l.add(c.Term(), extraCost).alone = true
			}
		}
	}
	for i, b := range l.bases {
		if b.hidden {
			continue
		}
		l.single(b)
		for _, other := range l.bases[:i] {
			if l.comparable(b, other) || l.comparable(other, b) {
				l.pair(other, b)
			}
		}
	}
	l.keepCheapest(mostFeatures)
}

func (l *language) keepCheapest(n int) {
	l.features = slices.DeleteFunc(l.features, func(f *feature) bool { return f.kind != aggregate && l.byTerm[f.left.term] != f.left })
	slices.SortStableFunc(l.features, func(a, b *feature) int { return cmp.Compare(a.cost, b.cost) })
	l.features = l.features[:min(len(l.features), n)]
}

func (l *language) single(b *base) {
	const mostLandmarks = 8
	if values := valuesOf(b.term); values != nil {
		l.features = append(l.features, newFeature(listed, b, nil, values, plainCost+b.cost))
		return
	}
	landmarks := slices.DeleteFunc(slices.Clone(b.class.Numbers), func(n *ir.Term) bool { return n.Type != b.term.Type })
	if b.class.Arithmetic && b.term.Type.Numeric() && !slices.Contains(landmarks, b.term.Type.Default()) {
		landmarks = append(landmarks, b.term.Type.Default())
	}
	if len(landmarks) == 0 || !b.term.Has(ir.HasState|ir.HasBound|ir.HasCall) && b.alone {
		return
	}
	landmarks = landmarks[:min(len(landmarks), mostLandmarks)]
	slices.SortFunc(landmarks, ir.Compare)
	l.features = append(l.features, newFeature(ordered, b, nil, landmarks, plainCost+b.cost+extraCost*count(l.isVariable(b))))
}

// comparable reports whether the difference of a from b may tell something.
func (l *language) comparable(a, b *base) bool {
	values := valuesOf(a.term)
	switch {
	case a.term.Type != b.term.Type || b.hidden || a.hidden || a.alone || len(values) > 0 && len(values) <= 2:
		return false
	case isCount(a.term):
		return !isCount(b.term) && b.class.Arithmetic && !l.isVariable(b) && !b.alone || l.isSize(b.term)
	case b.term.Op == ir.OpVar && slices.Contains(a.class.Constants, b.term.Var):
		return true
	default:
		return a.class == b.class && !b.alone
	}
}

func isCount(t *ir.Term) bool { return t.Op == ir.OpCount }

func (l *language) isSize(t *ir.Term) bool {
	return t.Op == ir.OpVar && l.IsSize(t.Var)
}

func (l *language) pair(a, b *base) {
	cost := plainCost + a.cost + b.cost
	areVariables := l.isVariable(a) && l.isVariable(b)
	if areVariables && !a.inner && !b.inner && a.term.Var.Type == b.term.Var.Type {
		cost = apartCost
	}
	zero, class := a.term.Type.Default(), a.class
	if a.alone {
		class = b.class
	}
	if !a.term.Type.Numeric() || !class.Ordered && !isCount(a.term) && !isCount(b.term) {
		l.features = append(l.features, newFeature(unordered, a, b, nil, cost))
		return
	}
	l.features = append(l.features, newFeature(ordered, a, b, []*ir.Term{zero}, cost))
	if class.Arithmetic && a.term.Type == ir.Int && cost > apartCost && !a.inner && !b.inner {
		l.features = append(l.features, newFeature(ordered, a, b, []*ir.Term{ir.Number(-1), zero, ir.Number(1)}, cost+plainCost))
	}
}

// aggregate puts aggregates of up to so many parts in place of the features that mention the inner variable.
func (l *language) aggregate(mostParts int) {
	isInner := func(f *feature) bool { return slices.ContainsFunc(f.bases(), func(b *base) bool { return b.inner }) }
	parts := slices.DeleteFunc(slices.Clone(l.features), func(f *feature) bool { return !isInner(f) })
	l.features = slices.DeleteFunc(l.features, isInner)
	parts = slices.DeleteFunc(parts, l.descends)
	const mostInner = 40
	parts = parts[:min(len(parts), mostInner)]
	for i, part := range parts {
		part.position = i
	}
	l.parts = parts
	var extend func(chosen []*feature, rest []*feature, cost int)
	extend = func(chosen, rest []*feature, cost int) {
		for i, part := range rest {
			f := &feature{kind: aggregate, parts: append(slices.Clip(chosen), part), cost: cost + part.cost}
			if f.cases() > mostCases || len(chosen) > 0 && f.cost > extraCost+mostParts*plainCost {
				continue
			}
			if slices.ContainsFunc(f.bases(), func(b *base) bool { return b.inner && !l.isVariable(b) }) {
				l.features = append(l.features, f)
			}
			if len(f.parts) < mostParts {
				extend(f.parts, rest[i+1:], f.cost)
			}
		}
	}
	extend(nil, parts, extraCost)
	l.keepCheapest(mostFeatures)
}

// descends reports whether a feature orders two cells of one array. That each process has one below it
// settles much in an instance, where the chain must end, and nothing in a sequent.
func (l *language) descends(f *feature) bool {
	if f.kind != ordered || f.right == nil || f.left.term.Op != ir.OpSelect || f.right.term.Op != ir.OpSelect {
		return false
	}
	return f.left.term.Args[0] == f.right.term.Args[0]
}
