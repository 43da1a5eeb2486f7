// Package syntax turns the bytes of a .par file into a tree with spans, and a list of its tokens
// and comments. Nothing is known here about names or types. The tree is within the limits on size
// and depth, so later stages may recurse over it.
package syntax

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A File is a parsed source file.
type File struct {
	Source *source.File
	Decls  []Decl
	Tokens []Token // in order, comments included
	Used   []*File // those that its `uses` name, once the front end has read them

	// Incomplete is set if a declaration could not be read, and so is missing from Decls.
	Incomplete bool
}

// A Node is a part of the tree.
type Node interface{ Pos() source.Span }

// The kinds of node. A Name is both an expression and a type. A Call, a Block and a Parallel are
// both statements and expressions.
type (
	// A Decl is a declaration.
	Decl interface {
		Node
		decl()
	}
	// A Type is a type as written.
	Type interface {
		Node
		typ()
	}
	// A Stmt is a statement.
	Stmt interface {
		Node
		stmt()
	}
	// An Expr is an expression or a formula.
	Expr interface {
		Node
		expr()
	}
)

// At gives a node its span.
type At struct{ Span source.Span }

// Pos is the span of the whole node.
func (a At) Pos() source.Span { return a.Span }

type (
	isDecl struct{}
	isType struct{}
	isStmt struct{}
	isExpr struct{}
)

func (isDecl) decl() {}
func (isType) typ()  {}
func (isStmt) stmt() {}
func (isExpr) expr() {}

// A Group declares names: constants, a type, variables, parameters, fields or bound variables.
type Group struct {
	At
	ByRef bool
	Names []*Name
	Type  Type // may be nil
	In    Expr // in place of a Type: the set or sequence that a bound variable ranges over
	Value Expr // may be nil
}

// A Word is the keyword that says which sort of section or clause a node is.
type Word string

// The words that start sections and clauses.
const (
	Const     Word = "const"
	Types     Word = "type"
	Var       Word = "var"
	Axiom     Word = "axiom"
	Ensures   Word = "ensures"
	Given     Word = "given"
	Run       Word = "run"
	Show      Word = "show"
	Invariant Word = "invariant"
	Decreases Word = "decreases"
	Using     Word = "using"
	Under     Word = "under"
	Uses      Word = "uses"
	Program   Word = "program"
)

// The words that may stand before `cobegin`.
const (
	Unfair Word = "unfair"
	Strong Word = "strong"
)

// A Header is the name and the parameters that a declaration starts with.
type Header struct {
	Name   *Name
	Params []*Group
}

// The declarations.
type (
	// A Section is a `const`, a `type` or a `var`.
	Section struct {
		At
		isDecl
		Word   Word
		Groups []*Group
	}

	// A Function has no Body if it is uninterpreted.
	Function struct {
		At
		isDecl
		Header
		Result    Type
		Body      Expr
		Decreases []Expr
	}

	// A Define is a macro.
	Define struct {
		At
		isDecl
		Header
		Body Expr
	}

	// A Procedure has no Body if it is external, and may have no Result.
	Procedure struct {
		At
		isDecl
		Header
		Result   Type
		Contract []*Clause // each `ensures` and `decreases`
		Sections []*Section
		Body     *Block
	}

	// A Theorem is a list of clauses.
	Theorem struct {
		At
		isDecl
		Header
		Clauses []*Clause
	}

	// A Clause is an axiom, an `under`, a `uses`, a `program`, a part of a contract or of a theorem, or a
	// hint of a loop. Only `run` has a Stmt. The Exprs of `using`, `under`, `uses` and `program` are names.
	Clause struct {
		At
		isDecl
		Word  Word
		Exprs []Expr
		Stmt  Stmt
	}
)

// The types, other than names.
type (
	// A Range is Lo..Hi.
	Range struct {
		At
		isType
		Lo, Hi Expr
	}

	// An Enum lists its values.
	Enum struct {
		At
		isType
		Values []*Name
	}

	// An Array is `array[Index] of Elem`.
	Array struct {
		At
		isType
		Index, Elem Type
	}

	// A Seq is `seq of Elem`.
	Seq struct {
		At
		isType
		Elem Type
	}

	// A Set is `set of Elem`.
	Set struct {
		At
		isType
		Elem Type
	}

	// A Record lists its fields.
	Record struct {
		At
		isType
		Fields []*Group
	}
)

// The statements. Stepped marks the forms with `+`, whose test is a step of its own.
type (
	// An Assign stores Values in Places.
	Assign struct {
		At
		isStmt
		Places, Values []Expr
	}

	// An Await waits for Cond.
	Await struct {
		At
		isStmt
		Stepped bool
		Cond    Expr
	}

	// An Assert claims Cond.
	Assert struct {
		At
		isStmt
		Cond Expr
	}

	// A Spec is a formula as a statement.
	Spec struct {
		At
		isStmt
		Formula Expr
	}

	// An If may have no Else.
	If struct {
		At
		isStmt
		Stepped    bool
		Cond       Expr
		Then, Else Stmt
	}

	// A While repeats Body.
	While struct {
		At
		isStmt
		Stepped bool
		Cond    Expr
		Hints   []*Clause
		Body    Stmt
	}

	// A For counts.
	For struct {
		At
		isStmt
		Counter  *Name
		From, To Expr
		Down     bool
		Hints    []*Clause
		Body     Stmt
	}

	// A ForIn runs Body for each element of a set or a sequence.
	ForIn struct {
		At
		isStmt
		Element *Name
		In      Expr
		Hints   []*Clause
		Body    Stmt
	}

	// A Loop repeats Body until something leaves it.
	Loop struct {
		At
		isStmt
		Hints []*Clause
		Body  Stmt
	}

	// A Repeat is `repeat Stmts until Cond`.
	Repeat struct {
		At
		isStmt
		Hints []*Clause
		Stmts []Stmt
		Until source.Span // the keyword and Cond
		Cond  Expr
	}

	// A Case may have no Else.
	Case struct {
		At
		isStmt
		Selector Expr
		Arms     []*Arm
		Else     *Branch
	}

	// An Arm is one part of a Case.
	Arm struct {
		At
		Values []Expr
		Body   Stmt
	}

	// A Return has a value. Since a procedure may be named so, `return` alone and `return (e)` are a Call,
	// as are `break` and `continue`.
	Return struct {
		At
		isStmt
		Value Expr
	}

	// Missing stands where no statement follows `do`, `then`, `else` or an arm's colon, and has that token's span.
	Missing struct {
		At
		isStmt
	}

	// An Atomic is one step.
	Atomic struct {
		At
		isStmt
		Stmts []Stmt
	}

	// A Label is `Flag: Body`.
	Label struct {
		At
		isStmt
		Flag *Name
		Body Stmt
	}

	// A Scope is `var ... in`. It binds its locals in the rest of the list that it stands in.
	Scope struct {
		At
		isStmt
		Locals []*Group
	}

	// A Block is `begin ... end`.
	Block struct {
		At
		isStmt
		isExpr
		Stmts []Stmt
	}

	// A Parallel is a `cobegin` or a `choose`.
	Parallel struct {
		At
		isStmt
		isExpr
		Choose   bool
		Fairness Word // Unfair, Strong or none
		Branches []*Branch
	}

	// A Branch is one part of a Parallel, or the `else` of a Case. Each may be nil.
	Branch struct {
		At
		Each  *Group
		Stmts []Stmt
	}

	// A Call applies a name to arguments. As a statement it may lack the parentheses.
	Call struct {
		At
		isStmt
		isExpr
		Name *Name
		Args []Expr
	}
)

// The expressions.
type (
	// A Name is an identifier.
	Name struct {
		At
		isExpr
		isType
		Text string
	}

	// A Number is a whole or decimal numeral.
	Number struct {
		At
		isExpr
	}

	// Any is `?`.
	Any struct {
		At
		isExpr
	}

	// A Paren is X in parentheses.
	Paren struct {
		At
		isExpr
		X Expr
	}

	// A List is `[a, b]`.
	List struct {
		At
		isExpr
		Elems []Expr
	}

	// A Unary is a prefix operator and its operand.
	Unary struct {
		At
		isExpr
		Op ir.Op
		X  Expr
	}

	// A Binary is X Op Y.
	Binary struct {
		At
		isExpr
		Op     ir.Op
		OpSpan source.Span
		X, Y   Expr
	}

	// A Member is `X in In`.
	Member struct {
		At
		isExpr
		X, In Expr
	}

	// A Comprehension is `[Each :: Body]`.
	Comprehension struct {
		At
		isExpr
		Each *Group
		Body Expr
	}

	// A Prime is X with one or two primes.
	Prime struct {
		At
		isExpr
		X     Expr
		Count int
	}

	// An Index is X[Index]. `a[i, j]` is two of them.
	Index struct {
		At
		isExpr
		X, Index Expr
	}

	// A Field is X.Name.
	Field struct {
		At
		isExpr
		X    Expr
		Name *Name
	}

	// A Binder is a `forall`, an `exists` or a `hide`.
	Binder struct {
		At
		isExpr
		Op     ir.Op
		Groups []*Group
		Body   Expr
	}

	// A Conditional is `if Cond then Then else Else`.
	Conditional struct {
		At
		isExpr
		Cond, Then, Else Expr
	}
)

// Unparen is e without the parentheses around it.
func Unparen(e Expr) Expr {
	for {
		p, ok := e.(*Paren)
		if !ok {
			return e
		}
		e = p.X
	}
}

// Declares lists the names that d declares, other than the values of enumerations.
func Declares(d Decl) []*Name {
	switch d := d.(type) {
	case *Section:
		var names []*Name
		for _, g := range d.Groups {
			names = append(names, g.Names...)
		}
		return names
	case interface{ declares() *Name }:
		return []*Name{d.declares()}
	}
	return nil
}

// Clauses are the parts of the contract that start with word.
func (p *Procedure) Clauses(word Word) []*Clause {
	return slices.DeleteFunc(slices.Clone(p.Contract), func(c *Clause) bool { return c.Word != word })
}

func (h Header) declares() *Name { return h.Name }
