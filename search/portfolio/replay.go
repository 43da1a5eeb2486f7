package portfolio

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
)

const (
	longPath     = 10_000 // moves; a replay of more takes real time and memory
	replayWeight = 16
)

// offerPath replays a path, and reports whether that ends the race.
func (r *race) offerPath(ctx context.Context, engine Engine, path *system.Path) bool {
	if len(path.Moves) > longPath {
		defer r.makeRoom(len(path.Moves))()
	}
	if ctx.Err() != nil {
		return true
	}
	w := &witness{engine: engine}
	var err error
	if w.run, err = r.tell(path); err != nil {
		w.judgement.Reason = err.Error()
	} else if r.judge != nil {
		w.judgement = r.judge(ctx, w.run)
	}
	w.genuine = w.run != nil || engine == Explore || path.Recurrent != nil
	if ctx.Err() != nil && w.judgement.Outcome != eval.Refutes {
		return true
	}
	r.log.WithField("moves", len(path.Moves)).WithField("replay", w.judgement.Outcome).Debug(engine, " has a path; ", w.judgement.Reason)
	ends := w.judgement.Outcome == eval.Refutes || r.enough != nil && r.enough(w)
	r.change(func() {
		if old := r.found.witness; !r.found.refutes() && (ends || old == nil || old.run == nil) {
			r.found.witness = w
		}
	})
	if ends {
		r.stop()
	} else if engine == Explore {
		r.disprove()
	}
	return ends
}

// makeRoom lets one long replay run at a time, and has the searches give way to it.
func (r *race) makeRoom(moves int) (done func()) {
	r.replaying.Lock()
	share := r.pool.Join(replayWeight, r.Jobs)
	unfinished := "a path of " + count(moves, "move") + " was still being replayed"
	r.hinder(unfinished)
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
