package pdr_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/pdr"
	"github.com/parvc/parvc/search/searchtest"
)

func TestClausesFromPreconditions(t *testing.T) {
	searchtest.Each(t, "testdata/clauses.par", func(t *testing.T, c searchtest.Case) {
		c.Expect(t, func(ctx context.Context, sys *system.System, options invariant.Options) (invariant.Findings, error) {
			proof, err := pdr.Search(ctx, sys, ir.True, options.Options)
			return invariant.Findings{Safe: proof != nil, Proof: proof}, err
		})
	})
}
