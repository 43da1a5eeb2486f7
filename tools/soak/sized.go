package soak

// ofAnySize is an `each` over 1..N. A comment marks its end, so that it can be written out.
func (g generator) ofAnySize(body func(generator) *tree) *tree {
	i := g.name("i")
	inner := g.withFlag("seen[" + i + "]")
	if g.chance(2) {
		inner = inner.withConstant("(" + i + " mod 3)")
	}
	if g.chance(3) {
		inner = inner.withFlag("seen[" + i + " - 1]")
	}
	if len(g.data.assignments.total) > 0 {
		inner = inner.withFeature(partyMember(i))
	}
	return piece(fixed, "each "+i+": 1..N do begin %s end (*"+i+"*)", body(inner))
}

// familyOf is a cobegin with a family, perhaps beside another or a single branch.
func (g generator) familyOf(size int) *tree {
	g.inBranches++
	family := func() *tree { return g.ofAnySize(func(g generator) *tree { return g.statement(1 + g.pick(size)) }) }
	return g.oneOf(
		option{6, func() *tree { return piece(statement, "cobegin %s coend", family()) }},
		option{3, func() *tree { return piece(statement, "cobegin %s || %s coend", family(), g.statement(1+g.pick(2))) }},
		option{1, func() *tree { return piece(statement, "cobegin %s || %s coend", g.statement(1), family()) }},
		option{1, func() *tree { return piece(statement, "cobegin %s || %s coend", family(), family()) }},
	)
}

// sizedStatement is a statement that depends on the size.
func (g generator) sizedStatement(size int) *tree {
	k := g.name("k")
	cell := g.withFlag("seen[" + k + "]").withFlag("seen[" + k + "]").withConstant("(" + k + " mod 3)")
	loop := "for " + k + g.any(" := 1 to N", " := 1 to N", " := N downto 0") + " do "
	return g.oneOf(
		option{weightIf(!g.inAtomic && g.inBranches < 2, 3), func() *tree { return g.familyOf(size) }},
		option{4, func() *tree {
			return piece(statement, "choose %s end", g.ofAnySize(func(g generator) *tree { return g.option(size) }))
		}},
		option{2, func() *tree {
			return piece(statement, "choose %s [] %s end", g.ofAnySize(func(g generator) *tree { return g.option(size) }), g.option(1))
		}},
		option{6, func() *tree {
			cell.inAtomic, cell.inGuarded = true, cell.inGuarded || !g.inAtomic && g.chance(3)
			return piece(statement, "atomic "+loop+"%s end", cell.statement(min(size, 3)))
		}},
		option{weightIf(!g.inAtomic || g.inGuarded, 2), func() *tree {
			return piece(statement, "await "+g.any("forall ", "exists ")+k+": 1..N :: %s", cell.condition())
		}},
	)
}

// sizedClaim is a closed program with families, and a goal that may speak of each member.
func (g generator) sizedClaim() (givens, goal *tree) {
	g.sized = true
	if g.chance(4) {
		g = g.withFeature(partyMember("N"))
	}
	g.places = g.chance(3)
	program := g.familyOf(2 + g.pick(3))
	switch g.pick(6) {
	case 0:
		program = piece(statement, "begin %s; %s; %s end", g.statement(1), program, g.statement(1))
	case 1:
		program = piece(statement, "while %s do begin %s; %s end", g.condition(), program, g.assignment())
	case 2:
		program = g.sizedStatement(3)
	}
	if g.places {
		g.places, g.data.atoms = false, placeAtoms
	}
	if g.chance(3) {
		return alone(program), piece(formula, "(forall m: 1..N :: %s)", g.withFlag("seen[m]").withFlag("seen[m]").goalOfStates())
	}
	return g.withFairness(alone(program)), g.goal()
}
