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
	waits bool   // it is a `wait`

	next, previous []*point
}

type taking uint8

const (
	noStep taking = iota
	oneStep
	anySteps
	stopping // a place: a step if a test comes before it
)

// A flow is the control flow of one program, with its calls written out.
type flow struct {
	points     []*point
	procedures map[source.Span]*syntax.Procedure // by a name that refers to one
	builtins   map[source.Span]string            // likewise, the predeclared ones
	places     map[source.Span]bool              // the names that refer to one
	calls      []*syntax.Procedure               // those being written out
	exits      map[string][]*point               // where `break`, `continue` and `return` lead
}

// mostPoints is where calls stop being written out, so that a hover is quick on any text.
const mostPoints = 20_000

func newFlow(a *frontend.Analysis) *flow {
	f := &flow{procedures: map[source.Span]*syntax.Procedure{}, builtins: map[source.Span]string{}, exits: map[string][]*point{}, places: map[source.Span]bool{}}
	declared := map[*syntax.Header]*syntax.Procedure{}
	declare(a.Syntax, declared, map[*syntax.File]bool{})
	for _, u := range a.Uses {
		f.places[u.Span] = u.Symbol.Kind == frontend.Place
		if u.Symbol.Kind == frontend.Procedure && u.Symbol.Header == nil {
			f.builtins[u.Span] = u.Symbol.Name
		} else if u.Symbol.Kind == frontend.Procedure {
			f.procedures[u.Span] = declared[u.Symbol.Header]
		}
	}
	return f
}

// declare finds the procedures of a file and of those that it uses.
func declare(file *syntax.File, declared map[*syntax.Header]*syntax.Procedure, seen map[*syntax.File]bool) {
	seen[file] = true
	for _, d := range file.Decls {
		if p, ok := d.(*syntax.Procedure); ok {
			declared[&p.Header] = p
		}
	}
	for _, used := range file.Used {
		if !seen[used] {
			declare(used, declared, seen)
		}
	}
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
	case *syntax.Assign:
		return f.after(s.Values[0], f.add(s, s, oneStep, next))
	case *syntax.Atomic:
		return f.add(s, s, oneStep, slices.Concat(next, f.leftBy(s)))
	case *syntax.Missing:
		return f.add(s, s, oneStep, next)
	case *syntax.Spec:
		return f.add(s, s, anySteps, next)
	case *syntax.Await:
		return f.add(s, s, test(s.Stepped), next)
	case *syntax.Assert:
		return f.add(s, s, noStep, next)
	case *syntax.Scope:
		return f.locals(s, s.Locals, next)
	case *syntax.Return:
		return f.after(s.Value, f.add(s, s, noStep, f.exits["return"]))
	case *syntax.If:
		return f.after(s.Cond, f.add(s, s.Cond, test(s.Stepped), slices.Concat(f.stmt(s.Then, next), f.stmt(s.Else, next))))
	case *syntax.Case:
		return f.arms(s, next)
	case *syntax.While:
		head := f.add(s, s.Cond, test(s.Stepped), next)
		start := f.after(s.Cond, head)
		head[0].lead(f.round([]syntax.Stmt{s.Body}, start, next))
		return start
	case *syntax.Loop:
		head := &point{}
		return head.lead(f.round([]syntax.Stmt{s.Body}, []*point{head}, next))
	case *syntax.Repeat:
		head, until := &point{}, syntax.At{Span: s.Until}
		return head.lead(f.round(s.Stmts, f.after(s.Cond, f.add(until, until, noStep, append([]*point{head}, next...))), next))
	case *syntax.For:
		head := f.add(s, s.To, noStep, next)
		return head[0].lead(f.round([]syntax.Stmt{s.Body}, head, next))
	case *syntax.ForIn:
		head := f.add(s, s.In, noStep, next)
		return head[0].lead(f.round([]syntax.Stmt{s.Body}, head, next))
	case *syntax.Label:
		if f.places[s.Flag.Span] {
			return f.add(s, s.Flag, stopping, f.stmt(s.Body, next))
		}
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

// leading lets an exit lead to some points, until the result is called.
func (f *flow) leading(exit string, to []*point) (restore func()) {
	outer := f.exits[exit]
	f.exits[exit] = to
	return func() { f.exits[exit] = outer }
}

// round adds the body of a loop, which again follows. What follows the loop is next.
func (f *flow) round(body []syntax.Stmt, again, next []*point) []*point {
	defer f.leading("break", next)()
	defer f.leading("continue", again)()
	return f.list(body, again)
}

// leftBy lists where the exits inside a node may lead.
func (f *flow) leftBy(n syntax.Node) (to []*point) {
	switch n := n.(type) {
	case *syntax.Return:
		return f.exits["return"]
	case *syntax.Call:
		return f.exits[f.builtins[n.Name.Span]]
	case *syntax.While, *syntax.Loop, *syntax.Repeat, *syntax.For, *syntax.ForIn:
		defer f.leading("break", nil)()
		defer f.leading("continue", nil)()
	}
	for _, child := range syntax.Children(n) {
		to = append(to, f.leftBy(child)...)
	}
	return to
}

func (f *flow) arms(s *syntax.Case, next []*point) []*point {
	var arms []*point
	for _, arm := range s.Arms {
		arms = append(arms, f.stmt(arm.Body, next)...)
	}
	if s.Else != nil {
		arms = append(arms, f.list(s.Else.Stmts, next)...)
	}
	return f.add(s, s.Selector, noStep, arms)
}

func (f *flow) locals(n syntax.Node, groups []*syntax.Group, next []*point) []*point {
	next = f.add(n, n, noStep, next)
	for _, g := range slices.Backward(groups) {
		next = f.after(g.Value, next)
	}
	return next
}

// after puts the call that an expression may be before the points that use its result.
func (f *flow) after(e syntax.Expr, use []*point) []*point {
	var call *syntax.Call
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Unary:
		return f.after(e.X, use)
	case *syntax.Name:
		call = &syntax.Call{At: e.At, Name: e}
	case *syntax.Call:
		call = e
	}
	if call == nil || f.procedures[call.Name.Span] == nil && f.builtins[call.Name.Span] == "" {
		return use
	}
	return f.call(call, use)
}

func (f *flow) call(s *syntax.Call, next []*point) []*point {
	switch name, p := f.builtins[s.Name.Span], f.procedures[s.Name.Span]; {
	case name == "break" || name == "continue" || name == "return":
		return f.add(s, s, noStep, f.exits[name])
	case name != "" && name != "abort":
		start := f.add(s, s, oneStep, next)
		start[0].waits = name == "wait"
		return start
	case p == nil || p.Body == nil || len(f.points) > mostPoints || slices.Contains(f.calls, p):
		return f.add(s, s, anySteps, next)
	default:
		f.calls = append(f.calls, p)
		next = f.procedure(p, next)
		f.calls = f.calls[:len(f.calls)-1]
		return f.add(s, s, noStep, next)
	}
}

func (f *flow) procedure(p *syntax.Procedure, next []*point) []*point {
	defer f.leading("return", next)()
	next = f.stmt(p.Body, next)
	for _, s := range slices.Backward(p.Sections) {
		if s.Word == syntax.Var {
			next = f.locals(s, s.Groups, next)
		}
	}
	return next
}
