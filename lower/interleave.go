package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A fork is a `cobegin` before its first step.
type fork struct {
	header
	branches []*thread
	fairness []int // a mark for each branch
	known    bool  // all branches are translated; a negation in one of them is lowered before that

	started node // see entry
	running *running
	writers map[*ir.Var]int // how many branches can write each slot
	specs   int             // how many can write anything
}

// disturbs reports whether a branch other than t can write a slot from outside the cobegin.
func (f *fork) disturbs(t *thread, v *ir.Var, visible bool) bool {
	if !f.known {
		return true
	}
	if f.writers == nil {
		f.writers = map[*ir.Var]int{}
		for _, b := range f.branches {
			for _, w := range b.written.order {
				f.writers[w] += 1 + count(b.members != nil) // a member has others beside it
			}
			f.specs += count(b.writesAll) + count(b.writesAll && b.members != nil)
		}
	}
	return f.writers[v] > count(t.written.has(v)) || visible && f.specs > count(t.writesAll)
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// entry lowers each branch once, and gives the node that sets their counters and runs them.
func (f *fork) entry(l *logic) node {
	if f.started == nil {
		f.running = &running{l.header(f.span, false).over(f), f}
		start := &binding{header: l.header(f.span, f.steps), by: Ilv}
		for _, t := range f.branches {
			l.enter(t, func(v *ir.Var) bool { return l.steady(t, v) })
			l.unfold(t)
			l.count(t)
			inputs, values := t.entered()
			if t.members != nil {
				inputs, values = t.members.entered(l)
				l.sys.Constants = append(l.sys.Constants, t.members.watched)
				l.lifted = append(l.lifted, t.members)
			}
			start.inputs, start.updates = append(start.inputs, inputs...), append(start.updates, values.updates()...)
		}
		f.started = start.encloses(f.running)
	}
	return f.started
}

func (f *fork) unfolding(l *logic) unfolding { return standsFor(f.entry(l), Ilv) }

func (f *fork) rule(l *logic) normal { return l.normal(f.entry(l)) }

func (f *fork) print(p *printer) {
	p.list("cobegin ", ir.Map(f.branches, func(t *thread) node { return t.start }), " || ", " coend")
}

// A running is a `cobegin` under way. Where its branches stand is in their counters, so it is its
// own remainder until it ends.
type running struct {
	header
	fork *fork
}

func (r *running) print(p *printer) {
	p.text("cobegin ")
	for i, t := range r.fork.branches {
		p.text([...]string{"", " || "}[min(i, 1)], t.name)
		if p.full() {
			break
		}
	}
	p.text(" coend")
}

// ilv: one branch leads the step, and each of the others stands by: it is not tried, or it was tried
// first and ended or blocked. The leader is active, or else all were tried and it is the last that
// blocked. The whole ends when all branches can.
func (r *running) rule(l *logic) normal {
	n := normal{ends: anyway}
	others := make([]bystander, len(r.fork.branches))
	for i, t := range r.fork.branches {
		others[i] = l.bystander(t, r.fork.fairness[i])
	}
	for i, t := range r.fork.branches {
		own, around := t.whole(), gatherBystanders(others, i)
		if t.members != nil {
			rest := t.members.bystander(l, r.fork.fairness[i], true)
			own, around = t.members.whole(l), gatherBystanders([]bystander{around, rest}, -1)
		}
		n.ends = n.ends.and(own.ends)
		for _, f := range own.fails {
			f.guard = ir.And(f.guard, around.free)
			n.fail(f)
		}
		for _, c := range own.cases {
			l.tick()
			c.rest = r
			switch {
			case c.mode.isSilent():
				c.guard = ir.And(c.guard, around.free)
				n.add(c)
			case c.mode == active:
				n.add(around.behind(c, around.may))
			case !c.changesNothing():
				n.add(around.behind(c, around.tried))
			}
		}
	}
	all := gatherBystanders(others, -1)
	someWaits := ir.Or(ir.Map(others, func(b bystander) *ir.Term { return b.still })...)
	if slices.ContainsFunc(others, func(b bystander) bool { return b.still == b.tried }) {
		someWaits = ir.True
	}
	allWait := all.behind(waiting(r, ir.True), ir.True).rewritten(ir.Assuming(all.tried).Apply)
	allWait.guard = ir.And(all.tried, someWaits)
	n.add(allWait)
	return n.by(Ilv)
}
