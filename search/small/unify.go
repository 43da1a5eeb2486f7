package small

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// This file gives each term a shape, and joins the classes of those that meet.

// fresh is a shape for a type. All the scalars of one opaque type, or of one range with an unknown
// size, are of one class.
func (y *Typing) fresh(t *ir.Type) *shape {
	if s := y.named[t]; s != nil {
		return s
	}
	s := &shape{class: &Class{}, fields: ir.Map(t.Fields, func(f ir.Field) *shape { return y.fresh(f.Type) })}
	switch {
	case t.Kind == ir.KindArray:
		s.index, s.elem = y.fresh(t.Index), y.fresh(t.Elem)
		y.addSort(t.Index, s.index)
	case t.Kind == ir.KindSeq:
		s.class.Ordered, s.class.Arithmetic = true, true
		s.index, s.elem = &shape{class: s.class}, y.fresh(t.Elem)
		y.addSort(ir.Nat, s.index)
	case t.Kind == ir.KindSet:
		s.index, s.elem = y.fresh(t.Elem), y.fresh(ir.Bool)
		for i, part := range s.index.scalars() {
			if scalar := t.Elem.Scalars()[i]; !IsListed(scalar) {
				y.addSort(scalar, part)
			}
		}
	case t.Kind == ir.KindOpaque:
		y.named[t], y.opaque = s, added(y.opaque, t.Size)
	case len(sizesOf(t)) > 0:
		y.named[t], s.class.Sized = s, true
	}
	return s
}

// isShared reports whether v is a constant such as a size, which meets values of many classes.
func isShared(v *ir.Var) bool { return v.Role == ir.Static && v.Type.Numeric() && v.Type.Hi == nil }

func (y *Typing) ofVar(v *ir.Var) *shape {
	if isShared(v) {
		return &shape{class: &Class{Constants: []*ir.Var{v}}}
	}
	if y.vars[v] == nil {
		y.vars[v] = y.fresh(v.Type)
	}
	return y.vars[v]
}

func (y *Typing) ofFunc(f *ir.Func) *shape {
	if y.funcs[f] == nil {
		s := &shape{elem: y.fresh(f.Result), fields: ir.Map(f.Params, func(p *ir.Var) *shape { return y.fresh(p.Type) })}
		y.funcs[f] = s
		if isTable(f) {
			y.Funcs = append(y.Funcs, f)
			for i, p := range f.Params {
				y.addSort(p.Type, s.fields[i])
			}
		}
	}
	return y.funcs[f]
}

// isTable reports whether the author has declared a function of scalars, and left it open.
func isTable(f *ir.Func) bool {
	return f.Body == nil && f.Span.Known() && !slices.ContainsFunc(f.Params, func(p *ir.Var) bool { return !p.Type.Scalar() })
}

func unify(a, b *shape) {
	if a == nil || b == nil || a == b {
		return
	}
	if x, y := a.class.Root(), b.class.Root(); x != y {
		y.parent = x
		x.Ordered, x.Arithmetic = x.Ordered || y.Ordered, x.Arithmetic || y.Arithmetic
		x.Sized = x.Sized || y.Sized
		x.Numbers, x.Constants = added(x.Numbers, y.Numbers...), added(x.Constants, y.Constants...)
	}
	unify(a.index, b.index)
	unify(a.elem, b.elem)
	for i := range min(len(a.fields), len(b.fields)) {
		unify(a.fields[i], b.fields[i])
	}
}

// join makes one class of two, while the system is being read.
func (y *Typing) join(a, b *shape) *shape {
	if !y.settled {
		unify(a, b)
	}
	return a
}

func varies(t *ir.Term) bool { return t.Has(ir.HasState | ir.HasInput | ir.HasBound | ir.HasCall) }

func (y *Typing) of(t *ir.Term) *shape {
	if !varies(t) {
		return y.derive(t) // such as N + 1, which may meet another class each time
	}
	if y.terms[t] == nil {
		y.terms[t] = y.derive(t)
	}
	return y.terms[t]
}

func (y *Typing) derive(t *ir.Term) *shape {
	args := ir.Map(t.Args, y.of)
	switch t.Op {
	case ir.OpLit:
		if t.Type.Numeric() {
			return &shape{class: &Class{Numbers: []*ir.Term{t}}}
		}
	case ir.OpVar:
		return y.ofVar(t.Var)
	case ir.OpIte:
		if !varies(t.Args[1]) {
			return y.join(args[2], args[1])
		}
		return y.join(args[1], args[2])
	case ir.OpEq, ir.OpLe, ir.OpLt:
		y.compare(t, args)
	case ir.OpAdd, ir.OpMul, ir.OpDiv, ir.OpMod, ir.OpQuo, ir.OpAbs, ir.OpMin, ir.OpMax:
		return y.arithmetic(t, args)
	case ir.OpCall:
		f := y.ofFunc(t.Func)
		if t.Func.Span.Known() {
			y.join(&shape{class: &Class{}, fields: f.fields}, &shape{class: &Class{}, fields: args})
			return f.elem
		}
	default:
		return y.data(t, args)
	}
	return y.fresh(t.Type)
}

func (y *Typing) compare(t *ir.Term, args []*shape) {
	if t.Args[0].Type == ir.Bool || y.settled {
		return
	}
	if t.Args[0].Op != ir.OpAdd {
		unify(args[0], args[1])
	}
	varying := 0
	for _, part := range linearParts(t.Args[0]) {
		varying += count(varies(part))
	}
	c := args[0].class.Root()
	c.Ordered = c.Ordered || t.Op != ir.OpEq && (varying > 1 || !c.Sized)
}

func linearParts(t *ir.Term) []*ir.Term {
	if !t.Type.Numeric() {
		return nil
	}
	return ir.Map(ir.AsLinear(t).Parts, func(p ir.Part) *ir.Term { return p.Term })
}

// arithmetic joins the operands that vary. A difference of two only compares them.
func (y *Typing) arithmetic(t *ir.Term, args []*shape) *shape {
	result := &shape{class: &Class{}}
	for i, a := range t.Args {
		switch {
		case a.Op == ir.OpLit:
		case !y.settled:
			unify(result, args[i])
		case len(args[i].class.Root().Constants) == 0 || a.Has(ir.HasState|ir.HasBound):
			return args[i]
		}
	}
	isDifference := t.Op == ir.OpAdd && len(t.Args) == 2 && t.Args[1].Op == ir.OpMul
	isNegation := t.Op == ir.OpMul && t.Args[0] == ir.Neg(ir.Literal(t.Type, ir.Number(1).Num))
	if c := result.class.Root(); !isDifference && !isNegation {
		c.Ordered = true
		c.Arithmetic = c.Arithmetic || t.Op != ir.OpMin && t.Op != ir.OpMax
	}
	return result
}

// data gives the shape of an operation on containers, or of a binder.
func (y *Typing) data(t *ir.Term, args []*shape) *shape {
	switch t.Op {
	case ir.OpSelect:
		y.join(args[0].index, args[1])
		return args[0].elem
	case ir.OpStore:
		y.join(args[0].index, args[1])
		y.join(args[0].elem, args[2])
		return args[0]
	case ir.OpField:
		return args[0].fields[t.Index]
	case ir.OpRecord:
		return &shape{class: &Class{}, fields: args}
	case ir.OpLen:
		return args[0].index
	case ir.OpTail:
		return args[0]
	case ir.OpSlice:
		y.join(args[0].index, args[1])
		y.join(args[0].index, args[2])
		return args[0]
	case ir.OpJoin, ir.OpUnion, ir.OpIntersection, ir.OpDifference:
		return y.join(args[0], args[1])
	case ir.OpAppend:
		y.join(args[0].elem, args[1])
		return args[0]
	}
	s := y.fresh(t.Type)
	switch t.Op {
	case ir.OpIn:
		y.join(args[1].index, args[0])
	case ir.OpList, ir.OpFill, ir.OpMembers:
		for i, a := range args {
			if t.Type.Kind != ir.KindSet {
				y.join(s.elem, a)
			} else if t.Op == ir.OpList || i%2 == 0 {
				y.join(s.index, a)
			}
		}
	case ir.OpTabulate:
		y.join(s.index, y.ofVar(t.Var))
		y.join(s.elem, args[0])
	case ir.OpCount, ir.OpCard:
		s.class.Ordered, s.class.Arithmetic = true, true
	}
	if t.Binds() && t.Var.Type.Scalar() && len(sizesOf(t.Var.Type)) > 0 {
		y.addSort(t.Var.Type, y.ofVar(t.Var))
	}
	return s
}
