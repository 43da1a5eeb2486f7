package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (c *checker) theoremDecl(d *syntax.Theorem) {
	t := &ir.Theorem{Name: d.Name.Text, Span: d.Name.Span, Goal: ir.Clause{Term: ir.True, Span: d.Name.Span}, Model: c.under}
	sym := c.declare(d.Name, &Symbol{Kind: Theorem, Header: &d.Header, theorem: t})
	c.later = append(c.later, func() {
		defer c.enter(c.global)()
		c.horizon, c.unit, c.theorem = sym.order, sym.unit, t
		t.Globals = c.file.Globals
		t.Params, _ = c.params(&d.Header, ir.Static)
		for _, v := range t.Params {
			c.refuseEmpty(&syntax.Name{At: syntax.At{Span: v.Span}, Text: v.Name}, v.Type)
		}
		first := map[syntax.Word]*syntax.Clause{}
		var object *objectGoal
		run := -1
		for _, clause := range d.Clauses {
			c.refuseSecond(clause, first)
			if clause.Word == syntax.Show {
				object = c.goal(t, clause.Exprs[0])
				continue
			}
			c.clause(t, clause)
			if clause.Word == syntax.Run {
				run = len(t.Givens) - 1
			}
		}
		if object != nil {
			c.fitProgram(object, t.Givens, run)
		}
		c.file.Theorems = append(c.file.Theorems, t)
	})
}

func (c *checker) refuseSecond(clause *syntax.Clause, first map[syntax.Word]*syntax.Clause) {
	mend := map[syntax.Word]string{syntax.Run: "join the programs with `begin ... end` or `cobegin`", syntax.Show: "join the goals with `and`"}
	if earlier := first[clause.Word]; earlier == nil {
		first[clause.Word] = clause
	} else if mend[clause.Word] != "" {
		c.errorf(clause.Span, diag.Redeclared, "a theorem has at most one `%s`", clause.Word).
			Help("%s", mend[clause.Word]).Note(earlier.Span, "the first is here")
	}
}

func (c *checker) clause(t *ir.Theorem, clause *syntax.Clause) {
	switch clause.Word {
	case syntax.Given:
		t.Givens = append(t.Givens, ir.Map(clause.Exprs, c.formula)...)
	case syntax.Run:
		t.Runs = true
		program := c.bounded(clause.Stmt, ir.Program(c.stmt(clause.Stmt)))
		t.Givens = append(t.Givens,
			ir.Clause{Term: c.system.init(), Span: clause.Span},
			ir.Clause{Term: c.system.closed(), Span: clause.Span},
			ir.Clause{Term: program, Span: clause.Stmt.Pos()})
	case syntax.Under:
		t.Model = c.model(clause)
	case syntax.Using:
		for _, e := range clause.Exprs {
			c.using(t, e.(*syntax.Name))
		}
	default:
		c.hinting = true
		c.hint(&t.Hints, clause)
		c.hinting = false
	}
}

func (c *checker) formula(e syntax.Expr) ir.Clause {
	return ir.Clause{Term: c.bounded(e, c.as(e, ir.Bool)), Span: e.Pos()}
}

func (c *checker) using(t *ir.Theorem, name *syntax.Name) {
	switch sym := c.resolve(name); {
	case sym == nil:
	case sym.theorem == t:
		c.errorf(name.Span, diag.Recursion, "%s cannot use itself", t.Name).Help("for induction on its parameters, write `decreases`")
	case sym.theorem != nil:
		t.Using = append(t.Using, sym.theorem)
	case sym.Kind == Procedure:
		c.wrongKind(name, sym, "a theorem").Help("a procedure is a theorem only if it has both a body and an `ensures`")
	default:
		c.wrongKind(name, sym, "a theorem")
	}
}

// hint adds an `invariant` or a `decreases`. A hint never decides whether a theorem is true, so one
// that is of no use is only a warning.
func (c *checker) hint(hints *ir.Hints, clause *syntax.Clause) {
	list, typ := &hints.Invariants, ir.Bool
	if clause.Word == syntax.Decreases {
		list, typ = &hints.Decreases, ir.Int
	}
	for _, e := range clause.Exprs {
		switch t := c.bounded(e, c.as(e, typ)); {
		case t == nil:
		case t.Has(ir.NotState):
			c.warnf(e.Pos(), diag.IgnoredHint, "this hint is left out: it is read in one state, but has %s", describeTraits(t, ir.NotState)).
				Help("prove it as a theorem of its own, and name that after `using`")
		default:
			*list = append(*list, ir.Clause{Term: t, Span: e.Pos()})
		}
	}
}
