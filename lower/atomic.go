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
	if s.atomic && leaves(stmt) { // the outer one follows the exits
		return l.chop(l.stmt(&ir.Skip{}, s), l.stmt(stmt.Body, s))
	}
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
	a := &assignment{header: l.header(s.span, true), by: Atm, calls: s.calls(), choice: condition{x.inputs, end.passed}, stuck: ir.False, inner: x.rules}
	outside := func(st store) []system.Update {
		return slices.DeleteFunc(st.updates(), func(u system.Update) bool { return isOwn(u.Slot) })
	}
	a.updates = outside(end.store)
	through := end.passed
	for _, d := range x.departures {
		a.exits, through = append(a.exits, departure{d.kind, d.guard, storeOf(outside(d.store))}), ir.Or(through, d.guard)
	}
	failed := never
	for _, f := range x.fails {
		f.inputs = x.inputs
		if f.check.kind != hint {
			failed = failed.or(f.condition)
		}
		a.mayFail(f)
	}
	if x.guarded {
		a.stuck = ir.Not(l.closed(failed.or(condition{x.inputs, through})))
	}
	if s.quiet {
		safe := ir.Not(l.closed(failed))
		a.choice.guard = ir.And(a.choice.guard, safe)
		for i := range a.exits {
			a.exits[i].guard = ir.And(a.exits[i].guard, safe)
		}
	}
	return a
}

func leaves(stmt ir.Stmt) bool {
	return ir.Leaves(stmt, ir.Break) || ir.Leaves(stmt, ir.Continue) || ir.Leaves(stmt, ir.Return)
}

// A departure is the ways through an `atomic` that reach one exit. Given the inputs, no two overlap.
type departure struct {
	kind  ir.ExitKind
	guard *ir.Term
	store store
}

// An execution runs the body of an `atomic` symbolically, all its ways at once.
type execution struct {
	*logic
	inputs  []*ir.Var
	fails   []failure
	rules   []system.Rule
	guarded bool
	rounds  int

	departures []departure // not yet caught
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
	if w.passed == ir.False {
		return w, true
	}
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
	case *exit:
		x.note(Ext)
		x.departures = append(x.departures, departure{n.kind, ir.And(w.reached, w.passed), w.store.clone()})
		w.passed = ir.False
		return w, true
	case *catch:
		return x.catch(n, w)
	case *idleRound:
		return x.run(n.body, w)
	case *round:
		return x.run(n.body, w)
	case *block:
		x.note(n.by)
		return x.run(n.body, w)
	default:
		return x.cross(x.normal(n), w)
	}
}

// catch joins the ways that have left by its exit to those that come to the end of its body.
func (x *execution) catch(c *catch, w way) (way, bool) {
	outer := x.departures
	x.departures = nil
	w, ok := x.run(c.body, w)
	if !ok {
		return w, false
	}
	for _, d := range slices.Backward(x.departures) {
		switch {
		case d.kind != c.kind:
			outer = append(outer, d)
		case w.passed == ir.False:
			w.store, w.passed = d.store, d.guard
		default:
			w.store, w.passed = mergeStores(d.guard, d.store, w.store), ir.Or(d.guard, w.passed)
		}
	}
	x.departures = outer
	return x.run(c.then, w)
}

func (x *execution) note(rules ...system.Rule) { x.rules = union(x.rules, rules) }

func (x *execution) follow(u unfolding, w way) (way, bool) {
	x.note(u.by)
	w = x.assign(condition{u.inputs, ir.True}, u.updates, nil, x.check(u.checks, w))
	cond := w.store.read(u.cond)
	if isLoopTest := u.otherwise != nil && (u.by == Whl || u.by == For); isLoopTest {
		x.rounds++
		mayHaveLeft := u.by == Whl && len(x.departures) > 0
		if cond.Op != ir.OpLit || x.rounds > mostRounds || mayHaveLeft {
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
	joined := way{a.store, w.reached, ir.And(w.passed, ir.Ite(cond, a.passed, b.passed))}
	switch {
	case a.passed == ir.False:
		joined.store = b.store
	case b.passed != ir.False:
		joined.store = mergeStores(cond, a.store, b.store)
	}
	return joined, okA && okB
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
