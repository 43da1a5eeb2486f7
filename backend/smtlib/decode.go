package smtlib

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	mostListed      = 4096    // the largest index type whose entries are read one by one
	longestSequence = 100_000 // in a model
)

// decode reads a value of type t. An entry that no assertion reads has no typing fact, so one that
// lies outside its type is replaced by the default.
func (m *Model) decode(value Tuple, t *ir.Type) *ir.Term {
	switch {
	case t == ir.Bool:
		return ir.Truth(m.number(value[0]).Sign() != 0)
	case t.Scalar():
		n := m.number(value[0])
		if lo, hi := m.limits(t); lo != nil && n.Cmp(lo) < 0 || hi != nil && n.Cmp(hi) > 0 {
			return m.static(t.Default())
		}
		return ir.Literal(t, n)
	case t.Kind == ir.KindSeq:
		return m.sequence(value, t)
	case t.Kind == ir.KindSet:
		return m.set(value[0], t)
	case !IsFlat(t):
		return m.array(value, t)
	}
	types := partTypes(t)
	parts := make([]*ir.Term, len(types))
	for i, part := range m.script.split(value, t) {
		parts[i] = m.decode(part, types[i])
	}
	if t.Kind == ir.KindRecord {
		return ir.Make(ir.OpRecord, t, parts...)
	}
	return ir.Make(ir.OpList, t, parts...)
}

// static evaluates a bound of a type.
func (m *Model) static(t *ir.Term) *ir.Term {
	if t.Op == ir.OpLit {
		return t
	}
	if value := m.values([]*ir.Term{ir.Simplify(t)})[0]; value != nil {
		return value
	}
	return t.Type.Default()
}

// limits are the least and the greatest number of a scalar type in this model, or nil.
func (m *Model) limits(t *ir.Type) (lo, hi *big.Rat) {
	switch t.Kind {
	case ir.KindBool:
		return zero, one
	case ir.KindEnum:
		return zero, big.NewRat(int64(len(t.Values)-1), 1)
	case ir.KindOpaque:
		if size := m.static(t.Size.Term()).Num; size.Sign() > 0 {
			hi = new(big.Rat).Sub(size, one)
		}
		return zero, hi
	}
	if t.Lo != nil {
		lo = m.static(t.Lo).Num
	}
	if t.Hi != nil {
		hi = m.static(t.Hi).Num
	}
	return lo, hi
}

// domain lists the values of a type that has few in this model.
func (m *Model) domain(t *ir.Type) ([]*ir.Term, bool) {
	lo, hi := m.limits(t)
	if lo == nil || hi == nil || new(big.Rat).Sub(hi, lo).Cmp(big.NewRat(mostListed, 1)) >= 0 {
		return nil, false
	}
	var values []*ir.Term
	for n := lo; n.Cmp(hi) <= 0; n = new(big.Rat).Add(n, one) {
		values = append(values, ir.Literal(t, n))
	}
	return values, true
}

func (m *Model) elements(container Tuple, t *ir.Type, indexes []*ir.Term) []*ir.Term {
	elements := ir.Map(indexes, func(index *ir.Term) Tuple { return m.script.element(container, t, m.script.Scalar(index)) })
	m.fetch(slices.Concat(elements...))
	return ir.Map(elements, func(element Tuple) *ir.Term { return m.decode(element, t.Elem) })
}

func (m *Model) sequence(value Tuple, t *ir.Type) *ir.Term {
	var indexes []*ir.Term
	length := new(big.Rat).Sub(m.number(value[1]), m.number(value[0]))
	switch {
	case length.Cmp(big.NewRat(longestSequence, 1)) > 0:
		m.unread = fmt.Errorf("%w: a sequence has more than %d elements", ErrNoModel, longestSequence)
	case length.Sign() > 0 && m.static(ir.Inhabited(t.Elem)) == ir.True:
		for i := range length.Num().Int64() {
			indexes = append(indexes, ir.Number(i))
		}
	}
	return ir.Make(ir.OpList, t, m.elements(value, t, indexes)...)
}

// array reads every entry if there are few. Otherwise it reads those that the assertions use, and
// one more that stands for the rest.
func (m *Model) array(value Tuple, t *ir.Type) *ir.Term {
	indexes, all := m.domain(t.Index)
	if !all {
		indexes = m.samples(t.Index)
	}
	if len(indexes) == 0 {
		return ir.Fill(t, m.static(t.Elem.Default()))
	}
	elements := m.elements(value, t, indexes)
	rest := elements[len(elements)-1]
	array := ir.Fill(t, rest)
	for i, element := range elements {
		if element != rest {
			array = ir.Make(ir.OpStore, t, array, indexes[i], element)
		}
	}
	return array
}

// set tries every element if there are few, and otherwise those that the assertions ask about.
func (m *Model) set(array *Expr, t *ir.Type) *ir.Term {
	var candidates []Tuple
	if t.Elem.Scalar() && t.Elem.Kind != ir.KindReal {
		all, _ := m.domain(t.Elem)
		candidates = ir.Map(all, m.script.Encode)
	}
	for _, x := range m.script.live {
		if c := x.tests; c != nil && c.sort == t.Elem.Sort() && len(x.open) == 0 && isReadable(c.value) {
			candidates = append(candidates, c.value)
		}
	}
	present := ir.Map(candidates, func(c Tuple) *Expr { return m.script.holds(array, t.Elem, c) })
	m.fetch(present)
	var elements []*ir.Term
	for i, c := range candidates {
		if m.number(present[i]).Sign() != 0 {
			elements = append(elements, m.decode(c, t.Elem))
		}
	}
	return ir.NewSet(t, elements...)
}

// samples are the indexes in use that lie in a type, and last, one that is not in use.
func (m *Model) samples(t *ir.Type) []*ir.Term {
	lo, hi := m.limits(t)
	keys := slices.DeleteFunc(slices.Clone(m.usedKeys()), func(n *big.Rat) bool {
		return lo != nil && n.Cmp(lo) < 0 || hi != nil && n.Cmp(hi) > 0
	})
	spare, stride := big.NewRat(1<<40, 1), big.NewRat(-1, 1)
	if hi != nil {
		spare.Set(hi)
	} else {
		stride = one
		if lo != nil {
			spare.Add(spare, lo)
		}
	}
	for slices.ContainsFunc(keys, func(n *big.Rat) bool { return n.Cmp(spare) == 0 }) {
		spare.Add(spare, stride)
	}
	return ir.Map(append(keys, spare), func(n *big.Rat) *ir.Term { return ir.Literal(t, n) })
}

func (m *Model) usedKeys() []*big.Rat {
	if m.keys == nil {
		var indexes Tuple
		for _, x := range m.script.live {
			if x.Symbol == nil && x.Args[1].Sort == IntSort && len(x.Args[1].open) == 0 && !x.Args[1].polar {
				indexes = append(indexes, x.Args[1])
			}
		}
		m.fetch(indexes)
		m.keys = ir.Map(indexes, m.number)
		slices.SortFunc(m.keys, (*big.Rat).Cmp)
		m.keys = slices.CompactFunc(m.keys, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
	}
	return m.keys
}
