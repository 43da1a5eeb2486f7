package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// An inside is an `atomic` part of the way through a loop. It works on copies of the slots that it
// writes, which the others do not see before it is done.
type inside struct {
	header
	copies *copies
	body   node
}

type copies struct {
	of    store // from each slot to its copy
	span  source.Span
	calls []source.Span
	first node
	fails failing

	stalled node // what remains once a guard has turned out false
}

// atomicLoop is an `atomic` with a loop of unknown length. If that may be endless, it is a check that it is not.
func (l *logic) atomicLoop(body node, endless bool, s scope, written []*ir.Var, ranks [][]ir.Clause) node {
	c := &copies{span: s.span, calls: s.calls(), first: body, fails: body.about().fails}
	if endless && !s.quiet {
		c.fails |= refutes
	}
	start := &binding{header: l.header(s.span, true), by: Atm}
	for _, v := range written {
		duplicate := l.slot(v.Name+" so far", v.Type, slotInfo{owner: s.thread})
		c.of.set(v, duplicate.Term())
		start.updates = append(start.updates, system.Update{Slot: duplicate, Value: v.Term()})
	}
	for _, rank := range ranks {
		for i := range rank {
			rank[i].Term = c.of.read(rank[i].Term)
		}
	}
	start.encloses(l.inside(c, body))
	c.stalled = &stalled{l.header(s.span, true).over(start), start}
	return start
}

func (nt *nodeTable) inside(c *copies, body node) node {
	return nt.share(nodeKey{kind: kindInside, first: c.first, next: body}, func() node {
		h := nt.header(c.span, true)
		h.fails = c.fails
		return &inside{h, c, body}
	})
}

// atm: each step of the body is a silent one on the copies. When the body ends or exits, one active step
// writes the copies back. A guard that is false leads to a blocked step instead.
func (a *inside) rule(l *logic) normal {
	body := l.normal(a.body).rewritten(a.copies.of.read)
	commit := func(when condition, results []system.Update, rest node) stepCase {
		c := stepCase{condition: when, mode: active, framed: true, rest: rest, span: a.span, accounts: accounts(a.copies.calls)}
		c.writes, c.slots = l.byVisibility(a.copies.of.updates(), nil)
		c.slots = append(c.slots, results...)
		return c
	}
	n := body.mapped(func(c stepCase) stepCase {
		if c.mode == exiting {
			return commit(c.condition, c.slots, l.exit(c.exit)).by(c.rules...)
		}
		if c.mode == blocked {
			return stepCase{condition: c.condition, mode: silent, framed: true, rest: a.copies.stalled, span: a.span}
		}
		c.slots = ir.Map(slices.Concat(c.writes, c.slots), func(u system.Update) system.Update {
			return system.Update{Slot: a.copies.of.get(u.Slot).Var, Value: u.Value}
		})
		c.mode, c.writes, c.rest = held, nil, l.inside(a.copies, c.rest)
		return c
	})
	n.ends = never
	n.add(commit(body.ends, nil, l.done()))
	return n.by(Atm)
}

func (a *inside) print(p *printer) { p.around("atomic ", a.body, " end") }

// A stalled is an `atomic` that is about to make its blocked step.
type stalled struct {
	header
	again node
}

func (s *stalled) rule(*logic) normal {
	return normal{ends: never, cases: []stepCase{waiting(s.again, ir.True).by(Atm)}}
}

func (s *stalled) print(p *printer) { p.around("blocked; ", s.again, "") }
