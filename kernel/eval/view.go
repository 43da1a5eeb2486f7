package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// An event is what happens in a state.
type event uint8

const (
	open    event = iota // not known
	ends                 // the state is a last one
	active               // an active step
	blocked              // a blocked step
	fails                // a check fails
)

func (e event) isStep() bool { return e == active || e == blocked }

// A view is all that a term without temporal operators can see.
type view struct {
	*machine
	env   *binding
	now   []value // the globals; nil beyond the end of a prefix
	event event
	after after
	next  []value // the globals after the environment's step; nil if they are not known yet

	observed []value // the observers; nil if they are not known
	census   *census // set while one is taken

	// past is set while a claim about x'' is settled, a step late. It has what the claim read in
	// its own step; x'' is then the present value.
	past map[*ir.Term]value

	checked bool    // operations fail, as in a statement
	thread  *thread // who is looking
}

// A binding is a link in the chain of the variables in scope, other than globals and constants.
type binding struct {
	v     *ir.Var
	value value
	root  *ir.Var // for a `var` parameter, whose value is then the path to its argument
	fixed bool    // no step can change it
	owner *thread
	up    *binding
}

func (b *binding) find(v *ir.Var) *binding {
	for b != nil && b.v != v {
		b = b.up
	}
	return b
}

func (b *binding) changes() bool { return !b.fixed && b.root == nil }

// over puts the chain b in front of another.
func (b *binding) over(base *binding) *binding {
	if b == nil {
		return base
	}
	link := *b
	link.up = b.up.over(base)
	return &link
}

// static extends a chain by a static variable. Equal chains that it makes are equal pointers.
func (m *machine) static(up *binding, v *ir.Var, x value) *binding {
	return m.shared(&binding{v: v, value: x, fixed: true, up: up})
}

// shared is the one copy of a chain.
func (m *machine) shared(chain *binding) *binding {
	if chain == nil {
		return nil
	}
	link := *chain
	link.up = m.shared(chain.up)
	if m.chains[link] == nil {
		m.chains[link] = &link
	}
	return m.chains[link]
}

// with is v with one more static variable. Reading an unset one gives no answer.
func (v *view) with(x *ir.Var, to value) *view {
	inner := *v
	inner.env = &binding{v: x, value: to, fixed: true, up: v.env}
	return &inner
}

// variables lists what a step can change: the globals, then the locals from the innermost.
func (v *view) variables() []*ir.Var {
	all := slices.Clip(v.globals)
	for b := v.env; b != nil; b = b.up {
		if b.changes() {
			all = append(all, b.v)
		}
	}
	return all
}

// present is the value that a global or a local has now.
func (v *view) present(x *ir.Var) value {
	if b := v.env.find(x); b != nil {
		return b.value
	}
	if slot, ok := v.slots[x]; ok && v.now != nil {
		return v.now[slot]
	}
	return v.observerValue(x)
}

// read is the value of a variable with some primes.
func (v *view) read(x *ir.Var, primes int) (value, *evalError) {
	b := v.env.find(x)
	switch {
	case b != nil && b.root != nil:
		root, s := v.read(b.root, primes)
		if s != nil {
			return unset, s
		}
		part, s := v.get(root, b.root.Type, b.value.parts())
		if s != nil && !v.checked {
			return unset, unknown
		}
		return part, s
	case b != nil && b.fixed:
		return known(b.value)
	case b == nil && !x.Changes():
		if constant, ok := v.constants[x]; ok {
			return constant, nil
		}
		return unset, unknown
	case b == nil || b.owner != v.thread:
		v.dependence++
	}
	return v.timed(x, primes)
}

func (v *view) timed(x *ir.Var, primes int) (value, *evalError) {
	slot, global := v.slots[x]
	switch {
	case primes == 0 || v.event == ends || v.past != nil:
		return known(v.present(x))
	case !v.event.isStep():
		return unset, unknown
	case primes == 2 && global && v.next != nil:
		return v.next[slot], nil
	case primes == 2:
		return unset, later
	}
	if result := v.result(x); result != unset {
		return result, nil
	}
	return unset, &evalError{needs: x}
}

func known(x value) (value, *evalError) {
	if x == unset {
		return unset, unknown
	}
	return x, nil
}

// A place is a variable or a part of one.
type place struct {
	root *ir.Var
	path []value
}

// within reports whether p is other or a part of it.
func (p place) within(other place) bool {
	return p.root == other.root && len(p.path) >= len(other.path) && slices.Equal(p.path[:len(other.path)], other.path)
}

// locate evaluates the indexes of a place. It does not check their range.
func (v *view) locate(t *ir.Term) (place, *evalError) {
	if t.Op == ir.OpVar {
		if b := v.env.find(t.Var); b != nil && b.root != nil {
			return place{b.root, b.value.parts()}, nil
		}
		return place{root: t.Var}, nil
	}
	p, s := v.locate(t.Args[0])
	selector := whole(t.Index)
	if s == nil && t.Op == ir.OpSelect {
		selector, s = v.eval(t.Args[1])
	}
	p.path = append(slices.Clip(p.path), selector)
	return p, s
}
