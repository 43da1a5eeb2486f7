package lower

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// call finds the first given that is a call of a procedure, and gives the others.
// In the theorem of an `ensures`, the call is followed by the test that the result is the one named.
func (p *problem) call(theorem *ir.Theorem) (call *ir.Invoke, others []*ir.Term) {
	terms := p.terms()
	for i, t := range terms {
		call = soleCall(t.Stmt)
		if receive, ok := t.Stmt.(*ir.Receive); ok && i == 0 && theorem.Result != nil {
			call = receive.Call
		}
		if call != nil {
			return call, slices.Delete(terms, i, i+1)
		}
	}
	return nil, terms
}

// A callLemma is `given P(...), A; show G`.
type callLemma struct {
	theorem  *ir.Theorem
	call     *ir.Invoke
	premises []*ir.Term
	goal     *ir.Term
}

// asCallLemma reports false if a theorem has no call among its givens.
func asCallLemma(theorem *ir.Theorem) (callLemma, bool) {
	p := problemOf(theorem)
	call, premises := p.call(theorem)
	return callLemma{theorem, call, premises, p.goal.Term}, call != nil
}

// lemmasFor lists the lemmas that may replace a call.
func (l *lowerer) lemmasFor(call *ir.Invoke) []callLemma {
	lemmas := l.hypothesis(call)
	for _, theorem := range l.options.Lemmas {
		if lemma, ok := asCallLemma(theorem); ok && lemma.call.Proc == call.Proc && !slices.Contains(l.assumed, theorem) {
			lemmas = append(lemmas, lemma)
		}
	}
	return lemmas
}

// A use is a lemma that fits a call. Some of its parameters and globals stand for parameters of the procedure.
type use struct {
	callLemma
	standsFor map[*ir.Var]*ir.Var
}

func (l *lowerer) usableLemmas(call *ir.Invoke, args []place, s scope) []use {
	// A lemma's own arguments cannot vanish during the call, so it does not speak for one that can.
	if !s.abstract || s.quiet || slices.ContainsFunc(args, place.inSequence) {
		return nil
	}
	// A lemma says when the whole call is blocked, but not when one of its branches is.
	if len(s.blocks) > 0 && hasBranches(call) {
		return nil
	}
	var uses []use
	for _, lemma := range l.lemmasFor(call) {
		if u := (use{lemma, map[*ir.Var]*ir.Var{}}); l.fitsCall(u, args, s) && l.mayRename(u, args, s) {
			uses = append(uses, u)
		}
	}
	return uses
}

// hasBranches reports whether a call can reach a cobegin, also in a formula.
func hasBranches(call *ir.Invoke) (found bool) {
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		_, isCobegin := s.(*ir.Cobegin)
		found = found || isCobegin
	}, ir.Program(call))
	return found
}

// fitsCall reports whether the arguments are an instance of the lemma's.
func (l *lowerer) fitsCall(u use, args []place, s scope) bool {
	var exact []int
	if u.theorem.Result != nil {
		u.standsFor[u.theorem.Result] = u.call.Proc.Result
	}
	for i, p := range u.call.Proc.Params {
		own := u.call.Args[i]
		if own.Op == ir.OpVar && u.standsFor[own.Var] == nil && (p.ByRef || slices.Contains(u.theorem.Params, own.Var)) {
			u.standsFor[own.Var] = p.Var
			defer l.bind(own.Var, args[i])()
		} else {
			exact = append(exact, i)
		}
	}
	return !slices.ContainsFunc(exact, func(i int) bool {
		own := u.call.Args[i]
		unbound := slices.ContainsFunc(u.theorem.Params, func(v *ir.Var) bool { return u.standsFor[v] == nil && ir.Mentions(own, v) })
		if r := l.statement(scope{quiet: true}); unbound || u.call.Proc.Params[i].ByRef {
			return unbound || !r.place(own).is(args[i])
		}
		return ir.Eq(l.total(own, s), args[i].root) != ir.True
	})
}

func (p place) is(q place) bool { return p.root == q.root && slices.Equal(p.path, q.path) }

// mayRename reports whether the lemma still holds with the call's places for its own. It does if no
// other name in the procedure or in the lemma reaches those places, and the procedure does not name
// the lemma's.
//
// A frame, or a program as a formula, also speaks of the variables that it does not name, and the
// call has other ones around it than the lemma had. That makes no difference in the steps of a
// procedure that leaves them all alone. It does in those of a `spec`, and in the runs of a `box` or
// a `diamond`, so there the variables must be the same.
func (l *lowerer) mayRename(u use, args []place, s scope) bool {
	proc := u.call.Proc
	inProc := usesOf([]ir.Stmt{&ir.Invoke{Proc: proc}}, nil)
	all := usesOf([]ir.Stmt{u.call}, append(slices.Clip(u.premises), u.goal))
	loose := proc.Body != nil && l.scan(proc.Body)&hasSpec != 0
	countsVariables := all.frames && (loose || all.modal)
	if countsVariables && (len(s.locals) > 0 || len(u.theorem.Globals) != len(l.theorem.Globals)) {
		return false
	}
	maps.DeleteFunc(all.mentioned, func(v *ir.Var, _ bool) bool { return v.Role != ir.Global || u.standsFor[v] != nil })
	for i, p := range proc.Params {
		own := u.call.Args[i]
		if !p.ByRef || own.Op != ir.OpVar || l.places[own.Var].root != nil && l.places[own.Var].is(args[i]) {
			continue
		}
		if loose || countsVariables || inProc.mentioned[own.Var] || l.touches(all, args[i]) || l.touchesGlobal(inProc, args[i]) {
			return false
		}
	}
	return true
}

func (l *lowerer) touchesGlobal(u *uses, p place) bool {
	return slices.ContainsFunc(l.theorem.Globals, func(g ir.GlobalDecl) bool { return u.mentioned[g.Var] && l.places[g.Var].root == p.root })
}

// abstraction is what the lemmas say of a call, and the frame of its procedure.
func (l *lowerer) abstraction(proc *ir.Proc, uses []use, s scope) node {
	frame, fallible := l.outline(proc, s)
	s.quiet, s.abstract = true, false
	fallible = fallible && !slices.ContainsFunc(uses, func(u use) bool { return len(u.premises) == 0 && len(u.theorem.Params) == 0 })
	parts := []node{frame}
	for i, u := range uses {
		if u.theorem != l.theorem {
			l.restsOn(u.theorem)
		}
		parts = append(parts, l.promise(u, fallible && i == 0, s))
	}
	l.weaken(s.negated, s.span, "a lemma stands in for a call of "+proc.Name)
	return l.spec(s.span, l.and(parts...))
}

// outline translates a procedure on the side, to see what it writes and whether it has any check.
func (l *lowerer) outline(proc *ir.Proc, s scope) (frame node, fallible bool) {
	aside, names, t := l.aside(), *l.names, &thread{}
	names.instances = map[*ir.Var][]place{}
	aside.names = &names
	inner := s
	inner.thread, inner.abstract, inner.outline = t, false, true
	inner.result, inner.depth = nil, l.options.Recursion.depth()
	if proc.Body == nil {
		fallible = canRefute(aside.external(proc, inner))
	} else {
		fallible = canRefute(aside.outlined(proc, inner))
	}
	if t.writesAll {
		s.thread.writesAnything()
		return l.action(ir.True), fallible
	}
	references := l.varArguments(proc)
	direct := usesOf([]ir.Stmt{proc.Body}, nil)
	for _, v := range l.visible(s) {
		whole := place{root: v.Term()}
		if t.written.has(v) && (!slices.ContainsFunc(references, func(p place) bool { return slices.Contains(slotsOf(p), v) }) ||
			slices.ContainsFunc(references, func(p place) bool { return l.touchesGlobal(direct, p) })) {
			references = append(references, whole)
		}
	}
	return l.framed(references, s), fallible
}

// outlined translates the body of a procedure whose value parameters may have no slots yet.
func (l *lowerer) outlined(proc *ir.Proc, s scope) node {
	d := l.declaration(l.scan(proc.Body), s)
	for _, p := range proc.Params {
		if !p.ByRef {
			d.variable(p.Var, l.places[p.Var].read())
		}
	}
	return d.within(func(s scope) node { return l.stmt(proc.Body, s) })
}

// promise is `A -> G` for one lemma. If it is to watch for failures, it reports one wherever the run
// so far breaks A: after a failure the call might end at once, and the lemma rules that out under A.
func (l *lowerer) promise(u use, watches bool, s scope) node {
	places := map[*ir.Var]place{}
	for v, param := range u.standsFor {
		places[v] = l.places[param]
	}
	for v, p := range places {
		defer l.bind(v, p)()
	}
	var fits []*ir.Term
	var unmatched []*ir.Var
	for _, v := range u.theorem.Params {
		if p, ok := places[v]; ok {
			fits = append(fits, ir.Fits(p.read(), l.typeIn(v.Type, s)))
		} else {
			unmatched = append(unmatched, v)
		}
	}
	misfit, breach := l.action(ir.Not(ir.And(fits...))), not(build(ir.OpAnd, u.premises...))
	kept := l.or(misfit, l.formula(forAll(unmatched, build(ir.OpOr, breach, u.goal)), s))
	if !watches {
		return kept
	}
	broken := l.or(misfit, l.formula(forAll(unmatched, breach), s))
	if isAction(broken, ir.False) {
		return kept
	}
	watch := l.watch(s.span, broken)
	return &alternative{l.header(s.span, false).over(kept, watch), kept, watch}
}

// An alternative is a disjunction that starts both its parts, even where one of them settles it.
type alternative struct {
	header
	first, second node
}

func (a *alternative) rule(l *logic) normal {
	return l.normal(a.first).or(l.normal(a.second)).unmarked().by(Dis)
}

func (a *alternative) print(p *printer) { p.node(a.first) }

// A watch follows the breach of a lemma's premises, and fails wherever that could end.
type watch struct {
	header
	breach node
}

func (nt *nodeTable) watch(span source.Span, breach node) node {
	if isAction(breach, ir.False) {
		return breach
	}
	return nt.share(nodeKey{kind: kindWatch, number: span.Start, first: breach}, func() node {
		return &watch{nt.header(span, false).over(breach).checking(check{kind: loud}), breach}
	})
}

func (w *watch) rule(l *logic) normal {
	n := l.normal(w.breach).mapped(func(c stepCase) stepCase {
		c.rest = l.watch(w.span, c.rest)
		return c
	})
	n.fails = nil
	n.fail(failure{condition: n.ends, check: check{span: w.span, message: "the call may fail where the givens of its lemma do not hold"}})
	return n
}

func (w *watch) print(p *printer) { p.node(w.breach) }
