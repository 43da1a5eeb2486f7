package portfolio

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/vcgen"
)

// offerProof has the sequents of a proof checked, and ends the race if they are all valid.
func (r *race) offerProof(ctx context.Context, engine Engine, sys *system.System, proof *vcgen.Proof, method string) error {
	if proof.System != sys {
		return &Panic{Value: fmt.Sprintf("the proof from %s is of another system", engine)}
	}
	c, err := r.certifyProof(ctx, engine, proof)
	if c == nil {
		return err
	}
	c.method = method
	preferred := false
	r.change(func() {
		if r.found.certificate == nil || engine == Houdini {
			r.found.certificate = c
		}
		preferred = engine != Houdini && engine != Explore && slices.Contains(r.active, Houdini)
	})
	if r.vindicate(); r.certify && preferred {
		// A proof that is to be shown should be the same on every run.
		time.AfterFunc(max(time.Since(r.began), time.Second), r.stop)
	} else {
		r.stop()
	}
	return nil
}

// certifyProof gives nil unless the solver, and the second one if there is one, find every sequent valid.
func (r *race) certifyProof(ctx context.Context, engine Engine, proof *vcgen.Proof) (*certificate, error) {
	options := func(smt *solver.Command) check.Options {
		return check.Options{Solver: smt, Memory: r.memory(engine), Log: r.log}
	}
	if err := solver.Vouch(ctx, r.Solver); err != nil {
		return nil, err
	}
	conditions, open, err := check.Proof(ctx, r.theorem.Name, proof, options(r.Solver))
	if err != nil {
		return nil, err
	}
	if open != nil {
		r.log.WithField("open", open.About).Debug("the proof from ", engine, " does not check")
		r.hinder(r.Solver.Name + " does not confirm the proof that " + string(engine) + " offered")
		return nil, nil
	}
	if r.Recheck != nil {
		if err := solver.Vouch(ctx, r.Recheck); err != nil {
			return nil, err
		}
		if open, err = check.Conditions(ctx, proof, conditions, options(r.Recheck)); err != nil {
			return nil, err
		}
		if open != nil {
			r.change(func() { r.found.open = (*Open)(open) })
			r.hinder(r.Recheck.Name + " does not confirm a sequent that " + r.Solver.Name + " found valid")
			return nil, nil
		}
	}
	if len(conditions.Sequents) == 0 { // a script without a query would look like one that had gone wrong
		conditions = only(r.theorem, "trivial", "simplification leaves nothing to prove", ir.True)
	}
	return &certificate{engine: engine, proof: proof, conditions: conditions}, nil
}
