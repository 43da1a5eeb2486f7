package phrase

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// Each function here gives a term that is only fit to be printed.

// A signed term is one that holds, or one that does not.
type signed struct {
	term  *ir.Term
	holds bool
}

func (p *Printer) expression(t *ir.Term) *ir.Term {
	if t.Type == ir.Bool {
		return p.formula(t, true)
	}
	key := signed{t, true}
	if p.done[key] == nil {
		p.done[key] = p.application(t)
	}
	return p.done[key]
}

// application words the operator at the root of a term, and leaves its connectives as they are.
func (p *Printer) application(t *ir.Term) *ir.Term {
	switch {
	case t.Op == ir.OpVar:
		return word(p.name(t.Var)+strings.Repeat("'", t.Index), t.Type)
	case t.Op == ir.OpSelect && p.counterOf(t) != nil:
		return word("where "+p.who(t)+" is", t.Type)
	case t.Op == ir.OpCall:
		return ir.Call(p.function(t.Func), ir.Map(t.Args, p.expression)...)
	case t.Op == ir.OpCount:
		return p.count(t)
	case t.Op == ir.OpTabulate:
		inner := p.under(t)
		return ir.MakeTabulate(t.Type, inner.bind(t.Var), inner.expression(t.Args[0]))
	case t.Op == ir.OpSelect && p.setType(t.Args[0]) != nil && p.setType(t.Args[0]).Kind == ir.KindSet:
		return ir.Make(ir.OpIn, ir.Bool, p.expression(t.Args[1]), p.expression(t.Args[0]))
	case t.Op == ir.OpSelect && p.isOfMembers(t.Args[0]) && !p.IsCounter(t.Args[0].Var):
		array := p.owned[t.Args[0].Var]
		return word(memberName(array.thread, p.expression(t.Args[1]).String())+"."+array.local, t.Type)
	case t.IsValue():
		return t
	}
	return t.WithArgs(ir.Map(t.Args, p.expression))
}

// setType is the author's type for an array that stands for sets, or nil.
func (p *Printer) setType(t *ir.Term) *ir.Type {
	if t.Op == ir.OpVar {
		return p.sets[t.Var]
	}
	if t.Op == ir.OpSelect && p.setType(t.Args[0]) != nil {
		return p.setType(t.Args[0]).Elem
	}
	return nil
}

// bind declares variables of one type, and gives a variable that prints as all of them.
func (p *Printer) bind(vars ...*ir.Var) *ir.Var {
	names := ir.Map(vars, func(v *ir.Var) string {
		p.Declare(v)
		return p.names[v]
	})
	return ir.NewVar(strings.Join(names, ", "), &ir.Type{Kind: ir.KindOpaque, Name: p.typeName(vars[0].Type)}, ir.Bound)
}

// count is count(l) where it counts the branches at a place, and card(s) for the elements of a set.
func (p *Printer) count(t *ir.Term) *ir.Term {
	inner := p.under(t)
	inner.listing = true
	v := inner.bind(t.Var)
	body := inner.formula(withinType(t.Var, t.Args[0]), true)
	if body.Op == ir.OpVar && strings.HasPrefix(body.Var.Name, "at(") {
		if call, atMember := strings.CutSuffix(body.Var.Name, ", "+v.Name+")"); atMember {
			return word("count"+strings.TrimPrefix(call, "at")+")", ir.Int)
		}
	}
	if body.Op == ir.OpIn && body.Args[0].String() == v.Name && body.Args[1].Op == ir.OpVar {
		return ir.Make(ir.OpCard, ir.Int, body.Args[1])
	}
	return ir.MakeCount(v, body)
}

// formula words t or its negation, with the negations moved inwards.
func (p *Printer) formula(t *ir.Term, holds bool) *ir.Term {
	key := signed{t, holds}
	if p.done[key] == nil {
		p.done[key] = p.connective(t, holds)
	}
	return p.done[key]
}

func (p *Printer) connective(t *ir.Term, holds bool) *ir.Term {
	switch {
	case t.Op == ir.OpLit:
		return ir.Truth((t == ir.True) == holds)
	case t.Op == ir.OpNot:
		return p.formula(t.Args[0], !holds)
	case t.Op == ir.OpForall, t.Op == ir.OpExists:
		return p.quantifier(t, holds)
	case dual(t.Op, holds) == ir.OpOr && !p.listing:
		return p.implication(p.operands(t, ir.OpOr, holds))
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		return p.junction(dual(t.Op, holds), p.operands(t, dual(t.Op, holds), holds), true)
	}
	if t.Op == ir.OpEq && slices.ContainsFunc(t.Args, p.isOfMembers) {
		j := ir.NewVar("j", t.Args[0].Type.Index, ir.Bound)
		return p.formula(ir.MakeBinder(ir.OpForall, j, ir.Eq(ir.Select(t.Args[0], j.Term()), ir.Select(t.Args[1], j.Term()))), holds)
	}
	if t.Op == ir.OpEq && t.Args[0].Type == ir.Bool {
		return ir.Make(ir.OpIff, ir.Bool, p.formula(t.Args[0], true), p.formula(t.Args[1], holds))
	}
	if cell := p.bareCounter(t); cell != nil {
		return p.byCases(t, cell, holds)
	}
	if holds {
		return p.application(t)
	}
	return ir.Make(ir.OpNot, ir.Bool, p.application(t))
}

// isOfMembers reports whether t is an array with the counter or a local of each member of a family.
func (p *Printer) isOfMembers(t *ir.Term) bool {
	return t.Op == ir.OpVar && !t.Type.Scalar() && (p.IsCounter(t.Var) || p.owned[t.Var] != ownedArray{})
}

// dual is the operator that stands at the root once a negation has passed it.
func dual(op ir.Op, holds bool) ir.Op {
	if other, ok := duals[op]; ok && !holds {
		return other
	}
	return op
}

var duals = map[ir.Op]ir.Op{ir.OpAnd: ir.OpOr, ir.OpOr: ir.OpAnd, ir.OpForall: ir.OpExists, ir.OpExists: ir.OpForall}

// quantifier joins those of one kind over one type.
func (p *Printer) quantifier(t *ir.Term, holds bool) *ir.Term {
	op, inner := dual(t.Op, holds), p.under(t)
	var vars []*ir.Var
	for dual(t.Op, holds) == op && (vars == nil || t.Var.Type == vars[0].Type) {
		vars = append(vars, t.Var)
		body, positive := ir.Atom(withinType(t.Var, t.Args[0]))
		t, holds = body, holds == positive
	}
	inner.listing = op == ir.OpExists
	return ir.MakeBinder(op, inner.bind(vars...), inner.formula(t, holds))
}

// withinType takes out of a body the tests that its variable lies in its own range.
func withinType(v *ir.Var, body *ir.Term) *ir.Term {
	if v.Type.Hi == nil || v.Type.Hi.Op == ir.OpLit {
		return body // the simplifier has done that
	}
	return ir.Under(ir.And(ir.Le(ir.Simplify(v.Type.Lo), v.Term()), ir.Le(v.Term(), ir.Simplify(v.Type.Hi))), body)
}

// An operand of a conjunction or a disjunction is a standing, if that has a cell, and else a signed formula.
type operand struct {
	signed
	standing
}

// operands flattens a junction, and makes one of all the parts that say where one branch stands.
func (p *Printer) operands(t *ir.Term, op ir.Op, holds bool) []operand {
	var all []operand
	var add func(t *ir.Term, holds bool)
	add = func(t *ir.Term, holds bool) {
		atom, positive := ir.Atom(t)
		holds = holds == positive
		if dual(atom.Op, holds) == op {
			for _, part := range atom.Args {
				add(part, holds)
			}
			return
		}
		cell := p.soleCounter(atom)
		if cell == nil {
			all = append(all, operand{signed: signed{atom, holds}})
			return
		}
		at := ir.Map(p.cases(atom, cell), func(value *ir.Term) bool { return value == ir.Truth(holds) })
		i := slices.IndexFunc(all, func(o operand) bool { return o.cell == cell })
		if i < 0 {
			all = append(all, operand{standing: standing{cell, at}})
			return
		}
		for k := range at {
			if at[k] == (op == ir.OpOr) {
				all[i].at[k] = at[k]
			}
		}
	}
	add(t, holds)
	return all
}

func (p *Printer) operand(o operand, holds bool) *ir.Term {
	switch {
	case o.cell == nil:
		return p.formula(o.term, o.holds == holds)
	case holds:
		return p.standing(o.standing)
	}
	return p.standing(o.negated())
}

func (p *Printer) junction(op ir.Op, operands []operand, holds bool) *ir.Term {
	return join(op, ir.Map(operands, func(o operand) *ir.Term { return p.operand(o, holds) })...)
}

// join is flat, and keeps the words as they are.
func join(op ir.Op, parts ...*ir.Term) *ir.Term {
	unit := ir.Truth(op == ir.OpAnd)
	var flat []*ir.Term
	for _, part := range parts {
		switch {
		case part.Op == op:
			flat = append(flat, part.Args...)
		case part.Op == ir.OpLit && part != unit:
			return part
		case part != unit:
			flat = append(flat, part)
		}
	}
	switch len(flat) {
	case 0:
		return unit
	case 1:
		return flat[0]
	}
	return ir.Make(op, ir.Bool, flat...)
}

// A role says how well a part of a disjunction reads as its conclusion.
type role int

const (
	denial    role = iota // that something is not so, or that an index is out of some range
	whereNow              // that a branch is at one of few locations
	sameIndex             // that two bound variables are equal
	claim
)

func roleOf(o operand) role {
	switch {
	case o.cell != nil && 2*o.size() <= len(o.at):
		return whereNow
	case o.cell != nil:
		return denial
	case o.holds && o.term.Op == ir.OpEq && !o.term.Has(ir.HasState) && len(ir.FreeVars(o.term)) == 2 && o.term.Has(ir.HasBound):
		return sameIndex
	case isBoundOnIndex(o.term):
		return denial
	case o.holds, slices.Contains([]ir.Op{ir.OpLe, ir.OpLt, ir.OpOr, ir.OpExists, ir.OpForall}, o.term.Op):
		return claim
	}
	return denial
}

// isBoundOnIndex reports whether an atom compares a bound variable itself with something.
func isBoundOnIndex(atom *ir.Term) bool {
	return atom.Op == ir.OpLe && slices.ContainsFunc(ir.AsLinear(atom.Args[0]).Parts, func(p ir.Part) bool {
		return p.Term.Op == ir.OpVar && p.Term.Var.Role == ir.Bound
	})
}

// implication concludes with the parts that read best so, and assumes that the others are false.
func (p *Printer) implication(parts []operand) *ir.Term {
	if len(parts) == 1 {
		return p.operand(parts[0], true)
	}
	best := slices.Max(append(ir.Map(parts, roleOf), denial))
	var premises, conclusions []operand
	for _, o := range parts {
		if roleOf(o) == best && best != denial {
			conclusions = append(conclusions, o)
		} else {
			premises = append(premises, o)
		}
	}
	if conclusions == nil && premises != nil {
		last := len(premises) - 1
		premises, conclusions = premises[:last], premises[last:]
	}
	conclusion := p.junction(ir.OpOr, conclusions, true)
	if len(premises) == 0 {
		return conclusion
	}
	return ir.Make(ir.OpImplies, ir.Bool, p.junction(ir.OpAnd, premises, false), conclusion)
}
