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
	history []reading // at growing distances
	widest  int       // the most states that have waited
	bounds  likelyBounds
}

// A reading is a report of progress, with the ranges that no bound explains.
type reading struct {
	explore.Progress
	spread  int // their sum; once it stops growing, the states are likely to come to an end
	widest  int // the largest of them
	numbers int // the part of spread that is not due to lists
}

func (f *forecast) read(report explore.Progress) reading {
	if f.bounds == nil && len(report.Ranges) > 0 {
		f.bounds = findBounds(report.System)
	}
	now := reading{Progress: report}
	for _, r := range report.Ranges {
		if f.bounds.explain(r.Var, r.Size) {
			continue
		}
		now.spread += r.Size
		now.widest = max(now.widest, r.Size)
		if r.Var.Type.Scalar() {
			now.numbers += r.Size
		}
	}
	return now
}

// ends is told each report, and how long the search has run.
func (f *forecast) ends(report explore.Progress, elapsed time.Duration) bool {
	now := f.read(report)
	if n := len(f.history); n > 0 && (now.States < f.history[n-1].States || now.Exact != f.history[n-1].Exact) {
		*f = forecast{bounds: f.bounds} // a new round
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
func (f *forecast) narrows(now reading) bool { return now.Waiting < f.widest*7/8 }

// settled reports whether the values have all but stopped growing. Queues fill up late, so while all values
// are small it is enough that the largest stays, or that only lists grow and the levels grow ever more slowly.
func (f *forecast) settled(now reading) bool {
	const small = 12
	if then, ok := f.at(now.States / 3); ok && now.widest <= small {
		slows := now.Waiting*then.States < then.Waiting*now.States
		if now.widest == then.widest || now.numbers == then.numbers && slows {
			return true
		}
	}
	then, ok := f.at(now.States / 8)
	return ok && now.spread <= then.spread+then.spread/5
}

// at is the last report with at most so many states.
func (f *forecast) at(states int) (reading, bool) {
	for _, then := range slices.Backward(f.history) {
		if then.States <= states {
			return then, true
		}
	}
	return reading{}, false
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
	if !slices.Contains(r.active, Explore) || r.certify || e.engine == Houdini && after < time.Second {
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
