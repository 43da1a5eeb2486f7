package ir

import "slices"

// An Evaluator computes terms, as written or simplified, with the simplifier. It runs functions on plain
// values. Where it cannot tell, as with some quantifiers over infinite types, its result is an equivalent
// term that is not a value. It is not safe for concurrent use.
type Evaluator struct {
	*evaluation
	value func(*Var) *Term
	done  map[*Term]Outcome
	inner bool // it is inside a function or a binder, where steps count
}

// An evaluation is what an Evaluator shares with its inner ones.
type evaluation struct {
	Limits  // what is left of them
	unknown func(*Func, []*Term) *Term
	checks  bool
	calls   map[*Term]Outcome
}

// Limits bound the work of an Evaluator. Past them it leaves terms as they are.
type Limits struct {
	Steps int // inside functions and binders, in all
	Depth int // of calls
	Bits  int // of a number; no limit if it is 0
}

// An Outcome is what is known of a term's value. Only an Evaluator from NewChecker gives more than Term.
type Outcome struct {
	Term    *Term // nil after a Failure, or if Huge
	MayFail bool
	Failure *Failure // one that is sure to happen
	Huge    bool     // a number passes the limit
}

// A Failure is an operation that fails on its evaluated arguments.
type Failure struct {
	Operation *Term
	Result    *Term // of a call, if that is what lies outside its type
}

// NewEvaluator takes variables from value, and the results of functions without a body from unknown.
// Either may answer nil, which leaves that part of a term as it is. A failing operation gets any value.
func NewEvaluator(value func(*Var) *Term, unknown func(*Func, []*Term) *Term) *Evaluator {
	return &Evaluator{evaluation: &evaluation{Limits: Limits{Steps: 1 << 22, Depth: 200_000}, unknown: unknown}, value: value}
}

// NewChecker knows no variable, and evaluates as a statement does: from left to right, up to a failure.
func NewChecker(limits Limits) *Evaluator {
	e := NewEvaluator(func(*Var) *Term { return nil }, func(*Func, []*Term) *Term { return nil })
	e.Limits, e.checks = limits, true
	return e
}

// Evaluate is the term of t's Outcome.
func (e *Evaluator) Evaluate(t *Term) *Term { return e.Outcome(t).Term }

// Resolve is Evaluate for a term that may be nil or plain data, and keeps those as they are.
func (e *Evaluator) Resolve(t *Term) *Term {
	if t == nil || t.IsValue() {
		return t
	}
	return e.Evaluate(t)
}

// Outcome evaluates t.
func (e *Evaluator) Outcome(t *Term) Outcome {
	if t.Op == OpLit {
		return Outcome{Term: t}
	}
	o, ok := e.done[t]
	if !ok {
		o = e.compute(t)
		e.record(t, o)
	}
	return o
}

// Knows reports whether t has been evaluated or assumed.
func (e *Evaluator) Knows(t *Term) bool {
	_, ok := e.done[t]
	return ok
}

// Assume makes value the result for t, which is then not looked into.
func (e *Evaluator) Assume(t, value *Term) { e.record(t, Outcome{Term: value}) }

func (e *Evaluator) record(t *Term, o Outcome) {
	if e.done == nil {
		e.done = map[*Term]Outcome{}
	}
	e.done[t] = o
}

func undecided(t *Term) Outcome { return Outcome{Term: t, MayFail: true} }

func (e *Evaluator) compute(t *Term) Outcome {
	if t.Op == OpVar {
		if value := e.value(t.Var); value != nil {
			return Outcome{Term: value}
		}
		return Outcome{Term: t}
	}
	if e.inner {
		e.Steps--
	}
	switch {
	case e.inner && e.Steps <= 0:
		return undecided(t)
	case t.Op == OpAnd || t.Op == OpOr || t.Op == OpImplies || t.Op == OpIte:
		return e.lazy(t)
	case t.Binds() && e.checks:
		return e.instances(t)
	case t.Binds():
		return Outcome{Term: e.binder(t)}
	}
	args, mayFail := make([]*Term, len(t.Args)), false
	for i, a := range t.Args {
		o := e.Outcome(a)
		if o.Term == nil {
			return o
		}
		args[i], mayFail = o.Term, mayFail || o.MayFail
	}
	o := e.operation(t, args)
	o.MayFail = o.MayFail || mayFail
	return o
}

// lazy evaluates an operator that may pass over operands. A failure counts only in one that is sure to be read.
func (e *Evaluator) lazy(t *Term) Outcome {
	args := make([]*Term, len(t.Args))
	sure, mayFail := true, false
	for i, a := range t.Args {
		o := e.Outcome(a)
		if o.Term == nil && (sure || o.Huge) {
			return o
		}
		if o.Term == nil {
			o = undecided(a)
		}
		args[i], mayFail = o.Term, mayFail || o.MayFail
		switch {
		case t.Op == OpIte && i == 0 && o.Term.Op == OpLit:
			taken := e.Outcome(t.Args[2-o.Term.Num.Sign()])
			taken.MayFail = taken.MayFail || mayFail
			return taken
		case t.Op == OpAnd && o.Term == False, t.Op == OpOr && o.Term == True:
			return Outcome{Term: o.Term, MayFail: mayFail}
		case t.Op == OpImplies && i == 0 && o.Term == False:
			return Outcome{Term: True, MayFail: mayFail}
		}
		sure = sure && o.Term.Op == OpLit
	}
	return Outcome{Term: Rebuild(t, args), MayFail: mayFail}
}

func (e *Evaluator) operation(t *Term, args []*Term) Outcome {
	defined := True
	if e.checks {
		defined = Precondition(t, args)
	}
	var o Outcome
	switch {
	case defined == False:
		return Outcome{Failure: &Failure{Operation: t.WithArgs(args)}}
	case t.Op == OpCall:
		o = e.call(t.WithArgs(args))
	case (t.Op == OpDiv || t.Op == OpMod || t.Op == OpQuo) && args[1].Op == OpLit && args[1].Num.Sign() == 0:
		o.Term = args[1]
	case (t.Op == OpEq || t.Op == OpNe) && !args[0].Type.Scalar():
		o.Term = Eq(e.equalData(args[0], args[1]), Truth(t.Op == OpEq))
	default:
		o.Term = Rebuild(t, args)
	}
	if o.Term != nil && e.Bits > 0 && e.isHuge(o.Term, 2) {
		return Outcome{Huge: true}
	}
	o.MayFail = o.MayFail || defined != True
	return o
}

// isHuge looks as deep as the factors of a sum lie.
func (e *Evaluator) isHuge(t *Term, depth int) bool {
	if t.Op == OpLit {
		return t.Num.Num().BitLen() > e.Bits || t.Num.Denom().BitLen() > e.Bits
	}
	return depth > 0 && t.Type.Numeric() && slices.ContainsFunc(t.Args, func(a *Term) bool { return e.isHuge(a, depth-1) })
}

// equalData evaluates twice, because the equality of two arrays can depend on their index type.
func (e *Evaluator) equalData(a, b *Term) *Term {
	same := Eq(a, b)
	if !e.checks && a.IsValue() && b.IsValue() && (same.Op != OpEq || same.Args[0].Type.Scalar()) {
		return e.Evaluate(same)
	}
	return same
}

// call runs a function on plain values. Any other call stays as it is.
func (e *Evaluator) call(t *Term) Outcome {
	switch {
	case slices.ContainsFunc(t.Args, func(a *Term) bool { return !a.IsValue() }):
		return Outcome{Term: t, MayFail: t.Func.Body != nil}
	case t.Func.Body == nil:
		if result := e.Resolve(e.unknown(t.Func, t.Args)); result != nil {
			return Outcome{Term: result}
		}
		return Outcome{Term: t}
	case e.Depth == 0:
		return undecided(t)
	}
	if e.calls == nil {
		e.calls = map[*Term]Outcome{}
	}
	if _, ok := e.calls[t]; !ok {
		e.calls[t] = undecided(t) // for a call that leads to itself
		e.Depth--
		e.calls[t] = e.run(t)
		e.Depth++
	}
	return e.calls[t]
}

func (e *Evaluator) run(call *Term) Outcome {
	f := call.Func
	if !e.checks {
		switch e.Evaluate(Precondition(call, call.Args)) {
		case True:
		case False:
			if o := e.call(Call(Undefined(call), call.Args...)); o.Term.IsValue() {
				return o
			}
			return undecided(call)
		default:
			return undecided(call)
		}
	}
	o := e.with(f.Params, call.Args).Outcome(f.Body)
	switch {
	case o.Term == nil:
		return o
	case !o.Term.IsValue():
		return undecided(call)
	case !e.checks:
		return o
	}
	switch Fits(o.Term, f.Result) {
	case True:
		return o
	case False:
		return Outcome{Failure: &Failure{call, o.Term}}
	default:
		return undecided(call)
	}
}

// with is an inner evaluator that has values for some more variables.
func (e *Evaluator) with(vars []*Var, values []*Term) *Evaluator {
	return &Evaluator{evaluation: e.evaluation, inner: true, value: func(v *Var) *Term {
		if i := slices.Index(vars, v); i >= 0 {
			return values[i]
		}
		return e.value(v)
	}}
}

// binder evaluates one whose body cannot fail.
func (e *Evaluator) binder(t *Term) *Term {
	switch t.Op {
	case OpExists:
		return e.exists(t.Var, t.Args[0])
	case OpForall:
		return Not(e.exists(t.Var, Not(t.Args[0])))
	}
	if value := e.comprehension(t); value != nil {
		return value
	}
	return (&Rewriter{Replace: func(part *Term) *Term {
		if part == t {
			return nil
		}
		return e.Evaluate(part)
	}}).Apply(t)
}

// instances evaluates a binder value by value, in the order of a statement.
func (e *Evaluator) instances(t *Term) Outcome {
	body, n, at, o := e.domain(t)
	if at == nil {
		return o
	}
	quantifier := t.Op == OpForall || t.Op == OpExists
	var values, results []*Term
	for i := range n {
		e.Steps--
		values = append(values, at(i))
		instance := e.with([]*Var{t.Var}, values[i:]).Outcome(body)
		switch {
		case instance.Term == nil:
			return instance
		case !instance.Term.IsValue() || e.Steps <= 0:
			return undecided(t)
		}
		results, o.MayFail = append(results, instance.Term), o.MayFail || instance.MayFail
		if quantifier && t.StopsEarly() && instance.Term == Truth(t.Op == OpExists) {
			break
		}
	}
	switch t.Op {
	case OpForall:
		o.Term = And(results...)
	case OpExists:
		o.Term = Or(results...)
	default:
		o.Term = tabulated(t, values, results)
	}
	return o
}

// domain gives a binder's body and its n values. If it cannot, at is nil and o is the outcome of the binder.
func (e *Evaluator) domain(t *Term) (body *Term, n int, at func(int) *Term, o Outcome) {
	typ := t.Var.Type
	if s, inner := Over(t); s != nil && !t.StopsEarly() {
		o = e.Outcome(s)
		switch {
		case o.Term == nil:
			return nil, 0, nil, o
		case !o.Term.IsValue() || Fits(o.Term, s.Type.Holding(typ)) != True:
			return nil, 0, nil, undecided(t)
		}
		elements := o.Term.Args
		return inner, len(elements), func(i int) *Term { return elements[i] }, o
	}
	if count, counted := typ.Count(); counted && (t.Type == Bool || typ.Few()) {
		return t.Args[0], count, typ.Value, o
	}
	if t.Type != Bool && typ.Few() {
		all := typ.All()
		return t.Args[0], len(all), func(i int) *Term { return all[i] }, o
	}
	return nil, 0, nil, undecided(t)
}
