package soak

import (
	"context"
	"strings"
	"time"

	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

func (g generator) fairnessWords() []string {
	words := make([]string, 1+g.pick(3))
	for i := range words {
		words[i] = g.any("", "unfair ", "strong ", "strong ")
	}
	return words
}

// withFairnessWords puts the words before the cobegins of a text, one after another and round again.
func withFairnessWords(text string, words []string) string {
	if len(words) == 0 {
		return text
	}
	parts := strings.Split(text, "cobegin")
	for i := range parts[1:] {
		parts[i] += words[i%len(words)]
	}
	return strings.Join(parts, "cobegin")
}

// contender is a branch whose chances to move may come and go.
func (g generator) contender(depth int) *tree {
	return g.oneOf(
		option{4, func() *tree { return piece(statement, "begin loop %s end", g.statement(1+g.pick(2))) }},
		option{3, func() *tree {
			return g.filled(statement, "begin loop "+g.any("a := not a", "b := not b", "x := (x + 1) mod 3")+" end")
		}},
		option{4, func() *tree {
			return piece(statement, "begin loop begin await %s; %s end end", g.atom(), g.statement(1+g.pick(2)))
		}},
		option{4, func() *tree { return piece(statement, "begin await %s; %s end", g.atom(), g.statement(1+g.pick(2))) }},
		option{2, func() *tree { return g.statement(1 + g.pick(3)) }},
		option{weightIf(depth > 0, 5), func() *tree { return g.contest(depth - 1) }},
		option{weightIf(depth > 0, 2), func() *tree { return piece(statement, "begin loop %s end", g.contest(depth-1)) }},
	)
}

func (g generator) contest(depth int) *tree {
	g.inBranches += 2
	if g.chance(4) {
		return piece(statement, "cobegin %s || %s || %s coend", g.contender(depth), g.contender(0), g.contender(0))
	}
	return piece(statement, "cobegin %s || %s coend", g.contender(depth), g.contender(depth))
}

// progress is a goal that only an infinite run can refute.
func (g generator) progress() *tree {
	layout := g.any("(eventually %s)", "(always eventually %s)", "(eventually always %s)", "(eventually (last or %s))", "(always eventually (%s)' <> a)")
	if g.chance(3) {
		return piece(formula, "((always eventually %s) -> "+layout+")", g.action(), g.total().atom())
	}
	return piece(formula, layout, g.total().atom())
}

// fairClaim is about a program that is left alone, with up to three givens of Streett's form.
func (g generator) fairClaim() (givens, goal *tree) {
	givens = alone(g.contest(g.pick(2)))
	if g.chance(8) {
		givens = given(piece(formula, "begin %s end", g.contest(0)), g.environment())
	}
	for range g.pick(2) * (1 + g.pick(3)) {
		givens = piece(fixed, "%s%s", givens, given(piece(formula, "((always eventually %s) -> (always eventually %s))", g.action(), g.action())))
	}
	return givens, g.progress()
}

// fairToEach sometimes adds a given of Streett's form for each member of a family.
func (g generator) fairToEach(givens *tree) *tree {
	if !g.chance(6) {
		return givens
	}
	g = g.total().withFlag("seen[f]").withFlag("seen[f]")
	return piece(fixed, "%s%s", givens, given(piece(formula, "(forall f: 1..N :: (always eventually %s) -> (always eventually %s))", g.atom(), g.atom())))
}

// buffersClaim has a branch that writes for ever, beside one that reads.
func (g generator) buffersClaim() (givens, goal *tree) {
	g.inBranches = 2
	writer := piece(statement, "begin %s; loop begin %s; %s end end", g.assignment(), g.assignment(), g.statement(1+g.pick(2)))
	givens = piece(fixed, "  under "+g.any("tso", "pso")+";\n%s", alone(piece(fixed, "cobegin %s || %s coend", writer, g.statement(1+g.pick(3)))))
	if g.chance(3) {
		return givens, g.progress()
	}
	return givens, g.goalOfStates()
}

// Summaries searches a theorem with a summary in place of each store buffer, and so can only prove.
var Summaries = &Judge{Name: "explore, with summaries of queues", Every: 1, timeout: time.Second,
	applies: func(c Case) bool { return mentions(c.header+c.givens.String(), "tso", "pso") },
	decide: func(ctx context.Context, _ Case, p problem) opinion {
		file := p.file.Summarised().File
		sys, err := lower.Theorem(ctx, file, file.Theorems[len(file.Theorems)-1], lower.Options{Whole: true})
		if err != nil {
			return opinion{}
		}
		outcome, err := explore.Search(ctx, sys, explore.Options{Jobs: 1, MaxStates: 50_000})
		switch {
		case err != nil:
			return faulty("an error in the search", err)
		case outcome.Kind == explore.Empty:
			return opinion{valid: eval.True}
		default:
			return opinion{}
		}
	}}
