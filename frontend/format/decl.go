package format

import (
	"unicode/utf8"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

func (p *printer) decl(d syntax.Decl) {
	switch d := d.(type) {
	case *syntax.Section:
		p.section(d)
	case *syntax.Procedure:
		p.procedure(d)
	case *syntax.Theorem:
		p.header(d.Header)
		for _, c := range d.Clauses {
			p.upTo(c.Span.Start, 0)
			p.breakIf(p.split(d))
			p.clause(c, step)
		}
	default:
		p.phrase(d, 0)
	}
	p.upTo(d.Pos().End, 0)
}

func (p *printer) header(h syntax.Header) {
	for _, g := range h.Params {
		p.phrase(g, 0)
	}
}

// section aligns its groups under the first.
func (p *printer) section(s *syntax.Section) {
	p.token(0)
	indent := step
	for i, g := range s.Groups {
		p.breakIf(i > 0 && p.split(s))
		if column := p.position(indent); i == 0 {
			indent = column
		}
		p.phrase(g, indent)
	}
}

func (p *printer) procedure(d *syntax.Procedure) {
	p.header(d.Header)
	start := func(part syntax.Node) {
		p.upTo(part.Pos().Start, 0)
		p.breakIf(p.split(d))
	}
	for _, c := range d.Contract {
		start(c)
		p.clause(c, step)
	}
	for _, s := range d.Sections {
		start(s)
		p.section(s)
	}
	if d.Body != nil {
		start(d.Body)
		p.position(0)
		p.stmt(d.Body, 0)
	}
}

// clause aligns its formulas under the first.
func (p *printer) clause(c *syntax.Clause, base int) {
	p.token(base)
	column := p.position(base + step)
	if c.Stmt != nil {
		p.stmt(c.Stmt, column)
	}
	for _, e := range c.Exprs {
		p.upTo(e.Pos().Start, base)
		p.position(column)
		if len(c.Exprs) > 1 {
			p.phrase(e, column)
		} else {
			p.phrase(e, base)
		}
	}
	p.upTo(c.Span.End, base)
}

// phrase writes n and what comes before it. It adds no line break, except in a program or a record inside n.
func (p *printer) phrase(n syntax.Node, base int) {
	p.upTo(n.Pos().Start, base)
	switch n := n.(type) {
	case *syntax.Block, *syntax.Parallel:
		column, opens, tight := p.position(p.continuation(base)), p.opens, p.tight
		p.opens, p.tight = nil, false
		p.stmt(n.(syntax.Stmt), column)
		p.opens, p.tight = opens, tight
		return
	case *syntax.Record:
		p.record(n, base)
		return
	case *syntax.Range:
		p.position(p.continuation(base))
		defer func(tight bool) { p.tight = tight }(p.tight)
		p.tight = true
	case *syntax.Binary:
		// Where the operators lead their lines, the first operand stands above the others.
		if (n.Op == ir.OpAnd || n.Op == ir.OpOr) && p.breaks[p.index(n.OpSpan.Start)] > 0 {
			p.position(p.continuation(base) + utf8.RuneCountInString(n.OpSpan.Text()) + 1)
		}
	}
	for _, child := range syntax.Children(n) {
		p.phrase(child, base)
	}
	p.upTo(n.Pos().End, base)
}

func (p *printer) record(r *syntax.Record, base int) {
	p.token(p.continuation(base))
	base = max(base, p.margin)
	for _, field := range r.Fields {
		p.upTo(field.Span.Start, base)
		p.breakIf(p.split(r))
		p.position(base + step)
		p.phrase(field, base+step)
	}
	p.close(r, base, base+step)
}

// close writes the rest of n. Its last token is a keyword that lines up with base.
func (p *printer) close(n syntax.Node, base, inside int) {
	p.upTo(p.tokens[p.index(n.Pos().End)-1].Span.Start, base)
	p.comments(inside)
	p.breakIf(p.split(n))
	p.token(base)
}
