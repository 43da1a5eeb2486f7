package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir/trace"
)

// An expectation says what a search asks of the checks.
type expectation uint8

const (
	noFailure   expectation = iota // none fails
	anyOutcome                     // one may fail
	someFailure                    // one does fail
	thatFailure                    // one fails in the entry that the run names
)

// A walk is a search for a way in which a process has the run.
type walk struct {
	*machine
	env     *binding
	checks  expectation
	assumed bool // see try

	// beyond takes over where the run says no more: in the final entry of a prefix, and elsewhere.
	beyond func(w walk, n node) iter.Seq[edge]

	calls  bool // the process must agree with the run about the calls of operations
	guided bool
}

const (
	nodesPerEntry = 50
	spareNodes    = 100_000
)

func (m *machine) nodeLimit() int { return spareNodes + nodesPerEntry*len(m.entries) }

// accepts reports whether p has the run from a position on.
func (w walk) accepts(p process, at int) Truth {
	return w.from(node{at: at, rest: p}, w.nodeLimit())
}

func (w walk) from(start node, limit int) Truth {
	start.owes = w.checks >= someFailure
	attempt := func(w walk) Truth {
		return w.found(func() bool { return w.search(start, limit, w.edges) })
	}
	if start.at != elsewhere && w.explained() {
		guided := w
		guided.guided = true
		if attempt(guided) == True {
			return True
		}
	}
	return attempt(w)
}

// explained reports whether the run comes with hints.
func (m *machine) explained() bool {
	return slices.ContainsFunc(m.run.Steps, func(s trace.Step) bool { return s.Branch != nil })
}

// try offers the event of the run at a node, or an open one.
func (w walk) try(n node) try {
	t := try{hints: w.hintsAt(n.at), failures: w.checks != noFailure, assumed: w.assumed}
	t.mayFail = t.failures
	if n.at == elsewhere {
		t.view = view{machine: w.machine, env: w.env, now: n.state.parts()}
	} else {
		t.view = *w.viewAt(n.at, w.env)
	}
	// What follows a step is for the process to find out at its next try.
	t.next = nil
	t.fair = t.event == open || w.lasso() && n.at >= w.run.Loop
	return t
}

func (w walk) edges(n node) iter.Seq[edge] {
	t := w.try(n)
	if t.event == open {
		return w.beyond(w, n)
	}
	return func(yield func(edge) bool) {
		found := false
		// Hints that allow no move at all are set aside.
		for _, guided := range slices.Compact([]bool{w.guided, false}) {
			t.guided = guided
			for m := range n.rest.moves(t) {
				if w.calls && w.checks == noFailure && t.event.isStep() && m.after.call != w.entries[n.at].call {
					continue
				}
				e, ok := w.edge(n, t.event, m)
				if ok && t.event.isStep() {
					e.to.at = w.following(n.at)
				}
				found = found || ok
				if ok && !yield(e) {
					return
				}
			}
			if found {
				return
			}
		}
	}
}

// edge follows a move, if that meets the demand for a failure. The caller says where a step leads.
func (w walk) edge(n node, e event, m move) (edge, bool) {
	due := w.checks == thatFailure && n.at == w.run.Failure.Step
	pays := m.failed && (due || w.checks == someFailure)
	owes := n.owes && !pays
	comesBack := w.lasso() && n.at >= w.run.Loop
	switch {
	case owes && (due && !comesBack || e == ends):
		return edge{}, false
	case e == ends:
		return edge{}, true
	default:
		return edge{node{rest: m.rest, owes: owes}, m.served && !owes}, true
	}
}

func success(yield func(edge) bool) { yield(edge{}) }

func deadEnd(func(edge) bool) {}

// admitting succeeds at the end of a prefix unless the process surely cannot go on.
func admitting(w walk, n node) iter.Seq[edge] {
	t := w.try(n)
	if some([]event{ends, active, blocked}, func(e event) Truth {
		return w.found(func() bool { return can(n.rest, t.on(e)) })
	}) == False {
		return deadEnd
	}
	return success
}

// fulfilled succeeds at the end of a prefix if nothing more is asked.
func fulfilled(_ walk, n node) iter.Seq[edge] {
	if isAnything(n.rest) {
		return success
	}
	return deadEnd
}

// follows evaluates a process on the run from a position on.
func (m *machine) follows(p process, env *binding, at int) Truth {
	w := walk{machine: m, env: env, beyond: admitting}
	if at > m.final() {
		return Unknown
	}
	result := w.accepts(p, at)
	if result == False || m.entries[m.final()].event != open {
		return result
	}
	w.beyond = fulfilled
	return max(Unknown, w.accepts(p, at))
}

// cuts lists the positions at which p can end if it starts at a given one. With stepping, it must
// take a step first. They are complete unless a way was overlooked or leads beyond a prefix.
func (m *machine) cuts(p process, env *binding, at int, stepping bool) (cuts []int, complete bool) {
	w := walk{machine: m, env: env}
	edges := func(n node) iter.Seq[edge] {
		t := w.try(n)
		t.fair = false
		// Here a node owes the first step.
		if !n.owes && !slices.Contains(cuts, n.at) && can(n.rest, t.on(ends)) {
			cuts = append(cuts, n.at)
		}
		m.doubt = m.doubt || t.event == open
		if !t.event.isStep() {
			return deadEnd
		}
		return flatMap(n.rest.moves(t), func(step move) iter.Seq[edge] {
			return slices.Values([]edge{{to: node{at: m.following(n.at), rest: step.rest}}})
		})
	}
	complete = m.thorough(func() { m.search(node{at: at, rest: p, owes: stepping}, m.nodeLimit(), edges) })
	return cuts, complete
}
