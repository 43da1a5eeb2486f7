package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

// A thread is a branch, named by its path through the cobegins. A whole program is nil.
type thread struct {
	parent *thread
	index  int
}

func (m *machine) child(parent *thread, index int) *thread {
	t := thread{parent, index}
	if m.threads[t] == nil {
		m.threads[t] = &t
	}
	return m.threads[t]
}

func (m *machine) threadOf(b *trace.Branch) *thread {
	if b == nil || b.Parent == nil {
		return nil
	}
	return m.child(m.threadOf(b.Parent), b.Index)
}

// hints are what a trace says about how one of its steps came about. They only order the search.
type hints struct {
	mover   *thread
	span    source.Span
	moved   map[*thread]bool // the branches that stand elsewhere after the step, and those around them
	locals  map[local]value  // after the step
	earlier map[local]value  // before it
	picked  []typed
}

type local struct {
	owner *thread
	v     *ir.Var
}

var noHints = &hints{}

// hintsAt gathers the hints for a position, which need not be one of the run.
func (m *machine) hintsAt(at int) *hints {
	if at < 0 || at >= len(m.run.Steps) {
		return noHints
	}
	if m.hintsCache[at] == nil {
		step, next := m.run.Steps[at], trace.Step{}
		if m.entries[at].event.isStep() && m.following(at) < len(m.run.Steps) {
			next = m.run.Steps[m.following(at)]
		}
		m.hintsCache[at] = &hints{
			mover: m.threadOf(step.Branch), span: step.Span, moved: m.moved(step.Places, next.Places),
			locals: m.locals(next), earlier: m.locals(step),
			picked: slices.Concat(m.picked(step), m.picked(m.run.Steps[max(at-1, 0)]), m.picked(next), m.typedState(m.entries[at].after)),
		}
	}
	return m.hintsCache[at]
}

func (m *machine) moved(before, after []trace.Place) map[*thread]bool {
	stands := make(map[*trace.Branch]source.Span, len(after))
	for _, p := range after {
		stands[p.Branch] = p.Span
	}
	moved := map[*thread]bool{}
	for _, p := range before {
		if span, runs := stands[p.Branch]; !runs || span != p.Span {
			for t := m.threadOf(p.Branch); t != nil; t = t.parent {
				moved[t] = true
			}
		}
	}
	return moved
}

func (m *machine) locals(step trace.Step) map[local]value {
	locals := make(map[local]value, len(step.Locals))
	for _, l := range step.Locals {
		if x := m.load(l.Value, l.Var.Type); x != unset {
			locals[local{m.threadOf(l.Branch), l.Var}] = x
		}
	}
	return locals
}

func (m *machine) picked(step trace.Step) []typed {
	values := step.Choices
	if step.Call != nil {
		values = slices.Concat(values, step.Call.Values)
	}
	return ir.Map(values, func(t *ir.Term) typed { return typed{m.load(t, t.Type), t.Type} })
}

// suggested lists the values that the trace offers for a choice of type typ, which is for the
// variable x if that is not nil.
func (t *try) suggested(x *ir.Var, typ *ir.Type) []value {
	var own []typed
	if x != nil {
		key := local{t.thread, x}
		if b := t.env.find(x); b != nil {
			key.owner = b.owner
		}
		for _, locals := range []map[local]value{t.hints.locals, t.hints.earlier} {
			if hinted, ok := locals[key]; ok {
				own = append(own, typed{hinted, x.Type})
			}
		}
	}
	values := ofSort(typ, append(own, t.hints.picked...))
	for _, x := range values {
		// A hint may bring an opaque value that no state holds.
		t.noteOpaques(typed{x, typ})
	}
	return values
}

// mover is the branch of the running cobegin that the trace credits with the step, or -1.
func (t *try) mover() int {
	for b := t.hints.mover; b != nil; b = b.parent {
		if b.parent == t.thread {
			return b.index
		}
	}
	return -1
}

// hintedElsewhere reports whether a guided try should pass over a statement, because the trace names another.
func (t *try) hintedElsewhere(s ir.Stmt) bool {
	hinted, own := t.hints.span, s.Pos()
	return t.guided && t.event == active && hinted.Known() && own.Known() && (own.End <= hinted.Start || hinted.End <= own.Start)
}

// contradicts reports whether a guided try should not leave x in its local v.
func (t *try) contradicts(v *ir.Var, x value) bool {
	hinted, ok := t.hints.locals[local{t.thread, v}]
	return t.guided && ok && hinted != x
}
