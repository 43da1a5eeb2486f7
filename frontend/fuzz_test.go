package frontend_test

import (
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

// FuzzLoad wants every input to give either a whole, well-typed file or an error that can be shown.
func FuzzLoad(f *testing.F) {
	for _, path := range glob(f, "testdata/*.par", "../testdata/*/*.par") {
		f.Add(read(f, path))
	}
	f.Fuzz(func(t *testing.T, text string) {
		a := frontend.Analyse("fuzz.par", []byte(text), frontend.Options{})
		syntax.Outline(a.Syntax)
		if shown := a.Diagnostics.Error(); (a.File == nil) != a.Diagnostics.HasErrors() || a.File == nil && shown == "" {
			t.Fatalf("the file is %v with these diagnostics: %s", a.File, shown)
		}
		if a.File == nil {
			return
		}
		for _, theorem := range a.File.Theorems {
			for _, clause := range append(theorem.Givens, theorem.Goal) {
				vetTerm(t, clause.Term, ir.Bool)
			}
		}
		for _, p := range a.File.Procs {
			if p.Body != nil {
				vetStmt(t, p.Body)
			}
		}
	})
}

func vetTerm(t *testing.T, term *ir.Term, typ *ir.Type) {
	if term == nil || term.Type != typ.Sort() {
		t.Fatalf("%q is not of type %s", term, typ)
	}
	ir.Walk(func(u *ir.Term) bool {
		if u.Op >= ir.OpEq && u.Op <= ir.OpGe && (u.Args[0].Type != u.Args[1].Type || u.Has(ir.HasTemporal)) {
			t.Fatalf("%s compares unlike things", u)
		}
		if u.Op == ir.OpProgram {
			vetStmt(t, u.Stmt)
		}
		return true
	}, term)
}

func vetStmt(t *testing.T, s ir.Stmt) {
	stmts, terms := ir.Children(s)
	switch s := s.(type) {
	case *ir.Spec:
		vetTerm(t, s.Formula, ir.Bool)
		return
	case *ir.Await:
		vetTerm(t, s.Cond, ir.Bool)
	case *ir.If:
		vetTerm(t, s.Cond, ir.Bool)
	case *ir.Assign:
		for i, value := range s.Values {
			if value != nil {
				vetTerm(t, value, s.Places[i].Type)
			}
		}
	}
	for _, term := range terms {
		if term.Has(ir.NotState) {
			t.Fatalf("a statement reads %s", term)
		}
	}
	for _, inner := range stmts {
		vetStmt(t, inner)
	}
}
