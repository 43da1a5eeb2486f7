package shrink

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// goalOf is the thread of the negated goal, or nil.
func goalOf(sys *system.System) *system.Thread {
	i := slices.IndexFunc(sys.Threads, func(t *system.Thread) bool { return t.Goal })
	if i < 0 {
		return nil
	}
	return sys.Threads[i]
}

func goalAt(sys *system.System, location int) ir.Bindings {
	if counter := goalOf(sys).Counter; counter != nil {
		return ir.Bindings{counter.Term(): ir.Number(int64(location))}
	}
	return nil
}

// A goalMove is what a transition does to the negated goal.
type goalMove struct {
	from, to int
	putsOff  []int // marks of formulas
}

// lasting lists the locations of the negated goal that lie on a cycle of its own which does not put off
// one of its eventualities for ever.
func lasting(sys *system.System) (locations []int) {
	goal := goalOf(sys)
	if goal == nil {
		return nil
	}
	moves, successors := goalMoves(sys, goal), make([][]int, len(goal.Locations))
	for _, m := range moves {
		successors[m.from] = append(successors[m.from], m.to)
	}
	component := system.Components(successors)
	putOff := map[int][]int{} // by every move in a component
	for _, m := range moves {
		if c := component[m.from]; c == component[m.to] {
			others, seen := putOff[c]
			putOff[c] = filter(m.putsOff, func(mark int) bool { return !seen || slices.Contains(others, mark) })
		}
	}
	for at := range goal.Locations {
		if marks, cyclic := putOff[component[at]]; cyclic && len(marks) == 0 {
			locations = append(locations, at)
		}
	}
	return locations
}

func goalMoves(sys *system.System, goal *system.Thread) (moves []goalMove) {
	table := vcgen.NewTable(sys)
	fixedAt := func(at int) []system.Update {
		if goal.Counter == nil {
			return nil
		}
		return []system.Update{{Slot: goal.Counter, Value: ir.Number(int64(at))}}
	}
	for from := range goal.Locations {
		for _, step := range filter(table.From(fixedAt(from)), func(step *vcgen.Step) bool { return !step.Kind.Final() }) {
			putsOff := filter(ir.Map(step.Pending, func(p system.Pending) int { return p.Mark }), func(mark int) bool {
				return sys.Marks[mark].Thread == nil && ir.Under(step.Enabled, step.Serves(mark)) == ir.False
			})
			for to := range goal.Locations {
				if step.Reaches(fixedAt(to)) != ir.False {
					moves = append(moves, goalMove{from, to, putsOff})
				}
			}
		}
	}
	return moves
}

// mayLast reports false for a node in which the negated goal cannot stay.
func (s *subject) mayLast(n vcgen.Node) bool {
	goal := goalOf(s.system)
	if goal == nil || goal.Counter == nil {
		return true
	}
	at, fixed := n.Under(goal.Counter.Term()).Int64()
	return !fixed || slices.Contains(s.lasting, int(at))
}
