package soak

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"text/tabwriter"
	"time"
)

// A Plan is a series of cases, and who judges them. Each case depends on its own seed alone.
type Plan struct {
	Seed, Theorems uint64 // the seeds are so many, from Seed on
	Families       []Family
	Judges         []*Judge
	Spin           string // a folder for SPIN's files; empty to leave SPIN out
	Workers        int    // so many batches are judged at once, if the judges allow that; 0 is 1
}

// Seeded is the case of a seed.
func (p Plan) Seeded(seed uint64) Case {
	random := rand.New(rand.NewPCG(seed, seed))
	return Generate(p.Families[random.IntN(len(p.Families))], random.IntN)
}

// shrinkTime bounds the search for a small case.
const shrinkTime = 20 * time.Second

// Run compares the judges on every case, and reports each disagreement once it is shrunk, one at a
// time. It stops early if report returns false.
func (p Plan) Run(ctx context.Context, report func(seed uint64, d *Disagreement) bool) Tally {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var reporting sync.Mutex
	inTurn := func(seed uint64, d *Disagreement) {
		reporting.Lock()
		defer reporting.Unlock()
		if ctx.Err() == nil && !report(seed, d) {
			stop()
		}
	}
	var next atomic.Uint64
	var workers sync.WaitGroup
	tallies := make([]Tally, max(p.Workers, 1))
	for w := range tallies {
		tallies[w] = Tally{}
		workers.Go(func() {
			for done := next.Add(batch) - batch; done < p.Theorems && ctx.Err() == nil; done = next.Add(batch) - batch {
				p.runBatch(ctx, p.Seed+done, min(batch, p.Theorems-done), tallies[w], inTurn)
			}
		})
	}
	workers.Wait()
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return tallies[0]
}

// batch is how many cases are made at a time. Those for SPIN among them share one verifier.
const batch = 500

func (p Plan) runBatch(ctx context.Context, first, size uint64, tally Tally, report func(uint64, *Disagreement)) {
	cases := make([]Case, size)
	for i := range size {
		cases[i] = p.Seeded(first + i)
	}
	judges := p.Judges
	if p.Spin != "" {
		spin := &spinner{dir: filepath.Join(p.Spin, fmt.Sprint(first))}
		defer os.RemoveAll(spin.dir)
		judges = append(slices.Clip(judges), spin.judge(cases))
	}
	for i := uint64(0); i < size && ctx.Err() == nil; i++ {
		if d := Compare(ctx, cases[i], judgesFor(judges, first+i), tally); d != nil {
			report(first+i, shrunk(ctx, d))
		}
	}
}

// judgesFor picks the judges of a seed. Their turns are staggered, to spread them over more cases.
func judgesFor(judges []*Judge, seed uint64) []*Judge {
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
