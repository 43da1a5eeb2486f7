package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A branch is at the places that it reaches without a step, and at those that it was at before a
// blocked step. The front end has put a step on each way from a test to a place.

// A sighting is a branch at a place, with the value of its innermost `each` if it has one.
type sighting struct {
	thread *thread
	site   *ir.Site
	value  value
}

// A census gathers the sightings in one state. It is taken by offering the event `fails`, which goes
// down every way that takes no step, while nothing is let fail.
type census struct {
	sightings []sighting
	noted     map[sighting]bool
	queued    bool // some branch in the background has work left
}

func (c *census) note(s sighting) {
	if !c.noted[s] {
		c.noted[s], c.sightings = true, append(c.sightings, s)
	}
}

func (t try) takeCensus(p process) []sighting { return t.censusOf(p).sightings }

func (t try) censusOf(p process) *census {
	t.census, t.guided, t.after = &census{noted: map[sighting]bool{}}, false, after{}
	for range p.moves(t.on(fails)) {
		t.tick()
	}
	return t.census
}

// counted is the part of a statement in a census, or nil if that is its usual one.
func (t *try) counted(stmt ir.Stmt) iter.Seq[move] {
	switch stmt := stmt.(type) {
	case *ir.Place:
		s := sighting{t.thread, stmt.Site, unset}
		if stmt.Each != nil {
			s.value = t.present(stmt.Each)
		}
		if t.event == fails {
			t.census.note(s)
		}
	case *ir.Assert:
		if slices.ContainsFunc(t.observers, func(o *ir.Var) bool { return t.survey(stmt.Cond).mentions[o] }) {
			return t.upon(ends)
		}
	case *ir.Assign, *ir.Atomic, *ir.Spec:
		return none
	}
	return nil
}

// observation is the value of an observer, given the sightings.
func (m *machine) observation(o *ir.Var, sightings []sighting) value {
	threads := map[*thread]bool{}
	var values []value
	for _, s := range sightings {
		if s.site == o.Observes && !threads[s.thread] {
			threads[s.thread], values = true, append(values, s.value)
		}
	}
	switch o.Type.Kind {
	case ir.KindBool:
		return boolean(len(threads) > 0)
	case ir.KindInt:
		return whole(len(threads))
	default:
		return m.set(values)
	}
}

// A stay is a link in the chain of the places that a branch has stayed at through blocked steps.
type stay struct {
	sighting
	up *stay
}

// A located is a branch, or a whole program, of a theorem that speaks of places.
type located struct {
	stays *stay
	body  process
}

func (l located) moves(t try) iter.Seq[move] {
	if t.census != nil && t.event == fails {
		for s := l.stays; s != nil; s = s.up {
			t.census.note(s.sighting)
		}
	}
	var stays *stay
	if t.event == blocked {
		stays = t.staying(t.takeCensus(l))
	}
	return t.continuing(l.body.moves(t), func(m move) move {
		m.rest = located{stays, m.rest}
		return m
	})
}

// branchesOf gives the branches of a cobegin what they need beside their statements.
func (t *try) branchesOf(stmt *ir.Cobegin, g *group) *group {
	members := slices.Clone(g.members)
	for i, one := range members {
		body := one.process.(statement).Stmt
		switch {
		case slices.ContainsFunc(stmt.Branches, func(b ir.Branch) bool { return b.Background && b.Body == body }):
			members[i].process = background{one.process}
		case len(t.surveyStmt(body).sites) > 0:
			members[i].process = located{body: one.process}
		}
	}
	return t.group(members)
}

// staying is the one chain of this branch's own sightings.
func (t *try) staying(sightings []sighting) *stay {
	own := slices.DeleteFunc(sightings, func(s sighting) bool { return s.thread != t.thread })
	slices.SortFunc(own, func(a, b sighting) int { return a.site.Span.Start - b.site.Span.Start })
	var chain *stay
	for _, s := range own {
		link := stay{s, chain}
		if t.stays[link] == nil {
			t.stays[link] = &link
		}
		chain = t.stays[link]
	}
	return chain
}

// An observed is a program with places. Its assertions see who is at them, and it has only the runs that say the same.
type observed struct {
	program ir.Stmt
	body    process
}

// program is the process of a whole one.
func (s syntax) program(stmt ir.Stmt) process {
	if len(s.surveyStmt(stmt).sites) == 0 {
		return statement{stmt}
	}
	return observed{stmt, located{body: statement{stmt}}}
}

func (o observed) moves(t try) iter.Seq[move] {
	if t.census != nil {
		return o.body.moves(t)
	}
	inner, agrees := o.seen(t)
	if !agrees {
		return none
	}
	return t.continuing(o.body.moves(inner), func(m move) move {
		m.rest = observed{o.program, m.rest}
		return m
	})
}

// seen binds the observers of the program's places, and reports whether the run has no other values for them.
func (o observed) seen(t try) (inner try, agrees bool) {
	sightings := t.takeCensus(o.body)
	for i, observer := range t.observers {
		if !t.surveyStmt(o.program).sites[observer.Observes] {
			continue
		}
		x := t.observation(observer, sightings)
		if t.observed != nil && t.observed[i] != x {
			return t, false
		}
		t.env = &binding{v: observer, value: x, fixed: true, up: t.env}
	}
	return t, true
}

// observations are the values of all observers where the givens have come to a process. They are nil if there is no observer.
func (t try) observations(givens process) []value {
	if len(t.observers) == 0 {
		return nil
	}
	sightings := t.takeCensus(givens)
	return ir.Map(t.observers, func(o *ir.Var) value { return t.observation(o, sightings) })
}

// observerValue is what the run says of an observer, or unset.
func (v *view) observerValue(x *ir.Var) value {
	i := slices.IndexFunc(v.observers, func(o *ir.Var) bool { return o == x })
	if i < 0 || v.observed == nil {
		return unset
	}
	return v.observed[i]
}

// loadObserved takes the values of the observers from an entry of the run. They are nil if it has none.
func (m *machine) loadObserved(given []*ir.Term) ([]value, error) {
	if len(m.observers) == 0 || len(given) != len(m.observers) {
		return nil, nil
	}
	values := make([]value, len(given))
	for i, o := range m.observers {
		var err error
		if values[i], err = m.admit(given[i], o.Type, o.Name); err != nil {
			return nil, err
		}
	}
	return values, nil
}
