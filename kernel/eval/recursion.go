package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// An activation is a recursive call. It declares the same variables as its caller, so it sees the
// caller's under aliases. Those that a memory model has declared around the outermost call keep their names.
type activation struct {
	proc *ir.Proc
	body process
}

// An alias stands for the variable at one depth of a chain.
type alias struct {
	of    *ir.Var
	depth int
}

// declaredBy are the parameters and the locals of a procedure, and of those that it calls.
func (s syntax) declaredBy(proc *ir.Proc) map[*ir.Var]bool {
	if s.declared[proc] == nil {
		declared := map[*ir.Var]bool{}
		for _, stmt := range ir.Reachable(proc.Body) {
			switch stmt := stmt.(type) {
			case *ir.Let:
				declared[stmt.Var] = true
			case *ir.Receive:
				declared[stmt.Var] = true
			case *ir.Invoke:
				for _, param := range stmt.Proc.Params {
					declared[param.Var] = true
				}
			}
		}
		s.declared[proc] = declared
	}
	return s.declared[proc]
}

// aliased is a chain with an alias for each variable of a procedure that can change, and says which stands for which.
func (m *machine) aliased(chain *binding, proc *ir.Proc) (renamed *binding, aliases map[*ir.Var]*ir.Var) {
	var links []binding
	for b := chain; b != nil; b = b.up {
		links = append(links, *b)
	}
	aliases = map[*ir.Var]*ir.Var{}
	for i := range slices.Backward(links) {
		link := &links[i]
		if link.changes() && m.declaredBy(proc)[link.v] {
			key := alias{link.v, len(links) - i}
			if m.aliases[key] == nil {
				m.aliases[key] = ir.NewVar(link.v.Name, link.v.Type, link.v.Role)
			}
			aliases[link.v] = m.aliases[key]
			link.v = m.aliases[key]
		}
		link.up, renamed = renamed, link
	}
	return renamed, aliases
}

// renamed is the list of changes with other names for some variables.
func (c *change) renamed(names map[*ir.Var]*ir.Var) *change {
	if c == nil {
		return nil
	}
	link := change{c.v, c.value, c.up.renamed(names)}
	if name := names[c.v]; name != nil {
		link.v = name
	}
	return &link
}

func (a activation) moves(t try) iter.Seq[move] {
	if !t.tick() {
		return none
	}
	inner := t
	env, aliases := t.aliased(t.env, a.proc)
	inner.env, inner.after.settled = env, t.after.settled.renamed(aliases)
	originals := map[*ir.Var]*ir.Var{}
	for original, name := range aliases {
		originals[name] = original
	}
	return t.continuing(a.body.moves(inner), func(m move) move {
		m.after.settled = m.after.settled.renamed(originals)
		if m.rest != (done{}) {
			m.rest = activation{a.proc, m.rest}
		}
		return m
	})
}

// recur starts a recursive call, whose `var` parameters may stand for the caller's locals.
func (t *try) recur(proc *ir.Proc, params []binding, body process) iter.Seq[move] {
	_, aliases := t.aliased(t.env, proc)
	for _, param := range slices.Backward(params) {
		if name := aliases[param.root]; name != nil {
			param.root = name
		}
		body = scope{param, body}
	}
	return activation{proc, body}.moves(*t)
}
