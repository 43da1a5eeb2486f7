package rank

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const mostPhases = 8

// A cutter takes the cycles of one graph apart.
type cutter struct {
	*asker
	ctx     context.Context
	graph   *graph
	allowed allowance

	served map[*ir.Term]bool // the candidates that have been ranks
	stuck  *component        // what could not be cut
	splits []*ir.Term        // the predicates by which it was split
}

// An allowance is how many nodes splitting may add, and how many answers the asker may come to hold.
type allowance struct{ nodes, queries int }

// A lineage is what has been done to a component and those that it came from.
type lineage struct {
	round  int
	splits []*ir.Term
	phases int // the ranks in a row that have spent no arc
	tried  int // the size of the last for which no rank could be made, in transitions; 0 for none
}

// cutAll reports whether it has left no fair cycle among the arcs.
func (k *cutter) cutAll(arcs []*arc, history lineage) bool {
	return !slices.ContainsFunc(components(arcs), func(c *component) bool { return !k.cut(c, history) })
}

func (k *cutter) cut(c *component, history lineage) bool {
	if k.err == nil {
		k.err = k.ctx.Err()
	}
	if k.err != nil || len(k.answers) > k.allowed.queries {
		k.stuck, k.splits = c, history.splits
		return false
	}
	if k.starve(c, history.round, system.Mark.Unconditional) {
		return true
	}
	if k.starve(c, history.round, func(m system.Mark) bool { return k.isRequested(c, m) }) {
		return k.cutAll(k.withoutRequests(c, history.round), lineage{round: history.round + 1, splits: history.splits})
	}
	if ranks := k.findRank(c, &history); ranks != nil {
		rest := k.countDown(c, ranks, history.round)
		next := lineage{round: history.round + 1, splits: history.splits}
		if len(rest) == len(c.arcs) {
			next.phases = history.phases + 1
		}
		return k.cutAll(rest, next)
	}
	for _, p := range k.predicates(c, history.splits) {
		history.splits = append(slices.Clip(history.splits), p)
		if !k.divides(c, p) {
			continue
		}
		k.allowed.nodes -= len(c.nodes)
		if k.allowed.nodes < 0 {
			break
		}
		rest := k.split(c, p, history.round)
		history.round++
		return k.cutAll(rest, history)
	}
	k.stuck, k.splits = c, history.splits
	return false
}

// starve looks among some marks for one that no step left in the component serves.
func (k *cutter) starve(c *component, round int, among func(system.Mark) bool) bool {
	var doubtful [][]question
	var marks []int
	for mark, m := range k.system.Marks {
		if questions, possible := whoServes(c, mark); possible && among(m) {
			doubtful, marks = append(doubtful, questions), append(marks, mark)
		}
	}
	i := slices.IndexFunc(doubtful, func(questions []question) bool { return len(questions) == 0 })
	if i < 0 {
		i = slices.IndexFunc(doubtful, func(questions []question) bool { return !k.some(questions) })
	}
	if i < 0 {
		return false
	}
	for _, n := range c.nodes {
		n.starved[round] = marks[i]
	}
	return true
}

// isRequested reports whether a mark is a response, and some step left in the component makes its request.
func (k *cutter) isRequested(c *component, m system.Mark) bool {
	if m.Request == nil {
		return false
	}
	questions, mayStarve := whoServes(c, *m.Request)
	return !mayStarve || k.some(questions)
}

// withoutRequests gives the arcs that are left of a component once a round has starved a response.
func (k *cutter) withoutRequests(c *component, round int) []*arc {
	response := k.system.Marks[c.nodes[0].starved[round]]
	var narrowed []*arc
	for _, a := range c.arcs {
		if requests := a.from.simplify(a.step.Demands(response)); requests != ir.False {
			a.left, narrowed = ir.And(a.left, ir.Not(requests)), append(narrowed, a)
		}
	}
	k.spend(narrowed, round+1)
	return unspent(c.arcs)
}

// whoServes asks, of each arc that may serve a mark, whether it can. It reports false if one must.
func whoServes(c *component, mark int) (questions []question, mayStarve bool) {
	for _, a := range c.arcs {
		switch serves := a.from.simplify(a.step.Serves(mark)); serves {
		case ir.True:
			return nil, false
		case ir.False:
		default:
			questions = append(questions, a.can(serves))
		}
	}
	return questions, true
}

// A ranking gives each node of a component a term.
type ranking map[*node]*ir.Term

func (r ranking) falls(a *arc) *ir.Term {
	return vcgen.Falls(a.step.Before(r[a.from]), a.step.After(r[a.to]))
}

// moved are the arcs along which the rank may change.
func (r ranking) moved(arcs []*arc) []*arc {
	return slices.DeleteFunc(slices.Clone(arcs), func(a *arc) bool { return a.step.Before(r[a.from]) == a.step.After(r[a.to]) })
}

// findRank gives a rank that no step raises and some step counts down, or nil. One that spends a
// whole arc comes before one that only ends a phase.
func (k *cutter) findRank(c *component, history *lineage) ranking {
	var phases []candidate
	for _, f := range k.candidates(c) {
		weights, ok := k.weigh(c, f.term)
		if !ok {
			continue
		}
		for r := range k.rankings(c, f.term, weights) {
			if spent := k.unable(r.moved(c.arcs), func(a *arc) *ir.Term { return ir.Not(r.falls(a)) }); len(spent) > 0 {
				k.served[f.term] = true
				return r
			}
		}
		if f.tested && slices.Max(weights) <= 0 {
			phases = append(phases, f)
		}
	}
	if history.phases >= mostPhases {
		return nil
	}
	if size := transitions(c); size != history.tried || len(c.arcs) <= fewArcs {
		if r := k.synthesise(c); r != nil {
			return r
		}
		history.tried = size
	}
	for _, f := range phases {
		r := uniform(c, f.term)
		if k.some(ir.Map(r.moved(c.arcs), func(a *arc) question { return a.can(r.falls(a)) })) {
			k.served[f.term] = true
			return r
		}
	}
	return nil
}

func transitions(c *component) int {
	seen := map[int]bool{}
	for _, a := range c.arcs {
		seen[a.step.Index] = true
	}
	return len(seen)
}

// countDown makes a round of a rank, and gives the arcs that are left.
func (k *cutter) countDown(c *component, r ranking, round int) []*arc {
	for _, n := range c.nodes {
		n.ranks[round] = r[n]
	}
	moved := r.moved(c.arcs)
	for _, a := range moved {
		a.left = ir.And(a.left, ir.Not(r.falls(a)))
	}
	k.spend(moved, round)
	return unspent(c.arcs)
}

// spend marks the arcs of which no step is left.
func (k *cutter) spend(arcs []*arc, round int) {
	spent := k.unable(arcs, func(*arc) *ir.Term { return ir.True })
	for _, a := range spent {
		a.spent = round
	}
}

func unspent(arcs []*arc) []*arc {
	return slices.DeleteFunc(slices.Clone(arcs), func(a *arc) bool { return a.spent != never })
}
