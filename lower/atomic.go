package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// mostRounds is how many rounds of loops with known tests one `atomic` may spell out.
const mostRounds = 2048

// atm (Def. 28): atomic S end  <->  one active step with the effect of a way through S that passes
// every guard  or, if there is no such way, frame() and blocked and next(atomic S end)
func (l *lowerer) atomic(stmt *ir.Atomic, s scope) node {
	isOwn, ranks, earlier := l.since(), len(l.sys.Ranks), s.thread.written
	s.atomic, s.abstract, s.thread.written = true, false, store{}
	body := l.stmt(stmt.Body, s)
	written := s.thread.written.order
	s.thread.written = earlier
	s.thread.writes(written...)
	x := execution{logic: l.logic}
	end, ok := x.run(body, way{reached: ir.True, passed: ir.True})
	if !ok {
		effects := l.scan(stmt.Body)
		l.endless = l.endless || effects&hasWhile != 0
		if effects&hasAwait != 0 && effects&hasChoice != 0 {
			l.weaken(s.negated, s.span, "an `atomic` with a choice, a guard and a loop of unknown length may block on any of its ways")
		}
		if s.quiet && effects&(hasWhile|hasChoice) != 0 {
			l.weaken(s.negated, s.span, "an `atomic` with a loop of unknown length is not held to its checks")
		}
		return l.atomicLoop(body, effects&hasWhile != 0, s, slices.DeleteFunc(written, isOwn), l.sys.Ranks[ranks:])
	}
	l.sys.Ranks = l.sys.Ranks[:ranks]
	a := &assignment{header: l.header(s.span, true), by: Atm, choice: condition{x.inputs, end.passed}, stuck: ir.False, inner: x.rules}
	a.updates = slices.DeleteFunc(end.store.updates(), func(u system.Update) bool { return isOwn(u.Slot) })
	failed := never
	for _, f := range x.fails {
		f.inputs = x.inputs
		if f.check.kind != hint {
			failed = failed.or(f.condition)
		}
		a.mayFail(f)
	}
	if x.guarded {
		a.stuck = ir.Not(l.closed(failed.or(a.choice)))
	}
	if s.quiet {
		a.choice.guard = ir.And(a.choice.guard, ir.Not(l.closed(failed)))
	}
	return a
}

// An execution runs the body of an `atomic` symbolically, all its ways at once.
type execution struct {
	*logic
	inputs  []*ir.Var
	fails   []failure
	rules   []system.Rule
	guarded bool
	rounds  int
}

// A way is the state of an execution.
type way struct {
	store   store
	reached *ir.Term // the tests that lead here
	passed  *ir.Term // the guards and checks so far
}

// run reports false if it meets a loop whose number of rounds it cannot tell.
func (x *execution) run(n node, w way) (way, bool) {
	x.tick()
	switch n := n.(type) {
	case stepless:
		return x.follow(n.unfolding(x.logic), w)
	case *chop:
		x.note(Chp)
		if w, ok := x.run(n.first, w); ok {
			return x.run(n.then, w)
		}
		return w, false
	case *choice:
		return x.choose(n, w)
	case *round:
		return x.run(n.body, w)
	case *block:
		x.note(n.by)
		return x.run(n.body, w)
	default:
		return x.cross(x.normal(n), w)
	}
}

func (x *execution) note(rules ...system.Rule) { x.rules = union(x.rules, rules) }

func (x *execution) follow(u unfolding, w way) (way, bool) {
	x.note(u.by)
	w = x.assign(condition{u.inputs, ir.True}, u.updates, nil, x.check(u.checks, w))
	cond := w.store.read(u.cond)
	if isLoopTest := u.otherwise != nil && (u.by == Whl || u.by == For); isLoopTest {
		x.rounds++
		if cond.Op != ir.OpLit || x.rounds > mostRounds {
			return w, false
		}
	}
	return x.fork(cond, u.then, u.otherwise, w)
}

// cross gets through a form that ends, or ends after one step. Its blocked steps are guards.
func (x *execution) cross(form normal, w way) (way, bool) {
	through := stepCase{condition: form.ends, rules: form.endsBy}
	for _, c := range form.cases {
		switch {
		case c.mode == blocked:
			x.guarded = true
			x.note(c.rules...)
		case c.mode == active && c.framed && isAction(c.rest, ir.Last) && through.guard == ir.False:
			through = c
		default:
			return w, false
		}
	}
	x.note(through.rules...)
	for _, f := range form.fails {
		through.inputs = union(through.inputs, f.inputs)
	}
	return x.assign(through.condition, slices.Concat(through.writes, through.slots), form.fails, w), true
}

func (x *execution) check(checks []check, w way) way {
	for _, c := range checks {
		holds := w.store.read(c.holds)
		x.fail(failure{condition: condition{guard: ir.Not(holds)}, check: c}, w)
		if c.kind != hint {
			w.passed = ir.And(w.passed, holds)
		}
	}
	return w
}

func (x *execution) fail(f failure, w way) {
	f.guard = ir.And(w.reached, w.passed, f.guard)
	if ir.Plausible(f.guard) {
		x.fails = append(x.fails, f)
	}
}

// assign makes a step. Its inputs are new each time, since a loop may come by again.
func (x *execution) assign(c condition, updates []system.Update, fails []failure, w way) way {
	inputs, rename := apart(c.inputs, x.inputs)
	x.inputs = append(x.inputs, inputs...)
	for _, f := range fails {
		f.guard = w.store.read(rename(f.guard))
		x.fail(f, w)
	}
	w.passed = ir.And(w.passed, w.store.read(rename(c.guard)))
	w.store.setAll(mapUpdates(updates, rename))
	return w
}

func (x *execution) fork(cond *ir.Term, then, otherwise node, w way) (way, bool) {
	switch cond {
	case ir.True:
		return x.run(then, w)
	case ir.False:
		return x.run(otherwise, w)
	}
	before := ir.And(w.reached, w.passed)
	a, okA := x.run(then, way{w.store.clone(), ir.And(before, cond), ir.True})
	b, okB := x.run(otherwise, way{w.store, ir.And(before, ir.Not(cond)), ir.True})
	return way{mergeStores(cond, a.store, b.store), w.reached, ir.And(w.passed, ir.Ite(cond, a.passed, b.passed))}, okA && okB
}

func (x *execution) choose(c *choice, w way) (way, bool) {
	if len(c.options) == 0 {
		w.passed, x.guarded = ir.False, true
		return w, true
	}
	option := ir.NewVar("option", ir.Range(ir.Number(1), ir.Number(int64(len(c.options)))), ir.Input)
	x.inputs = append(x.inputs, option)
	rest := c.options[len(c.options)-1]
	for i, o := range slices.Backward(c.options[:len(c.options)-1]) {
		rest = x.test(c.span, Chs, nil, ir.Eq(option.Term(), option.Type.Value(i)), o, rest)
	}
	return x.run(rest, w)
}
