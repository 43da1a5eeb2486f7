// Package pass lists the optimisations of the lowering, and runs those that go from system to system.
// A system has a counterexample after any of them exactly when it had one before, so each can be
// switched off. docs/internals/operators.md gives their arguments.
package pass

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir/system"
)

// A Name names an optimisation.
type Name string

// Rules names the system that the rules give, before any pass.
const Rules Name = "rules"

// The optimisations.
const (
	Inline     Name = "inline"
	Unroll     Name = "unroll"
	Cut        Name = "cut"
	Settle     Name = "settle"
	Reset      Name = "reset"
	Credit     Name = "credit"
	Wait       Name = "wait"
	Violations Name = "violations"
	Slots      Name = "slots"
	Sets       Name = "sets"
	Marks      Name = "marks"
	Slice      Name = "slice"
	Constants  Name = "constants"
	Dead       Name = "dead"
)

// A Pass is one optimisation.
type Pass struct {
	Name Name

	// Run changes a system. It is nil for an optimisation that stays inside a rule, because without
	// it the rules' own work would grow.
	Run func(*system.System)
}

// Table has every optimisation, in the order in which they take effect.
var Table = []Pass{
	// A local that starts with a constant and is never assigned always has that value, so it needs no slot.
	{Name: Inline},
	// A `for` with known bounds is its rounds in a row. Counting and testing take no step either way.
	{Name: Unroll},
	// A long row of statements that need not step is cut by silent steps, which change nothing.
	{Name: Cut},
	// A test or an initial value that reads only what nobody else can change gives the same result at
	// any time, so it is read as part of the step before.
	{Name: Settle},
	// A slot that is written before it is read again may hold anything meanwhile, so it holds its default.
	{Name: Reset},
	// A try that leaves a branch as it was only serves marks, so it counts as made wherever it can be.
	{Name: Credit},
	// A blocked step that changes nothing is the same whichever branch leads it, so one case stands for all.
	{Name: Wait},
	// Where the givens can always go on and a state refutes the goal whatever follows, no step is needed.
	{Name: Violations},
	// A slot that no transition reads or writes, and that starts at its default, stays there.
	{Name: Slots, Run: dropUnusedSlots},
	// A set over a range and an array of truth values over it determine each other.
	{Name: Sets, Run: setsAsArrays},
	// A mark that every step of a run serves asks for nothing.
	{Name: Marks, Run: dropUnusedMarks},
	// What no guard and no mark depends on cannot decide whether a path is a counterexample. A trace
	// still shows it, so the system stays whole and each search takes a system.Slice of it.
	{Name: Slice, Run: func(sys *system.System) { sys.Unsliced = false }},
	// A slot that is never given another value than its first is that value. Like the next, this is for system.Condense.
	{Name: Constants, Run: func(sys *system.System) { sys.FoldConstants = true }},
	// States that differ only in a slot that will be written before it is read have the same paths, also for a global and at the start.
	{Name: Dead, Run: func(sys *system.System) { sys.ResetDead = true }},
}

// Names lists those of the Table.
func Names() []Name {
	names := make([]Name, len(Table))
	for i, p := range Table {
		names[i] = p.Name
	}
	return names
}

// Later lists the passes from system to system that run after the named one, or after the Rules.
func Later(name Name) (later Set) {
	for _, p := range Table[slices.Index(Names(), name)+1:] {
		if p.Run != nil {
			later = append(later, p.Name)
		}
	}
	return later
}

// A Set is some optimisations.
type Set []Name

// Has reports whether the set holds an optimisation.
func (s Set) Has(name Name) bool { return slices.Contains(s, name) }

// Run validates what the rules have made, and runs and validates each pass that is not left out.
func Run(sys *system.System, without Set) error {
	sys.Unsliced = true
	if err := validate(sys, Rules); err != nil {
		return err
	}
	for _, p := range Table {
		if p.Run == nil || without.Has(p.Name) {
			continue
		}
		p.Run(sys)
		if err := validate(sys, p.Name); err != nil {
			return err
		}
	}
	return nil
}

func validate(sys *system.System, after Name) error {
	if err := sys.Validate(); err != nil {
		return fmt.Errorf("the system is malformed after %s: %w", after, err)
	}
	return nil
}
