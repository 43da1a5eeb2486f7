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

// A traffic is what the steps of a run do with memory, by their numbers.
type traffic struct{ reads, writes, arrivals map[int]*Access }

// A queued is the sequence of one branch's writes to one scalar.
type queued struct {
	key    string
	place  *ir.Term
	values []*ir.Term
}

// trafficOf reads the accesses off a run that still has its hidden locals.
func (s *Story) trafficOf() traffic {
	t := traffic{map[int]*Access{}, map[int]*Access{}, map[int]*Access{}}
	if len(s.Legend.Queues) == 0 {
		return t
	}
	waiting := map[string][]*Access{}
	for i := range s.Moves() {
		step, before := s.Steps[i], s.queues(s.Steps[i].Locals)
		after := s.queues(s.localsAfter(i))
		for _, q := range after {
			if len(q.values) > lengthOf(before, q.key) {
				w := &Access{Step: i, Branch: step.Branch, Scalar: q.place.String(), Value: q.values[len(q.values)-1].String(), Arrives: -1}
				t.writes[i], waiting[q.key] = w, append(waiting[q.key], w)
			}
		}
		for _, q := range before {
			if isBackground(step.Branch) && len(q.values) > lengthOf(after, q.key) && len(waiting[q.key]) > 0 {
				t.arrivals[i], waiting[q.key] = waiting[q.key][0], waiting[q.key][1:]
				t.arrivals[i].Arrives = i
			}
		}
		if r := s.readAt(i); r != nil {
			t.reads[i] = r
			t.resolve(r, s.inMemory(i, r.place))
		}
	}
	return t
}

func lengthOf(queues []queued, key string) int {
	if i := slices.IndexFunc(queues, func(q queued) bool { return q.key == key }); i >= 0 {
		return len(queues[i].values)
	}
	return 0
}

// queues lists those that are not empty.
func (s *Story) queues(locals []trace.Local) []queued {
	var all []queued
	for _, l := range locals {
		for n, q := range s.Legend.Queues {
			if q.Values == l.Var {
				all = gather(all, fmt.Sprint(n, " ", NameOf(l.Branch)), q.Place, q.Indexes, l.Value)
			}
		}
	}
	return all
}

func gather(all []queued, key string, place *ir.Term, indexes []*ir.Var, value *ir.Term) []queued {
	if len(indexes) == 0 {
		if len(value.Args) == 0 {
			return all
		}
		return append(all, queued{key, withPlainIndexes(place), value.Args})
	}
	for _, index := range listedIndexes(value) {
		inner := ir.Bindings{indexes[0].Term(): index}.Replace(place)
		all = gather(all, key+" "+index.String(), inner, indexes[1:], ir.Select(value, index))
	}
	return all
}

// listedIndexes are those at which an array has a value of its own.
func listedIndexes(array *ir.Term) []*ir.Term {
	switch {
	case array.Op == ir.OpStore:
		return append(listedIndexes(array.Args[0]), array.Args[1])
	case array.Op == ir.OpList:
		return array.Type.Index.All()
	default:
		return nil
	}
}

func withPlainIndexes(place *ir.Term) *ir.Term {
	if place.Op == ir.OpVar {
		return place
	}
	return place.WithArgs(append([]*ir.Term{withPlainIndexes(place.Args[0])}, ir.Map(place.Args[1:], ir.Simplify)...))
}

func valuesOf(locals []trace.Local) ir.Bindings {
	values := ir.Bindings{}
	for _, l := range locals {
		values[l.Var.Term()] = l.Value
	}
	return values
}

// readAt is the read that step i makes, without its value, or nil.
func (s *Story) readAt(i int) *Access {
	if len(s.Legend.Records) == 0 || s.Steps[i].Blocked {
		return nil
	}
	records := valuesOf(s.localsAfter(i))
	number := records[s.Legend.Records[0].Term()]
	if number == nil {
		return nil
	}
	n, _ := number.Int64()
	cut := s.Legend.Cuts[n]
	if cut.Span != s.Steps[i].Span {
		return nil
	}
	indexes := ir.Bindings{}
	for _, v := range s.Legend.Records {
		indexes[v.Term()] = records[v.Term()]
	}
	place := withPlainIndexes(indexes.Replace(cut.Place))
	return &Access{Step: i, Branch: s.Steps[i].Branch, Scalar: place.String(), place: place}
}

// inMemory is the value of a place before step i.
func (s *Story) inMemory(i int, place *ir.Term) *ir.Term {
	values := valuesOf(s.Steps[i].Locals)
	for g, v := range s.Globals {
		values[v.Term()] = s.Steps[i].State[g]
	}
	return ir.Substitute(place, values)
}

// resolve gives a read its value, and the latest write that it misses.
func (t traffic) resolve(r *Access, memory *ir.Term) {
	r.Value = memory.String()
	var others []*Access
	for i := range r.Step {
		switch w := t.writes[i]; {
		case w == nil || w.Scalar != r.Scalar || !w.pendingAt(r.Step):
		case w.Branch == r.Branch:
			r.Value, r.Forwarded = w.Value, true
		default:
			others = append(others, w)
		}
	}
	if len(others) > 0 && !r.Forwarded && others[len(others)-1].Value != r.Value {
		r.Misses = others[len(others)-1]
	}
}

func isBackground(b *trace.Branch) bool { return b != nil && b.Background }

// inSourceTerms is the run without what its model added to the state, and with one name for the background.
func (s *Story) inSourceTerms() *trace.Run {
	if len(s.Legend.Hidden) == 0 {
		return s.Run
	}
	run := *s.Run
	run.Steps = ir.Map(s.Steps, func(step trace.Step) trace.Step {
		step.Locals = slices.DeleteFunc(slices.Clone(step.Locals), func(l trace.Local) bool { return slices.Contains(s.Legend.Hidden, l.Var) })
		step.Places = slices.DeleteFunc(innermost(step.Places), func(p trace.Place) bool { return isBackground(p.Branch) })
		if isBackground(step.Branch) {
			step.Branch = memoryBranch
		}
		return step
	})
	return &run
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
	return Statement(s.Steps[i].Span)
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
	var pending []Value
	for k := range i {
		if w := s.Queued(k); w != nil && w.pendingAt(i) {
			pending = append(pending, Value{w.Scalar, w.Value + " by " + NameOf(w.Branch)})
		}
	}
	return pending
}

// Reorderings finds the pairs of accesses between which a `fence` would rule the run out: a write
// that another branch gets past, and the first later access of its own branch that takes effect before it.
func (s *Story) Reorderings() []Finding {
	var all []Finding
	for i := range s.Moves() {
		w := s.Queued(i)
		if w == nil || !s.isPassed(w) {
			continue
		}
		if later, kind := s.overtaker(w); later != nil {
			all = append(all, Finding{Step: i, Span: s.Steps[i].Span, Other: s.Steps[later.Step].Span, Sentence: fmt.Sprintf(
				"%s writes %s in step %d, but its later %s of %s, from step %d, takes effect first. A `fence` just before the second of these would keep their order:",
				NameOf(w.Branch), w.Scalar, i+1, kind, later.Scalar, later.Step+1)})
		}
	}
	return lastOfEach(all)
}

// isPassed reports whether another branch reads or changes the scalar in memory while a write is queued.
func (s *Story) isPassed(w *Access) bool {
	for i := w.Step + 1; i < s.Moves() && w.pendingAt(i); i++ {
		r, other := s.Read(i), s.Arrival(i)
		if r != nil && r.Branch != w.Branch && r.Scalar == w.Scalar && r.Value != w.Value {
			return true
		}
		changed := slices.ContainsFunc(s.Changes(i), func(v Value) bool { return v.Name == w.Scalar })
		if other != nil && other.Branch != w.Branch && other.Scalar == w.Scalar || other == nil && changed {
			return true
		}
	}
	return false
}

func (s *Story) overtaker(w *Access) (later *Access, kind string) {
	for i := w.Step + 1; i < s.Moves() && w.pendingAt(i); i++ {
		if r := s.Read(i); r != nil && r.Branch == w.Branch && !r.Forwarded {
			return r, "read"
		}
		if next := s.Queued(i); next != nil && next.Branch == w.Branch && next.Arrives >= 0 && w.pendingAt(next.Arrives) {
			return next, "write"
		}
	}
	return nil, ""
}
