package lower

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// An assignment is one active step: `:=`, `skip` or an `atomic` without loops.
type assignment struct {
	header
	by      system.Rule
	checks  []check
	choice  condition
	updates []system.Update
	calls   []source.Span

	// For an `atomic`: where no way gets through its guards, and the ways that fail.
	stuck    *ir.Term
	failures []failure
	inner    []system.Rule // that made its ways
	exits    []departure   // the ways that an exit ends; choice is for the others
}

func (a *assignment) mayFail(f failure) {
	a.header, a.failures = a.checking(f.check), append(a.failures, f)
}

// asg (§4.5.1): x := e  <->  x' = e and frame(x) and not blocked and next(last)
// skp is the same without x. For atm, a blocked step that tries again is added where it is stuck.
func (a *assignment) rule(l *logic) normal {
	step := func(guard *ir.Term, updates []system.Update, rest node) stepCase {
		c := stepCase{condition: condition{a.choice.inputs, guard}, mode: active, framed: true, rest: rest, span: a.span, rules: a.inner}
		c.writes, c.slots = l.byVisibility(updates, nil)
		c.accounts, c.assigns = accounts(a.calls), updates
		return c.solved(0)
	}
	n := normal{ends: never, fails: a.failures}
	for _, d := range a.exits {
		n.add(step(d.guard, d.store.updates(), l.exit(d.kind)))
	}
	n.add(step(a.choice.guard, a.updates, l.done()), waiting(a, a.stuck))
	return checked(a.checks, n).by(a.by)
}

func (a *assignment) print(p *printer) {
	if a.stuck != ir.False {
		p.text("await ", ir.Not(a.stuck).String(), "; ")
	}
	for _, d := range a.exits {
		p.text("if ", d.guard.String(), " then begin ")
		p.updates(d.store.updates(), " := ", "skip")
		p.text("; ", d.kind.String(), " end else ")
	}
	p.updates(a.updates, " := ", "skip")
}

func (p *printer) updates(updates []system.Update, operator, none string) {
	if len(updates) == 0 {
		p.text(none)
		return
	}
	slots := ir.Map(updates, func(u system.Update) string { return u.Slot.Name })
	p.text(strings.Join(slots, ", "), operator, strings.Join(ir.Map(updateValues(updates), (*ir.Term).String), ", "))
}

// waiting is the blocked step that changes nothing and leaves n to try again.
func waiting(n node, guard *ir.Term) stepCase {
	return stepCase{condition: condition{guard: guard}, mode: blocked, framed: true, rest: n, span: n.about().span}
}

// An await blocks until its condition holds.
type await struct {
	header
	checks []check
	cond   *ir.Term
}

// awt (§4.7.2): await c  <->  c and last  or  not c and frame() and blocked and next(await c)
func (a *await) rule(*logic) normal {
	n := normal{ends: condition{guard: a.cond}}
	n.add(waiting(a, ir.Not(a.cond)))
	return checked(a.checks, n).by(Awt)
}

func (a *await) print(p *printer) { p.text("await ", a.cond.String()) }

// A test is an `if`, the head of a loop or, with nothing but checks, an `assert`.
type test struct {
	header
	by              system.Rule
	checks          []check
	cond            *ir.Term
	then, otherwise node
}

func (nt *nodeTable) test(span source.Span, by system.Rule, checks []check, cond *ir.Term, then, otherwise node) node {
	steps := then.about().steps && (cond == ir.True || otherwise.about().steps)
	return &test{nt.header(span, steps).over(then, otherwise).checking(checks...), by, checks, cond, then, otherwise}
}

// ite (§4.5.2): if c then A else B  <->  c and A  or  not c and B
// ast: assert c  <->  c and last, and it fails where c is false
func (t *test) unfolding(*logic) unfolding {
	return unfolding{by: t.by, checks: t.checks, cond: t.cond, then: t.then, otherwise: t.otherwise}
}

func (t *test) rule(l *logic) normal { return t.unfolding(l).normal(l) }

func (t *test) print(p *printer) {
	if t.cond == ir.True {
		if holds := allHold(t.checks); holds != ir.True {
			p.text("assert ", holds.String(), "; ")
		}
		p.node(t.then)
		return
	}
	p.around("if "+t.cond.String()+" then begin ", t.then, " end")
	if !isAction(t.otherwise, ir.Last) {
		p.around(" else begin ", t.otherwise, " end")
	}
}

// A label toggles a flag in the first step of its body.
type label struct {
	header
	flag   place
	body   node
	after  node    // what holds of the later steps besides
	checks []check // that the flag is present, if it is an element of a sequence
}

// lbl (Def. 29): l: S  <->  the first step of S with l' = not l, and then the rest of S
func (b *label) rule(l *logic) normal {
	toggled := ir.Not(b.flag.read())
	var gone []failure
	n := l.normal(b.body).mapped(func(c stepCase) stepCase {
		if c.mode == exiting {
			return c
		}
		if c.mode.isSilent() {
			c.rest = l.share(nodeKey{kind: kindLabel, term: toggled, first: b.after, next: c.rest}, func() node {
				return &label{l.header(b.span, c.rest.about().steps).over(b), b.flag, c.rest, b.after, b.checks}
			})
			return c
		}
		c.rest = l.and(c.rest, b.after)
		if !c.framed {
			return overwritten(c, b.flag, toggled)
		}
		s := storeOf(c.writes, c.slots)
		for _, check := range b.checks {
			present := s.present(b.flag)
			gone = append(gone, failure{condition: condition{c.inputs, ir.And(inSomeStep(c), ir.Not(present))}, check: check})
			c.guard = ir.And(c.guard, present)
		}
		s.write(b.flag, toggled)
		c.writes, c.slots = l.byVisibility(s.updates(), c.slots)
		return c
	})
	n.fails = slices.Clip(n.fails)
	n.fail(gone...)
	return n.by(Lbl)
}

// inSomeStep is what the guard of a framed case asks of the state before it.
func inSomeStep(c stepCase) *ir.Term {
	return ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(c.guard)), func(t *ir.Term) bool { return t.Has(stepTraits) })...)
}

// overwritten is an unframed step that leaves a value in a place, whatever its guard wanted there.
func overwritten(c stepCase, p place, value *ir.Term) stepCase {
	var left store
	wanted := ir.Bindings{}
	c.inputs = slices.Clip(c.inputs)
	for _, v := range slotsOf(p) {
		input := ir.NewVar(v.Name+" unlabelled", v.Type, ir.Input)
		c.inputs, wanted[v.Primed(1)] = append(c.inputs, input), input.Term()
		left.set(v, input.Term())
	}
	left.writeIf(left.present(p), p, value)
	c = c.rewritten(wanted.Rewriter().Apply)
	for _, v := range left.order {
		c.guard = ir.And(c.guard, ir.Eq(v.Primed(1), left.get(v)))
	}
	return c.solved(ir.HasDoublePrime | ir.HasStepFact)
}

func (b *label) print(p *printer) { p.around(b.flag.read().String()+": ", b.body, "") }
