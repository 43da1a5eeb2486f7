package pdr

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// A literal is an atom or its negation, with switches that say that it holds before and after a step.
type literal struct {
	formula, before, after *ir.Term
	atStart                bool // some initial state may meet it
}

// A cube is the states that meet all of its literals.
type cube []*literal

func (c cube) formula() *ir.Term {
	return ir.And(ir.Map(c, func(l *literal) *ir.Term { return l.formula })...)
}

func (c cube) clause() *ir.Term {
	return ir.Or(ir.Map(c, func(l *literal) *ir.Term { return ir.Not(l.formula) })...)
}

func (c cube) covers(d cube) bool {
	return !slices.ContainsFunc(c, func(l *literal) bool { return !slices.Contains(d, l) })
}

// A move is a transition, with a switch that says that it is taken.
type move struct {
	*vcgen.Step
	taken *ir.Term
}

// A stepper asks the solver about one step of a system.
type stepper struct {
	*oracle.Oracle
	moves, finals      []move
	start, steps, ends *ir.Term // switches: the state is initial; a move is taken; a final transition is
	literals           map[*ir.Term]*literal
}

func proposition() *ir.Term { return ir.NewVar("holds", ir.Bool, ir.Input).Term() }

// isHard reports whether the preconditions of a transition would need instances.
func isHard(t *system.Transition) bool {
	terms := append(ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value }), t.Guard)
	return slices.ContainsFunc(terms, func(t *ir.Term) bool { return t.Has(ir.HasQuantifier|ir.HasCount) || vcgen.Nonlinear(t) }) ||
		slices.ContainsFunc(system.SupportOf(terms...).Funcs, func(f *ir.Func) bool { return f.Body != nil })
}

func newStepper(o *oracle.Oracle, sys *system.System) *stepper {
	s := &stepper{Oracle: o, start: proposition(), literals: map[*ir.Term]*literal{}}
	for _, part := range ir.Conjuncts(sys.Init) {
		o.Assume(ir.Implies(s.start, part))
	}
	for _, step := range vcgen.NewTable(sys).From(nil) {
		if m := (move{step, o.Switch(step.Enabled)}); step.Kind.Final() {
			s.finals = append(s.finals, m)
		} else {
			s.moves = append(s.moves, m)
		}
	}
	s.steps, s.ends = o.Switch(ir.Or(switches(s.moves)...)), o.Switch(ir.Or(switches(s.finals)...))
	return s
}

func switches(moves []move) []*ir.Term {
	return ir.Map(moves, func(m move) *ir.Term { return m.taken })
}

func (s *stepper) cubeOf(formulas []*ir.Term) cube {
	return ir.Map(vcgen.Unique(formulas), func(t *ir.Term) *literal {
		if s.literals[t] == nil {
			after := ir.Map(s.moves, func(m move) *ir.Term { return ir.Implies(m.taken, m.After(t)) })
			l := &literal{formula: t, before: s.Switch(t), after: s.Switch(ir.And(after...))}
			l.atStart = s.Check(s.start, l.before) != solver.Unsat
			s.literals[t] = l
		}
		return s.literals[t]
	})
}

// isInitial reports whether some initial state may lie in a cube.
func (s *stepper) isInitial(c cube) bool {
	if slices.ContainsFunc(c, func(l *literal) bool { return !l.atStart }) {
		return false
	}
	return s.Check(append(ir.Map(c, func(l *literal) *ir.Term { return l.before }), s.start)...) != solver.Unsat
}

// enters asks for a step into a cube from a state outside it, under some switches. It calls read while the answer stands.
func (s *stepper) enters(c cube, from []*ir.Term, read func(solver.Answer)) {
	s.Push()
	defer s.Pop()
	s.Assume(c.clause())
	read(s.Check(slices.Concat(from, []*ir.Term{s.steps}, ir.Map(c, func(l *literal) *ir.Term { return l.after }))...))
}

// excluded gives enough of a cube's literals to show that no step enters it, or nil if one may.
func (s *stepper) excluded(c cube, from []*ir.Term) (core cube) {
	s.enters(c, from, func(answer solver.Answer) {
		if answer == solver.Unsat {
			used := s.Used()
			core = slices.DeleteFunc(slices.Clone(c), func(l *literal) bool { return !slices.Contains(used, l.after) })
		}
	})
	return core
}

// predecessor gives states from which one step enters a cube. If the solver cannot tell, it gives all states.
func (s *stepper) predecessor(c cube, from []*ir.Term) (found solver.Answer, before cube) {
	var formulas []*ir.Term
	s.enters(c, from, func(answer solver.Answer) {
		if found = answer; found == solver.Sat {
			formulas = s.cause(s.moves, c.formula())
		}
	})
	return found, s.cubeOf(formulas)
}

// cause gives literals of the last model under which the move that it takes leads to where a formula holds.
// It gives none if the model cannot be read.
func (s *stepper) cause(moves []move, formula *ir.Term) []*ir.Term {
	taken := s.model(switches(moves))
	i := slices.IndexFunc(moves, func(m move) bool { return taken[m.taken] == ir.True })
	if i < 0 {
		return nil
	}
	m := moves[i]
	before := ir.And(m.Enabled, m.After(formula))
	before = ir.Substitute(before, s.model(ir.Map(m.Inputs, (*ir.Var).Term)))
	return implicant(before, s.model)
}

// model has the values of those terms that the last model settles.
func (s *stepper) model(terms []*ir.Term) ir.Bindings {
	known := ir.Bindings{}
	if len(terms) == 0 {
		return known
	}
	values, _ := s.Values(terms)
	for i, value := range values {
		if value != nil {
			known[terms[i]] = value
		}
	}
	return known
}
