package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// goesOn reports whether a process plainly has a run from the present state: beside constraints
// that an idle environment meets, it is at most one pure program. A pure program always has a run
// or fails, so that counts only where a failure is as good as a run.
func (t *try) goesOn(p process) bool {
	o := continuation{try: t}
	return o.allows(member{process: p}) && (o.programs == 0 || o.programs == 1 && t.assumed)
}

type continuation struct {
	*try
	programs int
}

func (o *continuation) allows(one member) bool {
	inner := o.inside(one)
	switch p := one.process.(type) {
	case conjunction:
		return !slices.ContainsFunc(p.members, func(part member) bool { return !o.allows(part) })
	case deferred:
		return p.met(&inner.view) == True
	case formula:
		f := o.basic(p)
		switch {
		case f.term.Op == ir.OpProgram && f.want:
			return o.allows(member{process: o.program(f.term.Stmt)})
		case (f.term.Op == ir.OpAnd || f.term.Op == ir.OpOr) && f.universal():
			return !slices.ContainsFunc(f.term.Args, func(arg *ir.Term) bool { return !o.allows(one.as(f.part(arg))) })
		}
		return inner.test(f.term) == truth(f.want) || o.idleMeets(f)
	case observed:
		_, agrees := p.seen(inner)
		o.programs++
		return agrees && o.pure(p)
	default:
		o.programs++
		return o.pure(p)
	}
}

// pure reports whether a process is a program that leaves its environment free.
func (s syntax) pure(p process) bool {
	plain := func(stmt ir.Stmt) bool { return !s.surveyStmt(stmt).loose && !s.surveyStmt(stmt).promises }
	all := func(g *group) bool {
		return !slices.ContainsFunc(g.members, func(one member) bool { return one.process != nil && !s.pure(one.process) })
	}
	switch p := p.(type) {
	case done, exit, framedRun:
		return true
	case statement:
		return plain(p.Stmt)
	case block:
		return !slices.ContainsFunc(p.Stmts[p.from:], func(stmt ir.Stmt) bool { return !plain(stmt) })
	case counting:
		return plain(p.loop)
	case visiting:
		return plain(p.loop)
	case catch:
		return s.pure(p.body) && (p.receiver == nil || plain(p.receiver.Body))
	case unblocked:
		return s.pure(p.body)
	case idleRound:
		return s.pure(p.body)
	case located:
		return s.pure(p.body)
	case observed:
		return s.pure(p.body)
	case background:
		return s.pure(p.body)
	case activation:
		return s.pure(p.body)
	case sequence:
		return s.pure(p.first) && s.pure(p.second)
	case scope:
		return s.pure(p.body)
	case cobegin:
		return all(p.branches)
	case choice:
		return all(p.options)
	default:
		return false
	}
}

// idleMeets reports whether a formula plainly holds on every run whose environment changes nothing.
func (s syntax) idleMeets(f formula) bool {
	f = s.basic(f)
	meets := func(arg *ir.Term) bool { return s.idleMeets(f.part(arg)) }
	switch t := f.term; t.Op {
	case ir.OpLit:
		return (t == ir.True) == f.want
	case ir.OpAnd, ir.OpOr:
		if f.universal() {
			return !slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return !meets(arg) })
		}
		return slices.ContainsFunc(t.Args, meets)
	case ir.OpForall, ir.OpExists:
		return f.universal() && meets(t.Args[0])
	case ir.OpNext:
		return !f.want && meets(t.Args[0])
	case ir.OpUntil:
		return meets(t.Args[1])
	case ir.OpEq, ir.OpNe, ir.OpLt, ir.OpLe, ir.OpGt, ir.OpGe:
		return sameWhenIdle(t.Args[0], t.Args[1]) && related(t.Op, whole(0), whole(0)) == f.want
	default:
		return false
	}
}

// sameWhenIdle reports whether two terms differ only in having one prime or two.
func sameWhenIdle(a, b *ir.Term) bool {
	if a.Op == ir.OpVar && b.Op == ir.OpVar {
		return a.Var == b.Var && min(a.Index, 1) == min(b.Index, 1)
	}
	return a == b || len(a.Args) > 0 && slices.EqualFunc(a.Args, b.Args, sameWhenIdle) && a.WithArgs(b.Args) == b
}
