package sizes

import (
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// finals stands for the final transitions, beside the families and singles.
const finals = -2

// A scheduled system is one at a fixed size in which two more slots say whose turn it is. Its last
// transition sets them.
type scheduled struct {
	*system.System
	side, member *ir.Var // slots: a family, singles or finals, and which of the family's members
	toSide       *ir.Var // the input that side is set to
	ranges       []span  // by family
}

// A span is the indexes of a family: the first, and how many there are, in all and in the first group.
type span struct{ first, members, cut int }

func (s span) of(p part) (from, to int) {
	switch p {
	case firstGroup:
		return s.first, s.first + s.cut
	case secondGroup:
		return s.first + s.cut, s.first + s.members
	case firstMember:
		return s.first, s.first + min(1, s.members)
	case lastMember:
		return s.first + max(0, s.members-1), s.first + s.members
	default:
		return s.first, s.first + s.members
	}
}

func number(n int) *ir.Term { return ir.Number(int64(n)) }

// schedule gives nil if the size does not fix how many members each family has.
func (s *Sweeper) schedule(p plan, size Size) *scheduled {
	sys := *s.sys
	out := &scheduled{
		System: &sys, side: ir.NewVar("side", ir.Int, ir.Slot), member: ir.NewVar("member", ir.Int, ir.Slot),
		toSide: ir.NewVar("side", ir.Int, ir.Input),
	}
	at := s.space.bindings(size).Rewriter()
	for _, f := range s.families {
		lo, hasLo := at.Apply(f.Members.Index.Type.Lo).Int64()
		hi, hasHi := at.Apply(f.Members.Index.Type.Hi).Int64()
		if !hasLo || !hasHi || hi-lo > 4*largest {
			return nil
		}
		members := max(0, int(hi-lo+1))
		out.ranges = append(out.ranges, span{int(lo), members, max(0, min(members, p.cut(members)))})
	}
	sys.Constants = slices.Concat(s.space.Vars, slices.DeleteFunc(slices.Clone(sys.Constants), func(v *ir.Var) bool { return slices.Contains(s.space.Vars, v) }))
	sys.Axioms = ir.And(s.space.Equations(size), sys.Axioms, s.witnesses(p, out.ranges))
	sys.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition { return s.onTurn(t, p, out) })
	if p.alike {
		s.startAlike(out)
	}
	toMember := ir.NewVar("member", ir.Int, ir.Input)
	sys.Slots = append(slices.Clip(sys.Slots), out.side, out.member)
	sys.Init = ir.And(sys.Init, ir.Eq(out.side.Term(), number(singles)), ir.Eq(out.member.Term(), number(0)))
	sys.Transitions = append(sys.Transitions, &system.Transition{
		Kind: system.Silent, Inputs: []*ir.Var{out.toSide, toMember}, Guard: ir.True, Blocked: ir.False,
		Updates: []system.Update{{Slot: out.side, Value: out.toSide.Term()}, {Slot: out.member, Value: toMember.Term()}},
	})
	return out
}

// familyOver is the first family whose index has some type, or -1.
func (s *Sweeper) familyOver(t *ir.Type) int {
	return slices.IndexFunc(s.families, func(f *system.Thread) bool { return f.Members.Index.Type == t })
}

// witnesses puts each constant that names a member at an edge of a group. One that the author has
// named may be bound by an axiom, so it is sometimes left free.
func (s *Sweeper) witnesses(p plan, ranges []span) *ir.Term {
	random := rand.New(rand.NewPCG(p.seed, 2)) //nolint:gosec // The search must be repeatable.
	all := ir.True
	for _, c := range s.sys.Constants {
		family := s.familyOver(c.Type)
		if family < 0 || c.Span.Known() && random.IntN(4) == 0 {
			continue
		}
		r := ranges[family]
		edges := []int{0, r.cut - 1, r.cut, r.members - 1}
		offset := max(0, min(edges[random.IntN(len(edges))], r.members-1))
		all = ir.And(all, ir.Eq(c.Term(), number(r.first+offset)))
	}
	return all
}

// onTurn makes a transition wait for its turn.
func (s *Sweeper) onTurn(t *system.Transition, p plan, out *scheduled) *system.Transition {
	own := *t
	side := slices.IndexFunc(s.families, func(f *system.Thread) bool { return slices.Contains(t.Inputs, f.Members.Mover) })
	switch {
	case t.Kind.Final():
		side = finals
	case side != singles:
		own.Guard = ir.And(ir.Eq(s.families[side].Members.Mover.Term(), out.member.Term()), own.Guard)
	}
	for _, input := range t.Inputs {
		if equation, values := s.inGroups(input, out); p.alike && equation != nil {
			own.Inputs, own.Guard = slices.Concat(values, own.Inputs), ir.And(equation, own.Guard)
		}
	}
	own.Guard = ir.And(ir.Eq(out.side.Term(), number(side)), own.Guard)
	return &own
}

func (s *Sweeper) startAlike(out *scheduled) {
	for _, slot := range s.sys.Slots {
		if equation, values := s.inGroups(slot, out); equation != nil && !ir.Mentions(s.sys.Init, slot) {
			out.Slots, out.Init = slices.Concat(values, out.Slots), ir.And(out.Init, equation)
		}
	}
}

// inGroups says that an array over a family holds one of two new variables in each group. It gives nil for any other variable.
func (s *Sweeper) inGroups(array *ir.Var, out *scheduled) (equation *ir.Term, values []*ir.Var) {
	if array.Type.Kind != ir.KindArray || !array.Type.Elem.Scalar() || s.familyOver(array.Type.Index) < 0 {
		return nil, nil
	}
	r := out.ranges[s.familyOver(array.Type.Index)]
	first, second := ir.NewVar("first", array.Type.Elem, array.Role), ir.NewVar("second", array.Type.Elem, array.Role)
	j := ir.NewVar("j", array.Type.Index, ir.Bound)
	cell := ir.Ite(ir.Le(number(r.first+r.cut), j.Term()), second.Term(), first.Term())
	return ir.Eq(array.Term(), ir.Tabulate(array.Type, j, cell)), []*ir.Var{first, second}
}

// unscheduled is a path of the scheduled system as one of the original.
func (s *scheduled) unscheduled(path *system.Path) *system.Path {
	own := func(moves []system.Move) []system.Move {
		return slices.DeleteFunc(slices.Clone(moves), func(m system.Move) bool { return m.Transition == len(s.Transitions)-1 })
	}
	if path.Loop >= 0 {
		path.Loop = len(own(path.Moves[:path.Loop]))
	}
	path.Moves = own(path.Moves)
	return path
}
