package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A slot is dead in a state if every path from there writes it before it reads it. Two states that differ
// in a dead slot alone have the same paths, so one value can stand for all.
//
// A control is a slot that is only ever assigned literals: a program counter, or the state of a machine that
// the author has written out. Where each read of a slot is made only at certain values of a control, the usual
// backward analysis over the changes of that control finds the values at which the slot is live.

// A control is such a slot, with the transitions that change it.
type control struct {
	slot      *ir.Var
	isCounter bool
	into      map[int64][]*jump
	outOf     map[int64][]*jump
	untested  []*jump // those whose guards do not say where they start
	byWritten map[*ir.Var][]*jump
}

// A jump is a transition that changes a control.
type jump struct {
	*Transition
	from    int64
	tested  bool     // from is known
	target  *ir.Term // literals under conditions
	written map[*ir.Var]bool
}

// A pin says that a control has a value.
type pin struct {
	*control
	value int64
}

// A premise is the pins without which a term makes no difference. It is nil if there are none.
type premise struct {
	pins  []pin
	depth int
}

type deadValues struct {
	*System
	possible []*Transition
	controls map[*ir.Var]*control
	reads    map[*ir.Var][]*premise
	seen     map[premised]bool
	budget   int
}

type premised struct {
	term    *ir.Term
	premise *premise
}

// resetDead gives one value to each slot that is free and dead at the start, and resets slots as they die. In the
// system as it was, a loop then closes by its second round. It changes the transitions in place.
func (s *System) resetDead() {
	const mostVisits = 1 << 21
	d := deadValues{System: s, reads: map[*ir.Var][]*premise{}, seen: map[premised]bool{}, budget: mostVisits}
	d.possible = keep(s.Transitions, func(t *Transition) bool { return t.Guard != ir.False })
	d.findControls()
	d.findReads()
	if d.budget < 0 {
		return
	}
	first, started := s.firstValues(), SupportOf(s.Init)
	start := []*ir.Term{s.Init}
	// Two slots can each be dead only as long as the other keeps its value, so none is both reset and relied on.
	isReset, reliedOn := map[*ir.Var]bool{}, map[*ir.Var]bool{}
	for _, slot := range s.Slots {
		rest, live := restingValue(slot, first[slot]), d.liveValues(slot)
		if rest == nil || live == nil {
			continue
		}
		if !started.Has(slot) && isDeadAt(first, live) {
			start = append(start, ir.Eq(slot.Term(), rest))
		}
		if len(live) > 1 || reliedOn[slot] {
			continue
		}
		for c, at := range live {
			if !isReset[c.slot] {
				isReset[slot], reliedOn[c.slot] = true, true
				c.reset(slot, rest, at)
			}
		}
	}
	s.Init = ir.And(start...)
}

// restingValue is the one that stands for all, or nil if the type may not have it.
func restingValue(slot *ir.Var, first *ir.Term) *ir.Term {
	if len(ir.TypeVars(slot.Type)) > 0 || slot.Type.Involves(func(t *ir.Type) bool { return t.Kind == ir.KindOpaque }) {
		return nil
	}
	if first != nil {
		return first
	}
	if value := ir.Simplify(slot.Type.Default()); value.IsValue() && ir.Fits(value, slot.Type) == ir.True {
		return value
	}
	return nil
}

// ordinal numbers a literal that is whole, be it a truth value, a name or a number.
func ordinal(t *ir.Term) (int64, bool) {
	if t == nil || t.Op != ir.OpLit || !t.Num.IsInt() {
		return 0, false
	}
	return t.Num.Num().Int64(), t.Num.Num().IsInt64()
}

// Leaves are the terms between which t chooses, or nil if they are many.
func Leaves(t *ir.Term) []*ir.Term {
	const many = 64
	var found []*ir.Term
	for open := []*ir.Term{t}; len(open) > 0; open = open[1:] {
		switch {
		case len(found)+len(open) > many:
			return nil
		case open[0].Op == ir.OpIte:
			open = append(open, open[0].Args[1:]...)
		default:
			found = append(found, open[0])
		}
	}
	return found
}

func (d *deadValues) findControls() {
	d.controls = map[*ir.Var]*control{}
	for _, slot := range d.Slots {
		d.controls[slot] = &control{slot: slot}
	}
	for _, t := range d.Threads {
		if c := d.controls[t.Counter]; c != nil {
			c.isCounter = true
		}
	}
	for _, t := range d.possible {
		for _, u := range t.Updates {
			all := Leaves(u.Value)
			if all == nil || slices.ContainsFunc(all, func(leaf *ir.Term) bool { _, ok := ordinal(leaf); return !ok && leaf != u.Slot.Term() }) {
				delete(d.controls, u.Slot)
			}
		}
	}
	for _, t := range d.possible {
		pins, written := d.pins(ir.Conjuncts(t.Guard), true), map[*ir.Var]bool{}
		for _, u := range t.Updates {
			written[u.Slot] = true
		}
		for _, u := range t.Updates {
			if c := d.controls[u.Slot]; c != nil && d.budget >= 0 {
				c.add(&jump{Transition: t, target: u.Value, written: written}, pins)
				d.budget -= len(written)
			}
		}
	}
}

func (c *control) add(j *jump, pins []pin) {
	if c.into == nil {
		c.into, c.outOf, c.byWritten = map[int64][]*jump{}, map[int64][]*jump{}, map[*ir.Var][]*jump{}
	}
	if i := slices.IndexFunc(pins, func(p pin) bool { return p.control == c }); i >= 0 {
		j.from, j.tested = pins[i].value, true
		c.outOf[j.from] = append(c.outOf[j.from], j)
	} else {
		c.untested = append(c.untested, j)
	}
	for _, leaf := range Leaves(j.target) {
		if to, changes := ordinal(leaf); changes {
			c.into[to] = append(c.into[to], j)
		}
	}
	for slot := range j.written {
		c.byWritten[slot] = append(c.byWritten[slot], j)
	}
}

// pins are those that hold where each of some conditions has the given truth value.
func (d *deadValues) pins(conditions []*ir.Term, truth bool) (pins []pin) {
	for _, condition := range conditions {
		if atom, _ := ir.Atom(condition); atom.Op != ir.OpVar && atom.Op != ir.OpEq {
			continue
		}
		if !truth {
			condition = ir.Not(condition)
		}
		slot, literal := Test(condition)
		if value, ok := ordinal(literal); ok && d.controls[slot] != nil {
			pins = append(pins, pin{d.controls[slot], value})
		}
	}
	return pins
}

// with is p and some more pins. It may leave those out, which only makes more slots live.
func (p *premise) with(pins []pin) *premise {
	const deepest, most = 4, 8
	pins = pins[:min(len(pins), most)]
	switch {
	case len(pins) == 0 || p != nil && p.depth == deepest:
		return p
	case p == nil:
		return &premise{pins, 1}
	}
	return &premise{slices.Concat(p.pins, pins), p.depth + 1}
}

func (d *deadValues) findReads() {
	for _, t := range d.possible {
		guarded := (*premise)(nil).with(d.pins(ir.Conjuncts(t.Guard), true))
		d.read(t.Guard, nil)
		for _, u := range t.Updates {
			d.read(u.Value, guarded)
		}
		for _, p := range t.Pending {
			d.read(p.When, nil)
		}
	}
}

func (d *deadValues) read(t *ir.Term, p *premise) {
	if t.Op == ir.OpLit || d.budget < 0 || d.seen[premised{t, p}] {
		return
	}
	d.seen[premised{t, p}] = true
	d.budget--
	switch t.Op {
	case ir.OpVar:
		d.reads[t.Var] = append(d.reads[t.Var], p)
	case ir.OpAnd, ir.OpOr:
		p = p.with(d.pins(t.Args, t.Op == ir.OpAnd))
	case ir.OpIte:
		d.read(t.Args[0], p)
		d.read(t.Args[1], p.with(d.pins(ir.Conjuncts(t.Args[0]), true)))
		d.read(t.Args[2], p.with(d.pins(t.Args[:1], false)))
		return
	}
	for _, a := range t.Args {
		d.read(a, p)
	}
}

// liveValues gives some values for some controls. The slot is dead while no control has one of its
// values. The result is nil if the slot may be live anywhere.
func (d *deadValues) liveValues(slot *ir.Var) map[*control]map[int64]bool {
	if c := d.controls[slot]; c != nil && c.isCounter || slices.Contains(d.reads[slot], nil) {
		return nil
	}
	// Each read is put down to the control that most of them have.
	score := map[*control]int{}
	for _, p := range d.reads[slot] {
		for i, at := range p.pins {
			if !slices.ContainsFunc(p.pins[:i], func(earlier pin) bool { return earlier.control == at.control }) {
				score[at.control]++
			}
		}
	}
	live := map[*control]map[int64]bool{}
	for _, p := range d.reads[slot] {
		var best pin
		for _, at := range p.pins {
			better := score[at.control] > score[best.control] || score[at.control] == score[best.control] && at.isCounter && !best.isCounter
			if at.slot != slot && better {
				best = at
			}
		}
		if best.control == nil {
			return nil
		}
		if live[best.control] == nil {
			live[best.control] = map[int64]bool{}
		}
		if !best.spread(slot, best.value, live[best.control]) {
			return nil
		}
	}
	return live
}

// spread notes that a slot is live at a value, and at those from which that is reached without writing
// it. It reports false if that could be any.
func (c *control) spread(slot *ir.Var, value int64, live map[int64]bool) bool {
	for open := []int64{value}; len(open) > 0; open = open[1:] {
		if live[open[0]] {
			continue
		}
		live[open[0]] = true
		for _, j := range c.into[open[0]] {
			switch {
			case j.written[slot]:
			case j.tested:
				open = append(open, j.from)
			default:
				return false
			}
		}
	}
	return true
}

func isDeadAt(state map[*ir.Var]*ir.Term, live map[*control]map[int64]bool) bool {
	for c, at := range live {
		if value, known := ordinal(state[c.slot]); !known || at[value] {
			return false
		}
	}
	return true
}

// reset has each jump that may bring another value of the slot to where it is dead give it rest.
func (c *control) reset(slot *ir.Var, rest *ir.Term, live map[int64]bool) {
	jumps := map[*jump]bool{}
	add := func(some []*jump) {
		for _, j := range some {
			jumps[j] = true
		}
	}
	add(c.untested)
	add(c.byWritten[slot])
	for value := range live {
		add(c.outOf[value])
	}
	for j := range jumps {
		j.reset(slot, rest, live)
	}
}

func (j *jump) reset(slot *ir.Var, rest *ir.Term, live map[int64]bool) {
	kept, isOwn := slot.Term(), func(u Update) bool { return u.Slot == slot }
	if i := slices.IndexFunc(j.Updates, isOwn); i >= 0 {
		kept = j.Updates[i].Value
	}
	var after func(target *ir.Term) *ir.Term
	after = func(target *ir.Term) *ir.Term {
		if target.Op == ir.OpIte {
			return ir.Ite(target.Args[0], after(target.Args[1]), after(target.Args[2]))
		}
		if to, changes := ordinal(target); changes && !live[to] {
			return rest
		}
		return kept
	}
	if value := after(j.target); value != kept {
		j.Updates = append(slices.DeleteFunc(slices.Clone(j.Updates), isOwn), Update{slot, value})
	}
}
