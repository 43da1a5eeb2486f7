package portfolio

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir/system"
)

const (
	longPath     = 10_000 // moves; a replay of more takes real time and memory
	replayWeight = 16
)

// offerPath replays a path, and reports whether that ends the race.
func (r *race) offerPath(ctx context.Context, engine Engine, path *system.Path) bool {
	if len(path.Moves) > longPath {
		defer r.giveWayToReplay(len(path.Moves))()
	}
	if ctx.Err() != nil {
		return true
	}
	w := &candidate{engine: engine}
	var err error
	w.run, err = r.problem.Run(path)
	if err != nil {
		w.judgement.Reason = err.Error()
	} else if r.replay {
		w.judgement, w.witness = r.kernel.Replay(ctx, w.run)
	}
	w.genuine = w.run != nil || engine == Explore || path.Recurrent != nil
	if ctx.Err() != nil && w.witness == nil {
		return true
	}
	r.log.WithField("moves", len(path.Moves)).WithField("replay", w.judgement.Outcome).Debug(engine, " has a path; ", w.judgement.Reason)
	ends := w.witness != nil || r.enough != nil && r.enough(w)
	r.change(func() {
		if old := r.found.candidate; !r.found.refutes() && (ends || old == nil || old.run == nil) {
			r.found.candidate = w
		}
	})
	if ends {
		r.stop()
	} else if engine == Explore {
		r.stopProvers()
	}
	return ends
}

// giveWayToReplay lets one long replay run at a time, and has the searches give way to it.
func (r *race) giveWayToReplay(moves int) (done func()) {
	r.replaying.Lock()
	share := r.pool.Join(replayWeight, r.Jobs)
	unfinished := "a path of " + count(moves, "move") + " was still being replayed"
	r.noteObstacle(unfinished)
	return func() {
		if r.refutable.Err() == nil {
			r.change(func() {
				r.found.obstacles = slices.DeleteFunc(r.found.obstacles, func(o string) bool { return o == unfinished })
			})
		}
		share.Leave()
		r.replaying.Unlock()
	}
}
