// Package story reads a run the way its author would: who moved, which values changed, who waits.
// A trace.Run comes in, and plain text goes out, so that the terminal and the browser tell the
// same story.
package story

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A Story is a run with names for everything in it.
type Story struct {
	*trace.Run

	// Branches are the threads that move, fail or wait at a statement of their own, in source order.
	Branches []*trace.Branch

	traffic   traffic
	ambiguous map[string]bool // the names that more than one variable has
}

// A localKey tells apart the copies of one declaration in different branches.
type localKey struct {
	branch *trace.Branch
	name   string
}

func keyOf(l trace.Local) localKey { return localKey{l.Branch, l.Var.Name} }

// Of prepares to tell a run.
func Of(run *trace.Run) *Story {
	s := &Story{Run: run, ambiguous: map[string]bool{}}
	s.traffic = s.trafficOf()
	s.Run = s.inSourceTerms()
	s.Branches = s.branches()
	owners := map[string]localKey{}
	for _, g := range run.Globals {
		owners[g.Name] = localKey{}
	}
	for _, step := range s.Steps {
		for _, l := range step.Locals {
			if owner, seen := owners[l.Var.Name]; seen && owner != keyOf(l) {
				s.ambiguous[l.Var.Name] = true
			}
			owners[l.Var.Name] = keyOf(l)
		}
	}
	return s
}

// Moves is the number of system steps.
func (s *Story) Moves() int {
	if s.Loops() || len(s.Steps) == 0 {
		return len(s.Steps)
	}
	return len(s.Steps) - 1
}

// Loops reports whether the run is infinite.
func (s *Story) Loops() bool { return s.Shape == trace.Lasso || s.Shape == trace.Recurrent }

// Givens are the constants that the run chose, and the rows of its unknown functions.
func (s *Story) Givens() []Value {
	var values []Value
	for _, c := range s.Constants {
		text := c.Value.String()
		if strings.HasPrefix(c.Var.Name, "size of ") && text == "0" { // of an opaque type; no name in the source has a space
			text = "infinite"
		}
		values = append(values, Value{c.Var.Name, text})
	}
	for _, table := range s.Functions {
		for _, row := range table.Rows {
			values = append(values, Value{Application(table.Func, row), row.Result.String()})
		}
	}
	return values
}

// Variables are the globals and the live locals before step i.
func (s *Story) Variables(i int) []Value {
	step := s.Steps[i]
	values := s.Named(step.State)
	for _, l := range step.Locals {
		values = append(values, Value{s.LocalName(l, nil), l.Value.String()})
	}
	return append(values, s.Observations(i)...)
}

// Observations say who is at the places of which the theorem speaks, before step i.
func (s *Story) Observations(i int) []Value {
	var values []Value
	for k, value := range s.Steps[i].Observed {
		values = append(values, Value{s.Observers[k].Name, value.String()})
	}
	return values
}

// Named pairs a state's values with the names of the globals.
func (s *Story) Named(state []*ir.Term) []Value {
	values := make([]Value, len(state))
	for g, value := range state {
		values[g] = Value{s.Globals[g].Name, value.String()}
	}
	return values
}

// LocalName names a local as seen from a branch: with its owner, if the bare name could mean another.
func (s *Story) LocalName(l trace.Local, from *trace.Branch) string {
	if l.Branch == nil || l.Branch == from || !s.ambiguous[l.Var.Name] {
		return l.Var.Name
	}
	return l.Branch.Name + "." + l.Var.Name
}

// Changes are the parts of variables, locals too, to which system step i gives new values.
func (s *Story) Changes(i int) []Value {
	step := s.Steps[i]
	changes := s.globalChanges(step.State, step.After)
	before := map[localKey]*ir.Term{}
	for _, l := range step.Locals {
		before[keyOf(l)] = l.Value
	}
	for _, l := range s.localsAfter(i) {
		changes = differences(changes, s.LocalName(l, step.Branch), before[keyOf(l)], l.Value)
	}
	for _, store := range s.Stored(i) {
		changes = differencesAt(changes, store.Place, store.Old, store.New)
	}
	for k, value := range s.next(i).Observed {
		if value != step.Observed[k] {
			changes = append(changes, Value{s.Observers[k].Name, value.String()})
		}
	}
	return changes
}

// Stored is what step i gives to those of the author's locals that nothing reads afterwards.
func (s *Story) Stored(i int) []trace.Store {
	return slices.DeleteFunc(slices.Clone(s.Steps[i].Stores), func(store trace.Store) bool {
		return slices.Contains(s.Legend.Hidden, ir.Root(store.Place))
	})
}

// next is the entry after step i, or an empty one if the run does not show it.
func (s *Story) next(i int) trace.Step {
	switch {
	case i+1 < len(s.Steps):
		return s.Steps[i+1]
	case s.Shape == trace.Lasso:
		return s.Steps[s.Loop]
	default:
		return trace.Step{}
	}
}

func (s *Story) localsAfter(i int) []trace.Local { return s.next(i).Locals }

// Interference is what the environment changes after system step i.
func (s *Story) Interference(i int) []Value { return s.globalChanges(s.Steps[i].After, s.following(i)) }

// Interfered reports whether the environment changes anything in the whole run.
func (s *Story) Interfered() bool {
	for i := range s.Moves() {
		if len(s.Interference(i)) > 0 {
			return true
		}
	}
	return false
}

// following is the state that comes after step i and the environment's answer to it.
func (s *Story) following(i int) []*ir.Term {
	switch {
	case i+1 < len(s.Steps):
		return s.Steps[i+1].State
	case s.Shape == trace.Lasso:
		return s.Steps[s.Loop].State
	default:
		return s.Next
	}
}

func (s *Story) globalChanges(before, after []*ir.Term) []Value {
	var changes []Value
	for g := range min(len(before), len(after)) {
		changes = differences(changes, s.Globals[g].Name, before[g], after[g])
	}
	return changes
}

// Places says where the innermost running branches stand before step i. A branch that is inside a
// cobegin of its own has nothing to add to its children.
func (s *Story) Places(i int) []trace.Place { return innermost(s.Steps[i].Places) }

// Blocked are the places at which a branch cannot go on before step i.
func (s *Story) Blocked(i int) []trace.Place {
	return slices.DeleteFunc(s.Places(i), func(p trace.Place) bool { return !p.Blocked })
}

func innermost(places []trace.Place) []trace.Place {
	outer := map[*trace.Branch]bool{nil: true}
	for _, p := range places {
		if p.Branch != nil {
			outer[p.Branch.Parent] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(places), func(p trace.Place) bool { return outer[p.Branch] })
}

// Mover is the branch that makes step i. It is nil where a whole cobegin is blocked.
func (s *Story) Mover(i int) *trace.Branch {
	step := s.Steps[i]
	if step.Blocked && slices.ContainsFunc(step.Places, func(p trace.Place) bool { return p.Branch != nil && p.Branch.Parent == step.Branch }) {
		return nil
	}
	return step.Branch
}

func (s *Story) branches() []*trace.Branch {
	var branches []*trace.Branch
	order := map[*trace.Branch]int{}
	note := func(b *trace.Branch) {
		if _, seen := order[b]; b != nil && !seen {
			order[b] = len(branches)
			branches = append(branches, b)
		}
	}
	for i := range s.Steps {
		for _, p := range s.Places(i) {
			if i < s.Moves() || p.Blocked {
				note(p.Branch)
			}
		}
		note(s.Mover(i))
	}
	if s.Failure != nil {
		note(s.Failure.Branch)
	}
	slices.SortStableFunc(branches, func(a, b *trace.Branch) int { return slices.Compare(lineage(a), lineage(b)) })
	return branches
}

// lineage is the path of indexes from a whole program down to a branch.
func lineage(b *trace.Branch) []int {
	if b == nil {
		return nil
	}
	return append(lineage(b.Parent), b.Index)
}
