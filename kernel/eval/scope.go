package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A scope is a process with a local, which keeps its value from one try to the next.
type scope struct {
	local binding
	body  process
}

// declare is the try with one more variable in scope.
func (t try) declare(b binding) try {
	b.owner, b.up = t.thread, t.env
	t.env = &b
	return t
}

func (s scope) moves(t try) iter.Seq[move] {
	inner := t.declare(s.local)
	if !t.event.isStep() {
		return s.body.moves(inner)
	}
	return func(yield func(move) bool) {
		for m := range s.body.moves(inner) {
			rest := scope{s.local, m.rest}
			left := s.left(&inner, m)
			m.after = m.after.restore(s.local.v, t.after)
			for value := range left {
				rest.local.value = value
				if rest.body != (done{}) {
					m.rest = rest
				}
				if s.local.changes() && t.contradicts(s.local.v, rest.local.value) {
					continue
				}
				if !yield(m) {
					return
				}
			}
		}
	}
}

// left lists the values that a move may leave in the local.
func (s scope) left(inner *try, m move) iter.Seq[value] {
	x := s.local.value
	if s.local.changes() {
		x = inner.lookup(m.after, s.local.v)
	}
	if x == unset {
		return inner.choices(s.local.v.Type, s.local.v, nil, s.local.value)
	}
	return slices.Values([]value{x})
}

func (t *try) let(stmt *ir.Let) iter.Seq[move] {
	from := func(x value) iter.Seq[move] {
		return scope{binding{v: stmt.Var, value: x, fixed: stmt.Var.Role == ir.Counter}, statement{stmt.Body}}.moves(*t)
	}
	if stmt.Value != nil {
		x, s := t.checking().storable(stmt.Value, stmt.Var.Type)
		if s != nil {
			return t.onError(s)
		}
		return from(x)
	}
	if t.event == fails && !t.fallible(stmt) {
		return none
	}
	return flatMap(t.choices(stmt.Var.Type, stmt.Var, nil), from)
}

func flatMap[A, B any](as iter.Seq[A], f func(A) iter.Seq[B]) iter.Seq[B] {
	return func(yield func(B) bool) {
		for a := range as {
			for b := range f(a) {
				if !yield(b) {
					return
				}
			}
		}
	}
}

// A hidden is `hide`: a variable that its environment may change before every try.
type hidden struct {
	binder *ir.Term
	body   process
	last   value // what the last step left in it, as a guess at its next value
}

// values lists those that the variable may have now.
func (h hidden) values(t *try) iter.Seq[value] {
	var likely []value
	if h.last != unset {
		likely = append(likely, h.last)
	}
	return t.choices(h.binder.Var.Type, h.binder.Var, h.binder, likely...)
}

func (h hidden) moves(t try) iter.Seq[move] {
	x := h.binder.Var
	return flatMap(h.values(&t), func(now value) iter.Seq[move] {
		return t.continuing(h.body.moves(t.declare(binding{v: x, value: now})), func(m move) move {
			if !isAnything(m.rest) {
				m.rest = hidden{h.binder, m.rest, t.guess(x, m.after)}
			}
			m.after = m.after.restore(x, t.after)
			return m
		})
	})
}

// guess is the value that a step leaves in x, where its type is too large to be tried in full.
func (t *try) guess(x *ir.Var, a after) value {
	if _, small := x.Type.Count(); small {
		return unset
	}
	return t.lookup(a, x)
}

func (t *try) invoke(call *ir.Invoke) iter.Seq[move] {
	params, s := t.checking().arguments(call)
	if s != nil {
		return t.onError(s)
	}
	var body process = statement{call.Proc.Body}
	if call.Proc.Body == nil {
		body = t.external(call.Proc)
		if slices.ContainsFunc(params, func(b binding) bool { return b.isElement() }) {
			body = elementCall{call.Proc, body}
		}
		if call.Proc.Result != nil {
			body = promised{call.Proc.Result, body}
		}
	}
	if call.Recursive {
		return t.recur(call.Proc, params, body)
	}
	for _, param := range slices.Backward(params) {
		body = scope{param, body}
	}
	if call.Within != nil && call.Within.NeverBlocks() {
		body = unblocked{call.Within, body}
	}
	return body.moves(*t)
}

// arguments binds the parameters of a call. It fails if two `var` arguments overlap.
func (v *view) arguments(call *ir.Invoke) ([]binding, *evalError) {
	params := make([]binding, len(call.Args))
	var shared []place
	for i, param := range call.Proc.Params {
		if !param.ByRef {
			x, s := v.storable(call.Args[i], param.Var.Type)
			if s != nil {
				return nil, s
			}
			params[i] = binding{v: param.Var, value: x, fixed: call.Proc.Body == nil}
			continue
		}
		p, s := v.argument(call.Args[i])
		if s != nil {
			return nil, s
		}
		if slices.ContainsFunc(shared, func(other place) bool { return p.within(other) || other.within(p) }) {
			return nil, failure
		}
		shared = append(shared, p)
		params[i] = binding{v: param.Var, value: v.list(p.path), root: p.root}
	}
	return params, nil
}

// argument evaluates a `var` argument. Passing a whole variable does not read it.
func (v *view) argument(t *ir.Term) (place, *evalError) {
	if t.Op == ir.OpVar {
		return v.locate(t)
	}
	return v.reach(t)
}

// external is any run that meets a procedure's `ensures` and changes only its `var` parameters.
func (t *try) external(proc *ir.Proc) process {
	var places []*ir.Term
	for _, param := range proc.Params {
		if param.ByRef {
			places = append(places, param.Var.Term())
		}
	}
	frame := connective(ir.OpFrame, places...)
	if len(proc.Ensures) == 0 {
		return framedRun{frame}
	}
	parts := append([]*ir.Term{connective(ir.OpAlways, frame)}, clauseTerms(proc.Ensures)...)
	return formula{connective(ir.OpAnd, parts...), true}
}

// A framedRun is any run whose steps keep to a frame.
type framedRun struct{ frame *ir.Term }

func (r framedRun) moves(t try) iter.Seq[move] {
	t.dependence++
	if !t.event.isStep() {
		return t.upon(ends)
	}
	return t.continuing(formula{r.frame, true}.moves(t), func(m move) move {
		m.rest, m.served = r, true
		return m
	})
}
