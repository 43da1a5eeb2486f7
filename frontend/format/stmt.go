package format

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
)

// stmt writes a statement whose first token has been placed. Its further lines are measured from base.
func (p *printer) stmt(s syntax.Stmt, base int) {
	switch s := s.(type) {
	case *syntax.Block:
		p.bracketed(s, s.Stmts, base)
	case *syntax.Atomic:
		p.bracketed(s, s.Stmts, base)
	case *syntax.Parallel:
		p.parallel(s, base)
	case *syntax.If:
		p.phrase(s.Cond, base)
		p.body(s.Then, base)
		if s.Else != nil {
			p.breakIf(p.split(s.Then))
			p.body(s.Else, base)
		}
	case *syntax.While:
		p.phrase(s.Cond, base)
		p.loop(s.Hints, s.Body, base)
	case *syntax.For:
		p.phrase(s.From, base)
		p.phrase(s.To, base)
		p.loop(s.Hints, s.Body, base)
	case *syntax.ForIn:
		p.phrase(s.In, base)
		p.loop(s.Hints, s.Body, base)
	case *syntax.Loop:
		p.token(base)
		p.hints(s.Hints, base)
		p.dependent(s.Body, base)
	case *syntax.Repeat:
		p.repeat(s, base)
	case *syntax.Case:
		p.caseStmt(s, base)
	case *syntax.Label:
		p.phrase(s.Flag, base)
		p.body(s.Body, base)
	default:
		p.phrase(s, base)
	}
}

func (p *printer) loop(hints []*syntax.Clause, body syntax.Stmt, base int) {
	p.hints(hints, base)
	p.body(body, base)
}

func (p *printer) hints(hints []*syntax.Clause, base int) {
	for _, hint := range hints {
		p.clause(hint, base+step)
		p.semicolon(base + step)
	}
}

// semicolon writes a `;` if one comes next.
func (p *printer) semicolon(indent int) {
	if p.tokens[p.peek()].Span.Text() == ";" {
		p.token(indent)
	}
}

func (p *printer) repeat(s *syntax.Repeat, base int) {
	p.token(base)
	p.hints(s.Hints, base)
	p.breakIf(p.split(s))
	p.list(s, s.Stmts, base+step)
	p.semicolon(base + step)
	p.comments(base + step)
	p.breakIf(p.split(s))
	p.token(base)
	p.phrase(s.Cond, base)
}

func (p *printer) caseStmt(s *syntax.Case, base int) {
	p.phrase(s.Selector, base)
	p.token(base)
	indent := base + step
	for _, arm := range s.Arms {
		p.breakIf(p.split(s))
		p.position(indent)
		for _, value := range arm.Values {
			p.phrase(value, indent)
		}
		p.body(arm.Body, indent)
		p.semicolon(indent)
	}
	if s.Else != nil {
		p.breakIf(p.split(s))
		if len(s.Else.Stmts) == 1 {
			p.body(s.Else.Stmts[0], indent)
		} else {
			p.token(indent)
			p.list(s.Else, s.Else.Stmts, indent+step)
		}
	}
	p.close(s, base, indent)
}

// body writes `then`, `else`, `do` or a label's colon, and the statement after it.
func (p *printer) body(s syntax.Stmt, base int) {
	p.token(base)
	if _, missing := s.(*syntax.Missing); !missing {
		p.dependent(s, base)
	}
}

// dependent writes a statement that is part of another. On a line of its own a block stays level with
// its owner, and anything else is indented.
func (p *printer) dependent(s syntax.Stmt, base int) {
	if !isBlock(s) && p.startsLine() {
		base += step
	}
	p.position(base)
	p.stmt(s, base)
}

func (p *printer) bracketed(s syntax.Stmt, list []syntax.Stmt, base int) {
	p.token(base)
	p.breakIf(p.split(s))
	p.list(s, list, base+step)
	p.close(s, base, base+step)
}

// list writes the statements of owner. If that is one line that is too wide, each step gets a line.
func (p *printer) list(owner syntax.Node, list []syntax.Stmt, indent int) {
	for i, s := range list {
		p.upTo(s.Pos().Start, indent-step)
		p.breakIf(i > 0 && p.oneLine(owner) && p.wide(owner) && !fusesWithNext(list[i-1]))
		p.position(indent)
		p.stmt(s, indent)
	}
}

func fusesWithNext(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.Await:
		return !s.Stepped
	case *syntax.Assert:
		return true
	}
	return false
}

func (p *printer) parallel(s *syntax.Parallel, base int) {
	if s.Fairness != "" {
		p.token(base)
	}
	p.token(base)
	split, indent := p.split(s), base+step
	if slices.ContainsFunc(s.Branches[1:], p.followsBar) {
		indent = base + len("|| ")
	}
	for i, b := range s.Branches {
		switch {
		case i > 0:
			p.separator(split, base, indent)
			p.branch(b, indent, false)
		case len(s.Branches) == 1 && b.Each != nil && !p.startsLine():
			p.branch(b, base, split)
		default:
			p.breakIf(split)
			p.branch(b, indent, false)
		}
	}
	p.close(s, base, indent)
}

// followsBar reports whether a branch starts on the line of the `||` or `[]` before it.
func (p *printer) followsBar(b *syntax.Branch) bool {
	return b.Span.End > b.Span.Start && p.breaks[p.index(b.Span.Start)] == 0
}

func (p *printer) separator(split bool, base, indent int) {
	p.semicolon(indent)
	p.breakIf(split)
	p.token(base)
}

func (p *printer) branch(b *syntax.Branch, indent int, breakBody bool) {
	if b.Each != nil {
		p.position(indent)
		p.phrase(b.Each, indent)
		p.token(indent)
		p.breakIf(breakBody)
		if len(b.Stmts) != 1 || p.startsLine() && !isBlock(b.Stmts[0]) {
			indent += step
		}
	}
	p.list(b, b.Stmts, indent)
}

func isBlock(s syntax.Stmt) bool {
	_, ok := s.(*syntax.Block)
	return ok
}
