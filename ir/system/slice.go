package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Slice drops the constants, slots and inputs on which no guard and no mark depends, and the hints
// that mention them. The slice has a counterexample exactly when s has one. Its transitions keep
// their indexes and its variables their identities, so s.Run takes a Path of the slice.
func Slice(s *System) *System { return s.slice(nil) }

// SliceWithHints is Slice, but keeps whatever the invariants, ranks and facts mention.
func SliceWithHints(s *System) *System {
	hints := slices.Concat(s.Invariants, slices.Concat(s.Ranks...))
	facts := ir.Map(s.Facts, func(f Fact) *ir.Term { return f.Body })
	return s.slice(append(facts, ir.Map(hints, func(c ir.Clause) *ir.Term { return c.Term })...))
}

func (s *System) slice(wanted []*ir.Term) *System {
	if s.Unsliced {
		wanted = append(wanted, ir.Map(slices.Concat(s.Constants, s.Slots), (*ir.Var).Term)...)
	}
	return s.restrict(s.relevant(wanted))
}

// Support is a growing set of variables and functions: those that some terms depend on, be it
// through the body of a function or the bounds of a type.
type Support struct {
	Vars   []*ir.Var // in order of discovery; none that is bound
	Funcs  []*ir.Func
	Opaque []*ir.Type

	vars  map[*ir.Var]bool
	funcs map[*ir.Func]bool
	terms map[*ir.Term]bool
}

// SupportOf is what the terms depend on.
func SupportOf(ts ...*ir.Term) *Support {
	s := &Support{vars: map[*ir.Var]bool{}, funcs: map[*ir.Func]bool{}, terms: map[*ir.Term]bool{}}
	s.Add(ts...)
	return s
}

// Has reports whether v is in the set.
func (s *Support) Has(v *ir.Var) bool { return s.vars[v] }

// Add adds what the terms depend on. It skips nil.
func (s *Support) Add(ts ...*ir.Term) {
	for _, t := range ts {
		if t == nil || t.Op == ir.OpLit || s.terms[t] {
			continue
		}
		s.terms[t] = true
		if !t.Type.Scalar() {
			s.addType(t.Type)
		}
		if t.Var != nil {
			s.AddVar(t.Var)
		}
		if t.Func != nil {
			s.addFunc(t.Func)
		}
		s.Add(t.Args...)
	}
}

// AddVar adds a variable, after what its type depends on.
func (s *Support) AddVar(v *ir.Var) {
	if s.vars[v] {
		return
	}
	s.vars[v] = true
	s.addType(v.Type)
	if v.Role != ir.Bound {
		s.Vars = append(s.Vars, v)
	}
}

func (s *Support) addFunc(f *ir.Func) {
	if s.funcs[f] {
		return
	}
	s.funcs[f], s.Funcs = true, append(s.Funcs, f)
	for _, p := range f.Params {
		s.AddVar(p)
	}
	s.addType(f.Result)
	s.Add(f.Body)
}

func (s *Support) addType(t *ir.Type) {
	if t == nil {
		return
	}
	s.Add(t.Lo, t.Hi)
	s.addType(t.Index)
	s.addType(t.Elem)
	for _, f := range t.Fields {
		s.addType(f.Type)
	}
	if t.Size != nil && !slices.Contains(s.Opaque, t) {
		s.Opaque = append(s.Opaque, t)
		s.AddVar(t.Size)
	}
}

// relevant is what decides whether a path is a counterexample, and what the extra terms depend on.
func (s *System) relevant(extra []*ir.Term) *Support {
	kept := SupportOf(extra...)
	values := map[*ir.Var][]*ir.Term{}
	for _, t := range s.Transitions {
		kept.Add(t.Guard)
		for _, p := range t.Pending {
			kept.Add(p.When)
		}
		for _, u := range t.Updates {
			values[u.Slot] = append(values[u.Slot], u.Value)
		}
		for _, input := range t.Inputs {
			if ir.Inhabited(input.Type) != ir.True {
				kept.AddVar(input)
			}
		}
	}
	for _, thread := range s.Threads {
		kept.Add(thread.Active)
		if thread.Counter != nil {
			kept.AddVar(thread.Counter)
		}
	}
	for done := -1; done < len(kept.Vars); {
		for done = max(done, 0); done < len(kept.Vars); done++ {
			kept.Add(values[kept.Vars[done]]...)
		}
		kept.Add(s.binding(kept)...)
	}
	return kept
}

func (s *System) start() []*ir.Term {
	return slices.Concat(ir.Conjuncts(s.Axioms), ir.Conjuncts(s.Init))
}

// binding lists the conjuncts of Axioms and Init that may be false when the variables outside kept
// take the values that Run gives them.
func (s *System) binding(kept *Support) []*ir.Term {
	if len(kept.Vars) == len(s.Constants)+len(s.Slots) && !slices.ContainsFunc(kept.Vars, func(v *ir.Var) bool { return v.Role == ir.Input }) {
		return s.start()
	}
	given := s.completion(kept.Has)
	var open []*ir.Term
	for _, c := range s.start() {
		if given.Evaluate(c) != ir.True {
			open = append(open, c)
		}
	}
	for _, v := range slices.Concat(s.Constants, s.Slots) {
		if !kept.Has(v) && given.Evaluate(v.Term()) != given.Resolve(v.Type.Default()) &&
			given.Evaluate(ir.Fits(given.Evaluate(v.Term()), v.Type)) != ir.True {
			open = append(open, v.Term())
		}
	}
	return open
}

// completion evaluates each variable that is not known to a term over those that are: what the
// first equation of Axioms and Init says about it, or else the default of its type, raised to their lower bounds.
func (s *System) completion(known func(*ir.Var) bool) *ir.Evaluator {
	equations, bounds := map[*ir.Var]*ir.Term{}, map[*ir.Var][]*ir.Term{}
	for _, c := range s.start() {
		if v, least := lowerBound(c); v != nil {
			bounds[v] = append(bounds[v], least)
		}
		vars := ir.FreeVars(c)
		for _, v := range slices.Backward(vars) {
			if known(v) || equations[v] != nil {
				continue
			}
			equations[v] = ir.Solve(c, v.Term())
			if equations[v] != nil {
				break
			}
		}
	}
	var e *ir.Evaluator
	values := map[*ir.Var]*ir.Term{}
	e = ir.NewEvaluator(func(v *ir.Var) *ir.Term {
		if v.Role == ir.Bound || known(v) {
			return nil
		}
		if values[v] == nil {
			values[v] = e.Resolve(v.Type.Default()) // which also breaks a cycle of equations
			for _, least := range bounds[v] {
				values[v] = ir.Max(values[v], least)
			}
			if equations[v] == nil && !v.Type.Scalar() {
				equations[v] = ir.SolveAll(s.start(), v.Term())
			}
			if equations[v] != nil {
				values[v] = e.Evaluate(equations[v])
			}
		}
		return values[v]
	}, func(*ir.Func, []*ir.Term) *ir.Term { return nil })
	return e
}

// lowerBound reads c as `v >= least`, for an integer variable and a number. It gives nil for any other.
func lowerBound(c *ir.Term) (v *ir.Var, least *ir.Term) {
	if c.Op != ir.OpNot || c.Args[0].Op != ir.OpLe && c.Args[0].Op != ir.OpEq {
		return nil, nil
	}
	x, limit := c.Args[0].Args[0], c.Args[0].Args[1]
	if x.Op != ir.OpVar || x.Type != ir.Int || limit.Op != ir.OpLit || c.Args[0].Op == ir.OpEq && limit != x.Var.Type.Lo {
		return nil, nil
	}
	return x.Var, ir.Add(limit, ir.Number(1))
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// A restriction copies the parts of a system that mention only the kept variables.
type restriction struct {
	kept    *Support
	covered map[*ir.Term]bool
	threads map[*Thread]*Thread
}

func (r *restriction) covers(t *ir.Term) bool {
	if t == nil || t.Op == ir.OpLit || r.kept.terms[t] {
		return true
	}
	covered, ok := r.covered[t]
	if !ok {
		covered = !slices.ContainsFunc(SupportOf(t).Vars, func(v *ir.Var) bool { return !r.kept.Has(v) })
		r.covered[t] = covered
	}
	return covered
}

func (r *restriction) orFalse(t *ir.Term) *ir.Term {
	if r.covers(t) {
		return t
	}
	return ir.False
}

func (s *System) restrict(kept *Support) *System {
	r := restriction{kept, map[*ir.Term]bool{}, map[*Thread]*Thread{}}
	hint := func(c ir.Clause) bool { return r.covers(c.Term) }
	out := *s
	out.Constants, out.Slots = keep(s.Constants, kept.Has), keep(s.Slots, kept.Has)
	out.Axioms, out.Init = r.conjuncts(s.Axioms), r.conjuncts(s.Init)
	out.Threads = ir.Map(s.Threads, r.thread)
	out.Transitions = ir.Map(s.Transitions, r.transition)
	out.Marks = ir.Map(s.Marks, func(m Mark) Mark { m.Thread = r.thread(m.Thread); return m })
	out.Globals, out.Locals = r.views(s.Globals), r.views(s.Locals)
	out.Facts = keep(s.Facts, func(f Fact) bool { return r.covers(f.Body) })
	out.Invariants = keep(s.Invariants, hint)
	out.Ranks = keep(s.Ranks, func(rank []ir.Clause) bool { return len(keep(rank, hint)) == len(rank) })
	return &out
}

func (r *restriction) conjuncts(t *ir.Term) *ir.Term {
	all := ir.Conjuncts(t)
	if parts := keep(all, r.covers); len(parts) < len(all) {
		return ir.And(parts...)
	}
	return t
}

func (r *restriction) thread(t *Thread) *Thread {
	if t == nil || r.threads[t] != nil {
		return r.threads[t]
	}
	out := *t
	r.threads[t] = &out
	out.Parent, out.Own = r.thread(t.Parent), keep(t.Own, r.kept.Has)
	out.Locations = ir.Map(t.Locations, func(l Location) Location { l.Waits = r.orFalse(l.Waits); return l })
	return &out
}

func (r *restriction) transition(t *Transition) *Transition {
	stays := func(u Update) bool { return r.kept.Has(u.Slot) && r.covers(u.Value) }
	out := *t
	out.Inputs, out.Updates, out.After = keep(t.Inputs, r.kept.Has), keep(t.Updates, stays), keep(t.After, stays)
	out.Blocked, out.Thread = r.orFalse(t.Blocked), r.thread(t.Thread)
	return &out
}

func (r *restriction) views(views []View) []View {
	views = keep(views, func(v View) bool { return r.covers(v.Value) && r.covers(v.Live) })
	return ir.Map(views, func(v View) View { v.Thread = r.thread(v.Thread); return v })
}
