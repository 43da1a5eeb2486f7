package steps

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A thread is a whole program, or a branch of a cobegin as one chain of calls reaches it. The
// branches of an `each` are one thread, whatever their number.
type thread struct {
	parent *thread
	depth  int
	fork   fork

	// For an `each`: its value in one of the branches, and in another.
	each, other *ir.Var
	written     *ir.Var // as the source declares it
}

// A fork is a cobegin as one chain of calls reaches it.
type fork struct {
	stmt  *ir.Cobegin
	scope *scope
}

// lineage lists the threads from the whole program down to t.
func (t *thread) lineage() []*thread {
	all := make([]*thread, t.depth+1)
	for ; t != nil; t = t.parent {
		all[t.depth] = t
	}
	return all
}

// A cell is a variable as one chain of calls declares it.
type cell struct {
	*ir.Var
	owner *thread // the whole program, for a global

	inTangle bool // it is declared in a tangled scope
}

// A region is a cell or a part of one. It never lies inside a sequence or a set.
type region struct {
	cell *cell
	path []selector
}

// A selector picks a field or, if field is element, an element.
type selector struct {
	field int
	index *ir.Term // over constants and the values of `each`; nil if it is not known
}

const element = -1

// A meaning is what a name stands for: a region, a value that never changes, or both.
type meaning struct {
	region
	value *ir.Term
	whole bool // the name lies inside the sequence that the region is

	place *ir.Term // of a `var` parameter: its argument as a part of a declared variable, with indexes that stay as they are

	varies bool // a deeper level of a recursion may give it another region
}

// A scope says what the names mean at a statement. Entering the same statement from the same scope
// gives the same scope, so the survey and the translation agree on threads and cells.
type scope struct {
	*program
	outer  *scope
	thread *thread
	names  map[*ir.Var]meaning
	inner  map[entrance]*scope

	// saved has, for each index in the `var` arguments of a call, the local that keeps it; nil if it needs none.
	saved []*ir.Var

	// tangled is set inside a call whose recursion the scopes do not show; see isTangled.
	tangled bool
}

type entrance struct {
	stmt ir.Stmt
	part int
}

// A program is what all the scopes of one given share.
type program struct {
	main     *thread
	globals  map[*ir.Var]*cell
	assigned func(*ir.Var) bool
}

func outermost(s ir.Stmt) *scope {
	p := &program{main: &thread{}, globals: map[*ir.Var]*cell{}, assigned: assignedIn(s)}
	return &scope{program: p, thread: p.main}
}

// assignedIn tells the locals that s may change from those that keep their first value.
func assignedIn(s ir.Stmt) func(*ir.Var) bool {
	assigned, hasSpec := map[*ir.Var]bool{}, false
	visit(s, func(s ir.Stmt) {
		_, isSpec := s.(*ir.Spec)
		hasSpec = hasSpec || isSpec
		for _, place := range slices.Concat(targets(s), references(s)) {
			assigned[ir.Root(place)] = true
		}
	})
	return func(v *ir.Var) bool { return v.Role != ir.Counter && hasSpec || assigned[v] }
}

// enter gives the scope of the statement with this index in ir.Children(s), or of the body that a call runs.
func (s *scope) enter(stmt ir.Stmt, part int) *scope {
	if known := s.inner[entrance{stmt, part}]; known != nil {
		return known
	}
	inner := &scope{program: s.program, outer: s, thread: s.thread, tangled: s.tangled, names: map[*ir.Var]meaning{}}
	switch stmt := stmt.(type) {
	case *ir.Let:
		inner.declare(stmt.Var, stmt.Value)
	case *ir.For:
		inner.declare(stmt.Var, nil)
	case *ir.ForEach:
		inner.declare(stmt.Var, nil)
	case *ir.Pick:
		inner.declare(stmt.Var, nil)
	case *ir.Receive:
		inner.declare(stmt.Var, nil)
	case *ir.Invoke:
		inner.pass(stmt)
	case *ir.Cobegin:
		inner.branch(stmt, part)
	default:
		return s
	}
	if s.inner == nil {
		s.inner = map[entrance]*scope{}
	}
	s.inner[entrance{stmt, part}] = inner
	return inner
}

func (s *scope) declare(v *ir.Var, value *ir.Term) {
	m := meaning{region: region{cell: &cell{v, s.thread, s.tangled}}}
	if value != nil && !s.assigned(v) {
		m.value = s.outer.static(value)
	}
	s.names[v] = m
}

// pass binds the parameters. One scope stands for all the levels of a recursion, so their values are not known there.
func (s *scope) pass(call *ir.Invoke) {
	s.tangled = s.tangled || isTangled(call.Proc)
	for i, p := range call.Proc.Params {
		switch {
		case p.ByRef:
			m := s.outer.resolve(call.Args[i])
			m.varies = m.varies || s.tangled && call.Proc.Recursive
			m.place = s.outer.rooted(withIndexes(call.Args[i], s.save))
			s.names[p.Var] = m
		case call.Proc.Recursive:
			s.declare(p.Var, nil)
		default:
			s.declare(p.Var, call.Args[i])
		}
	}
}

func (s *scope) save(index *ir.Term) *ir.Term {
	if known := s.outer.static(index); known != nil {
		s.saved = append(s.saved, nil)
		return s.spelt(known)
	}
	s.saved = append(s.saved, ir.NewVar(index.String()+" at the call", index.Type, ir.Counter))
	return s.saved[len(s.saved)-1].Term()
}

// rooted is a place as a part of a declared variable, and not of a `var` parameter.
func (s *scope) rooted(place *ir.Term) *ir.Term {
	if place.Op != ir.OpVar {
		return place.WithArgs(append([]*ir.Term{s.rooted(place.Args[0])}, place.Args[1:]...))
	}
	return cmp.Or(s.lookup(place.Var).place, place)
}

// spelt is a result of static, over the source's own variables.
func (s *scope) spelt(t *ir.Term) *ir.Term {
	written := ir.Bindings{}
	for _, around := range s.thread.lineage() {
		if around.each != nil {
			written[around.each.Term()] = around.written.Term()
		}
	}
	return written.Replace(t)
}

// isTangled reports whether a procedure calls itself inside a cobegin, or with other `var` arguments than its own.
func isTangled(proc *ir.Proc) bool {
	var within func(s ir.Stmt, forked bool) bool
	within = func(s ir.Stmt, forked bool) bool {
		if call, ok := s.(*ir.Invoke); ok && call.Recursive {
			for i, p := range proc.Params {
				forked = forked || p.ByRef && call.Args[i] != p.Var.Term()
			}
			return forked
		}
		_, forks := s.(*ir.Cobegin)
		parts, _ := ir.Children(s)
		return slices.ContainsFunc(parts, func(part ir.Stmt) bool { return within(part, forked || forks) })
	}
	return proc.Recursive && within(proc.Body, false)
}

func (s *scope) branch(stmt *ir.Cobegin, index int) {
	s.thread = &thread{parent: s.thread, depth: s.thread.depth + 1, fork: fork{stmt, s.outer}}
	if v := stmt.Branches[index].Each; v != nil {
		s.thread.each, s.thread.other = ir.NewVar(v.Name, v.Type, ir.Bound), ir.NewVar(v.Name, v.Type, ir.Bound)
		s.thread.written, s.names[v] = v, meaning{value: s.thread.each.Term()}
	}
}

func (s *scope) lookup(v *ir.Var) meaning {
	for at := s; at != nil; at = at.outer {
		if m, ok := at.names[v]; ok {
			return m
		}
	}
	switch {
	case v.Role == ir.Static:
		return meaning{value: v.Term()}
	case !v.Changes():
		return meaning{}
	case s.globals[v] == nil:
		s.globals[v] = &cell{Var: v, owner: s.main}
	}
	return meaning{region: region{cell: s.globals[v]}}
}

// static is a scalar over constants and the values of `each` alone that equals t, or nil.
func (s *scope) static(t *ir.Term) *ir.Term {
	if !t.Type.Scalar() {
		return nil
	}
	values := ir.Bindings{}
	for _, v := range ir.FreeVars(t) {
		values[v.Term()] = s.lookup(v).value
		if values[v.Term()] == nil {
			return nil
		}
	}
	return ir.Simplify(values.Replace(t))
}

// resolve gives the region of a place.
func (s *scope) resolve(place *ir.Term) meaning {
	if place.Op == ir.OpVar {
		return s.lookup(place.Var)
	}
	m := s.resolve(place.Args[0])
	m.value = nil
	switch {
	case m.whole || place.Args[0].Type.Kind == ir.KindSeq:
		m.whole = true
	case place.Op == ir.OpField:
		m.path = append(slices.Clip(m.path), selector{field: place.Index})
	default:
		m.path = append(slices.Clip(m.path), selector{element, s.static(place.Args[1])})
	}
	return m
}

// locals lists the regions that the names in scope stand for, the globals aside.
func (s *scope) locals() []region {
	var all []region
	for at := s; at != nil; at = at.outer {
		for _, m := range at.names {
			if m.cell != nil && m.cell.Role != ir.Counter {
				all = append(all, m.region)
			}
		}
	}
	return all
}
