package soak

// failingClaim asks whether a program with a check starts, where that depends on what stands beside it.
func (g generator) failingClaim() (givens, goal *tree) {
	f := g.around(1 + g.pick(2))
	if g.chance(3) {
		return given(piece(formula, "skip")), piece(formula, g.any("", "not ")+"choose spec %s [] skip end", f)
	}
	// Inside a program, the failure also ends what the formulas beside it demand.
	place := g.any("%s", "begin spec %s end", "begin cobegin spec %s || skip coend end", "(%s chop true)")
	return given(piece(formula, "init"), piece(formula, place, f)), piece(formula, "true")
}

// around puts a program that may fail under some connectives.
func (g generator) around(depth int) *tree {
	if depth == 0 {
		check := g.any("assert %s", "assert %s", "skip; assert %s", "a := not a; assert %s", "var t = a in assert %s; a := not t")
		return piece(formula, "begin "+check+" end", g.atom())
	}
	sides := []*tree{g.around(depth - 1), g.beside(g.pick(3))}
	if g.chance(4) {
		return piece(formula, g.any("(always %s)", "(eventually %s)", "next(%s)", "next(%s)", "wnext(%s)"), sides[0])
	}
	first := g.pick(2)
	return piece(formula, "(%s "+g.any("or", "or", "and", "and", "and", "until", "unless", "->", "chop")+" %s)", sides[first], sides[1-first])
}

// beside is a formula that hides a state formula under operators which the lowering may flatten or drop.
func (g generator) beside(depth int) *tree {
	if depth == 0 {
		return g.total().atom()
	}
	inner := g.beside(depth - 1)
	return g.oneOf(
		option{2, func() *tree { return g.linear(depth) }},
		option{3, func() *tree { return piece(formula, "(%s "+g.any("and", "or")+" %s)", inner, g.linear(1)) }},
		option{1, func() *tree { return piece(formula, "(%s "+g.any("and", "or")+" %s)", inner, g.around(0)) }},
		option{3, func() *tree { return piece(formula, g.any("next(%s)", "wnext(%s)"), inner) }},
		option{3, func() *tree {
			return piece(formula, g.any("(%s chop last)", "(step chop %s)", "(last chop %s)", "begin spec %s end", "(hide h: bool :: %s)", "(false until %s)"), inner)
		}},
	)
}
