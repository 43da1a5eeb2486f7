package eval

import "github.com/parvc/parvc/ir"

// An after is what is settled so far about the values that a system step leaves. The run gives
// those of the globals. Those of locals, and all those of a blocked step that is discarded, are
// settled by the first statement or formula that cares.
type after struct {
	globals []value // nil if the run does not give them
	settled *change // takes precedence
	call    callStep
}

// A change settles a variable, or with an unset value opens it again.
type change struct {
	v     *ir.Var
	value value
	up    *change
}

func (c *change) find(v *ir.Var) *change {
	for c != nil && c.v != v {
		c = c.up
	}
	return c
}

func (c *change) without(v *ir.Var) *change {
	if c == nil {
		return nil
	}
	switch up := c.up.without(v); {
	case c.v == v:
		return up
	case up == c.up:
		return c
	default:
		return &change{c.v, c.value, up}
	}
}

func (a after) with(v *ir.Var, x value) after {
	a.settled = &change{v, x, a.settled}
	return a
}

// restore forgets what has been settled about v since outer.
func (a after) restore(v *ir.Var, outer after) after {
	a.settled = a.settled.without(v)
	if c := outer.settled.find(v); c != nil {
		return a.with(v, c.value)
	}
	return a
}

// lookup is the value that a step leaves in a global or a local, or unset.
func (m *machine) lookup(a after, v *ir.Var) value {
	if c := a.settled.find(v); c != nil {
		return c.value
	}
	if slot, ok := m.slots[v]; ok && a.globals != nil {
		return a.globals[slot]
	}
	return unset
}

func (v *view) result(x *ir.Var) value { return v.lookup(v.after, x) }

// settle demands that the step leaves x in v, and reports whether it can.
func (m *machine) settle(a after, v *ir.Var, x value) (after, bool) {
	if held := m.lookup(a, v); held != unset {
		return a, held == x
	}
	return a.with(v, x), true
}

// framed demands that the step makes the given writes and changes nothing else.
func (v *view) framed(writes *change) (after, bool) {
	a, ok := v.after, true
	for _, x := range v.variables() {
		left := v.present(x)
		if w := writes.find(x); w != nil {
			left = w.value
		}
		a, ok = v.settle(a, x, left)
		if !ok {
			break
		}
	}
	return a, ok
}

// frame evaluates frame(places).
func (v *view) frame(places []*ir.Term) (value, *evalError) {
	if v.event == ends {
		return boolean(true), nil
	}
	free, s := each(places, v.locate)
	if s != nil {
		return unset, s
	}
	return decide(v.variables(), false, func(x *ir.Var) (value, *evalError) { return v.keeps(x, free) })
}

// keeps reports whether the step changes no part of x outside the free places.
func (v *view) keeps(x *ir.Var, free []place) (value, *evalError) {
	for _, p := range free {
		if p.root == x && len(p.path) == 0 {
			return boolean(true), nil
		}
	}
	allowed := v.present(x)
	left, s := v.timed(x, 1)
	if s != nil {
		return unset, s
	}
	for _, p := range free {
		if p.root != x {
			continue
		}
		// A place that is out of range frees nothing.
		if part, s := v.get(left, x.Type, p.path); s == nil {
			if changed, s := v.put(allowed, x.Type, p.path, part); s == nil {
				allowed = changed
			}
		}
	}
	return boolean(allowed == left), nil
}
