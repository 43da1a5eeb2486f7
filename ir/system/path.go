package system

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A Path is what a search finds: a start, and the choices that lead on from it. The states along
// it follow from those. A variable that it leaves out has the default value of its type.
type Path struct {
	Start     map[*ir.Var]*ir.Term // constants and slots
	Functions []trace.Table
	Moves     []Move

	// Loop is the index of the move that follows the last one in an infinite path, or -1.
	Loop int

	// Recurrent is nil if the loop comes back to the very same state. Otherwise it is a set of
	// states that holds the one before Moves[Loop], and from each of which the loop's transitions
	// can be taken in order, serve every mark and lead back into the set.
	Recurrent *ir.Term
}

// A Move is a transition with values for its inputs.
type Move struct {
	Transition int // index into System.Transitions
	Inputs     map[*ir.Var]*ir.Term
}
