package explore

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A choice gives one variable its values, once those before it in a plan have theirs.
type choice struct {
	variable *ir.Var
	reg      int
	shape    *shape
	ranges   []valueRange // hold every value that can pass the checks
	gates    []gate       // say which of the ranges count
	pivots   []expr       // values worth trying, with their neighbours, if not all can be
	check    expr         // the conjuncts that this variable completes
	inUse    []int        // for an opaque value, the registers that hold others by now
}

// A valueRange is a compiled piece.
type valueRange struct {
	point, set, lo, hi expr
	path               []int64 // the fields that lead from an element of the set to the value
}

// hiddenVars are the variables that the root of t reads without naming them: through the body of
// a function, or the bounds of a type.
func hiddenVars(t *ir.Term) []*ir.Var {
	support := system.SupportOf()
	switch {
	case t.Op == ir.OpCall:
		support.Add(ir.Call(t.Func, ir.Map(t.Func.Params, (*ir.Var).Term)...))
	case t.Var != nil:
		support.AddVar(t.Var)
	default:
		support.AddVar(ir.NewVar("", t.Type, ir.Bound))
	}
	return support.Vars
}

func (p *Program) newChoice(v *ir.Var, conjuncts, uses []*ir.Term, unset func(*ir.Var) bool) choice {
	c := choice{variable: v, reg: p.regOf[v], shape: p.shape(v.Type)}
	if n, ok := v.Type.Count(); ok && n <= 2 && len(conjuncts) > 1 || p.Interprets(v) {
		c.ranges, c.gates = []valueRange{{}}, []gate{{}}
		return c
	}
	coverer := newCoverer(v, unset)
	pieces := coverer.all(conjuncts, true)
	conditions := make([][]*ir.Term, len(pieces))
	for i, s := range pieces {
		r := valueRange{point: p.compile(s.point), lo: p.compile(s.lo), hi: p.compile(s.hi)}
		if s.member != nil {
			r.set, r.path = p.compile(s.member.Args[1]), fieldPath(s.member.Args[0], v.Term())
		}
		c.ranges = append(c.ranges, r)
		conditions[i] = ir.Conjuncts(cmp.Or(s.when, ir.True))
	}
	c.gates = p.gates(conditions, 0)
	if n, ok := v.Type.Count(); !allPoints(pieces) && (!ok || n > firstBreadth.whole) {
		c.pivots = ir.Map(coverer.pivots(slices.Concat(conjuncts, uses)), p.compile)
	}
	return c
}

// A planner orders variables so that equations and bounds do most of the choosing.
type planner struct {
	*Program
	unset   map[*ir.Var]bool
	about   map[*ir.Var][]*ir.Term // the conjuncts that mention a variable
	missing map[*ir.Term]int       // how many variables a conjunct still waits for
	uses    []*ir.Term
	choices []choice
}

// plan finds how to enumerate the values of vars that satisfy a condition. It also returns the
// conjuncts that mention none of them. The terms in uses only suggest values.
func (p *Program) plan(vars []*ir.Var, condition []*ir.Term, uses []*ir.Term) (choices []choice, closed []*ir.Term) {
	if len(vars) == 0 {
		return nil, condition
	}
	pl := planner{Program: p, unset: map[*ir.Var]bool{}, about: map[*ir.Var][]*ir.Term{}, missing: map[*ir.Term]int{}, uses: uses}
	for _, v := range vars {
		pl.unset[v] = true
	}
	for _, c := range condition {
		if pl.missing[c] > 0 {
			continue
		}
		for _, v := range p.reads(c) {
			if pl.unset[v] {
				pl.about[v] = append(pl.about[v], c)
				pl.missing[c]++
			}
		}
		if pl.missing[c] == 0 {
			closed = append(closed, c)
		}
	}
	for vars = slices.Clone(vars); len(vars) > 0; vars = slices.DeleteFunc(vars, func(v *ir.Var) bool { return !pl.unset[v] }) {
		pl.advance(vars)
	}
	return pl.choices, closed
}

// reads lists the variables that t depends on, those that interpret its functions included.
func (p *Program) reads(t *ir.Term) []*ir.Var {
	support := system.SupportOf(t)
	for _, f := range support.Funcs {
		support.AddVar(p.seed)
		if p.tables[f] != nil {
			support.AddVar(p.tables[f])
		}
	}
	return support.Vars
}

// How freely a variable can be chosen, from the best case to the worst.
const (
	determined = iota
	finite
	unconstrained
	definable // by an equation, once other variables have values
	blocked   // its type depends on a variable without a value
)

// advance places the variables that are determined, or else the best of the others.
func (pl *planner) advance(vars []*ir.Var) {
	best, least := vars[0], blocked
	for _, v := range vars {
		freedom := pl.freedom(v)
		if freedom == determined {
			pl.place(v)
		}
		if freedom < least {
			best, least = v, freedom
		}
	}
	if least != determined {
		pl.place(best)
	}
}

func (pl *planner) isUnset(v *ir.Var) bool { return pl.unset[v] }

func (pl *planner) freedom(v *ir.Var) int {
	_, counted := v.Type.Count()
	if !counted && slices.ContainsFunc(hiddenVars(v.Term()), func(u *ir.Var) bool { return u != v && pl.unset[u] }) {
		return blocked
	}
	if pl.Interprets(v) || counted && len(pl.about[v]) == 0 {
		return determined // in that nothing is gained by waiting
	}
	pieces := newCoverer(v, pl.isUnset).all(pl.about[v], true)
	open := func(s piece) bool {
		return s.point == nil && s.member == nil && (s.lo == nil && v.Type.Lo == nil || s.hi == nil && v.Type.Hi == nil)
	}
	switch {
	case allPoints(pieces):
		return determined
	case counted || !slices.ContainsFunc(pieces, open):
		return finite
	case slices.ContainsFunc(pl.about[v], func(c *ir.Term) bool { return ir.Solve(c, v.Term()) != nil }):
		return definable
	}
	return unconstrained
}

func (pl *planner) place(v *ir.Var) {
	c := pl.newChoice(v, pl.about[v], pl.uses, pl.isUnset)
	delete(pl.unset, v)
	var ready []*ir.Term
	for _, conjunct := range pl.about[v] {
		pl.missing[conjunct]--
		if pl.missing[conjunct] == 0 {
			ready = append(ready, conjunct)
		}
	}
	c.check = pl.conjunction(ready)
	if v.Type.Kind == ir.KindOpaque {
		for reg, u := range pl.vars {
			set := reg < pl.width && u != v && !pl.unset[u] || slices.ContainsFunc(pl.choices, func(c choice) bool { return c.reg == reg })
			if set && u.Type.Involves(func(t *ir.Type) bool { return t == v.Type }) {
				c.inUse = append(c.inUse, reg)
			}
		}
	}
	pl.choices = append(pl.choices, c)
}
