package dump

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

var nowhere source.Span

// IR is the stage `ir`: a file after names and types, with the given theorems.
func IR(file *ir.File, theorems []*ir.Theorem) Stage {
	return branch("file", "", nowhere, slices.Concat(
		ir.Map(file.Constants, func(v *ir.Var) *tree { return branch("const", typed(v), v.Span) }),
		ir.Map(file.Globals, func(g ir.GlobalDecl) *tree { return branch("var", valued(typed(g.Var), g.Value), g.Var.Span) }),
		ir.Map(file.Funcs, function),
		clauses("axiom", file.Axioms),
		ir.Map(file.Fittings, func(f ir.Fitting) *tree { return branch("fits", valued(f.Name+": "+f.Type.String(), f.Value), f.Span) }),
		ir.Map(file.Procs, procedure),
		ir.Map(theorems, func(t *ir.Theorem) *tree { return theorem(file, t) }),
	)...)
}

func typed(v *ir.Var) string { return v.Name + ": " + v.Type.String() }

func valued(declaration string, value *ir.Term) string {
	if value == nil {
		return declaration
	}
	return declaration + " = " + value.String()
}

func header(name string, params []string) string {
	if len(params) == 0 {
		return name
	}
	return name + "(" + strings.Join(params, "; ") + ")"
}

func clauses(kind string, all []ir.Clause) []*tree {
	return ir.Map(all, func(c ir.Clause) *tree { return branch(kind, c.Term.String(), c.Span) })
}

func hints(h ir.Hints) []*tree {
	return append(clauses("invariant", h.Invariants), clauses("decreases", h.Decreases)...)
}

func function(f *ir.Func) *tree {
	ranks := ir.Map(f.Decreases, func(t *ir.Term) *tree { return branch("decreases", t.String(), nowhere) })
	return branch("function", valued(header(f.Name, ir.Map(f.Params, typed))+": "+f.Result.String(), f.Body), f.Span, ranks...)
}

func procedure(p *ir.Proc) *tree {
	params := ir.Map(p.Params, func(p ir.Param) string {
		if p.ByRef {
			return "var " + typed(p.Var)
		}
		return typed(p.Var)
	})
	body := branch("external", "", nowhere)
	if p.Body != nil {
		body = statement(p.Body)
	}
	heading := header(p.Name, params)
	if p.Result != nil {
		heading += ": " + p.Result.Type.String()
	}
	return branch("procedure", heading, p.Span, append(clauses("ensures", p.Ensures), body)...)
}

// translations are the model of a theorem, and the procedures as it and the places have changed them.
func translations(file *ir.File, t *ir.Theorem) []*tree {
	var all []*tree
	if t.Model != ir.Unstated {
		all = append(all, branch("under", string(t.Model), nowhere))
	}
	known := slices.Clone(file.Procs)
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		if call, ok := s.(*ir.Invoke); ok && !call.Proc.Predeclared && !slices.Contains(known, call.Proc) {
			known, all = append(known, call.Proc), append(all, procedure(call.Proc))
		}
	}, t.Formulas()...)
	return all
}

func theorem(file *ir.File, t *ir.Theorem) *tree {
	return branch("theorem", header(t.Name, ir.Map(t.Params, typed)), t.Span, slices.Concat(
		translations(file, t),
		clauses("given", t.Givens),
		clauses("show", []ir.Clause{t.Goal}),
		hints(t.Hints),
		ir.Map(t.Using, func(lemma *ir.Theorem) *tree { return branch("using", lemma.Name, nowhere) }),
	)...)
}

func statement(s ir.Stmt) *tree {
	inner, _ := ir.Children(s)
	compound := func(kind, text string, extra ...*tree) *tree {
		return branch(kind, text, s.Pos(), append(extra, ir.Map(inner, statement)...)...)
	}
	switch s := s.(type) {
	case *ir.Block:
		return compound("block", "")
	case *ir.Atomic:
		return compound("atomic", "")
	case *ir.If:
		return compound("if", s.Cond.String())
	case *ir.While:
		return compound("while", s.Cond.String(), hints(s.Hints)...)
	case *ir.For:
		return compound("for", s.Var.Name+" := "+s.From.String()+s.Direction()+s.To.String(), hints(s.Hints)...)
	case *ir.ForEach:
		return compound("for", s.Var.Name+" in "+s.In.String(), hints(s.Hints)...)
	case *ir.Pick:
		return compound("choose each", s.Var.Name+" in "+s.In.String())
	case *ir.Catch:
		return compound("target of", s.Kind.String())
	case *ir.Receive:
		return compound("result", typed(s.Var))
	case *ir.Let:
		return compound("var", valued(typed(s.Var), s.Value))
	case *ir.Place:
		return compound("place", s.Site.Name)
	case *ir.Label:
		return compound("label", s.Flag.Name)
	case *ir.Cobegin:
		return branch(s.Fairness.Keyword(), "", s.Span, ir.Map(s.Branches, alternative)...)
	case *ir.Choose:
		return branch("choose", "", s.Span, ir.Map(s.Options, alternative)...)
	case *ir.Assign:
		return compound("assign", ir.StmtString(s))
	case *ir.Invoke:
		return compound("call", ir.StmtString(s))
	default:
		keyword, operand, _ := strings.Cut(ir.StmtString(s), " ")
		return compound(keyword, operand)
	}
}

func alternative(b ir.Branch) *tree {
	if b.Each == nil {
		return statement(b.Body)
	}
	return branch("each", typed(b.Each), b.Each.Span, statement(b.Body))
}
