package page

import (
	"context"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/vcgen"
)

const drawingTime = 3 * time.Second

// An Entry is one theorem on the page.
type Entry struct {
	Result *portfolio.Result

	// Sequents are those of the proof, or of the best attempt at one, before they were eased. It may be nil.
	Sequents *vcgen.Conditions

	// Configurations is the graph of where the branches can stand. It may be nil.
	Configurations *vcgen.Proof
	Exact          bool // each of them is reachable
}

// EntryFor adds to a result what takes time to work out, as far as that is done in a few seconds.
func EntryFor(ctx context.Context, r *portfolio.Result) Entry {
	entry := Entry{Result: r}
	if r.Run != nil || r.Proof == nil {
		return entry
	}
	ctx, stop := clock.WithTimeout(ctx, drawingTime)
	defer stop()
	if r.Found != nil || r.Verdict() == verdict.Unknown {
		entry.Sequents, _ = vcgen.Generate(ctx, r.Theorem.Name, r.Proof, instance.Chooser{}) // the page can do without
	}
	entry.Configurations, entry.Exact = configurations(ctx, r)
	return entry
}
