package horn

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
)

// A meaning is what an SMT-LIB term stands for: a scalar, an array of meanings, or if it is the
// zero value, nothing that terms can express.
type meaning struct {
	term *ir.Term
	at   func(index *ir.Term) meaning
}

// leaves undoes the layout of a value. It takes a sequence to start at the first entry of its arrays.
func (s *hornScript) leaves(t *ir.Term) []meaning {
	var all []meaning
	indexes := ir.Int
	switch {
	case t.Type.Scalar():
		return []meaning{{term: t}}
	case smtlib.IsFlat(t.Type):
		return slices.Concat(ir.Map(ir.Parts(t), s.leaves)...)
	case t.Type.Kind == ir.KindSet:
		return []meaning{membership(t, nil)}
	case t.Type.Kind == ir.KindSeq:
		all = []meaning{{term: ir.Number(0)}, {term: ir.Len(t)}}
	default:
		indexes = t.Type.Index.Sort()
	}
	for i := range s.Layout(t.Type.Elem) {
		all = append(all, meaning{at: func(index *ir.Term) meaning {
			index = convert(index, indexes)
			if index == nil {
				return meaning{}
			}
			return s.leaves(ir.Select(t, index))[i]
		}})
	}
	return all
}

// membership is a set that has been read at the first few scalars of an element.
func membership(set *ir.Term, parts []*ir.Term) meaning {
	scalars := set.Type.Elem.Scalars()
	if len(parts) == len(scalars) {
		return meaning{term: ir.Member(ir.MakeKey(set.Type.Elem, parts), set)}
	}
	return meaning{at: func(part *ir.Term) meaning {
		part = convert(part, scalars[len(parts)])
		if part == nil {
			return meaning{}
		}
		return membership(set, append(slices.Clip(parts), part))
	}}
}

// function undoes lookUp, for a function of scalars that has been given some of its arguments.
func (s *hornScript) function(f *ir.Func, args []*ir.Term) meaning {
	switch {
	case !f.Result.Scalar():
		return meaning{}
	case len(args) == len(f.Params):
		return meaning{term: ir.Call(f, args...)}
	}
	return meaning{at: func(arg *ir.Term) meaning {
		arg = convert(arg, f.Params[len(args)].Type.Sort())
		if arg == nil {
			return meaning{}
		}
		return s.function(f, append(slices.Clone(args), arg))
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
func (r reader) weakened(x smtlib.Sexp) *ir.Term {
	switch {
	case x.Is("let", 2):
		return r.let(x.List[1]).weakened(x.List[2])
	case len(x.List) > 0 && x.List[0].Atom == "and":
		return ir.And(ir.Map(x.List[1:], r.weakened)...)
	}
	if t := r.read(x).term; t != nil && t.Type == ir.Bool {
		return t
	}
	return ir.True
}

func (r reader) let(bindings smtlib.Sexp) reader {
	inner := maps.Clone(r)
	for _, b := range bindings.List {
		if len(b.List) == 2 {
			inner[b.List[0].Atom] = r.read(b.List[1])
		}
	}
	return inner
}

func (r reader) read(x smtlib.Sexp) meaning {
	if n := x.Number(); n != nil && n.IsInt() {
		return meaning{term: ir.Literal(ir.Int, n)}
	} else if n != nil {
		return meaning{term: ir.Literal(ir.Real, n)}
	}
	switch {
	case x.Atom == "true" || x.Atom == "false":
		return meaning{term: ir.Truth(x.Atom == "true")}
	case len(x.List) < 2:
		return r[x.Atom]
	case x.List[0].Atom == "!":
		return r.read(x.List[1])
	case x.Is("let", 2):
		return r.let(x.List[1]).read(x.List[2])
	case x.Is("forall", 2):
		return meaning{term: r.quantified(x, ir.Forall)}
	case x.Is("exists", 2):
		return meaning{term: r.quantified(x, ir.Exists)}
	}
	args := ir.Map(x.List[1:], r.read)
	if x.Is("select", 2) && args[0].at != nil {
		return args[0].at(args[1].term)
	}
	operands := ir.Map(args, func(m meaning) *ir.Term { return m.term })
	if slices.Contains(operands, nil) {
		return meaning{}
	}
	return meaning{term: operate(x.List[0].Atom, operands)}
}

func (r reader) quantified(x smtlib.Sexp, bind func(*ir.Var, *ir.Term) *ir.Term) *ir.Term {
	inner := maps.Clone(r)
	var vars []*ir.Var
	for _, b := range x.List[1].List {
		if len(b.List) != 2 {
			return nil
		}
		typ := map[smtlib.Sort]*ir.Type{smtlib.BoolSort: ir.Bool, smtlib.IntSort: ir.Int, smtlib.RealSort: ir.Real}[smtlib.Sort(b.List[1].Atom)]
		if typ == nil {
			return nil
		}
		vars = append(vars, ir.NewVar("k", typ, ir.Bound))
		inner[b.List[0].Atom] = meaning{term: vars[len(vars)-1].Term()}
	}
	body := inner.read(x.List[2]).term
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
	args = unify(args)
	switch {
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
	args = ir.Map(args, func(a *ir.Term) *ir.Term { return convert(a, common) })
	if slices.Contains(args, nil) {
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
