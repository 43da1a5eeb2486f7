package clause

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/small"
)

// A sampleStep is a step between two reachable states that a fair path might take again and again.
type sampleStep struct {
	samples *small.Samples
	move    *small.Move
	before  small.State // with the inputs
	after   small.State
}

func sampleSteps(all []*small.Samples, sys *system.System) []*sampleStep {
	var steps []*sampleStep
	recurring := sys.Recurring()
	for _, s := range all {
		for _, state := range s.States {
			s.Steps(state, func(m *small.Move, step small.State) {
				if recurring[m.Index] {
					steps = append(steps, &sampleStep{s, m, slices.Clone(step), s.After(m, step)})
				}
			})
		}
	}
	return steps
}

// A change is what a step does to the bases of a language, for one value of its variable.
type change struct {
	step          int
	member        []*ir.Term
	before, after []float64
}

// A subject is the whole system, or any member of one family, with what the sample steps do to it.
type subject struct {
	*language
	steps   []*sampleStep
	changes []change
	places  []*feature // where it stands
	pending map[pendingKey]small.Func
}

type pendingKey struct {
	move   *small.Move
	mark   int
	member *ir.Term
}

func (v *vocabulary) subject(family *system.Thread, steps []*sampleStep) *subject {
	var sorts []small.Sort
	if family != nil {
		sorts = []small.Sort{{Type: family.Members.Index.Type, Class: v.ClassOf(family.Members.Index.Term())}}
	}
	s := &subject{language: v.terms(levels[0], sorts, false), steps: steps, pending: map[pendingKey]small.Func{}}
	s.addWaiting(family)
	s.addRankHints(family)
	s.describe()
	for _, f := range s.features {
		if f.right == nil && s.isCounter(f.left.term) && (family == nil || ir.Mentions(f.left.term, s.vars[0])) {
			s.places = append(s.places, f)
		}
	}
	views, members := map[*small.Samples][]*view{}, map[*small.Samples][][]*ir.Term{}
	for i, step := range steps {
		if views[step.samples] == nil {
			members[step.samples] = step.samples.Tuples(s.vars)
			shared := newSheet(step.samples.Instance)
			views[step.samples] = ir.Map(members[step.samples], func(tuple []*ir.Term) *view { return s.view(shared, tuple) })
		}
		for k, view := range views[step.samples] {
			view.read(step.before)
			before := slices.Clone(view.values[0])
			view.read(step.after)
			s.changes = append(s.changes, change{i, members[step.samples][k], before, slices.Clone(view.values[0])})
		}
	}
	return s
}

// each is the subject's variable if a term mentions it.
func (s *subject) each(t *ir.Term) *ir.Var {
	if len(s.vars) > 0 && ir.Mentions(t, s.vars[0]) {
		return s.vars[0]
	}
	return nil
}

// about restates a term of a family for the subject's variable.
func (s *subject) about(family *system.Thread, t *ir.Term) *ir.Term {
	if family == nil {
		return t
	}
	return ir.Substitute(t, ir.Bindings{family.Members.Index.Term(): s.vars[0].Term()})
}

// waits says that a try of a thread would block. For a family it speaks of the member at the family's index.
func waits(t *system.Thread) *ir.Term {
	counter, locations := ir.Number(0), t.Locations
	switch {
	case t.Members != nil && t.Members.Counter != nil:
		counter, locations = ir.Select(t.Members.Counter.Term(), t.Members.Index.Term()), t.Members.Locations
	case t.Members != nil:
		locations = t.Members.Locations
	case t.Counter != nil:
		counter = t.Counter.Term()
	}
	var ways []*ir.Term
	for i, at := range locations {
		ways = append(ways, ir.And(ir.Eq(counter, ir.Number(int64(i))), at.Waits))
	}
	return ir.Or(ways...)
}

// addWaiting offers, for the family or for each single branch, that it would block.
func (s *subject) addWaiting(family *system.Thread) {
	for _, thread := range s.System.Threads {
		if thread != family && (family != nil || thread.Branch == nil || thread.Members != nil) {
			continue
		}
		t := s.about(family, waits(thread))
		isSliced := slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Changes() && !slices.Contains(s.System.Slots, v) })
		if t.Op != ir.OpLit && len(holesOf(t)) <= len(s.vars) && !isSliced {
			s.add(t, 0)
		}
	}
}

// addRankHints offers the author's ranks.
func (s *subject) addRankHints(family *system.Thread) {
	for _, hint := range slices.Concat(s.System.Ranks...) {
		if t := s.about(family, hint.Term); t.Op != ir.OpLit && !slices.ContainsFunc(holesOf(t), func(v *ir.Var) bool { return !slices.Contains(s.vars, v) }) {
			s.add(t, 0).hinted = true
		}
	}
}

// putsOff reports whether a step leaves a mark pending, for the member that the change is about.
func (s *subject) putsOff(c *change, mark int) bool {
	step := s.steps[c.step]
	key := pendingKey{move: step.move, mark: mark}
	member := s.System.Marks[mark].Member
	if member != nil {
		key.member = c.member[0]
	}
	if s.pending[key] == nil {
		when, scope := ir.False, step.move.Scope
		for _, p := range step.move.Pending {
			if p.Mark == mark {
				when = ir.Or(when, p.When)
			}
		}
		if member != nil {
			when, scope = ir.Substitute(when, ir.Bindings{member.Term(): s.vars[0].Term()}), scope.With(s.vars[0], key.member)
		}
		s.pending[key] = step.samples.Compile(scope.Spell(when))
	}
	return s.pending[key](step.before) != 0
}
