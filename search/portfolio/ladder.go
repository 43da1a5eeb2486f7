package portfolio

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sizes"
)

// A ladder is the search for a counterexample at fixed sizes, in rounds of growing effort.
type ladder struct {
	*job
	space   *sizes.Space
	next    func() (sizes.Size, bool)
	settled func() // is called as soon as no proof for all sizes is wanted any more

	general *verdict.Problem // for all sizes; nil unless it has families
	sweeper *sizes.Sweeper

	mu    sync.Mutex
	rungs []*rung  // the first sizes, in order
	least *finding // the counterexample at the least size so far
	below int      // the total of that size
	fault error

	certificates map[*verdict.Instance]*verdict.Certificate
	covered      *finding // a proof from those, if there are no other sizes
}

// A rung is one size.
type rung struct {
	*sizedJob // nil if the file cannot be read at that size
	proved    bool
	hopeless  bool
}

func (l *ladder) search(ctx context.Context) {
	next, stop := iter.Pull(l.space.Ascending())
	defer stop()
	l.next, l.below, l.certificates = next, math.MaxInt, map[*verdict.Instance]*verdict.Certificate{}
	concrete := slices.Contains(l.Engines, Explore)
	symbolic := l.Solver != nil && (slices.Contains(l.Engines, Bounded) || slices.Contains(l.Engines, Spacer))
	for round := 0; round < mostRounds && l.least == nil && ctx.Err() == nil; round++ {
		if concrete {
			l.climb(ctx, round)
		}
		if concrete && l.least == nil {
			l.sweep(ctx, round)
		}
		if symbolic && l.least == nil && (round >= solverRound || !concrete) {
			l.solve(ctx, round)
		}
		if concrete && l.below <= mostSearched {
			l.climb(ctx, round+1)
		}
		if l.least == nil && l.cover(ctx) {
			return
		}
	}
}

// cover reports whether the sizes that are proved are all that the axioms and givens allow.
func (l *ladder) cover(ctx context.Context) bool {
	if len(l.space.Smallest(len(l.rungs)+1)) > len(l.rungs) {
		return false
	}
	problem, err := l.kernel.Lower(ctx, l.lowering(lower.Options{}))
	if err != nil {
		return false
	}
	certificate := problem.Cover(l.space.Vars, l.certificates)
	if certificate == nil {
		return false
	}
	method := "a proof for each size apart, " + count(len(l.certificates), "size") + " in all"
	l.mu.Lock()
	defer l.mu.Unlock()
	l.covered = &finding{system: problem.System(), proof: &proof{certificate, Explore, method}}
	if !l.Certify { // which would rather show sequents
		l.settled()
	}
	return true
}

// open lists the sizes below any counterexample that are not settled.
func (l *ladder) open(ctx context.Context) iter.Seq[*rung] {
	return func(yield func(*rung) bool) {
		for i := 0; ctx.Err() == nil; i++ {
			if i == len(l.rungs) && !l.extend() {
				return
			}
			r := l.rungs[i]
			if !r.proved && !r.hopeless && (r.size.Total() >= l.below || !yield(r)) {
				return
			}
		}
	}
}

func (l *ladder) extend() bool {
	size, ok := l.next()
	if !ok || size.Total() >= l.below {
		return false
	}
	at := l.instance(l.space, size)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rungs = append(l.rungs, &rung{sizedJob: at, hopeless: at == nil})
	return true
}

// climb searches the states of the sizes in turn. Each that is left unsettled halves what the next gets.
func (l *ladder) climb(ctx context.Context, round int) {
	states, left := firstStates<<(2*round), (firstSizes<<round)*len(l.space.Vars)
	for r := range l.open(ctx) {
		l.try(ctx, r, []Engine{Explore}, states, firstTime<<round)
		if !r.proved {
			states /= 2
		}
		left--
		if states < leastStates || left == 0 {
			return
		}
	}
}

// solve gives all the searches to the sizes in turn, as long as they settle them.
func (l *ladder) solve(ctx context.Context, round int) {
	ctx, stop := clock.WithTimeout(ctx, firstTime<<round)
	defer stop()
	for r := range l.open(ctx) {
		l.try(ctx, r, l.Engines, firstStates, firstTime<<round)
		if !r.proved {
			return
		}
	}
}

func (l *ladder) try(ctx context.Context, r *rung, engines []Engine, states int, limit time.Duration) {
	limited, stop := clock.WithTimeout(ctx, limit)
	defer stop()
	own, options := r.newJob(r.file, r.theorem), *r.verifier
	options.Engines, options.effort = engines, effort{mostStates: states, modesty: sizesModesty}
	own.verifier, own.kernel, own.log, own.started = &options, r.kernel, r.log, clock.Now()
	l.status("trying " + l.space.Name(r.size))
	f := own.settleRecursion(limited, nil)
	if f.refutes() {
		l.settled()
		l.keep(r.size, r.lifted(f))
		f.candidate = own.polish(ctx, f.candidate)
		l.keep(r.size, r.lifted(f))
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	r.proved = f.empty()
	if r.proved {
		l.certificates[r.Instance] = f.proof.certificate
	}
	r.hopeless = f.fault != nil || f.system == nil && limited.Err() == nil
	l.fault = cmp.Or(l.fault, f.fault)
}

// lifted is a refutation of the instance as one of the theorem.
func (i *sizedJob) lifted(f *finding) *finding {
	lifted, w := *f, *f.candidate
	w.witness = i.Lift(w.witness)
	lifted.candidate = &w
	return &lifted
}

func (l *ladder) keep(size sizes.Size, f *finding) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.least, l.below = f, size.Total()
}
