package schedule

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostTransitions = 200
	mostContext     = 150 // configurations
	queryLimit      = 500 * time.Millisecond
)

// A branch is a thread, and where its steps may as well come first.
type branch struct {
	*system.Thread
	vcgen.Mover
	loops
	waits    bool    // at some place it has no step until another branch has changed something
	doubtful []doubt // where it has a step, but is not known to be ready
	teams    []team  // for those places
}

// A team is a branch at one place, with those that it races with there.
type team struct {
	vcgen.Mover
	members []*branch
}

// A doubt says that a branch has a step at one of its places. Each case is one way for that to hold.
type doubt struct {
	place *ir.Term
	cases []*ir.Term
}

func (d doubt) enabled() *ir.Term { return ir.And(d.place, ir.Or(d.cases...)) }

// due holds where a branch is ready, alone or in a team.
func (b *branch) due() *ir.Term {
	return ir.Or(b.Ready, ir.Or(ir.Map(b.teams, func(t team) *ir.Term { return t.Ready })...))
}

// movers are the branches that are ready somewhere, in the states of a context.
type movers struct {
	system   *system.System
	context  *ir.Term
	branches []*branch
	turns    map[int]*ir.Var // by the number of their values
}

func findMovers(ctx context.Context, sys *system.System, options invariant.Options) (*movers, error) {
	m := &movers{system: sys, context: ir.True, turns: map[int]*ir.Var{}}
	if len(sys.Transitions) > mostTransitions {
		return m, nil
	}
	m.branches = branchesOf(loosened(sys))
	if len(m.branches) < 2 {
		return &movers{}, nil
	}
	o, err := oracle.Start(ctx, nil, options.Options, queryLimit)
	if err != nil {
		return nil, err
	}
	defer o.Close()
	j := &judge{system: sys, oracle: o, context: ir.True}
	m.noteWaiting(j)
	m.widen(j)
	if !m.formTeams(j) {
		graph, err := graphOf(ctx, loosened(sys), invariant.Partition{Limit: mostContext}, options)
		if err != nil {
			return nil, err
		}
		if graph != nil {
			j.context = graph.States()
			if m.widen(j) {
				m.context = j.context
				m.formTeams(j)
			}
		}
	}
	m.branches = slices.DeleteFunc(m.branches, func(b *branch) bool { return b.due() == ir.False })
	return m, o.Err()
}

// branchesOf sorts the steps by thread, and says for each place of a thread when it has one.
func branchesOf(sys *system.System) []*branch {
	var branches []*branch
	for _, thread := range sys.Threads {
		b := &branch{Thread: thread, Mover: vcgen.Mover{Ready: ir.False}}
		for i, t := range sys.Transitions {
			if t.Thread != thread || thread.Branch == nil || !progresses(t) {
				continue
			}
			enabled := slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), func(c *ir.Term) bool { return c.Has(ir.HasInput) })
			place := ir.And(slices.DeleteFunc(slices.Clone(enabled), func(c *ir.Term) bool { return !testsPlace(thread, c) })...)
			at := slices.IndexFunc(b.doubtful, func(d doubt) bool { return d.place == place })
			if at < 0 {
				at, b.doubtful = len(b.doubtful), append(b.doubtful, doubt{place: place})
			}
			b.Steps = append(b.Steps, i)
			b.doubtful[at].cases = append(b.doubtful[at].cases, disjuncts(ir.Under(place, ir.And(enabled...)))...)
		}
		if len(b.Steps) > 0 {
			b.loops, branches = loopsOf(sys, thread, b.Steps), append(branches, b)
		}
	}
	return branches
}

func disjuncts(t *ir.Term) []*ir.Term {
	if t.Op == ir.OpOr {
		return t.Args
	}
	return []*ir.Term{t}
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

// noteWaiting finds the branches that the initial values may block, and a sibling can release.
func (m *movers) noteWaiting(j *judge) {
	for _, b := range m.branches {
		b.waits = slices.ContainsFunc(b.doubtful, func(d doubt) bool {
			enabled := ir.Or(d.cases...)
			return slices.ContainsFunc(m.branches, func(other *branch) bool {
				return other != b && other.Parent == b.Parent && slices.ContainsFunc(m.written(other), func(v *ir.Var) bool { return ir.Mentions(enabled, v) })
			}) && j.firstInvalid([]vcgen.Sequent{vcgen.Implication(m.system, m.system.Init, enabled, instance.Chooser{})}) != nil
		})
	}
}

// written are the slots that the steps of a branch update.
func (m *movers) written(b *branch) []*ir.Var {
	var slots []*ir.Var
	for _, i := range b.Steps {
		slots = append(slots, ir.Map(m.system.Transitions[i].Updates, func(u system.Update) *ir.Var { return u.Slot })...)
	}
	return slots
}

// widen makes the branches ready wherever the solver confirms that they can be, and reports whether
// that is anywhere new. A test that races may still come first in some cases, as when a queue is not
// empty. So may a step that the steps of a later stage would spoil, while those have to wait.
func (m *movers) widen(j *judge) (gained bool) {
	admit := func(b *branch, ready *ir.Term) bool {
		if j.objection(vcgen.Mover{Steps: b.Steps, Ready: ready}) != nil {
			return false
		}
		b.Ready, gained = ir.Or(b.Ready, ready), true
		return true
	}
	for _, b := range m.branches {
		b.doubtful = slices.DeleteFunc(b.doubtful, func(d doubt) bool {
			// A branch that is stuck for good is best taken for ready, since that ends the run.
			return admit(b, d.place) || d.enabled() != d.place && admit(b, d.enabled())
		})
		for i, d := range b.doubtful {
			if len(d.cases) > 1 {
				b.doubtful[i].cases = slices.DeleteFunc(d.cases, func(c *ir.Term) bool { return admit(b, ir.And(d.place, c)) })
			}
		}
	}
	idle := ir.True
	for _, b := range reversed(m.branches) {
		b.doubtful = slices.DeleteFunc(b.doubtful, func(d doubt) bool {
			return len(d.cases) == 0 || idle != ir.True && admit(b, ir.And(d.enabled(), idle))
		})
		if b.waits {
			idle = ir.And(idle, ir.Not(b.Ready))
		}
	}
	return gained
}

// formTeams finds the teams for the places that are in doubt. It reports whether each has one in which
// somebody waits. Such a race is in the nature of a queue, and no invariant would rule it out.
func (m *movers) formTeams(j *judge) (settled bool) {
	settled = true
	for _, b := range m.branches {
		b.teams = nil
		for _, d := range b.doubtful {
			var members []*branch
			for _, ready := range slices.Compact([]*ir.Term{d.place, d.enabled()}) {
				if found := m.rivals(j, b, ready); found != nil && (members == nil || len(found) < len(members)) {
					members = found
					b.teams = slices.Insert(b.teams, 0, team{moverOf(members, ready), members})
				}
			}
			settled = settled && slices.ContainsFunc(members, func(member *branch) bool { return member.waits })
		}
	}
	return settled
}

// rivals are a branch and each other one that keeps it from coming first, as in a stubborn set.
// They are nil if that takes all, since then they would hold nobody back.
func (m *movers) rivals(j *judge, b *branch, ready *ir.Term) []*branch {
	for members := []*branch{b}; len(members) < len(m.branches); {
		objection := j.objection(moverOf(members, ready))
		if objection == nil {
			return members
		}
		rival := slices.IndexFunc(m.branches, func(other *branch) bool { return other.Thread == objection.Step.Thread })
		if rival < 0 {
			break
		}
		members = append(members, m.branches[rival])
	}
	return nil
}

func moverOf(members []*branch, ready *ir.Term) vcgen.Mover {
	return vcgen.Mover{Steps: slices.Concat(ir.Map(members, func(b *branch) []int { return b.Steps })...), Ready: ready}
}

// A judge asks a solver whether steps may come first. After an error it objects to all.
type judge struct {
	system  *system.System
	oracle  *oracle.Oracle
	context *ir.Term
}

// objection is a sequent of a mover that the solver does not confirm, or nil.
func (j *judge) objection(mover vcgen.Mover) *vcgen.Sequent {
	return j.firstInvalid(mover.Sequents("mover", j.system, j.context, instance.Chooser{}))
}

func (j *judge) firstInvalid(sequents []vcgen.Sequent) *vcgen.Sequent {
	for some := range slices.Chunk(sequents, 8) {
		answers := j.oracle.Each(ir.Map(some, func(s vcgen.Sequent) *ir.Term { return ir.And(ir.And(s.Assumes...), ir.Not(s.Goal)) }))
		if at := slices.IndexFunc(answers, func(a solver.Answer) bool { return a != solver.Unsat }); at >= 0 {
			return &some[at]
		}
	}
	return nil
}
