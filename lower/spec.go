package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A spec is a formula that stands as a statement. It only lends the steps its place in the source.
type spec struct {
	header
	body node
}

func (nt *nodeTable) spec(span source.Span, body node) node {
	if isAction(body, ir.Last) || isVoid(body) {
		return body
	}
	return nt.share(nodeKey{kind: kindSpec, number: span.Start, first: body}, func() node {
		return &spec{nt.header(span, body.about().steps).over(body), body}
	})
}

func (s *spec) rule(l *logic) normal {
	return l.normal(s.body).mapped(func(c stepCase) stepCase {
		if !c.span.Known() {
			c.span = s.span
		}
		c.rest = l.spec(s.span, c.rest)
		return c
	})
}

func (s *spec) print(p *printer) { p.around("spec ", s.body, "") }
