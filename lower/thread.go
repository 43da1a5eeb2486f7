package lower

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// mostLocations bounds the remainders of one thread. Only negation and nested temporal operators come near it.
const mostLocations = 200_000

// A thread is a formula whose remainders are numbered: a conjunct, a branch, or what a negation negates.
type thread struct {
	name    string
	branch  *trace.Branch
	parent  *thread
	fork    *fork // the cobegin that it is a branch of, if any
	family  int
	each    *ir.Var    // of the `each` that it is a branch of, if any
	members *family    // set if it stands for an unknown number of branches
	call    *ir.Invoke // the call that it consists of, if any

	background bool // it leaves its cobegin only together with the others

	// What its statements and those of its branches can write, as translation finds it.
	written   store
	writesAll bool
	toggles   []*ir.Var // by its own labels, which add that to a step after a branch has made it

	// For the negated goal: whether a step that meets it for good is a verdict rather than a case, and
	// what follows the runs that it cannot, so that a later failure is still seen.
	decides  bool
	fallback node

	start     node
	entry     []outcome // where it stands before its first step
	locations []*location
	numbers   map[locationKey]int
	counter   *ir.Var
	locals    []system.View
	live      map[*ir.Var][]int // for each of its slots, the locations at which the value matters
	children  []*fork
	snapshots map[*ir.Term]*ir.Var
}

// A locationKey is a remainder, and the mode of the step that led to it if that was a silent one.
type locationKey struct {
	rest node
	via  mode
}

func (c stepCase) target() locationKey {
	if c.arrives {
		return locationKey{rest: c.rest}
	}
	return locationKey{c.rest, c.mode}
}

// A location is a remainder with its normal form. Each case leads to the location of the same index in targets.
type location struct {
	locationKey
	normal
	targets  []int
	verdicts []stepCase
	here     *ir.Term // see thread.at
}

func (at *location) hasLeft() bool { return isAction(at.rest, ir.Last) && !at.via.isSilent() }

// endsForGood reports whether the remainder is a cobegin that can end only once its branches have
// left. From then on a try changes nothing and always succeeds, so the thread has as good as left.
func (at *location) endsForGood() bool {
	rest := at.rest
	for scope, ok := rest.(*block); ok; scope, ok = rest.(*block) {
		rest = scope.body
	}
	inner, ok := rest.(*running)
	return ok && !at.via.isSilent() && !slices.ContainsFunc(inner.fork.branches, func(b *thread) bool {
		return slices.ContainsFunc(b.locations, (*location).needsTryToLeave)
	})
}

func (at *location) needsTryToLeave() bool {
	return at.ends.guard != ir.False && !at.hasLeft() && !at.endsForGood()
}

// left says that the thread has left its cobegin, or as good as left it.
func (t *thread) left() *ir.Term {
	ways := []*ir.Term{t.among((*location).hasLeft)}
	for i, at := range t.locations {
		if at.endsForGood() {
			ways = append(ways, ir.And(t.at(i), at.ends.guard))
		}
	}
	return ir.Or(ways...)
}

// writes notes that a statement of the thread may change some slots.
func (t *thread) writes(slots ...*ir.Var) {
	for ; t != nil; t = t.parent {
		for _, v := range slots {
			t.written.set(v, ir.True)
		}
	}
}

func (t *thread) writesAnything() {
	for ; t != nil; t = t.parent {
		t.writesAll = true
	}
}

func (t *thread) locate(key locationKey) int {
	if !key.via.isSilent() || t.fork == nil { // only a cobegin asks how a thread got there
		key.via = either
	}
	i, ok := t.numbers[key]
	if !ok {
		i = len(t.locations)
		if i == mostLocations {
			panic(unsupported(key.rest.about().span, fmt.Sprintf("a formula with more than %d remainders", mostLocations)))
		}
		t.numbers[key] = i
		t.locations = append(t.locations, &location{locationKey: key})
	}
	return i
}

// unfold finds the locations that the thread can reach from its entry, and from any others named.
func (l *logic) unfold(t *thread, others ...node) {
	t.numbers = map[locationKey]int{}
	for _, e := range t.entry {
		t.locate(locationKey{rest: e.rest})
	}
	for _, n := range others {
		t.locate(locationKey{rest: n})
	}
	for i := 0; i < len(t.locations); i++ {
		at := t.locations[i]
		form := l.normal(at.rest)
		at.normal = normal{ends: form.ends, fails: form.fails}
		cases := l.keepingPlaces(form)
		cases = slices.Concat(cases, l.arrivals(t, form, cases))
		if t.fork != nil {
			cases = decided(cases)
		}
		for _, c := range cases {
			for _, k := range l.settleAfter(t, c) {
				if t.fork != nil {
					k = l.deferEnvironment(t, k)
				}
				at.add(k)
			}
		}
		t.completeGoal(at)
		at.targets = ir.Map(at.cases, func(c stepCase) int { return t.locate(c.target()) })
		if t.fork != nil && !t.background && at.needsTryToLeave() {
			t.locate(locationKey{rest: l.done()})
		}
	}
	l.forgetDead(t)
}

// count gives the thread its program counter, if it needs one.
func (l *logic) count(t *thread) {
	if n := len(t.locations); n > 1 {
		t.counter = l.slot("at("+t.name+")", ir.Range(ir.Number(0), ir.Number(int64(n-1))), slotInfo{owner: t.parent})
	}
}

// at says that the thread stands at location i.
func (t *thread) at(i int) *ir.Term {
	if t.counter == nil {
		return ir.True
	}
	at := t.locations[i]
	if at.here == nil {
		at.here = ir.Eq(t.counter.Term(), ir.Number(int64(i)))
	}
	return at.here
}

// among says that the thread stands at one of the locations that match.
func (t *thread) among(match func(*location) bool) *ir.Term {
	var where []int
	for i, at := range t.locations {
		if match(at) {
			where = append(where, i)
		}
	}
	return t.within(where)
}

// within says that the thread stands at one of some locations, which are given in order.
func (t *thread) within(where []int) *ir.Term {
	if 2*len(where) <= len(t.locations) {
		return ir.Or(ir.Map(where, t.at)...)
	}
	var elsewhere []*ir.Term
	for i := range t.locations {
		if _, found := slices.BinarySearch(where, i); !found {
			elsewhere = append(elsewhere, t.at(i))
		}
	}
	return ir.Not(ir.Or(elsewhere...))
}

// goTo is the update of the counter, if any is needed.
func (t *thread) goTo(from, to int) []system.Update {
	if t.counter == nil || from == to {
		return nil
	}
	return []system.Update{{Slot: t.counter, Value: ir.Number(int64(to))}}
}

// placed is case k of location i, with the counter in its guard and among its updates.
func (t *thread) placed(i, k int) stepCase {
	at := t.locations[i]
	c := at.cases[k]
	c.guard = ir.And(t.at(i), c.guard)
	c.slots = slices.Concat(t.goTo(i, at.targets[k]), c.slots)
	if c.thread == nil && c.span.Known() {
		c.thread = t
	}
	return c
}

// whole is the normal form of the thread wherever it stands. Its cases keep their own remainders.
func (t *thread) whole() normal {
	var n normal
	var ends []*ir.Term
	for i, at := range t.locations {
		if at.ends.guard != ir.False {
			n.ends.inputs, ends = union(n.ends.inputs, at.ends.inputs), append(ends, ir.And(t.at(i), at.ends.guard))
		}
		for k := range at.cases {
			n.add(t.placed(i, k))
		}
		for _, f := range at.fails {
			f.guard = ir.And(t.at(i), f.guard)
			if f.thread == nil {
				f.thread = t
			}
			n.fail(f)
		}
	}
	n.ends.guard = ir.Or(ends...)
	return n
}

// entered gives the slots of the thread, its counter too, the values with which it starts.
func (t *thread) entered() (inputs []*ir.Var, values store) {
	for i, e := range slices.Backward(t.entry) {
		here := e.store.clone()
		if t.counter != nil {
			here.set(t.counter, ir.Number(int64(t.numbers[locationKey{rest: e.rest}])))
		}
		if i == len(t.entry)-1 {
			values = here
		} else {
			values = mergeStores(e.guard, here, values)
		}
		inputs = union(inputs, e.inputs)
	}
	return inputs, values
}
