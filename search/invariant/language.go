package invariant

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/invariant/affine"
)

// A language is what the invariants of one graph may say: equations between its axes and limits
// on its features, each perhaps under one of its conditions.
type language struct {
	space
	axes       []axis  // equations are solved for the later ones
	compounds  bool    // some axis is compound
	amounts    []int64 // by which the system moves its numbers, and so likely factors
	features   []*feature
	named      map[*ir.Term]int // the feature of each term
	conditions []condition
	orders     map[span]int        // for two ends that are compared, the column that says that the first is at most the second
	stated     map[string]*ir.Term // equations, by their numbers
}

type axis struct {
	term     *ir.Term
	column   int
	compound bool // neither a variable nor an indicator
	indexes  int  // 1 if it reads a container at a symbolic index, and 2 if at the second one too
}

type condition struct {
	term   *ir.Term
	column int
	box    []span // if it says that each symbolic index lies in a span
}

// A span is the integers from one end up to another, which is left out.
type span struct{ from, to *ir.Term }

func (s span) has(position *ir.Term) *ir.Term {
	return ir.And(ir.Le(s.from, position), ir.Lt(position, s.to))
}

// indicator is 1 where a formula holds, and else 0.
func indicator(t *ir.Term) *ir.Term { return ir.Ite(t, ir.Number(1), ir.Number(0)) }

// indicated undoes indicator. It gives nil for any other term.
func indicated(t *ir.Term) *ir.Term {
	if t.Op == ir.OpIte && t.Args[1] == ir.Number(1) && t.Args[2] == ir.Number(0) {
		return t.Args[0]
	}
	return nil
}

// look sees a point. It reuses the memory of an earlier view.
func (l *language) look(p point, v view) view {
	v.point, v.axes, v.buckets = p, v.axes[:0], v.buckets[:0]
	for _, a := range l.axes {
		v.axes = append(v.axes, p[a.column])
	}
	for _, f := range l.features {
		v.buckets = append(v.buckets, f.bucket(p[f.column]))
	}
	return v
}

func (l *language) equation(e affine.Equation) *ir.Term {
	key := binary.AppendVarint(nil, int64(e.Constant))
	for _, p := range e.Parts {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(p.Column)), int64(p.Factor))
	}
	if l.stated[string(key)] == nil {
		l.stated[string(key)] = l.state(e)
	}
	return l.stated[string(key)]
}

func (l *language) state(e affine.Equation) *ir.Term {
	if formula := l.asLogic(e); formula != nil {
		return formula
	}
	sort := ir.Int
	if slices.ContainsFunc(e.Parts, func(p affine.Part) bool { return l.axes[p.Column].term.Type == ir.Real }) {
		sort = ir.Real
	}
	sum := ir.Linear{Constant: new(big.Rat).SetFloat64(e.Constant)}
	for _, p := range e.Parts {
		term := l.axes[p.Column].term
		if term.Type != sort {
			term = ir.ToReal(term)
		}
		sum.Parts = append(sum.Parts, ir.Part{Factor: new(big.Rat).SetFloat64(p.Factor), Term: term})
	}
	return ir.Eq(sum.Term(sort), small(sort, 0))
}

// asLogic states without arithmetic that a few indicators add up to another, or to 1. It gives nil
// for any other equation.
func (l *language) asLogic(e affine.Equation) *ir.Term {
	const few = 9
	sides := map[float64][]*ir.Term{}
	for _, p := range e.Parts {
		sides[p.Factor] = append(sides[p.Factor], indicated(l.axes[p.Column].term))
	}
	if e.Constant != 0 {
		sides[e.Constant] = append(sides[e.Constant], ir.True)
	}
	one, others := sides[1], sides[-1]
	if len(one) != 1 {
		one, others = others, one
	}
	if len(sides) != 2 || len(one) != 1 || len(others) == 0 || len(others) > few || one[0] == nil || slices.Contains(others, nil) {
		return nil
	}
	parts := []*ir.Term{ir.Eq(one[0], ir.Or(others...))}
	for i, a := range others {
		for _, b := range others[:i] {
			parts = append(parts, ir.Not(ir.And(b, a)))
		}
	}
	return ir.And(parts...)
}

func small(sort *ir.Type, n int64) *ir.Term { return ir.Literal(sort, big.NewRat(n, 1)) }

// feature gives the feature of a term, and makes one if there is none.
func (l *language) feature(t *ir.Term, kind featureKind) *feature {
	if n, ok := l.named[t]; ok {
		f := l.features[n]
		if f.kind == claim {
			f.kind = kind
		}
		return f
	}
	f := &feature{term: t, kind: kind, column: l.column(t)}
	if kind == ordered {
		if f.mark(small(t.Type, 0)); t.Type == ir.Int {
			f.mark(ir.Number(-1))
			f.mark(ir.Number(1))
		}
	} else {
		values := ir.Declared(t)
		count, _ := values.Count()
		for i := range count {
			f.mark(values.Value(i))
		}
	}
	l.named[t], l.features = len(l.features), append(l.features, f)
	return f
}

// atom lets invariants use an atom, and a comparison also with nearby limits.
func (l *language) atom(literal *ir.Term) {
	t, _ := ir.Atom(literal)
	switch {
	case t.Op == ir.OpLit:
	case l.quantified(t):
		l.feature(literal, claim)
	case !isComparison(t) || !t.Args[0].Type.Numeric() && !l.has(t.Args[0]):
		l.feature(t, finite)
	default:
		f := l.feature(t.Args[0], ordered)
		if f.kind != ordered {
			return
		}
		f.mark(t.Args[1])
		if f.distinct = f.distinct || t.Op == ir.OpEq; f.term.Type == ir.Int {
			f.mark(ir.Add(t.Args[1], ir.Number(1)))
			f.mark(ir.Add(t.Args[1], ir.Number(-1)))
		}
	}
}

func (l *language) has(t *ir.Term) bool {
	_, ok := l.named[t]
	return ok
}

// isComparison reports whether t compares a term with a literal.
func isComparison(t *ir.Term) bool {
	return (t.Op == ir.OpEq || t.Op == ir.OpLe || t.Op == ir.OpLt) && t.Args[1].Op == ir.OpLit
}

// form lets invariants compare a sum with small numbers. It gives nil for a sum that is constant.
func (l *language) form(sum *ir.Term) *feature {
	linear := ir.AsLinear(sum)
	if len(linear.Parts) == 0 {
		return nil
	}
	linear.Constant = nil
	if sum = linear.Term(sum.Type); linear.Parts[0].Factor.Sign() < 0 {
		sum = ir.Neg(sum)
	}
	return l.feature(sum, ordered)
}

// finish relates the features to the axes.
func (l *language) finish(indexes func(*ir.Term) int) {
	numbers := map[*ir.Term]int{}
	for i, a := range l.axes {
		numbers[a.term], l.axes[i].indexes, l.compounds = i, indexes(a.term), l.compounds || a.compound
	}
	for _, f := range l.features {
		if f.indexes = indexes(f.term); f.kind != ordered {
			continue
		}
		for _, p := range ir.AsLinear(f.term).Parts {
			n, ok := numbers[p.Term]
			if !ok {
				f.parts = nil
				break
			}
			factor, _ := p.Factor.Float64()
			f.parts = append(f.parts, affine.Part{Column: n, Factor: factor})
		}
	}
}
