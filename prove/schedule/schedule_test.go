package schedule_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/prove/check/checktest"
	"github.com/parvc/parvc/prove/infer"
	"github.com/parvc/parvc/prove/schedule"
	"github.com/parvc/parvc/system"
)

func TestSchedules(t *testing.T) {
	checktest.Each(t, "testdata/commuting.par", func(t *testing.T, c checktest.Case) {
		if found := c.Expect(t, search); c.Holds && found.Proof.Reduction == nil {
			t.Error("the proof has no reduction")
		}
	})
}

func search(ctx context.Context, sys *system.System, options infer.Options) (infer.Findings, error) {
	plans, err := schedule.Plans(ctx, sys, options)
	if err != nil {
		return infer.Findings{}, err
	}
	return schedule.Search(ctx, sys, plans, options)
}
