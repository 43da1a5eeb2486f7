package soak

// objectClaim is about the clients of an object, whose operation is Op or R itself. The evaluator judges
// these by the calls that the front end marks; package objects has definitions of its own.
func (g generator) objectClaim(c Case) Case {
	g.hasCall, g.lemmas = true, !g.chance(3)
	c.procedure = g.procedure()
	if !g.lemmas && !g.chance(3) {
		c.header += g.under()
	}
	inner := g.withCount("own")
	inner.inBranches, inner.procedureIn = 1, 0
	c.operation = piece(fixed, "procedure Op: 0..2; var own: 0..2 = 0; begin %s; return %s end;\n", inner.statement(1+g.pick(3)), inner.operand())
	switch call := g.any("Op", "Op", "R(1, a, b)"); g.pick(3) {
	case 0:
		c.givens, c.goal = g.clients(call), piece(fixed, "lockfree(Op, R)")
		if g.lemmas && g.chance(3) {
			return g.meeting(c)
		}
	case 1:
		c.givens, c.goal = g.clients("Op"), piece(fixed, "linearizable(Op -> "+g.any("Any", "Any", "Nought", "Tick", "Once")+")")
	default:
		spec := g
		spec.hasCall, spec.risky = g.chance(2), g.chance(8)
		c.givens, c.goal = g.clients(call), piece(fixed, "refines(begin loop %s end)", spec.statement(1+g.pick(3)))
	}
	if g.lemmas {
		return g.withLemma(c)
	}
	return c
}

// meeting gives R two branches, of which one may wait for the other, and the lemma that the whole never waits.
func (g generator) meeting(c Case) Case {
	g.flags, g.counts, g.hasArray, g.risky = []string{"p", "q"}, nil, false, false
	layout := "begin var met = %s in " + g.any("", "unfair ", "unfair ") + "cobegin begin await met; %s end || begin %s; met := true end coend end"
	c.procedure = piece(statement, layout, g.value(), g.assignment(), g.assignment())
	c.ensures, c.hints = piece(fixed, " ensures finite and always not blocked;"), piece(fixed, "  using R;\n")
	return c
}

// clients are one, two or any number of branches that make a call.
func (g generator) clients(call string) *tree {
	client := func() *tree {
		return piece(statement, g.any(call, call, "begin "+call+"; "+call+" end", "begin loop "+call+" end"))
	}
	g.hasCall, g.inBranches = false, 2
	return alone(g.oneOf(
		option{2, client},
		option{3, func() *tree { return piece(statement, "cobegin %s || %s coend", client(), client()) }},
		option{2, func() *tree { return piece(statement, "cobegin %s || %s coend", client(), g.statement(1+g.pick(2))) }},
		option{1, func() *tree { return piece(statement, "cobegin each i: 1..N do %s coend", client()) }},
	))
}

// rightSides are specifications for Op. One allows every result, and one blocks at its second call.
var rightSides = []declaration{
	{"abstract", "var abstract: 0..2 = 0"},
	{"Any", "procedure Any: 0..2; begin abstract := ?; return abstract end"},
	{"Nought", "procedure Nought: 0..2; begin return 0 end"},
	{"Tick", "procedure Tick: 0..2; begin choose skip [] abstract := (abstract + 1) mod 3 end; return abstract end"},
	{"Once", "procedure Once: 0..2; var any: 0..2 = ?; begin await abstract = 0; abstract := 1; return any end"},
}
