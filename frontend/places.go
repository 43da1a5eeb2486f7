package frontend

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// places are those that labels name, and the variables through which formulas speak of them.
type places struct {
	sites     map[string]*ir.Site
	observers map[observation]*ir.Var
	mentions  []*syntax.Name
	labels    []ir.Labelled
}

// An observation is one of `at(l)`, `count(l)` and `at(l, i)`, told apart by the type of its variable.
type observation struct {
	site *ir.Site
	typ  *ir.Type
}

func newPlaces() places {
	return places{sites: map[string]*ir.Site{}, observers: map[observation]*ir.Var{}}
}

// site has no span until a label has named it.
func (p *places) site(name string) *ir.Site {
	if p.sites[name] == nil {
		p.sites[name] = &ir.Site{Name: name}
	}
	return p.sites[name]
}

// toggles reports whether a label names a variable, even one that is declared too late.
func (c *checker) toggles(label *syntax.Name) bool {
	sym := c.find(label.Text)
	if later := c.global.names[label.Text]; sym == nil && later != nil {
		return later.Kind == Variable
	}
	return sym != nil && (sym.Kind == Variable || sym.Kind == Parameter || sym.Kind == Define)
}

func (c *checker) placeLabel(s *syntax.Label) ir.Stmt {
	site := c.places.site(s.Flag.Text)
	if !site.Span.Known() {
		site.Span = s.Flag.Span
	}
	c.record(s.Flag, placeSymbol(site))
	body := c.stmt(s.Body)
	switch body.(type) {
	case *ir.Assign, *ir.Await, *ir.Atomic, *ir.Invoke, *ir.Skip:
		if label := (ir.Labelled{Site: site, Statement: s.Body.Pos()}); !slices.Contains(c.places.labels, label) {
			c.places.labels = append(c.places.labels, label)
		}
	}
	return &ir.Place{At: ir.At(s.At), Site: site, Body: body}
}

func placeSymbol(site *ir.Site) *Symbol {
	return &Symbol{Name: site.Name, Kind: Place, Span: site.Span}
}

// observe checks `at(l)`, `at(l, i)` or, for the type nat, `count(l)`.
func (c *checker) observe(call *syntax.Call, typ *ir.Type) *ir.Term {
	indexed := typ == ir.Bool && len(call.Args) == 2
	if !indexed && !c.count(call, 1) {
		return nil
	}
	name, isName := call.Args[0].(*syntax.Name)
	if !isName {
		c.errorf(call.Args[0].Pos(), diag.BadPlace, "%s takes the name of a place, but has %s", call.Name.Text, quote(call.Args[0])).
			Help("label a statement, as in `critical: skip`, and write `%s(critical)`", call.Name.Text)
		return nil
	}
	if c.use == nil {
		c.places.mentions = append(c.places.mentions, name)
	}
	if !indexed {
		return c.observer(call, name, typ)
	}
	index := c.expr(call.Args[1], nil)
	if index == nil {
		return nil
	}
	if !index.Type.Scalar() {
		c.mismatch(call.Args[1], index, "the value of an `each`")
		return nil
	}
	return ir.Make(ir.OpIn, ir.Bool, index, c.observer(call, name, ir.SetOf(index.Type)))
}

func (c *checker) observer(call *syntax.Call, place *syntax.Name, typ *ir.Type) *ir.Term {
	key := observation{c.places.site(place.Text), typ}
	if c.places.observers[key] == nil {
		form := map[ir.Kind]string{ir.KindBool: "at(%s)", ir.KindInt: "count(%s)", ir.KindSet: "at %s"}[typ.Kind]
		c.places.observers[key] = ir.NewVar(fmt.Sprintf(form, place.Text), typ, ir.Global)
		c.places.observers[key].Span = place.Span
		c.places.observers[key].Observes = key.site
	}
	t := c.places.observers[key].Term()
	c.noteSpan(call, t)
	return t
}

// vetPlaces refuses a place that no label names, and any use of one outside formulas, hints and `assert`.
func (c *checker) vetPlaces() {
	for _, name := range c.places.mentions {
		if site := c.places.site(name.Text); site.Span.Known() {
			c.record(name, placeSymbol(site))
		} else {
			c.noSuchPlace(name)
		}
	}
	if len(c.places.observers) == 0 || c.errors > 0 {
		return
	}
	for _, g := range c.file.Globals {
		c.refuseObservers(g.Var.Span, "an initial value", g.Value)
	}
	var formulas []*ir.Term
	for _, p := range c.file.Procs {
		formulas = append(formulas, ir.Program(&ir.Invoke{Proc: p}))
		for _, promise := range p.Ensures {
			c.refuseObservers(promise.Span, "an `ensures`", promise.Term)
		}
	}
	for _, t := range c.file.Theorems {
		formulas = append(formulas, t.Formulas()...)
		for _, clause := range append(slices.Clip(t.Givens), t.Goal) {
			c.vetFormula(clause)
		}
	}
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		if _, isAssert := s.(*ir.Assert); !isAssert {
			_, terms := ir.Children(s)
			c.refuseObservers(s.Pos(), "a program", terms...)
		}
	}, formulas...)
}

func (c *checker) noSuchPlace(name *syntax.Name) {
	d := c.errorf(name.Span, diag.Undeclared, "there is no place %s", name.Text)
	if sym := c.global.names[name.Text]; sym != nil && sym.Kind == Variable {
		d.Help("a label with the name of a variable toggles it; write `fires(%s)`, or drop the variable", name.Text).Note(sym.Span, "it is declared here")
		return
	}
	d.Help("label a statement with it, as in `%s: skip`", name.Text)
	labelled := slices.DeleteFunc(slices.Sorted(maps.Keys(c.places.sites)), func(n string) bool { return !c.places.sites[n].Span.Known() })
	suggest(d, name.Text, labelled)
}

func (c *checker) refuseObservers(span source.Span, what string, terms ...*ir.Term) {
	ir.Survey(func(t *ir.Term) {
		if v := t.Var; t.Op == ir.OpVar && v.Observes != nil {
			c.errorf(c.spans.Within(v.Term(), span), diag.BadPlace, "%s cannot speak of the place %s: only a theorem's formulas, hints and `assert` can", what, v.Observes.Name).
				Help("to let a program see where another branch is, keep that in a variable")
		}
	}, func(ir.Stmt) {}, terms...)
}

// vetFormula refuses an observer where it has no run of the theorem's program to speak of.
func (c *checker) vetFormula(clause ir.Clause) {
	ir.Walk(func(t *ir.Term) bool {
		switch object := t.Object(); {
		case t.Op == ir.OpBox || t.Op == ir.OpDiamond:
			c.refuseObservers(clause.Span, "a `box` or a `diamond`", t.Args...)
		case object != nil:
			c.refuseObservers(clause.Span, "the specification of "+object.Kind.String(), t.Args...)
		}
		return true
	}, clause.Term)
}
