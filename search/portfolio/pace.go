package portfolio

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/kernel/explore"
)

const (
	// While the concrete search is expected to finish, it outweighs all the others together by this much.
	lead = 8

	// Otherwise its weight is halved again and again, down to leastWeight. Where some type is infinite
	// that goes faster, since it finds most of its bugs at the start.
	finiteFading   = 3 * time.Second
	infiniteFading = 700 * time.Millisecond
	leastWeight    = 0.5

	// After this long, a search that has not passed its widest level is not expected to finish.
	longestLead = 15 * time.Second

	// Up to this many states the levels may still grow fast.
	fewStates = 2_000_000

	// No first report has this many states, unless they are initial ones.
	manyInitial = 10_000

	// A search prepares its work in this process, where it cannot be paused. So one that has not started waits for
	// a forecast, and then up to longestHold more while the concrete search is expected to finish.
	forecastTime = 100 * time.Millisecond
	longestHold  = 2 * time.Second
	lateHold     = 6 * time.Second        // instead, once few of the states are waiting
	checkingHold = 300 * time.Millisecond // likewise, while a proof is being checked
)

// A forecast guesses from the progress of the concrete search whether it will come to an end soon.
type forecast struct {
	history []explore.Progress // at growing distances
	widest  int                // the most states that have waited
}

// ends is told each report, and how long the search has run.
func (f *forecast) ends(now explore.Progress, elapsed time.Duration) bool {
	if n := len(f.history); n > 0 && (now.States < f.history[n-1].States || now.Exact != f.history[n-1].Exact) {
		*f = forecast{} // a new round
	}
	if n := len(f.history); n == 0 || now.States > f.history[n-1].States*9/8 {
		f.history = append(f.history, now)
	}
	f.widest = max(f.widest, now.Waiting)
	switch {
	case !now.Exact:
		return false
	case len(f.history) == 1 && now.States > manyInitial:
		return now.Waiting <= f.history[0].Waiting // nearly all states so far are initial ones
	case !f.settled(now):
		return false
	case f.narrows(now), elapsed > longestLead:
		return f.narrows(now)
	}
	// Where most states are still waiting, each level is several times the last.
	return now.Waiting < now.States/3 || now.States < fewStates && now.Waiting < now.States/4*3
}

// narrows reports whether the search has passed its widest level.
func (f *forecast) narrows(now explore.Progress) bool { return now.Waiting < f.widest*7/8 }

// settled reports whether the values have all but stopped growing. Queues fill up late, so while all values
// are small it is enough that the largest stays, or that only lists grow and the levels grow ever more slowly.
func (f *forecast) settled(now explore.Progress) bool {
	const small = 12
	if then, ok := f.at(now.States / 3); ok && now.Widest <= small {
		slows := now.Waiting*then.States < then.Waiting*now.States
		if now.Widest == then.Widest || now.Numbers == then.Numbers && slows {
			return true
		}
	}
	then, ok := f.at(now.States / 8)
	return ok && now.Spread <= then.Spread+then.Spread/5
}

// at is the last report with at most so many states.
func (f *forecast) at(states int) (explore.Progress, bool) {
	for _, then := range slices.Backward(f.history) {
		if then.States <= states {
			return then, true
		}
	}
	return explore.Progress{}, false
}

// exploreWeight is the weight of the concrete search, given its first and the sum of the others'.
func (r *race) exploreWeight(ends bool, elapsed time.Duration, first, others float64) float64 {
	if ends {
		return max(first, lead*others)
	}
	fading := infiniteFading
	if r.finite() {
		fading = finiteFading
	}
	return max(first/float64(int(1)<<min(elapsed/fading, 16)), r.weigh(leastWeight))
}

// holdsBack reports whether a search that was to start after some time should wait longer.
func (r *race) holdsBack(e entrant, after time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	elapsed := clock.Since(r.began)
	if r.offered > 0 && elapsed < after+checkingHold {
		return true
	}
	if !slices.Contains(r.active, Explore) || r.certify || e.engine == Houdini {
		return false
	}
	hold := longestHold
	if e.engine == Schedule {
		hold = longestLead // its preparation has no bound
	} else if r.waiting < r.states/5 {
		hold = lateHold
	}
	return r.exact && elapsed < min(after, forecastTime) || clock.Since(r.expected) < 3*forecastTime && elapsed < after+hold
}
