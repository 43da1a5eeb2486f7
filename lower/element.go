package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// An index of an array that was in range stays so. A sequence can shrink, though, between the moment
// at which one of its elements is named and that at which it is read or written: while a call has it
// for a `var` argument, or by an earlier store of the same statement.

const goneElement = "%s is no longer an element of its sequence"

// present says that a place is still there after the stores so far.
func (s store) present(p place) *ir.Term {
	if !p.inSequence() {
		return ir.True
	}
	return p.over(s.read(p.root)).present()
}

// inSequence reports whether the place is an element of a sequence, or a part of one.
func (p place) inSequence() bool {
	t := p.root.Type
	for _, a := range p.path {
		switch {
		case t.Kind == ir.KindSeq:
			return true
		case a.index == nil:
			t = t.Fields[a.field].Type
		default:
			t = t.Elem
		}
	}
	return false
}

// named reads the place that the variable t stands for. In a formula, an element that is gone has an unknown value.
func (r *reader) named(t *ir.Term, p place) *ir.Term {
	if !p.inSequence() {
		return r.primed(p.read(), t.Index)
	}
	if r.checking {
		r.require(p.present(), goneElement, t)
		return p.read()
	}
	value := r.primed(p.root, t.Index)
	for _, a := range p.path {
		if value.Type.Kind != ir.KindSeq {
			value = a.read(value)
			continue
		}
		written := ir.Make(ir.OpSelect, value.Type.Elem, value, a.index)
		value = r.partial(written, written.Args, inRange(value, a.index), a.read(value), badIndex)
	}
	return value
}

// An elementCall is a call of an external procedure that has elements of sequences for `var` arguments.
type elementCall struct {
	header
	checks []check // that they are present
	body   node
}

func (nt *nodeTable) elementCall(span source.Span, checks []check, body node) node {
	if len(checks) == 0 || isAction(body, ir.Last) {
		return body
	}
	return nt.share(nodeKey{kind: kindElementCall, number: span.Start, term: allHold(checks), first: body}, func() node {
		return &elementCall{nt.header(span, body.about().steps).over(body).checking(checks...), checks, body}
	})
}

// The call may use its arguments at any time, so it fails if one is gone before it can end.
func (e *elementCall) rule(l *logic) normal {
	n := l.normal(e.body).mapped(func(c stepCase) stepCase {
		c.rest = l.elementCall(e.span, e.checks, c.rest)
		return c
	})
	ends := l.closed(n.ends)
	return checked(ir.Map(e.checks, func(c check) check {
		c.holds = ir.Or(c.holds, ends)
		return c
	}), n)
}

func (e *elementCall) print(p *printer) { p.node(e.body) }
