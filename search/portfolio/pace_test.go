package portfolio

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
)

// counting adds to x while it is below a bound, and has y follow it.
func counting(x, y *ir.Var, bound int64) *system.System {
	return &system.System{Transitions: []*system.Transition{{
		Guard:   ir.Lt(x.Term(), ir.Number(bound)),
		Updates: []system.Update{{Slot: x, Value: ir.Add(x.Term(), ir.Number(1))}, {Slot: y, Value: x.Term()}},
	}}}
}

func TestForecast(t *testing.T) {
	x, y, other := ir.NewVar("x", ir.Int, ir.Slot), ir.NewVar("y", ir.Int, ir.Slot), ir.NewVar("other", ir.Int, ir.Slot)
	queue := ir.NewVar("queue", ir.SeqOf(ir.Bool), ir.Slot)
	// growing has a variable reach some range with the millionth state.
	growing := func(v *ir.Var, size int, bound int64) func(int) explore.Progress {
		return func(n int) explore.Progress {
			return explore.Progress{Waiting: n / 10, System: counting(x, y, bound), Ranges: []explore.Range{{Var: v, Size: size * n / 1_000_000}}, Exact: true}
		}
	}
	for name, c := range map[string]struct {
		at      func(states int) explore.Progress
		elapsed time.Duration
		want    bool
	}{
		"bounded values":            {growing(x, 0, 0), 5 * time.Second, true},
		"a counter":                 {growing(other, 40, 50), time.Second, false},
		"a counter below its bound": {growing(x, 40, 50), time.Second, true},
		"a copy of that":            {growing(y, 40, 50), time.Second, true},
		"a counter far below":       {growing(x, 400, 1_000_000), time.Second, false},
		"a counter far beyond":      {growing(x, 400, 50), time.Second, false},
		"many short queues": {func(n int) explore.Progress {
			return explore.Progress{Waiting: n / 2, System: &system.System{}, Ranges: slices.Repeat([]explore.Range{{Var: queue, Size: 3}}, n/30_000), Exact: true}
		}, time.Second, true},
		"only initial states": {func(n int) explore.Progress {
			return explore.Progress{States: 50_000_000, Waiting: 50_000_000 - n, Exact: true}
		}, time.Second, true},
		"sampled":        {func(int) explore.Progress { return explore.Progress{Waiting: 1} }, time.Second, false},
		"an explosion":   {func(n int) explore.Progress { return explore.Progress{Waiting: n / 5 * 4, Exact: true} }, 5 * time.Second, false},
		"still widening": {func(n int) explore.Progress { return explore.Progress{Waiting: n / 10, Exact: true} }, time.Minute, false},
	} {
		var f forecast
		var got bool
		for states := 1000; states < 1_000_000; states += 1000 {
			now := c.at(states)
			now.States = cmp.Or(now.States, states)
			got = f.ends(now, c.elapsed)
		}
		if got != c.want {
			t.Errorf("%s: the search is expected to end: %v", name, got)
		}
	}
}
