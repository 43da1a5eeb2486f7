package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A Trail is a system.Path in a machine's terms.
type Trail struct {
	Start []Value
	Moves []Move
	Loop  int
}

// Export replays a trail, to learn which results of functions it relies on.
func (p *Program) Export(w *Trail) *system.Path {
	m := p.newMachine(firstBreadth)
	path := &system.Path{Start: map[*ir.Var]*ir.Term{}, Loop: w.Loop, Moves: make([]system.Move, len(w.Moves))}
	used := map[*ir.Type]heap.Word{}
	note := func(x Value, t *ir.Type) *ir.Term {
		m.scalars(x, t, func(x Value, t *ir.Type) { used[t] = max(used[t], x.Word()) })
		return m.ToTerm(x, t)
	}
	m.recordCalls(path, note)
	m.Load(w.Start)
	m.holds(p.start.guard)
	for _, c := range p.start.choices {
		m.holds(c.check)
		if !p.Interprets(c.variable) {
			path.Start[c.variable] = note(w.Start[c.reg], c.variable.Type)
		}
	}
	next, marks := make([]Value, p.width), p.NoMarks()
	for i, mv := range w.Moves {
		path.Moves[i] = exportMove(mv, note)
		m.Allows(mv)
		m.PutOff(mv.Transition, marks)
		m.Successor(mv.Transition, next)
		m.Load(next)
	}
	for t := range p.cutoffs {
		if w.Start[p.regOf[t.Size]] == heap.Int(anyFresh) {
			path.Start[t.Size] = ir.Number(int64(used[t]) + 1)
		}
	}
	return path
}

func exportMove(mv Move, convert func(Value, *ir.Type) *ir.Term) system.Move {
	out := system.Move{Transition: mv.ID}
	if len(mv.Inputs) > 0 {
		out.Inputs = make(map[*ir.Var]*ir.Term, len(mv.Inputs))
	}
	for i, x := range mv.Inputs {
		out.Inputs[mv.choices[i].variable] = convert(x, mv.choices[i].variable.Type)
	}
	return out
}

// recordCalls makes m add a row to the path for each call of a function without a body.
func (m *Machine) recordCalls(path *system.Path, convert func(Value, *ir.Type) *ir.Term) {
	seen := map[callKey]bool{}
	m.onUnknown = func(f *function, args []Value, result Value) {
		key := callKey{f, m.heap.List(args)}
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
			at = len(path.Functions)
			path.Functions = append(path.Functions, trace.Table{Func: f.Func})
		}
		path.Functions[at].Rows = append(path.Functions[at].Rows, row)
	}
}
