package explore

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

var bitQueue = ir.SeqOf(between(0, 1))

func (b builder) queue(items ...*ir.Term) *ir.Term {
	return b.slot(bitQueue, ir.Make(ir.OpList, bitQueue, items...))
}

func filled(q *ir.Term) *ir.Term { return ir.Lt(num(0), ir.Len(q)) }

func hasRoom(q *ir.Term, places int) *ir.Term { return ir.Lt(ir.Len(q), num(places)) }

func headOf(q *ir.Term) *ir.Term { return ir.Select(q, num(0)) }

// A queueStep is a guard and its updates.
type queueStep struct {
	guard   *ir.Term
	updates []system.Update
	end     end
}

// queueSteps are the uses of a queue that work at one end, and others that nearly do. None makes it longer than 2.
func queueSteps(q, x *ir.Term) []queueStep {
	step := func(e end, guard *ir.Term, updates ...system.Update) queueStep { return queueStep{guard, updates, e} }
	choice, isOne, flip := input(between(0, 1)), ir.Eq(x, num(1)), set(x, ir.Sub(num(1), x))
	room, dropped, sent := hasRoom(q, 2), set(q, ir.Tail(q)), set(q, ir.Append(q, x))
	return []queueStep{
		step(front, filled(q), dropped, set(x, headOf(q))),
		step(front, ir.And(filled(q), ir.Eq(headOf(q), num(1))), dropped),
		step(front, ir.Not(room), dropped),
		step(front, filled(q), set(q, ir.Ite(ir.Eq(headOf(q), x), ir.Tail(q), q)), flip),
		step(front, filled(q), set(x, headOf(q))),
		step(back, room, sent),
		step(back, room, set(q, ir.Append(q, choice))),
		step(back, room, set(q, ir.Ite(isOne, ir.Append(q, num(0)), q)), flip),
		step(back, hasRoom(q, 1), set(q, ir.Append(ir.Append(q, num(1)), x))),
		step(back, room, flip),
		step(anywhere, ir.And(filled(q), room), dropped),
		step(anywhere, ir.And(filled(q), room), sent),
		step(anywhere, ir.True, set(q, ir.Ite(filled(q), ir.Tail(q), q)), flip),
		step(anywhere, ir.True, set(q, ir.Ite(room, ir.Append(q, x), q)), flip),
		step(anywhere, filled(q), dropped, set(x, ir.Sub(ir.Len(q), num(1)))),
		step(anywhere, filled(q), dropped, set(x, ir.Select(q, ir.Sub(ir.Len(q), num(1))))),
		step(anywhere, filled(q), set(q, ir.Append(ir.Tail(q), headOf(q)))),
		step(anywhere, filled(q), set(q, ir.Make(ir.OpList, bitQueue))),
		step(anywhere, room, set(q, ir.Append(q, ir.Len(q)))),
		step(anywhere, room, set(q, ir.Join(ir.Make(ir.OpList, bitQueue, x), q))),
		step(anywhere, ir.And(filled(q), ir.Lt(choice, ir.Len(q))), dropped, set(x, choice)),
		step(anywhere, ir.And(room, ir.Le(ir.Len(q), choice)), set(q, ir.Append(q, choice))),
	}
}

func TestOnlyPlainUsesOfAQueueWorkAtAnEnd(t *testing.T) {
	b := newBuilder()
	q := b.queue()
	for _, s := range queueSteps(q, b.slot(between(0, 1), num(0))) {
		if got := newQueue(q).endOf(b.step(s.guard, s.updates...)); got != s.end {
			t.Errorf("%s with %s works at %d, want %d", s.guard, s.updates[0].Value, got, s.end)
		}
	}
}

func randomQueues(t *rapid.T) *system.System {
	const plainSteps = 10
	b := newBuilder()
	queues := []*ir.Term{b.queue(), b.queue(num(1))}
	var facts []*ir.Term
	for range rapid.IntRange(2, 3).Draw(t, "threads") {
		thread, at := b.thread(3, 0)
		x := b.slot(between(0, 1), num(0))
		for i := range rapid.IntRange(1, 4).Draw(t, "edges") {
			steps := queueSteps(rapid.SampledFrom(queues).Draw(t, "queue"), x)
			s := rapid.OneOf(rapid.SampledFrom(steps[:plainSteps]), rapid.SampledFrom(steps)).Draw(t, "step")
			b.edge(thread, i%3, (i+rapid.SampledFrom([]int{1, 1, 2}).Draw(t, "jump"))%3, s.guard, s.updates...)
		}
		facts = append(facts, ir.Eq(x, num(1)), ir.Eq(at, num(1)), ir.Eq(at, num(2)), ir.And(ir.Eq(at, num(1)), ir.Eq(x, num(0))))
	}
	if rapid.IntRange(0, 3).Draw(t, "liveness") == 3 {
		return b.System
	}
	for _, q := range queues {
		facts = append(facts, hasRoom(q, 1), ir.Not(hasRoom(q, 2)), ir.And(filled(q), ir.Eq(headOf(q), num(0))))
	}
	return b.never(ir.And(rapid.SliceOfN(rapid.SampledFrom(facts), 1, 3).Draw(t, "bad")...))
}

func TestReductionsKeepTheVerdictOverQueues(t *testing.T) { checkReductions(t, randomQueues, 6) }
