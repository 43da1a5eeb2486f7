package invariant

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const fewValues = 12

func hasFewValues(t *ir.Type) bool {
	count, finite := t.Count()
	return finite && count <= fewValues
}

// Foldable lists the slots with so few values that a graph might fix them, but for the program
// counters: those of small types, and integers that are only ever set to a few numbers.
func Foldable(sys *system.System) []*ir.Var {
	const fewNumbers = 5
	given := map[*ir.Var]*termSet{}
	var note func(slot *ir.Var, value *ir.Term)
	note = func(slot *ir.Var, value *ir.Term) {
		if value.Op == ir.OpIte {
			note(slot, value.Args[1])
			note(slot, value.Args[2])
		} else if given[slot] != nil && value != slot.Term() {
			given[slot].add(value)
		}
	}
	for _, c := range ir.Conjuncts(sys.Init) {
		if slot, value := system.Test(c); slot != nil && value.Type == ir.Int {
			given[slot] = &termSet{}
			note(slot, value)
		}
	}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			note(u.Slot, u.Value)
		}
	}
	return filter(sys.Slots, func(slot *ir.Var) bool {
		isFlag := given[slot] != nil && len(given[slot].list) <= fewNumbers && len(filter(given[slot].list, (*ir.Term).IsValue)) == len(given[slot].list)
		return (hasFewValues(slot.Type) || isFlag) && !slices.ContainsFunc(sys.Threads, func(t *system.Thread) bool { return t.Counter == slot })
	})
}

func (a *Analysis) flags() []*ir.Var { return Foldable(a.system) }

// A Partition says how a graph tells its nodes apart, beside the program counters.
type Partition struct {
	Slots      []*ir.Var  // finite slots to fix in each node
	Predicates []*ir.Term // without quantifiers; each has one value throughout a node
	Candidates []*ir.Term // further formulas to try as invariants
	Limit      int        // the most nodes
	Budget     int        // the most queries, or 0 for any number
	Rich       bool       // also try conditional, quantified and nonlinear invariants
	Shapes     bool       // instead, tell nodes apart by the flags and by what the short queues hold
}

// terms are those on which a graph is split.
func (p Partition) terms() []*ir.Term {
	return slices.Concat(ir.Map(p.Slots, (*ir.Var).Term), p.Predicates)
}

// Graph gives the strongest invariants that it can on each node, and only the edges that the solver
// cannot rule out. Final transitions have no edges, and need not be impossible. The errors are
// ErrTooLarge, also where the solver cannot tell where a step leads, oracle.ErrBudget, and those of Search.
func (a *Analysis) Graph(p Partition) (*vcgen.Proof, error) {
	const patience = time.Second
	generators := a.withNeeds()
	if p.Rich {
		generators = a.withNeeds(compounds, products, cells, tests)
	}
	candidates := slices.Concat(p.Candidates, p.Predicates)
	if p.Shapes {
		generators, p.Slots, p.Predicates = a.withNeeds(shapes), a.flags(), a.shapes()
	}
	p.Slots = slices.Concat(a.counters, filter(p.Slots, func(slot *ir.Var) bool { return !a.isCounter(slot) }))
	if control := (Partition{Slots: p.Slots}); a.configurations(control) <= p.Limit {
		a.sampleFor(control)
	}
	a.oracle.Allow(cmp.Or(p.Budget, oracle.Unlimited), patience)
	g := a.newGraph(a.languageOf(generators, p.Slots, candidates), p)
	g.assumed, g.safe = a.close(a.global), false
	err := g.solve()
	if err == nil {
		err = g.prune()
	}
	if errors.Is(err, errWeak) {
		return nil, ErrTooLarge
	} else if err != nil {
		return nil, err
	}
	return g.proof(), nil
}

// control is what every graph but that of one node fixes.
func (a *Analysis) control() Partition {
	return Partition{Slots: slices.Concat(a.parameters(), a.counters)}
}

func (a *Analysis) partitionFor(generators []*generator) Partition {
	p := a.control()
	for _, g := range generators {
		p.Slots = append(p.Slots, offered(g.split, a)...)
		p.Predicates = append(p.Predicates, offered(g.cases, a)...)
	}
	return p
}

// parameters are constants with so few values between them that each choice can have its own nodes.
func (a *Analysis) parameters() []*ir.Var {
	const most = 9
	choices := 1
	return filter(a.system.Constants, func(v *ir.Var) bool {
		values, finite := v.Type.Count()
		if !finite || values == 0 || values > most/choices {
			return false
		}
		choices *= values
		return true
	})
}
