package infer

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/prove/infer/separate"
	"github.com/parvc/parvc/system"
)

// families are the groups of branches of one `each` that have the same locations.
func (a *Analysis) families() [][]*system.Thread {
	var families [][]*system.Thread
	for _, thread := range a.system.Threads {
		if thread.Family <= 0 || !a.isCounter(thread.Counter) {
			continue
		}
		i := slices.IndexFunc(families, func(family []*system.Thread) bool {
			return family[0].Family == thread.Family && family[0].Counter.Type == thread.Counter.Type
		})
		if i < 0 {
			i, families = len(families), append(families, nil)
		}
		families[i] = append(families[i], thread)
	}
	return filter(families, func(family []*system.Thread) bool { return len(family) > 1 })
}

// ownersOf gives each slot the one thread that uses or writes it, if there is one.
func ownersOf(sys *system.System) map[*ir.Var]*system.Thread {
	owners, shared := map[*ir.Var]*system.Thread{}, map[*ir.Var]bool{}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			shared[u.Slot] = shared[u.Slot] || owners[u.Slot] != nil && owners[u.Slot] != t.Thread
			if t.Thread != nil {
				owners[u.Slot] = t.Thread
			}
		}
	}
	for slot := range owners {
		if shared[slot] {
			delete(owners, slot)
		}
	}
	for _, thread := range sys.Threads {
		for _, slot := range thread.Own {
			owners[slot] = thread
		}
	}
	return owners
}

// A renaming is a guess at a symmetry of the system. It need not be one, as each clause that it
// suggests is tested by itself.
type renaming struct {
	slots  *ir.Rewriter
	values map[*ir.Term]map[float64]float64 // for a slot that names a thread: the old name for each new one
}

// renamings generate the permutations of each family: a swap, and a rotation.
func (a *Analysis) renamings() []renaming {
	var renamings []renaming
	for _, family := range a.families() {
		renamings = append(renamings, a.rotation(family[:2]))
		if len(family) > 2 {
			renamings = append(renamings, a.rotation(family))
		}
	}
	return renamings
}

func (a *Analysis) rotation(threads []*system.Thread) renaming {
	slots, values := ir.Bindings{}, map[*ir.Term]map[float64]float64{}
	owned := ir.Map(threads, func(thread *system.Thread) []*ir.Var {
		return filter(a.system.Slots, func(slot *ir.Var) bool { return a.owners[slot] == thread })
	})
	stored := ir.Map(threads, a.literalsStoredBy)
	for i := range threads {
		next := (i + 1) % len(threads)
		for j, slot := range owned[i] {
			if len(owned[next]) == len(owned[i]) && owned[next][j].Type == slot.Type {
				slots[slot.Term()] = owned[next][j].Term()
			}
		}
		for j, u := range stored[i] {
			if len(stored[next]) == len(stored[i]) && stored[next][j].Slot == u.Slot && stored[next][j].Value != u.Value {
				if values[u.Slot.Term()] == nil {
					values[u.Slot.Term()] = map[float64]float64{}
				}
				values[u.Slot.Term()][number(stored[next][j].Value)] = number(u.Value)
			}
		}
	}
	return renaming{slots.Rewriter(), values}
}

// literalsStoredBy lists the literals that a thread writes to shared slots.
func (a *Analysis) literalsStoredBy(thread *system.Thread) []system.Update {
	var stored []system.Update
	for _, t := range a.system.Transitions {
		for _, u := range t.Updates {
			if t.Thread == thread && a.owners[u.Slot] == nil && u.Value.Op == ir.OpLit && !slices.Contains(stored, u) {
				stored = append(stored, u)
			}
		}
	}
	return stored
}

// image is a cube under the renaming, or nil if the language lacks one of its features.
func (r renaming) image(l *language, cube separate.Cube) separate.Cube {
	var image separate.Cube
	for _, literal := range cube {
		from := l.features[literal.Feature]
		term, sign := r.slots.Apply(from.term), 1.0
		if !l.has(term) && term.Type.Numeric() {
			term, sign = ir.Neg(term), -1
		}
		n, ok := l.named[term]
		if !ok {
			return nil
		}
		var set separate.Set
		for bucket := range uint8(l.features[n].buckets()) {
			x := sign * l.features[n].member(bucket)
			if old, renamed := r.values[term][x]; renamed {
				x = old
			}
			if literal.In.Has(from.bucket(x)) {
				set |= 1 << bucket
			}
		}
		image = append(image, separate.Literal{Feature: n, In: set})
	}
	slices.SortFunc(image, func(a, b separate.Literal) int { return a.Feature - b.Feature })
	return image
}
