package smtlib

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A claimer encodes one assertion with fewer quantifiers than its exact encoding has. Whenever the
// assertion is true, some choice of tuples and witnesses makes the result true.
//
// It does two things. An existential quantifier gets a witness. And `x = term`, for a variable whose
// values have many tuples, says that x has the very tuple of term. Nothing else in an encoding
// cares which tuple a variable has, so that choice is free, provided that it is made at most once
// on any way through the disjunctions, and not in a circle.
type claimer struct {
	*encoder
	ties *ties
	done map[signed]claimed
}

type signed struct {
	term  *ir.Term
	holds bool
}

type claimed struct {
	result *Expr
	ties   []tie
}

// A tie says that the tuple of a variable is chosen after those of some others.
type tie struct {
	variable *ir.Term
	after    []*ir.Term
}

// ties is a stack of them.
type ties struct {
	stack []tie
	after map[*ir.Term][]*ir.Term
}

func (ts *ties) push(t tie) {
	if ts.after == nil {
		ts.after = map[*ir.Term][]*ir.Term{}
	}
	ts.stack, ts.after[t.variable] = append(ts.stack, t), t.after
}

// popTo undoes and returns the ties above a height.
func (ts *ties) popTo(height int) []tie {
	undone := slices.Clone(ts.stack[height:])
	for _, t := range undone {
		delete(ts.after, t.variable)
	}
	ts.stack = ts.stack[:height]
	return undone
}

// admit adds all of the ties, or none if one is a second choice or closes a circle.
func (ts *ties) admit(all ...tie) bool {
	height := len(ts.stack)
	for _, t := range all {
		if _, tied := ts.after[t.variable]; tied || ts.reaches(t.after, t.variable, map[*ir.Term]bool{}) {
			ts.popTo(height)
			return false
		}
		ts.push(t)
	}
	return true
}

func (ts *ties) reaches(from []*ir.Term, target *ir.Term, seen map[*ir.Term]bool) bool {
	return slices.ContainsFunc(from, func(v *ir.Term) bool {
		if seen[v] {
			return false
		}
		seen[v] = true
		return v == target || ts.reaches(ts.after[v], target, seen)
	})
}

// claim encodes an assertion, and adds to ties those that it makes.
func (e *encoder) claim(t *ir.Term, ties *ties) *Expr {
	if exact := e.Scalar(t); !exact.polar {
		return exact
	}
	return (&claimer{e, ties, map[signed]claimed{}}).claim(t, true)
}

func (c *claimer) exact(t *ir.Term, holds bool) *Expr {
	if holds {
		return c.Scalar(t)
	}
	return c.Not(c.Scalar(t))
}

func (c *claimer) claim(t *ir.Term, holds bool) *Expr {
	if !c.Scalar(t).polar {
		return c.exact(t, holds)
	}
	if earlier, ok := c.done[signed{t, holds}]; ok {
		if c.ties.admit(earlier.ties...) {
			return earlier.result
		}
		return c.exact(t, holds)
	}
	height := len(c.ties.stack)
	result := c.connective(t, holds)
	c.done[signed{t, holds}] = claimed{result, slices.Clone(c.ties.stack[height:])}
	return result
}

func (c *claimer) connective(t *ir.Term, holds bool) *Expr {
	switch t.Op {
	case ir.OpNot:
		return c.claim(t.Args[0], !holds)
	case ir.OpAnd, ir.OpOr:
		if holds == (t.Op == ir.OpOr) {
			return c.Or(c.alternatives(t.Args, holds)...)
		}
		return c.And(ir.Map(t.Args, func(part *ir.Term) *Expr { return c.claim(part, holds) })...)
	case ir.OpIte:
		branches := c.alternatives(t.Args[1:], holds)
		if condition := c.Scalar(t.Args[0]); !condition.polar {
			return c.ite(condition, branches[0], branches[1])
		}
		return c.Or(c.And(c.claim(t.Args[0], true), branches[0]), c.And(c.claim(t.Args[0], false), branches[1]))
	case ir.OpForall, ir.OpExists:
		if holds == (t.Op == ir.OpExists) {
			return c.witness(t, holds)
		}
	case ir.OpEq:
		return c.equality(t, holds)
	}
	return c.exact(t, holds)
}

// alternatives claims formulas of which only one need be true, so that each may tie the same variables.
func (c *claimer) alternatives(ts []*ir.Term, holds bool) []*Expr {
	height := len(c.ties.stack)
	merged := map[*ir.Term][]*ir.Term{}
	results := ir.Map(ts, func(t *ir.Term) *Expr {
		result := c.claim(t, holds)
		for _, made := range c.ties.popTo(height) {
			merged[made.variable] = append(merged[made.variable], made.after...)
		}
		return result
	})
	for _, v := range slices.SortedFunc(maps.Keys(merged), ir.Compare) {
		slices.SortFunc(merged[v], ir.Compare)
		c.ties.push(tie{v, slices.Compact(merged[v])})
	}
	return results
}

// witness gives a quantifier's variable a name. The type may be empty, so it is no fact about that name.
func (c *claimer) witness(t *ir.Term, holds bool) *Expr {
	w, ok := c.witnesses[t]
	if !ok {
		value := c.fresh(t.Var.Name, t.Var.Type, c.Constant)
		w = witness{c.member(value, t.Var.Type), c.instance(t, value)}
		c.witnesses[t] = w
	}
	return c.And(w.typed, c.claim(w.body, holds))
}

type witness struct {
	typed *Expr
	body  *ir.Term
}

func (c *claimer) equality(t *ir.Term, holds bool) *Expr {
	a, b := t.Args[0], t.Args[1]
	switch {
	case a.Type == ir.Bool:
		return c.claim(ir.Make(ir.OpIte, ir.Bool, a, b, ir.Not(b)), holds)
	case a.Type.Scalar() || holds && isCanonical(a.Type):
		return c.exact(t, holds)
	case holds && (c.tie(b, a) || c.tie(a, b)):
		return c.Identical(c.Encode(a), c.Encode(b))
	}
	return c.claim(c.spellOut(a, b), holds)
}

func (c *claimer) tie(variable, value *ir.Term) bool {
	if variable.Op != ir.OpVar || c.relativised[variable.Var] {
		return false
	}
	made := tie{variable: variable}
	ir.Walk(func(u *ir.Term) bool {
		if u.Op == ir.OpVar && !isCanonical(u.Type) {
			made.after = append(made.after, u)
		}
		return true
	}, value)
	return c.ties.admit(made)
}
