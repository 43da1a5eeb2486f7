package points

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/sample"
)

const relatedSamples = 3000

// relations guesses how the slots that a simulation adds are tied to those of the program, as far as
// samples bear that out. One equals a slot of the program everywhere or, for a client's own, at some
// of its locations; there it may also be a constant.
func relations(ctx context.Context, program, simulation *system.System) []*ir.Term {
	samples := sample.States(ctx, withFewMembers(simulation), sample.Options{Count: relatedSamples})
	added, all := simulation.Slots[len(program.Slots):], make([]int, samples.Len())
	for i := range all {
		all[i] = i
	}
	globals := ir.FreeVars(ir.Map(program.Globals, func(g system.View) *ir.Term { return g.Value })...)
	r := relater{samples, map[*ir.Var][]*ir.Term{}}
	found := r.equations(all, added, globals, false)
	if len(program.Families()) > 0 { // their prover finds the rest by itself
		return found
	}
	for _, thread := range program.Threads {
		if thread.Counter == nil {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(added), func(v *ir.Var) bool { return !onlyWrites(simulation, thread, v) })
		for at := range thread.Locations {
			here := ir.Number(int64(at))
			rows := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return r.column(thread.Counter)[i] != here })
			if facts := r.equations(rows, own, slices.Concat(thread.Own[1:], globals), true); len(facts) > 0 {
				found = append(found, ir.Map(facts, func(fact *ir.Term) *ir.Term { return ir.Implies(ir.Eq(thread.Counter.Term(), here), fact) })...)
			}
		}
	}
	return found
}

func onlyWrites(sys *system.System, thread *system.Thread, v *ir.Var) bool {
	return !slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool {
		return t.Thread != thread && slices.ContainsFunc(t.Updates, func(u system.Update) bool { return u.Slot == v })
	})
}

type relater struct {
	samples *sample.Samples
	columns map[*ir.Var][]*ir.Term
}

func (r relater) column(v *ir.Var) []*ir.Term {
	for i := len(r.columns[v]); i < r.samples.Len(); i++ {
		r.columns[v] = append(r.columns[v], r.samples.Value(i, v))
	}
	return r.columns[v]
}

// equations ties each added slot that varies over some rows to the others that agree with it. If
// constants are wanted, one that does not vary is tied to its value.
func (r relater) equations(rows []int, added, others []*ir.Var, constants bool) (found []*ir.Term) {
	if len(rows) == 0 {
		return nil
	}
	for _, v := range added {
		values := r.column(v)
		if first := values[rows[0]]; !slices.ContainsFunc(rows, func(i int) bool { return values[i] != first }) {
			if constants {
				found = append(found, ir.Eq(v.Term(), first))
			}
			continue
		}
		for _, other := range others {
			if other.Role == ir.Slot && other.Type.Sort() == v.Type.Sort() && !slices.ContainsFunc(rows, func(i int) bool { return values[i] != r.column(other)[i] }) {
				found = append(found, ir.Eq(v.Term(), other.Term()))
			}
		}
	}
	return found
}
