package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// wayLimit is the most configurations that are visited inside one `atomic`.
const wayLimit = 100_000

// A configuration is a point on a way through the body of an `atomic`.
type configuration struct {
	rest   process
	values value // the list of the values of view.variables
}

// An outcome is where a way through an `atomic` leads: the list of the values of view.variables, and
// done or an exit. It is the zero outcome if the way fails a check or comes back to where it has been.
type outcome configuration

// atomic runs its body to the end, with no environment and no blocked step.
func (t *try) atomic(stmt *ir.Atomic) iter.Seq[move] {
	fallible := t.fallible(stmt)
	if t.event == ends || t.event == fails && !fallible || t.hintedElsewhere(stmt) {
		return none
	}
	if t.event == active && (t.assumed || !fallible) {
		return flatMap(t.ways(stmt), t.finish)
	}
	dependence := t.dependence
	results, complete := t.allWays(stmt)
	if slices.Contains(results, outcome{}) {
		return t.upon(fails)
	}
	if t.event == blocked && len(results) > 0 {
		return none
	}
	if !complete {
		t.doubt = true
		return none
	}
	if len(results) == 0 {
		t.dependence = dependence // the whole is tried again
		return t.stepTo(blocked, nil, statement{stmt})
	}
	return flatMap(slices.Values(results), t.finish)
}

// An attempt is an `atomic` with all that its ways depend on.
type attempt struct {
	stmt  *ir.Atomic
	now   value
	env   *binding
	hints *hints
}

// allWays collects the ways, up to one that fails. It gives up at once where it has given up before, which is costly.
func (t *try) allWays(stmt *ir.Atomic) (results []outcome, complete bool) {
	t.dependence++
	if t.guardRefusesAll(stmt.Body) {
		return nil, true
	}
	if len(t.abandoned) > 0 && t.abandoned[t.attempt(stmt)] {
		return nil, false
	}
	complete = t.thorough(func() {
		for way := range t.ways(stmt) {
			results = append(results, way)
			if way.rest == nil {
				break
			}
		}
	})
	if !complete && len(results) == 0 {
		t.abandoned[t.attempt(stmt)] = true
	}
	return results, complete
}

func (t *try) attempt(stmt *ir.Atomic) attempt {
	return attempt{stmt, t.list(t.now), t.shared(t.env), t.hints}
}

// finish is the step that leaves the values at the end of a way.
func (t *try) finish(way outcome) iter.Seq[move] {
	if way.rest == nil {
		return none
	}
	values := way.values
	var writes *change
	for i, x := range t.variables() {
		if values.parts()[i] != t.present(x) {
			writes = &change{x, values.parts()[i], writes}
		}
	}
	return t.stepTo(active, writes, way.rest)
}

// ways lists the outcome of each way through an `atomic`.
func (t *try) ways(stmt *ir.Atomic) iter.Seq[outcome] {
	variables := t.variables()
	return func(yield func(outcome) bool) {
		onPath := map[configuration]bool{}
		var visit func(c configuration) bool
		visit = func(c configuration) bool {
			looping, seen := onPath[c]
			inner := t.undisturbed(c.values.parts())
			switch {
			case looping:
				return yield(outcome{})
			case seen:
				return true
			case can(c.rest, inner.on(fails)) && !yield(outcome{}):
				return false
			case len(onPath) >= wayLimit:
				t.doubt = true
				return false
			}
			for _, ending := range inner.endings(c.rest) {
				if !yield(outcome{ending, c.values}) {
					return false
				}
			}
			onPath[c] = true
			for m := range c.rest.moves(inner) {
				left := ir.Map(variables, func(x *ir.Var) value { return t.lookup(m.after, x) })
				if !visit(configuration{m.rest, t.list(left)}) {
					return false
				}
			}
			onPath[c] = false
			return true
		}
		visit(configuration{statement{stmt.Body}, t.list(ir.Map(variables, t.present))})
	}
}

// undisturbed offers an active step of any outcome, from a state inside an `atomic`.
func (t try) undisturbed(values []value) try {
	t.now, t.env = values[:len(t.globals)], t.env.holding(values[len(t.globals):])
	t.event, t.after, t.guided, t.fair, t.assumed = active, after{}, false, false, true
	return t
}

// holding is the chain with other values for the locals that can change.
func (b *binding) holding(values []value) *binding {
	if len(values) == 0 {
		return b
	}
	link := *b
	if b.changes() {
		link.value, values = values[0], values[1:]
	}
	link.up = b.up.holding(values)
	return &link
}
