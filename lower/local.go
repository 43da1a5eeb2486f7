package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A binding gives slots their values without a step, and goes on with its body.
type binding struct {
	header
	by      system.Rule
	checks  []check
	inputs  []*ir.Var
	updates []system.Update // simultaneous
	body    node
	late    bool // settling it would gain nothing, and cost slots or states
}

// encloses sets the body. The checks must be there by now.
func (b *binding) encloses(body node) node {
	b.body, b.steps = body, b.steps || body.about().steps
	b.header = b.over(body).checking(b.checks...)
	return b
}

// var (§4.8, B.8.4): var x = e in S  <->  exists X :: X = e and hide x :: x = X and S and always x″ = x'
//
// The binding is `x = X`, where the slot of x is X. The block around S is the rest.
// ex and hid are the same with any value for e.
func (b *binding) unfolding(*logic) unfolding {
	return unfolding{by: b.by, checks: b.checks, inputs: b.inputs, updates: b.updates, cond: ir.True, then: b.body, late: b.late}
}

func (b *binding) rule(l *logic) normal { return b.unfolding(l).normal(l) }

func (b *binding) print(p *printer) {
	if len(b.updates) > 0 {
		p.text("var ")
		p.updates(b.updates, " = ", "")
		p.text(" in ")
	}
	p.node(b.body)
}

// A block is the scope of locals, of parameters, of the counter of a `for` or of the variable of a `hide`.
type block struct {
	header
	by   system.Rule
	vars []*ir.Var // the visible slots; the steps already treat the others as their own
	body node
}

func (nt *nodeTable) block(by system.Rule, vars []*ir.Var, body node) node {
	key := nodeKey{kind: kindScope, list: string(by), first: body}
	switch body := body.(type) {
	case *action:
		if len(vars) == 0 || !body.term.Has(ir.HasState) {
			return body
		}
	case *exit:
		return body
	case *block:
		if len(vars) == 0 && body.by == by {
			return body
		}
	}
	if len(vars) > 0 {
		key.term = vars[0].Term()
	}
	return nt.share(key, func() node { return &block{nt.around(body), by, vars, body} })
}

// hid (§4.8, exx stp): hide x :: (p and next(f))  <->  exists X1, X2 :: p[X1, X2 / x', x″] and next(hide x :: x = X2 and f)
// var (B.8.4) is the same with X2 = X1, since the environment leaves a local alone.
//
// The slot of x keeps X2. exx lst needs nothing, since x' and x″ are x in a last state.
func (b *block) rule(l *logic) normal {
	disturbed := func(*ir.Var) bool { return b.by == Hid }
	n := l.normal(b.body).mapped(func(c stepCase) stepCase {
		c = c.by(b.by)
		c.rest = l.block(b.by, b.vars, c.rest)
		if c.mode.isSilent() || len(b.vars) == 0 {
			return c
		}
		c, _ = c.conceal(b.vars, disturbed)
		return c.solved(ir.HasDoublePrime | ir.HasStepFact)
	})
	n.endsBy = outside([]system.Rule{b.by}, n.endsBy)
	return n
}

func (b *block) print(p *printer) { p.node(b.body) }

// conceal takes slots out of sight: their primes are resolved, and their next values become updates.
// It also gives what the system step leaves in them.
func (c stepCase) conceal(vars []*ir.Var, disturbed func(*ir.Var) bool) (stepCase, []system.Update) {
	written, values := storeOf(c.writes), ir.Bindings{}
	choose := func(v *ir.Var, primes string) *ir.Term {
		c.inputs = append(slices.Clip(c.inputs), ir.NewVar(v.Name+primes, v.Type, ir.Input))
		return c.inputs[len(c.inputs)-1].Term()
	}
	var after, next store
	for _, v := range vars {
		value := written.get(v)
		if !c.framed {
			value = choose(v, "'")
		}
		values[v.Primed(1)] = value
		after.set(v, value)
		if disturbed(v) {
			value = choose(v, "''")
		}
		values[v.Primed(2)] = value
		next.set(v, value)
		written.set(v, v.Term())
	}
	c.writes, c.slots = written.updates(), slices.Concat(c.slots, next.updates())
	r := values.Rewriter()
	r.Only = ir.HasPrime | ir.HasDoublePrime
	return c.rewritten(r.Apply), after.updates()
}
