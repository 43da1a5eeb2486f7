package frontend

import (
	"math"

	"github.com/parvc/parvc/frontend/steps"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A checker builds the ir of one file. A nil term or type stands for something whose error has been
// reported; what is built from it is nil in turn, and draws no further error.
type checker struct {
	file      *ir.File
	defines   map[string]string
	diags     diag.List
	errors    int // counts those past the limit too
	uses      []Use
	constants []string
	types     []ir.NamedType
	generality

	context
	global  *scope
	symbols int      // how many have been declared
	later   []func() // the procedures and theorems, which wait for all globals

	records   map[*ir.Type]record   // by their sort
	initial   map[*ir.Var]*ir.Term  // of a global, in terms of constants and of globals that have none
	inhabited map[*ir.Type]bool     // already claimed by a Fitting
	bounds    map[*ir.Term]*ir.Term // of subranges: from those as written that may fail, to their total forms

	folder  *ir.Evaluator
	meter   meter
	effects effects

	under   ir.Model // as the declarations so far have it
	places  places
	spans   steps.Spans
	sharing string // see steps.Translator.Sharing
}

// A context is what depends on the place being checked. It is saved and restored as a whole.
type context struct {
	scope   *scope
	horizon int   // the last global symbol that is visible
	unit    *unit // the file whose text this is

	system *system // nil until all globals are known

	function  *ir.Func
	procedure *procedure
	theorem   *ir.Theorem
	targets
	inProgram bool             // in a statement, and not in the formula of a `spec`
	hinting   bool             // in a theorem's hint, which may name a procedure's local
	frozen    map[*ir.Var]bool // the value parameters, in an `ensures`

	trial    bool                   // checking a define on stand-ins for its arguments
	use      *syntax.Name           // the outermost define that is being expanded
	expanded map[expansion]*ir.Term // the defines without parameters
}

func newChecker(tree *syntax.File, opts Options) *checker {
	c := &checker{
		file: &ir.File{Source: tree.Source}, defines: opts.Defines,
		global:  &scope{},
		records: map[*ir.Type]record{}, initial: map[*ir.Var]*ir.Term{}, inhabited: map[*ir.Type]bool{},
		bounds: map[*ir.Term]*ir.Term{}, folder: ir.NewChecker(foldLimits), meter: newMeter(), effects: effects{},
		under: opts.Under, spans: steps.Spans{}, places: newPlaces(),
	}
	c.context = context{scope: c.global, horizon: math.MaxInt, expanded: map[expansion]*ir.Term{}}
	return c
}

// check goes over the file twice, because `init` and `closed` cover globals that are declared later.
func (c *checker) check(tree *syntax.File) {
	c.declareFile(tree, c.under, map[*syntax.File]*unit{})
	c.system = systemOf(c.file.Globals)
	for _, finish := range c.later {
		finish()
	}
	c.cutIntoSteps()
}

// enter opens a scope inside outer. Call the result to get back to the context as it was.
func (c *checker) enter(outer *scope) (leave func()) {
	saved := c.context
	c.scope = &scope{outer: outer}
	return func() { c.context = saved }
}

func (c *checker) errorf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return c.report(diag.Errorf(span, code, format, args...))
}

func (c *checker) warnf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	d := diag.Errorf(span, code, format, args...)
	d.Severity = diag.Warning
	return c.report(d)
}

func (c *checker) report(d *diag.Diagnostic) *diag.Diagnostic {
	if c.trial && dependsOnUse(d) {
		return d
	}
	// The define passed its own check, so the fault lies with this use of it.
	if c.use != nil {
		d.Note(d.Span, "in the expansion of %s", c.use.Text)
		d.Span = c.use.Span
	}
	if d.Severity == diag.Error {
		c.errors++
	}
	if len(c.diags) < syntax.MaxErrors || d.Severity == diag.Error && c.errors <= syntax.MaxErrors {
		c.diags = append(c.diags, d)
	}
	return d
}

// quote is a node's text, for a message.
func quote(n syntax.Node) string { return "`" + syntax.Excerpt(n.Pos()) + "`" }
