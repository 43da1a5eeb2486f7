package soak

import "slices"

func (g generator) variable() string { return g.any(slices.Concat(g.flags, g.counts)...) }

// comparison relates two versions of variables, each with its primes.
func (g generator) comparison(left, right string) *tree {
	if len(g.counts) > 0 && g.chance(2) {
		return piece(formula, "("+g.any(g.counts...)+left+" "+g.relation()+" "+g.any(g.counts...)+right+")")
	}
	return piece(formula, "("+g.any(g.flags...)+left+" "+g.any("=", "<>", "->")+" "+g.any(g.flags...)+right+")")
}

// reliance is a formula about the environment's step.
func (g generator) reliance() *tree {
	return g.oneOf(
		option{3, func() *tree { return piece(formula, "stable("+g.variable()+")") }},
		option{2, func() *tree { return g.comparison("''", g.any("'", "'", "")) }},
		option{1, func() *tree { return piece(formula, "((%s)' -> stable("+g.variable()+"))", g.total().atom()) }},
	)
}

// action is a formula about one step.
func (g generator) action() *tree {
	g = g.total()
	return g.oneOf(
		option{8, func() *tree { return piece(formula, "(%s)", g.condition()) }},
		option{2, func() *tree { return piece(formula, "(%s)"+g.any("'", "'", "''"), g.atom()) }},
		option{2, func() *tree { return g.comparison("'", "") }},
		option{2, g.reliance},
		option{3, func() *tree { return piece(formula, g.any("blocked", "(not blocked)", "last", "more")) }},
		option{1, func() *tree { return piece(formula, g.any("frame(", "unchanged(")+g.variable()+")") }},
		option{1, func() *tree { return piece(formula, g.any("frame(", "unchanged(")+g.flag()+")") }},
	)
}

var (
	unaryLayouts = []string{
		"(not %s)", "(not %s)", "(always %s)", "(always %s)", "(eventually %s)", "(eventually %s)", "(always eventually %s)",
		"(eventually always %s)", "next(%s)", "wnext(%s)", "everystep(%s)", "finally(%s)",
	}
	binaryLayouts = []string{
		"(%s and %s)", "(%s and %s)", "(%s or %s)", "(%s -> %s)", "(%s <-> %s)", "(%s until %s)", "(%s unless %s)", "(%s leadsto %s)",
	}
)

// linear is a formula of linear temporal logic.
func (g generator) linear(size int) *tree {
	if size <= 0 {
		return g.action()
	}
	if g.chance(2) {
		left := g.pick(size)
		return piece(formula, g.any(binaryLayouts...), g.linear(left), g.linear(size-1-left))
	}
	return piece(formula, g.any(unaryLayouts...), g.linear(size-1))
}

// formula has about so many operators of any kind.
func (g generator) formula(size int) *tree {
	if size <= 0 {
		return g.oneOf(
			option{5, g.action},
			option{1, func() *tree { return piece(formula, g.any("step", "step", "finite", "inf")) }},
		)
	}
	left := g.pick(size)
	right := size - 1 - left
	return g.oneOf(
		option{10, func() *tree { return piece(formula, g.any(unaryLayouts...), g.formula(size-1)) }},
		option{7, func() *tree { return piece(formula, g.any(binaryLayouts...), g.formula(left), g.formula(right)) }},
		option{4, func() *tree { return piece(formula, "(%s chop %s)", g.stretch(left), g.formula(right)) }},
		option{2, func() *tree { return piece(formula, "star(%s)", g.stretch(size-1)) }},
		option{3, func() *tree { return piece(formula, "begin %s end", g.statement(size+1)) }},
		option{1, func() *tree {
			return piece(formula, "(if %s then %s else %s)", g.action(), g.formula(left), g.formula(right))
		}},
		option{2, func() *tree { return g.quantified(size) }},
		option{2, func() *tree {
			h := g.name("h")
			if g.chance(4) {
				return piece(formula, "(hide "+h+": 0..2 :: %s)", g.withCount(h).formula(size-1))
			}
			return piece(formula, "(hide "+h+": bool :: %s)", g.withFlag(h).formula(size-1))
		}},
		option{2, func() *tree { return g.restarted(size) }},
		option{weightIf(g.chance(2), 1), func() *tree { return g.modal(min(size, 2)) }},
	)
}

// quantified binds a number. One from a range that is too wide to spell out is tied to a small one.
func (g generator) quantified(size int) *tree {
	k := g.name("k")
	binder := k + ": " + g.any("0..2", "0..20", "0..2000", "int")
	body := g.withConstant(k).formula(size - 1)
	if g.chance(4) {
		return piece(formula, "("+g.any("forall ", "exists ")+k+": 0..2 :: %s)", body)
	}
	link := g.filled(fixed, g.any("# = "+k, "# = "+k, "(if @ then 0 else 1) = "+k, "(0 <= "+k+" and "+k+" <= #)"))
	return piece(formula, g.any("(forall "+binder+" :: %s -> %s)", "(forall "+binder+" :: always (%s -> %s))", "(exists "+binder+" :: %s and %s)"), link, body)
}

// restarted starts a compound formula again and again, so that its instances may overlap.
func (g generator) restarted(size int) *tree {
	compound := g.oneOf(
		option{2, func() *tree { return piece(formula, "(begin %s end chop %s)", g.statement(size), g.formula(0)) }},
		option{2, func() *tree { return piece(formula, "(begin %s end chop true)", g.local(size)) }},
		option{3, func() *tree { return piece(formula, "(%s chop %s)", g.stretch(size/2), g.linear(1)) }},
		option{1, func() *tree { return g.quantified(size) }},
	)
	return piece(formula, g.any("(always (%s or %s))", "(always (%s -> not %s))", "((%s or %s) until last)"), g.action(), compound)
}

func (g generator) modal(size int) *tree {
	system := piece(formula, "(%s and %s)", g.program(size), g.environment())
	return piece(formula, g.any("box(%s, %s)", "diamond(%s, %s)"), system, g.goal())
}

// stretch is a formula that often says how long it lasts.
func (g generator) stretch(size int) *tree {
	if g.chance(2) {
		return g.formula(size)
	}
	return piece(formula, "("+g.any("finite", "finite", "step", "more")+" and %s)", g.formula(size))
}

// stutterless is a goal that cannot tell a step that changes nothing, as reductions and SPIN need.
func (g generator) stutterless() *tree {
	p := func() *tree { return piece(formula, "(%s)", g.total().condition()) }
	return g.oneOf(
		option{3, func() *tree { return piece(formula, g.any("(always %s)", "(eventually %s)"), p()) }},
		option{3, func() *tree { return piece(formula, "(always not (%s and %s and %s))", p(), p(), p()) }},
		option{2, func() *tree { return piece(formula, g.any("(always eventually %s)", "(eventually always %s)"), p()) }},
		option{3, func() *tree {
			return piece(formula, g.any("(%s leadsto %s)", "(%s until %s)", "((eventually always %s) or (eventually %s))"), p(), p())
		}},
		option{1, func() *tree { return piece(formula, "(always (%s -> (%s unless %s)))", p(), p(), p()) }},
		option{1, func() *tree { return piece(formula, "true") }},
		option{weightIf(!g.plain, 1), func() *tree { return piece(formula, "false") }},
	)
}

// goalOfStates is mostly a claim of safety that few states break, so that a lost one shows.
func (g generator) goalOfStates() *tree {
	p := func() *tree { return piece(formula, "(%s)", g.total().atom()) }
	return g.oneOf(
		option{4, func() *tree { return piece(formula, "(always not (%s and %s and %s))", p(), p(), p()) }},
		option{2, func() *tree { return piece(formula, "finally(%s or %s)", p(), p()) }},
		option{2, func() *tree { return piece(formula, g.any("(always not blocked)", "finite", "true")) }},
		option{1, func() *tree { return piece(formula, "everystep(%s or %s)", p(), g.action()) }},
		option{3, g.stutterless},
		option{weightIf(len(g.data.wholes) > 0, 4), func() *tree {
			whole := func() string { return g.any(g.data.wholes...) }
			kept := g.any("unchanged("+whole()+")", "frame(a, b, x, "+whole()+")", "frame(a, b, x, "+whole()+", "+whole()+")")
			return piece(formula, "everystep(%s or "+kept+")", p())
		}},
	)
}

// goal is something that one might claim of a program.
func (g generator) goal() *tree {
	p := func() *tree { return piece(formula, "(%s)", g.total().condition()) }
	return g.oneOf(
		option{8, g.stutterless},
		option{3, func() *tree {
			return piece(formula, g.any("(always not blocked)", "(eventually last)", "inf", "(always eventually not blocked)"))
		}},
		option{2, func() *tree { return piece(formula, "finally(%s or %s)", p(), p()) }},
		option{2, func() *tree {
			return piece(formula, "(always not (%s and %s and next(%s)))", p(), g.action(), g.action())
		}},
		option{4, func() *tree { return g.linear(1 + g.pick(3)) }},
		option{2, func() *tree { return g.formula(1 + g.pick(3)) }},
	)
}
