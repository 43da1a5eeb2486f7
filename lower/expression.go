package lower

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A check is a condition without which a statement fails.
type check struct {
	holds    *ir.Term
	span     source.Span
	message  string
	kind     checkKind
	optional bool   // it is made in an option of a `choose`
	visit    *visit // set for the hint that marks a place
}

type checkKind uint8

const (
	loud     checkKind = iota // its failure refutes the theorem
	quiet                     // its failure removes the run
	hint                      // its failure only shows a hint to be wrong
	contract                  // its failure is the answer to Contracts
)

// A reader translates expressions. In a statement it gathers their checks; in a formula it gives
// each failing operation the value of an unknown function.
type reader struct {
	*lowerer
	scope    scope
	checking bool
	defers   bool // see deferred
	checks   []check
	path     []*ir.Term // what has been found to hold on the way to the operand at hand

	// recursion, if set, is told of each call that the function being defined makes of itself.
	recursion func(r *reader, args []*ir.Term)
	defining  *ir.Func
}

// total translates an expression or a formula about one step.
func (l *lowerer) total(t *ir.Term, s scope) *ir.Term {
	return (&reader{lowerer: l, scope: s}).value(t)
}

// statement is a reader for the expressions of one statement.
func (l *lowerer) statement(s scope) *reader { return &reader{lowerer: l, scope: s, checking: true} }

// implied reports whether cond is seen to hold wherever the operand at hand is evaluated.
func (r *reader) implied(cond *ir.Term) bool {
	return cond == ir.True || len(r.path) > 0 && !ir.Plausible(ir.And(ir.And(r.path...), ir.Not(cond)))
}

func (r *reader) require(cond *ir.Term, format string, subjects ...fmt.Stringer) {
	if !r.implied(cond) {
		r.checks = append(r.checks, r.check(cond, format, subjects...))
	}
}

func (r *reader) check(cond *ir.Term, format string, subjects ...fmt.Stringer) check {
	c := check{holds: ir.Implies(ir.And(r.path...), cond), span: r.scope.span, optional: r.scope.optional}
	c.message = fmt.Sprintf(format, ir.Map(subjects, func(s fmt.Stringer) any { return s })...)
	if r.scope.quiet {
		c.kind = quiet
	}
	return c
}

// partial is the value of the operation t, which is only defined under a condition.
func (r *reader) partial(t *ir.Term, args []*ir.Term, defined, value *ir.Term, format string) *ir.Term {
	if r.checking {
		r.require(defined, format, t)
	}
	if r.checking || r.implied(defined) {
		return value
	}
	return ir.Ite(defined, value, ir.Call(ir.Undefined(t), args...))
}

// under evaluates an operand that is only reached where cond holds.
func (r *reader) under(cond *ir.Term, operand func() *ir.Term) *ir.Term {
	r.path = append(r.path, cond)
	defer func() { r.path = r.path[:len(r.path)-1] }()
	return operand()
}

func (r *reader) value(t *ir.Term) *ir.Term {
	r.tick()
	switch t.Op {
	case ir.OpLit:
		return t
	case ir.OpVar:
		if p, ok := r.places[t.Var]; ok {
			return r.deferred(t, r.named(t, p))
		}
		return t
	case ir.OpAnd, ir.OpOr:
		return r.junction(t.Op, len(t.Args), func(i int) *ir.Term { return r.value(t.Args[i]) })
	case ir.OpImplies:
		return r.junction(ir.OpOr, 2, func(i int) *ir.Term { return ir.Eq(r.value(t.Args[i]), ir.Truth(i == 1)) })
	case ir.OpIte:
		return r.conditional(t)
	case ir.OpForall, ir.OpExists:
		return r.quantifier(t)
	case ir.OpTabulate:
		return r.comprehension(t)
	case ir.OpFrame:
		return r.frame(ir.Map(t.Args, r.place), r.scope)
	case ir.OpCall:
		return r.deferred(t, r.call(t, ir.Map(t.Args, r.value)))
	default:
		return r.deferred(t, r.operation(t, ir.Map(t.Args, r.value)))
	}
}

func (r *reader) operation(t *ir.Term, args []*ir.Term) *ir.Term {
	value := ir.Rebuild(t, args)
	if !t.Op.Partial() {
		return value
	}
	return r.partial(t, args, ir.Precondition(t, args), value, complaint(t.Op))
}

// complaint is the message for an operation that fails, with a place for its text.
func complaint(op ir.Op) string {
	switch op {
	case ir.OpQuo, ir.OpDiv, ir.OpMod:
		return "%s divides by zero"
	case ir.OpHead, ir.OpTail:
		return "%s is taken of an empty sequence"
	case ir.OpSlice:
		return "the indexes of %s are out of range or out of order"
	case ir.OpSucc:
		return "%s is taken of the last value"
	case ir.OpPred:
		return "%s is taken of the first value"
	default:
		return badIndex
	}
}

const badIndex = "the index of %s is out of range"

func inRange(container, index *ir.Term) *ir.Term {
	if container.Type.Kind == ir.KindSeq {
		return ir.And(ir.Le(ir.Number(0), index), ir.Lt(index, ir.Len(container)))
	}
	return ir.Fits(index, container.Type.Index)
}

// junction evaluates the operands of an `and` or an `or` from left to right, and stops early.
func (r *reader) junction(op ir.Op, n int, operand func(i int) *ir.Term) *ir.Term {
	depth, goOn := len(r.path), ir.Truth(op == ir.OpAnd)
	defer func() { r.path = r.path[:depth] }()
	var parts []*ir.Term
	for i := range n {
		part := operand(i)
		if part == ir.Not(goOn) {
			return part
		}
		parts = append(parts, part)
		r.path = append(r.path, ir.Eq(part, goOn))
	}
	if op == ir.OpAnd {
		return ir.And(parts...)
	}
	return ir.Or(parts...)
}

func (r *reader) conditional(t *ir.Term) *ir.Term {
	cond := r.value(t.Args[0])
	switch cond {
	case ir.True:
		return r.value(t.Args[1])
	case ir.False:
		return r.value(t.Args[2])
	}
	return ir.Ite(cond,
		r.under(cond, func() *ir.Term { return r.value(t.Args[1]) }),
		r.under(ir.Not(cond), func() *ir.Term { return r.value(t.Args[2]) }))
}

// place reads the indexes of a place.
func (r *reader) place(t *ir.Term) place {
	switch t.Op {
	case ir.OpVar:
		p := r.places[t.Var]
		if r.checking {
			r.require(p.present(), goneElement, t)
		}
		return p
	case ir.OpField:
		return r.place(t.Args[0]).then(access{field: t.Index})
	default:
		container, index := r.place(t.Args[0]), r.value(t.Args[1])
		if r.checking {
			r.require(inRange(container.read(), index), badIndex, t)
		}
		return container.then(access{index: index})
	}
}

// stored evaluates what is about to be stored in target, which has type t. A nil source is `?`.
func (r *reader) stored(source, target *ir.Term, t *ir.Type) (value *ir.Term, inputs []*ir.Var) {
	t = r.typeIn(t, r.scope)
	if source == nil {
		return anyValue("new "+target.String(), r.safeType(t), ir.Input)
	}
	value = r.value(source)
	r.require(ir.Fits(value, t), "the value of %s does not fit %s, which is of type %s", source, target, t)
	return value, nil
}

// typeIn is a type with its bounds read in the scope. They differ from the declared ones only
// where they mention the parameters of a lemma.
func (l *lowerer) typeIn(t *ir.Type, s scope) *ir.Type {
	if !slices.ContainsFunc(ir.TypeVars(t), func(v *ir.Var) bool { return l.places[v].root != nil }) {
		return t
	}
	if t.Kind == ir.KindInt && t.Lo != nil && t.Hi != nil {
		if lo, hi := l.total(t.Lo, s), l.total(t.Hi, s); !lo.Has(ir.HasState) && !hi.Has(ir.HasState) {
			return ir.Range(lo, hi)
		}
	}
	panic(unsupported(s.span, "the type "+t.String()+" depends on a parameter of a lemma"))
}
