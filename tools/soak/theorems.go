package soak

import (
	"slices"
	"strings"
)

// A Family is a kind of theorem.
type Family string

// The families.
const (
	Closed      Family = "closed"      // a parallel program left alone
	Plain       Family = "plain"       // the same, in the part of the language that Promela has too
	Data        Family = "data"        // the same, over records, sequences, functions, integers and so on
	Symmetric   Family = "symmetric"   // the same, with branches that are alike, or nearly so
	Messages    Family = "messages"    // the same, with branches that share little but queues
	Open        Family = "open"        // a program, perhaps with formulas as processes, in an environment
	Logic       Family = "logic"       // any formulas
	Refinement  Family = "refinement"  // a program or a formula against a variant of itself
	Lemma       Family = "lemma"       // a theorem that uses another
	Static      Family = "static"      // a claim about numbers, with a lemma and induction
	Modal       Family = "modal"       // box and diamond
	Pinned      Family = "pinned"      // any formula on one given run
	Traced      Family = "traced"      // a larger program, among the givens, on one given run
	Sized       Family = "sized"       // a closed program with any number of branches or options
	Failing     Family = "failing"     // a program with a check, under connectives
	Thresholds  Family = "thresholds"  // a closed program over numbers and sizes at which the prover changes its method
	Elements    Family = "elements"    // the same, with elements of sequences as places
	Axioms      Family = "axioms"      // the same, with axioms, or with bounds that may fail
	Contracts   Family = "contracts"   // the same, with external procedures
	Collections Family = "collections" // the same, with sets, comprehensions and the operations on sequences
	Parametric  Family = "parametric"  // the same, with a lemma about all integers
	Models      Family = "models"      // a closed program with any data, under split, sc, tso or pso
	Places      Family = "places"      // a claim about who is at the places of a program
	Fair        Family = "fair"        // a claim of progress about loops, with unfair and strong cobegins and Streett givens
	Buffers     Family = "buffers"     // loops that write under tso or pso, so that their queues have no bound
	Objects     Family = "objects"     // lockfree, linearizable or refines, with a lemma or under a model
	Inductive   Family = "inductive"   // the ensures of a procedure that calls itself
)

// Families lists each family as often as it deserves.
var Families = []Family{
	Closed, Closed, Closed, Closed, Plain, Plain, Data, Data, Data, Data, Symmetric, Symmetric, Open, Open, Open, Open,
	Logic, Logic, Logic, Refinement, Refinement, Refinement, Lemma, Lemma, Static, Modal, Modal, Pinned, Pinned, Pinned, Pinned, Traced, Traced,
	Sized, Sized, Failing, Thresholds, Thresholds, Thresholds, Elements, Axioms, Contracts, Parametric, Collections, Collections,
	Models, Models, Places, Places, Fair, Fair, Fair, Buffers, Objects, Objects, Inductive, Messages, Messages,
}

// dataFeatures has the families whose cases are closed programs over some features.
var dataFeatures = map[Family][]feature{
	Data: features, Thresholds: thresholdFeatures, Elements: elementFeatures, Axioms: axiomFeatures,
	Contracts: contractFeatures, Parametric: parametricFeatures, Collections: collectionFeatures, Models: features,
}

// A Case is a file whose last theorem is to be decided.
type Case struct {
	Family Family

	procedure, ensures *tree // of R
	operation          *tree // the declaration of Op
	before             *tree // an earlier theorem
	body               *tree // set if the theorem is the `ensures` of a procedure, whose heading is the header
	header             string
	givens, goal       *tree // the givens are whole clauses
	hints              *tree
	initial            map[string]string
	fairness           []string // the word before each cobegin, in turn

	sampled bool      // it has more first states than the evaluator can try
	run     *namedRun // the only run of the givens, if they are pinned to one
}

var nothing = piece(fixed, "")

// String is the source of the case.
func (c Case) String() string {
	claim := "  show " + c.goal.String() + ";\n" + c.hints.String()
	if c.body != nothing {
		claim = "  ensures " + c.goal.String() + ";\n" + c.body.String()
	}
	text := c.operation.String() + c.before.String() + c.header + c.givens.String() + claim
	if mentions(text, "R") {
		text = "procedure R(m: 0..2; var p, q: bool);" + c.ensures.String() + " begin " + c.procedure.String() + " end;\n" + text
	}
	return declared(withFairnessWords(text, c.fairness), c.initial)
}

// Negation is the case with the opposite goal.
func (c Case) Negation() Case {
	c.goal = piece(formula, "(not %s)", c.goal)
	return c
}

// simpler lists the cases that differ from c in one part.
func (c Case) simpler(yield func(Case) bool) {
	for _, part := range []**tree{&c.hints, &c.goal, &c.givens, &c.body, &c.before, &c.operation, &c.ensures, &c.procedure} {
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
		g := newGenerator(pick)
		c := g.theorem(family)
		if family == Fair || family != Plain && g.chance(6) {
			c.fairness = g.fairnessWords()
		}
		if _, err := load(c); err != nil {
			continue
		}
		if family == Pinned || family == Traced || family == Lemma && g.chance(2) {
			return g.pin(c)
		}
		return c
	}
}

// withGlobals picks the globals. An open system gets few, since its environment multiplies them.
func (g generator) withGlobals(family Family) generator {
	g.flags, g.risky, g.lemmas = []string{"a", "b"}, g.pick(5) > 2, family == Lemma
	g.lemmas = g.lemmas || slices.Contains([]Family{Sized, Fair, Places}, family) && g.chance(5)
	switch family {
	case Closed, Plain, Symmetric:
		g.counts = []string{"x", "y"}[:1+g.pick(2)]
		g.hasArray, g.plain = g.chance(3), family == Plain
		g.loose = family == Closed && !g.hasArray && len(g.counts) == 1
	case Data, Thresholds, Elements, Axioms, Contracts, Parametric, Collections:
		g.counts = []string{"x"}
		for range 1 + g.pick(2)*g.pick(2) {
			g = g.withFeature(dataFeatures[family][g.pick(len(dataFeatures[family]))])
		}
	case Fair, Buffers, Messages:
		g.counts, g.risky = []string{"x"}, g.chance(8)
	case Objects:
		g.counts, g.risky = []string{"x"}, g.chance(4)
	case Places:
		g.counts, g.loose = []string{"x"}, g.chance(6)
	case Models:
		g.counts, g.hasArray = []string{"x"}, g.chance(3)
		if g.chance(2) {
			all := slices.Concat(features, collectionFeatures, elementFeatures)
			g = g.withFeature(all[g.pick(len(all))])
		}
	case Sized:
		g.counts = []string{"x"}
		g.loose = g.chance(5)
	case Lemma:
		g.hasArray, g.loose = g.chance(4), g.chance(6)
	default:
		g.loose = g.chance(2)
		if g.chance(2) {
			g.flags, g.counts = []string{"a"}, []string{"x"}
		}
		if family == Modal && g.chance(2) {
			g = g.withFeature(unknownNumber)
		}
	}
	if !g.plain && g.chance(8) {
		g.constants = []string{"K"}
	}
	return g
}

func (g generator) theorem(family Family) Case {
	g = g.withGlobals(family)
	c := Case{
		Family: family, procedure: nothing, ensures: nothing, operation: nothing, before: nothing, body: nothing, header: "theorem T;\n", hints: nothing,
		initial: g.initialValues(), sampled: g.data.sampled || slices.Contains([]Family{Static, Sized, Places, Buffers, Objects}, family),
	}
	switch {
	case family == Static:
		return g.static(c)
	case family == Objects:
		return g.objectClaim(c)
	case family == Inductive:
		return g.inductive(c)
	case family == Models, (family == Places || family == Sized) && g.chance(4):
		c.header += g.under()
	}
	g.hasCall = len(g.flags) > 1 && (g.lemmas || g.chance(3))
	if g.hasCall {
		c.procedure = g.procedure()
	}
	c.givens, c.goal = g.claim(family)
	g.nearThresholds(c.initial)
	switch {
	case family == Lemma && g.chance(10):
		return g.afterRecursion(c)
	case g.lemmas:
		return g.withLemma(c)
	case family == Axioms && !g.chance(3):
		c.before = g.axioms()
	case family == Parametric:
		c.before, c.hints = g.parametric(), piece(fixed, "  using L;\n")
	case !g.plain && g.chance(8):
		if mentions(c.givens.String(), "R") {
			g = g.withCount("R.m")
		}
		c.hints = piece(fixed, " %s;\n", g.hint())
	}
	return c
}

// procedure is the body of R. A lemma fits more calls if that names no global.
func (g generator) procedure() *tree {
	if g.lemmas && !g.chance(4) {
		g.flags, g.counts, g.hasArray = nil, nil, false
	}
	g.hasCall, g.inBranches, g.procedureIn = false, 1, 2
	g = g.withFlag("p").withFlag("q").withCount("m")
	if g.lemmas && g.chance(2) { // a check that only the premise of a lemma can keep from failing
		return piece(statement, "begin %s; assert %s; %s end", g.statement(1), g.atom(), g.statement(1))
	}
	return g.statement(1 + g.pick(3))
}

func (g generator) initialValues() map[string]string {
	values := map[string]string{"a": " = false", "b": " = " + g.any("false", "true"), "x": " = 0"}
	if !g.plain && g.chance(3) {
		delete(values, g.any("a", "b", "x"))
	}
	return values
}

func given(formulas ...*tree) *tree {
	return piece(fixed, strings.Repeat("  given %s;\n", len(formulas)), formulas...)
}

func alone(program *tree) *tree { return piece(fixed, "  run %s;\n", program) }

// withFairness sometimes adds a given that only infinitely many states can meet.
func (g generator) withFairness(givens *tree) *tree {
	if !g.chance(5) {
		return givens
	}
	return piece(fixed, "%s%s", givens, given(piece(formula, "(always eventually %s)", g.total().atom())))
}

func (g generator) program(size int) *tree {
	if g.chance(3) {
		return piece(formula, "begin %s end", g.statement(size))
	}
	return piece(formula, "begin %s end", g.cobegin(size))
}

func (g generator) environment() *tree {
	return g.oneOf(
		option{4, func() *tree { return piece(formula, g.any("true", "init", "closed", "(init and closed)")) }},
		option{4, func() *tree { return piece(formula, "(always %s)", g.reliance()) }},
		option{2, func() *tree { return g.linear(2) }},
		option{1, func() *tree { return g.formula(2) }},
	)
}

func (g generator) claim(family Family) (givens, goal *tree) {
	switch family {
	case Plain:
		return alone(piece(fixed, "%s", g.flat())), g.stutterless()
	case Closed:
		return g.withFairness(alone(g.program(2 + g.pick(6)).parts[0])), g.goal()
	case Thresholds, Elements, Axioms, Contracts, Parametric, Collections:
		return alone(g.program(2 + g.pick(3)).parts[0]), g.goalOfStates()
	case Data:
		return g.withFairness(alone(g.program(2 + g.pick(5)).parts[0])), g.goalOfStates()
	case Places:
		return g.placesClaim()
	case Models:
		placing := g
		placing.places = g.chance(3)
		return alone(placing.cobegin(3 + g.pick(3))), g.goalOfStates()
	case Fair:
		return g.fairClaim()
	case Messages:
		return g.messagesClaim()
	case Buffers:
		return g.buffersClaim()
	case Sized:
		givens, goal = g.sizedClaim()
		return g.fairToEach(givens), goal
	case Symmetric:
		g.hasArray = true
		return alone(g.alikeBranches()), g.goalOfStates()
	case Open, Lemma:
		return given(g.program(2+g.pick(4)), g.environment()), g.goal()
	case Refinement:
		return g.refinement()
	case Modal:
		return given(g.action()), piece(formula, g.any("%s", "%s", "(not %s)", "(always %s)", "next(%s)", "(a or %s)"), g.modal(2+g.pick(2)))
	case Failing:
		return g.failingClaim()
	case Traced:
		return given(g.program(4 + g.pick(5))), piece(formula, "false")
	case Pinned:
		if g.chance(4) {
			return given(g.program(2 + g.pick(3))), piece(formula, "false")
		}
		return given(g.formula(1 + g.pick(6))), piece(formula, "false")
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

// alikeBranches is a cobegin for the reductions: its branches work on their own element and locals, and
// most do not know their number otherwise.
func (g generator) alikeBranches() *tree {
	inner, last := g.withFlag("own"), "2"
	inner.hasArray, inner.inBranches = false, 2
	if g.chance(2) {
		inner, last = inner.withFlag("v[i]").withFlag(g.any("v[i]", "v[i]", "v[0]", "v[1 - i]")), "1"
	}
	if g.chance(5) {
		inner = inner.withConstant("i")
	}
	g.hasArray, g.inBranches = g.chance(4), 2
	return piece(fixed, "cobegin each i: 0.."+last+" do var own = false in %s || %s coend", inner.statement(2+g.pick(4)), g.statement(1+g.pick(2)))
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
