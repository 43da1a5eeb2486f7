package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// as checks that e has the sort of typ, which is nil after an error.
func (c *checker) as(e syntax.Expr, typ *ir.Type) *ir.Term {
	if typ == nil && c.flexible(e) {
		return nil
	}
	return c.convert(e, c.expr(e, typ), typ)
}

func (c *checker) convert(e syntax.Expr, t *ir.Term, typ *ir.Type) *ir.Term {
	switch {
	case t == nil || typ == nil:
		return nil
	case t.Type == typ.Sort():
		return t
	case t.Type == ir.Int && typ == ir.Real && t.Op == ir.OpLit:
		return ir.Literal(ir.Real, t.Num)
	case t.Type == ir.Int && typ == ir.Real:
		return ir.Make(ir.OpToReal, ir.Real, t)
	}
	d := c.mismatch(e, t, typ.String())
	switch {
	case typ == ir.Bool && t.Type.Numeric():
		d.Help("compare it, as in `%s <> 0`", syntax.Excerpt(e.Pos()))
	case typ.Kind == ir.KindInt && t.Op == ir.OpQuo:
		d.Help("`/` gives a real; `div` divides integers")
	case typ.Kind == ir.KindInt && t.Type == ir.Bool:
		d.Help("for a number, write `if %s then 1 else 0`", syntax.Excerpt(e.Pos()))
	case typ.String() == t.Type.String():
		d.Help("each `record` and enumeration is a type of its own: name it once with `type`")
	case typ.Kind == ir.KindSet && t.Type == typ.Elem.Sort():
		d.Help("the set of one element is `[%s]`", syntax.Excerpt(e.Pos()))
	case typ.Kind == ir.KindEnum:
		d.Help("its values are: %s", choices(typ.Values))
	}
	return nil
}

func (c *checker) mismatch(e syntax.Expr, t *ir.Term, wanted string) *diag.Diagnostic {
	d := c.errorf(e.Pos(), diag.Mismatch, "%s is %s, but %s is wanted", quote(e), ir.Declared(t), wanted)
	if t.Op == ir.OpVar && t.Var.Span.Known() {
		d.Note(t.Var.Span, "%s is declared here", t.Var.Name)
	}
	return d
}

// flexible reports whether e takes its type from where it stands.
func (c *checker) flexible(e syntax.Expr) bool {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.List, *syntax.Comprehension:
		return true
	case *syntax.Binary:
		return setOperators[e.Op] != 0 && c.flexible(e.Y) && c.flexible(e.X)
	case *syntax.Conditional:
		return c.flexible(e.Then) && c.flexible(e.Else)
	case *syntax.Name:
		return c.flexible(&syntax.Call{Name: e})
	case *syntax.Call:
		sym := c.find(e.Name.Text)
		if sym == nil || sym.macro != nil {
			return sym != nil && sym.macro.flexible
		}
		op := sym.builtin.op
		return op == ir.OpFill || slices.Contains([]ir.Op{ir.OpAppend, ir.OpTail, ir.OpSlice, ir.OpRemove}, op) && len(e.Args) > 0 && c.flexible(e.Args[0])
	}
	return false
}

// alike checks expressions that must have one sort. Those with a type of their own go first, and
// guide the others. The result is nil after an error.
func (c *checker) alike(es []syntax.Expr, want *ir.Type) []*ir.Term {
	terms := make([]*ir.Term, len(es))
	var common *ir.Type
	var waiting []int
	ok := true
	check := func(i int) {
		if common != nil {
			want = common
		}
		terms[i] = c.expr(es[i], want)
		ok = ok && terms[i] != nil
		if terms[i] != nil && (common == nil || common == ir.Int && terms[i].Type == ir.Real) {
			common = terms[i].Type
		}
	}
	for i, e := range es {
		if c.flexible(e) {
			waiting = append(waiting, i)
		} else {
			check(i)
		}
	}
	slices.SortStableFunc(waiting, func(i, j int) int { return vagueness(es[i]) - vagueness(es[j]) })
	for _, i := range waiting {
		if ok {
			check(i)
		}
	}
	for i, t := range terms {
		terms[i] = c.convert(es[i], t, common)
	}
	if slices.Contains(terms, nil) {
		return nil
	}
	return terms
}

// vagueness ranks flexible expressions by how little they say about their type.
func vagueness(e syntax.Expr) int {
	switch syntax.Unparen(e).(type) {
	case *syntax.Binary:
		return -2
	case *syntax.Comprehension:
		return -1
	}
	return emptiness(e)
}

func emptiness(e syntax.Expr) int {
	if list, ok := syntax.Unparen(e).(*syntax.List); ok && len(list.Elems) == 0 {
		return 1
	}
	return 0
}

// state is as, for a place that takes only what can be read in one state.
func (c *checker) state(e syntax.Expr, typ *ir.Type, what string) *ir.Term {
	return c.inState(e, c.as(e, typ), what)
}

func (c *checker) inState(e syntax.Expr, t *ir.Term, what string) *ir.Term {
	if t != nil && t.Has(ir.NotState) {
		c.errorf(e.Pos(), diag.NotState, "%s is read in one state, but %s has %s", what, quote(e), describeTraits(t, ir.NotState)).
			Help("speak of steps and runs in `spec`, `given` or `show`; to use an older value, keep it in a variable")
		return nil
	}
	c.evaluated(t)
	return t
}

// static checks that t does not depend on the state at all.
func (c *checker) static(e syntax.Expr, t *ir.Term, what string) *ir.Term {
	if t == nil || !t.Has(ir.NotState|ir.HasState) {
		return t
	}
	d := c.errorf(e.Pos(), diag.NotStatic, "%s is built from constants, but %s has %s", what, quote(e), describeTraits(t, ir.NotState|ir.HasState))
	d.Help("a `define` or a `given` may speak of variables")
	return nil
}

// describeTraits names one of the traits that t has.
func describeTraits(t *ir.Term, traits ir.Trait) string {
	switch {
	case t.Has(ir.HasProgram):
		return "a program"
	case t.Has(traits & ir.HasTemporal):
		return "a temporal operator"
	case t.Has(traits & ir.HasStepFact):
		return "a fact about the step"
	case t.Has(traits & (ir.HasPrime | ir.HasDoublePrime)):
		return "a prime"
	}
	vars := ir.FreeVars(t)
	return "the variable " + vars[slices.IndexFunc(vars, (*ir.Var).Changes)].Name
}

// place checks that e is a program variable or a part of one, and that it may be changed.
func (c *checker) place(e syntax.Expr) *ir.Term {
	if _, sym := c.asCall(e); sym != nil && sym.procedure != nil && sym.hasResult() {
		c.errorf(e.Pos(), diag.NotPlace, "%s cannot be changed: it is a procedure", quote(e)).Help("%s", syntax.GiveResult)
		return nil
	}
	t := c.inState(e, c.expr(e, nil), "a target")
	if t == nil {
		return nil
	}
	root := t
	for root.Op == ir.OpSelect || root.Op == ir.OpField {
		root = root.Args[0]
	}
	var why, mend string
	switch {
	case root.Op != ir.OpVar && root.Has(ir.HasState):
		why, mend = "is not a variable, an element or a field", "store it in a local first"
	case root.Op != ir.OpVar || !root.Var.Changes():
		why, mend = "is constant", "copy it into a variable"
	case root.Var.Role == ir.Counter:
		why, mend = "is the counter of a `for`, or the element of a `for` or an `each`", "copy it into a local, or count with a `while`"
	case c.frozen[root.Var]:
		why, mend = "means the argument's value in an `ensures`", "make it a `var` parameter"
	default:
		return t
	}
	c.errorf(e.Pos(), diag.NotPlace, "%s cannot be changed: it %s", quote(e), why).Help("%s", mend)
	return nil
}
