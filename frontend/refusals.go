package frontend

import (
	"cmp"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// An effect is what the rules on refused programs need to know of a statement, through its calls too.
type effect struct {
	stepless    bool  // it can end without a step
	why         *site // if so, the last place on such a way
	await, loop *site // an `await`, and a `while`, anywhere in it
	early       *site // an `await` that it can reach before its first step
	divisible   *site // something that cannot be part of an `atomic`
}

// A site is a statement of interest, and the call through which it is reached, if any.
type site struct {
	what      string
	stmt, via ir.Stmt
}

type effects map[ir.Stmt]effect

// abort is a loop, but the rules know that it never ends.
func (c *checker) abort(at ir.At) ir.Stmt {
	loop := &ir.While{At: at, Cond: ir.True, Body: &ir.Skip{At: at}}
	c.effects[loop] = effect{divisible: &site{what: "`abort`", stmt: loop}}
	return loop
}

func (c *checker) effect(s ir.Stmt) effect {
	e, ok := c.effects[s]
	if !ok {
		e = c.ownEffect(s)
		c.effects[s] = e
	}
	return e
}

// absorb adds what a part holds anywhere, and what it may do first if it can come first.
func (e *effect) absorb(part effect, first bool) {
	e.await, e.loop, e.divisible = cmp.Or(e.await, part.await), cmp.Or(e.loop, part.loop), cmp.Or(e.divisible, part.divisible)
	if first {
		e.early = cmp.Or(e.early, part.early)
	}
}

func (e effect) orSkipped(s ir.Stmt, what string) effect {
	e.stepless, e.why = true, &site{what: what, stmt: s}
	return e
}

func (c *checker) ownEffect(s ir.Stmt) effect {
	var e effect
	switch s := s.(type) {
	case *ir.Await:
		e.await = &site{what: "`await`", stmt: s}
		e.early = e.await
		return e.orSkipped(s, "an `await` takes no step when its condition holds")
	case *ir.Assert:
		return e.orSkipped(s, "an `assert` takes no step")
	case *ir.Spec:
		e.divisible = &site{what: "`spec`", stmt: s}
	case *ir.Block:
		return c.inTurn(s)
	case *ir.If:
		e = c.either(s.Then, s.Else)
	case *ir.While:
		e = c.effect(s.Body).orSkipped(s, "a `while` takes no step when its condition is false")
		e.loop = &site{what: "`while`", stmt: s}
	case *ir.For:
		if e = c.effect(s.Body); !c.surelyRuns(s) {
			return e.orSkipped(s, "a `for` may have no round, unless its bounds are known")
		}
	case *ir.Let:
		return c.effect(s.Body)
	case *ir.Atomic:
		inner := c.effect(s.Body)
		e = effect{await: inner.await, early: inner.await, loop: inner.loop}
	case *ir.Label:
		e = c.effect(s.Body)
		e.divisible = &site{what: "a label", stmt: s}
	case *ir.Invoke:
		return c.throughCall(s)
	case *ir.Cobegin:
		return c.together(s)
	case *ir.Choose:
		return c.either(present(s.Options)...)
	}
	return e
}

func (c *checker) inTurn(s *ir.Block) effect {
	e := effect{}.orSkipped(s, "there is a way through this with no statement")
	for _, inner := range s.Stmts {
		part := c.effect(inner)
		e.absorb(part, e.stepless)
		e.stepless, e.why = e.stepless && part.stepless, part.why
	}
	return e
}

func (c *checker) either(options ...ir.Stmt) effect {
	var e effect
	for _, option := range options {
		part := c.effect(option)
		if e.absorb(part, true); part.stepless && !e.stepless {
			e.stepless, e.why = true, part.why
		}
	}
	return e
}

func (c *checker) together(s *ir.Cobegin) effect {
	e := effect{divisible: &site{what: "`cobegin`", stmt: s}}.orSkipped(s, "each branch can end without a step")
	for _, branch := range present(s.Branches) {
		part := c.effect(branch)
		e.absorb(part, true)
		e.stepless = e.stepless && part.stepless
	}
	return e
}

// present are the bodies of the branches that stand for at least one.
func present(branches []ir.Branch) []ir.Stmt {
	var bodies []ir.Stmt
	for _, b := range branches {
		if copies(b) > 0 {
			bodies = append(bodies, b.Body)
		}
	}
	return bodies
}

func (c *checker) throughCall(s *ir.Invoke) effect {
	if s.Proc.Body == nil {
		return effect{divisible: &site{what: "a call of an external procedure", stmt: s}}
	}
	e := c.effect(s.Proc.Body)
	for _, found := range []**site{&e.await, &e.loop, &e.early, &e.divisible} {
		if *found != nil {
			*found = &site{(*found).what, (*found).stmt, s}
		}
	}
	return e
}

func (c *checker) surelyRuns(s *ir.For) bool {
	known := func(t *ir.Term) *ir.Term {
		if e := c.meter.term(t); t.Has(ir.HasVar) || e.size > MaxSize || e.depth > MaxDepth {
			return nil
		}
		return c.folder.fold(t, nil).term
	}
	from, to := known(s.From), known(s.To)
	return from != nil && to != nil && from.Op == ir.OpLit && to.Op == ir.OpLit && from.Num.Cmp(to.Num) <= 0
}

// The three rules below wait for a define to be used: in a trial, procedures have no bodies yet.

func (c *checker) vetWhile(s *ir.While) ir.Stmt {
	if !c.trial {
		if e := c.effect(s.Body); e.stepless {
			c.errorf(s.Span, diag.SteplessLoop, "the body of this `while` can end without a step, but every round must take one").
				Help("add `else skip` or a `skip`, or write `while+`, whose test is a step").Note(e.why.stmt.Pos(), "%s", e.why.what)
		}
	}
	return s
}

func (c *checker) vetAtomic(s *ir.Atomic) ir.Stmt {
	if c.trial {
		return s
	}
	switch e := c.effect(s.Body); {
	case e.divisible != nil:
		found := e.divisible
		d := c.errorf(cmp.Or(found.via, found.stmt).Pos(), diag.InAtomic, "%s cannot be inside `atomic`: the one step of the whole may not exist", found.what).
			Help("move it out of the `atomic`")
		if found.via != nil {
			d.Note(found.stmt.Pos(), "the call reaches it here")
		}
	case e.await != nil && e.loop != nil:
		c.errorf(s.Span, diag.InAtomic, "an `atomic` cannot hold both a `while` and an `await`: its one step may not exist").
			Help("move one of them out, or count with `for`").
			Note(e.loop.stmt.Pos(), "the `while` is here").Note(e.await.stmt.Pos(), "the `await` is here")
		c.effects[s] = effect{}
	}
	return s
}

func (c *checker) vetLabel(s *ir.Label) ir.Stmt {
	if !c.trial {
		if e := c.effect(s.Body); e.early != nil {
			c.errorf(s.Span, diag.LostLabel, "the label %s can be lost: its statement may block first, and a blocked step is discarded when another branch moves", s.Flag.Name).
				Help("write `%s: skip;` before it, or label the statement after the `await`", s.Flag.Name).
				Note(e.early.stmt.Pos(), "it can block here")
		}
	}
	return s
}
