package story

import (
	"fmt"
	"slices"
)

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
