package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A summary stands for one first-in-first-out queue of any length, and has finitely many states if its
// entries have. It keeps the oldest entry, the newest, and a set of links that holds each pair of
// neighbours. The sequence of a scalar keeps only the newest value, for as long as any is queued.
//
// Every step of the queue is a step of its summary that reads and writes the same, so a theorem that holds
// of summaries holds. The converse can fail once an entry is in the queue twice: the summary may then
// go round that cycle of links any number of times.
type summary struct {
	oldest *ir.Term // a sequence with that entry, or with none
	newest *ir.Term
	links  *ir.Term
	grew   *ir.Term // its last change was a write
}

// assumesItsPrograms reports whether a given can only gain runs if its programs do. Under `not` it would lose some.
func assumesItsPrograms(given *ir.Term) bool {
	switch given.Op {
	case ir.OpAnd:
		return !slices.ContainsFunc(given.Args, func(part *ir.Term) bool { return !assumesItsPrograms(part) })
	case ir.OpProgram:
		return !slices.ContainsFunc(ir.Reachable(given.Stmt), func(s ir.Stmt) bool {
			spec, ok := s.(*ir.Spec)
			return ok && !assumesItsPrograms(spec.Formula)
		})
	default:
		return !given.Has(ir.HasProgram)
	}
}

// summaryVars are the variables of some summaries. Each is an array over whatever tells those apart.
type summaryVars struct{ oldest, newest, links, grew *ir.Var }

func (c *cutter) newSummaryVars(entry *ir.Type, spread func(*ir.Type) *ir.Type) *summaryVars {
	link := ir.NewRecord("Link", []ir.Field{{Name: "older", Type: entry}, {Name: "newer", Type: entry}})
	declare := func(name string, t *ir.Type) *ir.Var { return c.hidden(name, spread(t), ir.Local) }
	return &summaryVars{
		declare("oldest write", ir.SeqOf(entry)), declare("newest write", entry),
		declare("links", ir.SetOf(link)), declare("queue grew", ir.Bool),
	}
}

func (v *summaryVars) all() []*ir.Var {
	if v == nil {
		return nil
	}
	return []*ir.Var{v.oldest, v.newest, v.links, v.grew}
}

// summarise gives a buffer summaries in place of its queues, unless some value cannot be in a set.
// An entry is a value or, where the order of writes is kept, an entry of that with the value added. Its
// numbers have no bounds, or the set of links would be spelt out as one truth value for each that there could be.
func (c *cutter) summarise(b *buffer) {
	if slices.ContainsFunc(b.queues, func(q *queue) bool { return q.scalar.Kind == ir.KindSeq || q.scalar.Kind == ir.KindSet }) {
		return
	}
	if b.order == nil {
		for _, q := range b.queues {
			q.summaries = c.newSummaryVars(q.scalar.Sort(), func(t *ir.Type) *ir.Type { return b.forEach(q.forEach(t)) })
		}
		return
	}
	fields := slices.Clone(ir.Declared(b.own(b.order)).Elem.Fields)
	fields[0].Type = ir.Int
	for _, q := range b.queues {
		fields = append(fields, ir.Field{Name: q.values.Name, Type: q.scalar})
	}
	summaries := c.newSummaryVars(ir.NewRecord("Write", fields), b.forEach)
	b.order = summaries.oldest
	for _, q := range b.queues {
		q.summaries = summaries
	}
}

// summaryOf is the one that takes the writes to a scalar.
func (b *buffer) summaryOf(q *queue, free []*ir.Term) summary {
	at := func(v *ir.Var) *ir.Term {
		if b.order != nil {
			return b.own(v)
		}
		return selectedAll(b.own(v), free)
	}
	v := q.summaries
	return summary{at(v.oldest), at(v.newest), at(v.links), at(v.grew)}
}

// valueField is where an entry of the order holds the value for a queue.
func (b *buffer) valueField(q *queue) int {
	return len(ir.Declared(b.own(b.order)).Elem.Fields) - len(b.queues) + q.ordinal
}

func head(s *ir.Term) *ir.Term { return ir.Make(ir.OpHead, s.Type.Elem, s) }

func list(like *ir.Term, elements ...*ir.Term) *ir.Term {
	return ir.Make(ir.OpList, like.Type, elements...)
}

func either(cond, a, b *ir.Term) *ir.Term { return ir.Make(ir.OpIte, a.Type, cond, a, b) }

func equal(a, b *ir.Term) *ir.Term { return ir.Make(ir.OpEq, ir.Bool, a, b) }

func allOf(parts ...*ir.Term) *ir.Term { return ir.Make(ir.OpAnd, ir.Bool, parts...) }

func anyOf(parts ...*ir.Term) *ir.Term { return ir.Make(ir.OpOr, ir.Bool, parts...) }

// summarisedWrite is appending: the entry is linked to the newest, or else is the oldest.
func (b *buffer) summarisedWrite(at ir.At, q *queue, free []*ir.Term, value *ir.Term) *ir.Assign {
	m, values, entry := b.summaryOf(q, free), b.at(q, free), value
	if b.order != nil {
		entry = b.entry(q, free)
		fields := slices.Clone(entry.Args)
		fields[b.valueField(q)] = value
		entry = entry.WithArgs(fields)
	}
	link, busy := ir.Make(ir.OpRecord, m.links.Type.Elem, m.newest, entry), nonEmpty(m.oldest)
	step := &ir.Assign{At: at}
	also(step, values, list(values, value))
	also(step, m.oldest, either(busy, m.oldest, list(m.oldest, entry)))
	also(step, m.newest, entry)
	also(step, m.links, either(busy, ir.Make(ir.OpUnion, m.links.Type, m.links, list(m.links, link)), m.links))
	also(step, m.grew, ir.True)
	return step
}

// summarisedArrival is arrival, with a guess at what follows the oldest entry: nothing, or the other end of a
// link. In the second case it also guesses whether that was the last write to its scalar. Each guard
// holds of the right guess.
func (b *buffer) summarisedArrival(q *queue, free []*ir.Term, s *scope) ir.Stmt {
	m, values, at := b.summaryOf(q, free), b.at(q, free), ir.At{Span: q.cell.Span}
	first, isSame := head(m.oldest), b.isFor(q, free)
	value := first
	if b.order != nil {
		value = ir.MakeField(first, b.valueField(q))
	}
	arriving := func(guard, left *ir.Term) (*ir.Block, *ir.Assign) {
		step := &ir.Assign{At: at, Places: []*ir.Term{q.place(free, s), values, m.grew}, Values: []*ir.Term{value, left, ir.False}}
		return &ir.Block{At: at, Stmts: []ir.Stmt{&ir.Await{At: at, Cond: guard}, step}}, step
	}

	othersQueued := m.linksTo(func(entry *ir.Term) *ir.Term { return allOf(not(isSame(entry)), b.isAwaited(entry)) })
	alone, step := arriving(allOf(equal(first, m.newest), not(othersQueued)), list(values))
	also(step, m.oldest, list(m.oldest))
	also(step, m.newest, ir.Declared(m.newest).Default())
	also(step, m.links, list(m.links))

	comesAgain := m.linksTo(func(entry *ir.Term) *ir.Term { return equal(entry, first) })
	followed := func(guard func(next *ir.Term) *ir.Term, left *ir.Term) ir.Branch {
		link := ir.NewVar("link", ir.Declared(m.links).Elem, ir.Counter)
		older, next := ir.MakeField(link.Term(), 0), ir.MakeField(link.Term(), 1)
		option, step := arriving(allOf(equal(older, first), b.isAwaited(next), guard(next)), left)
		also(step, m.oldest, list(m.oldest, next))
		also(step, m.links, either(comesAgain, m.links, ir.Make(ir.OpDifference, m.links.Type, m.links, list(m.links, link.Term()))))
		return ir.Branch{Body: &ir.Pick{At: at, Var: link, In: m.links, Body: option}}
	}
	mayBeFinal := func(next *ir.Term) *ir.Term {
		return allOf(equal(value, head(values)), not(isSame(next)), not(isSame(m.newest)))
	}
	mayRecur := func(*ir.Term) *ir.Term { return m.linksTo(isSame) }
	return &ir.Choose{At: at, Options: []ir.Branch{{Body: alone}, followed(mayBeFinal, list(values)), followed(mayRecur, values)}}
}

// isFor says of an entry that it is for a queue, and has the indexes that are given.
func (b *buffer) isFor(q *queue, free []*ir.Term) func(entry *ir.Term) *ir.Term {
	return func(entry *ir.Term) *ir.Term {
		if b.order == nil {
			return ir.True
		}
		same := []*ir.Term{equal(ir.MakeField(entry, 0), ir.Number(int64(q.ordinal)))}
		for i, index := range free {
			same = append(same, equal(ir.MakeField(entry, q.first+i), index))
		}
		return allOf(same...)
	}
}

// isAwaited says that some write to the scalar of an entry has not arrived, given that some write of its summary has not.
func (b *buffer) isAwaited(entry *ir.Term) *ir.Term {
	if b.order == nil {
		return ir.True
	}
	return anyOf(ir.Map(b.queues, func(q *queue) *ir.Term {
		return allOf(b.isFor(q, nil)(entry), nonEmpty(b.at(q, q.indexesIn(entry))))
	})...)
}

// linksTo says that the newer end of some link has a property. Each entry but the oldest is such an end.
func (m summary) linksTo(property func(entry *ir.Term) *ir.Term) *ir.Term {
	link := ir.NewVar("link", ir.Declared(m.links).Elem, ir.Bound)
	return ir.MakeOver(ir.OpExists, link, m.links, property(ir.MakeField(link.Term(), 1)))
}

// recurring lists what holds of the queue behind a summary before infinitely many steps of the cobegin that empties it.
// Each write arrives. So if there is always some write of q in it, then again and again one is made. Where that
// cobegin makes the writes too, again and again one of q is the oldest, and a step has just taken one out.
// Without this a summary could go round its links for ever.
func (b *buffer) recurring(q *queue, free []*ir.Term) []*ir.Term {
	if q.summaries == nil {
		return nil
	}
	m, isOwn := b.summaryOf(q, free), b.isFor(q, nil)
	if b.order == nil {
		return []*ir.Term{anyOf(not(nonEmpty(m.oldest)), m.grew)}
	}
	isOldest := allOf(nonEmpty(m.oldest), isOwn(head(m.oldest)))
	return []*ir.Term{anyOf(b.emptyOf(q), allOf(m.grew, isOwn(m.newest))), anyOf(b.emptyOf(q), isOldest), not(m.grew)}
}
