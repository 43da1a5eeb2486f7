package soak

import (
	"regexp"
	"slices"
	"strings"
)

// A Family is a kind of theorem.
type Family string

// The families. All but Unbounded have finitely many states.
const (
	Closed     Family = "closed"     // a parallel program left alone
	Plain      Family = "plain"      // the same, in the part of the language that Promela has too
	Open       Family = "open"       // a program, perhaps with formulas as processes, in an environment
	Logic      Family = "logic"      // any formulas
	Refinement Family = "refinement" // a program or a formula against a variant of itself
	Lemma      Family = "lemma"      // a theorem that uses another
	Modal      Family = "modal"      // box and diamond
	Unbounded  Family = "unbounded"  // a closed program with an integer
	Pinned     Family = "pinned"     // any formula on one given run
)

// Families lists each family as often as it deserves.
var Families = []Family{
	Closed, Closed, Closed, Closed, Closed, Closed, Plain, Plain, Plain, Open, Open, Open, Open, Open,
	Logic, Logic, Logic, Refinement, Refinement, Refinement, Lemma, Modal, Unbounded, Pinned, Pinned, Pinned, Pinned,
}

// A Case is a file whose last theorem is to be decided.
type Case struct {
	Family Family

	procedure    *tree // the body of R
	before       *tree // an earlier theorem
	givens, goal *tree // the givens are whole clauses
	hints        *tree
	initial      map[string]string
	run          *sketch // for Pinned: the only run of the givens
}

// The declarations. A file has those that it mentions, each of which may mention those before it.
var declarations = []struct{ name, text string }{
	{"K", "const K: 0..2;"},
	{"a", "var a: bool"}, {"b", "var b: bool"}, {"x", "var x: 0..2"}, {"y", "var y: 0..2"}, {"n", "var n: int"},
	{"v", "var v: array[0..1] of bool"},
	{"Free", "procedure Free(var p: bool); external;"},
	{"Rise", "procedure Rise(var p: bool); ensures finite and everystep(p -> p'); external;"},
	{"R", ""},
}

var word = regexp.MustCompile(`\w+`)

// String is the source of the case.
func (c Case) String() string {
	text := c.before.String() + "theorem T;\n" + c.givens.String() + "  show " + c.goal.String() + ";\n" + c.hints.String()
	for _, d := range slices.Backward(declarations) {
		switch {
		case !slices.Contains(word.FindAllString(text, -1), d.name):
		case d.name == "R":
			text = "procedure R(m: 0..2; var p, q: bool); begin " + c.procedure.String() + " end;\n" + text
		case strings.HasPrefix(d.text, "var"):
			text = d.text + c.initial[d.name] + ";\n" + text
		default:
			text = d.text + "\n" + text
		}
	}
	return text
}

// Negation is the case with the opposite goal.
func (c Case) Negation() Case {
	c.goal = piece(formula, "(not %s)", c.goal)
	return c
}

// simpler lists the cases that differ from c in one part.
func (c Case) simpler(yield func(Case) bool) {
	for _, part := range []**tree{&c.hints, &c.goal, &c.givens, &c.before, &c.procedure} {
		original := *part
		for *part = range original.simpler() {
			if !yield(c) {
				return
			}
		}
		*part = original
	}
}

// Generate makes a case that the front end accepts.
func Generate(family Family, pick Source) Case {
	for {
		g := generator{pick: pick, fresh: new(int)}
		c := g.theorem(family)
		if _, err := load(c); err == nil {
			if family == Pinned {
				return g.pin(c)
			}
			return c
		}
	}
}

// palette picks the globals. An open system gets few, since its environment multiplies them.
func (g generator) palette(family Family) generator {
	g.flags, g.risky = []string{"a", "b"}, g.chance(4)
	switch family {
	case Closed, Plain, Unbounded:
		g.counts = []string{"x", "y"}[:1+g.pick(2)]
		g.hasArray, g.plain, g.endless = g.chance(3), family == Plain, family == Unbounded
		g.loose = family == Closed && !g.hasArray && len(g.counts) == 1 && g.chance(2)
	default:
		if g.loose = g.chance(2); g.chance(2) {
			g.flags, g.counts = []string{"a"}, []string{"x"}
		}
	}
	if !g.plain && g.chance(8) {
		g.constants = []string{"K"}
	}
	return g
}

func (g generator) theorem(family Family) Case {
	g = g.palette(family)
	nothing := piece(fixed, "")
	c := Case{Family: family, procedure: nothing, before: nothing, hints: nothing, initial: g.initialValues()}
	if g.hasCall = len(g.flags) > 1 && (family == Lemma || g.chance(3)); g.hasCall {
		inner := g.withFlag("p").withFlag("q").withCount("m")
		inner.hasCall, inner.inBranches = false, 1
		c.procedure = inner.statement(1 + g.pick(3))
	}
	c.givens, c.goal = g.claim(family)
	switch {
	case family == Lemma:
		c.before, c.hints = g.lemma(), piece(fixed, "  using L;\n")
	case !g.plain && g.chance(10):
		c.hints = piece(fixed, "  invariant %s;\n", g.total().condition())
	}
	return c
}

func (g generator) initialValues() map[string]string {
	values := map[string]string{"a": " = false", "b": " = " + g.any("false", "true"), "x": " = 0", "y": " = 1", "n": " = 0", "v": " = fill(false)"}
	if !g.plain && g.chance(3) {
		delete(values, g.any("a", "b", "x"))
	}
	return values
}

func given(formulas ...*tree) *tree {
	return piece(fixed, strings.Repeat("  given %s;\n", len(formulas)), formulas...)
}

func (g generator) program(size int) *tree {
	if g.chance(3) {
		return piece(formula, "begin %s end", g.statement(size))
	}
	return piece(formula, "begin %s end", g.cobegin(size))
}

func (g generator) environment() *tree {
	return g.oneOf(
		option{2, func() *tree { return piece(formula, g.any("true", "init", "closed", "(init and closed)")) }},
		option{2, func() *tree { return piece(formula, "(always %s)", g.reliance()) }},
		option{1, func() *tree { return g.linear(2) }},
	)
}

func (g generator) claim(family Family) (givens, goal *tree) {
	switch family {
	case Plain:
		return piece(fixed, "  run %s;\n", piece(fixed, "%s", g.flat())), g.stutterless()
	case Closed, Unbounded:
		return piece(fixed, "  run %s;\n", g.program(3 + g.pick(5)).parts[0]), g.goal()
	case Open, Lemma:
		return given(g.program(2+g.pick(4)), g.environment()), g.goal()
	case Refinement:
		return g.refinement()
	case Modal:
		return given(g.action()), g.modal()
	case Pinned:
		if g.chance(2) {
			return given(g.program(2 + g.pick(5))), piece(formula, "false")
		}
		return given(g.formula(1 + g.pick(4))), piece(formula, "false")
	default:
		return given(g.formula(g.pick(4))), g.formula(1 + g.pick(3))
	}
}

// flat is one cobegin that stays one when it is shrunk.
func (g generator) flat() *tree {
	whole := g.cobegin(4 + g.pick(4))
	whole.sort = fixed
	return whole
}

func (g generator) refinement() (givens, goal *tree) {
	original := g.program(2 + g.pick(3))
	if g.chance(3) {
		original = g.formula(2 + g.pick(2))
	}
	variants := append(slices.Collect(original.simpler()), original)
	variant := variants[len(variants)-1-g.pick(len(variants))]
	if g.chance(4) {
		variant = piece(formula, "choose spec %s [] %s end", original, g.statement(2))
	}
	if g.chance(2) {
		original, variant = variant, original
	}
	return given(original, piece(formula, g.any("true", "true", "closed"))), variant
}

func (g generator) modal() *tree {
	system := piece(formula, "(%s and %s)", g.program(2+g.pick(2)), g.environment())
	claim := piece(formula, g.any("box(%s, %s)", "diamond(%s, %s)"), system, g.goal())
	return piece(formula, g.any("%s", "%s", "(not %s)", "(always %s)", "next(%s)", "(a or %s)"), claim)
}

// lemma is a claim about R that is true often enough to be used.
func (g generator) lemma() *tree {
	if !g.hasCall {
		return piece(fixed, "theorem L;\n%s  show %s;\n", given(g.linear(1)), g.goal())
	}
	goal := g.oneOf(
		option{2, g.goal},
		option{2, func() *tree { return piece(formula, g.any("true", "finite", "more", "(always not blocked)")) }},
		option{2, func() *tree { return piece(formula, "everystep(%s)", g.comparison("'", "")) }},
	)
	header := g.any("theorem L(j: 0..2);\n  given R(j, a, b)", "theorem L;\n  given R(1, a, b)")
	return piece(fixed, header+", %s;\n  show %s;\n", g.environment(), goal)
}
