package eval

import "github.com/parvc/parvc/ir"

// An order says that low + gap <= high.
type order struct {
	low, high *ir.Term
	gap       int
}

// A boundsFinder gathers the comparisons that must hold for a value to decide a quantifier.
type boundsFinder struct {
	view    *view // with the bound variables unset
	checked bool
	bounds  map[*ir.Term]extent // of the bound variables
	orders  []order
	halted  bool // in a statement, a guard is of no use after an operand that can fail
}

// visibleBounds is a range outside which the body of q is true for a forall and false for an exists.
func (v *view) visibleBounds(q *ir.Term) extent {
	total := *v
	total.checked = false
	f := boundsFinder{view: &total, checked: v.checked, bounds: map[*ir.Term]extent{}}
	f.gather(q, q.Op == ir.OpExists)
	for range f.bounds {
		for _, o := range f.orders {
			f.tighten(o)
		}
	}
	return f.bounds[q.Var.Term()]
}

// gather notes what follows from t having the wanted truth value.
func (f *boundsFinder) gather(t *ir.Term, want bool) {
	switch {
	case f.halted:
	case t.Op == ir.OpNot:
		f.gather(t.Args[0], !want)
	case t.Op == ir.OpImplies:
		f.gather(f.view.unfold(t), want)
	case t.Op == ir.OpAnd && want, t.Op == ir.OpOr && !want:
		for _, arg := range t.Args {
			f.gather(arg, want)
		}
	case t.Op == ir.OpExists && want, t.Op == ir.OpForall && !want:
		f.bind(t, want)
	case f.checked && f.view.canFail(t):
		f.halted = true
	case t.Op >= ir.OpEq && t.Op <= ir.OpGe && t.Args[0].Type.Kind == ir.KindInt:
		f.orders = append(f.orders, orders(t, want)...)
	}
}

func (f *boundsFinder) bind(q *ir.Term, want bool) {
	if _, shadows := f.bounds[q.Var.Term()]; shadows {
		f.halted = f.checked
		return
	}
	f.bounds[q.Var.Term()] = unbounded
	if q.Var.Type.Kind == ir.KindInt {
		if e, s := f.view.extent(q.Var.Type); s == nil {
			f.bounds[q.Var.Term()] = e
		}
	}
	f.view = f.view.with(q.Var, unset)
	f.gather(q.Args[0], want)
}

var opposites = map[ir.Op]ir.Op{
	ir.OpEq: ir.OpNe, ir.OpNe: ir.OpEq, ir.OpLt: ir.OpGe, ir.OpGe: ir.OpLt, ir.OpLe: ir.OpGt, ir.OpGt: ir.OpLe,
}

func orders(comparison *ir.Term, want bool) []order {
	op, a, b := comparison.Op, comparison.Args[0], comparison.Args[1]
	if !want {
		op = opposites[op]
	}
	switch op {
	case ir.OpEq:
		return []order{{a, b, 0}, {b, a, 0}}
	case ir.OpLt:
		return []order{{a, b, 1}}
	case ir.OpLe:
		return []order{{a, b, 0}}
	case ir.OpGt:
		return []order{{b, a, 1}}
	case ir.OpGe:
		return []order{{b, a, 0}}
	default:
		return nil
	}
}

func (f *boundsFinder) tighten(o order) {
	low, lowShift, lowRange := f.shifted(o.low)
	high, highShift, highRange := f.shifted(o.high)
	h := f.view.heap
	gap := h.add(whole(o.gap), h.sub(lowShift, highShift))
	if low != nil && highRange.hi != unset {
		f.bounds[low] = lowRange.meet(extent{unset, h.sub(highRange.hi, gap)})
	}
	if high != nil && lowRange.lo != unset {
		f.bounds[high] = highRange.meet(extent{h.add(lowRange.lo, gap), unset})
	}
}

// shifted reads t as something within an extent, plus a number. The something may be a bound variable.
func (f *boundsFinder) shifted(t *ir.Term) (variable *ir.Term, shift value, within extent) {
	if e, bound := f.bounds[t]; bound {
		return t, whole(0), e
	}
	if x, s := f.view.eval(t); s == nil {
		return nil, whole(0), extent{x, x}
	}
	if (t.Op == ir.OpAdd || t.Op == ir.OpSub) && len(t.Args) == 2 {
		if x, s := f.view.eval(t.Args[1]); s == nil {
			if t.Op == ir.OpSub {
				x = f.view.neg(x)
			}
			variable, shift, within = f.shifted(t.Args[0])
			return variable, f.view.add(shift, x), within
		}
	}
	return nil, whole(0), unbounded
}
