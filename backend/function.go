package backend

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A callSite is a call of an uninterpreted function, from which a model's table is read.
type callSite struct {
	term   *ir.Term
	args   []tuple
	result tuple
}

func sortsOf(xs []*expr) []sort { return ir.Map(xs, func(x *expr) sort { return x.sort }) }

func (e *encoder) application(t *ir.Term) tuple {
	args := e.encodeAll(t.Args)
	if e.definitions[t.Func] {
		return e.definedCall(t, args)
	}
	if e.functions[t.Func] == nil {
		e.functions[t.Func] = ir.Map(e.layout(t.Type), func(l leaf) *symbol {
			return &symbol{name: e.name("f_", t.Func.Name+l.suffix), params: sortsOf(args), result: l.sort}
		})
	}
	result := ir.Map(e.functions[t.Func], func(f *symbol) *expr {
		if e.horn {
			return e.lookUp(t.Func, f, args)
		}
		return e.use(f, args...)
	})
	e.promise(result, t.Func.Result, e.promised(t))
	site := &callSite{t, ir.Map(t.Args, e.encode), result}
	for _, x := range result {
		x.call, x.uses = site, slices.Concat(result, e.encodeAll(typeParameters(t.Func.Result)))
	}
	return result
}

// lookUp applies a function that is held in nested arrays, one for each argument.
func (e *encoder) lookUp(source *ir.Func, f *symbol, args tuple) *expr {
	sorts := make([]sort, len(args)+1)
	sorts[len(args)] = f.result
	for i, a := range slices.Backward(args) {
		sorts[i] = "(Array " + e.key(a).sort + " " + sorts[i+1] + ")"
	}
	x := e.apply(f.name, sorts[0])
	if x.symbol == nil {
		x.symbol = &symbol{name: f.name, result: sorts[0]}
		e.tables, e.tabulated[x] = append(e.tables, x), source
	}
	for i, a := range args {
		x = e.apply("select", sorts[i+1], x, e.key(a))
	}
	return x
}

// definition gives the symbols, one for each leaf, that stand for the body of f.
func (e *encoder) definition(f *ir.Func) []*symbol {
	if e.functions[f] == nil {
		var formals tuple
		renamed := map[*ir.Var]*ir.Var{}
		for _, p := range f.Params {
			value := e.fresh(p.Name, p.Type, e.bound)
			formals, renamed[p] = append(formals, value...), e.standIn(p, value)
		}
		e.functions[f] = ir.Map(e.encode(rename(f.Body, renamed)), func(body *expr) *symbol {
			return &symbol{name: e.name("d_", f.Name), result: body.sort, formals: formals, body: body}
		})
	}
	return e.functions[f]
}

// definedCall brings along the facts that the body would have brought, had it been written out.
func (e *encoder) definedCall(t *ir.Term, args tuple) tuple {
	return ir.Map(e.definition(t.Func), func(f *symbol) *expr {
		x := e.use(f, args...)
		if len(f.body.print().needs) > 0 {
			bindings := ir.Bindings{}
			for i, p := range t.Func.Params {
				bindings[p.Term()] = t.Args[i]
			}
			x.uses = e.encode(ir.Substitute(t.Func.Body, bindings))
		}
		return x
	})
}
