package smtlib

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A Dialect says what the reader of a script accepts beyond standard SMT-LIB.
type Dialect struct {
	ConstArrays bool // (as const ...) of any term
	Horn        bool // no function symbols, and no division by a variable

	// Wording is set for a file that people and any solver may read. ConstArrays are then of values only.
	Wording *Wording
}

// An encoder turns simplified terms into tuples. What it makes does not depend on any scope, so it
// keeps all of it.
type encoder struct {
	*pool
	Dialect

	tuples      map[*ir.Term]Tuple
	layouts     map[*ir.Type][]leaf
	blanks      map[Sort]*Expr
	fills       map[Sort]*Symbol
	functions   map[*ir.Func][]*Symbol
	definitions map[*ir.Func]bool
	relativised map[*ir.Var]bool // the variables that stand in for bound ones, and have no facts
	witnesses   map[*ir.Term]witness
	speltOut    map[[2]*ir.Term]*ir.Term
	shapes      map[string]int     // numbers the shapes of counted conditions and of their parts
	unknowns    map[string]*Symbol // the functions of our own that have no definition
	Tables      []*Expr            // in Horn clauses, the arrays that stand for functions
	Tabulated   map[*Expr]*ir.Func
}

func newEncoder(d Dialect) *encoder {
	return &encoder{
		pool: newPool(d.Wording != nil), Dialect: d,
		tuples: map[*ir.Term]Tuple{}, layouts: map[*ir.Type][]leaf{}, blanks: map[Sort]*Expr{}, fills: map[Sort]*Symbol{},
		functions: map[*ir.Func][]*Symbol{}, definitions: map[*ir.Func]bool{}, relativised: map[*ir.Var]bool{},
		shapes: map[string]int{}, unknowns: map[string]*Symbol{},
		Tabulated: map[*Expr]*ir.Func{}, witnesses: map[*ir.Term]witness{}, speltOut: map[[2]*ir.Term]*ir.Term{},
	}
}

// Scalar encodes a term of a scalar type.
func (e *encoder) Scalar(t *ir.Term) *Expr { return e.Encode(t)[0] }

// EncodeAll gives the leaves of the terms, in order.
func (e *encoder) EncodeAll(ts []*ir.Term) Tuple { return slices.Concat(ir.Map(ts, e.Encode)...) }

// Encode gives the leaves of a term.
func (e *encoder) Encode(t *ir.Term) Tuple {
	value, ok := e.tuples[t]
	if !ok {
		value = e.data(t)
		e.tuples[t] = value
	}
	return value
}

// data encodes the operators whose result may have any sort.
func (e *encoder) data(t *ir.Term) Tuple {
	switch t.Op {
	case ir.OpVar:
		return e.variable(t)
	case ir.OpCall:
		return e.application(t)
	case ir.OpIte:
		return e.choose(e.Scalar(t.Args[0]), e.Encode(t.Args[1]), e.Encode(t.Args[2]))
	case ir.OpRecord:
		return e.EncodeAll(t.Args)
	case ir.OpField:
		return e.split(e.Encode(t.Args[0]), t.Args[0].Type)[t.Index]
	case ir.OpList, ir.OpMembers, ir.OpUnion, ir.OpIntersection, ir.OpDifference, ir.OpTabulate, ir.OpJoin:
		return e.collection(t)
	case ir.OpSlice:
		seq := e.Encode(t.Args[0])
		return append(Tuple{e.plus(seq[0], e.Scalar(t.Args[1])), e.plus(seq[0], e.Scalar(t.Args[2]))}, seq[counters:]...)
	case ir.OpSelect:
		return e.selection(t)
	case ir.OpHead:
		return e.Encode(ir.Select(t.Args[0], ir.Number(0)))
	case ir.OpFill, ir.OpStore:
		return e.array(t)
	case ir.OpTail:
		seq := e.Encode(t.Args[0])
		return append(Tuple{e.plus(seq[0], e.integer(1))}, seq[1:]...)
	case ir.OpAppend:
		seq := e.Encode(t.Args[0])
		return append(Tuple{seq[0], e.plus(seq[1], e.integer(1))}, e.writeAll(seq[counters:], seq[1], e.Encode(t.Args[1]))...)
	default:
		return Tuple{e.operation(t)}
	}
}

var builtins = map[ir.Op]string{
	ir.OpImplies: "=>", ir.OpIff: "=", ir.OpLt: "<", ir.OpLe: "<=", ir.OpGt: ">", ir.OpGe: ">=",
	ir.OpAdd: "+", ir.OpSub: "-", ir.OpNeg: "-", ir.OpMul: "*", ir.OpQuo: "/", ir.OpDiv: "div", ir.OpMod: "mod",
	ir.OpToReal: "to_real",
}

// operation encodes the operators whose result is a scalar.
func (e *encoder) operation(t *ir.Term) *Expr {
	if e.Wording != nil {
		t = e.Wording.reword(t)
	}
	switch t.Op {
	case ir.OpLit:
		if t.Type == ir.Bool {
			return e.truth(t == ir.True)
		}
		return e.number(t.Num, ScalarSort(t.Type))
	case ir.OpForall, ir.OpExists:
		return e.quantifier(t)
	case ir.OpCount:
		return e.count(t)
	case ir.OpCard:
		return e.card(t.Args[0])
	case ir.OpIn:
		return e.membership(t)
	case ir.OpEq:
		return e.equation(t.Args[0], t.Args[1])
	case ir.OpNe:
		return e.Not(e.equation(t.Args[0], t.Args[1]))
	}
	args := e.EncodeAll(t.Args)
	switch t.Op {
	case ir.OpNot:
		return e.Not(args[0])
	case ir.OpAnd:
		return e.And(args...)
	case ir.OpOr:
		return e.Or(args...)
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
	x := e.Apply(builtins[t.Op], ScalarSort(t.Type), args...)
	if e.Horn && (t.Op == ir.OpDiv || t.Op == ir.OpMod) && x.isNonlinear() && len(x.open) == 0 {
		return e.division(t.Op, args[0], args[1])
	}
	return x
}

func (e *encoder) truth(b bool) *Expr {
	if b {
		return e.Yes
	}
	return e.No
}

func (e *encoder) abs(x *Expr) *Expr {
	return e.ite(e.atMost(e.number(new(big.Rat), x.Sort), x), x, e.Apply("-", x.Sort, x))
}

// division names a quotient and a remainder, and says what they are by a product.
func (e *encoder) division(op ir.Op, a, b *Expr) *Expr {
	q, r, zero := e.Constant("quotient", IntSort), e.Constant("remainder", IntSort), e.integer(0)
	exact := e.And(e.Equal(a, e.plus(e.Apply("*", IntSort, b, q), r)), e.atMost(zero, r), e.less(r, e.abs(b)))
	q.Facts = []*Expr{e.Or(e.Equal(b, zero), exact)}
	r.Facts = q.Facts
	if op == ir.OpDiv {
		return q
	}
	return r
}

func (e *encoder) variable(t *ir.Term) Tuple {
	value := e.fresh(t.Var.Name+strings.Repeat(".next", t.Index), t.Type, e.Constant)
	e.promise(value, t.Var.Type, e.Yes)
	parameters := e.EncodeAll(typeParameters(t.Var.Type))
	for _, x := range value {
		x.uses = parameters
	}
	return value
}

// collection encodes a term that builds an array, a sequence or a set.
func (e *encoder) collection(t *ir.Term) Tuple {
	switch {
	case t.Type.Kind == ir.KindSet:
		return Tuple{e.set(t)}
	case t.Op == ir.OpList:
		return e.list(t)
	case t.Type.Spread():
		return e.Encode(ir.Rebuild(t, t.Args))
	}
	return e.described(t)
}

func (e *encoder) list(t *ir.Term) Tuple {
	if t.Type.Spread() {
		return e.EncodeAll(t.Args)
	}
	var ends Tuple
	arrays, index := e.Blank(t.Type), func(i int) *Expr { return e.Scalar(t.Type.Index.Value(i)) }
	if t.Type.Kind == ir.KindSeq {
		ends, arrays, index = Tuple{e.integer(0), e.integer(len(t.Args))}, arrays[counters:], e.integer
	}
	for i, element := range t.Args {
		arrays = e.writeAll(arrays, index(i), e.Encode(element))
	}
	return append(ends, arrays...)
}

// selection pushes a read down to the variables, whose types say what it may give.
func (e *encoder) selection(t *ir.Term) Tuple {
	container, index := t.Args[0], t.Args[1]
	if container.Op == ir.OpIte {
		return e.choose(e.Scalar(container.Args[0]),
			e.Encode(ir.Select(container.Args[1], index)), e.Encode(ir.Select(container.Args[2], index)))
	}
	if simpler := ir.Select(container, index); simpler != t {
		return e.Encode(simpler)
	}
	value := e.element(e.Encode(container), container.Type, e.Scalar(index))
	if !container.Type.Spread() {
		e.promise(value, ir.Declared(t), e.promised(t))
	}
	return value
}

func (e *encoder) array(t *ir.Term) Tuple {
	switch {
	case t.Type.Spread():
		return e.Encode(ir.Rebuild(t, t.Args))
	case t.Type.Kind == ir.KindSeq:
		seq := e.Encode(t.Args[0])
		return slices.Concat(seq[:counters], e.writeAll(seq[counters:], e.plus(seq[0], e.Scalar(t.Args[1])), e.Encode(t.Args[2])))
	case t.Op == ir.OpStore:
		return e.writeAll(e.Encode(t.Args[0]), e.Scalar(t.Args[1]), e.Encode(t.Args[2]))
	}
	return ir.Map(e.Encode(t.Args[0]), func(x *Expr) *Expr { return e.fill(IntSort, x) })
}

// fill is the array that holds x everywhere. Standard SMT-LIB has no such term, so there it is a
// function of x, which the script pins down at each index that it uses; its key is then Int.
func (e *encoder) fill(key Sort, x *Expr) *Expr {
	s := arrayFrom([]Sort{key}, x.Sort)
	switch {
	case !e.ConstArrays:
	case e.Wording == nil:
		return e.Apply("(as const "+string(s)+")", s, x)
	case x.isValue():
		return e.Apply("(as const "+string(s)+")", s, e.canonical(x))
	case x.Sort == BoolSort:
		return e.ite(x, e.fill(key, e.Yes), e.fill(key, e.No))
	default:
		return e.filled(key, x)
	}
	if e.fills[s] == nil {
		e.fills[s] = &Symbol{Name: e.Name("f_", "fill"), params: []Sort{x.Sort}, Result: s, isFill: true}
	}
	return e.Use(e.fills[s], x)
}

// isValue reports whether x is a numeral, or an array that holds one everywhere.
func (x *Expr) isValue() bool {
	return x.isNumeral() || strings.HasPrefix(x.Head, "(as const") && x.Args[0].isValue()
}

// canonical writes a negative real or a fraction as a quotient of integers, since cvc5 takes no other form for a value.
func (e *encoder) canonical(value *Expr) *Expr {
	if value.Sort != RealSort || value.Head[0] != '(' {
		return value
	}
	text := strings.ReplaceAll(value.Head, ".0", "")
	if !strings.Contains(text, "/") {
		text = "(/ " + text + " 1)"
	}
	return e.Apply(text, RealSort)
}

// filled is a new array, for each value of the bound variables in x, with the fact that it holds x everywhere.
func (e *encoder) filled(key Sort, x *Expr) *Expr {
	arrays := e.Constant("filled", arrayFrom(append(SortsOf(x.open), key), x.Sort))
	array, k := e.readAt(arrays, x.open), e.bound("k", key)
	arrays.Facts = []*Expr{e.quantify("forall", append(slices.Clip(x.open), k), e.Equal(e.read(array, k), x))}
	return array
}
