package backend

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A meaning is what an SMT-LIB term stands for: a scalar, an array of meanings, or if it is the
// zero value, nothing that terms can express.
type meaning struct {
	term *ir.Term
	at   func(index *ir.Term) meaning
}

// leaves undoes the layout of a value. It takes a sequence to start at the first entry of its arrays.
func (e *encoder) leaves(t *ir.Term) []meaning {
	var all []meaning
	indexes := ir.Int
	switch {
	case t.Type.Scalar():
		return []meaning{{term: t}}
	case isFlat(t.Type):
		return slices.Concat(ir.Map(ir.Parts(t), e.leaves)...)
	case t.Type.Kind == ir.KindSeq:
		all = []meaning{{term: ir.Number(0)}, {term: ir.Len(t)}}
	default:
		indexes = t.Type.Index.Sort()
	}
	for i := range e.layout(t.Type.Elem) {
		all = append(all, meaning{at: func(index *ir.Term) meaning {
			if index = convert(index, indexes); index == nil {
				return meaning{}
			}
			return e.leaves(ir.Select(t, index))[i]
		}})
	}
	return all
}

// function undoes lookUp, for a function of scalars that has been given some of its arguments.
func (e *encoder) function(f *ir.Func, args []*ir.Term) meaning {
	switch {
	case !f.Result.Scalar():
		return meaning{}
	case len(args) == len(f.Params):
		return meaning{term: ir.Call(f, args...)}
	}
	return meaning{at: func(arg *ir.Term) meaning {
		if arg = convert(arg, f.Params[len(args)].Type.Sort()); arg == nil {
			return meaning{}
		}
		return e.function(f, append(slices.Clone(args), arg))
	}}
}

// convert gives the term of another scalar sort that has the same number, or nil.
func convert(t *ir.Term, to *ir.Type) *ir.Term {
	if t == nil || t.Type == to {
		return t
	}
	listed := t.Type
	switch {
	case t.Op == ir.OpLit && t.Num.IsInt() && to.Numeric():
		return ir.Literal(to, t.Num)
	case t.Type == ir.Int && to == ir.Real:
		return ir.ToReal(t)
	case t.Type == ir.Int:
		listed = to
	case to != ir.Int:
		return nil
	}
	n, ok := listed.Count()
	if !ok {
		return nil
	}
	result := ir.Literal(to, ir.Number(int64(n-1)).Num)
	for i := n - 2; i >= 0; i-- {
		number := ir.Number(int64(i)).Num
		result = ir.Ite(ir.Eq(t, ir.Literal(t.Type, number)), ir.Literal(to, number), result)
	}
	return result
}

// A reader turns a solver's formula back into a term. It maps the names in scope to their meanings.
type reader map[string]meaning

// weakened reads the conjuncts of a formula that it can.
func (r reader) weakened(x sexp) *ir.Term {
	switch {
	case x.is("let", 2):
		return r.let(x.list[1]).weakened(x.list[2])
	case len(x.list) > 0 && x.list[0].atom == "and":
		return ir.And(ir.Map(x.list[1:], r.weakened)...)
	}
	if t := r.read(x).term; t != nil && t.Type == ir.Bool {
		return t
	}
	return ir.True
}

func (r reader) let(bindings sexp) reader {
	inner := maps.Clone(r)
	for _, b := range bindings.list {
		if len(b.list) == 2 {
			inner[b.list[0].atom] = r.read(b.list[1])
		}
	}
	return inner
}

func (r reader) read(x sexp) meaning {
	if n := x.number(); n != nil && n.IsInt() {
		return meaning{term: ir.Literal(ir.Int, n)}
	} else if n != nil {
		return meaning{term: ir.Literal(ir.Real, n)}
	}
	switch {
	case x.atom == "true" || x.atom == "false":
		return meaning{term: ir.Truth(x.atom == "true")}
	case len(x.list) < 2:
		return r[x.atom]
	case x.list[0].atom == "!":
		return r.read(x.list[1])
	case x.is("let", 2):
		return r.let(x.list[1]).read(x.list[2])
	case x.is("forall", 2):
		return meaning{term: r.quantified(x, ir.Forall)}
	case x.is("exists", 2):
		return meaning{term: r.quantified(x, ir.Exists)}
	}
	args := ir.Map(x.list[1:], r.read)
	if x.is("select", 2) && args[0].at != nil {
		return args[0].at(args[1].term)
	}
	operands := ir.Map(args, func(m meaning) *ir.Term { return m.term })
	if slices.Contains(operands, nil) {
		return meaning{}
	}
	return meaning{term: operate(x.list[0].atom, operands)}
}

func (r reader) quantified(x sexp, bind func(*ir.Var, *ir.Term) *ir.Term) *ir.Term {
	inner := maps.Clone(r)
	var vars []*ir.Var
	for _, b := range x.list[1].list {
		if len(b.list) != 2 {
			return nil
		}
		typ := map[sort]*ir.Type{boolSort: ir.Bool, intSort: ir.Int, realSort: ir.Real}[sort(b.list[1].atom)]
		if typ == nil {
			return nil
		}
		vars = append(vars, ir.NewVar("k", typ, ir.Bound))
		inner[b.list[0].atom] = meaning{term: vars[len(vars)-1].Term()}
	}
	body := inner.read(x.list[2]).term
	if body == nil || body.Type != ir.Bool {
		return nil
	}
	for _, v := range slices.Backward(vars) {
		body = bind(v, body)
	}
	return body
}

// operate applies a built-in symbol, or gives nil if it is not known or its operands do not suit it.
func operate(head string, args []*ir.Term) *ir.Term {
	if head == "ite" {
		if branches := unify(args[1:]); len(branches) == 2 && args[0].Type == ir.Bool {
			return ir.Ite(args[0], branches[0], branches[1])
		}
		return nil
	}
	if head == "=" && len(args) == 2 && args[0].Type == args[1].Type {
		return ir.Eq(args[0], args[1])
	}
	switch args = unify(args); {
	case args == nil:
		return nil
	case args[0].Type == ir.Bool:
		return connect(head, args)
	case args[0].Type.Numeric():
		return calculate(head, args)
	}
	return nil
}

// unify brings terms to one sort, with enumerated values as integers, or gives nil.
func unify(args []*ir.Term) []*ir.Term {
	if len(args) == 0 {
		return nil
	}
	common := args[0].Type
	if slices.ContainsFunc(args, func(a *ir.Term) bool { return a.Type == ir.Real }) {
		common = ir.Real
	} else if common.Kind == ir.KindEnum {
		common = ir.Int
	}
	if args = ir.Map(args, func(a *ir.Term) *ir.Term { return convert(a, common) }); slices.Contains(args, nil) {
		return nil
	}
	return args
}

func connect(head string, args []*ir.Term) *ir.Term {
	switch {
	case head == "and":
		return ir.And(args...)
	case head == "or":
		return ir.Or(args...)
	case head == "not":
		return ir.Not(args[0])
	case head == "=>" && len(args) == 2:
		return ir.Implies(args[0], args[1])
	}
	return nil
}

func calculate(head string, args []*ir.Term) *ir.Term {
	switch {
	case head == "+":
		return ir.Add(args...)
	case head == "*":
		return ir.Rebuild(ir.Make(ir.OpMul, args[0].Type, args...), args)
	case head == "-" && len(args) == 1:
		return ir.Neg(args[0])
	case head == "to_real":
		return convert(args[0], ir.Real)
	case len(args) != 2:
		return nil
	}
	op, ok := map[string]ir.Op{
		"=": ir.OpEq, "<": ir.OpLt, "<=": ir.OpLe, ">": ir.OpGt, ">=": ir.OpGe, "-": ir.OpSub, "div": ir.OpDiv, "mod": ir.OpMod,
	}[head]
	if !ok || args[0].Type == ir.Real && (op == ir.OpDiv || op == ir.OpMod) {
		return nil
	}
	return ir.Rebuild(ir.Make(op, args[0].Type, args...), args)
}
