package shrink

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// cycles follows the rounds of a proof as package vcgen does, to tell which nodes each one speaks of.
type cycles struct {
	*subject
	table     *table // with a row for each node
	edges     []int  // that may still lie on a fair cycle
	component []int
}

// rounds words each rank, and each obligation that some cycles put off.
func (s *subject) rounds() (lines []string) {
	if len(s.proof.Rounds) == 0 {
		return nil
	}
	c := &cycles{subject: s, table: s.nodeTable()}
	recurring := s.system.Recurring()
	for i, e := range s.proof.Edges {
		if recurring[e.Transition] && s.mayLast(s.proof.Nodes[e.From]) {
			c.edges = append(c.edges, i)
		}
	}
	for _, round := range s.proof.Rounds {
		c.keepCycles()
		lines = append(lines, c.ranks(round)...)
		c.edges = filter(c.edges, func(e int) bool { return !slices.Contains(round.Spent, e) })
		c.keepCycles()
		lines = append(lines, c.starve(round)...)
	}
	return lines
}

// nodeTable has a column for each fixed slot, and for each atom that splits a configuration.
func (s *subject) nodeTable() *table {
	columns, splits := s.fixedSlots(), s.splits()
	rows := make([]ir.Bindings, len(s.proof.Nodes))
	for i, n := range s.proof.Nodes {
		rows[i] = valuesOf(n.Fixed)
		for _, literal := range splits[i] {
			atom, holds := ir.Atom(literal)
			columns, rows[i][atom] = append(columns, atom), ir.Truth(holds)
		}
	}
	return newTable(vcgen.Unique(columns), rows)
}

func (c *cycles) keepCycles() {
	successors := make([][]int, len(c.proof.Nodes))
	for _, i := range c.edges {
		e := c.proof.Edges[i]
		successors[e.From] = append(successors[e.From], e.To)
	}
	c.component = system.Components(successors)
	c.edges = filter(c.edges, func(i int) bool { return c.component[c.proof.Edges[i].From] == c.component[c.proof.Edges[i].To] })
}

// nodes lists those that are still on a cycle.
func (c *cycles) nodes() []int {
	return slices.Compact(slices.Sorted(slices.Values(ir.Map(c.edges, func(i int) int { return c.proof.Edges[i].From }))))
}

// where tells the wanted nodes from the others that are still on a cycle.
func (c *cycles) where(wanted func(node int) bool) *ir.Term {
	var rows, others []row
	for _, node := range c.nodes() {
		if wanted(node) {
			rows = append(rows, c.table.rows[node])
		} else {
			others = append(others, c.table.rows[node])
		}
	}
	return ir.Or(ir.Map(c.table.cover(rows, others), c.table.formula)...)
}

// ranks has one line for all the nodes whose ranks differ only by a number.
func (c *cycles) ranks(round vcgen.Round) (lines []string) {
	var shapes []*ir.Term
	shapeOf, offsets := map[int]*ir.Term{}, map[*ir.Term][]*big.Rat{}
	for _, node := range c.nodes() {
		if rank := round.Ranks[node]; rank != nil {
			linear := ir.AsLinear(rank)
			shapeOf[node] = ir.Linear{Parts: linear.Parts}.Term(rank.Type)
			shapes, offsets[shapeOf[node]] = append(shapes, shapeOf[node]), append(offsets[shapeOf[node]], linear.Constant)
		}
	}
	for _, shape := range vcgen.Unique(shapes) {
		line := c.rank(shape, slices.MinFunc(offsets[shape], (*big.Rat).Cmp), slices.MaxFunc(offsets[shape], (*big.Rat).Cmp))
		if line == "" {
			continue
		}
		if where := c.where(func(node int) bool { return shapeOf[node] == shape }); where != ir.True {
			line += ", where " + c.words.Cases(where)
		}
		lines = append(lines, line)
	}
	return lines
}

// rank is empty for one that is always 0.
func (c *cycles) rank(shape *ir.Term, least, most *big.Rat) string {
	number := fmt.Sprintf("a number from %s to %s that depends on where the branches stand", least.RatString(), most.RatString())
	switch {
	case least.Cmp(most) != 0 && shape.Op == ir.OpLit:
		return number
	case least.Cmp(most) != 0:
		return c.words.Term(shape) + ", plus " + number
	case least.Sign() == 0 && shape.Op == ir.OpLit:
		return ""
	}
	return c.words.Term(ir.Add(shape, ir.Literal(shape.Type, least)))
}

// starve has one line for all the components that put off the same obligation, and drops them
// unless that is a response.
func (c *cycles) starve(round vcgen.Round) (lines []string) {
	marks := map[int]int{} // by component
	for _, node := range slices.Sorted(maps.Keys(round.Starved)) {
		if other, known := marks[c.component[node]]; !known || round.Starved[node] < other {
			marks[c.component[node]] = round.Starved[node]
		}
	}
	for _, mark := range slices.Compact(slices.Sorted(maps.Values(marks))) {
		starves := func(node int) bool {
			own, known := marks[c.component[node]]
			return known && own == mark
		}
		if where := c.where(starves); where != ir.False {
			lines = append(lines, putOff(c.words, c.system, where, mark, nil))
		}
		if c.system.Marks[mark].Unconditional() {
			c.edges = filter(c.edges, func(e int) bool { return !starves(c.proof.Edges[e].From) })
		}
	}
	return lines
}

// putOff says that no step serves a mark while a condition holds.
func putOff(words *phrase.Printer, sys *system.System, condition *ir.Term, index int, member *ir.Term) string {
	while := "in all remaining states, "
	if condition != ir.True {
		while = "while " + words.Cases(condition) + ", "
	}
	mark := sys.Marks[index]
	if mark.Request != nil {
		return while + "it never happens that " + words.Mark(index, member) + ", so by fairness only finitely often " + words.Mark(*mark.Request, member)
	}
	if who := words.Branch(mark.Thread, member); who != "" && (member != nil || mark.Member == nil) {
		return while + who + " can move, and fairness makes it"
	}
	return while + "this is put off, which it cannot be for ever: " + words.Mark(index, member)
}
