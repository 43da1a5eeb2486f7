package eval

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// HuntBudget is the work, in the steps of a meter, that the second opinion on a proof may take.
const HuntBudget = 25_000

const (
	roundCost   = 100 // of setting a round up
	firstShare  = 8   // a round that has drawn values gets this fraction of the budget, at first
	mostRepeats = 24  // rounds in a row that draw a start which has been searched to its end
)

// Hunt looks for a short counterexample to a theorem as written, without its hints and lemmas. It
// gives a run that Replay accepts, or nil. The result depends on the theorem and the budget alone.
//
// Each round draws values for the constants and the first state, and searches breadth first from
// there. The unknown functions are drawn point by point, as they are called.
func Hunt(ctx context.Context, file *ir.File, theorem *ir.Theorem, budget int) *trace.Run {
	h := newHunt(ctx, file, theorem, budget)
	for repeats := 0; h.left > 0 && repeats < mostRepeats && ctx.Err() == nil; {
		r := h.newTrial()
		run, repeated := r.perform()
		if run != nil || r.draws == 0 {
			return run
		}
		h.left -= r.spent + roundCost
		if r.stopped {
			h.share *= 2
		}
		repeats++
		if !repeated {
			repeats = 0
		}
	}
	return nil
}

// A hunt is what its rounds have in common.
type hunt struct {
	ctx     context.Context
	file    *ir.File
	theorem *ir.Theorem
	common  *machine // for its heap and its syntax
	random  *randomSource

	start      []*ir.Term // the axioms and givens about the constants and the first state
	givens     process    // the other givens, but for `closed`
	denial     process    // the negated goal
	closed     bool
	fallible   bool // a program among the givens may fail a check
	needsCycle bool // the goal can be false on an infinite run although no prefix shows it
	relevant   map[*ir.Var]bool

	left, share int
	searched    map[value]bool // the starts from which nothing is left to try
}

func newHunt(ctx context.Context, file *ir.File, theorem *ir.Theorem, budget int) *hunt {
	h := &hunt{ctx: ctx, file: file, theorem: theorem, common: newMachine(ctx), searched: map[value]bool{}}
	h.left, h.share = budget, budget/firstShare
	h.start = conjuncts(clauseTerms(file.Axioms)...)
	givens, goal := premises(theorem)
	if goal.Op == ir.OpBox && !slices.ContainsFunc(givens, func(g *ir.Term) bool { return g.Has(ir.NotState) }) {
		givens, goal = append(givens, goal.Args[0]), goal.Args[1]
	}
	closed := ir.Closed(theorem.Globals)
	var others []*ir.Term
	for _, g := range conjuncts(givens...) {
		switch {
		case g == closed:
			h.closed = true
		case g.Has(ir.NotState):
			others = append(others, g)
		default:
			h.start = append(h.start, g)
		}
	}
	all := jointly(others)
	h.givens, h.denial = formula{all, true}, denialOf(goal)
	if len(others) == 1 {
		h.givens = h.common.start(others[0])
	}
	h.fallible = all.Has(ir.HasProgram) && h.common.survey(all).fallible
	h.needsCycle = h.common.promises(formula{goal, true}, map[formula]bool{})
	h.relevant = h.common.survey(and(all, goal)).mentions
	h.random = newSource(append([]*ir.Term{all, goal}, h.start...))
	return h
}

// promises reports whether a formula may ask for something to happen at last.
func (s syntax) promises(f formula, seen map[formula]bool) bool {
	f = s.basic(f)
	if seen[f] || !f.term.Has(ir.HasTemporal) {
		return false
	}
	seen[f] = true
	if f.term.Op == ir.OpUntil && f.want || f.term.Op >= ir.OpChop {
		return true
	}
	return slices.ContainsFunc(f.term.Args, func(arg *ir.Term) bool { return s.promises(f.part(arg), seen) })
}

// A trial is one round of a hunt.
type trial struct {
	*machine
	hunt *hunt

	draws   int
	statics []*ir.Var
	first   []value // the first state
	rows    []call  // of the tables, in the order of their drawing
	drawn   map[*ir.Type][]value
	offered []typed // for hidden choices

	branches map[*thread]*trace.Branch // those that call operations
}

func (h *hunt) newTrial() *trial {
	r := &trial{machine: newMachine(h.ctx), hunt: h, drawn: map[*ir.Type][]value{}, branches: map[*thread]*trace.Branch{}}
	r.data, r.syntax = h.common.data, h.common.syntax
	r.run, r.trial, r.allowed = &trace.Run{}, r, h.left
	r.opaques = []value{whole(0), whole(1)}
	r.observers = h.theorem.Observers
	r.statics = slices.Concat(h.file.Constants, h.theorem.Params)
	for i, g := range h.theorem.Globals {
		r.globals, r.slots[g.Var] = append(r.globals, g.Var), i
	}
	return r
}

// perform gives a counterexample or nil, and says whether it drew a start that an earlier round finished.
func (r *trial) perform() (run *trace.Run, repeated bool) {
	r.first = slices.Repeat([]value{unset}, len(r.globals))
	for _, c := range r.statics {
		if !r.choose(c, func(x value) { r.constants[c] = x }) {
			return nil, false
		}
	}
	complete := true
	for i, g := range r.globals {
		complete = complete && r.choose(g, func(x value) { r.first[i] = x })
	}
	allowed := every(r.hunt.start, r.atStart().test)
	if allowed == False {
		return nil, false
	}
	if misdeclared := r.misdeclared(); misdeclared != nil {
		return misdeclared, false
	}
	drawn := r.list(append(ir.Map(r.statics, func(c *ir.Var) value { return r.constants[c] }), r.first...))
	if r.hunt.searched[drawn] {
		return nil, true
	}
	draws := r.draws
	if complete && allowed == True {
		run = r.breadthFirst()
	}
	r.hunt.searched[drawn] = r.draws == draws && len(r.rows) == 0 && !r.stopped
	return run, false
}

func (r *trial) atStart() *view { return &view{machine: r.machine, now: r.first} }

// choose gives a constant or a global a first value that the formulas about the start do not rule out yet.
func (r *trial) choose(x *ir.Var, set func(value)) bool {
	const attempts = 8
	v := r.atStart()
	if dictated := r.dictated(x); dictated != unset {
		set(dictated)
		return v.fits(dictated, x.Type) == True
	}
	for range attempts {
		drawn := r.draw(v, x.Type)
		if drawn == unset {
			return false
		}
		set(drawn)
		r.noteOpaques(typed{drawn, x.Type})
		clear(r.results) // a function may read the constant
		if every(r.hunt.start, v.test) != False {
			return true
		}
	}
	return false
}

// dictated is the value that an equation about the start gives to x, or unset.
func (r *trial) dictated(x *ir.Var) value {
	for _, f := range r.hunt.start {
		if f.Op == ir.OpEq && f.Args[0].Op == ir.OpVar && f.Args[0].Var == x {
			if result, s := r.atStart().eval(f.Args[1]); s == nil {
				return result
			}
		}
	}
	return unset
}

// misdeclared looks for a declared value, or a result of a function, that lies outside its type.
func (r *trial) misdeclared() *trace.Run {
	blamed := func(failure trace.Failure, more []trace.Binding) *trace.Run {
		run := r.statically()
		failure.Declaration = true
		run.Constants, run.Failure = append(run.Constants, more...), &failure
		return r.confirmed(run)
	}
	for _, f := range r.hunt.file.Fittings {
		if misfits(r.atStart(), f) != True {
			continue
		}
		if run := blamed(trace.Failure{Span: f.Span, Message: f.Name + " does not fit its type"}, bindings(r.globals, r.first)); run != nil {
			return run
		}
	}
	for _, f := range r.hunt.file.Funcs {
		if f.Body == nil || f.Result == f.Result.Sort() {
			continue
		}
		args := ir.Map(f.Params, func(p *ir.Var) value { return r.draw(r.still(), p.Type) })
		if r.resultMisfits(f, args) != True {
			continue
		}
		if run := blamed(trace.Failure{Span: f.Span, Message: "the result of " + f.Name + " does not fit its type"}, bindings(f.Params, args)); run != nil {
			return run
		}
	}
	return nil
}

func bindings(vars []*ir.Var, values []value) []trace.Binding {
	var all []trace.Binding
	for i, v := range vars {
		if values[i] != unset {
			all = append(all, trace.Binding{Var: v, Value: typed{values[i], v.Type}.term()})
		}
	}
	return all
}

// statically is a run with the round's constants and tables, and no steps yet.
func (r *trial) statically() *trace.Run {
	run := &trace.Run{Globals: r.globals, Observers: r.observers}
	run.Constants = bindings(r.statics, ir.Map(r.statics, func(c *ir.Var) value { return r.constants[c] }))
	for _, c := range r.rows {
		i := slices.IndexFunc(run.Functions, func(table trace.Table) bool { return table.Func == c.f })
		if i < 0 {
			i, run.Functions = len(run.Functions), append(run.Functions, trace.Table{Func: c.f})
		}
		row := trace.Row{Result: typed{r.tables[c], c.f.Result}.term()}
		for k, arg := range c.args.parts() {
			row.Args = append(row.Args, typed{arg, c.f.Params[k].Type}.term())
		}
		run.Functions[i].Rows = append(run.Functions[i].Rows, row)
	}
	return run
}

// confirmed is the run if it replays as a counterexample, and otherwise nil. The search only guesses.
func (r *trial) confirmed(run *trace.Run) *trace.Run {
	m := newMachine(r.ctx)
	m.syntax, m.allowed = r.syntax, r.hunt.left+HuntBudget
	if m.judge(r.hunt.file, r.hunt.theorem, run).Outcome == Refutes {
		return run
	}
	r.spend(m.spent + roundCost)
	return nil
}
