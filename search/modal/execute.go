package modal

import (
	"context"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	mostMoves = 2000 // that one symbolic execution makes in all
	deepest   = 40
)

// A state is where a path has led, in terms of the starting state and the choices on the way.
type state struct {
	values  ir.Bindings
	guard   *ir.Term
	choices []*ir.Var
	pending []system.Pending // of the move that led here, in the same terms
}

// An execution follows all paths symbolically, the short ones first.
type execution struct {
	sys    *system.System
	found  []*ir.Term // conditions under which a path is a counterexample
	budget int
}

// execute is exact if every path comes to an end within the budget.
func execute(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
	x := execution{sys: sys, budget: mostMoves}
	paths := [][]state{{start(sys, slots)}}
	for len(paths) > 0 && x.budget > 0 && len(paths[0]) <= deepest && ctx.Err() == nil {
		paths = append(paths[1:], x.extend(paths[0])...)
	}
	surely = ir.Or(x.found...)
	open := ir.Map(paths, func(path []state) *ir.Term { return path[len(path)-1].closed(ir.True) })
	return surely, ir.Or(append(open, surely)...)
}

// start takes the slots that are not named for choices, which the initial condition pins down.
func start(sys *system.System, named []*ir.Var) state {
	s := state{values: ir.Bindings{}}
	for _, v := range sys.Slots {
		s.values[v.Term()] = v.Term()
		if !slices.Contains(named, v) {
			value := ir.SolveAll(ir.Conjuncts(sys.Init), v.Term())
			if value == nil || slices.ContainsFunc(ir.FreeVars(value), func(w *ir.Var) bool { return w.Role == ir.Slot && !slices.Contains(named, w) }) {
				s.choices = append(s.choices, ir.NewVar(v.Name, v.Type, ir.Input))
				value = s.choices[len(s.choices)-1].Term()
			}
			s.values[v.Term()] = value
		}
	}
	s.guard = ir.Substitute(sys.Init, s.values)
	return s
}

func (s state) closed(besides *ir.Term) *ir.Term {
	t := ir.And(s.guard, besides)
	for _, v := range slices.Backward(s.choices) {
		t = ir.Exists(v, t)
	}
	return t
}

// extend gives the paths that are one move longer.
func (x *execution) extend(path []state) (longer [][]state) {
	for _, t := range x.sys.Transitions {
		next := path[len(path)-1].after(t)
		switch {
		case !ir.Plausible(next.guard):
		case t.Kind.Final():
			x.found = append(x.found, next.closed(ir.True))
		default:
			x.budget--
			if path := append(slices.Clip(path), next); !x.repeats(path) {
				longer = append(longer, path)
			}
		}
	}
	return longer
}

func (s state) after(t *system.Transition) state {
	now := maps.Clone(s.values)
	next := state{values: maps.Clone(s.values), choices: slices.Clip(s.choices)}
	for _, input := range t.Inputs {
		next.choices = append(next.choices, ir.NewVar(input.Name, input.Type, ir.Input))
		now[input.Term()] = next.choices[len(next.choices)-1].Term()
	}
	read := now.Rewriter()
	if next.guard = ir.And(s.guard, read.Apply(t.Guard)); next.guard == ir.False {
		return next
	}
	for _, u := range t.Updates {
		next.values[u.Slot.Term()] = read.Apply(u.Value)
	}
	for _, p := range t.Pending {
		next.pending = append(next.pending, system.Pending{Mark: p.Mark, When: read.Apply(p.When)})
	}
	return next
}

// repeats notes each fair loop that the last move may close. It reports whether the path is surely
// back in an earlier state with nothing to gain by going on: the loop is fair, or
// serves no mark.
func (x *execution) repeats(path []state) bool {
	last := path[len(path)-1]
	served := slices.Repeat([]*ir.Term{ir.False}, len(x.sys.Marks))
	for i := len(path) - 2; i >= 0; i-- {
		for mark := range served {
			putOff := ir.False
			if k := slices.IndexFunc(path[i+1].pending, func(p system.Pending) bool { return p.Mark == mark }); k >= 0 {
				putOff = path[i+1].pending[k].When
			}
			served[mark] = ir.Or(served[mark], ir.Not(putOff))
		}
		same := ir.And(ir.Map(x.sys.Slots, func(v *ir.Var) *ir.Term { return ir.Eq(path[i].values[v.Term()], last.values[v.Term()]) })...)
		fair := ir.And(served...)
		if loop := ir.And(same, fair); loop != ir.False {
			x.found = append(x.found, last.closed(loop))
		}
		if same == ir.True && (fair == ir.True || ir.Or(served...) == ir.False) {
			return true
		}
	}
	return false
}
