package portfolio

import (
	"context"
	"time"

	"github.com/parvc/parvc/search/table"
)

const mostTabulated = 20_000

// tabulator joins a race in which a proof is wanted for what a search of states has settled. It
// comes late, since invariants that say why are the better proof.
var tabulator = entrant{Explore, (*race).tabulate, false, terms{10 * time.Second, 2}, terms{10 * time.Second, 2}}

func (r *race) tabulate(ctx context.Context) error {
	proof := table.Proof(ctx, r.sliced(), mostTabulated)
	if proof == nil {
		return nil
	}
	return r.offerProof(ctx, Explore, r.sliced(), proof, "the graph of all "+count(len(proof.Nodes), "state"))
}
