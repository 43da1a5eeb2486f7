// Package ir is the typed form of a .par file: types, terms, statements and theorems.
//
// Terms and formulas are one hash-consed type, so equal terms are equal pointers, and all of it
// is safe for concurrent use. There are two ways to build a term. Make and its companions in this
// file keep what the author wrote, which the checks for failure and the reference evaluator
// need. And, Add, Eq and the other named constructors simplify, and take every operation as total.
package ir

import (
	"math/big"
	"sync/atomic"

	"github.com/parvc/parvc/ir/source"
)

// An Op is the operator at the root of a term.
type Op uint8

// The operators. Comments give the arguments where they are not obvious.
const (
	OpLit Op = iota // Num; a truth value is 0 or 1, an enumerated or opaque value its number
	OpVar           // Var, with Index primes

	OpNot
	OpAnd // any number of arguments, evaluated from left to right
	OpOr  // likewise
	OpImplies
	OpIff
	OpIte // of any sort, formulas included
	OpEq  // of any one sort, without temporal operators
	OpNe
	OpLt
	OpLe
	OpGt
	OpGe
	OpForall // Var is bound in the one argument, and ranges over its type
	OpExists

	OpAdd // any number of arguments of the term's own sort
	OpSub
	OpNeg
	OpMul // any number of arguments
	OpQuo // real division
	OpDiv // Euclidean
	OpMod
	OpAbs
	OpMin
	OpMax
	OpToReal

	OpRecord // the fields in order
	OpField  // field Index of the argument
	OpList   // a sequence, a set, or an array in index order
	OpFill
	OpSelect // array or sequence, index
	OpStore  // array, index, value
	OpLen
	OpHead
	OpTail
	OpAppend
	OpJoin
	OpSlice  // sequence, first index, index after the last
	OpRemove // sequence, index
	OpSucc
	OpPred
	OpIn // element, set or sequence
	OpSubset
	OpUnion
	OpIntersection
	OpDifference
	OpCard
	OpMembers  // a set: each element, and after it the condition under which it is a member
	OpTabulate // an array or a set: Var is bound in the one argument, which is the element at Var or says that Var is one
	OpCount    // how many values of Var, whose type is scalar and finite, satisfy the one argument
	OpCall     // Func

	OpLast
	OpBlocked
	OpFrame // the places that may change: variables under OpSelect and OpField
	OpNext
	OpWeakNext
	OpAlways
	OpEventually
	OpUntil
	OpUnless
	OpLeadsTo
	OpEveryStep
	OpFinally
	OpStep
	OpFinite
	OpChop
	OpStar
	OpHide // Var is bound in the one argument
	OpDiamond
	OpBox
	OpProgram // Stmt
	OpObject  // see Object.Goal
)

// A Role says how a variable may change.
type Role uint8

// The roles of a variable.
const (
	Static  Role = iota // a constant without a value, or a theorem's parameter
	Bound               // by a quantifier, a function's parameter list or `each`; never changes
	Global              // a program variable of the file
	Local               // a program variable of `var`, `hide` or a procedure's parameter list
	Counter             // of a `for`; read-only
	Slot                // part of the state of a transition system
	Input               // chosen afresh in each transition
)

// A Var is a variable. Its identity is its address; names need not be unique.
type Var struct {
	Name string
	Type *Type
	Role Role
	Span source.Span // of its declaration

	// Observes is set for a variable that no statement writes, and that says who is at a place: a bool
	// whether anyone is, a nat how many, and a set the values of their `each`.
	Observes *Site

	Of    *Var // set for the array of which a hint's P[j].x is a cell: the local x
	Sizes bool // it is a constant or a parameter on which the size of an `each` depends

	serial uint64
}

var serials atomic.Uint64

// NewVar makes a variable that differs from every other.
func NewVar(name string, t *Type, role Role) *Var {
	return &Var{Name: name, Type: t, Role: role, serial: serials.Add(1)}
}

// Changes reports whether v may differ from one state to the next, and so can be primed.
func (v *Var) Changes() bool { return v.Role >= Global && v.Role <= Slot }

// Term is v in the current state.
func (v *Var) Term() *Term { return v.Primed(0) }

// Primed is v after the system step (1 prime) or after the environment's (2 primes).
func (v *Var) Primed(primes int) *Term {
	return intern(Term{Op: OpVar, Type: v.Type.Sort(), Var: v, Index: primes})
}

// A Func is a function of its parameters and the static variables. Where it has no body, or an
// argument lies outside its parameter's type, the result is some unknown value of the result type.
type Func struct {
	Name      string
	Params    []*Var
	Result    *Type
	Body      *Term
	Decreases []*Term // not empty exactly when Body calls the function itself
	Span      source.Span
}

// A Term is an expression or a formula. Terms are immutable.
type Term struct {
	Op    Op
	Type  *Type // a sort
	Args  []*Term
	Index int
	Num   *big.Rat
	Var   *Var
	Func  *Func
	Stmt  Stmt

	traits Trait
	hash   uint64
	order  uint64
	bounds interval
}

// The two truth values, and the two facts about a step that no variable holds.
var (
	False   = Literal(Bool, big.NewRat(0, 1))
	True    = Literal(Bool, big.NewRat(1, 1))
	Last    = Make(OpLast, Bool)
	Blocked = Make(OpBlocked, Bool)
)

// Make builds a term of the sort of t, as written, for an operator that needs only arguments.
func Make(op Op, t *Type, args ...*Term) *Term {
	return intern(Term{Op: op, Type: t.Sort(), Args: args})
}

// MakeField builds record.field, as written.
func MakeField(record *Term, field int) *Term {
	return intern(Term{Op: OpField, Type: record.Type.Fields[field].Type, Args: []*Term{record}, Index: field})
}

// MakeBinder builds a forall, an exists or a hide, as written.
func MakeBinder(op Op, v *Var, body *Term) *Term {
	return intern(Term{Op: op, Type: Bool, Var: v, Args: []*Term{body}})
}

// Call applies a function.
func Call(f *Func, args ...*Term) *Term {
	return intern(Term{Op: OpCall, Type: f.Result.Sort(), Func: f, Args: args})
}

// Program is a statement used as a formula.
func Program(s Stmt) *Term { return intern(Term{Op: OpProgram, Type: Bool, Stmt: s}) }

// Literal is the scalar of type t with number n, which the caller must not change afterwards.
func Literal(t *Type, n *big.Rat) *Term { return intern(Term{Op: OpLit, Type: t.Sort(), Num: n}) }

// Number is an integer literal.
func Number(n int64) *Term { return Literal(Int, big.NewRat(n, 1)) }

// Truth is True or False.
func Truth(b bool) *Term {
	if b {
		return True
	}
	return False
}

// WithArgs is t over other arguments, not simplified.
func (t *Term) WithArgs(args []*Term) *Term {
	return intern(Term{Op: t.Op, Type: t.Type, Args: args, Index: t.Index, Num: t.Num, Var: t.Var, Func: t.Func, Stmt: t.Stmt})
}

// Int64 is the number of a literal, if it is a whole one that fits.
func (t *Term) Int64() (int64, bool) {
	if t.Op != OpLit || !t.Num.IsInt() || !t.Num.Num().IsInt64() {
		return 0, false
	}
	return t.Num.Num().Int64(), true
}

// A Trait is something that occurs in a term. Traits combine with |.
type Trait uint16

// The traits. They cover the types of binders, but do not look into the bodies of functions or into statements.
const (
	HasVar         Trait = 1 << iota // any variable, bound ones included
	HasState                         // a variable that changes, primed or not
	HasPrime                         // x'
	HasDoublePrime                   // x''
	HasStepFact                      // last, blocked or frame
	HasTemporal                      // an operator from OpNext on
	HasProgram
	HasQuantifier // any binder but hide
	HasCount      // a count, or the size of a set
	HasCall
	HasInput
	HasBound    // a variable with the role Bound
	HasOperator // anything but literals, records, lists, fills and stores

	// NotState is what a state expression must be without.
	NotState = HasPrime | HasDoublePrime | HasStepFact | HasTemporal
)

// Has reports whether any of the traits occurs in t.
func (t *Term) Has(traits Trait) bool { return t.traits&traits != 0 }

// IsValue reports whether t is plain data: literals under records, lists, fills and stores.
func (t *Term) IsValue() bool { return !t.Has(HasOperator) }
