package soak

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

// values lists a small type. Of any other it gives a few values, which need not fit its bounds.
func values(t *ir.Type) []*ir.Term {
	switch n, counted := t.Count(); {
	case t.Spread():
		size, _ := t.Index.Count()
		return compounds(ir.OpList, t, slices.Repeat([]*ir.Type{t.Elem}, size))
	case t.Kind == ir.KindArray:
		return ir.Map(values(t.Elem), func(x *ir.Term) *ir.Term { return ir.Make(ir.OpFill, t, x) })
	case t.Kind == ir.KindRecord:
		return compounds(ir.OpRecord, t, ir.Map(t.Fields, func(f ir.Field) *ir.Type { return f.Type }))
	case t.Kind == ir.KindSet && t.Population() <= 8:
		return t.All()
	case t.Kind == ir.KindSeq || t.Kind == ir.KindSet:
		return append(compounds(ir.OpList, t, []*ir.Type{t.Elem}), t.Default())
	case counted:
		all := make([]*ir.Term, n)
		for i := range all {
			all[i] = t.Value(i)
		}
		return all
	case t == ir.Int:
		return ir.Map([]int64{0, 1, 2, 3, -1, -2}, ir.Number)
	default:
		return ir.Map([]int64{0, 1, 2, 3}, func(n int64) *ir.Term { return ir.Literal(t, ir.Number(n).Num) })
	}
}

func compounds(op ir.Op, t *ir.Type, parts []*ir.Type) []*ir.Term {
	return ir.Map(tuples(ir.Map(parts, values)), func(args []*ir.Term) *ir.Term { return ir.Make(op, t, args...) })
}

func tuples(lists [][]*ir.Term) [][]*ir.Term {
	all := [][]*ir.Term{{}}
	for _, list := range lists {
		var longer [][]*ir.Term
		for _, tuple := range all {
			for _, x := range list {
				longer = append(longer, append(slices.Clip(tuple), x))
			}
		}
		all = longer
	}
	return all
}

func valuesOf(v *ir.Var) []*ir.Term { return values(v.Type) }

func (p problem) globals() []*ir.Var {
	return ir.Map(p.theorem.Globals, func(g ir.GlobalDecl) *ir.Var { return g.Var })
}

// starts lists the prefixes of no steps that the axioms allow, and the first given if it is a state formula.
func (p problem) starts(ctx context.Context) []*trace.Run {
	first := ir.True
	if givens := p.givens(); len(givens) > 0 && !givens[0].Has(ir.NotState) {
		first = givens[0]
	}
	states := tuples(ir.Map(p.theorem.Globals, func(g ir.GlobalDecl) []*ir.Term {
		if g.Value != nil && first == ir.Init(p.theorem.Globals) {
			return []*ir.Term{g.Value}
		}
		return valuesOf(g.Var)
	}))
	var runs []*trace.Run
	statics := slices.Concat(p.file.Constants, p.theorem.Params)
	for _, constants := range tuples(ir.Map(statics, valuesOf)) {
		bindings := make([]trace.Binding, len(statics))
		for i, c := range statics {
			bindings[i] = trace.Binding{Var: c, Value: constants[i]}
		}
		for _, tables := range p.interpretations() {
			for _, state := range states {
				runs = append(runs, &trace.Run{
					Constants: bindings, Functions: tables, Globals: p.globals(), Shape: trace.Prefix, Steps: []trace.Step{{State: state}},
				})
			}
		}
	}
	allowed := ir.Make(ir.OpAnd, ir.Bool, append(ir.Map(p.file.Axioms, func(c ir.Clause) *ir.Term { return c.Term }), first)...)
	return slices.DeleteFunc(runs, func(run *trace.Run) bool { return p.holds(ctx, allowed, run) != eval.True })
}

// interpretations gives the functions without a body some meanings, the same ones each time.
func (p problem) interpretations() [][]trace.Table {
	free := slices.DeleteFunc(slices.Clone(p.file.Funcs), func(f *ir.Func) bool { return f.Body != nil })
	all := make([][]trace.Table, 1+7*len(free))
	random := rand.New(rand.NewPCG(0, 0))
	for i := range all {
		all[i] = ir.Map(free, func(f *ir.Func) trace.Table {
			results := values(f.Result)
			return trace.Table{Func: f, Rows: ir.Map(tuples(ir.Map(f.Params, valuesOf)), func(args []*ir.Term) trace.Row {
				return trace.Row{Args: args, Result: results[random.IntN(len(results))]}
			})}
		})
	}
	return all
}
