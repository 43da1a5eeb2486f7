package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// A chop is `first chop then`, which is also `first; then`.
type chop struct {
	header
	first, then node
}

func (nt *nodeTable) chop(first, then node) node {
	switch {
	case isAction(first, ir.Last):
		return then
	case isAction(then, ir.Last), isAction(first, ir.False), isExit(first):
		return first
	}
	return nt.share(nodeKey{kind: kindChop, first: first, next: then}, func() node {
		span := first.about().span
		if !span.Known() {
			span = then.about().span
		}
		return &chop{nt.header(span, first.about().steps || then.about().steps).over(first, then), first, then}
	})
}

// chp (§4.5.4): f chop g  <->  (f steps to f', and f' chop g remains)  or  (f ends now, and g)
//
// When f ends it has met all its obligations, so nothing is pending in that step. That is what lets
// each round of a loop use the same marks.
func (c *chop) rule(l *logic) normal {
	first := l.normal(c.first)
	n := first.mapped(func(k stepCase) stepCase {
		k.rest = l.chop(k.rest, c.then)
		return k
	})
	n.ends, n.endsBy = never, nil
	if first.ends.guard != ir.False {
		n = n.or(l.normal(c.then).unmarked().when(first.ends).by(first.endsBy...))
	}
	return n.by(Chp)
}

func (c *chop) print(p *printer) { p.list("", []node{c.first, c.then}, "; ", "") }

// A loop stands for its own unfolding, which leads back to it.
type loop struct {
	header
	unfolded node
	by       system.Rule
	text     func(p *printer)
}

// whl (§4.5.3): while c do S  <->  if c then (idle(S); while c do S)
// for: the same with a counter, which is raised between the rounds.
// star (B.5.2): star(f)  <->  last  or  (f and more) chop star(f)
func (w *loop) unfolding(*logic) unfolding { return standsFor(w.unfolded, w.by) }

func (w *loop) rule(l *logic) normal { return w.unfolding(l).normal(l) }

func (w *loop) print(p *printer) { w.text(p) }

func (nt *nodeTable) star(f node) node {
	w := &loop{header: nt.header(f.about().span, false).over(f), by: Star, text: func(p *printer) { p.around("star(", f, ")") }}
	w.unfolded = nt.or(nt.done(), nt.chop(nt.round(f, false), w))
	return w
}

// A round is the body of a loop, which may not end without a step. Where it would, a round that
// pauses makes a silent step instead, and any other has no run.
type round struct {
	header
	body   node
	pauses bool
}

func (nt *nodeTable) round(body node, pauses bool) node {
	if body.about().steps {
		return body
	}
	return nt.share(nodeKey{kind: kindRound, first: body, number: count(pauses)}, func() node {
		return &round{nt.header(body.about().span, !pauses).over(body), body, pauses}
	})
}

func (r *round) rule(l *logic) normal {
	n := l.normal(r.body).mapped(func(c stepCase) stepCase {
		if c.mode.isSilent() && !r.pauses {
			c.rest = l.round(c.rest, false) // the step is still owed
		}
		return c
	})
	ends := n.ends
	n.ends = never
	if r.pauses {
		n.add(stepCase{condition: ends, mode: silent, framed: true, rest: l.done(), span: r.span})
	}
	return n
}

func (r *round) print(p *printer) { p.node(r.body) }

// pause is a silent step.
func (nt *nodeTable) pause(span source.Span) node {
	return &round{nt.header(span, false), nt.done(), true}
}
