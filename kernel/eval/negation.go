package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A negation is the runs that none of its members has. It follows all of their moves at once,
// which is exact for a finite run.
//
// For an infinite run it gives two bounds. If from some step on no member is ever served, none has
// the run; a quiet negation has guessed that this step has come. If from some step on every move
// is served, some member has the run; a lenient try rules out no more than that.
type negation struct {
	*group
	quiet bool
}

func (m *machine) negate(p process) process {
	return negation{group: m.group([]member{{process: p}})}
}

func (n negation) moves(t try) iter.Seq[move] {
	t.negated = true
	inner := t
	inner.guided, inner.failures, inner.mayFail, inner.assumed, inner.lenient = false, false, false, false, !t.lenient
	switch t.event {
	case fails:
		return none
	case ends:
		ending := t.found(func() bool {
			return slices.ContainsFunc(n.members, func(one member) bool { return can(one.process, inner) })
		})
		t.doubt = t.doubt || ending == Unknown
		if ending != False {
			return none
		}
		return t.upon(ends)
	}
	return flatMap(t.completions(t.variables()), func(a after) iter.Seq[move] {
		inner.after = a
		return n.follow(inner)
	})
}

// follow makes every move of every member, for a step whose outcome is settled.
func (n negation) follow(inner try) iter.Seq[move] {
	var next []member
	anyServed, allServed := false, true
	complete := inner.thorough(func() {
		for _, one := range n.members {
			for m := range one.process.moves(inner) {
				next = append(next, member{process: m.rest})
				anyServed, allServed = anyServed || m.served, allServed && m.served
			}
		}
	})
	inner.doubt = inner.doubt || !complete
	rest := negation{inner.group(inner.merge(next)), n.quiet}
	step := move{rest: rest, after: inner.after}
	switch lenient := !inner.lenient; {
	case !complete || n.quiet && anyServed || slices.ContainsFunc(next, func(one member) bool { return isAnything(one.process) }):
		return none
	case len(next) == 0:
		step.rest, step.served = conjunction{rest.group}, true
	case lenient || n.quiet:
		step.served = n.quiet || !allServed
	case inner.fair && !anyServed:
		return slices.Values([]move{{rest: negation{rest.group, true}, after: inner.after}, step})
	}
	return only(step)
}

// completions lists the ways to settle what the step leaves in some variables.
func (t try) completions(variables []*ir.Var) iter.Seq[after] {
	i := slices.IndexFunc(variables, func(x *ir.Var) bool { return t.result(x) == unset })
	if i < 0 {
		return slices.Values([]after{t.after})
	}
	x := variables[i]
	return flatMap(t.choices(x.Type, x, nil, t.present(x)), func(left value) iter.Seq[after] {
		further := t
		further.after = t.after.with(x, left)
		return further.completions(variables[i+1:])
	})
}
