// Package explore executes a system.System on concrete values, with no solver.
//
// Search gives a counterexample, or says that there is none, or says why it cannot tell. It says
// that there is none only after it has seen every reachable state, up to reductions that it has
// justified on the system itself; a search that sampled a choice or was cut short never does.
//
// A Program is a compiled system, and a Machine evaluates it. A doubt is a reason why a state may have
// been missed. Package sample uses both to walk at random, and none of that is trusted.
package explore

import (
	"context"
	"runtime"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Options steer a search. The zero value of a field means no limit, or the default. The outcome
// depends neither on Jobs nor on Workers. The functions are called from the goroutine of Search.
type Options struct {
	Jobs        int   // the most cores to use
	Memory      int64 // bytes
	MaxStates   int   // give up, as if out of memory, once about this many are stored
	NoReduction bool  // no partial-order or symmetry reduction

	// ReduceAtOnce applies the reductions even to a system that is searched faster than analysed, as tests want.
	ReduceAtOnce bool

	// CacheAtOnce does the same for the cache of steps.
	CacheAtOnce bool

	// Workers is asked every few milliseconds how many cores to use now. With 0 the search pauses.
	Workers func() int

	// Sampling is called once, as soon as the search can no longer end in Empty.
	Sampling func()

	// Dive looks for a deep counterexample, at growing intervals. It may be nil, and it may give nil.
	Dive func(*Program, Effort) *Trail

	Progress func(Progress)
	Log      logrus.FieldLogger
}

// A Kind is the sort of answer that a search gives.
type Kind uint8

// The kinds of outcome.
const (
	Incomplete Kind = iota
	Empty           // there is no counterexample
	Found
)

func (k Kind) String() string { return [...]string{"incomplete", "empty", "found"}[k] }

// A Reason says why a search is incomplete.
type Reason string

// The reasons.
const (
	Infinite    Reason = "the numbers grow without bound"
	Sampled     Reason = "some choices have too many values to try them all"
	Memory      Reason = "the states do not fit in memory"
	Cancelled   Reason = "the search was cancelled"
	Unsupported Reason = "a condition cannot be evaluated without a solver"
)

// A Reduction is an argument by which an exhaustive search left states out.
type Reduction string

// The reductions.
const (
	PartialOrder     Reduction = "partial-order reduction"
	Symmetry         Reduction = "symmetry reduction"
	NarrowCalls      Reduction = "narrow calls"
	Antichains       Reduction = "antichains"
	DataIndependence Reduction = "data independence"
)

// An Outcome is the answer of a search.
type Outcome struct {
	Kind       Kind
	States     int          // stored by the last round of the search
	Reductions []Reduction  // for Empty
	Path       *system.Path // for Found; System.Run takes it
	Reason     Reason       // for Incomplete
}

// Search looks for a counterexample. It condenses the system itself. An error means a fault in this package.
func Search(ctx context.Context, sys *system.System, options Options) (Outcome, error) {
	if ctx.Err() != nil {
		return Outcome{Reason: Cancelled}, nil //nolint:nilerr // Being cancelled is an outcome.
	}
	if options.Jobs <= 0 {
		options.Jobs = runtime.GOMAXPROCS(0)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p := Compile(system.Condense(withoutIdleMarks(sys)))
	defer p.StopWith(ctx)()
	s := search{ctx: ctx, Program: p, Options: options, workerPool: newWorkerPool(ctx, options.Jobs, options.Workers), breadth: firstBreadth}
	if options.Dive != nil {
		s.forked = p.fork()
	}
	return s.run()
}

// withoutIdleMarks drops the conditions of marks, and the steps that change nothing, if no infinite
// path matters. More can then be sliced away.
func withoutIdleMarks(sys *system.System) *system.System {
	if !sys.SafetyOnly() {
		return sys
	}
	out := *sys
	out.Marks = []system.Mark{{Name: "a final transition"}}
	never := []system.Pending{{When: ir.True}}
	out.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		plain := *t
		plain.Pending = never
		if len(t.Updates) == 0 && !t.Kind.Final() {
			plain.Guard = ir.False
		}
		return &plain
	})
	return &out
}
