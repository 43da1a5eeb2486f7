package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// standIn takes the place of a statement that has an error. It breaks no rule, wherever it stands.
func standIn(n syntax.Node) ir.Stmt { return skipAt(n) }

func skipAt(n syntax.Node) *ir.Skip { return &ir.Skip{At: ir.At{Span: n.Pos()}} }

// testStep is the step that the test of an `await+`, an `if+` or a `while+` takes.
func testStep(s, test syntax.Node) *ir.Skip {
	step := skipAt(s)
	step.Span.End = test.Pos().End
	return step
}

func block(at ir.At, stmts ...ir.Stmt) *ir.Block { return &ir.Block{At: at, Stmts: stmts} }

func (c *checker) stmt(s syntax.Stmt) ir.Stmt {
	if !c.descend(s) {
		return standIn(s)
	}
	defer c.ascend()
	at := ir.At{Span: s.Pos()}
	switch s := s.(type) {
	case *syntax.Assign:
		return c.assign(s)
	case *syntax.Await:
		await := &ir.Await{At: at, Cond: c.condition(s.Cond)}
		if s.Stepped {
			return block(at, await, testStep(s, s.Cond))
		}
		return await
	case *syntax.Assert:
		return &ir.Assert{At: at, Cond: c.condition(s.Cond)}
	case *syntax.Spec:
		return &ir.Spec{At: at, Formula: c.as(s.Formula, ir.Bool)}
	case *syntax.If:
		return c.ifStmt(s)
	case *syntax.While:
		return c.while(s)
	case *syntax.For:
		return c.forStmt(s)
	case *syntax.Atomic:
		return c.vetAtomic(&ir.Atomic{At: at, Body: c.stmts(at, s.Stmts)})
	case *syntax.Label:
		return c.label(s)
	case *syntax.Block:
		return c.stmts(at, s.Stmts)
	case *syntax.Parallel:
		return c.parallel(s)
	case *syntax.Call:
		return c.callStmt(s)
	}
	c.unbuilt(s)
	return standIn(s)
}

func (c *checker) condition(e syntax.Expr) *ir.Term { return c.state(e, ir.Bool, "a condition") }

func (c *checker) assign(s *syntax.Assign) ir.Stmt {
	if len(s.Places) != len(s.Values) {
		c.errorf(s.Span, diag.Count, "this assignment has %s, but %s", plural(len(s.Places), "place"), plural(len(s.Values), "value"))
		return standIn(s)
	}
	a := &ir.Assign{At: ir.At(s.At), Places: ir.Map(s.Places, c.place), Values: make([]*ir.Term, len(s.Values))}
	for i, e := range s.Values {
		var typ *ir.Type
		if a.Places[i] != nil {
			typ = ir.Declared(a.Places[i])
		}
		if _, arbitrary := e.(*syntax.Any); !arbitrary {
			a.Values[i] = c.state(e, typ, "a right-hand side")
		}
	}
	if slices.Contains(a.Places, nil) {
		return standIn(s)
	}
	return a
}

func (c *checker) ifStmt(s *syntax.If) ir.Stmt {
	at := ir.At(s.At)
	result := &ir.If{At: at, Cond: c.condition(s.Cond), Then: c.stmt(s.Then), Else: block(at)}
	if s.Else != nil {
		result.Else = c.stmt(s.Else)
	}
	if s.Stepped {
		result.Then, result.Else = block(at, testStep(s, s.Cond), result.Then), block(at, testStep(s, s.Cond), result.Else)
	}
	return result
}

func (c *checker) loopHints(clauses []*syntax.Clause) ir.Hints {
	var hints ir.Hints
	for _, clause := range clauses {
		c.hint(&hints, clause)
	}
	return hints
}

func (c *checker) while(s *syntax.While) ir.Stmt {
	at := ir.At(s.At)
	loop := &ir.While{At: at, Cond: c.condition(s.Cond), Hints: c.loopHints(s.Hints), Body: c.stmt(s.Body)}
	if s.Stepped {
		loop.Body = block(at, testStep(s, s.Cond), loop.Body)
		return block(at, loop, testStep(s, s.Cond))
	}
	return c.vetWhile(loop)
}

func (c *checker) forStmt(s *syntax.For) ir.Stmt {
	if s.Down {
		c.unbuilt(s)
	}
	loop := &ir.For{At: ir.At(s.At), From: c.state(s.From, ir.Int, "a loop's bound"), To: c.state(s.To, ir.Int, "a loop's bound")}
	defer c.enter(c.scope)()
	loop.Var = c.local(s.Counter, Variable, ir.Int, ir.Counter)
	loop.Hints, loop.Body = c.loopHints(s.Hints), c.stmt(s.Body)
	if loop.From == nil || loop.To == nil {
		return standIn(s)
	}
	return loop
}

func (c *checker) label(s *syntax.Label) ir.Stmt {
	flag, body := c.convert(s.Flag, c.place(s.Flag), ir.Bool), c.stmt(s.Body)
	if flag != nil && flag.Op != ir.OpVar {
		c.errorf(s.Flag.Span, diag.NotPlace, "a label is a whole variable, but %s stands for `%s`", s.Flag.Text, flag).
			Help("pass it to a procedure's `var` parameter, and label with that")
	} else if flag != nil {
		return c.vetLabel(&ir.Label{At: ir.At(s.At), Flag: flag.Var, Body: body})
	}
	return body
}

// stmts checks a list in a scope of its own. Each `var ... in` takes the rest of the list as its body.
func (c *checker) stmts(at ir.At, list []syntax.Stmt) ir.Stmt {
	defer c.enter(c.scope)()
	blocks, scopes := []*ir.Block{block(at)}, [][]*local{nil}
	for _, s := range list {
		if opening, ok := s.(*syntax.Scope); ok {
			at.Span.Start = opening.Span.Start
			blocks, scopes = append(blocks, block(at)), append(scopes, c.shadow(opening.Locals))
		} else {
			current := blocks[len(blocks)-1]
			current.Stmts = append(current.Stmts, c.stmt(s))
		}
	}
	for i := len(blocks) - 1; i > 0; i-- {
		blocks[i-1].Stmts = append(blocks[i-1].Stmts, bind(scopes[i], blocks[i]))
	}
	return blocks[0]
}

func (c *checker) parallel(s *syntax.Parallel) ir.Stmt {
	if s.Fairness != "" {
		c.unbuilt(s)
	}
	branches, total := ir.Map(s.Branches, c.branch), 0
	for _, b := range branches {
		total += copies(b)
	}
	switch {
	case total > MaxBranches:
		c.tooManyBranches(s)
		return standIn(s)
	case s.Choose:
		return &ir.Choose{At: ir.At(s.At), Options: branches}
	}
	return &ir.Cobegin{At: ir.At(s.At), Branches: branches}
}

func (c *checker) tooManyBranches(n syntax.Node) {
	c.errorf(n.Pos(), diag.Limit, "this makes more than %d branches or options, which is the limit", MaxBranches).
		Help("to pick one of many values, use `?`")
}

func (c *checker) branch(b *syntax.Branch) ir.Branch {
	if b.Each == nil {
		return ir.Branch{Body: c.stmts(ir.At(b.At), b.Stmts)}
	}
	if b.Each.In != nil {
		c.unbuilt(b.Each)
		return ir.Branch{Body: standIn(b)}
	}
	defer c.enter(c.scope)()
	typ := c.typ(b.Each.Type)
	each := c.variable(b.Each.Names[0], Variable, typ, ir.Bound)
	body := c.stmts(ir.At(b.At), b.Stmts)
	if typ != nil {
		switch n, known := length(typ); {
		case !known && (typ.Lo == nil || typ.Hi == nil):
			c.errorf(b.Each.Type.Pos(), diag.NotStatic, "`each` cannot count the values of %s", typ).
				Help("use `bool`, an enumeration, or a subrange; for any number, declare `const N: nat` and use `1..N`")
		case n > MaxBranches:
			c.tooManyBranches(b.Each)
		default:
			c.counted(typ)
			return ir.Branch{Each: each, Body: body}
		}
	}
	return ir.Branch{Body: standIn(b)}
}
