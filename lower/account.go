package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// This file keeps, for traces alone, what inlining calls and forgetting dead slots would lose.

// A callSite is a call under way, in the thread that made it.
type callSite struct {
	thread *thread
	span   source.Span
	outer  *callSite
}

// calling is the scope inside a call. A call that is all of its thread gives the thread's name, and is not told again.
func (s scope) calling(call *ir.Invoke) scope {
	if !call.Proc.Predeclared && !call.Proc.Brackets && call != s.thread.call {
		s.site = &callSite{s.thread, s.span, s.site}
	}
	return s
}

// calls lists the sites in the present thread, innermost first.
func (s scope) calls() []source.Span { return s.site.in(s.thread) }

func (c *callSite) in(t *thread) (spans []source.Span) {
	for ; c != nil && c.thread == t; c = c.outer {
		spans = append(spans, c.span)
	}
	return spans
}

// reached notes the calls under way in the node of the present statement.
func (s scope) reached(n node) {
	if h := n.about(); h.span == s.span && h.via == nil && s.site != nil && s.site.thread == s.thread {
		h.via = s.site
	}
}

// callsBefore lists the calls through which a remainder has reached its next statement, innermost first.
func callsBefore(rest node) (spans []source.Span) {
	isUnderWay(rest, func(part node) bool {
		if h := part.about(); h.via != nil && h.span == rest.about().span {
			spans = h.via.in(h.via.thread)
		}
		return spans != nil
	})
	return spans
}

// accounts tells of a step that is made inside some calls.
func accounts(calls []source.Span) []system.Account {
	if len(calls) == 0 {
		return nil
	}
	return []system.Account{{When: ir.True, Calls: calls}}
}

// eitherAccount is for a case that stands for two.
func eitherAccount(c, d stepCase) []system.Account {
	same := func(a, b system.Account) bool {
		return a.When == b.When && slices.Equal(a.Calls, b.Calls) && slices.Equal(a.Stores, b.Stores)
	}
	if slices.EqualFunc(c.accounts, d.accounts, same) {
		return c.accounts
	}
	var all []system.Account
	for _, k := range []stepCase{c, d} {
		for _, a := range k.accounts {
			a.When = ir.And(a.When, k.guard)
			all = append(all, a)
		}
	}
	return all
}

// A localPart is the smallest part of a local that a trace names: a scalar, a set or a large array.
type localPart struct {
	place, value *ir.Term
	whole        []*ir.Var // the slots of the local
}

// localParts finds the part that each slot of the thread's locals belongs to.
func (t *thread) localParts() map[*ir.Var]localPart {
	parts := map[*ir.Var]localPart{}
	var add func(part localPart)
	add = func(part localPart) {
		if part.value.Op != ir.OpRecord && part.value.Op != ir.OpList {
			for _, slot := range ir.FreeVars(part.value) {
				parts[slot] = part
			}
			return
		}
		for i, place := range ir.Parts(part.place) {
			add(localPart{place, part.value.Args[i], part.whole})
		}
	}
	for _, local := range t.locals {
		add(localPart{local.Var.Term(), local.Value, ir.FreeVars(local.Value)})
	}
	return parts
}

// isNews reports whether an update of a local is worth telling. Initial values that the source
// spells out are not, and nor are the counters and parameters that the compiler has added.
func (l *logic) isNews(c stepCase, u system.Update, local *ir.Var) bool {
	switch {
	case u.Value.Has(stepTraits):
		return false
	case l.slots[u.Slot].result:
		return true
	case local.Role == ir.Counter || !local.Span.Known():
		return false
	}
	return !u.Value.IsValue() || slices.ContainsFunc(c.assigns, func(a system.Update) bool { return a.Slot == u.Slot })
}

// withStores is a case that tells of its updates of locals which are not wholly live after it.
func (l *logic) withStores(c stepCase, parts map[*ir.Var]localPart, liveBefore, liveAfter func(*ir.Var) bool) stepCase {
	all := func(slots []*ir.Var, live func(*ir.Var) bool) bool {
		return !slices.ContainsFunc(slots, func(v *ir.Var) bool { return v.Role == ir.Slot && !live(v) })
	}
	var stores []system.Store
	for _, u := range c.slots {
		part, isLocal := parts[u.Slot]
		if !isLocal || all(part.whole, liveAfter) || !l.isNews(c, u, ir.Root(part.place)) {
			continue
		}
		store := system.Store{Place: part.place, New: u.Value}
		if part.value.Op != ir.OpVar {
			updated := storeOf(c.slots)
			store.New = updated.read(part.value)
		}
		if all(ir.FreeVars(part.value), liveBefore) {
			store.Old = part.value
		}
		if !slices.Contains(stores, store) {
			stores = append(stores, store)
		}
	}
	if len(stores) == 0 {
		return c
	}
	if len(c.accounts) == 0 || c.accounts[len(c.accounts)-1].When != ir.True {
		c.accounts = append(slices.Clip(c.accounts), system.Account{When: ir.True})
	}
	c.accounts = ir.Map(c.accounts, func(a system.Account) system.Account {
		a.Stores = slices.Concat(a.Stores, stores)
		return a
	})
	return c
}
