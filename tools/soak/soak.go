package soak

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// A Plan is a series of cases, and who judges them. Each case depends on its own seed alone.
type Plan struct {
	Seed, Theorems uint64 // the seeds are so many, from Seed on
	Families       []Family
	Judges         []*Judge
	Spin           *Spin // nil to leave SPIN out
}

// Seeded is the case of a seed.
func (p Plan) Seeded(seed uint64) Case {
	random := rand.New(rand.NewPCG(seed, seed))
	return Generate(p.Families[random.IntN(len(p.Families))], random.IntN)
}

// shrinkTime bounds the search for a small case.
const shrinkTime = 20 * time.Second

// Run compares the judges on every case, and reports each disagreement once it is shrunk. It stops
// early if report returns false.
func (p Plan) Run(ctx context.Context, report func(seed uint64, d *Disagreement) bool) Tally {
	tally := Tally{}
	for first := p.Seed; first < p.Seed+p.Theorems && ctx.Err() == nil; first += batch {
		var cases []Case
		for seed := first; seed < min(first+batch, p.Seed+p.Theorems); seed++ {
			cases = append(cases, p.Seeded(seed))
		}
		judges := p.Judges
		if p.Spin != nil {
			judges = append(slices.Clip(judges), p.Spin.judge(cases))
		}
		for i, c := range cases {
			seed := first + uint64(i)
			if d := Compare(ctx, c, onDuty(judges, seed), tally); d != nil && !report(seed, shrunk(ctx, d)) {
				return tally
			}
		}
	}
	return tally
}

// batch is how many cases are made at a time. Those for SPIN among them share one verifier.
const batch = 300

// onDuty picks the judges of a seed. Their turns are staggered, to spread them over more cases.
func onDuty(judges []*Judge, seed uint64) []*Judge {
	var picked []*Judge
	for i, j := range judges {
		if (seed+uint64(i))%uint64(j.Every) == 0 {
			picked = append(picked, j)
		}
	}
	return picked
}

func shrunk(ctx context.Context, d *Disagreement) *Disagreement {
	ctx, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	return d.Shrink(ctx)
}

// String is a table with a row for each judge.
func (t Tally) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "judge\ttheorems\ttrue\tfalse\tconfirmed\tseconds")
	for _, name := range slices.Sorted(maps.Keys(t)) {
		c := t[name]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\t%.1f\n", name, c.Asked, c.True, c.False, c.Confirmed, c.Elapsed.Seconds())
	}
	table.Flush()
	return text.String()
}
