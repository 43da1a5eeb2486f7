package schedule_test

import (
	"testing"

	"github.com/parvc/parvc/prove/check/checktest"
	"github.com/parvc/parvc/prove/schedule"
)

func TestSchedules(t *testing.T) {
	checktest.Each(t, "testdata/commuting.par", func(t *testing.T, c checktest.Case) {
		if found := c.Expect(t, schedule.Search); c.Holds && found.Proof.Reduction == nil {
			t.Error("the proof has no reduction")
		}
	})
}
