package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// blame narrows a false claim down to a part that is false.
func (m *machine) blame(c claim) Blame {
	if c.term.Object() != nil {
		return m.blameObject(c.term)
	}
	for {
		part := m.falsePart(c)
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

// falsePart is the part of a false claim to look into, or the zero claim.
func (m *machine) falsePart(c claim) claim {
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

// endsLongRun reports whether a state formula has some truth in the final state of a long run without a
// loop. That is where a search stops, so the states before it can often be spared.
func (m *machine) endsLongRun(c claim, truth Truth) bool {
	const long = 100
	isStraight := m.run.Shape == trace.Prefix || m.run.Shape == trace.Finite
	return isStraight && c.at >= 0 && c.at+long < m.final() && !c.term.Has(ir.HasTemporal) && m.holds(c.from(m.final())) == truth
}

func (m *machine) firstFalse(c claim) claim {
	if m.endsLongRun(c, False) {
		return c.from(m.final())
	}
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
