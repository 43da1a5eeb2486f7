package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A choice is a `choose`.
type choice struct {
	header
	options []node
	quiet   bool
}

func (nt *nodeTable) choice(span source.Span, options []node, quiet bool) node {
	return nt.share(nodeKey{kind: kindChoice, number: span.Start, term: ir.Truth(quiet), list: listKey(options)}, func() node {
		return &choice{nt.header(span, !slices.ContainsFunc(options, func(n node) bool { return !n.about().steps })).over(options...), options, quiet}
	})
}

// chs (Def. 27, B.11): an option that ends or makes an active step is taken. Otherwise all make one blocked step
// together, and the choice between their remainders remains. A silent step decides nothing.
// It fails if any option does, so where failing removes a run, no other option can be taken.
func (c *choice) rule(l *logic) normal {
	type wait struct {
		stepCase
		rests []node
	}
	n := normal{ends: never}
	waits := []wait{{stepCase: stepCase{condition: anyway, mode: blocked, framed: len(c.options) == 0, span: c.span}}}
	for i, option := range c.options {
		form := l.normal(option)
		n.mayEndAs(form)
		n.fail(form.fails...)
		var stalls []stepCase
		for _, k := range decided(form.cases) {
			switch k.mode {
			case silent, held:
				k.rest = l.choice(c.span, slices.Replace(slices.Clone(c.options), i, i+1, k.rest), c.quiet)
				if c.quiet {
					l.weaken(false, c.span, "a `choose` does not wait for the checks in a loop of unknown length")
				}
				n.add(k)
			case blocked:
				stalls = append(stalls, k)
			default:
				n.add(k)
			}
		}
		var longer []wait
		for _, w := range waits {
			for _, k := range merged(stalls) {
				l.tick()
				if both := together(w.stepCase, k); both.guard != ir.False {
					longer = append(longer, wait{both, append(slices.Clip(w.rests), k.rest)})
				}
			}
		}
		waits = longer
	}
	for _, w := range waits {
		w.rest = l.choice(c.span, w.rests, c.quiet)
		if ir.Plausible(w.guard) {
			n.add(w.stepCase)
		}
	}
	if c.quiet {
		n = l.unlessFailing(n)
	}
	return n.by(Chs)
}

// unlessFailing keeps a form from ending or stepping in a state in which it can fail.
func (l *logic) unlessFailing(n normal) normal {
	failing := ir.Or(ir.Map(n.fails, func(f failure) *ir.Term { return l.closed(f.condition) })...)
	safe := normal{ends: n.ends, endsBy: n.endsBy, cases: n.cases}.when(condition{guard: ir.Not(failing)})
	safe.fails = n.fails
	return safe
}

func (c *choice) print(p *printer) { p.list("choose ", c.options, " [] ", " end") }
