package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// mostBranches bounds a family whose size the run gives.
const mostBranches = 100_000

// spread makes a member of each branch or option, with `each` spelt out for the run's constants, and
// gives the moves of the process that they make up.
func (t *try) spread(branches []ir.Branch, joined func(*group) process) iter.Seq[move] {
	var members []member
	for _, b := range branches {
		if b.Each == nil {
			members = append(members, member{process: statement{b.Body}})
			continue
		}
		values, s := t.extent(b.Each.Type)
		if s != nil || t.size(values) > mostBranches || !t.spend(tickCost*t.size(values)) {
			return t.onError(unknown)
		}
		for x := range t.members(values) {
			members = append(members, member{process: statement{b.Body}, statics: t.static(nil, b.Each, x)})
		}
	}
	return joined(t.group(members)).moves(*t)
}

// A choice is a `choose` that has not been made.
type choice struct {
	stmt    ir.Stmt
	options *group
}

func (c choice) moves(t try) iter.Seq[move] {
	if t.brokenClaim(c) { // all the options made the last step, whichever goes on
		return none
	}
	if t.event != fails && !t.assumed && t.fallible(c.stmt) {
		wary := t.on(fails)
		wary.guided = false
		if failed := t.found(func() bool { return can(c, wary) }); failed != False {
			t.doubt = t.doubt || failed == Unknown
			return none
		}
	}
	if t.event == blocked {
		return c.wait(t, nil)
	}
	return flatMap(slices.Values(c.options.members), func(option member) iter.Seq[move] {
		return func(yield func(move) bool) {
			for m := range option.process.moves(t.inside(option)) {
				t.dependence++ // another option might have been taken
				if t.event == active && option.statics != nil && m.rest != (done{}) {
					m.rest = scope{*option.statics, m.rest}
				}
				if !yield(m) {
					return
				}
			}
		}
	})
}

// wait has every option make the same blocked step. The first few have already made it.
func (c choice) wait(t try, waited []member) iter.Seq[move] {
	if len(waited) == len(c.options.members) {
		if len(waited) == 0 {
			return t.stepTo(blocked, nil, c)
		}
		options, served := t.regroup(slices.Clone(waited))
		return only(move{rest: choice{c.stmt, options}, after: t.after, served: served})
	}
	option := c.options.members[len(waited)]
	return flatMap(option.process.moves(t.inside(option)), func(m move) iter.Seq[move] {
		further, moved := t, option
		further.after, moved.process, moved.wasServed = m.after, m.rest, option.wasServed || m.served
		return c.wait(further, append(waited, moved))
	})
}

// pick chooses among the elements that a set or a sequence has now. Having waited, it starts afresh.
func (t *try) pick(stmt *ir.Pick) iter.Seq[move] {
	elements, s := t.checking().eval(stmt.In)
	if s != nil {
		return t.onError(s)
	}
	options := choice{stmt, t.group(ir.Map(elements.parts(), func(x value) member {
		return member{process: statement{stmt.Body}, statics: t.static(nil, stmt.Var, x)}
	}))}
	if t.event != blocked {
		return options.moves(*t)
	}
	if !can(options, *t) {
		return none
	}
	return t.stepTo(blocked, nil, statement{stmt})
}
