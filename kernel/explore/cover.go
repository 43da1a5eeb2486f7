package explore

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A piece is some values of a variable: one point, those that make a membership true, or the
// integers between two bounds. It counts only where its condition holds. A nil bound is open, and
// the zero piece is every value.
type piece struct{ point, member, lo, hi, when *ir.Term }

// mostPieces keeps a cover small. Any cover may be widened, since the guard is checked afterwards.
const mostPieces = 16

var everything = []piece{{}}

// A coverer finds pieces that hold every value of x for which a condition can be true.
type coverer struct {
	x     *ir.Term
	unset func(*ir.Var) bool // the other variables that have no value yet
	usage map[*ir.Term]usage
	done  map[signed][]piece
}

type signed struct {
	term     *ir.Term
	positive bool
}

type usage struct{ x, unset bool }

func newCoverer(v *ir.Var, unset func(*ir.Var) bool) *coverer {
	return &coverer{v.Term(), unset, map[*ir.Term]usage{}, map[signed][]piece{}}
}

func (c *coverer) uses(t *ir.Term) usage {
	if t.Op == ir.OpVar {
		return usage{t == c.x, t != c.x && c.unset(t.Var)}
	}
	u, ok := c.usage[t]
	if ok || t.Op == ir.OpLit {
		return u
	}
	parts := t.Args
	if t.Op == ir.OpCall || t.Var != nil || !t.Type.Scalar() {
		parts = append(ir.Map(hiddenVars(t), (*ir.Var).Term), parts...)
	}
	for _, a := range parts {
		part := c.uses(a)
		u = usage{u.x || part.x, u.unset || part.unset}
	}
	c.usage[t] = u
	return u
}

func (c *coverer) known(t *ir.Term) bool { return c.uses(t) == usage{} }

func (c *coverer) all(conjuncts []*ir.Term, positive bool) []piece {
	if !c.x.Type.Scalar() {
		literals := ir.Map(conjuncts, func(t *ir.Term) *ir.Term { return ir.Eq(t, ir.Truth(positive)) })
		literals = slices.DeleteFunc(literals, func(t *ir.Term) bool { return c.uses(t).unset })
		if value := ir.SolveAll(literals, c.x); value != nil && c.known(value) {
			return []piece{{point: value}}
		}
	}
	pieces := everything
	for _, t := range conjuncts {
		pieces = intersection(pieces, c.cover(t, positive))
	}
	return pieces
}

func (c *coverer) cover(t *ir.Term, positive bool) []piece {
	pieces, ok := c.done[signed{t, positive}]
	if !ok {
		pieces = c.derive(t, positive)
		if len(pieces) > mostPieces && !allPoints(pieces) || slices.Contains(pieces, piece{}) {
			pieces = everything
		}
		c.done[signed{t, positive}] = pieces
	}
	return pieces
}

func (c *coverer) derive(t *ir.Term, positive bool) []piece {
	literal := t
	if !positive {
		literal = ir.Not(t)
	}
	switch {
	case c.known(t):
		return []piece{{when: literal}}
	case !c.uses(t).x:
		return everything
	case t.Op == ir.OpNot:
		return c.cover(t.Args[0], !positive)
	case t.Op == ir.OpAnd && positive, t.Op == ir.OpOr && !positive:
		return c.all(t.Args, positive)
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		return slices.Concat(ir.Map(t.Args, func(a *ir.Term) []piece { return c.cover(a, positive) })...)
	case t.Op == ir.OpIn && positive && c.known(t.Args[1]) && fieldPath(t.Args[0], c.x) != nil:
		return []piece{{member: t}}
	case t.Op == ir.OpIte:
		return slices.Concat(
			intersection(c.cover(t.Args[0], true), c.cover(t.Args[1], positive)),
			intersection(c.cover(t.Args[0], false), c.cover(t.Args[2], positive)))
	}
	if value := ir.SolveAll([]*ir.Term{literal}, c.x); value != nil && c.known(value) {
		return []piece{{point: value}}
	}
	return c.comparison(t, positive)
}

func (c *coverer) comparison(atom *ir.Term, positive bool) []piece {
	factor, side := c.isolate(atom)
	if side == nil || c.x.Type != ir.Int || atom.Op == ir.OpEq && !positive {
		return everything
	}
	// The atom is factor * x = side, or factor * x <= side.
	if !positive {
		factor, side = new(big.Rat).Neg(factor), ir.Sub(ir.Number(-1), side)
	}
	floor := ir.Div(side, ir.Literal(ir.Int, new(big.Rat).Abs(factor)))
	switch {
	case atom.Op == ir.OpEq:
		return []piece{{point: ir.Scale(big.NewRat(int64(factor.Sign()), 1), floor)}}
	case factor.Sign() > 0:
		return []piece{{hi: floor}}
	}
	return []piece{{lo: ir.Neg(floor)}}
}

// isolate reads a comparison of numbers as one between factor * x and a known side, if it can.
func (c *coverer) isolate(atom *ir.Term) (factor *big.Rat, side *ir.Term) {
	if atom.Op != ir.OpEq && atom.Op != ir.OpLe && atom.Op != ir.OpLt || atom.Args[0].Type != c.x.Type || !c.x.Type.Numeric() ||
		atom.Op == ir.OpLt && c.x.Type == ir.Int {
		return nil, nil
	}
	for _, part := range ir.AsLinear(atom.Args[0]).Parts {
		if part.Term == c.x {
			side = ir.Add(ir.Sub(atom.Args[1], atom.Args[0]), ir.Scale(part.Factor, c.x))
			if c.known(side) {
				return part.Factor, side
			}
		}
	}
	return nil, nil
}

// pivots are the values of x at which some comparison in the terms changes its answer.
func (c *coverer) pivots(terms []*ir.Term) []*ir.Term {
	var found []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		var pivot *ir.Term
		if factor, side := c.isolate(t); side != nil && side.Type == ir.Int {
			pivot = ir.Div(side, ir.Literal(ir.Int, factor))
		} else if side != nil {
			pivot = ir.Scale(new(big.Rat).Inv(factor), side)
		} else if t.Op == ir.OpEq && !c.x.Type.Scalar() {
			pivot = ir.Solve(t, c.x)
		}
		if pivot != nil && c.known(pivot) && !slices.Contains(found, pivot) {
			found = append(found, pivot)
		}
		return t.Var == nil && c.uses(t).x
	}, terms...)
	return found
}

func allPoints(pieces []piece) bool {
	return !slices.ContainsFunc(pieces, func(p piece) bool { return p.point == nil })
}

func intersection(as, bs []piece) []piece {
	if len(as) > 1 && len(bs) > 1 && len(as)*len(bs) > mostPieces {
		if allPoints(bs) {
			return bs
		}
		return as
	}
	first := func(s, _ *ir.Term) *ir.Term { return s }
	var pieces []piece
	for _, a := range as {
		for _, b := range bs {
			both := piece{
				point:  either(a.point, b.point, first),
				member: either(a.member, b.member, first),
				lo:     either(a.lo, b.lo, ir.Max),
				hi:     either(a.hi, b.hi, ir.Min),
				when:   either(a.when, b.when, func(s, t *ir.Term) *ir.Term { return ir.And(s, t) }),
			}
			if both.when != ir.False {
				pieces = append(pieces, both)
			}
		}
	}
	return pieces
}

func either(a, b *ir.Term, both func(a, b *ir.Term) *ir.Term) *ir.Term {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return both(a, b)
}
