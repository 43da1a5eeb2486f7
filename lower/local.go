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
}

// var: var x = e in S  <->  S with e for x in its first step, after which the slot of x holds e
// unless that step assigned it. ex and hid are the same with any value for e.
func (b *binding) rule(l *lowerer) normal {
	n := l.normal(b.body).rewritten(storeOf(b.updates).values.Rewriter().Apply)
	n = n.when(condition{b.inputs, ir.True}).mapped(func(c stepCase) stepCase {
		assigned := storeOf(c.slots)
		kept := slices.DeleteFunc(slices.Clone(b.updates), func(u system.Update) bool { return assigned.values[u.Slot.Term()] != nil })
		c.slots = slices.Concat(kept, c.slots)
		return c.solved(stepTraits).by(b.by)
	})
	return checked(b.checks, n)
}

func (b *binding) print(p *printer) {
	if len(b.updates) > 0 {
		p.text("var ")
		p.updates(b.updates, " = ", "")
		p.text(" in ")
	}
	p.node(b.body)
}

// A block is the scope of visible slots: locals that a formula inside may prime, or the variable of a `hide`.
type block struct {
	header
	vars []*ir.Var
	body node
}

func (nt *nodeTable) block(vars []*ir.Var, body node) node {
	if a, ok := body.(*action); len(vars) == 0 || ok && !a.term.Has(ir.HasState) {
		return body
	}
	return nt.share(nodeKey{kind: kindScope, term: vars[0].Term(), first: body}, func() node {
		return &block{nt.header(body.about().span, body.about().steps), vars, body}
	})
}

// var, hid: x' is what the step writes, or any value that an unframed step allows. The environment
// leaves a local alone, so x″ is x'; for a hidden variable it is any value. The slot then holds x″.
func (b *block) rule(l *lowerer) normal {
	return l.normal(b.body).mapped(func(c stepCase) stepCase {
		c.rest = l.block(b.vars, c.rest)
		if c.mode.isSilent() {
			return c
		}
		c, _ = c.conceal(b.vars, func(v *ir.Var) bool { return l.slots[v].hidden })
		c = c.solved(ir.HasDoublePrime | ir.HasStepFact)
		if l.slots[b.vars[0]].hidden {
			return c.by(Hid)
		}
		return c.by(Var)
	})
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
