package frontend

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

// A folder evaluates static terms as far as it can. Unlike ir.Simplify it notices operations that
// fail, it runs functions, and its work is bounded.
type folder struct {
	done   map[*ir.Term]folded
	budget int // steps left inside functions and quantifiers, for the whole file
	depth  int
}

const (
	foldSteps = 100_000
	foldDepth = 2000 // calls
	maxBits   = syntax.MaxDigits*3322/1000 + 1
)

func newFolder() folder { return folder{done: map[*ir.Term]folded{}, budget: foldSteps} }

// folded is what is known of a term's value.
type folded struct {
	term  *ir.Term // simplified; nil if the evaluation has a fault or is huge
	open  bool     // it may fail
	fault string   // why it is sure to fail
	huge  bool     // a number in it passes the limit on digits
}

type environment map[*ir.Var]*ir.Term

func (f *folder) fold(t *ir.Term, env environment) folded {
	switch {
	case t.Op == ir.OpLit:
		return folded{term: t}
	case t.Op == ir.OpVar && env[t.Var] != nil:
		return folded{term: env[t.Var]}
	case env != nil && f.budget <= 0:
		return folded{term: t, open: true}
	case env != nil:
		f.budget--
		return f.step(t, env)
	}
	r, ok := f.done[t]
	if !ok {
		r = f.step(t, nil)
		f.done[t] = r
	}
	return r
}

func (f *folder) step(t *ir.Term, env environment) folded {
	switch t.Op {
	case ir.OpVar:
		return folded{term: t}
	case ir.OpAnd, ir.OpOr, ir.OpImplies, ir.OpIte:
		return f.lazy(t, env)
	case ir.OpForall, ir.OpExists:
		return f.quantifier(t, env)
	case ir.OpTabulate:
		return f.comprehension(t, env)
	}
	args, open := make([]*ir.Term, len(t.Args)), false
	for i, a := range t.Args {
		r := f.fold(a, env)
		if r.term == nil {
			return r
		}
		args[i], open = r.term, open || r.open
	}
	defined := ir.Precondition(t, args)
	if defined == ir.False {
		return folded{fault: fault(t, args)}
	}
	r := folded{term: ir.Rebuild(t, args)}
	if t.Op == ir.OpCall && t.Func.Body != nil {
		r = f.call(r.term)
	}
	if r.term != nil && isHuge(r.term, 2) {
		return folded{huge: true}
	}
	r.open = r.open || open || defined != ir.True
	return r
}

// fault says why the operation of t fails on args.
func fault(t *ir.Term, args []*ir.Term) string {
	switch t.Op {
	case ir.OpHead, ir.OpTail:
		return fmt.Sprintf("it takes the %s of []", t.Op)
	case ir.OpSelect, ir.OpRemove:
		return fmt.Sprintf("the index %s is out of range", args[1])
	case ir.OpSlice:
		return fmt.Sprintf("a sequence of length %s has no slice from %s to %s", ir.Len(args[0]), args[1], args[2])
	case ir.OpSucc, ir.OpPred:
		return fmt.Sprintf("%s has no %s", args[0], t.Op)
	case ir.OpCall:
		return fmt.Sprintf("an argument of %s lies outside its type", t.WithArgs(args))
	default:
		return "it divides by zero"
	}
}

// isHuge looks as deep as the factors of a sum lie.
func isHuge(t *ir.Term, depth int) bool {
	if t.Op == ir.OpLit {
		return t.Num.Num().BitLen() > maxBits || t.Num.Denom().BitLen() > maxBits
	}
	return depth > 0 && t.Type.Numeric() && slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return isHuge(a, depth-1) })
}

// lazy folds an operator that may pass over operands. A fault counts only in one that is sure to be read.
func (f *folder) lazy(t *ir.Term, env environment) folded {
	var args []*ir.Term
	sure, open := true, false
	for i, a := range t.Args {
		r := f.fold(a, env)
		if r.term == nil && (sure || r.huge) {
			return r
		} else if r.term == nil {
			r = folded{term: a, open: true}
		}
		args, open = append(args, r.term), open || r.open
		switch {
		case t.Op == ir.OpIte && i == 0 && r.term.Op == ir.OpLit:
			taken := f.fold(t.Args[2-r.term.Num.Sign()], env)
			taken.open = taken.open || open
			return taken
		case t.Op == ir.OpAnd && r.term == ir.False, t.Op == ir.OpOr && r.term == ir.True:
			return folded{term: r.term, open: open}
		case t.Op == ir.OpImplies && i == 0 && r.term == ir.False:
			return folded{term: ir.True, open: open}
		}
		sure = sure && r.term.Op == ir.OpLit
	}
	return folded{term: ir.Rebuild(t, args), open: open}
}

func (f *folder) quantifier(t *ir.Term, env environment) folded {
	if s, body := ir.Over(t); s != nil && !t.StopsEarly() {
		return f.overElements(t, s, body, env)
	}
	n, finite := t.Var.Type.Count()
	if !finite {
		return folded{term: t, open: true}
	}
	usual, open := ir.Truth(t.Op == ir.OpForall), false
	inner := environment{}
	maps.Copy(inner, env)
	for i := range n {
		f.budget--
		inner[t.Var] = t.Var.Type.Value(i)
		r := f.fold(t.Args[0], inner)
		open = open || r.open
		switch {
		case r.term == nil:
			return r
		case r.term.Op != ir.OpLit || f.budget <= 0:
			return folded{term: t, open: true}
		case r.term != usual:
			return folded{term: r.term, open: open}
		}
	}
	return folded{term: usual, open: open}
}

func (f *folder) overElements(q, s, body *ir.Term, env environment) folded {
	collection := f.fold(s, env)
	switch {
	case collection.term == nil:
		return collection
	case !collection.term.IsValue() || ir.Fits(collection.term, s.Type.Holding(q.Var.Type)) != ir.True:
		return folded{term: q, open: true}
	}
	r := f.instances(q, body, collection.term.Args, env, func(results []*ir.Term) *ir.Term {
		if q.Op == ir.OpForall {
			return ir.And(results...)
		}
		return ir.Or(results...)
	})
	r.open = r.open || collection.open
	return r
}

func (f *folder) comprehension(t *ir.Term, env environment) folded {
	if !t.Var.Type.Few() {
		return folded{term: t, open: true}
	}
	values := t.Var.Type.All()
	return f.instances(t, t.Args[0], values, env, func(results []*ir.Term) *ir.Term {
		if t.Type.Kind == ir.KindSet {
			return ir.Members(t.Type, values, results)
		}
		return ir.Make(ir.OpList, t.Type, results...)
	})
}

// instances folds the body of a binder for each value, and combines the results if all are values.
func (f *folder) instances(binder, body *ir.Term, values []*ir.Term, env environment, combine func([]*ir.Term) *ir.Term) folded {
	inner, open := environment{}, false
	maps.Copy(inner, env)
	results := make([]*ir.Term, len(values))
	for i, value := range values {
		f.budget--
		inner[binder.Var] = value
		r := f.fold(body, inner)
		switch {
		case r.term == nil:
			return r
		case !r.term.IsValue() || f.budget <= 0:
			return folded{term: binder, open: true}
		}
		results[i], open = r.term, open || r.open
	}
	return folded{term: combine(results), open: open}
}

// call runs a function on plain values. Any other call stays as it is.
func (f *folder) call(t *ir.Term) folded {
	r, ok := f.done[t]
	if ok {
		return r
	}
	left := folded{term: t, open: true}
	if f.depth >= foldDepth || slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return !a.IsValue() }) {
		return left
	}
	env := environment{}
	for i, p := range t.Func.Params {
		env[p] = t.Args[i]
	}
	f.depth++
	r = f.fold(t.Func.Body, env)
	f.depth--
	if r.term != nil && (!r.term.IsValue() || ir.Fits(r.term, t.Func.Result).Op != ir.OpLit) {
		r = left
	} else if r.term != nil && ir.Fits(r.term, t.Func.Result) == ir.False {
		r = folded{fault: fmt.Sprintf("%s is %s, which lies outside %s", t, r.term, t.Func.Result)}
	}
	f.done[t] = r
	return r
}
