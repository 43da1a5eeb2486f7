package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// An assembly joins the conjuncts of a problem into the lowerer's system.
type assembly struct {
	*lowerer
	tops     []*thread // the givens and the goal
	givens   []*thread
	goal     *thread
	start    *ir.Term // what the givens say of the first state
	always   *ir.Term // and of every step
	pure     bool     // the givens are one program at most, left alone or not, and so can always go on
	whole    bool
	fallible bool // some conjunct can fail a check that refutes the theorem

	threads map[*thread]*system.Thread
	opened  []*ir.Var // the globals that the environment may change
	visits  []failure // where the branches are at places
	stuck   *ir.Var   // see silent
}

// assemble lowers a problem. It calls hints when all is translated, and gives the conjuncts.
func (l *lowerer) assemble(p problem, hints func()) []*thread {
	a := &assembly{lowerer: l, pure: true, whole: l.options.Whole, threads: map[*thread]*system.Thread{}}
	inherited, rest := slices.Clone(l.sys.Slots), a.takeSimpleGivens(p)
	a.translateGoal(p)
	for _, g := range rest {
		a.translateGiven(g, p.scope)
	}
	if a.always != ir.True {
		a.givens, a.pure = append(a.givens, &thread{name: "environment", start: l.always(l.action(a.always))}), false
	}
	if l.endless && a.whole && !a.pure {
		l.weaken(false, p.goal.Span, "the givens are not followed past a loop inside `atomic` that does not end")
	}
	a.tops = append(slices.Clone(a.givens), a.goal)
	a.fallible = slices.ContainsFunc(a.tops, func(t *thread) bool { return canRefute(t.start) })
	if a.fallible || l.endless {
		a.goal.fallback = l.followsAll()
		if isAction(a.goal.start, ir.False) {
			a.goal.start = a.goal.fallback
		}
	}
	for _, t := range a.tops {
		a.unfoldConjunct(t)
	}
	hints()
	for _, f := range l.lifted {
		f.liftHints(l.logic)
	}
	for _, t := range a.tops {
		a.describe(t, nil, ir.True)
	}
	a.transitions()
	a.turnRequests()
	a.initial(inherited)
	a.resolveObservers()
	a.assignOwners()
	return a.tops
}

// takeSimpleGivens notes the givens about the first state and about every step, and gives the others.
func (a *assembly) takeSimpleGivens(p problem) (others []given) {
	var static, start, always []*ir.Term
	for _, g := range p.givens {
		switch t := g.Term; {
		case !t.Has(ir.NotState):
			for _, part := range ir.Conjuncts(a.total(t, p.scope)) {
				if part.Has(ir.HasState) || !p.scope.top {
					start = append(start, part)
				} else {
					static = append(static, part)
				}
			}
		case t.Op == ir.OpAlways && !t.Args[0].Has(ir.HasTemporal):
			always = append(always, ir.Conjuncts(a.total(t.Args[0], p.scope))...)
		default:
			others = append(others, g)
		}
	}
	a.start, a.sys.Axioms = ir.And(start...), ir.And(a.sys.Axioms, ir.And(static...))
	stated := map[*ir.Term]bool{}
	for _, part := range always {
		stated[part] = true
	}
	a.open = map[*ir.Var]bool{}
	for _, v := range a.globals {
		if stable := ir.Eq(v.Primed(2), v.Primed(1)); stated[stable] || stable == ir.True {
			delete(stated, stable)
		} else {
			a.open[v], a.opened = true, append(a.opened, v)
		}
	}
	a.always = ir.And(slices.DeleteFunc(always, func(part *ir.Term) bool { return !stated[part] })...)
	return others
}

// translateGoal comes before the givens, so that its witnesses are constants for them to speak of.
func (a *assembly) translateGoal(p problem) {
	a.goal = &thread{name: "goal", decides: !a.whole}
	s := p.scope
	s.thread, s.span, s.quiet, s.abstract, s.alone = a.goal, p.goal.Span, true, false, p.startsOnly()
	a.goal.start = a.formula(not(p.goal.Term), s)
}

func (a *assembly) translateGiven(g given, s scope) {
	t := &thread{name: "given"}
	isProgram := g.Term.Op == ir.OpProgram
	if isProgram {
		t.name, t.call = "main", soleCall(g.Term.Stmt)
		if t.call != nil {
			t.name = a.callName(t.call)
		}
	}
	t.name = a.distinct(t.name)
	if g.Term.Has(ir.HasProgram) {
		t.branch = &trace.Branch{Name: t.name}
	}
	s.thread, s.span, s.quiet, s.abstract = t, g.Span, g.quiet, s.abstract && !g.quiet
	t.start = a.formula(g.Term, s)
	if a.whole && canRefute(t.start) && !isProgram && g.Term.Op != ir.OpChop && g.Term.Op != ir.OpStar {
		a.weaken(false, g.Span, "a failing check ends all of the given that holds its program")
	}
	a.pure = len(a.givens) == 0 && isProgram && !g.quiet && a.scan(g.Term.Stmt)&hasFormula == 0
	a.givens = append(a.givens, t)
}

// followsAll is a formula that can make any step, and has no run.
func (l *lowerer) followsAll() node {
	return &recurrence{l.header(l.theorem.Span, true), ir.False, l.mark("the goal fails")}
}

// unfoldConjunct finds the locations of a conjunct. In a whole run it may also have to stand at
// `true`, which is what remains of a program and of the goal once a check has failed.
func (a *assembly) unfoldConjunct(t *thread) {
	a.enter(t, func(*ir.Var) bool { return true })
	if a.whole && a.fallible && (t == a.goal || canFail(t.start)) {
		a.unfold(t, a.action(ir.True))
	} else {
		a.unfold(t)
	}
	a.count(t)
}

// completeGoal sets the verdicts of a location apart, and lets the fallback follow the steps that
// no case does. If the first location can stay where it is, the goal follows every run by itself.
func (t *thread) completeGoal(at *location) {
	if t.fallback != nil && at.rest != t.fallback {
		var followed, stays []*ir.Term
		for _, c := range at.cases {
			if len(c.inputs) == 0 && c.mode == either && !c.framed {
				followed = append(followed, c.guard)
				if c.rest == at.rest || isAction(c.rest, ir.True) {
					stays = append(stays, c.guard)
				}
			}
		}
		if len(t.entry) == 1 && at == t.locations[0] && !ir.Plausible(ir.Not(ir.Or(stays...))) {
			t.fallback = nil
		} else if others := ir.Not(ir.Or(followed...)); ir.Plausible(others) {
			at.add(stepCase{condition: condition{guard: others}, rest: t.fallback})
		}
	}
	if t.decides {
		isVerdict := func(c stepCase) bool { return isAction(c.rest, ir.True) && !c.mode.isSilent() }
		at.verdicts = slices.DeleteFunc(slices.Clone(at.cases), func(c stepCase) bool { return !isVerdict(c) })
		at.cases = slices.DeleteFunc(at.cases, isVerdict)
	}
}

// initial gives each slot that the problem has added its first value.
func (a *assembly) initial(inherited []*ir.Var) {
	var first store
	var inputs []*ir.Var
	for _, t := range a.tops {
		chosen, values := t.entered()
		inputs, first = append(inputs, chosen...), storeOf(first.updates(), values.updates())
	}
	added := a.sys.Slots[len(inherited):]
	known := ir.Bindings{}
	for _, v := range added {
		known[v.Term()] = ir.Simplify(v.Type.Default())
	}
	used := ir.FreeVars(updateValues(first.updates())...)
	for _, input := range inputs {
		i := slices.IndexFunc(first.order, func(v *ir.Var) bool { return first.get(v) == input.Term() && v.Type == input.Type })
		switch {
		case i >= 0:
			known[input.Term()] = first.order[i].Term()
		case slices.Contains(used, input):
			known[input.Term()] = a.slot(input.Name, input.Type, slotInfo{}).Term()
		}
	}
	resolve, simplify := known.Rewriter(), ir.Assuming(ir.And(a.sys.Axioms, a.start))
	parts := []*ir.Term{a.start}
	for _, v := range added {
		parts = append(parts, ir.Eq(v.Term(), simplify.Apply(resolve.Apply(first.get(v)))))
	}
	a.sys.Init = ir.And(parts...)
}
