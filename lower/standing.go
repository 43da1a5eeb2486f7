package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// The places of the source. The front end has put a step on each way from a test to a place, so a
// branch is at those that its remainder reaches without a step. The normal form lists them as it does
// a loop's invariants: each is a hint that fails wherever it is reached, and holds nothing up.

// A label of a place, in one call and one branch.
type visit struct {
	id    int
	site  *ir.Site
	value *ir.Term // of the innermost `each`, if any
}

// A standing is a statement whose branch is at a place until it makes an active step or ends.
type standing struct {
	header
	visit *visit
	body  node
}

func (l *lowerer) placed(stmt *ir.Place, s scope) node {
	v := &visit{id: l.header(s.span, false).id, site: stmt.Site}
	if stmt.Each != nil {
		v.value = l.places[stmt.Each].root
	}
	return l.standing(v, l.stmt(stmt.Body, s))
}

func (nt *nodeTable) standing(v *visit, body node) node {
	return nt.share(nodeKey{kind: kindPlace, number: v.id, first: body}, func() node { return &standing{nt.around(body), v, body} })
}

// plc: l: S  <->  at(l) and S, where what remains after any step but an active one is at l again
func (b *standing) rule(l *logic) normal {
	n := l.normal(b.body)
	n.cases = decided(n.cases)
	n.fails = append(slices.Clip(n.fails), failure{condition: anyway, check: check{holds: ir.False, kind: hint, visit: b.visit}})
	return n.mapped(func(c stepCase) stepCase {
		if c.mode != active && c.mode != exiting {
			c.rest = l.standing(b.visit, c.rest)
		}
		return c
	}).by(Plc)
}

func (b *standing) print(p *printer) { p.around(b.visit.site.Name+": ", b.body, "") }

// isOwnVisit tells the places of a thread from the other failures, and from the places of its branches.
func isOwnVisit(f failure) bool { return f.check.visit != nil && f.thread == nil }

// keepingPlaces gives the cases of a thread's form. One that is not active keeps the thread at its
// places, also where it has come to the end of their statements.
func (l *logic) keepingPlaces(form normal) []stepCase {
	cases := form.cases
	for _, f := range form.fails {
		if !isOwnVisit(f) {
			continue
		}
		stays := func(g failure) bool {
			return isOwnVisit(g) && g.check.visit == f.check.visit && l.reaches(g.condition) == ir.True
		}
		var kept normal
		for _, c := range decided(cases) {
			if c.mode == active || slices.ContainsFunc(l.normal(c.rest).fails, stays) {
				kept.add(c)
				continue
			}
			here, elsewhere := c, c
			here.guard, here.rest = ir.And(c.guard, l.reaches(f.condition)), l.standing(f.check.visit, c.rest)
			elsewhere.guard = ir.And(c.guard, ir.Not(l.reaches(f.condition)))
			kept.add(here, elsewhere)
		}
		cases = kept.cases
	}
	return cases
}

// arrivals are for a place behind a long loop that has neither stepped nor tested. The branch has been there
// since its last step, but its remainder gets there only by silent steps, after which it would have to be
// tried. So each silent step that reaches a new place has a copy after which it need not.
func (l *logic) arrivals(t *thread, form normal, cases []stepCase) []stepCase {
	var copies []stepCase
	for _, c := range cases {
		if c.mode != silent || c.thread != nil {
			continue
		}
		after, arrives := l.normal(c.rest), ir.False
		for _, f := range after.fails {
			if v := f.check.visit; v != nil {
				arrives = ir.Or(arrives, ir.And(storeOf(c.slots).read(l.reaches(f.condition)), ir.Not(l.standsAt(form, v))))
			}
		}
		c.guard, c.arrives = ir.And(c.guard, arrives), true
		if !ir.Plausible(c.guard) {
			continue
		}
		l.weaken(false, c.span, "a branch may be seen short of a place that follows a loop without a step")
		if t.fork != nil {
			copies = append(copies, c)
		}
	}
	return copies
}

func (l *logic) standsAt(form normal, v *visit) *ir.Term {
	stands := ir.False
	for _, f := range form.fails {
		if f.check.visit == v {
			stands = ir.Or(stands, l.reaches(f.condition))
		}
	}
	return stands
}

// A placeClaim is an `assert` about places. No run gets past one that fails, but a census does, so that
// where a branch stands never depends on where branches stand.
type placeClaim struct {
	header
	checks []check
}

func (c *placeClaim) rule(l *logic) normal {
	n := checked(c.checks, normal{ends: anyway})
	n.ends.guard = ir.Or(l.census, n.ends.guard)
	return n.by(Ast)
}

// reaches says when a branch gets to the place of a visit without a step.
func (l *logic) reaches(way condition) *ir.Term {
	return ir.Substitute(l.closed(way), ir.Bindings{l.census: ir.True})
}

func (c *placeClaim) print(p *printer) { p.text("assert ", allHold(c.checks).String()) }

func (l *lowerer) speaksOfPlaces(t *ir.Term) bool {
	return slices.ContainsFunc(l.theorem.Observers, func(o *ir.Var) bool { return ir.Mentions(t, o) })
}

func (l *lowerer) speaksOfPlacesIn(stmt ir.Stmt) bool {
	mentioned := usesOf([]ir.Stmt{stmt}, nil).mentioned
	return slices.ContainsFunc(l.theorem.Observers, func(o *ir.Var) bool { return mentioned[o] })
}

// declareObservers gives each a slot, which stands for it until the threads have counters.
func (l *lowerer) declareObservers() {
	if len(l.theorem.Observers) > 0 {
		l.census = l.slot("census", ir.Bool, slotInfo{hidden: true}).Term()
	}
	for _, o := range l.theorem.Observers {
		slot := l.slot(o.Name, o.Type, slotInfo{hidden: true}).Term()
		slot.Var.Observes = o.Observes // so that a remainder prints as the source does
		l.places[o] = place{root: slot}
		l.sys.Observers = append(l.sys.Observers, system.View{Var: o, Value: slot})
	}
}

// resolveObservers puts a term over the counters in the place of each observer's slot.
func (a *assembly) resolveObservers() {
	if len(a.sys.Observers) == 0 {
		return
	}
	values := ir.Bindings{a.census: ir.False}
	for i, o := range a.theorem.Observers {
		view := &a.sys.Observers[i]
		values[view.Value] = a.observed(o)
		view.Value = values[view.Value]
	}
	a.sys.Slots = slices.DeleteFunc(a.sys.Slots, func(v *ir.Var) bool { return values[v.Term()] != nil })
	a.sys.Rewrite(values.Rewriter().Apply)
}

// A presence says when one thread is at a place.
type presence struct {
	thread  *thread
	value   *ir.Term
	members []*family // those that the thread lies in, whose movers say which member is meant
	when    *ir.Term
}

func (a *assembly) presences(site *ir.Site) []*presence {
	var all []*presence
	for _, f := range a.visits {
		if f.check.visit.site != site {
			continue
		}
		i := slices.IndexFunc(all, func(p *presence) bool { return p.thread == f.thread })
		if i < 0 {
			i, all = len(all), append(all, &presence{f.thread, f.check.visit.value, f.thread.families(), ir.False})
		}
		isMover := func(v *ir.Var) bool {
			return slices.ContainsFunc(all[i].members, func(m *family) bool { return m.mover == v })
		}
		all[i].when = ir.Or(all[i].when, a.reaches(condition{slices.DeleteFunc(slices.Clone(f.inputs), isMover), f.guard}))
	}
	return all
}

// families lists those that t is or lies in, from the innermost.
func (t *thread) families() []*family {
	var all []*family
	for ; t != nil; t = t.parent {
		if t.members != nil {
			all = append(all, t.members)
		}
	}
	return all
}

// observed is how many branches are at a place, whether any is, or the values of those that are.
func (a *assembly) observed(o *ir.Var) *ir.Term {
	presences := a.presences(o.Observes)
	switch typ := o.Type; typ.Kind {
	case ir.KindBool:
		return ir.Or(ir.Map(presences, func(p *presence) *ir.Term { return someMember(p.members, p.when) })...)
	case ir.KindInt:
		return ir.Add(append(ir.Map(presences, (*presence).count), ir.Number(0))...)
	default:
		values := ir.NewSet(typ)
		for _, p := range presences {
			values = ir.Union(values, p.values(typ))
		}
		return values
	}
}

// overMembers reads a condition on the mover for a variable that ranges over the family.
func (f *family) overMembers(when *ir.Term) (*ir.Var, *ir.Term) {
	j := ir.NewVar(f.index.Name, f.index.Type, ir.Bound)
	return j, ir.Substitute(when, ir.Bindings{f.mover.Term(): j.Term()})
}

func someMember(families []*family, when *ir.Term) *ir.Term {
	for _, f := range families {
		when = ir.Exists(f.overMembers(when))
	}
	return when
}

func (p *presence) count() *ir.Term {
	switch len(p.members) {
	case 0:
		return ir.Ite(p.when, ir.Number(1), ir.Number(0))
	case 1:
		return ir.Count(p.members[0].overMembers(p.when))
	}
	panic(unsupported(p.thread.start.about().span, "counting the branches of one `each` of unknown size inside another"))
}

func (p *presence) values(typ *ir.Type) *ir.Term {
	if len(p.members) > 0 && p.value == p.members[0].index.Term() {
		j, when := p.members[0].overMembers(someMember(p.members[1:], p.when))
		return ir.Tabulate(typ, j, when)
	}
	return ir.Members(typ, []*ir.Term{p.value}, []*ir.Term{someMember(p.members, p.when)})
}
