package instantiate

import (
	"cmp"
	"math"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// unknown is the value of a term that the model does not settle. False is 0 and true is 1.
var unknown = math.NaN()

// An element is a closed term, with its value in the model.
type element struct {
	term  *ir.Term
	value float64
}

type binding struct {
	v *ir.Var
	element
}

// A model computes terms from what a solver says of their leaves: the variables, cells, calls and whatever
// else is neither logic nor arithmetic. It reads each quantifier over a few elements only.
type model struct {
	smt    *solver.Solver
	domain func(quantifier *ir.Term) []element
	counts []*ir.Term            // those that the solver has heard of
	names  map[*ir.Term]*ir.Term // a variable for each, since Z3 does not evaluate a function of arrays, and for each input

	values  map[*ir.Term]float64 // of closed terms
	wanted  []*ir.Term           // the leaves to ask for
	missed  int                  // how often one of those has been met
	bound   []binding
	shallow bool // quantifiers are not entered

	free   map[*ir.Term][]*ir.Var
	leaves map[leafKey]*ir.Term
}

// A leafKey is a leaf, with a term for each of its bound variables.
type leafKey struct {
	leaf *ir.Term
	at   [4]*ir.Term
}

func newModel(smt *solver.Solver, domain func(*ir.Term) []element) *model {
	return &model{smt: smt, domain: domain, names: map[*ir.Term]*ir.Term{}, free: map[*ir.Term][]*ir.Var{}, leaves: map[leafKey]*ir.Term{}}
}

// expect gets ready for the solver's next model, which will be one of some formulas. It also
// has values for the inputs among some terms, though only universals may mention those.
func (m *model) expect(formulas, terms []*ir.Term) {
	m.values, m.wanted, m.counts = map[*ir.Term]float64{}, nil, Counts(formulas)
	for _, t := range slices.Concat(m.counts, terms) {
		isInput := t.Op == ir.OpVar && t.Var.Role == ir.Input && t.Type.Scalar()
		if m.names[t] == nil && (isInput || t.Op == ir.OpCount) {
			m.names[t] = ir.NewVar("named", t.Type, ir.Input).Term()
			m.smt.Assert(ir.Eq(m.names[t], t))
		}
	}
}

// settle repeats a computation until it has all the leaves that it looks at. It reports false if the
// solver does not give them.
func (m *model) settle(compute func()) bool {
	for compute(); len(m.wanted) > 0; compute() {
		values, err := m.smt.Values(ir.Map(m.wanted, func(leaf *ir.Term) *ir.Term { return cmp.Or(m.names[leaf], leaf) }))
		if err != nil {
			return false
		}
		for i, leaf := range m.wanted {
			m.values[leaf] = unknown
			if values[i] != nil && values[i].Op == ir.OpLit {
				m.values[leaf] = small.Number(values[i])
			}
		}
		m.wanted = nil
	}
	return true
}

// pending marks a leaf that has been asked for.
var pending = math.Inf(1)

func (m *model) value(t *ir.Term) float64 {
	if t.Has(ir.HasBound) && t.Op != ir.OpCount {
		return m.compute(t)
	}
	x, known := m.values[t]
	if !known {
		if x = m.compute(t); !math.IsNaN(x) && len(m.freeIn(t)) == 0 {
			m.values[t] = x
		}
	}
	if x == pending {
		m.missed++
		return unknown
	}
	return x
}

func (m *model) compute(t *ir.Term) float64 {
	switch {
	case t.Op == ir.OpLit:
		return small.Number(t)
	case t.Op == ir.OpVar && t.Var.Role == ir.Bound:
		return m.lookUp(t.Var).value
	case t.Op == ir.OpNot:
		return 1 - m.value(t.Args[0])
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		return junction(t.Op == ir.OpOr, t.Args, m.value)
	case t.Op == ir.OpForall, t.Op == ir.OpExists:
		return m.quantifier(t)
	case t.Op == ir.OpIte:
		return m.conditional(t)
	case small.Operator(t.Op) == nil || !t.Args[0].Type.Scalar():
		return m.leaf(t)
	}
	operator, result := small.Operator(t.Op), m.value(t.Args[0])
	for _, a := range t.Args[1:] {
		if x := m.value(a); math.IsNaN(x) || math.IsNaN(result) {
			result = unknown
		} else {
			result = operator(result, x)
		}
	}
	return result
}

// junction is the disjunction of some parts, or else their conjunction.
func junction[T any](isOr bool, parts []T, value func(T) float64) float64 {
	decisive := small.Truth(isOr)
	result := 1 - decisive
	for _, part := range parts {
		switch x := value(part); {
		case x == decisive:
			return x
		case math.IsNaN(x):
			result = unknown
		}
	}
	return result
}

func (m *model) conditional(t *ir.Term) float64 {
	switch m.value(t.Args[0]) {
	case 1:
		return m.value(t.Args[1])
	case 0:
		return m.value(t.Args[2])
	default:
		return unknown
	}
}

func (m *model) lookUp(v *ir.Var) element {
	for _, b := range slices.Backward(m.bound) {
		if b.v == v {
			return b.element
		}
	}
	return element{value: unknown}
}

func (m *model) freeIn(t *ir.Term) []*ir.Var {
	if !t.Has(ir.HasBound) {
		return nil
	}
	free, known := m.free[t]
	if !known {
		free = freeBound(t)
		m.free[t] = free
	}
	return free
}

func (m *model) leaf(t *ir.Term) float64 {
	free, key := m.freeIn(t), leafKey{leaf: t}
	if len(free) == 0 {
		return m.closedLeaf(t)
	}
	if len(free) > len(key.at) {
		return unknown
	}
	for i, v := range free {
		if key.at[i] = m.lookUp(v).term; key.at[i] == nil {
			return unknown
		}
	}
	if m.leaves[key] == nil {
		bindings := ir.Bindings{}
		for i, v := range free {
			bindings[v.Term()] = key.at[i]
		}
		m.leaves[key] = ir.Substitute(t, bindings)
	}
	return m.value(m.leaves[key])
}

func (m *model) closedLeaf(t *ir.Term) float64 {
	isReadable := t.Type.Scalar() && t.Op != ir.OpEq && !t.Has(ir.HasBound) || m.names[t] != nil
	if isReadable {
		m.wanted, m.values[t] = append(m.wanted, t), pending
		m.missed++
	}
	return unknown
}

func (m *model) quantifier(t *ir.Term) float64 {
	if m.shallow {
		return unknown
	}
	return junction(t.Op == ir.OpExists, m.domain(t), func(e element) float64 { return m.at(t, e) })
}

// at is what one element adds to a quantifier. It is neutral if the element lies outside the variable's type.
func (m *model) at(quantifier *ir.Term, e element) float64 {
	m.bound = append(m.bound, binding{quantifier.Var, e})
	defer func() { m.bound = m.bound[:len(m.bound)-1] }()
	neutral := small.Truth(quantifier.Op == ir.OpForall)
	if m.fitsAt(quantifier.Var) == 0 {
		return neutral
	}
	body := quantifier.Args[0]
	if body.Op == quantifier.Op {
		missed := m.missed
		if x := m.matrix(body); x == neutral {
			return x
		} else if m.missed > missed {
			return unknown
		}
	}
	return m.value(body)
}

// fitsAt tells whether the value of a bound variable lies in its type.
func (m *model) fitsAt(v *ir.Var) float64 {
	x := m.lookUp(v).value
	if v.Type.Kind != ir.KindInt {
		return 1
	}
	isBelow := v.Type.Lo != nil && x < m.value(v.Type.Lo)
	isAbove := v.Type.Hi != nil && x > m.value(v.Type.Hi)
	return small.Truth(!isBelow && !isAbove)
}

// matrix computes the body of some nested quantifiers as far as it can without their variables.
func (m *model) matrix(t *ir.Term) float64 {
	outer, op := len(m.bound), t.Op
	for ; t.Op == op; t = t.Args[0] {
		m.bound = append(m.bound, binding{t.Var, element{value: unknown}})
	}
	defer func() { m.bound = m.bound[:outer] }()
	return m.plain(t)
}

// plain computes a formula as far as it can without its quantifiers.
func (m *model) plain(t *ir.Term) float64 {
	defer func(was bool) { m.shallow = was }(m.shallow)
	m.shallow = true
	return m.value(t)
}
