package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Streett pair is two marks: infinitely many requests must get infinitely many responses. Among the
// rules a request is made where it is listed as pending, so a case that knows nothing of a pair makes no
// request, and two that make one step together make the requests of both.

// A pair is a request with the marks that are owed to it.
type pair struct {
	request   int
	responses []int
}

// publish tells the system about a pair.
func (b *builder) publish(p pair) {
	b.sys.Marks[p.request].IsRequest = true
	for _, response := range p.responses {
		b.sys.Marks[response].Request = &p.request
	}
}

// guessing does without a pair, for the rules that count marks one by one. The slot `over` may be set in
// any step. After that no step makes the request, and none owes a response.
func (p pair) guessing(over *ir.Var, c stepCase) stepCase {
	if c.mode.isSilent() {
		return c
	}
	guess := ir.NewVar("last request", ir.Bool, ir.Input)
	c.condition = c.and(condition{[]*ir.Var{guess}, ir.Not(ir.And(over.Term(), c.putsOff(p.request)))})
	c.slots = append(slices.Clip(c.slots), system.Update{Slot: over, Value: ir.Or(over.Term(), guess.Term())})
	c.pending = slices.DeleteFunc(slices.Clone(c.pending), func(q system.Pending) bool { return q.Mark == p.request })
	for i, q := range c.pending {
		if slices.Contains(p.responses, q.Mark) {
			c.pending[i].When = ir.And(q.When, ir.Not(over.Term()))
		}
	}
	return c
}

// turnRequests restates them as the system wants them: a step makes a request by serving it.
func (b *builder) turnRequests() {
	if !b.sys.HasPairs() {
		return
	}
	for _, t := range b.sys.Transitions {
		if t.Kind != system.Step {
			continue
		}
		listed := stepCase{pending: t.Pending}
		t.Pending = nil
		for mark, m := range b.sys.Marks {
			when := listed.putsOff(mark)
			if m.IsRequest {
				when = ir.Not(when)
			}
			if when != ir.False {
				t.Pending = append(t.Pending, system.Pending{Mark: mark, When: when})
			}
		}
	}
}

// putOff words a mark that a case lists.
func (b *builder) putOff(p system.Pending) string {
	if b.sys.Marks[p.Mark].IsRequest {
		return "(" + b.sys.MarkText(p.Mark) + ", made if " + p.When.String() + ")"
	}
	return b.sys.Obligation(p)
}

// A streett is `(always eventually p) -> (always eventually q)` for two actions.
type streett struct {
	header
	p, q *ir.Term
	ends *ir.Term
	pair
}

// streettForm reads a disjunction of formulas `always eventually q` and at most one `eventually always
// not p`, each about one step. It gives nil for the q of any other, and for a p that is missing.
func streettForm(t *ir.Term, s scope) (p, q *ir.Term) {
	if !s.top || s.stepwise {
		return nil, nil
	}
	var recurring []*ir.Term
	for _, part := range alternatives(t) {
		recurs, lasts := under(part, ir.OpAlways, ir.OpEventually), under(part, ir.OpEventually, ir.OpAlways)
		switch {
		case recurs != nil:
			recurring = append(recurring, recurs)
		case lasts != nil && p == nil:
			p = not(lasts)
		default:
			return nil, nil
		}
	}
	if recurring == nil {
		return nil, nil
	}
	return p, build(ir.OpOr, recurring...)
}

// disjunction translates a temporal one. Where it can, it makes no guess at which part holds.
func (l *lowerer) disjunction(t *ir.Term, s scope) node {
	switch p, q := streettForm(t, s); {
	case q == nil:
		return l.or(l.formulas(t.Args, s)...)
	case p == nil:
		return l.formula(build(ir.OpAlways, build(ir.OpEventually, q)), s)
	default:
		return l.streett(l.total(p, s), l.total(q, s), l.total(build(ir.OpImplies, p, q), s), s)
	}
}

func (l *logic) streett(p, q, ends *ir.Term, s scope) *streett {
	n := &streett{l.header(s.span, false), p, q, ends, pair{l.mark(p.String()), []int{l.mark(q.String())}}}
	l.publish(n.pair)
	return n
}

// streettForAll translates `forall v :: body` as the fair share of a family is: one pair, for a value that a
// constant names and that may be any. It gives nil unless body has that form and t is a subrange.
func (l *lowerer) streettForAll(v *ir.Var, t *ir.Type, body *ir.Term, s scope) node {
	p, q := streettForm(body, s)
	if p == nil || t.Kind != ir.KindInt || !t.Finite() {
		return nil
	}
	instances, ends := l.onConstants(v, t, body, s), l.total(ir.MakeBinder(ir.OpForall, v, build(ir.OpImplies, p, q)), s)
	watched := ir.NewVar("some "+v.Name, l.nonEmpty(t), ir.Static)
	l.sys.Constants = append(l.sys.Constants, watched)
	defer l.bind(v, place{root: watched.Term()})()
	n := l.streett(ir.And(ir.Fits(watched.Term(), t), l.total(p, s)), l.total(q, s), ends, s)
	l.sys.Marks[n.request].Member, l.sys.Marks[n.responses[0]].Member = watched, watched
	l.weaken(false, s.span, "the given is assumed only for some values of "+v.Name)
	return l.and(instances, n)
}

func alternatives(t *ir.Term) []*ir.Term {
	if t = plain(t); t.Op != ir.OpOr || !t.Has(ir.HasTemporal) {
		return []*ir.Term{t}
	}
	return slices.Concat(ir.Map(t.Args, alternatives)...)
}

// under is the formula about one step that stands under two operators in t, or nil.
func under(t *ir.Term, outer, inner ir.Op) *ir.Term {
	if t.Op != outer {
		return nil
	}
	if t = plain(t.Args[0]); t.Op != inner || t.Args[0].Has(ir.HasTemporal) {
		return nil
	}
	return t.Args[0]
}

// strt: it may end where p -> q holds, and any step keeps it. The step makes the request if p holds,
// and puts off the response unless q does.
func (n *streett) rule(*logic) normal {
	form := step(n, Strt, system.Pending{Mark: n.request, When: inStep(n.p)}, system.Pending{Mark: n.responses[0], When: ir.Not(inStep(n.q))})
	form.ends = condition{guard: inLastState(n.ends)}
	return form
}

func (n *streett) print(p *printer) {
	p.text("(always eventually (", n.p.String(), ")) -> (always eventually (", n.q.String(), "))")
}
