package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// A builder is the system under construction, and what is known about its slots.
type builder struct {
	sys       *system.System
	slots     map[*ir.Var]*slotInfo  // by slot
	globals   []*ir.Var              // the slots that the environment can see
	open      map[*ir.Var]bool       // those of them that it may change
	stateful  int                    // how many constructs that keep state have been translated
	contracts *contractQuestion      // set if its only failures are calls whose `ensures` cannot be met
	endless   bool                   // some silent loop is not known to end
	census    *ir.Term               // if there are observers: a slot that is true on the way to a place, and false in a run
	guards    map[*ir.Term]bool      // see plausible
	reads     map[*ir.Term][]*ir.Var // see freeVars

	branches map[string]int // how often each name has been given to a branch
	families int            // how many `each` of known size there are
	lifted   []*family      // those of unknown size that have started, the inner ones first
}

// slotInfo is what the rules need to know about a slot.
type slotInfo struct {
	owner  *thread // nil for a global
	serial int     // how many slots were made before it

	// A visible slot is one that formulas can prime and frames cover. A case has its new value among
	// its writes until the rule of its scope takes it out; other slots are updated directly.
	visible bool
	hidden  bool // of a `hide`: its environment may change it
	result  bool // of a call
	pinned  bool // a hint mentions it, so it keeps its value when the program is done with it
}

// slot adds a slot to the system.
func (b *builder) slot(name string, t *ir.Type, info slotInfo) *ir.Var {
	v := ir.NewVar(name, t, ir.Slot)
	info.serial = len(b.slots)
	b.slots[v] = &info
	b.sys.Slots = append(b.sys.Slots, v)
	b.stateful++
	return v
}

// since tells the slots that are made from now on from all other variables.
func (b *builder) since() func(*ir.Var) bool {
	first := len(b.slots)
	return func(v *ir.Var) bool { return v.Role == ir.Slot && b.slots[v].serial >= first }
}

// primed is a term with the given primes on each visible slot. No step changes the other slots
// that a formula can mention.
func (b *builder) primed(t *ir.Term, primes int) *ir.Term {
	if primes == 0 {
		return t
	}
	r := ir.Rewriter{Only: ir.HasState, Replace: func(u *ir.Term) *ir.Term {
		if u.Op == ir.OpVar && b.slots[u.Var].visible {
			return u.Var.Primed(primes)
		}
		return nil
	}}
	return r.Apply(t)
}

// visible lists the slots that a frame covers in a scope.
func (b *builder) visible(s scope) []*ir.Var { return slices.Concat(b.globals, s.locals) }

// byVisibility sorts updates into writes and updates of slots. A visible slot that is already among
// the latter has had its scope closed, and stays there.
func (b *builder) byVisibility(updates, closed []system.Update) (writes, slots []system.Update) {
	for _, u := range updates {
		if b.slots[u.Slot].visible && !slices.ContainsFunc(closed, func(c system.Update) bool { return c.Slot == u.Slot }) {
			writes = append(writes, u)
		} else {
			slots = append(slots, u)
		}
	}
	return writes, slots
}

func (b *builder) mark(name string) int {
	b.sys.Marks = append(b.sys.Marks, system.Mark{Name: name})
	return len(b.sys.Marks) - 1
}

// weaken records that a formula is replaced by a weaker one. Inside a negation that would lose runs.
func (b *builder) weaken(negated bool, span source.Span, what string) {
	if negated {
		panic(unsupported(span, what+", inside a negated program or chop"))
	}
	if b.sys.Inexact == "" {
		b.sys.Inexact = (&Unsupported{span, what}).Error()
	}
}
