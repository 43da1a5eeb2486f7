package system

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A roster tells the members of one family as branches, at the size that a path gives it.
type roster struct {
	thread  *Thread
	first   int64
	members []member
	slots   *Support // that say where the members stand, and what their locals hold
}

// A member is one branch of a family, with how it stood when it last moved.
type member struct {
	branch *trace.Branch
	known  bool
	at     *Location // nil if it has ended
	locals []trace.Local
}

// tellsBlocked reports whether the present entry says who is blocked. With many members only the last does.
func (x *execution) tellsBlocked() bool {
	const many = 32
	return x.moves >= x.length || !slices.ContainsFunc(x.rosters, func(r *roster) bool { return len(r.members) > many })
}

// enrol spells out the families, and numbers the branches after them as they would then be.
func (x *execution) enrol(e *ir.Evaluator) {
	x.renumbered = map[*trace.Branch]*trace.Branch{}
	next := map[*trace.Branch]int{} // the next index, by the parent of the latest cobegin
	for _, t := range x.system.Threads {
		if t.Branch == nil || t.Branch.Parent == nil || len(x.system.Families()) == 0 {
			continue
		}
		if t.Branch.Index == 0 {
			next[t.Branch.Parent] = 0
		}
		branch := func(name string) *trace.Branch {
			b := *t.Branch
			b.Name, b.Parent, b.Index = name, x.spelt(b.Parent), next[b.Parent]
			next[t.Branch.Parent]++
			return &b
		}
		if t.Members == nil {
			x.renumbered[t.Branch] = branch(t.Branch.Name)
			continue
		}
		r := newRoster(t)
		r.first, _ = e.Evaluate(t.Members.Index.Type.Lo).Int64()
		last, _ := e.Evaluate(t.Members.Index.Type.Hi).Int64()
		for value := r.first; value <= last; value++ {
			r.members = append(r.members, member{branch: branch(r.name(value))})
		}
		x.rosters = append(x.rosters, r)
	}
}

func newRoster(t *Thread) *roster {
	r := &roster{thread: t, slots: SupportOf(ir.Map(t.Members.Locals, func(v View) *ir.Term { return v.Value })...)}
	if t.Members.Counter != nil {
		r.slots.Add(t.Members.Counter.Term())
	}
	return r
}

func (x *execution) spelt(b *trace.Branch) *trace.Branch {
	if other := x.renumbered[b]; other != nil {
		return other
	}
	return b
}

// name puts a value in place of the index, among the arguments in the family's name.
func (r *roster) name(value int64) string {
	index := regexp.MustCompile(`\b` + regexp.QuoteMeta(r.thread.Members.Index.Name) + `\b`)
	head, arguments, _ := strings.Cut(r.thread.Branch.Name, "(")
	switch {
	case index.MatchString(arguments):
		return head + "(" + index.ReplaceAllLiteralString(arguments, fmt.Sprint(value))
	case value == r.first:
		return r.thread.Branch.Name
	default:
		return fmt.Sprintf("%s #%d", r.thread.Branch.Name, value-r.first+1)
	}
}

// mover is the member that leads a transition, or nil.
func (r *roster) mover(t *Transition, e *ir.Evaluator) *member {
	if !slices.Contains(t.Inputs, r.thread.Members.Mover) {
		return nil
	}
	value, _ := e.Evaluate(r.thread.Members.Mover.Term()).Int64()
	if value < r.first || value-r.first >= int64(len(r.members)) {
		return nil
	}
	return &r.members[value-r.first]
}

// leader is the branch that makes a transition.
func (x *execution) leader(t *Transition, e *ir.Evaluator) *trace.Branch {
	for _, r := range x.rosters {
		if m := r.mover(t, e); m != nil {
			return m.branch
		}
	}
	if t.Thread != nil && t.Thread.Members != nil {
		return nil
	}
	return x.branchOf(t.Thread)
}

// outdate forgets how those members stood that a transition may change.
func (x *execution) outdate(t *Transition, e *ir.Evaluator) {
	for _, r := range x.rosters {
		if m := r.mover(t, e); m != nil {
			m.known = false
		} else if slices.ContainsFunc(t.Updates, func(u Update) bool { return r.slots.Has(u.Slot) }) {
			for i := range r.members {
				r.members[i].known = false
			}
		}
	}
}

// tellMembers adds their places and locals to an entry.
func (x *execution) tellMembers(step *trace.Step, e *ir.Evaluator) {
	tellsBlocked := x.tellsBlocked()
	for _, r := range x.rosters {
		if e.Evaluate(r.thread.Active) != ir.True {
			continue
		}
		for i := range r.members {
			m := &r.members[i]
			var own *ir.Evaluator
			if !m.known || tellsBlocked {
				own = x.evaluator(x.values, map[*ir.Var]*ir.Term{r.thread.Members.Index: ir.Number(r.first + int64(i))})
				x.observe(m, r.thread.Members, own)
			}
			if m.at != nil {
				blocked := tellsBlocked && own.Evaluate(m.at.Waits) == ir.True
				step.Places = append(step.Places, trace.Place{Branch: m.branch, Span: m.at.Span, Calls: m.at.Calls, Blocked: blocked})
			}
			step.Locals = append(step.Locals, m.locals...)
		}
	}
}

func (x *execution) observe(m *member, family *Members, own *ir.Evaluator) {
	m.known, m.at, m.locals = true, &family.Locations[0], nil
	if family.Counter != nil {
		i, _ := own.Evaluate(ir.Select(family.Counter.Term(), family.Index.Term())).Int64()
		m.at = &family.Locations[min(max(i, 0), int64(len(family.Locations)-1))]
	}
	if own.Evaluate(family.Left) == ir.True {
		m.at = nil
	}
	for _, v := range family.Locals {
		if own.Evaluate(v.Live) == ir.True {
			m.locals = append(m.locals, trace.Local{Branch: m.branch, Var: v.Var, Value: x.value(own, v.Value)})
		}
	}
}
