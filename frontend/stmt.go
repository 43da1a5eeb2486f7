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
	defer func(outer bool) { c.inProgram = outer }(c.inProgram)
	c.inProgram = true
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
		c.inProgram = false
		return &ir.Spec{At: at, Formula: c.as(s.Formula, ir.Bool)}
	case *syntax.If:
		return c.ifStmt(s)
	case *syntax.While:
		return c.while(s)
	case *syntax.For:
		return c.forStmt(s)
	case *syntax.ForIn:
		return c.forIn(s)
	case *syntax.Loop:
		return c.loopStmt(s)
	case *syntax.Repeat:
		return c.repeat(s)
	case *syntax.Case:
		return c.caseStmt(s)
	case *syntax.Return:
		return c.returnStmt(s, s.Value)
	case *syntax.Missing:
		return skipAt(s)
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
	panic("frontend: unknown statement")
}

func (c *checker) condition(e syntax.Expr) *ir.Term { return c.state(e, ir.Bool, "a condition") }

func (c *checker) assign(s *syntax.Assign) ir.Stmt {
	if len(s.Places) != len(s.Values) {
		c.errorf(s.Span, diag.Count, "this assignment has %s, but %s", plural(len(s.Places), "target"), plural(len(s.Values), "value"))
		return standIn(s)
	}
	a := &ir.Assign{At: ir.At(s.At), Places: ir.Map(s.Places, c.place), Values: make([]*ir.Term, len(s.Values))}
	const what = "a right-hand side"
	var only operand
	for i, e := range s.Values {
		var typ *ir.Type
		if a.Places[i] != nil {
			typ = ir.Declared(a.Places[i])
		}
		switch _, arbitrary := e.(*syntax.Any); {
		case arbitrary:
		case len(s.Values) == 1:
			only = c.value(e, typ, what)
			a.Values[i] = only.term
		default:
			a.Values[i] = c.state(e, typ, what)
		}
	}
	if slices.Contains(a.Places, nil) {
		return standIn(s)
	}
	return only.before(a)
}

func (c *checker) ifStmt(s *syntax.If) ir.Stmt {
	at, test := ir.At(s.At), c.test(s.Cond)
	result := &ir.If{At: at, Cond: test.term, Then: c.stmt(s.Then), Else: block(at)}
	if s.Else != nil {
		result.Else = c.stmt(s.Else)
	}
	if s.Stepped {
		result.Then, result.Else = block(at, testStep(s, s.Cond), result.Then), block(at, testStep(s, s.Cond), result.Else)
	}
	return test.before(result)
}

func (c *checker) label(s *syntax.Label) ir.Stmt {
	if !c.toggles(s.Flag) {
		return c.placeLabel(s)
	}
	flag, body := c.convert(s.Flag, c.place(s.Flag), ir.Bool), c.stmt(s.Body)
	if flag != nil && flag.Op != ir.OpVar {
		c.errorf(s.Flag.Span, diag.NotPlace, "a label is a whole variable, but %s stands for `%s`", s.Flag.Text, flag).
			Help("pass it to a procedure's `var` parameter, and label with that")
	} else if flag != nil {
		return c.vetLabel(&ir.Label{At: ir.At(s.At), Flag: flag.Var, Body: body})
	}
	return body
}

// stmts checks a list in a scope of its own.
func (c *checker) stmts(at ir.At, list []syntax.Stmt) ir.Stmt {
	defer c.enter(c.scope)()
	return nest(c.parts(at, list))
}

// A part is a `var ... in` and the statements up to the next, or those before the first.
type part struct {
	locals []*local
	block  *ir.Block
}

// parts checks a list, and leaves its locals in the present scope.
func (c *checker) parts(at ir.At, list []syntax.Stmt) []part {
	parts := []part{{block: block(at)}}
	for _, s := range list {
		if opening, ok := s.(*syntax.Scope); ok {
			at.Span.Start = opening.Span.Start
			parts = append(parts, part{c.shadow(opening.Locals), block(at)})
		} else {
			current := parts[len(parts)-1].block
			current.Stmts = append(current.Stmts, c.stmt(s))
		}
	}
	return parts
}

// nest gives each `var ... in` the rest of the list as its body. The first part's locals are left out.
func nest(parts []part) ir.Stmt {
	for i := len(parts) - 1; i > 0; i-- {
		outer := parts[i-1].block
		outer.Stmts = append(outer.Stmts, bind(parts[i].locals, parts[i].block))
	}
	return parts[0].block
}

func (c *checker) parallel(s *syntax.Parallel) ir.Stmt {
	defer c.enter(c.scope)()
	if !s.Choose {
		c.targets = c.inBranch()
		c.refuseOneBranch(s)
	}
	branches, total := ir.Map(s.Branches, func(b *syntax.Branch) ir.Branch { return c.branch(s, b) }), 0
	for _, b := range branches {
		total += copies(b)
	}
	switch {
	case total > MaxBranches:
		c.tooManyBranches(s)
		return standIn(s)
	case s.Choose && len(branches) == 1 && s.Branches[0].Each != nil && s.Branches[0].Each.In != nil:
		return branches[0].Body
	case s.Choose:
		return &ir.Choose{At: ir.At(s.At), Options: branches}
	}
	return c.vetFairness(&ir.Cobegin{At: ir.At(s.At), Fairness: fairnessOf[s.Fairness], Branches: branches})
}

var fairnessOf = map[syntax.Word]ir.Fairness{syntax.Unfair: ir.Unfair, syntax.Strong: ir.Strong}

func (c *checker) refuseOneBranch(s *syntax.Parallel) {
	if len(s.Branches) == 1 && s.Branches[0].Each == nil {
		c.errorf(s.Span, diag.OneBranch, "this `cobegin` has only one branch, so nothing runs in parallel").
			Help("separate the branches with `||`, as in `cobegin P || Q coend`; to run statements in turn, write `begin ... end`")
	}
}

// pick checks an `each` over a set or a sequence.
func (c *checker) pick(s *syntax.Parallel, b *syntax.Branch) ir.Stmt {
	elements, typ := c.elements(b.Each.In)
	defer c.enter(c.scope)()
	x := c.local(b.Each.Names[0], Variable, typ, ir.Counter)
	body := c.stmts(ir.At(b.At), b.Stmts)
	switch {
	case !s.Choose:
		c.errorf(b.Each.Span, diag.NotStatic, "the branches of a `cobegin` cannot depend on a set or a sequence").
			Help("write `each %[1]s: TYPE do if %[1]s in %s then ...`", x.Name, syntax.Excerpt(b.Each.In.Pos()))
	case elements != nil:
		return &ir.Pick{At: ir.At(b.At), Var: x, In: elements, Body: body}
	}
	return standIn(b)
}

func (c *checker) tooManyBranches(n syntax.Node) {
	c.errorf(n.Pos(), diag.Limit, "this makes more than %d branches or options, which is the limit", MaxBranches).
		Help("to pick one of many values, use `?`")
}

func (c *checker) branch(s *syntax.Parallel, b *syntax.Branch) ir.Branch {
	if b.Each == nil {
		return ir.Branch{Body: c.stmts(ir.At(b.At), b.Stmts)}
	}
	if b.Each.In != nil {
		return ir.Branch{Body: c.pick(s, b)}
	}
	defer c.enter(c.scope)()
	typ := c.typ(b.Each.Type)
	if typ != nil && !typ.Scalar() && typ.Few() {
		return c.numberedBranch(b, typ)
	}
	each := c.variable(b.Each.Names[0], Variable, typ, ir.Bound)
	body := c.stmts(ir.At(b.At), b.Stmts)
	if typ != nil {
		switch n, known := length(typ); {
		case !known && (typ.Lo == nil || typ.Hi == nil):
			c.errorf(b.Each.Type.Pos(), diag.NotStatic, "`each` cannot count the values of %s", typ).
				Help("use `bool`, an enumeration, a subrange, or a record or set type with at most %d values; "+
					"for any number, declare `const N: nat` and use `1..N`", ir.SpreadLimit)
		case n > MaxBranches:
			c.tooManyBranches(b.Each)
		default:
			noteSizes(typ)
			return ir.Branch{Each: each, Body: body}
		}
	}
	return ir.Branch{Body: standIn(b)}
}

// numberedBranch checks an `each` over a record or set type, as one over the numbers of its values.
func (c *checker) numberedBranch(b *syntax.Branch, typ *ir.Type) ir.Branch {
	name, values := b.Each.Names[0], typ.All()
	numbers := ir.Range(ir.Number(1), ir.Number(int64(len(values))))
	each := ir.NewVar(name.Text, numbers, ir.Bound)
	each.Span = name.Span
	table := ir.Make(ir.OpList, ir.ArrayOf(numbers, typ), values...)
	c.declare(name, &Symbol{Kind: Variable, Type: typ, Term: ir.Make(ir.OpSelect, typ, table, each.Term())})
	return ir.Branch{Each: each, Body: c.stmts(ir.At(b.At), b.Stmts)}
}
