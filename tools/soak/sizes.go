package soak

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
)

// largestSize is the last of the sizes, from 0, at which a theorem about families is checked.
const largestSize = 4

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
	program := g.familyOf(2 + g.pick(3))
	switch g.pick(6) {
	case 0:
		program = piece(statement, "begin %s; %s; %s end", g.statement(1), program, g.statement(1))
	case 1:
		program = piece(statement, "while %s do begin %s; %s end", g.condition(), program, g.assignment())
	case 2:
		program = g.sizedStatement(3)
	}
	if g.chance(3) {
		return alone(program), piece(formula, "(forall m: 1..N :: %s)", g.withFlag("seen[m]").withFlag("seen[m]").goalOfStates())
	}
	return g.withFairness(alone(program)), g.goal()
}

// Sizes searches a theorem about families at each small size, and so can only refute. At each it compares
// three readings: with the size given, with the branches written one by one, and the system for all sizes.
// It passes to compared whether that system had a counterexample, wherever the given size was decided too.
func Sizes(compared func(given, general eval.Truth)) *Judge {
	decide := func(ctx context.Context, c Case, p problem) opinion {
		general, fault := wholeRuns(ctx, p)
		if fault != nil {
			return faulty("an error in the lowering", fault)
		}
		for size := 0; size <= largestSize; size++ {
			given := atSize(ctx, c, c.String(), size)
			if given.fault != "" || given.valid == eval.Unknown {
				return given
			}
			if written := atSize(ctx, c, writtenOut(c.String(), size), size); written.fault != "" || written.valid == -given.valid {
				return faulty("a verdict that changes when the branches are written one by one", fmt.Sprint("N = ", size, " ", written.detail))
			}
			if general != nil {
				pinned := withSize(ctx, general, size)
				compared(given.valid, pinned)
				if given.valid == eval.False && pinned == eval.True {
					return faulty("a counterexample that the system for all sizes lacks", fmt.Sprint("N = ", size, "\n", given.detail))
				}
			}
			if given.valid == eval.False {
				given.detail = fmt.Sprint("N = ", size, "\n", given.detail)
				return given
			}
		}
		return opinion{}
	}
	return &Judge{Name: "small sizes", Every: 1, timeout: 2 * time.Second, applies: func(c Case) bool { return c.Family == Sized }, decide: decide}
}

// wholeRuns gives nil for a theorem that has no lowering.
func wholeRuns(ctx context.Context, p problem) (*system.System, error) {
	sys, err := lower.Theorem(ctx, p.file, p.theorem, lower.Options{Whole: true, Modal: modal.Decide})
	if _, unsupported := errors.AsType[*lower.Unsupported](err); unsupported || ctx.Err() != nil {
		return nil, nil
	}
	return sys, err
}

func atSize(ctx context.Context, c Case, text string, size int) opinion {
	options := frontend.Options{Under: ir.Fused, Defines: map[string]string{"N": fmt.Sprint(size)}}
	file := frontend.Analyse("case.par", []byte(text), options).File
	if file == nil {
		return opinion{}
	}
	p := problem{file, file.Theorems[len(file.Theorems)-1]}
	sys, err := wholeRuns(ctx, p)
	switch {
	case err != nil:
		return faulty("an error in the lowering", err)
	case sys == nil:
		return opinion{}
	}
	return search(ctx, c, p, sys)
}

// withSize says whether the system for all sizes has no counterexample at one of them.
func withSize(ctx context.Context, general *system.System, size int) eval.Truth {
	pinned := *general
	for _, c := range general.Constants {
		if c.Name == "N" {
			pinned.Axioms = ir.And(ir.Eq(c.Term(), ir.Number(int64(size))), general.Axioms)
		}
	}
	outcome, err := explore.Search(ctx, &pinned, explore.Options{Jobs: 1, NoReduction: true, MaxStates: 10_000})
	if err != nil {
		panic(err)
	}
	return map[explore.Kind]eval.Truth{explore.Empty: eval.True, explore.Found: eval.False}[outcome.Kind]
}

var eachOfAnySize = regexp.MustCompile(`each (i\d+): 1\.\.N do `)

// writtenOut has a branch or an option for each value, and one `each` without any, in place of an `each` over 1..N.
func writtenOut(text string, size int) string {
	for at := eachOfAnySize.FindStringSubmatchIndex(text); at != nil; at = eachOfAnySize.FindStringSubmatchIndex(text) {
		name := text[at[2]:at[3]]
		body, rest, _ := strings.Cut(text[at[1]:], "(*"+name+"*)")
		parts := []string{"each none: 1..0 do skip"}
		for value := 1; value <= size; value++ {
			parts = append(parts, regexp.MustCompile(`\b`+name+`\b`).ReplaceAllString(body, fmt.Sprint(value)))
		}
		separator := " || "
		if strings.HasSuffix(text[:at[0]], "choose ") {
			separator = " [] "
		}
		text = text[:at[0]] + strings.Join(parts, separator) + rest
	}
	return text
}
