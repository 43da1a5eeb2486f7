package story

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A traffic is what the steps of a run do with memory, by their numbers.
type traffic struct {
	reads, writes, arrivals map[int]*Access
	order                   []*Access // the writes
}

// A queued is the sequence of one branch's writes to one scalar.
type queued struct {
	key    string
	place  *ir.Term
	values []*ir.Term
}

// trafficOf reads the accesses off a run that still has its hidden locals.
func (s *Story) trafficOf() traffic {
	t := traffic{reads: map[int]*Access{}, writes: map[int]*Access{}, arrivals: map[int]*Access{}}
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
				t.writes[i], t.order, waiting[q.key] = w, append(t.order, w), append(waiting[q.key], w)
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
	switch array.Op {
	case ir.OpStore:
		return append(listedIndexes(array.Args[0]), array.Args[1])
	case ir.OpList:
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
	for _, w := range t.order {
		switch {
		case w.Scalar != r.Scalar || !w.pendingAt(r.Step):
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
