package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// An activation is a recursive call. It declares the same variables as its caller, so it sees the
// caller's under aliases.
type activation struct{ body process }

// An alias stands for the variable at one depth of a chain.
type alias struct {
	of    *ir.Var
	depth int
}

// aliased is a chain with an alias for each local that can change, and says which stands for which.
func (m *machine) aliased(chain *binding) (renamed *binding, aliases map[*ir.Var]*ir.Var) {
	var links []binding
	for b := chain; b != nil; b = b.up {
		links = append(links, *b)
	}
	aliases = map[*ir.Var]*ir.Var{}
	for i := range slices.Backward(links) {
		link := &links[i]
		if link.changes() && !link.aliased {
			key := alias{link.v, len(links) - i}
			if m.aliases[key] == nil {
				m.aliases[key] = ir.NewVar(link.v.Name, link.v.Type, link.v.Role)
			}
			aliases[link.v] = m.aliases[key]
			link.v, link.aliased = m.aliases[key], true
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
	env, aliases := t.aliased(t.env)
	inner.env, inner.after.settled = env, t.after.settled.renamed(aliases)
	originals := map[*ir.Var]*ir.Var{}
	for original, name := range aliases {
		originals[name] = original
	}
	return t.continuing(a.body.moves(inner), func(m move) move {
		m.after.settled = m.after.settled.renamed(originals)
		if m.rest != (done{}) {
			m.rest = activation{m.rest}
		}
		return m
	})
}

// recur starts a recursive call, whose `var` parameters may stand for the caller's locals.
func (t *try) recur(params []binding, body process) iter.Seq[move] {
	_, aliases := t.aliased(t.env)
	for _, param := range slices.Backward(params) {
		if name := aliases[param.root]; name != nil {
			param.root = name
		}
		body = scope{param, body}
	}
	return activation{body}.moves(*t)
}
