package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// assign makes the reads, and then the writes from left to right.
func (r *reader) assign(stmt *ir.Assign) ir.Stmt {
	places := ir.Map(stmt.Places, func(place *ir.Term) *ir.Term { return withIndexes(place, r.value) })
	values := ir.Map(stmt.Values, r.value)
	whole := update(stmt, func(a *ir.Assign) { a.Places, a.Values = places, values })
	apart := ir.Map(stmt.Places, func(place *ir.Term) bool { return r.isQueued(place, r.scope) || r.shared(place, true, r.scope) })
	switch {
	case !slices.Contains(apart, true):
		return r.before(r.loading(stmt, whole))
	case len(places) == 1 && !r.isQueued(stmt.Places[0], r.scope) && isScalar(ir.Declared(places[0])):
		return r.before(whole)
	default:
		return r.before(r.writes(whole, apart))
	}
}

// loading makes an assignment to the branch's own locals in the step of its last read, as a load into a register is.
func (r *reader) loading(written, private *ir.Assign) ir.Stmt {
	isOuter := func(place *ir.Term) bool { return !r.isOwn(place, r.scope) }
	if len(r.steps) == 0 || r.steps[len(r.steps)-1] != r.last.step || slices.ContainsFunc(written.Places, isOuter) {
		return private
	}
	load := r.last.step
	direct := ir.Bindings{load.Places[0]: load.Values[0]}
	merged := &ir.Assign{At: written.At}
	for i, place := range private.Places {
		value := private.Values[i]
		if value != nil {
			value = direct.Replace(value)
		}
		merged.Places, merged.Values = append(merged.Places, direct.Replace(place)), append(merged.Values, value)
	}
	merged.Places, merged.Values = append(merged.Places, load.Places[1:]...), append(merged.Values, load.Values[1:]...)
	r.legend.Cuts[r.last.cut].Span = written.Span
	r.steps = r.steps[:len(r.steps)-1]
	return merged
}

// isScalar reports whether the models treat a value of the type as one.
func isScalar(t *ir.Type) bool { return t.Kind != ir.KindRecord && t.Kind != ir.KindArray }

// writes fixes all indexes and values, and then stores them. Those that are apart take a step for
// each scalar. Each of the others shares the step of a neighbour, if it can.
func (r *reader) writes(stmt *ir.Assign, apart []bool) ir.Stmt {
	var lets []*ir.Let
	fixed := func(name *ir.Term, typ *ir.Type, e *ir.Term) *ir.Term {
		v := r.hidden(name.String(), typ, ir.Counter)
		lets = append(lets, &ir.Let{At: stmt.At, Var: v, Value: e})
		return v.Term()
	}
	steps := block(stmt)
	var open *ir.Assign // the latest step, if it can take more
	for i, place := range stmt.Places {
		place, value := withIndexes(place, func(index *ir.Term) *ir.Term { return fixed(index, index.Type, index) }), stmt.Values[i]
		if value != nil || r.isQueued(place, r.scope) {
			value = fixed(stmt.Places[i], ir.Declared(place), value)
		}
		var step ir.Stmt = &ir.Assign{At: stmt.At, Places: []*ir.Term{place}, Values: []*ir.Term{value}}
		if apart[i] {
			step = r.store(place, value)
		}
		single, _ := step.(*ir.Assign)
		if open != nil && single != nil && (!apart[i] || !slices.Contains(apart[:i], true)) {
			open.Places, open.Values = append(open.Places, single.Places...), append(open.Values, single.Values...)
			continue
		}
		steps.Stmts, open = append(steps.Stmts, step), single
	}
	var all ir.Stmt = steps
	for _, let := range slices.Backward(lets) {
		let.Body = all
		all = let
	}
	return all
}

// store writes a value, or `?` for nil, scalar by scalar.
func (r *reader) store(place, value *ir.Term) ir.Stmt {
	at, queued := ir.At{Span: r.stmt.Pos()}, r.isQueued(place, r.scope)
	one := func(place, value *ir.Term) ir.Stmt {
		if queued {
			return r.enqueue(at, place, value, r.scope)
		}
		return &ir.Assign{At: at, Places: []*ir.Term{place}, Values: []*ir.Term{value}}
	}
	if r.isWhole(place, r.scope) {
		return one(place, value)
	}
	return r.eachScalar(ir.Declared(place), r.stmt, func(part func(*ir.Term) *ir.Term) ir.Stmt {
		if value == nil {
			return one(part(place), nil)
		}
		return one(part(place), part(value))
	})
}
