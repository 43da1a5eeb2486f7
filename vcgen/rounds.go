package vcgen

import (
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An arc is an edge that a fair path may still take infinitely often.
type arc struct {
	Edge
	index int
	step  *Step
	left  *ir.Term // holds of the steps along it that no round has counted down
}

// rounds keeps this true: from some point on, a fair path takes only steps that are left of the
// arcs. In the end there is no arc, and so no fair path.
func (g *generator) rounds(ctx context.Context) error {
	g.keepCycles()
	for i, round := range g.Rounds {
		if err := g.countDown(ctx, i+1, round); err != nil {
			return err
		}
		g.starve(i+1, round, g.keepCycles())
	}
	if err := g.stages(ctx); err != nil {
		return err
	}
	for _, a := range g.arcs {
		g.claimOf(a, "cycle", stepOf(a.step.Transition)+" is on no fair cycle", formula{ir.False, ir.False})
	}
	return nil
}

// keepCycles drops the arcs between components, which a path takes at most once each. It gives the
// component of each node.
func (g *generator) keepCycles() []int {
	successors := make([][]int, len(g.Nodes))
	for _, a := range g.arcs {
		successors[a.From] = append(successors[a.From], a.To)
	}
	component := system.Components(successors)
	g.arcs = slices.DeleteFunc(g.arcs, func(a *arc) bool { return component[a.From] != component[a.To] })
	return component
}

// countDown: no step that is left raises the rank, and each along a spent edge counts it down.
func (g *generator) countDown(ctx context.Context, number int, round Round) error {
	spent := map[int]bool{}
	for _, e := range round.Spent {
		spent[e] = true
	}
	ranks := map[int]formula{}
	rankOf := func(node int) formula {
		if round.Ranks[node] == nil {
			return formula{ir.Number(0), ir.Number(0)}
		}
		if _, ok := ranks[node]; !ok {
			ranks[node] = g.define(fmt.Sprintf("rank%d.%d", number, node), node, round.Ranks[node])
		}
		return ranks[node]
	}
	for _, a := range g.arcs {
		if err := ctx.Err(); err != nil {
			return err
		}
		from, to := rankOf(a.From), rankOf(a.To)
		compare := func(relation func(before, after *ir.Term) *ir.Term) formula {
			return formula{relation(from.shown, a.step.After(to.shown)), relation(from.spelt, a.step.After(to.spelt))}
		}
		who := stepOf(a.step.Transition)
		if spent[a.index] {
			g.claimOf(a, fmt.Sprint("falls", number), fmt.Sprintf("%s counts rank %d down", who, number), compare(Falls))
		} else if from.spelt != a.step.After(to.spelt) {
			g.claimOf(a, fmt.Sprint("stays", number), fmt.Sprintf("%s does not raise rank %d", who, number), compare(Stays))
			a.left = ir.And(a.left, ir.Not(compare(Falls).spelt))
		}
	}
	g.arcs = slices.DeleteFunc(g.arcs, func(a *arc) bool { return spent[a.index] })
	return nil
}

// starve: no step that is left in a component serves its mark. So a fair path does not stay in it or,
// if the mark is a response, makes the request there only finitely often.
func (g *generator) starve(number int, round Round, component []int) {
	marks := map[int]int{}
	for node, mark := range round.Starved {
		if other, ok := marks[component[node]]; !ok || mark < other {
			marks[component[node]] = mark
		}
	}
	g.arcs = slices.DeleteFunc(g.arcs, func(a *arc) bool {
		mark, starved := marks[component[a.From]]
		if starved {
			unserved := ir.Not(a.step.Serves(mark))
			about := fmt.Sprintf("%s puts off the obligation: %s", stepOf(a.step.Transition), g.System.Marks[mark].Name)
			g.claimOf(a, fmt.Sprint("unfair", number), about, formula{unserved, unserved})
			a.left = ir.And(a.left, ir.Not(a.step.Demands(g.System.Marks[mark])))
		}
		return starved && a.left == ir.False
	})
}

// Demands says that the step is one of those of which a fair path has only finitely many, unless it
// serves a mark infinitely often.
func (s *Step) Demands(m system.Mark) *ir.Term {
	if m.Request != nil {
		return s.Serves(*m.Request)
	}
	return ir.Truth(!m.IsRequest)
}

func (g *generator) claimOf(a *arc, kind, about string, goal formula) {
	if goal.shown != ir.True {
		g.claim(fmt.Sprintf("%s.e%d", kind, a.index), about, a.From, a.step, a.left, goal)
	}
}

// Stays says that a rank is not raised.
func Stays(before, after *ir.Term) *ir.Term {
	before, after = alike(before, after)
	return ir.Le(after, before)
}

// Falls says that a rank is counted down: it was at least 0, and is now lower by at least 1.
func Falls(before, after *ir.Term) *ir.Term {
	return ir.And(Stays(before, ir.Number(0)), ir.Le(alike(ir.Number(1), ir.Sub(alike(before, after)))))
}

// alike brings two numbers to one sort.
func alike(a, b *ir.Term) (*ir.Term, *ir.Term) {
	switch a.Type {
	case b.Type:
		return a, b
	case ir.Real:
		return a, ir.ToReal(b)
	default:
		return ir.ToReal(a), b
	}
}
