package ir

import "github.com/parvc/parvc/ir/source"

// A File is a checked .par file. Names are resolved, each `define` is expanded, and each constant
// that has a value is replaced by it.
type File struct {
	Source    *source.File
	Constants []*Var // the static variables, the sizes of opaque types included
	Globals   []GlobalDecl
	Funcs     []*Func
	Procs     []*Proc
	Axioms    []Clause
	Fittings  []Fitting
	Theorems  []*Theorem

	// General gives nil if no constant can be opened. It may be nil itself.
	General func() *General

	// AnySize is General for the constants that size an `each`, whatever their values.
	AnySize func() *General

	// Summarised opens no constant. It has a finite summary in place of each store buffer, which can do
	// all that the buffer can, so its theorems imply those of this file. It may be nil, or give nil.
	Summarised func() *General

	// Instance is the file with values for some of its constants and of its theorems' parameters, as
	// `-D` gives them. It gives nil if the file has errors with those. It may be nil itself.
	Instance func(values map[*Var]*Term) *File
}

// A General is a file in which some constants have lost their values. For those values each of its
// theorems means the same as the one in that place of the original.
type General struct {
	*File
	Opened []*Var
}

// A GlobalDecl declares a global. Value is nil where there is no initial value.
type GlobalDecl struct {
	Var   *Var
	Value *Term
}

// A Fitting is a claim about a declaration that the front end could not settle by folding
// constants. Every theorem of the file also claims it, for all allowed constants.
type Fitting struct {
	Name  string // what is declared
	Type  *Type
	Value *Term // evaluates without failing and lies in Type; if nil, the claim is that Type is not empty
	Span  source.Span
}

// A Theorem claims that every run of its givens satisfies Goal and fails no check.
type Theorem struct {
	Name   string
	Span   source.Span // of its name
	Params []*Var      // static

	// Globals are the file's globals, and after them, in the theorem that an `ensures` stands for,
	// one for each `var` parameter. The value parameters are then Params.
	Globals []GlobalDecl

	// Givens has `run S` as three clauses: what `init` and `closed` stand for, and the program.
	Givens []Clause
	Goal   Clause // True where there is no `show`

	// Hints may mention a procedure's locals and parameters, by the Var of their declaration.
	Hints
	Using []*Theorem

	Ensures *Proc // the procedure whose `ensures` this is, or nil
	Result  *Var  // the one of Params that stands for its result, or nil
	Runs    bool  // it has a `run`

	// The programs among the givens have been translated, so that read as `fused` they take the steps of Model.
	Model  Model
	Legend Legend

	Doubt *Doubt // nil if the steps are the same at every size

	// Observers are the variables that stand for what the theorem says of places.
	Observers []*Var

	// Unfused gives the theorem whose counterexamples are the races of this one, or nil if no test is
	// fused. It is nil itself where races are not looked for.
	Unfused func() *Theorem
}

// Init is the formula `init`: each global declared with a value has it.
func Init(globals []GlobalDecl) *Term {
	var parts []*Term
	for _, g := range globals {
		if g.Value != nil {
			parts = append(parts, Make(OpEq, Bool, g.Var.Term(), g.Value))
		}
	}
	return Make(OpAnd, Bool, parts...)
}

// Closed is the formula `closed`: the environment changes no global.
func Closed(globals []GlobalDecl) *Term {
	parts := make([]*Term, len(globals))
	for i, g := range globals {
		parts[i] = Make(OpEq, Bool, g.Var.Primed(2), g.Var.Primed(1))
	}
	return Make(OpAlways, Bool, Make(OpAnd, Bool, parts...))
}
