package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// An opaque type may have any size. Data independence often lets one size stand for all. Both
// arguments below need that no term mentions the size, quantifies over the type, indexes by it or
// gathers it in a set, and that its only literal is 0, the default. A function without a body is no obstacle, since
// calling one already makes the search inexact.
//
// Few values. Suppose that values are compared only with k constants, apart from equations that
// can only help a path: those that occur positively in a guard or in Init, or negatively in the
// condition for putting off a mark. Map the values of the constants one-to-one into 0..k, and all
// others to one of 0..k that is left over, with 0 going to 0. That keeps each comparison with a
// constant and each true equation, so it maps a counterexample of any size to one of size k + 1.
//
// Fresh values. Otherwise values are still only copied and compared. A counterexample is then also
// one for every larger size, and a permutation of the values that fixes 0 maps paths to paths. So
// a choice need try only 0, the values now in use, and one that is not.

// anyFresh is the size that stands for "as many values as are ever needed".
const anyFresh = countless

// A typeUse is what a system does with one opaque type.
type typeUse struct {
	*Program
	typ          *ir.Type
	seen         map[polarTerm]bool
	dependent    bool // neither argument applies
	comparedFree bool // the first does not
	comparesZero bool
}

// A polarity says whether making a term true helps a path, hinders it, or may do either.
type polarity int8

const (
	hinders polarity = iota - 1
	mixed
	helps
)

type polarTerm struct {
	term     *ir.Term
	polarity polarity
}

// cutoff is the size of an opaque type that stands for all, or 0 if none is known.
func (p *Program) cutoff(t *ir.Type) int {
	u := typeUse{Program: p, typ: t, seen: map[polarTerm]bool{}}
	u.visit(p.system.Axioms, helps)
	u.visit(p.system.Init, helps)
	for _, tr := range p.system.Transitions {
		u.visit(tr.Guard, helps)
		for _, update := range tr.Updates {
			u.visit(update.Value, mixed)
		}
		for _, pending := range tr.Pending {
			u.visit(pending.When, hinders)
		}
	}
	u.visitMonitor()
	size := 1 + oneIf(u.comparesZero)
	for _, v := range p.vars {
		u.visitType(v.Type)
		size += oneIf(v.Type == t && v.Role == ir.Static)
	}
	switch {
	case u.dependent:
		return 0
	case u.comparedFree:
		return anyFresh
	}
	return size
}

// visitMonitor leaves only the second argument where a specification has such values, and only if no step
// chooses one, since those in a monitor's sets are not known to be in use.
func (u *typeUse) visitMonitor() {
	m := u.system.Monitor
	if m == nil || !slices.Contains(system.SupportOf(m.Terms()...).Opaque, u.typ) {
		return
	}
	u.comparedFree = true
	for _, t := range m.Terms() {
		u.visit(t, mixed)
	}
	for _, t := range slices.Concat(u.system.Transitions, m.Transitions()) {
		u.dependent = u.dependent || slices.ContainsFunc(t.Inputs, func(v *ir.Var) bool { return u.inside(v.Type) })
	}
}

func (u *typeUse) inside(t *ir.Type) bool {
	return t.Involves(func(part *ir.Type) bool { return part == u.typ })
}

func (u *typeUse) visitType(t *ir.Type) {
	u.dependent = u.dependent || t.Involves(func(part *ir.Type) bool {
		return part.Index == u.typ || part.Kind == ir.KindSet && u.inside(part)
	})
}

func (u *typeUse) visit(t *ir.Term, sign polarity) {
	if u.seen[polarTerm{t, sign}] {
		return
	}
	u.seen[polarTerm{t, sign}] = true
	u.visitType(t.Type)
	switch t.Op {
	case ir.OpLit:
		u.dependent = u.dependent || t.Type == u.typ && t.Num.Sign() != 0
	case ir.OpVar:
		u.dependent = u.dependent || t.Var == u.typ.Size
	case ir.OpForall, ir.OpExists, ir.OpTabulate, ir.OpCount:
		u.dependent = u.dependent || u.inside(t.Var.Type)
	case ir.OpCall:
		if t.Func.Body != nil {
			u.visit(ir.Simplify(t.Func.Body), mixed)
		}
	case ir.OpEq:
		u.visitEquation(t, sign)
	}
	for i, a := range t.Args {
		switch {
		case t.Op == ir.OpNot:
			u.visit(a, -sign)
		case t.Op == ir.OpAnd, t.Op == ir.OpOr, t.Op == ir.OpIte && i > 0 && t.Type == ir.Bool:
			u.visit(a, sign)
		default:
			u.visit(a, mixed)
		}
	}
}

func (u *typeUse) visitEquation(t *ir.Term, sign polarity) {
	isConstant := func(a *ir.Term) bool { return a.Op == ir.OpVar && a.Var.Role == ir.Static && a.Type == u.typ }
	switch {
	case sign == helps, !u.inside(t.Args[0].Type), slices.ContainsFunc(t.Args, isConstant):
	case t.Args[1].Op == ir.OpLit:
		u.comparesZero = true
	default:
		u.comparedFree = true
	}
}

// offerSizes gives the sizes to try for an opaque type.
func offerSizes(t *ir.Type) func(*Machine, breadth) doubt {
	return func(m *Machine, b breadth) doubt {
		if b.cutoffs && m.cutoffs[t] > 0 {
			m.stack = append(m.stack, heap.Int(m.cutoffs[t]))
			return 0
		}
		for size := range min(b.samples, 4+b.samples/4) {
			m.stack = append(m.stack, heap.Int(size+1))
		}
		return doubtSampled
	}
}

func (m *Machine) offerFresh(c *choice) {
	base := len(m.stack)
	m.stack = append(m.stack, Value{})
	for _, reg := range c.inUse {
		m.scalars(m.regs[reg], m.vars[reg].Type, func(v Value, t *ir.Type) {
			if t == c.shape.typ && !slices.Contains(m.stack[base:], v) {
				m.stack = append(m.stack, v)
			}
		})
	}
	fresh := 1
	for slices.Contains(m.stack[base:], heap.Int(fresh)) {
		fresh++
	}
	m.stack = append(m.stack, heap.Int(fresh))
}
