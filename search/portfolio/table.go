package portfolio

import (
	"context"
	"time"

	"github.com/parvc/parvc/search/table"
)

const mostTabulated = 20_000

// tableSearch joins a race in which a proof is wanted for what a search of states has settled. It
// comes late, since invariants that say why are the better proof.
var tableSearch = entrant{Explore, (*race).tabulate, false, timing{10 * time.Second, 2}, timing{10 * time.Second, 2}}

func (r *race) tabulate(ctx context.Context) error {
	proof := table.Proof(ctx, r.sliced(), mostTabulated)
	if proof == nil {
		return nil
	}
	return r.offerProof(ctx, Explore, r.problem, proof, "the graph of all "+count(len(proof.Nodes), "state"))
}
