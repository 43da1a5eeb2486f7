package soak

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sample"
)

// largestSize is the last of the sizes, from 0, at which a theorem about families is checked.
const largestSize = 4

// Sizes searches a theorem about families at each small size, and so can only refute. It also takes a random
// run of each size, for the theorem that there is no such run. It calls included for each counterexample
// of a size that it finds in the system for all sizes.
func Sizes(included func()) *Judge {
	decide := func(ctx context.Context, c Case, _ problem) (first opinion) {
		for size := 0; size <= largestSize && ctx.Err() == nil; size++ {
			o := compareReadings(ctx, c, size, included)
			if o.valid == eval.False && first.valid != eval.False {
				first = o
			}
			if pinned, ok := withRandomRun(ctx, c, size); ok && o.fault == "" {
				o = compareReadings(ctx, pinned, size, included)
			}
			if o.fault != "" {
				return o
			}
		}
		return first
	}
	return &Judge{Name: "small sizes", Every: 1, timeout: 3 * time.Second, applies: func(c Case) bool { return c.Family == Sized || c.Family == Objects && mentions(c.givens.String(), "N") }, decide: decide}
}

// compareReadings decides a theorem at one size. It must be the same with the branches written one by
// one, and if it is false the system for all sizes must have a counterexample of that size.
func compareReadings(ctx context.Context, c Case, size int, included func()) opinion {
	given := decideAt(ctx, c, c.String(), size)
	given.detail = fmt.Sprintf("N = %d\n%s", size, given.detail)
	if given.fault != "" || given.valid == eval.Unknown {
		return given
	}
	if !mentions(c.header, "under") { // under a model, fewer things are shared once the branches are written out
		written := decideAt(ctx, c, writtenOut(c.String(), size), size)
		if written.fault != "" || written.valid == -given.valid {
			return faulty("a verdict that changes when the branches are written one by one", given.detail+"\n"+written.detail)
		}
	}
	p, err := load(c)
	if err != nil || given.valid == eval.True {
		return given
	}
	general, err := wholeRuns(ctx, p, p.withLemmas(ctx))
	switch {
	case err != nil:
		return faulty("an error in the lowering", err)
	case general == nil:
		return given
	}
	switch withSize(ctx, general, size) {
	case eval.True:
		return faulty("a counterexample that the system for all sizes lacks", given.detail)
	case eval.False:
		included()
	}
	return given
}

// lowerAt reads a text with a value for N. The system is nil if that fails.
func lowerAt(ctx context.Context, text string, size int) (problem, *system.System, error) {
	options := frontend.Options{Under: ir.Fused, Defines: map[string]string{"N": fmt.Sprint(size)}}
	file := frontend.Analyse("case.par", []byte(text), options).File
	if file == nil {
		return problem{}, nil, nil
	}
	p := problem{file, file.Theorems[len(file.Theorems)-1]}
	sys, err := wholeRuns(ctx, p, lower.Options{})
	return p, sys, err
}

func decideAt(ctx context.Context, c Case, text string, size int) opinion {
	p, sys, err := lowerAt(ctx, text, size)
	switch {
	case err != nil:
		return faulty("an error in the lowering", err)
	case sys == nil:
		return opinion{}
	}
	return search(ctx, c, p, sys)
}

// withRandomRun is the theorem that the givens do not have some run, which a walk at one size has
// ended or brought round. It may be true all the same, since the walk need not be fair.
func withRandomRun(ctx context.Context, c Case, size int) (pinned Case, ok bool) {
	const moves = 12
	c.goal = piece(formula, "false")
	_, sys, _ := lowerAt(ctx, c.String(), size)
	if sys == nil {
		return c, false
	}
	walk, err := sample.NewSimulator(sys, uint64(size))
	for i := 0; err == nil && i < moves && len(walk.Moves()) > 0; i++ {
		walk.Take(walk.Pick(len(walk.Moves())))
	}
	if err != nil {
		return c, false
	}
	run, err := sys.Run(walk.Path())
	if err != nil {
		return c, false
	}
	run = byElements(run)
	if ends := completions(run); run.Shape == trace.Prefix && len(ends) > 1 {
		run = ends[1]
	}
	c.givens = piece(fixed, "%s%s", c.givens, given(piece(fixed, describe(run))))
	return c, true
}

// byElements is a run with a variable for each element of an array and each possible member of a set,
// whose size a formula need not know then.
func byElements(run *trace.Run) *trace.Run {
	out := &trace.Run{Shape: run.Shape}
	for _, v := range run.Globals {
		eachScalar(v.Name, v.Type, v.Type.Default(), func(name string, value *ir.Term) {
			out.Globals = append(out.Globals, ir.NewVar(name, value.Type, ir.Global))
		})
	}
	scalars := func(state []*ir.Term) (all []*ir.Term) {
		for i, value := range state {
			eachScalar("", run.Globals[i].Type, value, func(_ string, value *ir.Term) { all = append(all, value) })
		}
		return all
	}
	out.Steps = ir.Map(run.Steps, func(s trace.Step) trace.Step {
		return trace.Step{State: scalars(s.State), After: scalars(s.After), Blocked: s.Blocked}
	})
	return out
}

// eachScalar visits the parts of a named value, each with the expression that reads it.
func eachScalar(name string, t *ir.Type, value *ir.Term, visit func(name string, value *ir.Term)) {
	switch t.Kind {
	case ir.KindArray:
		for _, index := range t.Index.All() {
			eachScalar(fmt.Sprintf("%s[%s]", name, index), t.Elem, ir.Select(value, index), visit)
		}
	case ir.KindSet:
		for _, element := range t.Elem.All() {
			visit(fmt.Sprintf("(%s in %s)", element, name), ir.Member(element, value))
		}
	default:
		visit(name, value)
	}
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
		if size == 0 { // a place in it may still cost a step
			parts[0] = "each " + name + ": 1..0 do " + body
		}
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
