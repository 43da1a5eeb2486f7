package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// mostFoldedMembers is low because any set of them may be running at once.
const mostFoldedMembers = 32

// A folded is a member of an automaton without data, as a remainder. It needs no slots, so any
// number of instances can run side by side.
type folded struct {
	header
	of     *folding
	member *member
}

type folding struct {
	*automaton
	mark  int
	nodes map[*member]node
}

// folded translates a formula without slots, or gives nil if it has too many states for that.
func (l *logic) folded(s scope, translate func(scope) node) node {
	a := l.automaton(s, translate)
	if a == nil || a.hasData {
		return nil
	}
	a.scope.negated = true // so that a choice with too many values is refused, not sampled
	f := &folding{automaton: a, nodes: map[*member]node{}}
	members := []*member{a.first()}
	exact := attempt(func() {
		for i := 0; i < len(members) && len(members) <= mostFoldedMembers; i++ {
			a.expand(members[i])
			for _, mv := range members[i].moves {
				members = union(members, []*member{a.member(mv.to, 0)})
			}
		}
	})
	if !exact || len(members) > mostFoldedMembers {
		return nil
	}
	if a.marked {
		f.mark = l.mark(describe(a.thread.locations[0].rest) + " meets its obligations")
	}
	for _, m := range members {
		f.nodes[m] = a.thread.locations[m.location].rest
		if !isAction(f.nodes[m], ir.True) {
			f.nodes[m] = &folded{l.header(s.span, false), f, m}
		}
	}
	return f.nodes[members[0]]
}

func (n *folded) rule(*logic) normal {
	form := normal{ends: condition{guard: n.member.ends}}
	for _, mv := range n.member.moves {
		c := stepCase{condition: condition{guard: mv.guard}, rest: n.of.nodes[mv.to.members[0]], rules: slices.Clip(mv.rules)}
		if !mv.accepting {
			c.pending = []system.Pending{{Mark: n.of.mark, When: ir.True}}
		}
		form.add(c)
	}
	form.cases = merged(form.cases)
	return form
}

func (n *folded) print(p *printer) { p.node(n.of.thread.locations[n.member.location].rest) }
