package system

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// mostRounds is how often Run repeats a loop in the hope of coming back to the very same state.
const mostRounds = 8

// Run executes a path of s, or of a slice of s, and tells it in the author's terms. It fails if
// the path is not one. A finite path need not end in a final transition, and is then a Prefix.
// A condition that the simplifier cannot decide passes, since the reference evaluator has the last word.
func (s *System) Run(p *Path) (*trace.Run, error) {
	if p.Loop >= len(p.Moves) {
		return nil, errors.New("the loop of the path has no move")
	}
	x := newExecution(s, p)
	if x.err == nil && p.Loop < 0 {
		x.finite(p.Moves)
	} else if x.err == nil {
		x.infinite(p)
	}
	if x.err != nil {
		return nil, x.err
	}
	return x.run, nil
}

// An execution is a path being run. It stops at its first error.
type execution struct {
	system *System
	run    *trace.Run
	err    error

	index  map[*ir.Var]int
	values []*ir.Term // the constants, then the slots; never changed in place
	rows   map[*ir.Term]*ir.Term
	shown  shownGlobals

	entry  *trace.Step // begun by a Silent move, and not yet in the run
	moves  int
	length int           // of the path
	latest *trace.Branch // that led the latest move

	rosters    []*roster
	renumbered map[*trace.Branch]*trace.Branch
}

func newExecution(s *System, p *Path) *execution {
	x := &execution{system: s, length: len(p.Moves), index: map[*ir.Var]int{}, rows: map[*ir.Term]*ir.Term{}}
	x.run = &trace.Run{Functions: s.Monitor.others(p.Functions), Globals: ir.Map(s.Globals, func(v View) *ir.Var { return v.Var })}
	x.run.Observers, x.run.Legend = ir.Map(s.Observers, func(v View) *ir.Var { return v.Var }), s.Legend
	for _, table := range p.Functions {
		for _, row := range table.Rows {
			x.rows[ir.Call(table.Func, row.Args...)] = row.Result
		}
	}
	rest := s.completion(func(v *ir.Var) bool { return p.Start[v] != nil })
	given := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return p.Start[v] }, x.unknown)
	vars := slices.Concat(s.Constants, s.Slots)
	for i, v := range vars {
		x.index[v], x.values = i, append(x.values, x.value(given, rest.Evaluate(v.Term())))
	}
	for i, v := range s.Constants {
		if !slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Member == v }) {
			x.run.Constants = append(x.run.Constants, trace.Binding{Var: v, Value: x.values[i]})
		}
	}
	e := x.evaluator(x.values, nil)
	for i, v := range vars {
		x.checkType(e, v, x.values[i])
	}
	x.enrol(e)
	for _, c := range s.start() {
		if e.Evaluate(c) == ir.False {
			x.fail("the path starts where %s is false", c)
		}
	}
	return x
}

func (x *execution) fail(format string, args ...any) {
	if x.err == nil {
		x.err = fmt.Errorf(format, args...)
	}
}

func (x *execution) checkType(e *ir.Evaluator, v *ir.Var, value *ir.Term) {
	if x.err == nil && e.Evaluate(ir.Fits(value, v.Type)) == ir.False {
		x.fail("the path gives %s the value %s, which is outside its type", v.Name, value)
	}
}

func (x *execution) unknown(f *ir.Func, args []*ir.Term) *ir.Term {
	if result := x.rows[ir.Call(f, args...)]; result != nil {
		return result
	}
	return f.Result.Default()
}

func (x *execution) evaluator(values []*ir.Term, inputs map[*ir.Var]*ir.Term) *ir.Evaluator {
	var e *ir.Evaluator
	e = ir.NewEvaluator(func(v *ir.Var) *ir.Term {
		if i, ok := x.index[v]; ok {
			return values[i]
		}
		if inputs[v] == nil && v.Role != ir.Bound {
			return e.Resolve(v.Type.Default())
		}
		return inputs[v]
	}, x.unknown)
	return e
}

func (x *execution) value(e *ir.Evaluator, t *ir.Term) *ir.Term {
	value := e.Evaluate(t)
	if !value.IsValue() {
		x.fail("cannot compute %s", t)
	}
	return value
}

func (x *execution) updated(e *ir.Evaluator, updates []Update) []*ir.Term {
	next := slices.Clone(x.values)
	for _, u := range updates {
		next[x.index[u.Slot]] = x.value(e, u.Value)
	}
	return next
}

// take makes one move, and returns its transition and an evaluator for the state before it.
func (x *execution) take(m Move) (*Transition, *ir.Evaluator) {
	if m.Transition < 0 || m.Transition >= len(x.system.Transitions) {
		x.fail("the path names transition %d, which does not exist", m.Transition)
	}
	if x.err != nil {
		return nil, nil
	}
	t, e := x.system.Transitions[m.Transition], x.evaluator(x.values, m.Inputs)
	x.moves++
	if e.Evaluate(t.Guard) == ir.False {
		x.fail("move %d of the path takes transition %d, whose guard is false", x.moves, m.Transition)
	}
	step := x.begin(e)
	x.latest = x.leader(t, e)
	x.outdate(t, e)
	account(step, t, e)
	if t.Kind == Silent && t.Message != "" && x.run.Failure == nil {
		x.failAt(t, t.Message)
	}
	for _, input := range t.Inputs {
		value := x.value(e, input.Term())
		x.checkType(e, input, value)
		step.Choices = append(step.Choices, value)
	}
	if t.Kind == Step || t.Kind == Violation && t.Moves {
		step.After = x.globals(x.updated(e, t.After))
		step.Blocked = t.Blocked != nil && x.value(e, t.Blocked) == ir.True
		step.Branch, step.Span, step.Call = x.latest, t.Span, x.call(t.Call, e)
		x.commit()
	}
	if !t.Kind.Final() || t.Kind == Violation && t.Moves {
		x.values = x.updated(e, t.Updates)
	}
	return t, e
}

func (x *execution) commit() {
	x.run.Steps, x.entry = append(x.run.Steps, *x.entry), nil
}

// stop ends the run with the current state.
func (x *execution) stop(shape trace.Shape) {
	x.begin(x.evaluator(x.values, nil))
	x.commit()
	x.run.Shape = shape
}

func (x *execution) failAt(t *Transition, message string) {
	x.run.Failure = &trace.Failure{Step: len(x.run.Steps), Branch: x.latest, Span: t.Span, Message: message}
}

func (x *execution) finite(moves []Move) {
	shape := trace.Prefix
	for i, m := range moves {
		switch t, _ := x.take(m); {
		case x.err != nil:
			return
		case t.Kind.Final() && i < len(moves)-1:
			x.fail("the path goes on after a final transition")
		case t.Kind == End:
			shape = trace.Finite
		case t.Kind == Failure:
			x.failAt(t, t.Message)
		}
	}
	x.stop(shape)
}

// proceed makes moves that are not final. It strikes the marks that they serve from unserved.
func (x *execution) proceed(moves []Move, unserved map[int]bool) {
	for _, m := range moves {
		t, e := x.take(m)
		if x.err != nil {
			return
		}
		if t.Kind.Final() {
			x.fail("an infinite path takes a final transition")
		}
		for mark := range unserved {
			if !slices.ContainsFunc(t.Pending, func(p Pending) bool { return p.Mark == mark && e.Evaluate(p.When) == ir.True }) {
				delete(unserved, mark)
			}
		}
	}
}

func (x *execution) round(loop []Move) {
	unserved := map[int]bool{}
	for mark := range x.system.Marks {
		unserved[mark] = true
	}
	x.proceed(loop, unserved)
	for mark, m := range x.system.Marks {
		if unserved[mark] && !m.IsRequest && (m.Request == nil || !unserved[*m.Request]) {
			x.fail("the loop of the path never serves %q", m.Name)
		}
	}
}

func (x *execution) infinite(p *Path) {
	loop := p.Moves[p.Loop:]
	x.proceed(p.Moves[:p.Loop], nil)
	if p.Recurrent == nil && x.err == nil {
		early := x.beforeLoopCloses(loop)
		x.proceed(loop[:early], nil)
		loop = slices.Concat(loop[early:], loop[:early])
	}
	steps := func(m Move) bool {
		return m.Transition < 0 || m.Transition >= len(x.system.Transitions) || x.system.Transitions[m.Transition].Kind != Silent
	}
	first := slices.IndexFunc(loop, steps)
	if first < 0 {
		x.diverge(p, loop)
		return
	}
	if x.entry != nil || !steps(loop[len(loop)-1]) {
		// The loop of a run starts between two steps.
		x.proceed(loop[:first+1], nil)
		loop = slices.Concat(loop[first+1:], loop[:first+1])
	}
	x.closeLoop(p, loop)
}

// beforeLoopCloses is the fewest moves of a loop after which a round brings back each slot that matters, or 0 if
// there are none. A loop of a Condense may need some, to overwrite the dead values with which it is entered.
func (x *execution) beforeLoopCloses(loop []Move) int {
	if slices.ContainsFunc(loop, func(m Move) bool { return m.Transition < 0 || m.Transition >= len(x.system.Transitions) }) {
		return 0
	}
	after := func(values []*ir.Term, m Move) []*ir.Term {
		next, e := slices.Clone(values), x.evaluator(values, m.Inputs)
		for _, u := range x.system.Transitions[m.Transition].Updates {
			next[x.index[u.Slot]] = e.Evaluate(u.Value)
		}
		return next
	}
	matter := keep(x.system.Slots, x.system.relevant(nil).Has)
	part := func(values []*ir.Term) []*ir.Term {
		return ir.Map(matter, func(v *ir.Var) *ir.Term { return values[x.index[v]] })
	}
	behind, ahead := x.values, x.values
	for _, m := range loop {
		ahead = after(ahead, m)
	}
	for moves := 0; ; moves++ {
		switch {
		case x.same(part(behind), part(ahead)):
			return moves
		case moves == len(loop):
			return 0
		}
		behind, ahead = after(behind, loop[moves]), after(ahead, loop[moves])
	}
}

func (x *execution) diverge(p *Path, loop []Move) {
	before := x.values
	x.round(loop)
	if x.err == nil {
		x.recurrentSet(p, before, x.values)
		x.latest = x.branchOf(x.system.Transitions[loop[0].Transition].Thread)
		x.failAt(x.system.Transitions[loop[0].Transition], "the loop inside atomic does not end")
		x.stop(trace.Prefix)
	}
}

// closeLoop repeats the loop until a state comes back. If none does, the run is Recurrent.
func (x *execution) closeLoop(p *Path, loop []Move) {
	var starts [][]*ir.Term
	var entries []int
	var set *ir.Term
	for len(starts) < mostRounds && (p.Recurrent == nil || len(starts) == 0) {
		starts, entries = append(starts, x.values), append(entries, len(x.run.Steps))
		x.round(loop)
		if x.err != nil {
			return
		}
		if i := slices.IndexFunc(starts, func(start []*ir.Term) bool { return x.same(start, x.values) }); i >= 0 {
			x.run.Shape, x.run.Loop = trace.Lasso, entries[i]
			return
		}
		if len(starts) == 1 {
			set = x.recurrentSet(p, starts[0], x.values)
		}
	}
	if len(starts) > 1 {
		x.values, x.run.Steps = starts[1], x.run.Steps[:entries[1]]
	}
	if x.system.Inexact != "" {
		x.fail("the loop of the path does not close, and %s", x.system.Inexact)
	}
	if x.err == nil {
		x.run.Shape, x.run.Loop = trace.Recurrent, entries[0]
		x.run.Recurrent, x.run.Next = x.system.inSourceTerms(set), x.globals(x.values)
	}
}

func (x *execution) same(a, b []*ir.Term) bool {
	e := x.evaluator(x.values, nil)
	return slices.EqualFunc(a, b, func(s, t *ir.Term) bool {
		return s == t || !s.Type.Scalar() && e.Evaluate(ir.Make(ir.OpEq, ir.Bool, s, t)) == ir.True
	})
}

// recurrentSet is the path's own set, or else the states that agree with the start of the loop on
// every slot that a guard or a mark depends on.
func (x *execution) recurrentSet(p *Path, before, after []*ir.Term) *ir.Term {
	if p.Recurrent != nil {
		return p.Recurrent
	}
	kept := x.system.relevant(nil)
	set := ir.And(ir.Map(keep(x.system.Slots, kept.Has), func(v *ir.Var) *ir.Term { return ir.Eq(v.Term(), before[x.index[v]]) })...)
	if x.evaluator(after, nil).Evaluate(set) != ir.True {
		x.fail("the loop of the path does not close")
	}
	return set
}
