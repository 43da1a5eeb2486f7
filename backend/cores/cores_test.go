package cores

import (
	"math"
	"testing"
	"testing/synctest"
	"time"
)

// usage is the average number of two cores that each share has over ten seconds.
func usage(t *testing.T, shares ...*Share) []float64 {
	const samples, size = 10_000, 2
	used := make([]float64, len(shares))
	for range samples {
		time.Sleep(time.Millisecond)
		synctest.Wait()
		total := 0
		for i, s := range shares {
			used[i] += float64(s.Cores()) / samples
			total += s.Cores()
		}
		if total != size {
			t.Fatalf("%d of %d cores are in use", total, size)
		}
	}
	return used
}

func expect(t *testing.T, got []float64, want ...float64) {
	t.Helper()
	for i := range want {
		if math.Abs(got[i]-want[i]) > 0.02 {
			t.Fatalf("the shares use %.2f, not %.2f", got, want)
		}
	}
}

func TestCoresFollowTheWeights(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(2)
		wide, heavy, light := pool.Join(3, 2), pool.Join(20, 1), pool.Join(1, 1)
		expect(t, usage(t, wide, heavy, light), 0.75, 1, 0.25)
		heavy.Reweigh(4) // it has no claim to the second core that it could not use
		expect(t, usage(t, wide, heavy, light), 0.75, 1, 0.25)
		heavy.Reweigh(1)
		expect(t, usage(t, wide, heavy, light), 1.2, 0.4, 0.4)
		heavy.Leave()
		light.Leave()
		expect(t, usage(t, wide), 2)
		wide.Leave()
	})
}

func TestALimitCountsOnlyRunningTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		other, share := pool.Join(3, 1), pool.Join(1, 1)
		defer other.Leave()
		defer share.Leave()
		pauses := 0
		stopWatching := share.Watch(func(running bool) {
			if !running {
				pauses++
			}
		})
		start, fired := time.Now(), make(chan time.Duration)
		stop := share.AfterFunc(time.Second, func() { fired <- time.Since(start) })
		if took := <-fired; took.Round(200*time.Millisecond) != 4*time.Second || stop() {
			t.Errorf("a second on a quarter of a core took %v", took)
		}
		stopWatching()
		if pauses < 40 {
			t.Errorf("%d pauses were reported", pauses)
		}
	})
}
