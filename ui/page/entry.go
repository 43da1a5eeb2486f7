package page

import (
	"context"
	"time"

	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostNodes = 20_000
	graphTime = 2 * time.Second
)

// An Entry is one theorem on the page.
type Entry struct {
	Result *portfolio.Result

	// Configurations is drawn where the result has no proof, or one of a single node. It may be nil.
	Configurations *vcgen.Proof
}

// EntryFor adds the configurations to a result that has no graph of its own, unless they are too many.
func EntryFor(ctx context.Context, r *portfolio.Result) Entry {
	if r.Run != nil || r.Proof == nil || len(r.Proof.Nodes) != 1 || len(r.Proof.Nodes[0].Fixed) > 0 {
		return Entry{Result: r}
	}
	ctx, stop := context.WithTimeout(ctx, graphTime)
	defer stop()
	configurations, err := flow.Graph(ctx, r.Proof.System, mostNodes)
	if err != nil || len(configurations.Nodes) < 2 {
		return Entry{Result: r}
	}
	return Entry{r, configurations}
}
