package smtlib

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A callSite is a call of an uninterpreted function, from which a model's table is read.
type callSite struct {
	term   *ir.Term
	args   []Tuple
	result Tuple
}

// SortsOf gives the sort of each term.
func SortsOf(xs []*Expr) []Sort { return ir.Map(xs, func(x *Expr) Sort { return x.Sort }) }

func (e *encoder) application(t *ir.Term) Tuple {
	args := e.EncodeAll(t.Args)
	if e.definitions[t.Func] {
		return e.definedCall(t, args)
	}
	if e.functions[t.Func] == nil {
		e.functions[t.Func] = ir.Map(e.Layout(t.Type), func(l leaf) *Symbol {
			return &Symbol{Name: e.Name("f_", t.Func.Name+l.suffix), params: SortsOf(args), Result: l.sort}
		})
	}
	result := ir.Map(e.functions[t.Func], func(f *Symbol) *Expr {
		if e.Horn {
			return e.lookUp(t.Func, f, args)
		}
		return e.Use(f, args...)
	})
	e.promise(result, t.Func.Result, e.promised(t))
	site := &callSite{t, ir.Map(t.Args, e.Encode), result}
	for _, x := range result {
		x.call, x.uses = site, slices.Concat(result, e.EncodeAll(typeParameters(t.Func.Result)))
	}
	return result
}

// lookUp applies a function that is held in nested arrays, one for each argument.
func (e *encoder) lookUp(source *ir.Func, f *Symbol, args Tuple) *Expr {
	keys := ir.Map(args, e.key)
	x := e.Apply(f.Name, arrayFrom(SortsOf(keys), f.Result))
	if x.Symbol == nil {
		x.Symbol = &Symbol{Name: f.Name, Result: x.Sort}
		e.Tables, e.Tabulated[x] = append(e.Tables, x), source
	}
	return e.readAt(x, keys)
}

// definition gives the symbols, one for each leaf, that stand for the body of f.
func (e *encoder) definition(f *ir.Func) []*Symbol {
	if e.functions[f] == nil {
		var formals Tuple
		renamed := ir.Bindings{}
		for _, p := range f.Params {
			value := e.fresh(p.Name, p.Type, e.bound)
			formals = append(formals, value...)
			renamed[p.Term()] = e.standIn(p, value).Term()
		}
		e.functions[f] = ir.Map(e.Encode(renamed.Replace(f.Body)), func(body *Expr) *Symbol {
			return &Symbol{Name: e.Name("d_", f.Name), Result: body.Sort, formals: formals, Body: body}
		})
	}
	return e.functions[f]
}

// definedCall brings along the facts that the body would have brought, had it been written out. A
// body that counts is written out, since the laws of a count are stated for its simplified form.
func (e *encoder) definedCall(t *ir.Term, args Tuple) Tuple {
	writtenOut := func() Tuple {
		bindings := ir.Bindings{}
		for i, p := range t.Func.Params {
			bindings[p.Term()] = t.Args[i]
		}
		return e.Encode(ir.Substitute(t.Func.Body, bindings))
	}
	if t.Func.Body.Has(ir.HasCount) {
		return writtenOut()
	}
	return ir.Map(e.definition(t.Func), func(f *Symbol) *Expr {
		x := e.Use(f, args...)
		if len(f.Body.Print().Needs) > 0 {
			x.uses = writtenOut()
		}
		return x
	})
}
