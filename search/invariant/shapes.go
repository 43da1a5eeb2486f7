package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A shortQueue is a sequence that no sample shows with more than a few elements.
type shortQueue struct {
	*ir.Term
	longest int64
}

func (a *Analysis) shortQueues() []shortQueue {
	const few = 4
	a.sample(firstSamples)
	var queues []shortQueue
	for _, q := range filter(a.containers(), isSequence) {
		if lengths := a.samples.numbers(ir.Len(q)); len(lengths) > 0 && slices.Max(lengths) <= few {
			queues = append(queues, shortQueue{q, int64(slices.Max(lengths))})
		}
	}
	return queues
}

// HasShortQueues reports whether Partition.Shapes is of any use.
func (a *Analysis) HasShortQueues() bool { return len(a.shortQueues()) > 0 }

// scalars are those of all its elements.
func (q shortQueue) scalars() []*ir.Term {
	var scalars []*ir.Term
	for i := range q.longest {
		scalars = append(scalars, scalarsOf(ir.Select(q.Term, ir.Number(i)))...)
	}
	return scalars
}

// shapes tell states apart by the length of each short queue and by what kinds of message it holds, in their order.
// A kind is a field with few values, or one of the constants that are sent.
func (a *Analysis) shapes() []*ir.Term {
	var shapes termSet
	constants := filter(a.sent(), func(t *ir.Term) bool { return t.Op != ir.OpLit && a.isSteady(t) })
	for _, q := range a.shortQueues() {
		shapes.add(ir.Min(ir.Len(q.Term), ir.Number(q.longest+1)))
		for i := range q.longest {
			present := ir.Lt(ir.Number(i), ir.Len(q.Term))
			for _, part := range scalarsOf(ir.Select(q.Term, ir.Number(i))) {
				if hasFewValues(ir.Declared(part)) {
					shapes.add(part)
					continue
				}
				for _, c := range filter(constants, func(c *ir.Term) bool { return c.Type == part.Type }) {
					shapes.add(ir.And(present, ir.Eq(part, c)))
				}
			}
		}
	}
	return shapes.list
}

// messages are the rest of what the short queues hold.
func (b *builder) messages() []*ir.Term {
	scalars := slices.Concat(ir.Map(b.shortQueues(), shortQueue.scalars)...)
	return filter(scalars, func(t *ir.Term) bool { return !hasFewValues(ir.Declared(t)) })
}
