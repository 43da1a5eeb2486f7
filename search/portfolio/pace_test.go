package portfolio

import (
	"cmp"
	"testing"
	"time"

	"github.com/parvc/parvc/kernel/explore"
)

func TestForecast(t *testing.T) {
	for name, c := range map[string]struct {
		at      func(states int) explore.Progress
		elapsed time.Duration
		want    bool
	}{
		"bounded values": {func(n int) explore.Progress { return explore.Progress{Waiting: n / 10, Spread: 20, Exact: true} }, 5 * time.Second, true},
		"a counter": {func(n int) explore.Progress {
			return explore.Progress{Waiting: 1, Spread: n / 100, Widest: n / 100, Exact: true}
		}, time.Second, false},
		"many short queues": {func(n int) explore.Progress {
			return explore.Progress{Waiting: n / 2, Spread: n / 10_000, Widest: 3, Exact: true}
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
