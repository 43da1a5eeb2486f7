package soak

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// withLemma gives a case a lemma, and tries for one that is true.
func (g generator) withLemma(c Case) Case {
	const attempts, effort = 12, 100
	for range attempts {
		c.ensures, c.before, c.hints = nothing, nothing, piece(fixed, "  using L;\n")
		switch {
		case !mentions(c.givens.String()+c.operation.String(), "R") || g.chance(8):
			c.before = g.lemmaBeside(c)
		case g.chance(3):
			c.ensures, c.hints = g.ensures(), piece(fixed, "  using R;\n")
		default:
			c.before = g.callLemma()
		}
		p, err := load(c)
		if err == nil && p.hasTrueLemma(effort) {
			break
		}
	}
	return c
}

// afterRecursion has a lemma whose frame needs a write that no unfolding of the recursion reaches.
func (g generator) afterRecursion(c Case) Case {
	c.before = piece(fixed, "theorem L;\n  given Deep;\n  show "+g.any("true", "finite", "step")+";\n")
	c.givens, c.hints = alone(piece(fixed, "begin Deep; %s end", g.statement(1))), piece(fixed, "  using L;\n")
	if g.chance(2) {
		c.goal = piece(formula, "unchanged(a)")
	}
	return c
}

// lemmaBeside is about no call: it has the givens of the case itself, or is a law of logic.
func (g generator) lemmaBeside(c Case) *tree {
	if c.Family != Lemma || g.chance(3) {
		g = g.withConstant("j")
		return piece(fixed, "theorem L(j: 0..2);\n%s  show %s;\n", given(g.linear(1)), g.goal())
	}
	return piece(fixed, "theorem L;\n%s%s  show %s;\n", given(c.givens.parts[0]), given(g.environment()), g.goal())
}

func (g generator) callLemma() *tree {
	g.flags, g.counts, g.hasArray = []string{"a", "b"}, nil, false
	header, call := "theorem L", "R("+g.any("0", "1")+", a, b)"
	if !g.chance(4) {
		g, header, call = g.withConstant("j"), "theorem L(j: "+g.any("0..2", "0..2", "0..1")+")", "R(j, a, b)"
	}
	return piece(fixed, header+";\n  given "+call+", %s;\n  show %s;\n", g.premise(), g.promise(call))
}

func (g generator) ensures() *tree {
	g.flags, g.counts, g.hasArray = []string{"p", "q"}, nil, false
	g = g.withConstant("m")
	if g.chance(2) {
		return piece(fixed, " ensures %s;", g.promise("true"))
	}
	return piece(fixed, " ensures %s -> %s;", g.premise(), g.promise("true"))
}

// premise is something that a lemma may ask of the surroundings of a call.
func (g generator) premise() *tree {
	both := "(always stable(" + g.flags[0] + ", " + g.flags[1] + "))"
	return g.oneOf(
		option{2, func() *tree { return piece(formula, "true") }},
		option{2, func() *tree { return piece(formula, both) }},
		option{2, func() *tree { return piece(formula, "(%s and "+both+")", g.total().condition()) }},
		option{1, func() *tree { return piece(formula, "(%s)", g.total().condition()) }},
		option{2, g.environment},
	)
}

// promise is something that a lemma may say of a call.
func (g generator) promise(call string) *tree {
	return g.oneOf(
		option{3, g.goal},
		option{2, func() *tree { return piece(formula, g.any("finite", "more", "(always not blocked)", "step")) }},
		option{2, func() *tree { return piece(formula, "everystep(%s)", g.comparison("'", "")) }},
		option{2, func() *tree { return piece(formula, "finally(%s)", g.total().condition()) }},
		option{2, func() *tree { return piece(formula, "everystep(frame("+g.any(g.flags...)+"))") }},
		option{2, func() *tree {
			frame := "frame(" + g.any(append([]string{""}, g.flags...)...) + ")"
			return piece(formula, g.any("box(step and unchanged("+g.flags[0]+", "+g.flags[1]+"), "+frame+")", "(not diamond(step and "+frame+", fires("+g.flags[0]+")))", "(always "+frame+")"))
		}},
		option{2, func() *tree { return piece(formula, "(("+call+") or %s)", g.linear(1)) }},
	)
}

// static is a theorem about numbers alone, with a lemma and perhaps a rank for induction.
func (g generator) static(c Case) Case {
	g.flags, g.counts, g.constants = nil, nil, []string{"i", "i", "j", "N"}
	header := func(name string) string {
		return "theorem " + name + "(i: " + g.any("nat", "nat", "int", "1..N") + "; j: " + g.any("nat", "int", "0..2") + ");\n"
	}
	c.before = piece(fixed, header("L")+"%s  show %s;\n%s", given(g.claimOnNumbers()), g.claimOnNumbers(), g.induction())
	c.header, c.givens, c.goal = header("T"), given(g.claimOnNumbers()), g.claimOnNumbers()
	c.hints = piece(fixed, "%s  using L;\n", g.induction())
	return c
}

func (g generator) induction() *tree {
	return piece(fixed, g.any("", "  decreases i;\n", "  decreases j, i;\n", "  decreases N - i;\n", "  decreases -i;\n"))
}

func (g generator) claimOnNumbers() *tree {
	side := func() *tree {
		return g.filled(number, g.any("#", "# + #", "# - #", "# * #", "# div #", "# mod #", "Sum(#)", "Sum(# + 1)", "Sum(abs(#))", "Down(#)", "min(#, #)"))
	}
	atom := func() *tree {
		return piece(condition, "%s "+g.any("=", "<>", "<>", "<=", "<=", ">=", "<")+" %s", side(), side())
	}
	if g.chance(2) {
		return atom()
	}
	return piece(condition, "(%s "+g.any("or", "or", "->", "and")+" %s)", atom(), atom())
}

// hasTrueLemma has a time limit beside its budget, which a search for the first states does not heed.
func (p problem) hasTrueLemma(effort int) bool {
	const limit = 3 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return len(p.trueLemmas(withBudget(ctx, effort))) > 0
}

// trueLemmas lists those lemmas of the theorem that it may use, and that a short search proves.
func (p problem) trueLemmas(ctx context.Context) []*ir.Theorem {
	return slices.DeleteFunc(slices.Clone(p.theorem.Using), func(lemma *ir.Theorem) bool {
		sys, _ := wholeRuns(ctx, problem{p.file, lemma}, lower.Options{})
		if sys == nil || lemma.Unfit(p.theorem) != "" {
			return true
		}
		outcome, err := explore.Search(ctx, sys, explore.Options{Jobs: 1, NoReduction: true, MaxStates: 2000})
		return err != nil || outcome.Kind != explore.Empty
	})
}
