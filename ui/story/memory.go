package story

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

// Where writes wait in store buffers, a run holds the buffers as locals, and empties them by
// branches in the background. This file tells it as reads, writes and arrivals instead.

// memoryBranch is who makes the steps in which writes arrive.
var memoryBranch = &trace.Branch{Name: "memory", Index: 1}

// An Access is a read of a shared scalar, or a write that is queued.
type Access struct {
	Step   int
	Branch *trace.Branch
	Scalar string
	Value  string

	Arrives int // for a write: the step in which it reaches memory, or -1

	Forwarded bool    // a read has taken its branch's own queued write
	Misses    *Access // a write of another branch that is still queued at a read, which is then stale

	place *ir.Term
}

// pendingAt reports whether a write is still queued when step i begins.
func (w *Access) pendingAt(i int) bool { return w.Step < i && (w.Arrives < 0 || w.Arrives >= i) }

func isBackground(b *trace.Branch) bool { return b != nil && b.Background }

// inSourceTerms is the run without what its model added to the state, and with one name for the background.
func (s *Story) inSourceTerms() *trace.Run {
	if len(s.Legend.Hidden) == 0 {
		return s.Run
	}
	run := *s.Run
	run.Steps = slices.Clone(s.Steps)
	for i := range run.Steps {
		step := &run.Steps[i]
		step.Locals = slices.DeleteFunc(slices.Clone(step.Locals), func(l trace.Local) bool { return slices.Contains(s.Legend.Hidden, l.Var) })
		step.Places = slices.DeleteFunc(innermost(step.Places), func(p trace.Place) bool { return isBackground(p.Branch) })
		for k, p := range step.Places {
			step.Places[k].Blocked = p.Blocked && !s.drains(p, i)
		}
		if isBackground(step.Branch) {
			step.Branch = memoryBranch
		}
	}
	return &run
}

// drains reports whether a branch waits for its own queue before step i, which is not being blocked.
func (s *Story) drains(p trace.Place, i int) bool {
	return slices.Contains(s.Legend.Drains, p.Span) && slices.ContainsFunc(s.pending(i), func(w *Access) bool { return w.Branch == p.Branch })
}

// Arrival is the write that reaches memory in step i, or nil.
func (s *Story) Arrival(i int) *Access { return s.traffic.arrivals[i] }

// Read is the read of a shared scalar that step i makes where writes are queued, or nil.
func (s *Story) Read(i int) *Access { return s.traffic.reads[i] }

// Queued is the write that step i puts into its branch's buffer, or nil.
func (s *Story) Queued(i int) *Access { return s.traffic.writes[i] }

// Statement says what step i runs, or that a write arrives in it.
func (s *Story) Statement(i int) string {
	if w := s.Arrival(i); w != nil {
		return fmt.Sprintf("write %d arrives", w.Step+1)
	}
	if call := s.CallStep(i); call != "" {
		return fmt.Sprintf("%s: %s", s.Steps[i].Span.Row(), call)
	}
	step := s.Steps[i]
	if !step.Span.Known() {
		return Statement(step.Span)
	}
	return fmt.Sprintf("%s%s: %s", step.Span.Row(), From(step.Calls), Quote(step.Span))
}

// Statement is the source under a span, after the number of its line.
func Statement(span source.Span) string {
	if !span.Known() {
		return "system"
	}
	return fmt.Sprintf("%s: %s", span.Row(), Quote(span))
}

// Traffic says what step i reads or queues. It is empty if that is nothing.
func (s *Story) Traffic(i int) string {
	r, w := s.Read(i), s.Queued(i)
	switch {
	case w != nil:
		return fmt.Sprintf("queues %s = %s", w.Scalar, w.Value)
	case s.Arrival(i) != nil && len(s.Changes(i)) == 0:
		return fmt.Sprintf("%s stays %s", s.Arrival(i).Scalar, s.Arrival(i).Value)
	case r == nil:
		return ""
	case r.Misses != nil:
		return fmt.Sprintf("reads %s = %s, STALE: misses write %d", r.Scalar, r.Value, r.Misses.Step+1)
	case r.Forwarded:
		return fmt.Sprintf("reads %s = %s from its own queue", r.Scalar, r.Value)
	default:
		return fmt.Sprintf("reads %s = %s", r.Scalar, r.Value)
	}
}

// Pending lists the writes that are still queued before step i.
func (s *Story) Pending(i int) []Value {
	return ir.Map(s.pending(i), func(w *Access) Value { return Value{w.Scalar, w.Value + " by " + NameOf(w.Branch)} })
}

func (s *Story) pending(i int) []*Access {
	return slices.DeleteFunc(slices.Clone(s.traffic.order), func(w *Access) bool { return !w.pendingAt(i) })
}
