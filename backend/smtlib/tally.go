package smtlib

import "github.com/parvc/parvc/ir"

// boundTallies tells the solver that each part of a long sum which is 1 or 0 lies between the two.
// Otherwise it finds that out case by case, for every query. It would simplify the bounds of the
// conditional itself away, so they are put on a new constant that equals it.
func (s *Script) boundTallies(assertion *ir.Term) {
	const long = 12
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpCall && s.definitions[t.Func]:
			s.boundTallies(t.Func.Body)
		case t.Op == ir.OpAdd && len(t.Args) >= long:
			for _, part := range ir.AsLinear(t).Parts {
				if u := part.Term; u.Op == ir.OpIte && u.Args[1] == ir.Number(1) && u.Args[2] == ir.Number(0) && !u.Has(ir.HasQuantifier) {
					s.introduce(s.bit(u))
				}
			}
		}
		return t.Type == ir.Bool && !t.Binds()
	}, assertion)
}

func (s *Script) bit(conditional *ir.Term) *Expr {
	if s.bits[conditional] == nil {
		bit := s.Constant("bit", IntSort)
		bit.Facts = []*Expr{s.And(s.Equal(s.Scalar(conditional), bit), s.atMost(s.integer(0), bit), s.atMost(bit, s.integer(1)))}
		s.bits[conditional] = bit
	}
	return s.bits[conditional]
}
