package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An anyOption stands for all the options of an `each` whose number is not known.
type anyOption struct {
	header
	heading string
	option  node                    // for any value, which variables stand for
	started node                    // the option of a value that is chosen, and kept in a slot
	forAll  func(*ir.Term) *ir.Term // says that a formula about those variables holds for all values
}

func (nt *nodeTable) anyOf(heading string, option, started node, forAll func(*ir.Term) *ir.Term, s scope) node {
	return &anyOption{nt.header(s.span, option.about().steps).over(started), heading, option, started, forAll}
}

func (l *lowerer) anyOption(b ir.Branch, s scope) node {
	typ := l.rangeOfEach(b.Each, s)
	chosen := ir.NewVar(b.Each.Name, l.nonEmpty(typ), ir.Input)
	slot := l.local(b.Each, chosen.Type, s, slotInfo{})
	start := &binding{header: l.header(s.span, false), by: Chs, inputs: []*ir.Var{chosen}}
	start.updates = []system.Update{{Slot: slot.Var, Value: chosen.Term()}}
	option := l.optionAt(b, slot, s)
	exists := ir.Fits(slot, typ)
	if s.atomic {
		return start.encloses(l.chop(&await{l.header(s.span, false), nil, exists}, option))
	}
	start.encloses(l.test(s.span, Chs, nil, exists, option, l.action(ir.False)))
	index := ir.NewVar(b.Each.Name, typ, ir.Bound)
	forAll := func(waits *ir.Term) *ir.Term {
		j := ir.NewVar(index.Name, typ, ir.Bound)
		return ir.Forall(j, ir.Substitute(waits, ir.Bindings{index.Term(): j.Term()}))
	}
	return l.anyOf(index.Name+": "+typ.String(), l.optionsAt(b, index.Term(), s), start, forAll, s)
}

// optionsAt is optionAt for a value that stands for all. It is never run, so its ranks are left out.
func (l *lowerer) optionsAt(b ir.Branch, value *ir.Term, s scope) node {
	ranks := len(l.sys.Ranks)
	option := l.optionAt(b, value, s)
	l.sys.Ranks = l.sys.Ranks[:ranks]
	return option
}

func (l *lowerer) optionAt(b ir.Branch, value *ir.Term, s scope) node {
	defer l.bind(b.Each, place{root: value})()
	return l.stmt(b.Body, s)
}

// chs: the option of any value that ends or makes an active step is taken. If the options of all values
// make a blocked step that leaves them as they were, so does the whole.
func (a *anyOption) rule(l *logic) normal {
	n := l.normal(a.started)
	n.cases = slices.DeleteFunc(decided(n.cases), func(c stepCase) bool { return c.mode == blocked })
	var waits []*ir.Term
	for _, c := range decided(l.normal(a.option).cases) {
		switch {
		case c.mode == silent || c.mode == held:
			panic(unsupported(c.span, "a loop that takes no step, at the start of an option of an `each` of unknown size"))
		case c.mode != blocked:
		case c.rest != a.option || !c.changesNothing() || len(c.slots)+len(c.pending) > 0 || c.guard.Has(stepTraits):
			panic(unsupported(c.span, "an option of an `each` of unknown size that waits after it has read something"))
		default:
			waits = append(waits, l.closed(c.condition))
		}
	}
	n.add(waiting(a, a.forAll(ir.Or(waits...))))
	return n.by(Chs)
}

func (a *anyOption) print(p *printer) {
	p.around("each "+a.heading+" do ", a.option, "")
}
