// Package clause guesses quantified invariants, in one loop:
//
//  1. Generators offer terms in order of cost, and features are made of those.
//  2. Samples of small instances strike out the clauses over those features that are false.
//  3. A solver looks for a step of one instance that leads out of the clauses so far. The cheapest
//     clause that the samples allow then rules its state out. If there is none, the state joins the
//     samples, which weakens the clauses; and if that leads to a violation, the next cost is admitted.
//  4. Only the clauses that the goals need are kept, and checked for all sizes.
//
// Ranks are guessed from sample steps, and their sequents become further goals. Nothing that the
// package gives is trusted.
package clause

import (
	"errors"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/sat"
	"github.com/parvc/parvc/search/small"
)

// A claim is a clause that should be inductive, or a goal: a transition that should be impossible.
type claim struct {
	formula *ir.Term
	total   *ir.Term // the formula, with a default where an operation fails
	goal    *system.Transition
	cube    *cube // nil for a hint or a mirror
}

// length is that of the text of a clause with a count or an inner quantifier, which are hard on the sequents. It is 0 for the others.
func (c *claim) length() int {
	if c.cube == nil || !alternates(c) && !hasCount(c) {
		return 0
	}
	return len(c.formula.String())
}

func universals(t *ir.Term) int {
	if t.Op != ir.OpForall {
		return 0
	}
	return 1 + universals(t.Args[0])
}

func formulas(claims []*claim) []*ir.Term {
	return ir.Map(claims, func(c *claim) *ir.Term { return c.formula })
}

// A loop keeps the samples and the clauses of one system.
type loop struct {
	vocabulary
	options oracle.Options
	chooser *instantiate.Chooser

	hints   []*claim
	goals   []*claim
	clauses []*claim
	refused []string // the terms of the clauses that were inductive in the instances only

	tooHard   int  // the size from which a stepper takes too long; 0 if none has
	needsSMT  bool // some formula has too many values for the SAT solver
	countless bool // counts were to blame, and are left out for now

	level     level
	attempts  int  // the counterexamples at this level so far
	exhausted bool // the level has no clause against a state that leads to a violation
	tables    []*table
	windows   []*small.Class
	steppers  []*stepper // the instances in which the clauses must be inductive
}

func (l *loop) close() {
	for _, o := range l.steppers {
		o.smt.Close()
	}
	l.steppers = nil
}

// admit starts on a level, with the hints and the inductive clauses that hold in its samples.
func (l *loop) admit(at level) error {
	if at.derived || l.counts() {
		if err := l.addSize(largeSize); err != nil {
			return err
		}
	}
	if l.level.derived {
		l.countless, l.refused = false, nil
	}
	for _, s := range l.samples {
		if err := l.grow(s, at.samples); err != nil {
			return err
		}
	}
	if l.tables == nil {
		l.mirrors = l.findMirrors()
		l.clauses = ir.Map(l.mirrors, func(m mirror) *claim { return m.claim })
	}
	kept := l.inductive()
	l.mirrors = slices.DeleteFunc(l.mirrors, func(m mirror) bool { return !slices.Contains(l.clauses, m.claim) })
	l.clauses = slices.Concat(l.hints, ir.Map(l.mirrors, func(m mirror) *claim { return m.claim }))
	l.clauses = append(l.clauses, slices.DeleteFunc(kept, func(c *claim) bool { return c.cube == nil })...)
	for _, s := range l.samples {
		l.weaken(s, 0)
	}
	l.hints = slices.DeleteFunc(l.hints, func(hint *claim) bool { return !slices.Contains(l.clauses, hint) })
	languages, windows := l.languages(at)
	tables := ir.Map(languages, newTable)
	if l.level.derived && !at.derived && l.exhausted {
		tables, windows = append(tables, ir.Map(l.tables, func(t *table) *table { return newTable(t.language) })...), l.windows
	}
	l.level, l.attempts, l.tables, l.windows, l.exhausted = at, 0, tables, windows, false
	l.drop()
	if len(l.steppers) > 1 || len(l.steppers) == 1 && l.steppers[0].failed { // each level starts with one instance
		l.close()
	}
	return nil
}

// consult adds a stepper for the instance nearest to some size.
func (l *loop) consult(size int) error {
	known := len(l.samples)
	if err := l.addSize(size); err != nil {
		return err
	}
	for _, s := range l.samples[known:] {
		if err := l.grow(s, l.level.samples); err != nil {
			return err
		}
		l.weaken(s, 0)
	}
	nearest := l.nearest(size)
	for _, s := range l.samples {
		isWanted := s == nearest || s.Size == size && size < 2 // where a skew makes a range empty
		if !isWanted || l.tooHard > 0 && s.Size >= l.tooHard && len(l.steppers) > 0 || slices.ContainsFunc(l.steppers, func(o *stepper) bool { return o.Samples == s }) {
			continue
		}
		o, err := l.newStepper(s, len(l.steppers) == 0)
		if err != nil {
			return err
		}
		l.steppers = append(l.steppers, o)
	}
	slices.SortStableFunc(l.steppers, func(a, b *stepper) int { return a.Size - b.Size })
	return nil
}

// consultRoomy adds a stepper in which no clause holds only because the processes have used up some range.
func (l *loop) consultRoomy(size int) error {
	s := l.roomy(size, l.level.samples)
	if s == nil {
		return nil
	}
	o, err := l.newStepper(s, false)
	if err == nil {
		l.steppers = slices.Insert(l.steppers, 0, o)
	}
	return err
}

// newStepper has a SAT solver where that will do. The first of a level may also keep its integers in the
// window, since the later ones will see what it misses.
func (l *loop) newStepper(s *small.Samples, isFirst bool) (*stepper, error) {
	var window int64
	if isFirst && s.FitsWindow() {
		window = s.Window()
	}
	if !l.needsSMT && isPropositional(s.Instance, window) {
		return newStepper(s, sat.New(l.ctx, queryLimit), window), nil
	}
	smt, err := oracle.Start(l.ctx, nil, l.options, queryLimit)
	if err != nil {
		return nil, err
	}
	return newStepper(s, smt, 0), nil
}

var errStuck = errors.New("the level has no invariant, or none that comes soon")

// induce learns clauses until those that the goals need are inductive in each stepper's instance.
func (l *loop) induce() error {
	for {
		o, c := l.firstOpen()
		if c == nil {
			return nil
		}
		proved, err := o.follow([]*claim{c}, l.clauses, l.windows)
		if errors.Is(err, sat.ErrNotPropositional) {
			l.needsSMT = true
			l.steppers = slices.DeleteFunc(l.steppers, func(other *stepper) bool { return other == o })
			if err := l.consult(o.Size); err != nil {
				return err
			}
			continue
		}
		if errors.Is(err, errUndecided) && len(l.steppers) > 1 { // the others may be enough
			o.smt.Close()
			l.steppers, l.tooHard = slices.DeleteFunc(l.steppers, func(other *stepper) bool { return other == o }), o.Size
			continue
		}
		if err != nil {
			return err
		}
		if proved {
			continue
		}
		found, err := o.counterexample(c)
		if err != nil {
			return err
		}
		l.attempts++
		answered := l.learn(o.Samples, found) || l.yield(o.Samples, c, found)
		l.exhausted = !answered
		if !answered || l.attempts > l.level.attempts || !l.sampleMore() {
			return errStuck
		}
	}
}

// sampleMore triples the samples each time that the attempts have doubled, since a long search is mostly
// one that is misled by what holds by chance. It reports false if it comes upon a violation.
func (l *loop) sampleMore() bool {
	const firstDoubling = 32
	if l.attempts < firstDoubling || l.attempts&(l.attempts-1) != 0 {
		return true
	}
	for _, s := range l.samples {
		first := len(s.States)
		s.Grow(2 * first)
		l.weaken(s, first)
	}
	return !slices.ContainsFunc(l.samples, func(s *small.Samples) bool { return s.Failing })
}

// firstOpen is a claim that is needed and not proved, in the least instance that has one.
func (l *loop) firstOpen() (*stepper, *claim) {
	needed := l.closure(l.goals)
	for _, o := range l.steppers {
		for _, c := range needed {
			if o.needs[c] == nil {
				return o, c
			}
		}
	}
	return nil, nil
}

// closure is some claims, and after them all that their proofs rest on.
func (l *loop) closure(claims []*claim) []*claim {
	all, seen := slices.Clone(claims), map[*claim]bool{}
	for _, c := range claims {
		seen[c] = true
	}
	for i := 0; i < len(all); i++ {
		for _, o := range l.steppers {
			for _, needed := range o.needs[all[i]] {
				if !seen[needed] {
					all, seen[needed] = append(all, needed), true
				}
			}
		}
	}
	return all
}

// needed are the clauses that the goals rest on.
func (l *loop) needed() []*claim { return l.closure(l.goals)[len(l.goals):] }

// inductive gives the clauses so far whose proofs are complete in some instance.
func (l *loop) inductive() []*claim {
	return slices.DeleteFunc(slices.Clone(l.clauses), func(c *claim) bool {
		return slices.ContainsFunc(l.closure([]*claim{c}), func(d *claim) bool {
			return !slices.ContainsFunc(l.steppers, func(o *stepper) bool { return o.needs[d] != nil })
		})
	})
}

// learn adds a clause that rules out the state before a step, and reports whether there is one.
func (l *loop) learn(s *small.Samples, found *counterexample) bool {
	const work = 100 << 20
	if found.state == nil {
		return false
	}
	for _, t := range l.tables {
		t.update(s)
		for _, some := range l.samples {
			small.Heed(l.ctx)
			t.update(some)
		}
	}
	learnt := separate(l.tables, s, found.state, found.matters, hunt{cost: l.level.cost, work: work, refuses: l.refuses})
	if learnt == nil {
		return false
	}
	learnt.widen()
	c := &claim{formula: learnt.formula(), cube: learnt}
	if empty := l.nearest(0); empty.Size == 0 && fails(c, empty, 0) { // no row comes from there
		inhabited := ir.Map(learnt.table.vars, func(v *ir.Var) *ir.Term { return ir.Inhabited(v.Type) })
		c = &claim{formula: ir.Implies(ir.And(inhabited...), c.formula), cube: learnt}
	}
	l.clauses = append(l.clauses, c)
	l.options.Log.Debug("learnt ", c.formula)
	return true
}

// yield takes the states of a step for reachable, and drops the claim that it breaks. It reports false
// if a goal is then lost.
func (l *loop) yield(s *small.Samples, c *claim, found *counterexample) bool {
	const followed = 200
	first := len(s.States)
	for _, state := range []small.State{found.state, found.next} {
		if state != nil {
			s.Follow(state, followed)
		}
	}
	l.options.Log.Debugf("nothing rules out %v, so this is dropped: %v", s.Describe(s.States[min(first, len(s.States)-1)]), c.formula)
	l.weaken(s, first)
	l.drop(c)
	return c.goal == nil && !s.Failing
}

// weaken drops the clauses that are false in a state, from the first that is new.
func (l *loop) weaken(s *small.Samples, first int) {
	l.drop(slices.DeleteFunc(slices.Clone(l.clauses), func(c *claim) bool { return !fails(c, s, first) })...)
}

func fails(c *claim, s *small.Samples, first int) bool {
	holds := s.Compile(spell(s.Instance, c))
	return slices.ContainsFunc(s.States[first:], func(state small.State) bool { return holds(state) == 0 })
}

// drop also forgets the proofs that rest on a clause that is gone.
func (l *loop) drop(unwanted ...*claim) {
	l.clauses = slices.DeleteFunc(l.clauses, func(c *claim) bool { return slices.Contains(unwanted, c) })
	isGone := func(c *claim) bool { return !slices.Contains(l.clauses, c) }
	for _, o := range l.steppers {
		for c, needs := range o.needs {
			if slices.ContainsFunc(needs, isGone) {
				delete(o.needs, c)
			}
		}
	}
}

// fewest gives those of the needed clauses that the others cannot do without, in the largest instance.
// It keeps the plain ones about one process, which cost the sequents little.
// The longest are tried first, and of equal ones the oldest, since later ones tend to say more.
func (l *loop) fewest() ([]*claim, error) {
	o, kept := l.steppers[len(l.steppers)-1], l.needed()
	saved := maps.Clone(o.needs)
	defer func() { o.needs = saved }()
	longest := slices.Clone(l.clauses)
	slices.SortStableFunc(longest, func(c, d *claim) int { return d.length() - c.length() })
	for _, c := range longest {
		isSlight := c.length() == 0 && universals(c.formula) < 2
		if isSlight || !slices.Contains(kept, c) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(kept), func(d *claim) bool { return d == c })
		resting := slices.DeleteFunc(slices.Concat(l.goals, others), func(d *claim) bool { return !slices.Contains(o.needs[d], c) })
		switch spare, err := o.follow(resting, others, l.windows); {
		case errors.Is(err, errUndecided):
			return kept, nil
		case err != nil:
			return nil, err
		case spare:
			kept = others
		}
	}
	return kept, nil
}
