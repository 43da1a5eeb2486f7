package houdini

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/oracle"
)

// Start is where an arc comes from that assumes nothing.
const Start = -1

// An Arc is a step between two numbered nodes.
type Arc struct {
	From, To int
	Taken    *ir.Term
	After    func(*ir.Term) *ir.Term // nil if the step changes nothing
}

// Lists is a graph whose nodes and candidates are all known beforehand.
type Lists struct {
	Candidates [][]*ir.Term // by node; one that has ir.False among them keeps it until it is reached
	Arcs       []Arc

	// Hard, if set, says of a candidate that a model would not show whether it holds.
	Hard func(*ir.Term) bool

	// Follows, if set, decides the hard candidates in place of the oracle.
	Follows func(premise, goal *ir.Term) (bool, error)
}

// Inductive gives for each node the candidates that hold after every arc to it, if those of the arc's source hold before.
func (l Lists) Inductive(o *oracle.Oracle) ([][]*ir.Term, error) {
	s := &sifting{Lists: l, held: ir.Map(l.Candidates, slices.Clone), dirty: slices.Repeat([]bool{true}, 1+len(l.Candidates))}
	err := Run(o, s.unchecked)
	return s.held, err
}

// Consequences are the candidates that follow from a premise.
func Consequences(o *oracle.Oracle, premise *ir.Term, candidates []*ir.Term) ([]*ir.Term, error) {
	o.Push()
	defer o.Pop()
	o.Assume(premise)
	held, err := Lists{Candidates: [][]*ir.Term{candidates}, Arcs: []Arc{{From: Start, Taken: ir.True}}}.Inductive(o)
	return held[0], err
}

type sifting struct {
	Lists
	held  [][]*ir.Term
	dirty []bool // Start, and then the nodes
}

func (s *sifting) unchecked(yield func(*ir.Term, []Exit) bool) {
	leaving := make([][]Arc, len(s.dirty))
	for _, a := range s.Arcs {
		leaving[a.From-Start] = append(leaving[a.From-Start], a)
	}
	for i := 0; i >= 0; i = slices.Index(s.dirty, true) {
		s.dirty[i] = false
		states := ir.True
		if from := i + Start; from != Start {
			states = ir.And(s.held[from]...)
		}
		if states == ir.False || len(leaving[i]) == 0 {
			continue
		}
		known := ir.Assuming(states)
		if !yield(states, ir.Map(leaving[i], func(a Arc) Exit { return &listExit{s, a, states, known} })) {
			return
		}
	}
}

type listExit struct {
	*sifting
	Arc
	states *ir.Term
	known  *ir.Rewriter
}

func (e *listExit) facts(hard bool) []*ir.Term {
	return slices.DeleteFunc(slices.Clone(e.held[e.To]), func(t *ir.Term) bool { return hard != (e.Hard != nil && e.Hard(t)) })
}

func (a Arc) arrival(fact *ir.Term) *ir.Term {
	if a.After == nil {
		return fact
	}
	return a.After(fact)
}

func (e *listExit) after(fact *ir.Term) *ir.Term { return e.known.Apply(e.arrival(fact)) }

func (e *listExit) Reads() []*ir.Term { return ir.Map(e.facts(false), e.after) }

func (e *listExit) Escape() *ir.Term {
	goals, taken := e.Reads(), e.known.Apply(e.Taken)
	if all := ir.And(goals...); all != ir.False || len(goals) == 1 || !ir.Plausible(taken) {
		return ir.And(taken, ir.Not(all))
	}
	// The candidates contradict each other. They stay in the query, so that a model says which are broken.
	return ir.Make(ir.OpAnd, ir.Bool, taken, ir.Make(ir.OpNot, ir.Bool, ir.Make(ir.OpAnd, ir.Bool, goals...)))
}

func (e *listExit) Admit(values []*ir.Term) (bool, error) {
	for i, fact := range e.facts(false) {
		if values[i] == ir.False {
			e.drop(fact)
		}
	}
	return slices.Contains(values, ir.False), nil
}

func (e *listExit) Duties(hard bool) ([]Duty, error) {
	if hard && e.Follows != nil {
		return nil, e.keepFollowing()
	}
	return ir.Map(e.facts(hard), func(fact *ir.Term) Duty {
		return Duty{ir.And(e.known.Apply(e.Taken), ir.Not(e.after(fact))), func() { e.drop(fact) }}
	}), nil
}

func (e *listExit) keepFollowing() error {
	for _, fact := range e.facts(true) {
		follows, err := e.Follows(ir.And(e.states, e.Taken), e.arrival(fact))
		if err != nil {
			return err
		}
		if !follows {
			e.drop(fact)
		}
	}
	return nil
}

func (e *listExit) drop(fact *ir.Term) {
	e.held[e.To] = slices.DeleteFunc(e.held[e.To], func(t *ir.Term) bool { return t == fact })
	e.dirty[e.To-Start] = true
}
