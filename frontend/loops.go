package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// through is the place from the start of a statement to the end of one of its parts.
func through(s, part syntax.Node) ir.At {
	span := s.Pos()
	span.End = part.Pos().End
	return ir.At{Span: span}
}

func (c *checker) loopHints(clauses []*syntax.Clause) ir.Hints {
	var hints ir.Hints
	for _, clause := range clauses {
		c.hint(&hints, clause)
	}
	return hints
}

// round checks the body of a loop.
func (c *checker) round(body syntax.Stmt) ir.Stmt {
	defer c.enter(c.scope)()
	c.loop = inReach
	return control.Catching(ir.Continue, c.stmt(body))
}

func (c *checker) while(s *syntax.While) ir.Stmt {
	at, test := ir.At(s.At), c.test(s.Cond)
	loop := &ir.While{At: at, Head: through(s, s.Cond).Span, Cond: test.term, Hints: c.loopHints(s.Hints), Body: c.round(s.Body)}
	var last ir.Stmt = block(at)
	if s.Stepped {
		loop.Body, last = block(at, testStep(s, s.Cond), loop.Body), testStep(s, s.Cond)
	}
	switch {
	case test.call != nil:
		loop.Cond = ir.True
		loop.Body = test.before(&ir.If{At: through(s, s.Cond), Cond: test.term, Then: loop.Body, Else: block(at, last, control.Break(at))})
	case s.Stepped:
		return control.Catching(ir.Break, block(at, loop, last))
	}
	return control.Catching(ir.Break, loop)
}

func (c *checker) loopStmt(s *syntax.Loop) ir.Stmt {
	head := s.Span
	head.End = head.Start + len("loop")
	return control.Catching(ir.Break, &ir.While{At: ir.At(s.At), Head: head, Cond: ir.True, Hints: c.loopHints(s.Hints), Body: c.round(s.Body)})
}

// repeat is `loop begin A; if c then break end`, where a `continue` leaves A. The test lies in the
// scope of each local that is declared before the first `continue`.
func (c *checker) repeat(s *syntax.Repeat) ir.Stmt {
	at, head := ir.At(s.At), ir.At{Span: s.Until}
	hints := c.loopHints(s.Hints)
	defer c.enter(c.scope)()
	c.loop = inReach
	parts := c.parts(at, s.Stmts)
	test := c.test(s.Cond)
	leave := test.before(&ir.If{At: head, Cond: test.term, Then: control.Break(head), Else: block(head)})

	first := slices.IndexFunc(parts, func(p part) bool { return ir.Leaves(p.block, ir.Continue) })
	if first < 0 {
		first = len(parts) - 1
	}
	c.refuseSkippedLocals(s.Cond, leave, parts[first+1:])
	round := control.Catching(ir.Continue, nest(parts[first:]))
	parts[first].block = block(parts[first].block.At, round, leave)
	return control.Catching(ir.Break, &ir.While{At: at, Head: head.Span, Cond: ir.True, Hints: hints, Body: nest(parts[:first+1])})
}

// refuseSkippedLocals refuses the test of a `repeat` if it reads a local that a `continue` jumps over.
func (c *checker) refuseSkippedLocals(e syntax.Expr, test ir.Stmt, skipped []part) {
	var read []*ir.Var
	for _, s := range ir.Reachable(test) {
		_, terms := ir.Children(s)
		read = append(read, ir.FreeVars(terms...)...)
	}
	for _, p := range skipped {
		for _, l := range p.locals {
			if v := l.let.Var; slices.Contains(read, v) {
				c.errorf(e.Pos(), diag.BadExit, "this test reads %s, but a `continue` can reach it before %[1]s is declared", v.Name).
					Help("declare %s before the `continue`", v.Name).Note(v.Span, "it is declared here")
			}
		}
	}
}

func (c *checker) forStmt(s *syntax.For) ir.Stmt {
	const what = "a loop's bound"
	loop := ir.For{At: ir.At(s.At), Down: s.Down}
	typ, from := ir.Int, c.expr(s.From, nil)
	if from != nil && from.Type.Kind == ir.KindEnum {
		typ = from.Type
	}
	loop.From, loop.To = c.inState(s.From, c.convert(s.From, from, typ), what), c.state(s.To, typ, what)
	defer c.enter(c.scope)()
	if typ != ir.Int { // past its last round, such a counter has no value for a hint to read
		loop.Hints = c.loopHints(s.Hints)
	}
	loop.Var = c.local(s.Counter, Variable, typ, ir.Counter)
	if typ == ir.Int {
		loop.Hints = c.loopHints(s.Hints)
	}
	loop.Body = c.round(s.Body)
	switch {
	case loop.From == nil || loop.To == nil:
		return standIn(s)
	case typ != ir.Int:
		return control.Catching(ir.Break, control.ForEnumeration(loop))
	}
	return control.Catching(ir.Break, &loop)
}

func (c *checker) forIn(s *syntax.ForIn) ir.Stmt {
	head := through(s, s.In)
	elements, typ := c.elements(s.In)
	hints := c.loopHints(s.Hints)
	defer c.enter(c.scope)()
	x := c.local(s.Element, Variable, typ, ir.Counter)
	body := c.round(s.Body)
	if elements == nil {
		return standIn(s)
	}
	loop := control.ForSet
	if elements.Type.Kind == ir.KindSeq {
		loop = control.ForSequence
	}
	copied := control.Temporary(head, "values of "+x.Name, ir.Declared(elements))
	return control.Catching(ir.Break, loop(head, x, copied, elements, hints, body))
}

// elements checks the set or sequence of a `for` or an `each`, and gives the type of its elements.
// A record that was never stored may lie outside its declared type, so that is not assumed.
func (c *checker) elements(e syntax.Expr) (*ir.Term, *ir.Type) {
	t := c.inState(e, c.collection(e, nil), "what a `for` or an `each` ranges over")
	if t == nil {
		return nil, nil
	}
	return t, ir.Declared(t).Elem
}
