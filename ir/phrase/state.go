package phrase

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// mostMembers is how many members of a family a state lists.
const mostMembers = 8

// State says which values some variables have, and for program counters where the branches stand. It
// leaves out a variable whose value is nil, and the member to whom a family is fair.
func (p *Printer) State(vars []*ir.Var, values []*ir.Term) (lines []string) {
	known := ir.Bindings{}
	for i, v := range vars {
		if values[i] != nil && v.Role == ir.Static {
			known[v.Term()] = values[i]
		}
	}
	for i, v := range vars {
		isWatched := slices.ContainsFunc(p.system.Marks, func(m system.Mark) bool { return m.Member == v })
		switch {
		case values[i] == nil || isWatched:
		case p.isOfMembers(v.Term()):
			for _, member := range members(known.Rewriter().Type(v.Type.Index)) {
				lines = append(lines, p.holding(ir.Select(v.Term(), member), ir.Select(values[i], member)))
			}
		default:
			lines = append(lines, p.holding(v.Term(), values[i]))
		}
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == ir.True.String() })
}

func members(family *ir.Type) (first []*ir.Term) {
	size, _ := family.Count()
	for i := range min(size, mostMembers) {
		first = append(first, family.Value(i))
	}
	return first
}

func (p *Printer) holding(place, value *ir.Term) string {
	if p.counterOf(place) != nil {
		return p.Term(ir.Make(ir.OpEq, ir.Bool, place, value))
	}
	return p.Term(place) + " = " + value.String()
}

// Updates words what a step does where a condition holds: its assignments, and then where the branches get to.
func (p *Printer) Updates(updates []system.Update, where *ir.Term) (lines []string) {
	var moves []string
	there := ir.Assuming(where)
	for _, u := range updates {
		place, value := u.Slot.Term(), there.Apply(u.Value)
		if value.Op == ir.OpStore && value.Args[0] == place {
			place, value = ir.Select(place, value.Args[1]), value.Args[2]
		}
		switch {
		case value == there.Apply(place):
		case p.counterOf(place) != nil:
			moves = append(moves, "then "+p.move(place, value))
		case p.IsCounter(u.Slot):
			moves = append(moves, "then each "+memberName(p.counters[u.Slot].thread, "j")+" starts")
		default:
			lines = append(lines, p.Term(place)+" := "+p.Term(value))
		}
	}
	return append(lines, moves...)
}

// move says where a branch gets to, which may depend on the state.
func (p *Printer) move(counter, value *ir.Term) string {
	if value.Op == ir.OpIte {
		return "if " + p.Cases(value.Args[0]) + ", " + p.move(counter, value.Args[1]) + "; else " + p.move(counter, value.Args[2])
	}
	if value.Op != ir.OpLit {
		return "it stays"
	}
	return p.holding(counter, value)
}
