package main

import "testing"

func TestGarbageFollowsWhatIsScanned(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		live, scanned int64
		want          int
	}{{0, 0, mostPercent}, {16 * mb, 12 * mb, 200}, {1600 * mb, 1200 * mb, 101}, {100 * mb, 8 * mb, 10}, {10_000 * mb, mb, 2}} {
		if got := garbagePercent(c.live, c.scanned); got != c.want {
			t.Errorf("%d bytes, of which %d are scanned, may grow by %d%%, not %d%%", c.live, c.scanned, got, c.want)
		}
	}
}
