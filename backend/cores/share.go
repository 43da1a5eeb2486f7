package cores

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/parvc/parvc/backend/clock"
)

// A Share is one search's part of a pool. A nil Share always has one core.
type Share struct {
	pool  *Pool
	most  int
	cores atomic.Int64

	// These belong to the pool's lock.
	weight   float64
	had      float64 // seconds of one core, divided by the weight
	paused   time.Duration
	pausedAt time.Time
	watchers map[*func(running bool)]bool
}

type key struct{}

// With makes the solvers that are started under a context run on a share.
func With(ctx context.Context, s *Share) context.Context { return context.WithValue(ctx, key{}, s) }

// Of is the share of a context, or nil.
func Of(ctx context.Context) *Share {
	s, _ := ctx.Value(key{}).(*Share)
	return s
}

// Cores is how many cores the search may use now. With 0 it should pause.
func (s *Share) Cores() int {
	if s == nil {
		return 1
	}
	return int(s.cores.Load())
}

// Weight is the present weight.
func (s *Share) Weight() float64 {
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	return s.weight
}

// Reweigh changes the weight.
func (s *Share) Reweigh(weight float64) { s.pool.update(func() { s.weight = weight }) }

// Leave gives the cores back.
func (s *Share) Leave() { s.pool.update(func() { s.pool.remove(s) }) }

func (s *Share) give(cores int, now time.Time) {
	if before := s.cores.Swap(int64(cores)); (before > 0) == (cores > 0) {
		return
	}
	if cores > 0 {
		s.paused += now.Sub(s.pausedAt)
	}
	s.pausedAt = now
	for watcher := range s.watchers {
		(*watcher)(cores > 0)
	}
}

// Watch reports each pause and each resumption, and a pause that is under way, until stop returns.
func (s *Share) Watch(watcher func(running bool)) (stop func()) {
	if s == nil {
		return func() {}
	}
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	s.pool.watched++
	s.watchers[&watcher] = true
	if s.Cores() == 0 {
		watcher(false)
	}
	return func() {
		s.pool.mu.Lock()
		defer s.pool.mu.Unlock()
		delete(s.watchers, &watcher)
		s.pool.watched--
	}
}

// Now is the time on a clock that stands still while the share is paused.
func (s *Share) Now() time.Time {
	if s == nil {
		return clock.Now()
	}
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	if s.Cores() == 0 {
		return s.pausedAt.Add(-s.paused)
	}
	return clock.Now().Add(-s.paused)
}

// AfterFunc is time.AfterFunc on the clock of Now. Stop reports whether it came in time.
func (s *Share) AfterFunc(d time.Duration, f func()) (stop func() bool) {
	return clock.AfterFunc(s.Now, d, f)
}
