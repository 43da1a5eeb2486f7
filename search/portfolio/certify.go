package portfolio

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// offerProof has the sequents of a proof checked, and ends the race if they are all valid.
func (r *race) offerProof(ctx context.Context, engine Engine, problem *verdict.Problem, claimed *vcgen.Proof, method string) error {
	err := r.submit(ctx, engine, problem, claimed, method, r.checking(engine))
	if unconfirmed, ok := errors.AsType[*verdict.Unconfirmed](err); ok {
		r.noteUnconfirmed(engine, unconfirmed)
		return nil
	}
	return err
}

// submit is offerProof for a search that goes on if the error is a *verdict.Unconfirmed.
func (r *race) submit(ctx context.Context, engine Engine, problem *verdict.Problem, claimed *vcgen.Proof, method string, options check.Options) error {
	r.change(func() { r.offered++ })
	certificate, err := problem.Check(ctx, claimed, options, r.Recheck)
	r.change(func() { r.offered-- })
	if errors.Is(err, verdict.ErrOtherSystem) {
		return &Panic{Value: fmt.Sprintf("the proof from %s is of another system", engine)}
	}
	if err != nil {
		return err
	}
	r.accept(&proof{certificate, engine, r.sequentsMethod(method, certificate)})
	return nil
}

// accept ends the race with a proof by sequents.
func (r *race) accept(p *proof) {
	betterMayCome := false
	r.change(func() {
		if !r.found.bySequents() || p.engine == Houdini {
			r.found.proof = p
		}
		betterMayCome = p.engine != Houdini && p.engine != Explore && slices.Contains(r.active, Houdini)
	})
	r.stopRefuters()
	if r.certify && betterMayCome {
		// A proof that is to be shown should be the same on every run.
		time.AfterFunc(max(clock.Since(r.began), time.Second), r.stop)
	} else {
		r.stop()
	}
}

func (r *race) checking(engine Engine) check.Options {
	return check.Options{Chooser: instance.Chooser{}, Solver: r.Solver, Memory: r.memory(engine), Log: r.log}
}

func (r *race) noteUnconfirmed(engine Engine, u *verdict.Unconfirmed) {
	if u.Second {
		r.change(func() { r.found.open = u.Open })
		r.noteObstacle(r.Recheck.Name + " does not confirm a sequent that " + r.Solver.Name + " found valid")
		return
	}
	r.log.WithField("open", u.Open.About).Debug("the proof from ", engine, " does not check")
	r.noteObstacle(r.Solver.Name + " does not confirm the proof that " + string(engine) + " offered")
}
