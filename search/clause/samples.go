package clause

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// ErrFalse says that some instance can reach a final transition, so that no invariant rules those out.
var ErrFalse = errors.New("a small instance has a counterexample")

const (
	leastInstances = 3
	usualSize      = 4 // the instances up to this size are always there
	largeSize      = 7 // that of an instance which only strikes out what holds because the others are small
)

// An atlas is the instances of a system, with their samples.
type atlas struct {
	*small.Typing
	samples   []*small.Samples
	sizes     []int                  // those that have been tried
	reachable map[*small.Samples]int // how many of the first states are known to be reachable
}

func newAtlas(y *small.Typing) (*atlas, error) {
	const largestSize = 12
	a := &atlas{Typing: y, reachable: map[*small.Samples]int{}}
	for size := 0; size <= usualSize || len(a.samples) < leastInstances && size <= largestSize; size++ {
		if err := a.addSize(size); err != nil {
			return nil, err
		}
	}
	if len(a.samples) == 0 {
		return nil, fmt.Errorf("the axioms, %w", small.ErrUnsupported)
	}
	return a, nil
}

// addSize adds the instances of one size that the axioms allow, unless it has tried that size.
func (a *atlas) addSize(size int) error {
	if slices.Contains(a.sizes, size) {
		return nil
	}
	a.sizes = append(a.sizes, size)
	if len(a.Sizes) == 0 && (size < 2 || size > usualSize) { // only opaque types and windows would differ
		return nil
	}
	for _, build := range a.Builds() {
		if build == small.Roomy {
			continue
		}
		x, err := small.New(a.Typing, size, build)
		if err != nil && len(a.samples) >= leastInstances {
			return nil // it is too large
		} else if err != nil {
			return err
		}
		s := x.NewSamples()
		s.Grow(1)
		if len(s.States) > 0 {
			a.samples, a.reachable[s] = append(a.samples, s), len(s.States)
		}
	}
	return nil
}

// roomy gives a roomy instance with some states, or nil if there is none in which the theorem holds. It is
// not among the samples, since the system may not have all of its behaviour.
func (a *atlas) roomy(size, states int) *small.Samples {
	if !slices.Contains(a.Builds(), small.Roomy) {
		return nil
	}
	x, err := small.New(a.Typing, a.nearest(size).Size, small.Roomy)
	if err != nil {
		return nil
	}
	s := x.NewSamples()
	s.Grow(states)
	if s.Failing || len(s.States) == 0 {
		return nil
	}
	return s
}

// grow forgets the states of an instance that the solver suggested, and finds up to so many reachable ones.
func (a *atlas) grow(s *small.Samples, states int) error {
	if s.Size >= largeSize {
		const usualWidth = 20
		states = states * usualWidth / max(len(s.Vars), 2*usualWidth)
	}
	s.Truncate(a.reachable[s])
	s.Grow(states - len(s.States))
	a.reachable[s] = len(s.States)
	if s.Failing {
		return ErrFalse
	}
	return nil
}

// nearest is the least instance of at least some size, or else the largest.
func (a *atlas) nearest(size int) *small.Samples {
	best := a.samples[0]
	for _, s := range a.samples {
		if best.Size < size && s.Size > best.Size || s.Size >= size && s.Size < best.Size {
			best = s
		}
	}
	return best
}

// counts reports whether some slot holds numbers that the system adds to.
func (a *atlas) counts() bool {
	return slices.ContainsFunc(a.System.Slots, func(v *ir.Var) bool {
		t := v.Term()
		for t.Type.Kind == ir.KindArray {
			t = ir.Select(t, ir.Simplify(t.Type.Index.Default()))
		}
		return t.Type.Numeric() && a.ClassOf(t).Arithmetic
	})
}
