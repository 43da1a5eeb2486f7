package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// cycles lets the paths of an unrolling enter a loop at some depth. Shadow variables hold the state
// there, so that closing the loop takes one comparison at each depth and not one for each pair.
type cycles struct {
	*unrolling
	allowed []bool // by transition: it may be part of a loop
	control map[*ir.Var]bool
	watched []*ir.Term // each scalar slot and each sequence's length
	shadow  *ir.Rewriter
	tests   []test

	enters []*ir.Term // by depth: the loop starts here
	inside *ir.Term   // the deepest step is part of the loop
	served []*ir.Term // by mark: the loop has served it
}

// A test is a comparison of data with a number, in the guards of some transitions.
type test struct {
	atom        *ir.Term
	transitions map[int]bool
	made        *ir.Term // the loop has taken one of them
}

func newCycles(u *unrolling, allowed []bool) *cycles {
	c := &cycles{unrolling: u, allowed: allowed, control: controlSlots(u.system), inside: ir.False}
	c.served = slices.Repeat([]*ir.Term{ir.False}, len(u.system.Marks))
	shadows := ir.Bindings{}
	for _, v := range u.system.Slots {
		t := v.Term()
		if v.Type.Kind == ir.KindSeq {
			t = ir.Len(t)
		}
		if t.Type.Scalar() {
			c.watched, shadows[t] = append(c.watched, t), ir.NewVar(v.Name, t.Type, ir.Static).Term()
		}
	}
	c.shadow = shadows.Rewriter()
	for i, t := range u.system.Transitions {
		if allowed[i] {
			c.addTests(i, t.Guard)
		}
	}
	return c
}

func isComparison(t *ir.Term) bool {
	return (t.Op == ir.OpEq || t.Op == ir.OpLe || t.Op == ir.OpLt) && t.Args[0].Type.Numeric() && t.Args[1].Op == ir.OpLit
}

// comparisons lists those in some formulas, outside their quantifiers.
func comparisons(formulas ...*ir.Term) []*ir.Term {
	var atoms []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if isComparison(t) {
			atoms = append(atoms, t)
		}
		return !t.Binds()
	}, formulas...)
	return atoms
}

func (c *cycles) addTests(transition int, guard *ir.Term) {
	for _, atom := range comparisons(guard) {
		isData := func(v *ir.Var) bool { return v.Changes() && !c.control[v] }
		if c.shadow.Apply(atom).Has(ir.HasState|ir.HasInput) || !slices.ContainsFunc(ir.FreeVars(atom), isData) {
			continue
		}
		i := slices.IndexFunc(c.tests, func(t test) bool { return t.atom == atom })
		if i < 0 {
			i, c.tests = len(c.tests), append(c.tests, test{atom, map[int]bool{}, ir.False})
		}
		c.tests[i].transitions[transition] = true
	}
}

// follow takes in the step that the unrolling has just added.
func (c *cycles) follow() {
	f := c.frames[c.depth()-1]
	enters := proposition("enters")
	c.solver.Assert(ir.Implies(enters, ir.And(ir.Not(c.inside), c.matches(f, func(*ir.Term) bool { return true }))))
	c.enters, c.inside = append(c.enters, enters), c.name(ir.Or(c.inside, enters))
	pending := make([][]*ir.Term, len(c.served))
	for _, m := range f.steps {
		if !c.allowed[m.transition] {
			c.solver.Assert(ir.Not(ir.And(c.inside, m.taken)))
			continue
		}
		for _, p := range c.system.Transitions[m.transition].Pending {
			pending[p.Mark] = append(pending[p.Mark], ir.And(m.taken, f.Apply(p.When)))
		}
	}
	for mark, before := range c.served {
		c.served[mark] = proposition("served")
		served := ir.Or(before, ir.And(c.inside, ir.Not(ir.Or(pending[mark]...))))
		if c.system.Marks[mark].IsRequest {
			c.assert(ir.Implies(served, c.served[mark]))
		} else {
			c.assert(ir.Implies(c.served[mark], served))
		}
	}
	for i, t := range c.tests {
		moves := slices.DeleteFunc(slices.Clone(f.steps), func(m move) bool { return !t.transitions[m.transition] })
		c.tests[i].made = c.name(ir.Or(t.made, ir.And(c.inside, anyTaken(moves))))
	}
}

// matches says that the chosen ones of the watched terms have, in a frame, the values of their shadows.
func (c *cycles) matches(f *frame, chosen func(*ir.Term) bool) *ir.Term {
	var same []*ir.Term
	for _, t := range c.watched {
		switch shadow := c.shadow.Apply(t); {
		case !chosen(t):
		case f.cases[t.Var] == nil:
			same = append(same, ir.Eq(f.Apply(t), shadow))
		default:
			for _, o := range f.cases[t.Var] {
				same = append(same, ir.Implies(o.holds, ir.Eq(shadow, o.value)))
			}
		}
	}
	return ir.And(same...)
}

func (c *cycles) isControl(t *ir.Term) bool { return c.control[t.Var] }

// returns says that the deepest frame ends a loop, as far as control is concerned.
func (c *cycles) returns() *ir.Term {
	f := c.frames[c.depth()]
	return ir.And(f.reached, c.inside, c.matches(f, c.isControl))
}

// fair says that it ends one that serves every mark that it owes.
func (c *cycles) fair() *ir.Term { return ir.And(c.returns(), c.system.Fair(c.served)) }

// repeats says that the scalar data and the lengths are back where they were, too.
func (c *cycles) repeats() *ir.Term {
	return c.matches(c.frames[c.depth()], func(t *ir.Term) bool { return !c.isControl(t) })
}

// drifts says that whatever the loop compares with a number has not moved towards that number,
// which makes it likely that the loop can go on for ever.
func (c *cycles) drifts() *ir.Term {
	f := c.frames[c.depth()]
	return ir.And(ir.Map(c.tests, func(t test) *ir.Term {
		before, after, limit := c.shadow.Apply(t.atom.Args[0]), f.Apply(t.atom.Args[0]), t.atom.Args[1]
		below, notAbove := c.shadow.Apply(t.atom), c.shadow.Apply(t.atom)
		if t.atom.Op == ir.OpEq {
			below, notAbove = ir.Le(before, limit), ir.Lt(before, limit)
		}
		return ir.Implies(t.made, ir.And(ir.Implies(below, ir.Le(after, before)), ir.Or(notAbove, ir.Le(before, after))))
	})...)
}

// entry reads from the solver's model where the loop of a path of some length starts.
func (c *cycles) entry(length int) (int, error) {
	values, err := c.solver.Values(c.enters[:length])
	if err != nil {
		return 0, err
	}
	if !slices.Contains(values, ir.True) {
		return 0, c.solver.Reject("a loop starts nowhere")
	}
	return slices.Index(values, ir.True), nil
}

// sameContainers says that each array and sequence is the same at two depths.
func (c *cycles) sameContainers(from, to int) *ir.Term {
	return ir.And(ir.Map(c.system.Slots, func(v *ir.Var) *ir.Term {
		if v.Type.Scalar() {
			return ir.True
		}
		return ir.Eq(c.frames[from].values[v], c.frames[to].values[v])
	})...)
}
