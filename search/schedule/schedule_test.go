package schedule_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/schedule"
	"github.com/parvc/parvc/search/searchtest"
)

func TestSchedules(t *testing.T) {
	searchtest.Each(t, "testdata/commuting.par", func(t *testing.T, c searchtest.Case) {
		if found := c.Expect(t, search); c.Holds && found.Proof.Reduction == nil {
			t.Error("the proof has no reduction")
		}
	})
}

func search(ctx context.Context, sys *system.System, options invariant.Options) (invariant.Findings, error) {
	plans, err := schedule.Plans(ctx, sys, options)
	if err != nil {
		return invariant.Findings{}, err
	}
	return schedule.Search(ctx, sys, plans, options)
}
