package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/points"
)

const (
	// Where the program seems to have finitely many states, the search that follows the specification is the likeliest to win.
	finiteHeadStart   = 3 * time.Second
	infiniteHeadStart = 100 * time.Millisecond
	finiteModesty     = 0.95 // of the other searches, once they start

	mostSimulations = 4 // that the provers are given
)

// A method is one way to search a theorem.
type method func(*job, context.Context, lower.Options) *finding

// searchTheorem searches the theorem as the options lower it. Where the goal holds a specification, the
// concrete search follows that on the fly, and the others get a lowering of their own.
func (j *job) searchTheorem(ctx context.Context, options lower.Options) *finding {
	follows := slices.Contains(j.Engines, Explore) && j.space() == nil
	switch goal := j.theorem.Goal.Term; {
	case goal.Op == ir.OpProgram && follows:
		return j.sideBySide(ctx, options, (*job).followProgram, (*job).searchPlainly)
	case goal.Object() == nil || goal.Object().Kind == ir.LockFree:
		return j.searchPlainly(ctx, options)
	case !follows:
		return j.simulate(ctx, options)
	case j.mostStates > 0 || len(j.Engines) == 1:
		return j.follow(ctx, options)
	default:
		return j.sideBySide(ctx, options, (*job).follow, (*job).simulate)
	}
}

func (j *job) searchPlainly(ctx context.Context, options lower.Options) *finding {
	return j.searchLowering(ctx, options, j.Engines, j.Certify)
}

// follow searches a system with a monitor, of which no other engine can make anything.
func (j *job) follow(ctx context.Context, options lower.Options) *finding {
	return j.searchLowering(ctx, options, []Engine{Explore}, false)
}

// followProgram leaves the goal's fairness aside, unless that gives a run which does not refute it.
func (j *job) followProgram(ctx context.Context, options lower.Options) *finding {
	options.Following = lower.Subsets
	f := j.follow(ctx, options)
	if f.candidate == nil || f.refutes() || isPrefix(f.candidate.run) {
		return f
	}
	options.Following = lower.Tuples
	return j.follow(ctx, options)
}

// simulate gives the provers one guess after another, as long as each is found to be wrong.
func (j *job) simulate(ctx context.Context, options lower.Options) (f *finding) {
	for wrong := 0; wrong < mostSimulations; wrong++ {
		options.Guess = points.Guesser(ctx, wrong)
		next := j.searchPlainly(ctx, options)
		if f == nil || next.system != nil {
			f = next
		}
		if next.candidate == nil || next.refutes() || next.system.CutOff {
			break
		}
		f.candidate = nil // it only shows that the guess was wrong
	}
	if f.empty() {
		f.proof.method = "a simulation, by " + f.proof.method
	}
	return f
}

// sideBySide gives the first method a head start, and takes whichever settles the theorem. Where
// sequents are wanted, a proof without them waits for the second.
func (j *job) sideBySide(ctx context.Context, options lower.Options, first, second method) *finding {
	running, stop := context.WithCancel(ctx)
	defer stop()
	headStart, endHeadStart := context.WithCancel(running)
	defer endHeadStart()
	start := func(own *job, wait time.Duration, search method) <-chan *finding {
		result := make(chan *finding, 1)
		go func() {
			f := &finding{}
			sleep(headStart, wait)
			if running.Err() == nil {
				if err := caught(func() error { f = search(own, running, options); return nil }); err != nil {
					f.fault = err
				}
			}
			result <- f
		}()
		return result
	}
	leader, rival, wait := j, j, infiniteHeadStart
	if j.seemsFinite() && !j.Certify {
		leader, rival, wait = j.twin(), j.twin(), finiteHeadStart
		leader.favoured, rival.modesty = true, max(j.modesty, finiteModesty)
	}
	firstResult, secondResult := start(leader, 0, first), start(rival, wait, second)
	var a, b *finding
	for a == nil || b == nil {
		select {
		case a = <-firstResult:
			if a.refutes() || a.empty() && (!j.Certify || j.Solver == nil) {
				return a
			}
			if a.empty() && j.CertifyTime > 0 {
				time.AfterFunc(j.CertifyTime, stop)
			}
			endHeadStart()
		case b = <-secondResult:
			if b.refutes() || b.empty() {
				return b
			}
		}
	}
	return joined(a, b)
}

// seemsFinite reports whether the theorem's programs choose among finitely many values, and either keep
// them in finite globals or make a bounded number of calls.
func (j *job) seemsFinite() bool {
	finite := func(t *ir.Type) bool { return hasFiniteTypes(&system.System{Slots: []*ir.Var{{Type: t}}}) }
	declared := ir.Init(j.theorem.Globals)
	chooses, grows := false, false
	repeats := j.theorem.Goal.Term.Object() == nil || j.theorem.Goal.Term.Object().Kind == ir.Refines
	ir.Survey(func(t *ir.Term) {
		if t.Op == ir.OpVar && (t.Var.Role == ir.Global || t.Var.Role == ir.Static) && !finite(t.Var.Type) {
			grows, chooses = true, chooses || t.Var.Role == ir.Static || !ir.Mentions(declared, t.Var)
		}
	}, func(s ir.Stmt) {
		switch s := s.(type) {
		case *ir.Let:
			chooses = chooses || s.Value == nil && !finite(s.Var.Type)
		case *ir.Assign:
			for i, place := range s.Places {
				chooses = chooses || s.Values[i] == nil && !finite(ir.Declared(place))
			}
		case *ir.While:
			repeats = repeats || slices.ContainsFunc(ir.Reachable(s), entersOrLeaves)
		}
	}, slices.DeleteFunc(ir.Terms(j.theorem.Givens), func(t *ir.Term) bool { return !t.Has(ir.HasProgram) })...)
	return !chooses && (!grows || !repeats)
}

func entersOrLeaves(s ir.Stmt) bool {
	skip, ok := s.(*ir.Skip)
	return ok && skip.Event != nil
}

// twin is the same job, with an effort of its own.
func (j *job) twin() *job {
	options, own := *j.verifier, j.newJob(j.file, j.theorem)
	own.verifier, own.kernel, own.log, own.started = &options, j.kernel, j.log, j.started
	return own
}

// joined is the finding of two methods, of which the second has settled nothing.
func joined(a, b *finding) *finding {
	switch {
	case a.empty(), b.system == nil && a.system != nil:
		a, b = b, a
	case a.system == nil && a.fault == nil && b.system != nil:
		return b
	}
	if b.empty() {
		return b
	}
	for _, obstacle := range a.obstacles {
		if !slices.Contains(b.obstacles, obstacle) {
			b.obstacles = append(b.obstacles, obstacle)
		}
	}
	if b.candidate == nil {
		b.candidate = a.candidate
	}
	if b.fault == nil {
		b.fault = a.fault
	}
	return b
}
