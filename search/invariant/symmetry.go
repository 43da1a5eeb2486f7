package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/invariant/separate"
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
// suggests is checked by itself.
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
	owned := ir.Map(threads, func(thread *system.Thread) (groups [2][]*ir.Var) {
		for _, slot := range filter(a.system.Slots, func(slot *ir.Var) bool { return a.owners[slot] == thread }) {
			private := int(truth(slices.Contains(thread.Own, slot)))
			groups[private] = append(groups[private], slot)
		}
		return groups
	})
	stored := ir.Map(threads, a.literalsStoredBy)
	for i := range threads {
		next := (i + 1) % len(threads)
		for group, mine := range owned[i] {
			for j, slot := range mine {
				if yours := owned[next][group]; len(yours) == len(mine) && yours[j].Type == slot.Type {
					slots[slot.Term()] = yours[j].Term()
				}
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

// A symmetry is a renaming as it acts on the features of one language.
type symmetry []counterpart

// A counterpart is what a feature becomes, with the old bucket for each of its own. Its feature is
// -1 if the language has none.
type counterpart struct {
	feature int
	buckets []uint8
}

func (r renaming) on(l *language) symmetry {
	return ir.Map(l.features, func(from *feature) counterpart {
		if from.kind == claim {
			return counterpart{feature: -1}
		}
		term, sign := r.slots.Apply(from.term), 1.0
		if !l.has(term) && term.Type.Numeric() {
			term, sign = ir.Neg(term), -1
		}
		n, ok := l.named[term]
		if !ok {
			return counterpart{feature: -1}
		}
		c := counterpart{feature: n}
		for bucket := range uint8(l.features[n].buckets()) {
			x := sign * l.features[n].member(bucket)
			if old, renamed := r.values[term][x]; renamed {
				x = old
			}
			c.buckets = append(c.buckets, from.bucket(x))
		}
		return c
	})
}

// image is a cube under the symmetry, or nil.
func (s symmetry) image(cube separate.Cube) separate.Cube {
	var image separate.Cube
	for _, literal := range cube {
		c := s[literal.Feature]
		if c.feature < 0 {
			return nil
		}
		var set separate.Set
		for bucket, old := range c.buckets {
			if literal.In.Has(old) {
				set |= 1 << bucket
			}
		}
		image = append(image, separate.Literal{Feature: c.feature, In: set})
	}
	image.Sort()
	return image
}

// origin is a state that satisfies a cube if the given one satisfies its image.
func (s symmetry) origin(state []uint8) []uint8 {
	origin := slices.Clone(state)
	for f, c := range s {
		if c.feature >= 0 {
			origin[f] = c.buckets[state[c.feature]]
		}
	}
	return origin
}

// A member of the orbit of a cube is the image of an earlier one.
type member struct {
	cube   separate.Cube
	parent *member
	by     symmetry
}

// orbit gives a cube and those of its images that no allowed state satisfies. If the symmetries are
// taken for real, such a state has a twin that refutes the cube itself: then it allows that, and gives nil.
func (n *learner) orbit(cube separate.Cube) []separate.Cube {
	const most = 3000
	members, seen := []*member{{cube: cube}}, map[*fact]bool{n.excluding(cube): true}
	for i := 0; i < len(members) && len(members) < most; i++ {
		for _, s := range n.symmetries {
			m := &member{s.image(members[i].cube), members[i], s}
			if m.cube == nil || seen[n.excluding(m.cube)] {
				continue
			}
			seen[n.excluding(m.cube)] = true
			state := n.allowed.Find(m.cube)
			if state == nil {
				members = append(members, m)
			} else if n.symmetric {
				for ; m.parent != nil; m = m.parent {
					state = m.by.origin(state)
				}
				n.allowed.Add(state)
				n.mirrored = true
				return nil
			}
		}
	}
	return ir.Map(members, func(m *member) separate.Cube { return m.cube })
}
