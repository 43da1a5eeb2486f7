package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A place is a part of a variable whose indexes have been read, or just a value if it is never assigned.
type place struct {
	root *ir.Term
	path []access
}

// An access selects the element at index or, if that is nil, a field.
type access struct {
	index *ir.Term
	field int
}

func (a access) read(t *ir.Term) *ir.Term {
	if a.index == nil {
		return ir.GetField(t, a.field)
	}
	return ir.Select(t, a.index)
}

func (p place) then(a access) place { return place{p.root, append(slices.Clip(p.path), a)} }

func (p place) read() *ir.Term {
	t := p.root
	for _, a := range p.path {
		t = a.read(t)
	}
	return t
}

// over is the same part of another value.
func (p place) over(root *ir.Term) place { return place{root, p.path} }

// inRange says that the indexes of the place are in range, as far as they select from containers of these kinds.
func (p place) inRange(kinds ...ir.Kind) *ir.Term {
	t, all := p.root, ir.True
	for _, a := range p.path {
		if a.index != nil && slices.Contains(kinds, t.Type.Kind) {
			all = ir.And(all, inRange(t, a.index))
		}
		t = a.read(t)
	}
	return all
}

// present says that a place which was in range when it was named still is.
func (p place) present() *ir.Term { return p.inRange(ir.KindSeq) }

// exists says that a place is in range.
func (p place) exists() *ir.Term { return p.inRange(ir.KindSeq, ir.KindArray) }

// narrowed is the same place under the smallest root that is still made of whole slots.
func (p place) narrowed() place {
	for len(p.path) > 0 && p.root.Op != ir.OpVar && (p.path[0].index == nil || p.path[0].index.Op == ir.OpLit) {
		inner := p.path[0].read(p.root)
		if !inner.Has(ir.HasState) { // the index is out of range, and its check fails
			break
		}
		p = place{inner, p.path[1:]}
	}
	return p
}

// overlaps says that two places share a part.
func (p place) overlaps(q place) *ir.Term {
	same := []*ir.Term{ir.Truth(p.root == q.root)}
	for i := 0; same[0] == ir.True && i < min(len(p.path), len(q.path)); i++ {
		a, b := p.path[i], q.path[i]
		if a.index != nil {
			same = append(same, ir.Eq(a.index, b.index))
		} else if a.field != b.field {
			return ir.False
		}
	}
	return ir.And(same...)
}

func replaced(t *ir.Term, path []access, value *ir.Term) *ir.Term {
	if len(path) == 0 {
		return value
	}
	a := path[0]
	inner := replaced(a.read(t), path[1:], value)
	if a.index == nil {
		return ir.SetField(t, a.field, inner)
	}
	return ir.Store(t, a.index, inner)
}

// A store is the values that some slots have been given, in the order in which they first got one.
type store struct {
	order  []*ir.Var
	values ir.Bindings
}

func storeOf(lists ...[]system.Update) store {
	var s store
	for _, u := range slices.Concat(lists...) {
		s.set(u.Slot, u.Value)
	}
	return s
}

func (s store) clone() store { return storeOf(s.updates()) }

func (s store) has(v *ir.Var) bool { return s.values[v.Term()] != nil }

func (s store) get(v *ir.Var) *ir.Term {
	if value, ok := s.values[v.Term()]; ok {
		return value
	}
	return v.Term()
}

func (s *store) set(v *ir.Var, value *ir.Term) {
	if s.values == nil {
		s.values = ir.Bindings{}
	}
	if _, ok := s.values[v.Term()]; !ok {
		s.order = append(s.order, v)
	}
	s.values[v.Term()] = value
}

// setAll makes simultaneous updates, whose values are read in the store.
func (s *store) setAll(updates []system.Update) {
	for _, u := range mapUpdates(updates, s.values.Rewriter().Apply) {
		s.set(u.Slot, u.Value)
	}
}

func (s store) read(t *ir.Term) *ir.Term { return ir.Substitute(t, s.values) }

// write stores a value that has already been read.
func (s *store) write(p place, value *ir.Term) {
	p = p.narrowed()
	zip(p.root, replaced(s.read(p.root), p.path, value), s.set)
}

// writeIf stores a value where cond holds.
func (s *store) writeIf(cond *ir.Term, p place, value *ir.Term) {
	if cond == ir.True {
		s.write(p, value)
		return
	}
	written := s.clone()
	written.write(p, value)
	*s = mergeStores(cond, written, *s)
}

// updates leaves out the slots that end up as they were.
func (s store) updates() []system.Update {
	var updates []system.Update
	for _, v := range s.order {
		if value := s.get(v); value != v.Term() {
			updates = append(updates, system.Update{Slot: v, Value: value})
		}
	}
	return updates
}

// mergeStores is the store that equals a where cond holds, and b elsewhere.
func mergeStores(cond *ir.Term, a, b store) store {
	var merged store
	for _, v := range slices.Concat(a.order, b.order) {
		merged.set(v, ir.Ite(cond, a.get(v), b.get(v)))
	}
	return merged
}

func mapUpdates(updates []system.Update, f func(*ir.Term) *ir.Term) []system.Update {
	return ir.Map(updates, func(u system.Update) system.Update { return system.Update{Slot: u.Slot, Value: f(u.Value)} })
}

func updateValues(updates []system.Update) []*ir.Term {
	return ir.Map(updates, func(u system.Update) *ir.Term { return u.Value })
}

// frame says that the step changes nothing visible in the scope outside the places.
func (l *logic) frame(places []place, s scope) *ir.Term {
	var allowed store
	for _, p := range places {
		// The indexes are read before the step, and a place that is out of range frees nothing.
		after := p.over(l.primed(p.root, 1))
		allowed.writeIf(ir.And(p.exists(), after.present()), p, after.read())
	}
	return ir.And(ir.Map(l.visible(s), func(v *ir.Var) *ir.Term { return ir.Eq(v.Primed(1), allowed.get(v)) })...)
}
