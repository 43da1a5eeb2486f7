package lower

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// forgetDead keeps each slot of the thread at its default value wherever nothing will read it, so
// that states which differ in dead values alone are one state.
func (l *logic) forgetDead(t *thread) {
	d := liveness{logic: l, thread: t, numbers: map[*ir.Var]int{}}
	d.solve()
	t.live = map[*ir.Var][]int{}
	parts := t.localParts()
	for i, at := range t.locations {
		for k := range at.cases {
			at.cases[k] = l.withStores(at.cases[k], parts, d.liveAt(i), d.liveAt(at.targets[k]))
			at.cases[k].slots = d.updates(at.cases[k].slots, d.live[i], d.live[at.targets[k]])
			at.cases[k] = at.cases[k].solved(stepTraits)
		}
		for _, n := range members(d.live[i]) {
			t.live[d.slots[n]] = append(t.live[d.slots[n]], i)
		}
	}
	for i, e := range t.entry {
		t.entry[i].store = storeOf(d.updates(e.store.updates(), new(big.Int), d.live[t.numbers[locationKey{rest: e.rest}]]))
	}
}

// liveness is the backward analysis. A set of slots is a number with one bit for each.
type liveness struct {
	*logic
	thread  *thread
	slots   []*ir.Var
	numbers map[*ir.Var]int
	live    []*big.Int // by location
}

func (d *liveness) tracks(v *ir.Var) bool {
	info := d.logic.slots[v]
	return info != nil && info.owner == d.thread && !info.pinned
}

// liveAt tells the slots that keep their values at a location.
func (d *liveness) liveAt(location int) func(*ir.Var) bool {
	return func(v *ir.Var) bool {
		n, numbered := d.numbers[v]
		return !d.tracks(v) || numbered && d.live[location].Bit(n) == 1
	}
}

func (d *liveness) set(vars []*ir.Var) *big.Int {
	set := new(big.Int)
	for _, v := range vars {
		if !d.tracks(v) {
			continue
		}
		if _, ok := d.numbers[v]; !ok {
			d.numbers[v], d.slots = len(d.slots), append(d.slots, v)
		}
		set.SetBit(set, d.numbers[v], 1)
	}
	return set
}

func members(set *big.Int) []int {
	var all []int
	for rest := new(big.Int).Set(set); rest.Sign() != 0; rest.SetBit(rest, all[len(all)-1], 0) {
		all = append(all, rest.BitLen()-1)
	}
	slices.Reverse(all)
	return all
}

func (d *liveness) solve() {
	type edge struct {
		from    int
		written *big.Int
	}
	into := make([][]edge, len(d.thread.locations))
	var work []int
	for i, at := range d.thread.locations {
		d.tick()
		read := append(ir.Map(at.fails, func(f failure) *ir.Term { return f.guard }), at.ends.guard)
		for _, c := range at.verdicts {
			read = append(read, c.guard)
		}
		for k, c := range at.cases {
			read = append(read, c.terms()...)
			written := d.set(ir.Map(c.slots, func(u system.Update) *ir.Var { return u.Slot }))
			into[at.targets[k]] = append(into[at.targets[k]], edge{i, written})
		}
		d.live, work = append(d.live, d.set(ir.FreeVars(read...))), append(work, i)
	}
	for len(work) > 0 {
		d.tick()
		to := work[len(work)-1]
		work = work[:len(work)-1]
		for _, e := range into[to] {
			more := new(big.Int).AndNot(d.live[to], e.written)
			if more.Or(more, d.live[e.from]).Cmp(d.live[e.from]) != 0 {
				d.live[e.from], work = more, append(work, e.from)
			}
		}
	}
}

// updates drops what is stored in dead slots, and resets those that die.
func (d *liveness) updates(updates []system.Update, before, after *big.Int) []system.Update {
	if !d.uses(pass.Reset) {
		return updates
	}
	updates = slices.DeleteFunc(slices.Clone(updates), func(u system.Update) bool {
		n, ok := d.numbers[u.Slot]
		return d.tracks(u.Slot) && (!ok || after.Bit(n) == 0)
	})
	for _, n := range members(new(big.Int).AndNot(before, after)) {
		updates = append(updates, system.Update{Slot: d.slots[n], Value: ir.Simplify(d.slots[n].Type.Default())})
	}
	return updates
}
