package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// mostExplanations bounds those that are followed at once.
const mostExplanations = 50_000

// An explanation is a way for the specification of `refines` or `linearizable` to have the run so far.
type explanation struct {
	state   value   // the list of the globals, as the specification has them
	rest    process // for `refines`
	results value   // for `linearizable`: a list with an entry for each open call; see notYet
}

// An inquiry is all the explanations of a prefix. It is not changed once it is made.
type inquiry struct {
	goal *ir.Term
	open []callStep // the calls that have been entered and not left
	all  []explanation

	failed   bool // in one of them the specification fails a check
	doubtful bool // some may be missing
}

// broken says whether the prefix refutes the goal.
func (q *inquiry) broken() Truth {
	switch {
	case q.failed || len(q.all) == 0 && !q.doubtful:
		return True
	case q.doubtful:
		return Unknown
	default:
		return False
	}
}

func (m *machine) inquire(goal *ir.Term, first []value) *inquiry {
	start := explanation{state: m.list(first), results: m.list(nil)}
	if goal.Object().Kind == ir.Refines {
		start.rest = statement{goal.Args[0].Stmt}
	}
	return m.completed(&inquiry{goal: goal}, func() []explanation { return []explanation{start} })
}

// completed fills an inquiry with some explanations, and with all that they lead to unseen.
func (m *machine) completed(q *inquiry, some func() []explanation) *inquiry {
	complete := m.thorough(func() {
		seen := map[explanation]bool{}
		for work := some(); len(work) > 0 && !q.failed && m.tick(); work = work[1:] {
			if e := work[0]; !seen[e] {
				seen[e], q.all = true, append(q.all, e)
				work = append(work, m.unseenSteps(q, e)...)
			}
			if len(q.all) > mostExplanations {
				m.doubt = true
				return
			}
		}
	})
	q.doubtful = q.doubtful || !complete
	return q
}

func (m *machine) unseenSteps(q *inquiry, e explanation) []explanation {
	if e.rest == nil {
		return m.takeEffect(q, e)
	}
	q.failed = q.failed || can(e.rest, m.specTry(e, fails))
	return m.specSteps(e, e.state.parts())
}

func (m *machine) specTry(e explanation, kind event) try {
	return try{view: view{machine: m, now: e.state.parts(), event: kind}, hints: noHints}
}

// specSteps are the steps of a refined program that leave the given globals.
func (m *machine) specSteps(e explanation, globals []value) (next []explanation) {
	for _, kind := range []event{active, blocked} {
		t := m.specTry(e, kind)
		t.after.globals = globals
		for step := range e.rest.moves(t) {
			next = append(next, explanation{m.list(globals), step.rest, e.results})
		}
	}
	return next
}

// notYet is the entry of a call that has not been put in the order. Any other is the list of its results, in a list.
func (m *machine) notYet() value { return m.list(nil) }

// takeEffect puts one more open call at the end of the order.
func (m *machine) takeEffect(q *inquiry, e explanation) (next []explanation) {
	for i, call := range q.open {
		if e.results.parts()[i] != m.notYet() {
			continue
		}
		t, op := m.specTry(e, active), call.operation
		for k, param := range op.Params {
			t = t.declare(binding{v: param, value: call.values.parts()[k], fixed: true})
		}
		outputs := carried(ir.Leaving, op)
		for _, v := range outputs {
			standard, s := t.standard(v.Type)
			m.doubt = m.doubt || s != nil
			t = t.declare(binding{v: v, value: standard})
		}
		q.failed = q.failed || can(statement{op.Spec}, t.on(fails))
		for step := range (statement{op.Spec}).moves(t) {
			left := func(v *ir.Var) value { return m.lookup(step.after, v) }
			results := slices.Clone(e.results.parts())
			results[i] = m.list([]value{m.list(ir.Map(outputs, left))})
			next = append(next, explanation{state: m.list(ir.Map(m.globals, left)), results: m.list(results)})
		}
	}
	return next
}

// afterStep is the inquiry into a prefix that is longer by one step.
func (m *machine) afterStep(q *inquiry, call callStep, globals []value) *inquiry {
	longer := &inquiry{goal: q.goal, open: q.open, doubtful: q.doubtful}
	var follow func(explanation) []explanation
	switch {
	case q.failed || len(q.all) == 0:
		return q
	case q.goal.Object().Kind == ir.Refines:
		seen := slices.Clone(q.all[0].state.parts())
		for _, v := range q.goal.Object().Globals {
			seen[m.slots[v]] = globals[m.slots[v]]
		}
		if m.list(seen) == q.all[0].state {
			return q
		}
		follow = func(e explanation) []explanation { return m.specSteps(e, seen) }
	case call.phase == ir.Entering:
		longer.open = append(slices.Clip(q.open), call)
		follow = func(e explanation) []explanation {
			e.results = m.list(append(slices.Clip(e.results.parts()), m.notYet()))
			return []explanation{e}
		}
	case call.phase == ir.Leaving:
		i := slices.IndexFunc(q.open, func(c callStep) bool { return c.caller == call.caller })
		if i < 0 { // no program has such a run
			return q
		}
		longer.open = slices.Delete(slices.Clone(q.open), i, i+1)
		follow = func(e explanation) []explanation {
			if e.results.parts()[i] != m.list([]value{call.values}) {
				return nil
			}
			e.results = m.list(slices.Delete(slices.Clone(e.results.parts()), i, i+1))
			return []explanation{e}
		}
	default:
		return q
	}
	return m.completed(longer, func() []explanation { return slices.Concat(ir.Map(q.all, follow)...) })
}

// inquiryIntoRun follows the run, with any loop once, as far as the goal holds.
func (m *machine) inquiryIntoRun(goal *ir.Term) (q *inquiry, at int) {
	q = m.inquire(goal, m.entries[0].now)
	for ; at < len(m.entries) && m.entries[at].event.isStep() && q.broken() != True; at++ {
		q = m.afterStep(q, m.entries[at].call, m.entries[at].after)
	}
	return q, at
}

// object evaluates a goal about an object on the whole run.
func (m *machine) object(goal *ir.Term) Truth {
	if goal.Object().Kind == ir.LockFree {
		return m.starves().not()
	}
	q, _ := m.inquiryIntoRun(goal)
	if q.broken() == False && m.run.Shape != trace.Finite {
		return Unknown
	}
	return q.broken().not()
}

// blameObject says how such a goal fails.
func (m *machine) blameObject(goal *ir.Term) Blame {
	if goal.Object().Kind == ir.LockFree {
		return Blame{Part: goal.String(), Because: "the loop makes steps inside calls, and none returns"}
	}
	q, at := m.inquiryIntoRun(goal)
	b := Blame{Part: goal.String(), Step: min(at, m.final())}
	switch kind := goal.Object().Kind; {
	case q.failed && kind == ir.Refines:
		b.Because = "the specification fails a check as it follows this run"
	case q.failed:
		b.Because = "a right side fails a check in some order of these calls"
	case kind == ir.Refines:
		b.Because = "no run of the specification makes these changes"
	default:
		b.Because = "no order of the calls gives these results"
	}
	return b
}

// An objection is the denial of `refines` or `linearizable`, for a hunt. It has any run once the goal is broken.
type objection struct {
	goal    *ir.Term
	inquiry *inquiry // nil before the first step
}

func (o objection) moves(t try) iter.Seq[move] {
	if o.inquiry == nil {
		o.inquiry = t.inquire(o.goal, t.now)
	}
	if !t.event.isStep() {
		if o.inquiry.broken() == True {
			return t.upon(ends)
		}
		return none
	}
	globals := ir.Map(t.globals, func(v *ir.Var) value {
		if x := t.result(v); x != unset {
			return x
		}
		return t.present(v)
	})
	o.inquiry = t.afterStep(o.inquiry, t.after.call, globals)
	if o.inquiry.broken() == True {
		return only(move{rest: conjunction{t.group(nil)}, after: t.after, served: true})
	}
	return only(move{rest: o, after: t.after})
}

// A starvation is the denial of `lockfree`, for a hunt: from some step on no call returns, and steps inside calls recur.
type starvation struct{ begun bool }

func (s starvation) moves(t try) iter.Seq[move] {
	return func(yield func(move) bool) {
		phase := t.after.call.phase
		if !t.event.isStep() || !s.begun && !yield(move{rest: s, after: t.after}) {
			return
		}
		if phase == ir.Inside || s.begun && phase != ir.Leaving {
			yield(move{rest: starvation{true}, after: t.after, served: phase == ir.Inside})
		}
	}
}

// denialOf is the process that has the runs on which a goal is false.
func denialOf(goal *ir.Term) process {
	switch o := goal.Object(); {
	case o == nil:
		return formula{goal, false}
	case o.Kind == ir.LockFree:
		return starvation{}
	default:
		return objection{goal: goal}
	}
}
