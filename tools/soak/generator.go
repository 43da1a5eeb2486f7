package soak

import (
	"fmt"
	"slices"
)

// A Source makes random choices. Its result is at least 0 and less than n.
type Source func(n int) int

// A generator writes source for one scope. Numbers are of type 0..2.
type generator struct {
	pick   Source
	fresh  *int  // counts the names made so far
	biases []int // factors for the weights of options

	flags, counts     []string // the variables that can be written
	constants         []string // the numbers that cannot
	hasArray, hasCall bool     // v, and the procedure R, are in scope

	risky  bool // checks may fail
	loose  bool // `spec` and external procedures may occur
	plain  bool // only what has a translation to Promela
	sized  bool // statements may depend on N
	places bool // statements may be labelled with places
	lemmas bool // calls should be frequent
	data   feature

	inAtomic, inGuarded, inLooping bool // in an atomic; in one that may wait; in one that may loop
	loopIn, procedureIn            int  // 1 + inBranches at the innermost loop and the procedure, or 0
	inBranches                     int
}

// newGenerator favours a few options, other ones each time. Rare constructs then meet each other far
// more often than under fixed weights.
func newGenerator(pick Source) generator {
	g := generator{pick: pick, fresh: new(int), biases: make([]int, 61)}
	factors := []int{1, 1, 1, 1, 1, 1, 3, 12}
	for i := range g.biases {
		g.biases[i] = factors[pick(len(factors))]
	}
	return g
}

// An option is a way to make a tree, with its weight.
type option struct {
	weight int
	build  func() *tree
}

func weightIf(allowed bool, weight int) int {
	if allowed {
		return weight
	}
	return 0
}

func (g generator) oneOf(options ...option) *tree {
	total := 0
	for i := range options {
		options[i].weight *= g.biases[(7*len(options)+i)%len(g.biases)]
		total += options[i].weight
	}
	n := g.pick(total)
	i := slices.IndexFunc(options, func(o option) bool {
		n -= o.weight
		return n < 0
	})
	return options[i].build()
}

func (g generator) chance(oneIn int) bool { return g.pick(oneIn) == oneIn-1 }

func (g generator) any(words ...string) string { return words[g.pick(len(words))] }

func (g generator) name(stem string) string {
	*g.fresh++
	return fmt.Sprint(stem, *g.fresh)
}

// A name in scope is listed twice, so that it is used more often than those further out.
func (g generator) withFlag(name string) generator {
	g.flags = append(slices.Clip(g.flags), name, name)
	return g
}

func (g generator) withCount(name string) generator {
	g.counts = append(slices.Clip(g.counts), name, name)
	return g
}

func (g generator) withConstant(name string) generator {
	g.constants = append(slices.Clip(g.constants), name, name)
	return g
}

// total is g for expressions that cannot fail.
func (g generator) total() generator {
	g.risky = false
	return g
}

func (g generator) flag() string {
	if g.hasArray && g.chance(3) {
		return "v[" + g.index() + "]"
	}
	return g.any(g.flags...)
}

func (g generator) index() string {
	names := slices.Concat(g.constants, g.counts)
	switch {
	case len(names) == 0 || g.chance(3):
		return g.any("0", "1")
	case g.risky && g.chance(3):
		return g.any(names...)
	default:
		return g.any(names...) + " mod 2"
	}
}

func (g generator) operand() *tree {
	return piece(number, g.any(slices.Concat(g.counts, g.counts, g.constants, []string{"0", "1", "2"})...))
}

func (g generator) number() *tree {
	return g.oneOf(
		option{6, g.operand},
		g.from(8, number, g.data.numbers),
		option{4, func() *tree { return piece(number, "(%s + %s) mod 3", g.operand(), g.operand()) }},
		option{1, func() *tree { return piece(number, g.any("min", "max")+"(%s, %s)", g.operand(), g.operand()) }},
		option{1, func() *tree { return piece(number, "(if %s then %s else %s)", g.atom(), g.operand(), g.operand()) }},
		option{weightIf(g.risky, 2), func() *tree { return piece(number, "(%s "+g.any("+", "-")+" %s)", g.operand(), g.operand()) }},
		option{weightIf(g.risky && !g.plain, 1), func() *tree { return piece(number, "(2 div "+g.any(slices.Concat(g.counts, []string{"1"})...)+")") }},
	)
}

func (g generator) relation() string { return g.any("=", "=", "<>", "<", "<=", ">") }

func (g generator) atom() *tree {
	return g.oneOf(
		option{4, func() *tree { return piece(condition, g.flag()) }},
		option{3, func() *tree { return piece(condition, "not "+g.flag()) }},
		option{weightIf(len(g.constants) > 0, 2), func() *tree {
			return piece(condition, g.any(g.constants...)+" "+g.relation()+" %s", g.operand())
		}},
		option{weightIf(len(g.data.numbers.total) > 0, 4), func() *tree {
			return piece(condition, "%s "+g.relation()+" %s", g.from(1, number, g.data.numbers).build(), g.operand())
		}},
		option{weightIf(len(g.counts) > 0, 5), func() *tree {
			return piece(condition, g.any(g.counts...)+" "+g.relation()+" %s", g.operand())
		}},
		g.from(10, condition, g.data.atoms),
	)
}

func (g generator) condition() *tree {
	return g.oneOf(
		option{12, g.atom},
		option{5, func() *tree { return piece(condition, "(%s "+g.any("and", "or", "->")+" %s)", g.atom(), g.atom()) }},
		option{weightIf(!g.plain, 1), func() *tree {
			k := g.name("k")
			return piece(condition, "("+g.any("forall ", "exists ")+k+": 0..2 :: %s)", g.withConstant(k).atom())
		}},
	)
}
