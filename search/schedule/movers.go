package schedule

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostBranches    = 8
	mostTransitions = 200
	mostContext     = 150 // configurations
	queryLimit      = 500 * time.Millisecond
)

// A branch is a thread, and where its steps may as well come first.
type branch struct {
	*system.Thread
	vcgen.Mover
	loops
	doubtful []*ir.Term // where it has a step, but is not known to be ready
}

// movers are the branches that are ready somewhere, in the states of a context.
type movers struct {
	system   *system.System
	context  *ir.Term
	branches []*branch
}

func findMovers(ctx context.Context, sys *system.System, options invariant.Options) (*movers, error) {
	m := &movers{system: sys, context: ir.True}
	if len(sys.Transitions) > mostTransitions {
		return m, nil
	}
	m.branches = branchesOf(sys)
	if len(m.branches) < 2 || len(m.branches) > mostBranches {
		return &movers{}, nil
	}
	smt, err := solver.Start(ctx, options.Solver, solver.Options{Memory: options.Memory, Log: options.Log})
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	if _, err = m.widen(smt, ir.True); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(m.branches, func(b *branch) bool { return len(b.doubtful) > 0 }) {
		invariant, err := invariantOf(ctx, sys, options)
		if err != nil {
			return nil, err
		}
		if gained, err := m.widen(smt, invariant); err != nil {
			return nil, err
		} else if gained {
			m.context = invariant
		}
	}
	m.branches = slices.DeleteFunc(m.branches, func(b *branch) bool { return b.Ready == ir.False })
	return m, nil
}

// branchesOf sorts the steps by thread, and says for each place of a thread when it has one.
func branchesOf(sys *system.System) []*branch {
	var branches []*branch
	for _, thread := range sys.Threads {
		b := &branch{Thread: thread, Mover: vcgen.Mover{Ready: ir.False}}
		var places []*ir.Term
		for i, t := range sys.Transitions {
			if t.Thread != thread || thread.Branch == nil || t.Kind.Final() {
				continue
			}
			enabled := slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), func(c *ir.Term) bool { return c.Has(ir.HasInput) })
			place := ir.And(slices.DeleteFunc(slices.Clone(enabled), func(c *ir.Term) bool { return !testsPlace(thread, c) })...)
			if !slices.Contains(places, place) {
				places, b.doubtful = append(places, place), append(b.doubtful, ir.False)
			}
			at := slices.Index(places, place)
			b.Steps, b.doubtful[at] = append(b.Steps, i), ir.Or(b.doubtful[at], ir.Under(place, ir.And(enabled...)))
		}
		for i, place := range places {
			b.doubtful[i] = ir.And(place, b.doubtful[i])
		}
		if len(b.Steps) > 0 {
			b.loops, branches = loopsOf(sys, thread, b.Steps), append(branches, b)
		}
	}
	return branches
}

// testsPlace reports whether a conjunct says where a thread, or one that it is a branch of, stands.
func testsPlace(thread *system.Thread, conjunct *ir.Term) bool {
	v, _ := system.Test(conjunct)
	for ; v != nil && thread != nil; thread = thread.Parent {
		if thread.Counter == v {
			return true
		}
	}
	return false
}

// widen makes the branches ready wherever the solver confirms that they can be, and reports whether
// that is anywhere new. A step that the steps of a later stage would spoil may still come first
// while those have to wait.
func (m *movers) widen(smt *solver.Solver, context *ir.Term) (gained bool, err error) {
	admit := func(b *branch, ready *ir.Term) bool {
		valid := false
		if err == nil {
			valid, err = allValid(smt, vcgen.Mover{Steps: b.Steps, Ready: ready}.Sequents("mover", m.system, context, instance.Chooser{}))
		}
		if valid {
			b.Ready, gained = ir.Or(b.Ready, ready), true
		}
		return valid
	}
	for _, b := range m.branches {
		b.doubtful = slices.DeleteFunc(b.doubtful, func(ready *ir.Term) bool { return admit(b, ready) })
	}
	idle := ir.True
	for _, b := range reversed(m.branches) {
		b.doubtful = slices.DeleteFunc(b.doubtful, func(ready *ir.Term) bool { return idle != ir.True && admit(b, ir.And(ready, idle)) })
		if m.waits(b) {
			idle = ir.And(idle, ir.Not(b.Ready))
		}
	}
	return gained, err
}

func allValid(smt *solver.Solver, sequents []vcgen.Sequent) (bool, error) {
	for some := range slices.Chunk(sequents, 8) {
		answers, err := smt.CheckEach(queryLimit, ir.Map(some, func(s vcgen.Sequent) *ir.Term { return ir.And(ir.And(s.Assumes...), ir.Not(s.Goal)) }))
		if err != nil || slices.ContainsFunc(answers, func(a solver.Answer) bool { return a != solver.Unsat }) {
			return false, err
		}
	}
	return true, nil
}

// invariantOf is what is cheaply known of the whole system.
func invariantOf(ctx context.Context, sys *system.System, options invariant.Options) (*ir.Term, error) {
	analysis, err := invariant.New(ctx, sys, options)
	if err != nil {
		return nil, err
	}
	defer analysis.Close()
	graph, err := analysis.Graph(invariant.Partition{Limit: mostContext})
	if errors.Is(err, invariant.ErrTooLarge) {
		return ir.True, nil
	} else if err != nil {
		return nil, err
	}
	return graph.States(), nil
}
