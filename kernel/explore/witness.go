package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// A witness is a system.Path in a machine's terms.
type witness struct {
	start []value
	moves []move
	loop  int
}

// export replays a witness, to learn which results of functions it relies on.
func (p *program) export(w *witness) *system.Path {
	m := p.newMachine(firstBreadth)
	path := &system.Path{Start: map[*ir.Var]*ir.Term{}, Loop: w.loop, Moves: make([]system.Move, len(w.moves))}
	used := map[*ir.Type]value{}
	note := func(x value, t *ir.Type) *ir.Term {
		m.scalars(x, t, func(x value, t *ir.Type) { used[t] = max(used[t], x) })
		return m.toTerm(x, t)
	}
	m.recordCalls(path, note)
	m.load(w.start)
	m.holds(p.start.guard)
	for _, c := range p.start.choices {
		if m.holds(c.check); !p.interprets(c.variable) {
			path.Start[c.variable] = note(w.start[c.reg], c.variable.Type)
		}
	}
	next, marks := make([]value, p.width), p.noMarks()
	for i, mv := range w.moves {
		path.Moves[i] = exportMove(mv, note)
		m.allows(mv)
		m.putOff(mv.transition, marks)
		m.successor(mv.transition, next)
		m.load(next)
	}
	for t := range p.cutoffs {
		if w.start[p.regOf[t.Size]] == anyFresh {
			path.Start[t.Size] = ir.Number(used[t] + 1)
		}
	}
	return path
}

func exportMove(mv move, convert func(value, *ir.Type) *ir.Term) system.Move {
	out := system.Move{Transition: mv.id}
	if len(mv.inputs) > 0 {
		out.Inputs = make(map[*ir.Var]*ir.Term, len(mv.inputs))
	}
	for i, x := range mv.inputs {
		out.Inputs[mv.choices[i].variable] = convert(x, mv.choices[i].variable.Type)
	}
	return out
}

// recordCalls makes m add a row to the path for each call of a function without a body.
func (m *machine) recordCalls(path *system.Path, convert func(value, *ir.Type) *ir.Term) {
	seen := map[callKey]bool{}
	m.onUnknown = func(f *function, args []value, result value) {
		key := callKey{f, m.heap.list(args)}
		if seen[key] {
			return
		}
		seen[key] = true
		row := trace.Row{Result: convert(result, f.Result)}
		for i, a := range args {
			row.Args = append(row.Args, convert(a, f.Params[i].Type))
		}
		at := slices.IndexFunc(path.Functions, func(t trace.Table) bool { return t.Func == f.Func })
		if at < 0 {
			at, path.Functions = len(path.Functions), append(path.Functions, trace.Table{Func: f.Func})
		}
		path.Functions[at].Rows = append(path.Functions[at].Rows, row)
	}
}
