package steps

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A way is how a branch may come to a statement after a test, with no step since.
type way struct {
	stop   **ir.Term   // the last spot that lies on this way alone
	guard  *ir.Term    // when it leads from there to the statement at hand
	values ir.Bindings // of the locals that are declared on the way, as seen from that spot
	each   []*ir.Var   // declared on the way
	result *ir.Term    // of the latest `return`, as seen from that spot

	loop bool // it stands for the ways back to the head of a loop, which are not known yet
	held bool // it has entered an option or a branch, and its spot lies before them all
}

// A flow is all the ways to a statement. The zero value says that there is none.
type flow struct {
	stepped bool // on some way, a step has come since the last test
	tested  []way

	calls    []*point   // the calls that have ended since the last step or test
	standing []*ir.Site // the places that the branch may still be at
	cuts     []*ir.Skip // the steps of tests that may have been the last
}

func (f flow) reached() bool { return f.stepped || len(f.tested) > 0 }

func (f flow) or(g flow) flow {
	return flow{f.stepped || g.stepped, merged(f.tested, g.tested), union(f.calls, g.calls), union(f.standing, g.standing), union(f.cuts, g.cuts)}
}

// merged joins the ways from one spot that have come to the same values.
func merged(a, b []way) []way {
	all := slices.Clone(a)
	for _, w := range b {
		i := slices.IndexFunc(all, func(v way) bool { return v.stop == w.stop && v.result == w.result && maps.Equal(v.values, w.values) })
		if i < 0 {
			all = append(all, w)
		} else {
			all[i].guard, all[i].each = ir.Or(all[i].guard, w.guard), union(all[i].each, w.each)
		}
	}
	return all
}

func union[T comparable](a, b []T) []T {
	a = slices.Clip(a)
	for _, x := range b {
		if !slices.Contains(a, x) {
			a = append(a, x)
		}
	}
	return a
}

// surelyTested reports whether every way has made a test, so that one stop here serves them all.
func (f flow) surelyTested() bool {
	return !f.stepped && len(f.tested) > 0 && !slices.ContainsFunc(f.tested, func(w way) bool { return w.loop || w.held })
}

// changed is the flow with each tested way changed.
func (f flow) changed(change func(*way)) flow {
	f.tested = slices.Clone(f.tested)
	for i := range f.tested {
		change(&f.tested[i])
	}
	return f
}

func (w *way) bind(v *ir.Var, value *ir.Term) {
	values := ir.Bindings{}
	maps.Copy(values, w.values)
	values[v.Term()], w.values = value, values
}

func (f flow) binding(v *ir.Var, value *ir.Term) flow {
	return f.changed(func(w *way) { w.bind(v, w.values.Replace(value)) })
}

func (f flow) returning(value *ir.Term) flow {
	if value == nil {
		return f
	}
	return f.changed(func(w *way) { w.result = w.values.Replace(value) })
}

func (f flow) receiving(v *ir.Var) flow {
	return f.changed(func(w *way) {
		if w.result != nil {
			w.bind(v, w.result)
		}
	})
}

// provided keeps the ways on which the counting of a `for` meets a condition.
func (f flow) provided(cond *ir.Term) flow {
	if ir.Simplify(cond) == ir.False {
		return flow{}
	}
	f = f.changed(func(w *way) { w.guard = ir.And(w.guard, ir.Simplify(w.values.Replace(cond))) })
	f.tested = slices.DeleteFunc(f.tested, func(w way) bool { return w.guard == ir.False })
	return f
}

// halt puts a stop on the way, for where it meets a condition.
func (w way) halt(cond *ir.Term) {
	when := ir.And(w.guard, ir.Simplify(w.values.Replace(cond)))
	for _, v := range w.each {
		if ir.Mentions(when, v) {
			when = ir.Exists(v, when)
		}
	}
	if *w.stop != nil {
		when = ir.Or(*w.stop, when)
	}
	if when != ir.False {
		*w.stop = when
	}
}
