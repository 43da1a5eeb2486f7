package frontend

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// An effect is what the rules on refused programs need to know of a statement, through its calls too.
type effect struct {
	stepless    bool  // it can end without a step
	leaves      bool  // it can reach a `break`, a `continue` or a `return` without a step
	await, loop *site // an `await`, and a `while`, anywhere in it
	early       *site // an `await` that it can reach before its first step
	formula     *site // a `spec`, or a call of an external procedure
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
	e.formula = cmp.Or(e.formula, part.formula)
	if first {
		e.early, e.leaves = cmp.Or(e.early, part.early), e.leaves || part.leaves
	}
}

func (e effect) orSkipped() effect {
	e.stepless = true
	return e
}

func (c *checker) ownEffect(s ir.Stmt) effect {
	var e effect
	switch s := s.(type) {
	case *ir.Await:
		e.await = &site{what: "`await`", stmt: s}
		e.early = e.await
		return e.orSkipped()
	case *ir.Assert:
		return e.orSkipped()
	case *ir.Spec:
		e.divisible = &site{what: "`spec`", stmt: s}
		e.formula = e.divisible
	case *ir.Block:
		return c.inTurn(s.Stmts...)
	case *ir.Receive:
		return c.inTurn(s.Call, s.Body)
	case *ir.Exit:
		e.leaves = true
	case *ir.Catch:
		e = c.effect(s.Body)
		e.stepless = e.stepless || e.leaves
	case *ir.ForEach:
		return c.effect(s.Body).orSkipped()
	case *ir.Pick:
		e = c.effect(s.Body)
		e.await = &site{what: "`each`", stmt: s}
		e.early = e.await
	case *ir.If:
		e = c.either(s.Then, s.Else)
	case *ir.While:
		e = c.effect(s.Body).orSkipped()
		e.loop = &site{what: "loop", stmt: s}
	case *ir.For:
		e = c.effect(s.Body)
		if !c.surelyRuns(s) {
			return e.orSkipped()
		}
	case *ir.Let:
		return c.effect(s.Body)
	case *ir.Atomic:
		inner := c.effect(s.Body)
		e = effect{await: inner.await, early: inner.await, loop: inner.loop}
	case *ir.Label:
		e = c.effect(s.Body)
		e.divisible = &site{what: "a label", stmt: s}
	case *ir.Place:
		e = c.effect(s.Body)
		e.divisible = &site{what: "a place", stmt: s}
	case *ir.Invoke:
		return c.throughCall(s)
	case *ir.Cobegin:
		return c.together(s)
	case *ir.Choose:
		return c.either(present(s.Options)...)
	}
	return e
}

func (c *checker) inTurn(stmts ...ir.Stmt) effect {
	e := effect{}.orSkipped()
	for _, inner := range stmts {
		part := c.effect(inner)
		e.absorb(part, e.stepless)
		e.stepless = e.stepless && part.stepless
	}
	return e
}

func (c *checker) either(options ...ir.Stmt) effect {
	var e effect
	for _, option := range options {
		part := c.effect(option)
		e.absorb(part, true)
		e.stepless = e.stepless || part.stepless
	}
	return e
}

func (c *checker) together(s *ir.Cobegin) effect {
	e := effect{divisible: &site{what: "`cobegin`", stmt: s}}.orSkipped()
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
		call := &site{what: "a call of an external procedure", stmt: s}
		return effect{divisible: call, formula: call}
	}
	if s.Recursive {
		return effect{}.orSkipped() // see vetRecursion
	}
	return c.effect(s.Proc.Body).through(s)
}

// through is the effect of a call, given that of the body.
func (e effect) through(s *ir.Invoke) effect {
	e.stepless, e.leaves = e.stepless || e.leaves, false
	for _, found := range []**site{&e.await, &e.loop, &e.early, &e.formula, &e.divisible} {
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
		return c.folder.Evaluate(t)
	}
	from, to := known(s.From), known(s.To)
	return from != nil && to != nil && from.Op == ir.OpLit && to.Op == ir.OpLit && from.Num.Cmp(to.Num) <= 0
}

// The rules below wait for a define to be used: in a trial, procedures have no bodies yet.

// vetRecursion applies them again, now that it is known what the recursive calls in a procedure can do.
func (c *checker) vetRecursion(p *ir.Proc) {
	whole, stmts := c.effect(p.Body), ir.Reachable(p.Body)
	own := slices.DeleteFunc(stmts, func(s ir.Stmt) bool { return !holdsRecursion(s, p) })
	for _, s := range own {
		delete(c.effects, s)
		if call, ok := s.(*ir.Invoke); ok {
			c.effects[s] = whole.through(call)
		}
	}
	for _, s := range own {
		switch s := s.(type) {
		case *ir.Atomic:
			c.vetAtomic(s)
		case *ir.Label:
			c.vetLabel(s)
		case *ir.Cobegin:
			c.vetFairness(s)
		}
	}
}

// holdsRecursion reports whether s is a call that p makes of itself, or has one inside it.
func holdsRecursion(s ir.Stmt, p *ir.Proc) bool {
	if call, ok := s.(*ir.Invoke); ok {
		return call.Proc == p
	}
	inner, _ := ir.Children(s)
	return slices.ContainsFunc(inner, func(part ir.Stmt) bool { return holdsRecursion(part, p) })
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

func (c *checker) vetFairness(s *ir.Cobegin) ir.Stmt {
	if c.trial || s.Fairness == ir.Weak {
		return s
	}
	if found := c.effect(s).formula; found != nil {
		d := c.errorf(cmp.Or(found.via, found.stmt).Pos(), diag.NoFairness, "%s cannot be inside `%s`: a formula does not say what its branch could do at a step", found.what, s.Fairness.Keyword()).
			Help("write it as a program, or use a plain `cobegin` and state the fairness in a `given`")
		if found.via != nil {
			d.Note(found.stmt.Pos(), "the call reaches it here")
		}
	}
	return s
}
