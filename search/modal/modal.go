// Package modal executes the system of a nested `box` or `diamond` symbolically. It hands package
// modality the paths that may be counterexamples, with the tree of all paths as a proof that no others are.
package modal

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/modality"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostMoves    = 2000 // that one execution makes in all
	deepest      = 40
	sequentLimit = 5 * time.Second
)

// Decider has the guesses of this package checked by a solver, which may be nil.
func Decider(command *solver.Command) modality.Decider {
	return modality.Decider{Guess: guess, Check: check.Options{Solver: command, Chooser: instance.Chooser{}, Limit: sequentLimit}}
}

// Decide is a lower.Modal that uses whichever solver is installed.
func Decide(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
	command, _ := solver.Find("") // without one, less is confirmed
	return Decider(command).Decide(ctx, sys, slots)
}

// An execution follows all paths, the short ones first. Each that it extends is a node of the proof.
type execution struct {
	modality.Guess
	nodes   map[*modality.Path]int
	starved map[int]int
	waiting []arrival
	moves   int
}

// An arrival is a path with its last transition.
type arrival struct {
	path       *modality.Path
	transition int
	depth      int
}

// guess leaves nothing unfinished if every path comes to an end within the budget.
func guess(ctx context.Context, start *modality.Path) modality.Guess {
	x := execution{nodes: map[*modality.Path]int{}, starved: map[int]int{}, waiting: []arrival{{path: start}}}
	for len(x.waiting) > 0 && x.moves < mostMoves && x.waiting[0].depth < deepest && ctx.Err() == nil {
		next := x.waiting[0]
		x.waiting = x.waiting[1:]
		x.extend(next)
	}
	x.Unfinished = ir.Map(x.waiting, func(a arrival) *modality.Path { return a.path })
	x.Proof.Rounds = []vcgen.Round{{Starved: x.starved}}
	return x.Guess
}

func (x *execution) extend(a arrival) {
	x.nodes[a.path] = len(x.Proof.Nodes)
	x.Proof.Nodes = append(x.Proof.Nodes, vcgen.Node{Invariant: a.path.Ends(), Initial: a.depth == 0})
	if a.depth > 0 {
		x.link(a, a.path)
	}
	for i, t := range a.path.System().Transitions {
		longer := a.path.Then(i)
		if longer == nil {
			continue
		}
		if longer.Refutes() != ir.False {
			x.Refuting = append(x.Refuting, longer)
		}
		if t.Kind.Final() {
			continue
		}
		x.moves++
		if next := (arrival{longer, i, a.depth + 1}); !x.repeats(next) {
			x.waiting = append(x.waiting, next)
		}
	}
}

// link adds the edge by which a path's last transition leads to the node of some path.
func (x *execution) link(a arrival, to *modality.Path) {
	x.Proof.Edges = append(x.Proof.Edges, vcgen.Edge{From: x.nodes[a.path.Previous()], To: x.nodes[to], Transition: a.transition})
}

// repeats reports whether a path is surely back in an earlier state with nothing to gain by going on:
// the loop is fair, or serves no mark.
func (x *execution) repeats(a arrival) bool {
	for _, loop := range a.path.Loops() {
		switch {
		case loop.Closes != ir.True:
		case a.path.System().Fair(loop.Serves) == ir.True:
			return true
		case ir.Or(loop.Serves...) == ir.False:
			x.link(a, loop.From)
			x.starved[x.nodes[loop.From]] = slices.IndexFunc(a.path.System().Marks, system.Mark.Unconditional)
			return true
		}
	}
	return false
}
