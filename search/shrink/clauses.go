package shrink

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostRows  = 2000   // of a graph that is restated as clauses
	mostTests = 60_000 // facts times configurations, for which a solver is asked which hold where
)

// A clause holds in every node of a proof.
type clause struct {
	shown     *ir.Term   // over wholes, and perhaps with quantifiers that the lowering would spell out
	instances []*ir.Term // what that comes to over the slots
	cost      int
}

func (c *clause) formula() *ir.Term { return ir.And(c.instances...) }

// A configuration is the nodes that agree on the slots which all nodes fix.
type configuration struct {
	values ir.Bindings
	nodes  []int
	facts  []*ir.Term
	holds  map[*ir.Term]bool // those, and the others' facts that are known to follow
}

// fixedSlots are those that all nodes fix.
func (s *subject) fixedSlots() []*ir.Term {
	var slots []*ir.Term
	fixing := map[*ir.Var]int{}
	for _, n := range s.proof.Nodes {
		for _, f := range n.Fixed {
			fixing[f.Slot]++
			if fixing[f.Slot] == len(s.proof.Nodes) {
				slots = append(slots, f.Slot.Term())
			}
		}
	}
	return slots
}

func valuesOf(fixed []system.Update) ir.Bindings {
	values := ir.Bindings{}
	for _, f := range fixed {
		values[f.Slot.Term()] = f.Value
	}
	return values
}

func (s *subject) configurations(slots []*ir.Term) []*configuration {
	var all []*configuration
	byValues := map[string]*configuration{}
	for i, n := range s.proof.Nodes {
		values := valuesOf(n.Fixed)
		key := fmt.Sprint(ir.Map(slots, func(slot *ir.Term) *ir.Term { return values[slot] }))
		if byValues[key] == nil {
			byValues[key] = &configuration{values: values, holds: map[*ir.Term]bool{}}
			all = append(all, byValues[key])
		}
		byValues[key].nodes = append(byValues[key].nodes, i)
	}
	for _, c := range all {
		common, own := s.factsOf(c, slots)
		c.facts = vcgen.Unique(append(common, ir.Or(ir.Map(own, func(facts []*ir.Term) *ir.Term { return ir.And(facts...) })...)))
	}
	return all
}

// factsOf gives what all the nodes of a configuration say, and what each says beside that.
func (s *subject) factsOf(c *configuration, slots []*ir.Term) (common []*ir.Term, own [][]*ir.Term) {
	own = ir.Map(c.nodes, func(i int) []*ir.Term {
		n := s.proof.Nodes[i]
		others := vcgen.Node{Fixed: filter(n.Fixed, func(f system.Update) bool { return !slices.Contains(slots, f.Slot.Term()) })}
		return slices.Concat(ir.Conjuncts(others.Configuration()), ir.Conjuncts(n.Under(n.Invariant)))
	})
	common = filter(own[0], func(fact *ir.Term) bool {
		return !slices.ContainsFunc(own, func(facts []*ir.Term) bool { return !slices.Contains(facts, fact) })
	})
	return common, ir.Map(own, func(facts []*ir.Term) []*ir.Term {
		return filter(facts, func(fact *ir.Term) bool { return !slices.Contains(common, fact) })
	})
}

// clauses together say just what the nodes do. With a solver they are more general, and some follow from others.
func (s *subject) clauses(o *oracle.Oracle) ([]*clause, error) {
	slots := s.fixedSlots()
	all := s.configurations(slots)
	facts, err := s.facts(all, slots, o)
	if err != nil {
		return nil, err
	}
	t := newTable(slots, ir.Map(all, func(c *configuration) ir.Bindings { return c.values }))
	var clauses []*clause
	seen := map[*ir.Term]bool{ir.True: true}
	add := func(cubes []cube, fact *ir.Term) {
		for _, q := range cubes {
			if formula := ir.Implies(t.formula(q), fact); !seen[formula] {
				seen[formula] = true
				clauses = append(clauses, &clause{s.words.Gather(formula), []*ir.Term{formula}, choiceCost*len(q) + costOf(fact)})
			}
		}
	}
	add(t.absent(s.ctx), ir.False)
	for _, fact := range facts {
		var stated, failing []row
		for i, c := range all {
			if slices.Contains(c.facts, fact) {
				stated = append(stated, t.rows[i])
			} else if !c.holds[fact] {
				failing = append(failing, t.rows[i])
			}
		}
		if s.ctx.Err() == nil {
			add(t.cover(stated, failing), fact)
		}
	}
	return clauses, s.ctx.Err()
}

// facts lists those of all configurations. A solver, if there is one, finds where else each holds.
func (s *subject) facts(all []*configuration, slots []*ir.Term, o *oracle.Oracle) ([]*ir.Term, error) {
	list := func() []*ir.Term {
		return vcgen.Unique(slices.Concat(ir.Map(all, func(c *configuration) []*ir.Term { return c.facts })...))
	}
	if o == nil || len(all) == 1 || len(all)*len(list()) > mostTests {
		return list(), nil
	}
	for _, c := range all {
		c.facts = vcgen.Unique(slices.Concat(c.facts, slices.Concat(ir.Map(c.facts, weakenings)...)))
	}
	facts := list()
	for _, c := range all {
		premises := ir.Map(slots, func(slot *ir.Term) *ir.Term { return ir.Eq(slot, c.values[slot]) })
		premises = filter(slices.Concat(premises, c.facts, ir.Conjuncts(s.system.Axioms)), isPlain)
		open := filter(facts, func(f *ir.Term) bool { return isPlain(f) && !slices.Contains(c.facts, f) })
		following, err := houdini.Consequences(o, vcgen.Total(ir.And(premises...)), ir.Map(open, vcgen.Total))
		if err != nil {
			return nil, err
		}
		for _, fact := range open {
			c.holds[fact] = c.holds[fact] || slices.Contains(following, vcgen.Total(fact))
		}
	}
	return facts, nil
}

// weakenings of a comparison may hold in more configurations: the halves of an equation, and the same sum against 0.
func weakenings(fact *ir.Term) []*ir.Term {
	atom, _ := ir.Atom(fact)
	if !slices.Contains([]ir.Op{ir.OpEq, ir.OpLe, ir.OpLt}, atom.Op) || !atom.Args[0].Type.Numeric() {
		return nil
	}
	sum, limit, zero := atom.Args[0], atom.Args[1], ir.Literal(atom.Args[0].Type, new(big.Rat))
	candidates := []*ir.Term{ir.Le(sum, limit), ir.Le(limit, sum), ir.Le(sum, zero), ir.Le(zero, sum), ir.Lt(sum, zero), ir.Lt(zero, sum), ir.Not(ir.Eq(sum, zero))}
	return filter(candidates, func(weaker *ir.Term) bool { return ir.Under(fact, weaker) == ir.True })
}

// What a reader pays for each condition on a configuration, and for each variable and each number that is compared with.
const (
	choiceCost   = 3
	variableCost = 1
	numberCost   = 8
)

func costOf(fact *ir.Term) (cost int) {
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpVar:
			cost += variableCost
		case t.Op == ir.OpOr:
			cost += len(t.Args)
		case t.Op == ir.OpEq && isOffset(t.Args[1]), t.Op == ir.OpLe && isOffset(t.Args[1]) && t.Args[1] != ir.Number(-1):
			cost += numberCost
		}
		return true
	}, fact)
	return cost
}

func isOffset(t *ir.Term) bool { return t.Op == ir.OpLit && t.Type.Numeric() && t.Num.Sign() != 0 }
