package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// An initial value or an argument is read in the same step as what follows it. Where a parallel
// branch writes what it reads, the author may think that the branch can come in between.

// maxVisits bounds the search in one file. Past it, warnings are missed; nothing else depends on it.
const maxVisits = 1_000_000

// An access is a place that a branch reads or writes, in the terms of its `cobegin`.
type access struct {
	place  *ir.Term
	span   source.Span
	branch int
	what   string // of a read
}

// A survey goes through the branches of one `cobegin`, and through their calls.
type survey struct {
	visits *int
	branch int
	means  map[*ir.Var]*ir.Term // the argument of a parameter; nil for what is private to the branch
	reads  []access
	writes map[*ir.Var][]access
}

func (c *checker) warnOfFusedReads(branches []ir.Branch) {
	if c.trial || c.errors > 0 {
		return
	}
	s := survey{visits: &c.reads, means: map[*ir.Var]*ir.Term{}, writes: map[*ir.Var][]access{}}
	for i, b := range branches {
		if s.branch = i; copies(b) > 0 {
			s.stmt(b.Body, false)
		}
	}
	warned := map[source.Span]bool{}
	for _, read := range s.reads {
		for _, write := range s.writes[ir.Root(read.place)] {
			if c.reads++; warned[read.span] || c.reads > maxVisits {
				break
			}
			if collide(read, write, branches) {
				warned[read.span] = true
				c.warnf(read.span, diag.FusedRead, "this %s reads %s in the same step as what follows it, so no other branch can come in between", read.what, ir.Root(read.place).Name).
					Help("if the read is a step of its own, make it an assignment to a local").
					Note(write.span, "a parallel branch writes it in `%s`", syntax.Excerpt(write.span))
			}
		}
	}
}

func collide(read, write access, branches []ir.Branch) bool {
	var each *ir.Term
	if b := branches[read.branch]; read.branch == write.branch {
		if copies(b) < 2 {
			return false
		}
		each = b.Each.Term()
	}
	a, b := selectors(read.place), selectors(write.place)
	for i := range min(len(a), len(b)) {
		if a[i].Op == ir.OpField {
			if a[i].Index != b[i].Index {
				return false
			}
		} else if x, y := a[i].Args[1], b[i].Args[1]; x == each && y == each || x != y && x.Op == ir.OpLit && y.Op == ir.OpLit {
			return false
		}
	}
	return true
}

// selectors are the parts that lead to a place, from the outermost.
func selectors(place *ir.Term) []*ir.Term {
	if place.Op == ir.OpVar {
		return nil
	}
	return append(selectors(place.Args[0]), place)
}

func (s *survey) stmt(stmt ir.Stmt, atomic bool) {
	if *s.visits++; *s.visits > maxVisits {
		return
	}
	switch stmt := stmt.(type) {
	case *ir.Assign:
		for _, place := range stmt.Places {
			s.write(place, stmt.Span)
		}
		return
	case *ir.Label:
		s.write(stmt.Flag.Term(), stmt.Span)
	case *ir.Atomic:
		atomic = true
	case *ir.For:
		s.means[stmt.Var] = nil
	case *ir.Let:
		if s.means[stmt.Var] = nil; !atomic {
			s.read(stmt.Value, stmt.Span, "initial value")
		}
	case *ir.Invoke:
		s.invoke(stmt, atomic)
	}
	inner, _ := ir.Children(stmt)
	for _, next := range inner {
		s.stmt(next, atomic)
	}
}

func (s *survey) invoke(call *ir.Invoke, atomic bool) {
	for i, p := range call.Proc.Params {
		arg := call.Args[i]
		switch {
		case p.ByRef && call.Proc.Body == nil:
			s.write(arg, call.Span)
		case p.ByRef:
			s.means[p.Var] = s.shared(arg)
		default:
			if s.means[p.Var] = s.index(arg); !atomic {
				s.read(arg, call.Span, "argument")
			}
		}
	}
	if call.Proc.Body != nil {
		s.stmt(call.Proc.Body, atomic)
	}
}

// index is the literal or the `each` variable that t stands for, or nil.
func (s *survey) index(t *ir.Term) *ir.Term {
	if t.Op == ir.OpVar && s.means[t.Var] != nil {
		t = s.means[t.Var]
	}
	if t.Op == ir.OpLit || t.Op == ir.OpVar && t.Var.Role == ir.Bound {
		return t
	}
	return nil
}

// shared is the place that t is, in the terms of the cobegin, or nil if other branches cannot see it.
func (s *survey) shared(t *ir.Term) *ir.Term {
	if t.Op == ir.OpVar {
		if meaning, ok := s.means[t.Var]; ok {
			t = meaning
		}
		if t == nil || !t.Has(ir.HasState) {
			return nil
		}
		return t
	}
	if t.Op != ir.OpSelect && t.Op != ir.OpField {
		return nil
	}
	whole := s.shared(t.Args[0])
	switch {
	case whole == nil:
		return nil
	case t.Op == ir.OpField:
		return ir.MakeField(whole, t.Index)
	case s.index(t.Args[1]) != nil:
		return t.WithArgs([]*ir.Term{whole, s.index(t.Args[1])})
	}
	return t.WithArgs([]*ir.Term{whole, t.Args[1]})
}

func (s *survey) write(t *ir.Term, span source.Span) {
	if place := s.shared(t); place != nil {
		root := ir.Root(place)
		s.writes[root] = append(s.writes[root], access{place: place, span: span, branch: s.branch})
	}
}

func (s *survey) read(t *ir.Term, span source.Span, what string) {
	if t == nil || !t.Has(ir.HasState) {
		return
	}
	ir.Walk(func(u *ir.Term) bool {
		*s.visits++
		place := s.shared(u)
		if place == nil {
			return u.Has(ir.HasState)
		}
		s.reads = append(s.reads, access{place, span, s.branch, what})
		for _, part := range selectors(u) {
			if part.Op == ir.OpSelect {
				s.read(part.Args[1], span, what)
			}
		}
		return false
	}, t)
}
