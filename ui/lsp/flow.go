package lsp

import (
	"slices"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir/source"
)

// A point is a place that control passes: a step, or something that is only read on the way to one.
type point struct {
	span  source.Span // nowhere if it lies outside the program's text
	stmt  syntax.Node
	takes taking
	about string // what it is, if it has no span
	own   bool   // it is not inside a procedure that the program calls

	next, previous []*point
}

type taking uint8

const (
	noStep taking = iota
	oneStep
	anySteps
)

// A flow is the control flow of one program, with its calls written out.
type flow struct {
	points     []*point
	procedures map[int]*syntax.Procedure // by the offset of a name that refers to one
	builtins   map[int]string            // likewise: skip and abort
	calls      []*syntax.Procedure       // those being written out
}

// mostPoints is where calls stop being written out, so that a hover is quick on any text.
const mostPoints = 20_000

func newFlow(a *frontend.Analysis) *flow {
	f := &flow{procedures: map[int]*syntax.Procedure{}, builtins: map[int]string{}}
	declared := map[*syntax.Header]*syntax.Procedure{}
	for _, d := range a.Syntax.Decls {
		if p, ok := d.(*syntax.Procedure); ok {
			declared[&p.Header] = p
		}
	}
	for _, u := range a.Uses {
		if u.Symbol.Kind == frontend.Procedure && u.Symbol.Header == nil {
			f.builtins[u.Span.Start] = u.Symbol.Name
		} else if u.Symbol.Kind == frontend.Procedure {
			f.procedures[u.Span.Start] = declared[u.Symbol.Header]
		}
	}
	return f
}

// add makes a point that stretches from the start of stmt to the end of last.
func (f *flow) add(stmt, last syntax.Node, takes taking, next []*point) []*point {
	p := &point{span: stmt.Pos(), stmt: stmt, takes: takes, own: len(f.calls) == 0}
	p.span.End = last.Pos().End
	f.points = append(f.points, p)
	return p.lead(next)
}

func (p *point) lead(next []*point) []*point {
	for _, n := range next {
		p.next, n.previous = append(p.next, n), append(n.previous, p)
	}
	return []*point{p}
}

func test(stepped bool) taking {
	if stepped {
		return oneStep
	}
	return noStep
}

// stmt adds the points of s, which next follows. It gives those at which s starts.
func (f *flow) stmt(s syntax.Stmt, next []*point) []*point {
	switch s := s.(type) {
	case *syntax.Assign, *syntax.Atomic:
		return f.add(s, s, oneStep, next)
	case *syntax.Spec:
		return f.add(s, s, anySteps, next)
	case *syntax.Await:
		return f.add(s, s, test(s.Stepped), next)
	case *syntax.Assert, *syntax.Scope:
		return f.add(s, s, noStep, next)
	case *syntax.If:
		return f.add(s, s.Cond, test(s.Stepped), slices.Concat(f.stmt(s.Then, next), f.stmt(s.Else, next)))
	case *syntax.While:
		head := f.add(s, s.Cond, test(s.Stepped), next)
		return head[0].lead(f.stmt(s.Body, head))
	case *syntax.For:
		head := f.add(s, s.To, noStep, next)
		return head[0].lead(f.stmt(s.Body, head))
	case *syntax.Label:
		return f.stmt(s.Body, next)
	case *syntax.Block:
		return f.list(s.Stmts, next)
	case *syntax.Parallel:
		return f.parallel(s, next)
	case *syntax.Call:
		return f.call(s, next)
	}
	return next
}

func (f *flow) list(stmts []syntax.Stmt, next []*point) []*point {
	for _, s := range slices.Backward(stmts) {
		next = f.stmt(s, next)
	}
	return next
}

func (f *flow) parallel(s *syntax.Parallel, next []*point) []*point {
	if !s.Choose {
		next = (&point{about: "the end of the branch, after which another branch may take the step"}).lead(next)
	}
	fork := &point{}
	for _, b := range s.Branches {
		fork.lead(f.list(b.Stmts, next))
	}
	return []*point{fork}
}

func (f *flow) call(s *syntax.Call, next []*point) []*point {
	p := f.procedures[s.Name.Span.Start]
	switch {
	case f.builtins[s.Name.Span.Start] == "skip":
		return f.add(s, s, oneStep, next)
	case p == nil || p.Body == nil || len(f.points) > mostPoints || slices.Contains(f.calls, p):
		return f.add(s, s, anySteps, next)
	}
	f.calls = append(f.calls, p)
	next = f.procedure(p, next)
	f.calls = f.calls[:len(f.calls)-1]
	return f.add(s, s, noStep, next)
}

func (f *flow) procedure(p *syntax.Procedure, next []*point) []*point {
	next = f.stmt(p.Body, next)
	for _, s := range slices.Backward(p.Sections) {
		if s.Word == syntax.Var {
			next = f.add(s, s, noStep, next)
		}
	}
	return next
}
