package bmc

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An unrolling asserts the paths of a system up to some depth. A path may stop early, and then
// nothing constrains the later frames, so one query can ask about many depths.
type unrolling struct {
	system *system.System
	solver *solver.Solver
	frames []*frame
	size   int        // moves, in all frames
	calls  []*ir.Term // of functions with a body

	irrational bool // some model has had a number that is not rational
}

// A frame is the state at one depth, and the ways to leave it.
type frame struct {
	reached *ir.Term
	values  map[*ir.Var]*ir.Term // of the slots, and of the inputs of its moves
	cases   map[*ir.Var][]option // for the slots that have few possible values here
	steps   []move
	finals  []move
	*ir.Rewriter
}

// An option is a proposition that says that a slot has some value. Solvers do far better with
// these than with integers for program counters.
type option struct{ value, holds *ir.Term }

// A move is a proposition that says that a transition is taken.
type move struct {
	transition int
	taken      *ir.Term
}

func proposition(name string) *ir.Term { return ir.NewVar(name, ir.Bool, ir.Static).Term() }

func newUnrolling(sys *system.System, smt *solver.Solver) *unrolling {
	u := &unrolling{system: sys, solver: smt}
	first := newFrame(ir.True)
	for _, v := range sys.Slots {
		first.values[v] = v.Term()
	}
	for _, c := range ir.Conjuncts(sys.Init) {
		if v, value := initialValue(c); first.values[v] != nil {
			first.values[v] = value
		}
	}
	u.frames = []*frame{first}
	for _, v := range sys.Constants {
		u.assert(ir.Inhabited(v.Type))
	}
	u.assert(ir.And(sys.Axioms, sys.Init))
	return u
}

// initialValue reads a conjunct as a slot's being equal to a literal, or to a container made of constants.
func initialValue(conjunct *ir.Term) (*ir.Var, *ir.Term) {
	if conjunct.Op == ir.OpEq && !conjunct.Args[0].Type.Scalar() {
		for i, side := range conjunct.Args {
			if other := conjunct.Args[1-i]; side.Op == ir.OpVar && !other.Has(ir.HasState) {
				return side.Var, other
			}
		}
	}
	return system.Test(conjunct)
}

func newFrame(reached *ir.Term) *frame {
	f := &frame{reached: reached, values: map[*ir.Var]*ir.Term{}, cases: map[*ir.Var][]option{}}
	f.Rewriter = &ir.Rewriter{Only: ir.HasVar, Replace: f.replace}
	return f
}

func (f *frame) replace(t *ir.Term) *ir.Term {
	switch {
	case t.Op == ir.OpVar:
		return f.values[t.Var]
	case t.Op != ir.OpEq && t.Op != ir.OpLe || t.Args[1].Op != ir.OpLit || t.Args[0].Op != ir.OpVar || f.cases[t.Args[0].Var] == nil:
		return nil
	}
	var holds []*ir.Term
	for _, o := range f.cases[t.Args[0].Var] {
		if order := o.value.Num.Cmp(t.Args[1].Num); order == 0 || order < 0 && t.Op == ir.OpLe {
			holds = append(holds, o.holds)
		}
	}
	if len(holds) == len(f.cases[t.Args[0].Var]) {
		return ir.True
	}
	return ir.Or(holds...)
}

// enabled is the guard of a transition here. An input whose type may be empty gets a wider one,
// or the mere mention of it would rule out the constants that make it so.
func (f *frame) enabled(t *system.Transition) *ir.Term {
	typed := ir.True
	for _, input := range t.Inputs {
		if f.values[input] == nil {
			typ := input.Type
			if ir.Inhabited(typ) != ir.True {
				typ = typ.Sort()
			}
			f.values[input] = ir.NewVar(input.Name, typ, ir.Static).Term()
		}
		typed = ir.And(typed, ir.Fits(f.values[input], input.Type))
	}
	return ir.And(f.Apply(t.Guard), typed)
}

func (u *unrolling) depth() int { return len(u.frames) - 1 }

// moves states what it takes to leave a frame by each of the chosen transitions.
func (u *unrolling) moves(f *frame, chosen func(i int) bool) []move {
	var moves []move
	for i, t := range u.system.Transitions {
		if !chosen(i) {
			continue
		}
		if guard := ir.And(f.reached, f.enabled(t)); guard != ir.False {
			moves = append(moves, move{i, proposition("taken")})
			u.assert(ir.Implies(moves[len(moves)-1].taken, guard))
		}
	}
	u.size += len(moves)
	return moves
}

func anyTaken(moves []move) *ir.Term {
	return ir.Or(ir.Map(moves, func(m move) *ir.Term { return m.taken })...)
}

// finals says that a final transition is taken at some depth.
func (u *unrolling) finals(depth int) *ir.Term {
	f := u.frames[depth]
	if f.finals == nil {
		f.finals = u.moves(f, func(i int) bool { return u.system.Transitions[i].Kind.Final() })
	}
	return anyTaken(f.finals)
}

// extend adds one step, by the allowed transitions, or by any if allowed is nil.
func (u *unrolling) extend(allowed func(i int) bool) {
	f := u.frames[u.depth()]
	f.steps = u.moves(f, func(i int) bool { return !u.system.Transitions[i].Kind.Final() && (allowed == nil || allowed(i)) })
	next := newFrame(u.oneOf(f.steps))
	writes := map[*ir.Var][]write{}
	for _, m := range f.steps {
		for _, update := range u.system.Transitions[m.transition].Updates {
			writes[update.Slot] = addWrite(writes[update.Slot], update.Value, m)
		}
	}
	for _, v := range u.system.Slots {
		u.advance(v, writes[v], f, next)
	}
	u.frames = append(u.frames, next)
}

// oneOf allows at most one of the moves, and gives a proposition for any of them.
func (u *unrolling) oneOf(moves []move) *ir.Term {
	earlier := ir.False
	for _, m := range moves {
		u.solver.Assert(ir.Or(ir.Not(earlier), ir.Not(m.taken)))
		earlier = u.name(ir.Or(earlier, m.taken))
	}
	return earlier
}

// name gives a proposition, or a literal, that is equivalent to a formula.
func (u *unrolling) name(formula *ir.Term) *ir.Term {
	if atom, _ := ir.Atom(formula); atom.Op == ir.OpVar || atom.Op == ir.OpLit {
		return formula
	}
	p := proposition("holds")
	u.assert(ir.Make(ir.OpEq, ir.Bool, p, formula))
	return p
}

// pin confines the deepest frame to the given values, before anything else is said of it.
func (u *unrolling) pin(values ir.Bindings) {
	f := u.frames[u.depth()]
	for _, v := range slices.Concat(u.system.Constants, u.system.Slots) {
		if value := values[v.Term()]; value != nil {
			u.solver.Assert(f.Apply(ir.Eq(v.Term(), value)))
			f.values[v] = value
			delete(f.cases, v)
		}
	}
	u.solver.Assert(f.reached)
	f.Rewriter = &ir.Rewriter{Only: ir.HasVar, Replace: f.replace}
}
