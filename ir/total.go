package ir

// Partial reports whether the operation can fail, calls apart.
func (op Op) Partial() bool {
	switch op {
	case OpQuo, OpDiv, OpMod, OpSelect, OpStore, OpHead, OpTail, OpSlice, OpRemove, OpSucc, OpPred:
		return true
	default:
		return false
	}
}

// Precondition says when the operation at the root of t succeeds on simplified arguments.
func Precondition(t *Term, args []*Term) *Term {
	switch t.Op {
	case OpDiv, OpMod, OpQuo:
		return Not(Eq(args[1], args[1].Type.Default()))
	case OpHead, OpTail:
		return Lt(Number(0), Len(args[0]))
	case OpSelect, OpStore, OpRemove:
		if args[0].Type.Kind == KindSeq {
			return And(Le(Number(0), args[1]), Lt(args[1], Len(args[0])))
		}
		return Fits(args[1], args[0].Type.Index)
	case OpSlice:
		return And(Le(Number(0), args[1]), Le(args[1], args[2]), Le(args[2], Len(args[0])))
	case OpSucc:
		return Not(Eq(args[0], t.Type.Value(len(t.Type.Values)-1)))
	case OpPred:
		return Not(Eq(args[0], t.Type.Value(0)))
	case OpCall:
		fit := make([]*Term, len(args))
		for i, a := range args {
			fit[i] = Fits(a, t.Func.Params[i].Type)
		}
		return And(fit...)
	default:
		return True
	}
}

// Total simplifies a term as written to one in which no operation fails: where one would, the
// result is a call of its Undefined function. Every bound of a subrange is in this form.
func Total(t *Term) *Term {
	tot := &totaliser{copies: map[*Func]*Func{}}
	tot.Replace = tot.operation
	return tot.Apply(t)
}

type totaliser struct {
	Rewriter
	copies map[*Func]*Func // of the recursive functions, with total bodies
}

func (tot *totaliser) operation(t *Term) *Term {
	switch {
	case t.Op == OpVar || t.Binds():
		return nil
	case t.Op == OpAnd || t.Op == OpOr || t.Op == OpIte: // these may pass over an operand
		return nil
	}
	args := Map(t.Args, tot.Apply)
	defined := Precondition(t, args)
	switch defined {
	case True:
		return tot.value(t, args)
	case False:
		return Call(Undefined(t), args...)
	}
	return Ite(defined, tot.value(t, args), Call(Undefined(t), args...))
}

// value is the result of an operation that succeeds.
func (tot *totaliser) value(t *Term, args []*Term) *Term {
	f := t.Func
	switch {
	case f == nil || f.Body == nil:
		return Rebuild(t, args)
	case len(f.Decreases) > 0:
		return Call(tot.recursive(f), args...)
	}
	bindings := Bindings{}
	for i, p := range f.Params {
		bindings[p.Term()] = args[i]
	}
	return Substitute(tot.Apply(f.Body), bindings)
}

func (tot *totaliser) recursive(f *Func) *Func {
	if tot.copies[f] == nil {
		total := *f
		tot.copies[f] = &total
		total.Body = tot.Apply(f.Body)
	}
	return tot.copies[f]
}
