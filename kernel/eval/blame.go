package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// blame narrows a false claim down to a part that is false.
func (m *machine) blame(c claim) Blame {
	for {
		part := m.culprit(c)
		if part.term == nil || m.holds(part) != False {
			break
		}
		c = part
	}
	b := Blame{Part: c.term.String(), Step: min(c.at, m.final())}
	for link := c.env; link != nil; link = link.up {
		b.Indexes = append(b.Indexes, link.v.Name+" = "+typed{link.value, link.v.Type}.term().String())
	}
	slices.Reverse(b.Indexes)
	return b
}

// culprit is the part of a false claim to look into, or the zero claim.
func (m *machine) culprit(c claim) claim {
	switch t := c.term; t.Op {
	case ir.OpAnd:
		if i := slices.IndexFunc(t.Args, func(arg *ir.Term) bool { return m.holds(c.of(arg)) == False }); i >= 0 {
			return c.arg(i)
		}
	case ir.OpForall:
		_, instance := m.instances(c)
		return instance
	case ir.OpImplies:
		return c.arg(1)
	case ir.OpNext, ir.OpWeakNext:
		if m.more(c.at) == True {
			return c.arg(0).from(m.following(c.at))
		}
	case ir.OpAlways, ir.OpEveryStep:
		return m.firstFalse(c.arg(0))
	case ir.OpLeadsTo:
		return m.firstFalse(c.of(connective(ir.OpImplies, t.Args[0], connective(ir.OpEventually, t.Args[1]))))
	case ir.OpFinally:
		return c.arg(0).from(m.final())
	}
	return claim{}
}

func (m *machine) firstFalse(c claim) claim {
	for range m.entries {
		if m.holds(c) == False {
			return c
		}
		if m.more(c.at) != True {
			break
		}
		c.at = m.following(c.at)
	}
	return claim{}
}
