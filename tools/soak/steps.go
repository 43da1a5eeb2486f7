package soak

// placeAtoms speak of the places that placed makes. A case that does not reach them is refused, and made again.
var placeAtoms = templates{total: []string{"at(here)", "at(here)", "at(there)", "count(here) > #", "count(here) = count(there)", "at(here, #)"}}

// placed is a statement at a place, or an assertion about the places.
func (g generator) placed(size int) *tree {
	if g.risky && g.chance(5) {
		return piece(statement, "begin assert %s or %s; %s end", g.total().from(1, condition, placeAtoms).build(), g.atom(), g.statement(size))
	}
	return piece(statement, "begin "+g.any("here", "here", "there")+": %s end", g.statement(size))
}

// placesClaim is about who is where. It is also made of a program in an environment.
func (g generator) placesClaim() (givens, goal *tree) {
	g.places = true
	program := g.program(3 + g.pick(5))
	if g.chance(3) {
		g.inBranches++
		program = piece(formula, "begin %s end", piece(fixed, "cobegin each i: 0..1 do %s coend", g.withConstant("i").statement(2+g.pick(4))))
	}
	givens = alone(program.parts[0])
	if g.chance(5) {
		givens = given(program, g.environment())
	}
	g.places, g.data.atoms = false, placeAtoms
	return givens, g.goal()
}

// under is the clause for a model that is finer than fused.
func (g generator) under() string { return "  under " + g.any("split", "sc", "tso", "pso") + ";\n" }
