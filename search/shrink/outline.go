package shrink

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// An Outline is a proof in the words of the source, with a string for each clause.
type Outline struct {
	Invariants []string
	Formula    *ir.Term // their conjunction, over the slots

	// Supposing is what a counterexample that goes on for ever would satisfy from some point on, one
	// way or another. Ranks say why no such run is fair: each speaks of the steps that lower no rank
	// before it. There are none if that is plain from the graph.
	Supposing []string
	Ranks     []string

	Schedule    []string // if the invariants hold only of the runs that keep to one
	Definitions []string // of long formulas, and of the functions that a search has made up
}

// OutlineOf words a proof as it stands, with no solver. Once the context is done it takes each node by itself.
func OutlineOf(ctx context.Context, proof *vcgen.Proof) *Outline {
	s := newSubject(ctx, proof)
	if s.stops() != nil {
		return s.outline(s.atStops())
	}
	if len(proof.Nodes) <= mostRows {
		if clauses, err := s.clauses(nil); err == nil {
			return s.outline(s.quantifyAll(clauses))
		}
	}
	formulas := []*ir.Term{ir.Or(ir.Map(proof.Nodes, vcgen.Node.Configuration)...)}
	slots := s.fixedSlots()
	for _, c := range s.configurations(slots) {
		there := ir.And(ir.Map(slots, func(slot *ir.Term) *ir.Term { return ir.Eq(slot, c.values[slot]) })...)
		if len(slots) == 0 {
			formulas = append(formulas, c.facts...)
		} else {
			formulas = append(formulas, ir.Implies(there, ir.And(c.facts...)))
		}
	}
	return s.outline(ir.Map(formulas, func(t *ir.Term) *clause { return &clause{shown: t} }))
}

// atStops has a clause for each invariant that some stops have.
func (s *subject) atStops() []*clause {
	t := newTable(s.fixedSlots(), ir.Map(s.proof.Nodes, func(n vcgen.Node) ir.Bindings { return valuesOf(n.Fixed) }))
	var invariants []*ir.Term
	for i, n := range s.proof.Nodes {
		if s.stops()[i] {
			invariants = append(invariants, n.Invariant)
		}
	}
	return ir.Map(vcgen.Unique(invariants), func(invariant *ir.Term) *clause {
		var rows, others []row
		for i, n := range s.proof.Nodes {
			if n.Invariant == invariant {
				rows = append(rows, t.rows[i])
			} else {
				others = append(others, t.rows[i])
			}
		}
		return &clause{shown: ir.Implies(ir.Or(ir.Map(t.cover(rows, others), t.formula)...), invariant)}
	})
}

func (s *subject) outline(clauses []*clause) *Outline {
	shown := ir.Map(clauses, func(c *clause) *ir.Term { return c.shown })
	o := &Outline{Invariants: s.words.Clauses(shown...), Ranks: slices.Concat(s.rounds(), s.stages()), Schedule: s.schedule()}
	o.Formula = ir.And(ir.Map(shown, s.words.Scatter)...)
	o.Supposing = ir.Map(s.lasting, func(at int) string { return s.words.Remainder(goalOf(s.system), at) })
	o.Definitions = s.words.Abbreviations(slices.Concat(o.Invariants, o.Supposing, o.Ranks, o.Schedule))
	for _, f := range system.SupportOf(shown...).Funcs {
		if f.Body != nil && !f.Span.Known() {
			o.Definitions = append(o.Definitions, s.words.Definition(f))
		}
	}
	return o
}

func (s *subject) stages() []string {
	var supposed ir.Bindings
	if len(s.lasting) == 1 {
		supposed = goalAt(s.system, s.lasting[0])
	}
	return ir.Map(s.proof.Stages, func(stage vcgen.Stage) string {
		words, each := s.words.Apart(), ""
		var member *ir.Term
		if stage.Each != nil {
			each, member = "for each "+words.Declare(stage.Each)+", ", stage.Each.Term()
		}
		if stage.Rank != nil {
			return each + words.Term(ir.Substitute(stage.Rank, supposed))
		}
		return each + putOff(words, s.system, ir.Substitute(stage.Helpful, supposed), stage.Mark, member)
	})
}

// schedule says whose step comes next, and what the steps commute under.
func (s *subject) schedule() (lines []string) {
	r := s.proof.Reduction
	if r == nil {
		return nil
	}
	for _, when := range vcgen.Unique(ir.Map(r.Choices, func(c vcgen.Choice) *ir.Term { return c.When })) {
		lines = append(lines, fmt.Sprintf("where %s: %s", s.words.Term(when), s.order(when)))
	}
	if len(lines) == 0 {
		lines = []string{s.order(ir.True)}
	}
	if r.Stops != nil {
		lines = append(lines, "the invariants speak of some places only; between those, their weakest preconditions hold")
	}
	return append(lines, ir.Map(s.words.Clauses(r.Context), func(c string) string { return "in every run, " + c })...)
}

func (s *subject) order(when *ir.Term) string {
	var names []string
	for _, c := range s.proof.Reduction.Choices {
		mover := s.proof.Reduction.Movers[c.Mover]
		if c.When != when && c.When != ir.True || mover.Ready == ir.False || len(mover.Steps) == 0 {
			continue
		}
		threads := slices.Compact(ir.Map(mover.Steps, func(step int) *system.Thread { return s.system.Transitions[step].Thread }))
		name := strings.Join(ir.Map(threads, func(t *system.Thread) string { return s.words.Branch(t, nil) }), " with ")
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 1 {
		return names[0] + " moves, if its step commutes"
	}
	return "of " + english.WordSeries(names, "and") + ", the first whose step commutes moves"
}
