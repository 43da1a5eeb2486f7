package lower

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	mostFolded     = 16 // a slot with no more values than this is part of a member; any other is data
	mostEnumerated = 64 // a choice with more values than this is only sampled
	mostGuesses    = 3  // how many variables in sight such a choice is tried with
)

// An automaton is a formula of which many runs are followed at once, by a negation or because its
// instances overlap. Its choices, counters and locals then cannot be inputs and slots: they are
// folded into members, and only data that has no bound is kept in slots, a copy for each member.
type automaton struct {
	*logic
	scope   scope // around the formula
	thread  *thread
	isOwn   func(*ir.Var) bool
	marked  bool // the formula has obligations
	hasData bool // some slot of it cannot be folded
	shapes  map[string]*shape
	members int
}

// automaton translates a formula exactly, with its checks quiet, or else gives nil.
func (l *logic) automaton(s scope, translate func(scope) node) *automaton {
	a := &automaton{logic: l, scope: s, thread: &thread{name: s.thread.name, parent: s.thread}, shapes: map[string]*shape{}}
	slots, isOwn, endless := len(l.sys.Slots), l.since(), l.endless
	s.thread, s.negated, s.quiet, s.stepwise, s.abstract = a.thread, true, true, true, false
	exact := attempt(func() {
		a.thread.entry = []outcome{{condition: anyway, rest: translate(s)}}
		l.unfold(a.thread)
		for _, at := range a.thread.locations {
			a.marked = slices.ContainsFunc(l.stepwise(at.rest).cases, func(c stepCase) bool { return len(c.pending) > 0 }) || a.marked
		}
	})
	l.endless = endless
	if !exact {
		return nil
	}
	later := l.since()
	a.isOwn = func(v *ir.Var) bool { return isOwn(v) && !later(v) }
	a.hasData = slices.ContainsFunc(l.sys.Slots[slots:], func(v *ir.Var) bool { return foldedCount(v) == 0 })
	return a
}

func (a *automaton) first() *member { return a.member(a.shape(shape{}), 0) }

// A shape is a state of the automaton apart from its data. An own slot that it does not name has
// its default value.
type shape struct {
	location int
	nextMark int // the next mark to serve
	folded   []system.Update
	free     []*ir.Var // may hold any value: the choice is put off until something reads it
	data     []*ir.Var
	members  []*member
}

// A member is a shape with slots for its data.
type member struct {
	*shape
	id     int
	copies []*ir.Var
	moves  []move
	ends   *ir.Term // nil until the moves are known
}

// A move is a step of a member. Its guard speaks only of what is in sight around the formula.
type move struct {
	guard     *ir.Term
	to        *shape
	data      []*ir.Term
	rules     []system.Rule
	accepting bool // it serves the last of the marks, and the count begins again
}

// member is the i-th member of a shape.
func (a *automaton) member(s *shape, i int) *member {
	for len(s.members) <= i {
		a.members++
		s.members = append(s.members, &member{shape: s, id: a.members, copies: ir.Map(s.data, func(v *ir.Var) *ir.Var {
			return a.slot(v.Name+" (inside a formula)", v.Type, slotInfo{owner: a.scope.thread})
		})})
	}
	return s.members[i]
}

func (a *automaton) shape(s shape) *shape {
	var key strings.Builder
	fmt.Fprint(&key, s.location, s.nextMark)
	for _, u := range s.folded {
		fmt.Fprint(&key, " ", a.slots[u.Slot].serial, "=", u.Value.Num)
	}
	for _, vars := range [][]*ir.Var{s.free, s.data} {
		fmt.Fprint(&key, ir.Map(vars, func(v *ir.Var) int { return a.slots[v].serial }))
	}
	if a.shapes[key.String()] == nil {
		a.shapes[key.String()] = &s
	}
	return a.shapes[key.String()]
}

// expand finds the moves of a member.
func (a *automaton) expand(m *member) {
	if m.ends != nil {
		return
	}
	values := storeOf(m.folded)
	for i, v := range m.data {
		values.set(v, m.copies[i].Term())
	}
	chosen := ir.Map(m.free, func(v *ir.Var) *ir.Var {
		input := ir.NewVar(v.Name, v.Type, ir.Input)
		values.set(v, input.Term())
		return input
	})
	read := &ir.Rewriter{Only: ir.HasState, Replace: func(t *ir.Term) *ir.Term {
		switch {
		case t.Op != ir.OpVar || !a.isOwn(t.Var):
			return nil
		case values.values[t] == nil:
			return ir.Simplify(t.Var.Type.Default())
		default:
			return values.values[t]
		}
	}}
	at := a.thread.locations[m.location]
	m.ends = a.closed(condition{slices.Concat(chosen, at.ends.inputs), read.Apply(at.ends.guard)})
	for k, c := range at.cases {
		c = c.rewritten(read.Apply)
		if c.guard == ir.False {
			continue
		}
		c.inputs = slices.Concat(chosen, c.inputs)
		next := storeOf(values.updates(), c.slots)
		c.slots = ir.Map(next.order, func(v *ir.Var) system.Update { return system.Update{Slot: v, Value: next.get(v)} })
		for _, p := range a.spelt(c).counted(m.nextMark) {
			a.resolve(m, p.stepCase, shape{location: at.targets[k], nextMark: p.nextMark})
		}
	}
}

// spelt is a case with its frame and its mode in its guard.
func (a *automaton) spelt(c stepCase) stepCase {
	parts := []*ir.Term{c.guard}
	if c.mode != either {
		parts = append(parts, ir.Eq(ir.Blocked, ir.Truth(c.mode == blocked)))
	}
	if c.framed {
		written := storeOf(c.writes)
		for _, v := range a.visible(a.scope) {
			parts = append(parts, ir.Eq(v.Primed(1), written.get(v)))
		}
	}
	c.guard, c.writes = ir.And(parts...), nil
	return c
}

// resolve adds the moves of a case, by trying the values of its inputs and of the slots to be folded.
func (a *automaton) resolve(m *member, c stepCase, to shape) {
	a.tick()
	c = c.solved(ir.HasDoublePrime | ir.HasStepFact)
	if !ir.Plausible(c.guard) {
		return
	}
	stored := ir.FreeVars(updateValues(c.slots)...)
	for _, input := range c.inputs {
		if slices.Contains(stored, input) && !isFreeChoice(c, input) {
			for _, value := range a.valuesOf(input) {
				tried := c.rewritten(ir.Bindings{input.Term(): value}.Rewriter().Apply)
				tried.guard = ir.And(tried.guard, ir.Fits(value, input.Type))
				tried.inputs = slices.DeleteFunc(slices.Clone(c.inputs), func(v *ir.Var) bool { return v == input })
				a.resolve(m, tried, to)
			}
			return
		}
	}
	for i, u := range c.slots {
		if n := foldedCount(u.Slot); n > 0 && u.Value.Op != ir.OpLit && !u.Value.Has(ir.HasInput) {
			for k := range n {
				value, tried := u.Slot.Type.Value(k), c
				tried.guard = ir.And(c.guard, ir.Eq(u.Value, value))
				tried.slots = slices.Replace(slices.Clone(c.slots), i, i+1, system.Update{Slot: u.Slot, Value: value})
				a.resolve(m, tried, to)
			}
			return
		}
	}
	m.moves = append(m.moves, a.move(c, to))
}

func foldedCount(v *ir.Var) int {
	if n, ok := v.Type.Count(); ok && n <= mostFolded {
		return n
	}
	return 0
}

// isFreeChoice reports whether an input does nothing but fill one slot with any value.
func isFreeChoice(c stepCase, input *ir.Var) bool {
	uses := slices.DeleteFunc(slices.Clone(c.slots), func(u system.Update) bool { return !ir.Mentions(u.Value, input) })
	return len(uses) == 1 && uses[0].Value == input.Term() && uses[0].Slot.Type == input.Type && !ir.Mentions(c.guard, input)
}

// valuesOf lists the values to try for a choice. To leave some out loses runs of the formula, and
// so adds runs to its negation.
func (a *automaton) valuesOf(input *ir.Var) []*ir.Term {
	var values []*ir.Term
	if n, ok := input.Type.Count(); ok && n <= mostEnumerated {
		for i := range n {
			values = append(values, input.Type.Value(i))
		}
		return values
	}
	a.weaken(a.scope.negated, a.scope.span, "a negated formula makes a hidden choice among too many values")
	for _, v := range a.visible(a.scope) {
		if v.Type.Sort() == input.Type.Sort() && len(values) < mostGuesses {
			values = append(values, v.Primed(1))
		}
	}
	return append(values, ir.Simplify(input.Type.Default()))
}

func (a *automaton) move(c stepCase, to shape) move {
	next := storeOf(c.slots)
	mv := move{guard: a.closed(c.condition), rules: c.rules, accepting: to.nextMark == allServed}
	if mv.accepting {
		to.nextMark = 0
	}
	for _, slot := range slices.SortedFunc(maps.Keys(next.values), ir.Compare) {
		switch v, value := slot.Var, next.values[slot]; {
		case value == ir.Simplify(v.Type.Default()):
		case value.Has(ir.HasInput) && value.Op == ir.OpVar && slices.Contains(c.inputs, value.Var):
			to.free = append(to.free, v)
		case foldedCount(v) > 0:
			to.folded = append(to.folded, system.Update{Slot: v, Value: value})
		default:
			to.data, mv.data = append(to.data, v), append(mv.data, value)
		}
	}
	mv.to = a.shape(to)
	return mv
}
