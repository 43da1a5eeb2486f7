package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// choiceLimit is the most values of a type that are tried for one hidden choice.
const choiceLimit = 4096

var smallNumbers = []value{whole(0), whole(1), whole(-1), whole(2), whole(-2), whole(3), whole(4)}

// A typed is a value with its type.
type typed struct {
	value value
	typ   *ir.Type
}

// pieces lists a value and all that it holds.
func (x typed) pieces(into []typed) []typed {
	into = append(into, x)
	if x.typ.Scalar() {
		return into
	}
	for i, part := range x.value.parts() {
		into = typed{part, partType(x.typ, whole(i))}.pieces(into)
	}
	if x.value.ref.table {
		into = typed{x.value.ref.rest, x.typ.Elem}.pieces(into)
		for _, key := range x.value.ref.keys {
			into = append(into, typed{key, x.typ.Index})
		}
	}
	return into
}

func (m *machine) noteOpaques(x typed) {
	if !x.typ.Involves(func(t *ir.Type) bool { return t.Kind == ir.KindOpaque }) {
		return
	}
	for _, part := range x.pieces(nil) {
		if part.typ.Kind == ir.KindOpaque && !slices.Contains(m.opaques, part.value) {
			m.opaques = append(slices.Clip(m.opaques), part.value)
		}
	}
}

func alike(a, b *ir.Type) bool { return a.Sort() == b.Sort() || a.Numeric() && b.Numeric() }

// ofSort picks out the values of the sort of t, at any depth.
func ofSort(t *ir.Type, wholes []typed) []value {
	var all []typed
	for _, x := range wholes {
		if x.value != unset {
			all = x.pieces(all)
		}
	}
	var picked []value
	for _, x := range all {
		if alike(x.typ, t) {
			picked = append(picked, x.value)
		}
	}
	return picked
}

func (m *machine) typedState(state []value) []typed {
	all := make([]typed, len(state))
	for i, x := range state {
		all[i] = typed{x, m.globals[i].Type}
	}
	return all
}

// nearby lists the values of the sort of t that are in view, and those of the parts of a formula,
// which may be nil.
func (v *view) nearby(formula *ir.Term, t *ir.Type) []value {
	var all []typed
	total := *v
	total.checked = false
	ir.Walk(func(part *ir.Term) bool {
		if alike(part.Type, t) && !part.Has(ir.HasTemporal|ir.HasQuantifier) {
			if x, s := total.eval(part); s == nil {
				all = append(all, typed{x, part.Type})
			}
		}
		return true
	}, formula)
	for b := v.env; b != nil; b = b.up {
		if b.root == nil {
			all = append(all, typed{b.value, b.v.Type})
		}
	}
	return ofSort(t, slices.Concat(all, v.typedState(v.after.globals), v.typedState(v.now), v.given))
}

// everywhere lists the values of the sort of t that the run holds in any state.
func (m *machine) everywhere(t *ir.Type) []value {
	if _, ok := m.inventory[t]; !ok {
		var all []typed
		for _, e := range m.entries {
			all = append(append(all, m.typedState(e.now)...), m.typedState(e.after)...)
		}
		m.inventory[t] = slices.Collect(distinct(slices.Values(ofSort(t, all))))
	}
	return m.inventory[t]
}

func distinct[T comparable](sequences ...iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		seen := map[T]bool{}
		for _, sequence := range sequences {
			for x := range sequence {
				if !seen[x] && !yield(x) {
					return
				}
				seen[x] = true
			}
		}
	}
}

// enumerate lists the likely values that fit t, then all of t if it is small, or else samples of it.
func (v *view) enumerate(t *ir.Type, likely []value) domain {
	rest, complete := v.population(t)
	if t.Numeric() && !complete {
		e, _ := v.extent(t)
		rest = append(v.around(likely, t, e), rest...)
	}
	return domain{distinct(slices.Values(v.fitting(slices.Concat(likely, rest), t))), complete}
}

func (v *view) fitting(values []value, t *ir.Type) []value {
	return slices.DeleteFunc(values, func(x value) bool { return v.fits(x, t) != True })
}

// population lists a small type, and a few members of any other.
func (v *view) population(t *ir.Type) (values []value, complete bool) {
	switch t.Kind {
	case ir.KindRecord:
		return v.product(ir.Map(t.Fields, func(f ir.Field) *ir.Type { return f.Type }))
	case ir.KindArray:
		return v.arrays(t)
	case ir.KindSet:
		return v.subsets(t)
	case ir.KindSeq:
		single, _ := v.product([]*ir.Type{t.Elem})
		return append([]value{v.list(nil)}, single...), false
	}
	switch e, s := v.extent(t); {
	case s != nil:
		return nil, false
	case v.size(e) <= choiceLimit:
		return slices.Collect(v.members(e)), true
	case t.Kind == ir.KindOpaque:
		return slices.DeleteFunc(slices.Clone(v.opaques), func(x value) bool { return !e.has(x) }), false
	default:
		return v.around(smallNumbers, t, e), false
	}
}

func (v *view) arrays(t *ir.Type) (values []value, complete bool) {
	if indexes, s := v.extent(t.Index); s == nil && v.size(indexes) <= fewValues {
		return v.product(slices.Repeat([]*ir.Type{t.Elem}, v.size(indexes)))
	}
	elements, _ := v.population(t.Elem)
	values, _ = each(elements, func(x value) (value, *evalError) { return v.fill(t, x) })
	return values, false
}

// product lists the tuples of values of the types.
func (v *view) product(types []*ir.Type) (values []value, complete bool) {
	tuples, complete := [][]value{nil}, true
	for _, t := range types {
		parts, all := v.population(t)
		var longer [][]value
		for _, tuple := range tuples {
			for _, part := range parts {
				longer = append(longer, append(slices.Clip(tuple), part))
			}
			all = all && len(longer) <= choiceLimit
			if (!all || !complete) && len(longer) >= fewValues {
				break
			}
		}
		tuples, complete = longer, complete && all
	}
	return ir.Map(tuples, v.list), complete
}

// choices lists the values to try for a hidden choice of type typ, the likeliest first. The
// variable and the formula that the choice is for may be nil.
func (t *try) choices(typ *ir.Type, x *ir.Var, formula *ir.Term, likely ...value) iter.Seq[value] {
	t.dependence++
	hinted := slices.Values(t.fitting(slices.Concat(t.suggested(x, typ), likely), typ))
	if t.trial != nil {
		return distinct(hinted, t.trial.offer(t, typ, formula))
	}
	others := func(yield func(value) bool) {
		d := t.enumerate(typ, t.nearby(formula, typ))
		t.doubt = t.doubt || !d.complete
		for candidate := range d.values {
			if !t.tick() || !yield(candidate) {
				return
			}
		}
	}
	return distinct(hinted, others)
}
