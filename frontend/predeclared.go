package frontend

import (
	"maps"
	"sync"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// A builtin is a predeclared function or formula. Its form says how its arguments are checked.
type builtin struct {
	form  form
	op    ir.Op
	arity int // or anyNumber
}

const anyNumber = -1

type form uint8

const (
	connective form = iota // op on formulas
	negated                // `not op`
	numeric
	sequential
	filling
	counting
	ordinal
	framing
	unchanged
	stable
	fires
	observing
	census
	initially
	closed
	aboutObject
)

// predeclared has the names in lower case.
var predeclared func() map[string]*Symbol

// A primitive's check looks names up in turn, so the table cannot be initialised where it is declared.
func init() { predeclared = sync.OnceValue(predeclare) }

func predeclare() map[string]*Symbol {
	operator := func(f form, op ir.Op, arity int, about string) *Symbol {
		return &Symbol{Kind: Predeclared, builtin: builtin{f, op, arity}, About: about}
	}
	symbols := map[string]*Symbol{
		"bool":    {Kind: TypeName, Type: ir.Bool},
		"boolean": {Kind: TypeName, Type: ir.Bool},
		"int":     {Kind: TypeName, Type: ir.Int, About: "All integers, without overflow."},
		"integer": {Kind: TypeName, Type: ir.Int, About: "All integers, without overflow."},
		"nat":     {Kind: TypeName, Type: ir.Nat, About: "The integers from 0 up."},
		"real":    {Kind: TypeName, Type: ir.Real, About: "The real numbers, without rounding."},
		"true":    {Kind: Constant, Type: ir.Bool, Term: ir.True},
		"false":   {Kind: Constant, Type: ir.Bool, Term: ir.False},

		"semaphore": {Kind: TypeName, Type: ir.Nat, About: "`nat`, for `wait` and `signal`."},

		"abs":    operator(numeric, ir.OpAbs, 1, "`abs(x)` is x without its sign."),
		"min":    operator(numeric, ir.OpMin, 2, "`min(a, b)` is the smaller number."),
		"max":    operator(numeric, ir.OpMax, 2, "`max(a, b)` is the larger number."),
		"len":    operator(sequential, ir.OpLen, 1, "`len(s)` counts the elements of a sequence."),
		"head":   operator(sequential, ir.OpHead, 1, "`head(s)` is `s[0]`."),
		"tail":   operator(sequential, ir.OpTail, 1, "`tail(s)` is s without `s[0]`."),
		"append": operator(sequential, ir.OpAppend, 2, "`append(s, x)` is s with x at its end."),
		"slice":  operator(sequential, ir.OpSlice, 3, "`slice(s, i, j)` has the elements of s from index i up to but not including j."),
		"remove": operator(sequential, ir.OpRemove, 2, "`remove(s, i)` is s without `s[i]`."),
		"card":   operator(counting, ir.OpCard, 1, "`card(s)` counts the elements of a set."),
		"succ":   operator(ordinal, ir.OpSucc, 1, "`succ(x)` is the value after x in its enumeration."),
		"pred":   operator(ordinal, ir.OpPred, 1, "`pred(x)` is the value before x in its enumeration."),
		"fill":   operator(filling, ir.OpFill, 1, "`fill(v)` is the array with v at every index."),

		"next":      operator(connective, ir.OpNext, 1, "`next(f)`: there is a next state, and f holds from there."),
		"wnext":     operator(connective, ir.OpWeakNext, 1, "`wnext(f)`: if there is a next state, f holds from there."),
		"finally":   operator(connective, ir.OpFinally, 1, "`finally(f)`: if the run ends, f holds in its last state."),
		"everystep": operator(connective, ir.OpEveryStep, 1, "`everystep(f)`: f holds from every state but a last one."),
		"star":      operator(connective, ir.OpStar, 1, "`star(f)`: the run splits into pieces that each satisfy f."),
		"box":       operator(connective, ir.OpBox, 2, "`box(f, g)`: every run of f from this state satisfies g."),
		"diamond":   operator(connective, ir.OpDiamond, 2, "`diamond(f, g)`: some run of f from this state satisfies g."),
		"last":      operator(connective, ir.OpLast, 0, "The run ends in this state."),
		"more":      operator(negated, ir.OpLast, 0, "The run goes on from this state."),
		"step":      operator(connective, ir.OpStep, 0, "The run has exactly one step left."),
		"finite":    operator(connective, ir.OpFinite, 0, "The run ends."),
		"inf":       operator(negated, ir.OpFinite, 0, "The run never ends."),
		"blocked":   operator(connective, ir.OpBlocked, 0, "This system step is a blocked one."),

		"frame":     operator(framing, ir.OpFrame, anyNumber, "`frame(x, y)`: this system step changes nothing but x and y."),
		"unchanged": operator(unchanged, ir.OpEq, anyNumber, "`unchanged(e)` is `e' = e`: the system leaves e alone."),
		"stable":    operator(stable, ir.OpEq, anyNumber, "`stable(e)` is `e'' = e'`: the environment leaves e alone."),
		"fires":     operator(fires, ir.OpNe, 1, "`fires(l)` is `l' <> l`: this step is one that l labels."),
		"at":        operator(observing, ir.OpVar, anyNumber, "`at(l)`: some branch is at the place l. `at(l, i)`: the branch of its `each` with the value i is."),
		"count":     operator(census, ir.OpVar, anyNumber, "`count(l)` is the number of branches at the place l."),
		"init":      operator(initially, ir.OpAnd, 0, "Each global that is declared with a value has that value."),
		"closed":    operator(closed, ir.OpAlways, 0, "The environment never changes a global."),

		"refines":      operator(aboutObject, ir.OpObject, anyNumber, "`refines(S)`: the globals that S mentions change only as in some run of S."),
		"linearizable": operator(aboutObject, ir.OpObject, anyNumber, "`linearizable(Push -> AtomicPush, ...)`: each call seems to take effect at one moment, as its right side does."),
		"lockfree":     operator(aboutObject, ir.OpObject, anyNumber, "`lockfree(Push, ...)`: these calls never block, and under any scheduler some of them keep returning."),
	}
	maps.Copy(symbols, primitives())
	for name, sym := range symbols {
		sym.Name = name
	}
	return symbols
}

func (c *checker) builtin(call *syntax.Call, b builtin, want *ir.Type) *ir.Term {
	if b.arity != anyNumber && !c.count(call, b.arity) {
		return nil
	}
	switch b.form {
	case connective:
		return build(b.op, ir.Bool, ir.Map(call.Args, func(e syntax.Expr) *ir.Term { return c.as(e, ir.Bool) })...)
	case negated:
		return ir.Make(ir.OpNot, ir.Bool, ir.Make(b.op, ir.Bool))
	case numeric:
		return c.arithmetic(b.op, call.Args...)
	case sequential:
		return c.sequence(call, b.op, want)
	case filling:
		return c.fill(call, want)
	case counting:
		return c.card(call)
	case ordinal:
		return c.neighbour(call, b.op)
	case framing:
		return build(b.op, ir.Bool, ir.Map(call.Args, c.place)...)
	case aboutObject:
		return c.misplacedObject(call)
	case observing:
		return c.observe(call, ir.Bool)
	case census:
		return c.observe(call, ir.Nat)
	case fires:
		flag := c.as(call.Args[0], ir.Bool)
		return build(b.op, ir.Bool, c.prime(call, flag, 1), flag)
	case unchanged:
		return c.kept(call, 1)
	case stable:
		return c.kept(call, 2)
	default:
		return c.overGlobals(call, b.form)
	}
}

// kept says that each argument is the same with this many primes as with one fewer.
func (c *checker) kept(call *syntax.Call, primes int) *ir.Term {
	if len(call.Args) == 0 {
		c.errorf(call.Span, diag.Count, "%s takes at least 1 argument, but has none here", call.Name.Text)
		return nil
	}
	return conjoin(ir.Map(call.Args, func(e syntax.Expr) *ir.Term {
		before := c.expr(e, nil)
		after := c.prime(call, before, primes)
		if after != nil && primes == 2 {
			before = c.prime(call, before, 1)
		}
		return build(ir.OpEq, ir.Bool, after, before)
	}))
}

func conjoin(parts []*ir.Term) *ir.Term {
	if len(parts) == 1 {
		return parts[0]
	}
	return build(ir.OpAnd, ir.Bool, parts...)
}

func (c *checker) overGlobals(call *syntax.Call, f form) *ir.Term {
	if c.system == nil && !c.trial {
		c.errorf(call.Span, diag.NotStatic, "%s speaks of all globals, so it cannot be part of this declaration", call.Name.Text).
			Help("use it in a define, a procedure or a theorem")
		return nil
	}
	if c.trial {
		return ir.True
	}
	if f == initially {
		return c.system.init()
	}
	return c.system.closed()
}

// A system is what `init` and `closed` stand for. Each is built once, if at all.
type system struct{ init, closed func() *ir.Term }

func systemOf(globals []ir.GlobalDecl) *system {
	return &system{
		init:   sync.OnceValue(func() *ir.Term { return ir.Init(globals) }),
		closed: sync.OnceValue(func() *ir.Term { return ir.Closed(globals) }),
	}
}
