package eval

import (
	"cmp"
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A formula is a claim that a term has a truth value on the run from here on.
type formula struct {
	term *ir.Term
	want bool
}

func (f formula) moves(t try) iter.Seq[move] {
	return conjunction{&group{[]member{{process: f}}}}.moves(t)
}

func (f formula) part(t *ir.Term) formula { return formula{t, f.want} }

// universal reports whether a connective or a quantifier needs all of its parts, not just one.
func (f formula) universal() bool {
	return (f.term.Op == ir.OpAnd || f.term.Op == ir.OpForall) == f.want
}

// basic rewrites the root of a formula until it is neither a negation nor a derived operator.
// Over a program, `unless` counts as basic: its definition would start the program in other states.
func (s syntax) basic(f formula) formula {
	for {
		switch unfolded, a := s.unfold(f.term), f.term.Args; {
		case f.term.Op == ir.OpNot:
			f = formula{a[0], !f.want}
		case f.term.Op == ir.OpUnless && f.want && f.term.Has(ir.HasProgram):
			return f
		case f.term.Op == ir.OpUntil && !f.want && f.term.Has(ir.HasProgram):
			return formula{connective(ir.OpUnless, not(a[1]), and(not(a[0]), not(a[1]))), true}
		case unfolded != f.term:
			f.term = unfolded
		default:
			return f
		}
	}
}

// A conjunction is any run that all of its members have.
type conjunction struct{ *group }

func isAnything(p process) bool {
	c, ok := p.(conjunction)
	return ok && len(c.members) == 0
}

// An expansion is a way to meet some members in the present event.
type expansion struct {
	after  after
	next   []member // what they ask of the next try
	failed bool
}

func (e expansion) leaving(one member) iter.Seq[expansion] {
	e.next = append(slices.Clip(e.next), one)
	return e.alone
}

func (e expansion) alone(yield func(expansion) bool) { yield(e) }

func never(func(expansion) bool) {}

func (c conjunction) moves(t try) iter.Seq[move] {
	t.dependence++
	if t.event == fails {
		if t.pastHolds(c) && slices.ContainsFunc(c.members, t.memberFails) {
			return only(move{})
		}
		return none
	}
	return func(yield func(move) bool) {
		for e := range t.meetAll(c.members, expansion{after: t.after}) {
			members, served := t.regroup(t.merge(e.next))
			if !yield(move{rest: conjunction{members}, after: e.after, served: served, failed: e.failed}) {
				return
			}
		}
	}
}

// merge sorts members and joins equal ones, which count as served only if both were.
func (m *machine) merge(members []member) []member {
	members = slices.Clone(members)
	slices.SortFunc(members, func(a, b member) int {
		return cmp.Or(priority(a)-priority(b), m.serial(a)-m.serial(b), int(boolean(a.wasServed).n-boolean(b.wasServed).n))
	})
	return slices.CompactFunc(members, func(a, b member) bool { return m.serial(a) == m.serial(b) })
}

// priority puts first the members that settle the outcome of a step, so that the rest only test it.
func priority(one member) int {
	switch p := one.process.(type) {
	case deferred:
		return 0
	case formula:
		switch op := p.term.Op; {
		case !p.term.Has(ir.NotState):
			return 0
		case op == ir.OpProgram:
			return 1
		case op == ir.OpEq || op == ir.OpFrame:
			return 2
		}
		return 3
	default:
		return 1
	}
}

func (t *try) meetAll(members []member, e expansion) iter.Seq[expansion] {
	if len(members) == 0 {
		return e.alone
	}
	return flatMap(t.meet(members[0], e), func(e expansion) iter.Seq[expansion] { return t.meetAll(members[1:], e) })
}

// meetAny leaves out the other members if one is evident.
func (t *try) meetAny(members []member, e expansion) iter.Seq[expansion] {
	if slices.ContainsFunc(members, func(one member) bool { return t.evident(one, e) && (isState(one) || !t.mayYetFail(members...)) }) {
		return e.alone
	}
	return flatMap(slices.Values(members), func(one member) iter.Seq[expansion] { return t.meet(one, e) })
}

// evident reports whether a formula holds as it stands, and asks nothing of the future.
func (t *try) evident(one member, e expansion) bool {
	f := one.process.(formula)
	return !f.term.Has(ir.HasTemporal) && t.at(one, e).test(f.term) == truth(f.want)
}

// isState reports whether a member is a formula about the present state. Where one decides a
// connective, the programs beside it do not start, and so cannot fail.
func isState(one member) bool {
	f, ok := one.process.(formula)
	return ok && !f.term.Has(ir.NotState)
}

// mayYetFail reports whether any of the formulas holds a program whose failure would count.
func (t *try) mayYetFail(members ...member) bool {
	return t.failures && slices.ContainsFunc(members, func(one member) bool { return one.process.(formula).term.Has(ir.HasProgram) })
}

// at is the try as a member sees it, part of the way through an expansion.
func (t *try) at(one member, e expansion) *try {
	inner := t.inside(one)
	inner.after = e.after
	return &inner
}

// as is a part of a member. It counts as served; only an `until` that is put off does not.
func (one member) as(f formula) member {
	return member{process: f, statics: one.statics, wasServed: true}
}

func (t *try) meet(one member, e expansion) iter.Seq[expansion] {
	f, ok := one.process.(formula)
	switch {
	case !t.tick():
		return never
	case !ok:
		return t.meetProcess(one, e)
	case !f.term.Has(ir.HasTemporal):
		return t.meetAction(one, f, e)
	}
	return t.meetOperator(one, t.basic(f), e)
}

func (t *try) meetOperator(one member, f formula, e expansion) iter.Seq[expansion] {
	switch f.term.Op {
	case ir.OpAnd, ir.OpOr, ir.OpForall, ir.OpExists:
		return t.meetParts(one, f, e)
	case ir.OpNext:
		if t.event == ends {
			return provided(!f.want, e)
		}
		return e.leaving(one.as(f.part(f.term.Args[0])))
	case ir.OpUntil, ir.OpUnless:
		return t.meetUntil(one, f, e)
	case ir.OpDiamond, ir.OpBox:
		possible := t.at(one, e).modality(f.term)
		t.doubt = t.doubt || possible == Unknown
		return provided(possible == truth(f.want), e)
	case ir.OpProgram, ir.OpChop, ir.OpStar, ir.OpHide:
		started := member{process: t.start(f.term), statics: one.statics, fallible: f.term.Op != ir.OpHide, wasServed: true}
		if !f.want {
			started.process, started.fallible = t.negate(started.process), false
		}
		return t.meetProcess(started, e)
	default:
		t.doubt = true
		return never
	}
}

func provided(condition bool, e expansion) iter.Seq[expansion] {
	if condition {
		return e.alone
	}
	return never
}

// parts lists the operands of a connective, or the instances of a quantifier that matter.
func (t *try) parts(one member, f formula) (parts []member, complete bool) {
	if f.term.Var == nil {
		return ir.Map(f.term.Args, func(arg *ir.Term) member { return one.as(f.part(arg)) }), true
	}
	inner := t.inside(one)
	d := inner.domain(f.term, nil)
	values := d.values
	if !d.complete {
		values = distinct(slices.Values(inner.fitting(inner.suggested(nil, f.term.Var.Type), f.term.Var.Type)), values)
	}
	for x := range values {
		t.noteOpaques(typed{x, f.term.Var.Type})
		parts = append(parts, member{process: f.part(f.term.Args[0]), statics: t.static(one.statics, f.term.Var, x), wasServed: true})
	}
	return parts, d.complete
}

func (t *try) meetParts(one member, f formula, e expansion) iter.Seq[expansion] {
	parts, complete := t.parts(one, f)
	t.doubt = t.doubt || !complete
	switch {
	case !f.universal():
		return t.meetAny(parts, e)
	case !complete:
		return never
	}
	slices.SortStableFunc(parts, func(a, b member) int { return priority(a) - priority(b) })
	return t.meetAll(parts, e)
}

// meetUntil unfolds f until g, which is g or (f and next(f until g)), and is not put off for ever.
// Its negation may be, and so may f unless g.
func (t *try) meetUntil(one member, f formula, e expansion) iter.Seq[expansion] {
	left, right := one.as(f.part(f.term.Args[0])), one.as(f.part(f.term.Args[1]))
	weak := !f.want || f.term.Op == ir.OpUnless
	again := member{process: f, statics: one.statics, wasServed: one.wasServed || weak}
	putOff := func(e expansion) iter.Seq[expansion] {
		if t.event == ends {
			return provided(weak, e)
		}
		return e.leaving(again)
	}
	// Where one side decides the matter as it stands, putting it off can only be worse.
	if f.want {
		if t.evident(right, e) && (isState(right) || !t.mayYetFail(again)) {
			return e.alone
		}
		return concat(t.meet(right, e), flatMap(t.meet(left, e), putOff))
	}
	return flatMap(t.meet(right, e), func(e expansion) iter.Seq[expansion] {
		if t.evident(left, e) {
			return e.alone
		}
		return concat(t.meet(left, e), putOff(e))
	})
}

func concat[T any](sequences ...iter.Seq[T]) iter.Seq[T] {
	return flatMap(slices.Values(sequences), func(s iter.Seq[T]) iter.Seq[T] { return s })
}

// meetProcess lets a member that is not a formula make its move, or fail.
func (t *try) meetProcess(one member, e expansion) iter.Seq[expansion] {
	inner := *t.at(one, e)
	inner.mayFail = t.mayFail && !one.fallible
	return func(yield func(expansion) bool) {
		if t.mayFail && one.fallible && can(one.process, inner.on(fails)) && !yield(expansion{e.after, e.next, true}) {
			return
		}
		for m := range one.process.moves(inner) {
			met := expansion{e.after, e.next, e.failed || m.failed}
			if t.event.isStep() {
				met.after = m.after
			}
			if t.event.isStep() && !isAnything(m.rest) {
				met.next = append(slices.Clip(e.next), member{process: m.rest, statics: one.statics, fallible: one.fallible, wasServed: one.wasServed || m.served})
			}
			if !yield(met) {
				return
			}
		}
	}
}

// start is the process of a program, a chop, a star or a hide.
func (s syntax) start(t *ir.Term) process {
	switch t.Op {
	case ir.OpProgram:
		return s.program(t.Stmt)
	case ir.OpChop:
		return sequence{formula{t.Args[0], true}, formula{t.Args[1], true}}
	case ir.OpStar:
		return star{t.Args[0]}
	case ir.OpHide:
		return hidden{t, formula{t.Args[0], true}, unset}
	default:
		return formula{t, true}
	}
}

// A star is star(body), between two iterations.
type star struct{ body *ir.Term }

func (s star) moves(t try) iter.Seq[move] {
	if t.event == ends {
		return t.upon(ends)
	}
	return t.iterate(formula{s.body, true}, s)
}
