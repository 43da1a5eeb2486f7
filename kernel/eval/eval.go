package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// An evalError is why a term has no value.
type evalError struct {
	needs *ir.Var // the term reads x', which is not settled yet
}

var (
	failure = &evalError{} // a check fails
	unknown = &evalError{} // the run does not say, or a limit was reached
	later   = &evalError{} // the term reads x'', which is known only at the next try
)

// worse picks the error to deal with first, of two that may be nil.
func worse(a, b *evalError) *evalError {
	if a == nil || a == unknown || a == later && b != nil && b.needs != nil {
		if b != nil {
			return b
		}
	}
	return a
}

// each applies f from left to right, as far as the first error.
func each[A, B any](items []A, f func(A) (B, *evalError)) ([]B, *evalError) {
	results := make([]B, len(items))
	for i, item := range items {
		var s *evalError
		results[i], s = f(item)
		if s != nil {
			return nil, s
		}
	}
	return results, nil
}

// decide is a disjunction if decisive is true, and a conjunction otherwise. An operand that
// decides does so even after one without a value, unless that one fails.
func decide[T any](items []T, decisive bool, f func(T) (value, *evalError)) (value, *evalError) {
	var pending *evalError
	for _, item := range items {
		x, s := f(item)
		switch {
		case s == failure && pending == nil:
			return unset, failure
		case s == failure:
			return unset, pending
		case s != nil:
			pending = worse(pending, s)
		case x.isTrue() == decisive:
			return x, nil
		}
	}
	return boolean(!decisive), pending
}

// test evaluates a formula without temporal operators.
func (v *view) test(t *ir.Term) Truth {
	x, s := v.eval(t)
	if s != nil {
		return Unknown
	}
	return truth(x.isTrue())
}

// eval is the value of a term without temporal operators.
func (v *view) eval(t *ir.Term) (value, *evalError) {
	if x, ok := v.past[t]; ok {
		return x, nil
	}
	if !v.spend(1) && !v.tick() {
		return unset, unknown
	}
	switch t.Op {
	case ir.OpLit:
		return v.number(t.Num), nil
	case ir.OpVar:
		return v.read(t.Var, t.Index)
	case ir.OpAnd, ir.OpOr:
		return v.connect(t.Args, t.Op == ir.OpOr)
	case ir.OpImplies:
		return v.connect(v.unfold(t).Args, true)
	case ir.OpIte:
		return v.conditional(t)
	case ir.OpForall, ir.OpExists:
		return v.quantify(t)
	case ir.OpTabulate, ir.OpCount:
		return v.comprehend(t)
	case ir.OpLast, ir.OpBlocked, ir.OpFrame:
		return v.stepFact(t)
	}
	if t.Op >= ir.OpNext {
		return unset, unknown
	}
	args, s := each(t.Args, v.eval)
	if s != nil {
		return unset, s
	}
	x, s := v.apply(t, args)
	if s == failure && !v.checked {
		return v.interpret(ir.Undefined(t), args)
	}
	return x, s
}

func (v *view) connect(operands []*ir.Term, decisive bool) (value, *evalError) {
	if !v.checked {
		return decide(operands, decisive, v.eval)
	}
	// An operand without a value might fail, so nothing after it can decide.
	for _, operand := range operands {
		if x, s := v.eval(operand); s != nil || x.isTrue() == decisive {
			return x, s
		}
	}
	return boolean(!decisive), nil
}

func (v *view) conditional(t *ir.Term) (value, *evalError) {
	condition, s := v.eval(t.Args[0])
	switch {
	case s != nil:
		return unset, s
	case condition.isTrue():
		return v.eval(t.Args[1])
	default:
		return v.eval(t.Args[2])
	}
}

func (v *view) stepFact(t *ir.Term) (value, *evalError) {
	switch {
	case v.event == open || v.event == fails || v.past != nil:
		return unset, unknown
	case t.Op == ir.OpLast:
		return boolean(v.event == ends), nil
	case t.Op == ir.OpBlocked:
		return boolean(v.event == blocked), nil
	default:
		return v.frame(t.Args)
	}
}

// apply is the value of an operator that reads all of its arguments.
func (v *view) apply(t *ir.Term, args []value) (value, *evalError) {
	switch {
	case t.Op == ir.OpCall:
		return v.call(t.Func, args)
	case t.Op >= ir.OpIn:
		return v.setOperation(t.Op, args), nil
	case t.Op == ir.OpSucc || t.Op == ir.OpPred:
		return neighbour(t, args[0])
	case t.Op >= ir.OpRecord:
		return v.structure(t, args)
	case t.Op >= ir.OpAdd:
		return v.arithmetic(t.Op, args)
	case t.Op == ir.OpNot:
		return boolean(!args[0].isTrue()), nil
	default:
		return boolean(related(t.Op, args[0], args[1])), nil
	}
}

func related(op ir.Op, a, b value) bool {
	switch op {
	case ir.OpEq, ir.OpIff:
		return a == b
	case ir.OpNe:
		return a != b
	case ir.OpLt:
		return compare(a, b) < 0
	case ir.OpLe:
		return compare(a, b) <= 0
	case ir.OpGt:
		return compare(a, b) > 0
	default:
		return compare(a, b) >= 0
	}
}

func fold(start value, args []value, f func(a, b value) value) value {
	for _, x := range args {
		start = f(start, x)
	}
	return start
}

// bitLimit bounds the factors of a product, since repeated squaring outgrows any memory.
const bitLimit = 1 << 20

func huge(x value) bool {
	return x.ref != nil && x.ref.number.Num().BitLen()+x.ref.number.Denom().BitLen() > bitLimit
}

func (h heap) arithmetic(op ir.Op, args []value) (value, *evalError) {
	switch op {
	case ir.OpAdd:
		return fold(whole(0), args, h.add), nil
	case ir.OpMul:
		if slices.ContainsFunc(args, huge) {
			return unset, unknown
		}
		return fold(whole(1), args, h.mul), nil
	case ir.OpSub:
		return fold(args[0], args[1:], h.sub), nil
	case ir.OpNeg:
		return h.neg(args[0]), nil
	case ir.OpAbs:
		return slices.MaxFunc([]value{args[0], h.neg(args[0])}, compare), nil
	case ir.OpMin:
		return slices.MinFunc(args, compare), nil
	case ir.OpMax:
		return slices.MaxFunc(args, compare), nil
	case ir.OpToReal:
		return args[0], nil
	}
	if args[1] == whole(0) {
		return unset, failure
	}
	return h.divide(op, args[0], args[1]), nil
}

func (v *view) structure(t *ir.Term, args []value) (value, *evalError) {
	switch t.Op {
	case ir.OpRecord, ir.OpList:
		switch t.Type.Kind {
		case ir.KindArray:
			return v.array(t.Type, args)
		case ir.KindSet:
			return v.set(args), nil
		}
		return v.list(args), nil
	case ir.OpField:
		return args[0].parts()[t.Index], nil
	case ir.OpFill:
		return v.fill(t.Type, args[0])
	case ir.OpSelect:
		return v.part(args[0], t.Args[0].Type, args[1])
	case ir.OpStore:
		if x, s := v.replace(args[0], t.Type, args[1], args[2]); s != failure {
			return x, s
		}
		return args[0], nil // an array has nothing outside its index type
	case ir.OpLen:
		return whole(len(args[0].parts())), nil
	case ir.OpJoin:
		return v.list(slices.Concat(args[0].parts(), args[1].parts())), nil
	case ir.OpSlice, ir.OpRemove:
		return v.excerpt(t.Op, args[0].parts(), args[1:])
	case ir.OpAppend:
		return v.list(append(slices.Clip(args[0].parts()), args[1])), nil
	}
	switch elements := args[0].parts(); {
	case len(elements) == 0:
		return unset, failure
	case t.Op == ir.OpHead:
		return elements[0], nil
	default:
		return v.list(elements[1:]), nil
	}
}
