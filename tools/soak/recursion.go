package soak

// inductive makes the case an `ensures` of the procedure Rec, which calls itself.
func (g generator) inductive(c Case) Case {
	g.flags, g.counts, g.hasArray = []string{"p", "q"}, nil, false
	g = g.withConstant("k")
	c.header, c.givens = "procedure Rec(k: 0..2; var p, q: bool); decreases k;\n", nothing
	c.goal = piece(formula, "(%s -> %s)", g.premise(), g.promise("true"))
	if g.chance(2) {
		c.goal = piece(formula, g.any("(always frame(p, q))", "finite", "(always not blocked)", "everystep(p -> p')"))
	}
	if g.chance(5) {
		c.header = "under " + g.any("split", "sc") + ";\n" + c.header
	}
	g.inBranches, g.procedureIn = 1, 2
	call := piece(statement, "Rec(k - 1, "+g.any("p, q", "p, q", "q, p")+")")
	beside := g
	beside.inBranches++
	deeper := g.oneOf(
		option{3, func() *tree { return piece(statement, "begin %s; %s; %s end", g.simple(), call, g.simple()) }},
		option{1, func() *tree {
			return piece(statement, "begin var own = p in Rec(k - 1, own, q); %s end", g.withFlag("own").statement(2))
		}},
		option{2, func() *tree { return piece(statement, "cobegin %s || %s coend", call, beside.statement(1+g.pick(2))) }},
		option{3, func() *tree {
			c.sampled = true
			return piece(statement, "cobegin %s || %s coend", call, beside.crowded())
		}},
	)
	c.body = piece(fixed, "begin if k = 0 then begin %s end else %s end;\n", g.simple(), deeper)
	return c
}

// crowded is a branch whose claim about a place depends on the branches of the other levels.
func (g generator) crowded() *tree {
	claim := g.any("count(here) <= 1", "count(here) = 0", "not at(here)", "(at(here) -> p)")
	return piece(statement, "begin here: %s; assert "+claim+"; %s end", g.assignment(), g.assignment())
}
