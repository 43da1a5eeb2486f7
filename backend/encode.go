package backend

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A dialect says what the reader of a script accepts beyond standard SMT-LIB.
type dialect struct {
	constArrays bool // (as const ...) of any term
	horn        bool // no function symbols, and no division by a variable
}

// An encoder turns simplified terms into tuples. What it makes does not depend on any scope, so it
// keeps all of it.
type encoder struct {
	*pool
	dialect

	tuples      map[*ir.Term]tuple
	layouts     map[*ir.Type][]leaf
	blanks      map[sort]*expr
	fills       map[sort]*symbol
	functions   map[*ir.Func][]*symbol
	definitions map[*ir.Func]bool
	relativised map[*ir.Var]bool // the variables that stand in for bound ones, and have no facts
	witnesses   map[*ir.Term]witness
	speltOut    map[[2]*ir.Term]*ir.Term
	tables      []*expr // in Horn clauses, the arrays that stand for functions
	tabulated   map[*expr]*ir.Func
}

func newEncoder(d dialect) *encoder {
	return &encoder{
		pool: newPool(), dialect: d,
		tuples: map[*ir.Term]tuple{}, layouts: map[*ir.Type][]leaf{}, blanks: map[sort]*expr{}, fills: map[sort]*symbol{},
		functions: map[*ir.Func][]*symbol{}, definitions: map[*ir.Func]bool{}, relativised: map[*ir.Var]bool{},
		tabulated: map[*expr]*ir.Func{}, witnesses: map[*ir.Term]witness{}, speltOut: map[[2]*ir.Term]*ir.Term{},
	}
}

func (e *encoder) scalar(t *ir.Term) *expr { return e.encode(t)[0] }

func (e *encoder) encodeAll(ts []*ir.Term) tuple { return slices.Concat(ir.Map(ts, e.encode)...) }

func (e *encoder) encode(t *ir.Term) tuple {
	value, ok := e.tuples[t]
	if !ok {
		value = e.data(t)
		e.tuples[t] = value
	}
	return value
}

// data encodes the operators whose result may have any sort.
func (e *encoder) data(t *ir.Term) tuple {
	switch t.Op {
	case ir.OpVar:
		return e.variable(t)
	case ir.OpCall:
		return e.application(t)
	case ir.OpIte:
		return e.choose(e.scalar(t.Args[0]), e.encode(t.Args[1]), e.encode(t.Args[2]))
	case ir.OpRecord:
		return e.encodeAll(t.Args)
	case ir.OpField:
		return e.split(e.encode(t.Args[0]), t.Args[0].Type)[t.Index]
	case ir.OpList:
		return e.list(t)
	case ir.OpSelect:
		return e.selection(t)
	case ir.OpHead:
		return e.encode(ir.Select(t.Args[0], ir.Number(0)))
	case ir.OpFill, ir.OpStore:
		return e.array(t)
	case ir.OpTail:
		seq := e.encode(t.Args[0])
		return append(tuple{e.plus(seq[0], e.integer(1))}, seq[1:]...)
	case ir.OpAppend:
		seq := e.encode(t.Args[0])
		return append(tuple{seq[0], e.plus(seq[1], e.integer(1))}, e.writeAll(seq[counters:], seq[1], e.encode(t.Args[1]))...)
	default:
		return tuple{e.operation(t)}
	}
}

var builtins = map[ir.Op]string{
	ir.OpImplies: "=>", ir.OpIff: "=", ir.OpLt: "<", ir.OpLe: "<=", ir.OpGt: ">", ir.OpGe: ">=",
	ir.OpAdd: "+", ir.OpSub: "-", ir.OpNeg: "-", ir.OpMul: "*", ir.OpQuo: "/", ir.OpDiv: "div", ir.OpMod: "mod",
	ir.OpToReal: "to_real",
}

// operation encodes the operators whose result is a scalar.
func (e *encoder) operation(t *ir.Term) *expr {
	switch t.Op {
	case ir.OpLit:
		if t.Type == ir.Bool {
			return e.truth(t == ir.True)
		}
		return e.number(t.Num, scalarSort(t.Type))
	case ir.OpForall, ir.OpExists:
		return e.quantifier(t)
	case ir.OpEq:
		return e.equation(t.Args[0], t.Args[1])
	case ir.OpNe:
		return e.not(e.equation(t.Args[0], t.Args[1]))
	}
	args := e.encodeAll(t.Args)
	switch t.Op {
	case ir.OpNot:
		return e.not(args[0])
	case ir.OpAnd:
		return e.and(args...)
	case ir.OpOr:
		return e.or(args...)
	case ir.OpLen:
		return e.length(args)
	case ir.OpAbs:
		return e.abs(args[0])
	case ir.OpMin:
		return e.ite(e.atMost(args[0], args[1]), args[0], args[1])
	case ir.OpMax:
		return e.ite(e.atMost(args[0], args[1]), args[1], args[0])
	}
	if builtins[t.Op] == "" {
		panic(fmt.Sprintf("backend: %s is not first-order", t))
	}
	x := e.apply(builtins[t.Op], scalarSort(t.Type), args...)
	if e.horn && (t.Op == ir.OpDiv || t.Op == ir.OpMod) && x.isNonlinear() && len(x.open) == 0 {
		return e.division(t.Op, args[0], args[1])
	}
	return x
}

func (e *encoder) truth(b bool) *expr {
	if b {
		return e.yes
	}
	return e.no
}

func (e *encoder) abs(x *expr) *expr {
	return e.ite(e.atMost(e.number(new(big.Rat), x.sort), x), x, e.apply("-", x.sort, x))
}

// division names a quotient and a remainder, and says what they are by a product.
func (e *encoder) division(op ir.Op, a, b *expr) *expr {
	q, r, zero := e.constant("quotient", intSort), e.constant("remainder", intSort), e.integer(0)
	exact := e.and(e.equal(a, e.plus(e.apply("*", intSort, b, q), r)), e.atMost(zero, r), e.less(r, e.abs(b)))
	q.facts = []*expr{e.or(e.equal(b, zero), exact)}
	r.facts = q.facts
	if op == ir.OpDiv {
		return q
	}
	return r
}

func (e *encoder) variable(t *ir.Term) tuple {
	value := e.fresh(t.Var.Name+strings.Repeat(".next", t.Index), t.Type, e.constant)
	e.promise(value, t.Var.Type, e.yes)
	parameters := e.encodeAll(typeParameters(t.Var.Type))
	for _, x := range value {
		x.uses = parameters
	}
	return value
}

func (e *encoder) list(t *ir.Term) tuple {
	if t.Type.Spread() {
		return e.encodeAll(t.Args)
	}
	var ends tuple
	arrays, index := e.blank(t.Type), func(i int) *expr { return e.scalar(t.Type.Index.Value(i)) }
	if t.Type.Kind == ir.KindSeq {
		ends, arrays, index = tuple{e.integer(0), e.integer(len(t.Args))}, arrays[counters:], e.integer
	}
	for i, element := range t.Args {
		arrays = e.writeAll(arrays, index(i), e.encode(element))
	}
	return append(ends, arrays...)
}

// selection pushes a read down to the variables, whose types say what it may give.
func (e *encoder) selection(t *ir.Term) tuple {
	container, index := t.Args[0], t.Args[1]
	if container.Op == ir.OpIte {
		return e.choose(e.scalar(container.Args[0]),
			e.encode(ir.Select(container.Args[1], index)), e.encode(ir.Select(container.Args[2], index)))
	}
	if simpler := ir.Select(container, index); simpler != t {
		return e.encode(simpler)
	}
	value := e.element(e.encode(container), container.Type, e.scalar(index))
	if !container.Type.Spread() {
		e.promise(value, ir.Declared(t), e.promised(t))
	}
	return value
}

func (e *encoder) array(t *ir.Term) tuple {
	switch {
	case t.Type.Spread():
		return e.encode(ir.Rebuild(t, t.Args))
	case t.Type.Kind == ir.KindSeq:
		seq := e.encode(t.Args[0])
		return slices.Concat(seq[:counters], e.writeAll(seq[counters:], e.plus(seq[0], e.scalar(t.Args[1])), e.encode(t.Args[2])))
	case t.Op == ir.OpStore:
		return e.writeAll(e.encode(t.Args[0]), e.scalar(t.Args[1]), e.encode(t.Args[2]))
	}
	return ir.Map(e.encode(t.Args[0]), e.fill)
}

// fill is the array that holds x everywhere. Standard SMT-LIB has no such term, so there it is a
// function of x, which the script pins down at each index that it uses.
func (e *encoder) fill(x *expr) *expr {
	s := arrayOf(x.sort)
	if e.constArrays {
		return e.apply("(as const "+string(s)+")", s, x)
	}
	if e.fills[s] == nil {
		e.fills[s] = &symbol{name: e.name("f_", "fill"), params: []sort{x.sort}, result: s, isFill: true}
	}
	return e.use(e.fills[s], x)
}
