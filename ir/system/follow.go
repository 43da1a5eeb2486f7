package system

import (
	"context"
	"hash/maphash"
	"iter"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

const (
	mostTried  = 4096    // values for the inputs of one transition in one state
	mostSilent = 100_000 // moves in a row
)

// A Fit says how far a run could be followed.
type Fit uint8

// The fits.
const (
	Complete Fit = iota // every step was made, and the path ends or fails as the run does
	Stuck               // no path gets further
	Lost                // some hidden choice had to be guessed, so another path may get further
)

// Follow looks for a path of a Whole system without families that makes the steps of a run, and
// gives the one that gets furthest. The run needs no spans. Its branches count by name, a nil among
// its Observed allows anything, and its Locals only say what to try first.
// The path is nil if not even the start fits.
func (s *System) Follow(ctx context.Context, run *trace.Run) (*Path, Fit) {
	for _, views := range [][]View{slices.Concat(s.Globals, s.Locals), s.Globals} {
		start := &Path{Start: map[*ir.Var]*ir.Term{}, Functions: run.Functions, Loop: -1}
		for _, c := range run.Constants {
			start.Start[c.Var] = c.Value
		}
		maps.Copy(start.Start, slotsShowing(views, run, run.Steps[0]))
		f := &follower{execution: newExecution(s, start), ctx: ctx, saved: run, seen: map[uint64]bool{}, furthest: -1}
		complete := f.err == nil && f.from(position{values: f.values, fails: run.Failure != nil})
		start.Moves = f.best.all()
		switch {
		case f.furthest < 0:
		case complete:
			return start, Complete
		case f.guessed || s.Inexact != "" || !s.startsFromGlobals():
			return start, Lost
		default:
			return start, Stuck
		}
	}
	return nil, Lost
}

// startsFromGlobals reports whether each slot of no global starts at a value that those and the constants decide.
func (s *System) startsFromGlobals() bool {
	shown := SupportOf(ir.Map(s.Globals, func(v View) *ir.Term { return v.Value })...)
	decided := map[*ir.Var]bool{}
	for _, c := range s.start() {
		if hidden := keep(ir.FreeVars(c), func(v *ir.Var) bool { return v.Role == ir.Slot && !shown.Has(v) }); len(hidden) == 1 {
			decided[hidden[0]] = decided[hidden[0]] || ir.Solve(c, hidden[0].Term()) != nil
		}
	}
	return !slices.ContainsFunc(s.Slots, func(v *ir.Var) bool { return !shown.Has(v) && !decided[v] })
}

// slotsShowing gives slots the values with which some views show what an entry does.
func slotsShowing(views []View, run *trace.Run, entry trace.Step) map[*ir.Var]*ir.Term {
	slots := map[*ir.Var]*ir.Term{}
	for _, v := range views {
		if g := slices.Index(run.Globals, v.Var); g >= 0 && entry.State != nil {
			match(v.Value, entry.State[g], slots)
		}
		for _, l := range entry.Locals {
			if l.Var == v.Var && v.Thread != nil && l.Branch == v.Thread.Branch {
				match(v.Value, l.Value, slots)
			}
		}
	}
	return slots
}

// match notes the values that make the variables of a view's term give a value.
func match(shape, value *ir.Term, into map[*ir.Var]*ir.Term) {
	switch {
	case shape.Op == ir.OpVar:
		into[shape.Var] = value
	case shape.Op == ir.OpMembers:
		for _, e := range ir.Elements(shape) {
			match(e.Guard, ir.Member(e.Value, value), into)
		}
	case shape.Op == ir.OpRecord, shape.Op == ir.OpList && shape.Type.Spread():
		for i, part := range ir.Parts(value) {
			match(shape.Args[i], part, into)
		}
	}
}

// A follower searches depth first.
type follower struct {
	*execution
	ctx   context.Context
	saved *trace.Run

	seen     map[uint64]bool
	furthest int
	best     *trail
	guessed  bool // it may have overlooked a move
}

// A position is a state of the system, at some entry of the saved run.
type position struct {
	entry  int
	values []*ir.Term
	silent int  // moves since the last step
	fails  bool // the saved failure is still to come
	trail  *trail
}

// A trail is a list of moves, from the last one.
type trail struct {
	move   Move
	before *trail
}

func (t *trail) all() (moves []Move) {
	for ; t != nil; t = t.before {
		moves = append(moves, t.move)
	}
	slices.Reverse(moves)
	return moves
}

var positionSeed = maphash.MakeSeed()

func (f *follower) isNew(p position) bool {
	var h maphash.Hash
	h.SetSeed(positionSeed)
	maphash.WriteComparable(&h, p.entry)
	maphash.WriteComparable(&h, p.fails)
	for _, value := range p.values {
		if value.Op == ir.OpLit && value.Num.IsInt() {
			maphash.WriteComparable(&h, value.Num.Num().Int64())
		} else {
			_, _ = h.WriteString(value.String()) // a hash takes anything
		}
	}
	isNew := !f.seen[h.Sum64()]
	f.seen[h.Sum64()] = true
	return isNew
}

// entryAt is the saved entry with an index, which may be the one after the last step of a loop.
func (f *follower) entryAt(i int) trace.Step {
	switch {
	case i < len(f.saved.Steps):
		return f.saved.Steps[i]
	case f.saved.Shape == trace.Lasso:
		return f.saved.Steps[f.saved.Loop]
	}
	return trace.Step{State: f.saved.Next}
}

func (f *follower) isLast(i int) bool {
	return i == len(f.saved.Steps) || f.saved.Steps[i].After == nil
}

// from reports whether the rest of the run can be followed.
func (f *follower) from(p position) bool {
	if f.ctx.Err() != nil || p.silent > mostSilent {
		f.guessed = true
		return false
	}
	if !f.isNew(p) {
		return false
	}
	entry := f.entryAt(p.entry)
	if p.silent == 0 && !f.shows(f.system.Globals, p.values, entry.State) {
		return false
	}
	// A Silent move may yet bring a branch to its place. One that fails takes it from there.
	justFailed := p.silent > 0 && !p.fails && f.saved.Failure != nil && f.saved.Failure.Step == p.entry
	stands := justFailed || f.shows(f.system.Observers, p.values, entry.Observed)
	done := stands && f.isLast(p.entry) && !p.fails && f.saved.Shape != trace.Finite
	if stands && p.entry > f.furthest || done {
		f.furthest, f.best = p.entry, p.trail
	}
	if done {
		return true
	}
	for i, t := range f.system.Transitions {
		if !f.suits(t, p) || !stands && (t.Kind != Silent || t.Message != "") {
			continue
		}
		for inputs := range f.inputs(t, p) {
			if f.tries(Move{i, inputs}, p) {
				return true
			}
		}
	}
	return false
}

// suits reports whether a transition is of the kind that the run has next, and by its branch.
func (f *follower) suits(t *Transition, p position) bool {
	switch {
	case t.Kind == Silent:
		return t.Message == "" || p.fails && f.saved.Failure.Step == p.entry
	case f.isLast(p.entry):
		return t.Kind == End && !p.fails
	case t.Kind != Step:
		return false
	}
	step := f.saved.Steps[p.entry]
	return step.Blocked || step.Branch == nil || t.Thread == nil || t.Thread.Branch == nil || t.Thread.Branch.Name == step.Branch.Name ||
		step.Branch.Background && t.Thread.Branch.Background
}

// tries makes a move whose guard holds, and goes on.
func (f *follower) tries(m Move, p position) bool {
	t, e := f.system.Transitions[m.Transition], f.evaluator(p.values, m.Inputs)
	f.values, f.err = p.values, nil
	next := position{entry: p.entry, values: f.updated(e, t.Updates), fails: p.fails && t.Message == "", trail: &trail{m, p.trail}}
	switch t.Kind {
	case End:
		f.best = next.trail
		return true
	case Silent:
		next.silent = p.silent + 1
	default:
		step := f.saved.Steps[p.entry]
		if (e.Evaluate(t.Blocked) == ir.True) != step.Blocked || !f.shows(f.system.Globals, f.updated(e, t.After), step.After) {
			return false
		}
		next.entry++
	}
	f.guessed = f.guessed || f.err != nil
	return f.err == nil && f.from(next)
}

func (f *follower) shows(views []View, values, wanted []*ir.Term) bool {
	e := f.evaluator(values, nil)
	for i, want := range wanted {
		if want == nil {
			continue
		}
		if got := e.Evaluate(views[i].Value); got != want && e.Evaluate(ir.Make(ir.OpEq, ir.Bool, got, want)) != ir.True {
			return false
		}
	}
	return true
}

// inputs lists values for those of a transition with which its guard can hold.
func (f *follower) inputs(t *Transition, p position) iter.Seq[map[*ir.Var]*ir.Term] {
	return func(yield func(map[*ir.Var]*ir.Term) bool) {
		options, chosen, tried := f.options(t, p), map[*ir.Var]*ir.Term{}, 0
		var choose func(i int) bool
		choose = func(i int) bool {
			tried++
			known := ir.NewEvaluator(func(v *ir.Var) *ir.Term {
				if slot, ok := f.index[v]; ok {
					return p.values[slot]
				}
				return chosen[v]
			}, f.unknown)
			if known.Evaluate(t.Guard) == ir.False {
				return tried < mostTried
			}
			if i == len(t.Inputs) {
				return yield(maps.Clone(chosen)) && tried < mostTried
			}
			defer delete(chosen, t.Inputs[i])
			for _, value := range options[i] {
				chosen[t.Inputs[i]] = value
				if !choose(i + 1) {
					return false
				}
			}
			return true
		}
		choose(0)
		f.guessed = f.guessed || tried >= mostTried
	}
}

// options are the values worth trying for each input. One that becomes a global has only that global's.
func (f *follower) options(t *Transition, p position) [][]*ir.Term {
	if len(t.Inputs) == 0 {
		return nil
	}
	step, next := f.entryAt(p.entry), f.entryAt(p.entry)
	if t.Kind == Step {
		next = f.entryAt(p.entry + 1)
	}
	dictated, likely := map[*ir.Var]*ir.Term{}, map[*ir.Var]*ir.Term{}
	solve(t.Updates, slotsShowing(f.system.Globals, f.saved, next), dictated)
	solve(t.After, slotsShowing(f.system.Globals, f.saved, trace.Step{State: step.After}), dictated)
	solve(t.Updates, slotsShowing(f.system.Locals, f.saved, next), likely)
	around := slices.Concat(step.After, next.State, ir.Map(next.Locals, func(l trace.Local) *ir.Term { return l.Value }), p.values)
	e := f.evaluator(p.values, nil)
	return ir.Map(t.Inputs, func(v *ir.Var) []*ir.Term {
		values := []*ir.Term{dictated[v]}
		if dictated[v] == nil {
			f.guessed = f.guessed || !v.Type.Few()
			values = guesses(v.Type, e.Resolve(v.Type.Default()), append([]*ir.Term{likely[v]}, around...))
		}
		return keep(values, func(value *ir.Term) bool { return e.Evaluate(ir.Fits(value, v.Type)) != ir.False })
	})
}

// solve notes the inputs that some updates store as they are, in slots whose next values are known.
func solve(updates []Update, slots, inputs map[*ir.Var]*ir.Term) {
	for _, u := range updates {
		if u.Value.Op == ir.OpVar && slots[u.Slot] != nil {
			inputs[u.Value.Var] = slots[u.Slot]
		}
	}
}

// guesses are the parts of some values that have the sort of a type, then its default, then its first values.
func guesses(t *ir.Type, standard *ir.Term, around []*ir.Term) []*ir.Term {
	const few = 16
	more := []*ir.Term{standard}
	if t.Few() {
		more = t.All()
	} else if t.Kind == ir.KindInt {
		for n := range int64(few) {
			more = append(more, ir.Add(standard, ir.Number(n+1)), ir.Sub(standard, ir.Number(n+1)))
		}
	}
	var values []*ir.Term
	ir.Walk(func(part *ir.Term) bool {
		if part.Type == t.Sort() {
			values = append(values, part)
		}
		return true
	}, append(keep(around, func(value *ir.Term) bool { return value != nil }), more...)...)
	return values
}
