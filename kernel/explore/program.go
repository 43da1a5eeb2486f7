package explore

import (
	"slices"
	"sync/atomic"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A Program is a system compiled for machines. Constants are part of the state, and never change.
type Program struct {
	system *system.System
	heap   *heap.Heap
	stop   *atomic.Bool
	traces bool // its terms read the state through tracedRead alone

	vars  []*ir.Var // by register
	regOf map[*ir.Var]int
	width int // the registers of the state; the inputs follow

	fullExtents map[int]extent // of those that have a small type

	start       Transition // its choices are the registers of the state
	transitions []*Transition
	index       *index
	usual       []pending // for some marks, the first condition without an input on which a transition puts it off
	Threads     int       // transitions of nobody in particular count as one more
	Cycles      bool      // an infinite path might be a counterexample

	seed     *ir.Var // names the interpretation of the functions that have no table
	tables   map[*ir.Func]*ir.Var
	cutoffs  map[*ir.Type]int
	special  map[*ir.Var]func(*Machine, breadth) doubt // offers that replace the usual one
	literals []Value                                   // the larger numbers that the system mentions

	monitor *monitor // nil if the system has none

	terms     map[*ir.Term]compiled
	uses      map[*ir.Term]int
	shapes    map[*ir.Type]*shape
	functions map[*ir.Func]*function
	boundAt   map[*ir.Var]int
	counters  map[*ir.Var]bool
	memos     int
	scratch   *Machine // converts values while compiling
}

// A Transition is a compiled system.Transition.
type Transition struct {
	tests   []test // of the state; the index applies them
	guard   expr   // the other conjuncts without an input; may be nil
	choices []choice
	updates []update

	// The same updates, by the indexes at which they matter.
	unindexed []update
	indexed   []*jump[[]update]

	Final         bool
	Recurring     bool
	alwaysPending MarkSet
	usualPending  MarkSet   // put off on the program's usual condition for each
	pending       []pending // on conditions of their own

	ID, Thread int
	source     *system.Transition
}

type update struct {
	reg     int
	value   expr
	changes expr // in a program that traces: without this the slot keeps its value
}

type pending struct {
	mark   int
	when   expr
	source *ir.Term
}

// Compile prepares a system, as it is, for machines.
func Compile(sys *system.System) *Program { return compile(sys, heap.New(), new(atomic.Bool), false) }

// traced is p once more, with the same registers and values, for machines that note what they read.
func (p *Program) traced() *Program { return compile(p.system, p.heap, p.stop, true) }

func compile(sys *system.System, values *heap.Heap, stop *atomic.Bool, traces bool) *Program {
	p := &Program{
		system: sys, heap: values, stop: stop, traces: traces, Threads: len(sys.Threads) + 1,
		regOf: map[*ir.Var]int{}, tables: map[*ir.Func]*ir.Var{}, cutoffs: map[*ir.Type]int{},
		special: map[*ir.Var]func(*Machine, breadth) doubt{}, terms: map[*ir.Term]compiled{},
		shapes: map[*ir.Type]*shape{}, functions: map[*ir.Func]*function{}, boundAt: map[*ir.Var]int{},
	}
	p.scratch = &Machine{Program: p}
	terms := p.allTerms()
	p.uses = countUses(terms)
	p.allocate(system.SupportOf(terms...))
	p.noteFullExtents()
	p.noteLiterals(terms)
	p.pin(sys.Axioms)
	p.compileMonitor()
	choices, closed := p.plan(p.vars[:p.width], slices.Concat(ir.Conjuncts(sys.Axioms), ir.Conjuncts(sys.Init)), nil)
	p.start = Transition{guard: p.conjunction(closed), choices: choices}
	threadAt := map[*system.Thread]int{nil: len(sys.Threads)}
	for i, t := range sys.Threads {
		threadAt[t] = i
	}
	for i, recurring := range sys.Recurring() {
		t := &Transition{ID: i, source: sys.Transitions[i], Thread: threadAt[sys.Transitions[i].Thread], Recurring: recurring}
		p.compileTransition(t)
		p.transitions = append(p.transitions, t)
		p.Cycles = p.Cycles || recurring
	}
	p.index = p.newIndex(p.transitions)
	return p
}

// Stopped reports whether the machines are to give up.
func (p *Program) Stopped() bool { return p.stop.Load() }

func (p *Program) inState(v *ir.Var) bool {
	reg, ok := p.regOf[v]
	return ok && reg < p.width
}

// Interprets reports whether v is one of the constants that stand for functions.
func (p *Program) Interprets(v *ir.Var) bool { return p.inState(v) && p.regOf[v] <= p.regOf[p.seed] }

func (p *Program) allTerms() []*ir.Term {
	terms := []*ir.Term{p.system.Axioms, p.system.Init}
	if p.system.Monitor != nil {
		terms = append(terms, p.system.Monitor.Terms()...)
	}
	for _, t := range p.system.Transitions {
		terms = append(append(terms, t.Guard), ir.Map(t.Inputs, (*ir.Var).Term)...)
		for _, u := range t.Updates {
			terms = append(terms, u.Value)
		}
		for _, mark := range t.Pending {
			terms = append(terms, mark.When)
		}
	}
	return append(terms, ir.Map(slices.Concat(p.system.Constants, p.system.Slots), (*ir.Var).Term)...)
}

func (p *Program) allocate(support *system.Support) {
	add := func(vars ...*ir.Var) {
		for _, v := range vars {
			if _, ok := p.regOf[v]; !ok {
				p.regOf[v] = len(p.vars)
				p.vars = append(p.vars, v)
			}
		}
	}
	for _, f := range support.Funcs {
		if n, few := interpretations(f); few && f.Body == nil {
			p.tables[f] = ir.NewVar(f.Name, ir.Range(ir.Number(0), ir.Number(int64(n-1))), ir.Static)
			add(p.tables[f])
		}
	}
	p.seed = ir.NewVar("functions", ir.Range(ir.Number(0), ir.Number(0)), ir.Static)
	if len(support.Funcs) > 0 {
		p.special[p.seed] = offerSeeds
	}
	add(p.seed)
	add(p.system.Constants...)
	add(slices.DeleteFunc(slices.Clone(support.Vars), func(v *ir.Var) bool { return v.Role != ir.Static })...)
	add(p.system.Slots...)
	p.width = len(p.vars)
	for _, t := range p.system.Transitions {
		add(t.Inputs...)
	}
	p.allocateMonitor(add)
	for _, t := range support.Opaque {
		p.special[t.Size], p.cutoffs[t] = offerSizes(t), p.cutoff(t)
	}
}

func (p *Program) noteLiterals(terms []*ir.Term) {
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpLit && t.Type.Numeric() {
			if v := p.heap.Number(t.Num); (v.Word() < -1 || v.Word() > 2) && !slices.Contains(p.literals, v) && len(p.literals) < 256 {
				p.literals = append(p.literals, v)
			}
		}
		// The numbers of locations say nothing about data.
		return len(t.Args) == 0 || t.Args[0].Op != ir.OpVar || !p.IsCounter(t.Args[0].Var)
	}, terms...)
	// Growing samples reach the small ones anyway.
	slices.SortStableFunc(p.literals, func(a, b Value) int { return p.scratch.compare(p.scratch.abs(b), p.scratch.abs(a)) })
}

// IsCounter reports whether v is a thread's program counter.
func (p *Program) IsCounter(v *ir.Var) bool {
	if p.counters == nil {
		p.counters = map[*ir.Var]bool{}
		for _, t := range p.system.Threads {
			p.counters[t.Counter] = true
		}
	}
	return p.counters[v]
}

func (p *Program) compileTransition(t *Transition) {
	t.Final = t.source.Kind.Final()
	uses := p.compileUpdates(t)
	t.alwaysPending = p.NoMarks()
	for _, mark := range t.source.Pending {
		if mark.When == ir.True {
			t.alwaysPending.add(mark.Mark)
		} else if t.Recurring {
			p.compilePending(t, mark)
			uses = append(uses, mark.When)
		}
	}
	var closed, others []*ir.Term
	t.choices, closed = p.plan(t.source.Inputs, factored(t.source.Guard), uses)
	t.tests, others = p.split(closed)
	t.guard = p.conjunction(others)
}

// compilePending shares a condition among transitions where it can. Most put off another thread's mark unless that thread is blocked.
func (p *Program) compilePending(t *Transition, mark system.Pending) {
	own := pending{mark.Mark, p.compile(mark.When), mark.When}
	at := slices.IndexFunc(p.usual, func(u pending) bool { return u.mark == mark.Mark })
	if mark.When.Has(ir.HasInput) || at >= 0 && p.usual[at].source != mark.When {
		t.pending = append(t.pending, own)
		return
	}
	if at < 0 {
		p.usual = append(p.usual, own)
	}
	if t.usualPending == nil {
		t.usualPending = p.NoMarks()
	}
	t.usualPending.add(mark.Mark)
}

// compileUpdates gives the values of those that may change something.
func (p *Program) compileUpdates(t *Transition) (values []*ir.Term) {
	var changes []*ir.Term
	for _, u := range t.source.Updates {
		if t.Final || u.Value == u.Slot.Term() {
			continue
		}
		compiled, change := update{reg: p.regOf[u.Slot], value: p.compile(u.Value)}, changeOf(u.Slot.Term(), u.Value)
		if p.traces {
			compiled.changes = p.compile(change)
		}
		t.updates, values, changes = append(t.updates, compiled), append(values, u.Value), append(changes, change)
	}
	p.fileUpdates(t, changes)
	return values
}
