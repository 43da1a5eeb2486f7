package ir

import "slices"

// A Rewriter replaces parts of terms and simplifies what stood above them. It enters types and
// respects binders as Transform does. It remembers its work, so one Rewriter for many terms is
// cheaper than one for each. It is not safe for concurrent use.
type Rewriter struct {
	// Replace gives the final result for a term, or nil to look inside it.
	Replace func(*Term) *Term

	// Only restricts the search to the terms with one of these traits. If it is zero, every term is
	// visited and simplified, changed or not.
	Only Trait

	// Call, if set, gives the result of a call on rewritten arguments, or nil to leave the call.
	Call func(f *Func, args []*Term) *Term

	// ignores, if set, reports that no replacement depends on a bound variable, nor could be captured by it.
	ignores func(*Var) bool

	done  map[*Term]*Term
	types *retyper
}

// Apply rewrites t. It does not look at an operand that an earlier one makes irrelevant.
func (r *Rewriter) Apply(t *Term) *Term {
	if t.Op == OpLit || r.Only != 0 && !t.Has(r.Only) {
		return t
	}
	if result, ok := r.done[t]; ok {
		return result
	}
	var result *Term
	if r.Replace != nil {
		result = r.Replace(t)
	}
	switch {
	case result == nil && t.Op == OpVar:
		return t
	case result == nil:
		result = r.descend(t)
	}
	if r.done == nil {
		r.done = map[*Term]*Term{}
	}
	r.done[t] = result
	return result
}

func (r *Rewriter) descend(t *Term) *Term {
	if t.Binds() {
		return r.binder(t)
	}
	args := make([]*Term, len(t.Args))
	for i, a := range t.Args {
		args[i] = r.Apply(a)
		switch {
		case t.Op == OpAnd && args[i] == False, t.Op == OpOr && args[i] == True:
			return args[i]
		case t.Op == OpIte && i == 0 && args[0] == True:
			return r.Apply(t.Args[1])
		case t.Op == OpIte && i == 0 && args[0] == False:
			return r.Apply(t.Args[2])
		}
	}
	if t.Op == OpCall && r.Call != nil {
		if result := r.Call(t.Func, args); result != nil {
			return result
		}
	}
	sorted := t
	if t.Type.dependent() {
		sorted = r.retyper().sorted(t)
	}
	if r.Only != 0 && sorted == t && slices.Equal(args, t.Args) {
		return t
	}
	return Rebuild(sorted, args)
}

// binder rewrites under a binder. Its type may change too, and what is known outside about the same
// variable must not reach in, so it gets a new variable unless the rewriter ignores that one.
func (r *Rewriter) binder(t *Term) *Term {
	typ := r.retyper().variableType(t)
	renamed := t
	if typ != t.Var.Type || !t.Has(HasProgram) && (r.ignores == nil || !r.ignores(t.Var)) {
		renamed = rebound(t, typ)
	}
	args := Map(renamed.Args, r.Apply)
	sorted := r.retyper().sorted(renamed)
	if r.Only != 0 && slices.Equal(args, renamed.Args) && typ == t.Var.Type && sorted == renamed {
		return t
	}
	return Rebuild(sorted, args)
}

// Type rewrites the bounds in a type.
func (r *Rewriter) Type(t *Type) *Type { return r.retyper().apply(t) }

func (r *Rewriter) retyper() *retyper {
	if r.types == nil {
		r.types = &retyper{bound: r.Apply}
	}
	return r.types
}

// Prime adds primes to each variable of t that can change, as written. No variable may end with more than two.
func Prime(t *Term, primes int) *Term {
	return Transform(t, func(u *Term) *Term {
		switch {
		case !u.Has(HasState):
			return u
		case u.Op == OpVar:
			return u.Var.Primed(u.Index + primes)
		}
		return nil
	})
}

// Bindings map variables, as terms with their primes, to what replaces them.
type Bindings map[*Term]*Term

// Rewriter substitutes the bindings, all at once.
func (b Bindings) Rewriter() *Rewriter {
	return &Rewriter{Only: HasVar | HasStepFact, Replace: func(t *Term) *Term { return b[t] }, ignores: b.ignores}
}

func (b Bindings) ignores(v *Var) bool {
	const mostLookedAt = 16
	if v.Role != Bound || len(b) > mostLookedAt {
		return false
	}
	for key, value := range b {
		if value != nil && value.Has(HasBound) || key.Has(HasBound) && (key.Op != OpVar || key.Var == v) {
			return false
		}
	}
	return true
}

// Substitute replaces variables in a simplified term.
func Substitute(t *Term, b Bindings) *Term { return b.Rewriter().Apply(t) }

// Simplify brings a term as written into simplified form, taking every operation as total.
func Simplify(t *Term) *Term { return new(Rewriter).Apply(t) }

// Rebuild applies the operator of t to simplified arguments, and simplifies.
func Rebuild(t *Term, args []*Term) *Term {
	if build, ok := unaryOps[t.Op]; ok {
		return build(args[0])
	}
	if build, ok := binaryOps[t.Op]; ok {
		return build(args[0], args[1])
	}
	switch t.Op {
	case OpAnd:
		return And(args...)
	case OpOr:
		return Or(args...)
	case OpForall:
		return Forall(t.Var, args[0])
	case OpExists:
		return Exists(t.Var, args[0])
	case OpTabulate:
		return Tabulate(t.Type, t.Var, args[0])
	case OpCount:
		return Count(t.Var, args[0])
	case OpSlice:
		return Slice(args[0], args[1], args[2])
	case OpList, OpMembers:
		if t.Type.Kind == KindSet {
			return listingOf(t.WithArgs(args)).term(t.Type)
		}
	case OpAdd:
		return Add(args...)
	case OpMul:
		result := args[0]
		for _, a := range args[1:] {
			result = Mul(result, a)
		}
		return result
	case OpIte:
		return Ite(args[0], args[1], args[2])
	case OpIff:
		if !args[0].Has(HasTemporal) && !args[1].Has(HasTemporal) {
			return Eq(args[0], args[1])
		}
	case OpField:
		return GetField(args[0], t.Index)
	case OpFill:
		return Fill(t.Type, args[0])
	case OpStore:
		return Store(args[0], args[1], args[2])
	}
	return t.WithArgs(args)
}

var (
	unaryOps  map[Op]func(*Term) *Term
	binaryOps map[Op]func(a, b *Term) *Term
)

// The constructors call Rebuild in turn, so the tables cannot be initialised where they are declared.
func init() {
	unaryOps = map[Op]func(*Term) *Term{
		OpNot: Not, OpNeg: Neg, OpAbs: Abs, OpToReal: ToReal, OpLen: Len, OpTail: Tail, OpCard: Card,
		OpSucc: func(t *Term) *Term { return shifted(t, 1) },
		OpPred: func(t *Term) *Term { return shifted(t, -1) },
		OpHead: func(s *Term) *Term { return Select(s, Number(0)) },
	}
	binaryOps = map[Op]func(a, b *Term) *Term{
		OpImplies: Implies, OpEq: Eq, OpLt: Lt, OpLe: Le, OpSub: Sub, OpQuo: Quo, OpDiv: Div, OpMod: Mod,
		OpMin: Min, OpMax: Max, OpSelect: Select, OpAppend: Append, OpJoin: Join, OpRemove: Remove,
		OpIn: Member, OpSubset: Subset, OpUnion: Union, OpIntersection: Intersection, OpDifference: Difference,
		OpNe: func(a, b *Term) *Term { return Not(Eq(a, b)) },
		OpGt: func(a, b *Term) *Term { return Lt(b, a) },
		OpGe: func(a, b *Term) *Term { return Le(b, a) },
	}
}
