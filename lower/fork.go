package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A fork is a `cobegin` before its first step.
type fork struct {
	header
	branches []*thread
	values   []*ir.Term // of the `each` of each branch, or nil
	fairness []int      // a mark for each branch
	known    bool       // all branches are translated; a negation in one of them is lowered before that

	kind              ir.Fairness
	shares            map[*thread]*share
	negated, stepwise bool // as in its scope

	recurring []system.Pending // in each of its steps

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
		f.shares = map[*thread]*share{}
		start := &binding{header: l.header(f.span, f.steps), by: Ilv}
		for _, t := range f.branches {
			l.enter(t, func(v *ir.Var) bool { return l.steady(t, v) })
			l.unfold(t)
			l.count(t)
			start.updates = append(start.updates, f.addShare(l, t)...)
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
	p.list(f.kind.Keyword()+" ", ir.Map(f.branches, func(t *thread) node { return t.start }), " || ", " coend")
}
