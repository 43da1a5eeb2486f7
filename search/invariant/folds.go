package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A fold is a function that the system does not have: what a loop has added up when it gets to an index.
type fold struct {
	function *ir.Func
	args     []*ir.Term // but for that index
	indexes  []*ir.Term // the slots that run through it
}

func (f fold) upTo(end *ir.Term) *ir.Term {
	return ir.Call(f.function, append(slices.Clip(f.args), end)...)
}

func (a *Analysis) isWritten(v *ir.Var) bool { return a.written[v] }

// findFolds sums up what depends on one moving index and is otherwise never written: each amount
// that is added to a total or counted, and then each element that is read into a variable.
func (a *Analysis) findFolds() []fold {
	const most = 4
	var added, read termSet
	for _, as := range a.assignments {
		switch step := as.increment(); {
		case step != nil && step.Op != ir.OpLit:
			added.add(summands(step)...)
		case as.value.Op == ir.OpSelect && as.value.Type.Numeric():
			read.add(as.value)
		}
	}
	added.add(a.tallied()...)
	if len(added.list) == 0 {
		return nil
	}
	k, from := ir.NewVar("k", ir.Int, ir.Bound), ir.Number(0)
	var terms termSet
	indexes := map[*ir.Term][]*ir.Term{}
	for _, amount := range slices.Concat(added.list, read.list) {
		if moving := filter(ir.FreeVars(amount), a.isWritten); len(moving) == 1 && moving[0].Type.Sort() == ir.Int && readsAt(amount, moving[0]) {
			term := ir.Substitute(a.inPlace(amount, moving[0].Term()), ir.Bindings{moving[0].Term(): k.Term()})
			terms.add(term)
			indexes[term] = append(indexes[term], moving[0].Term())
		}
	}
	return ir.Map(firstOf(most, terms.list), func(summand *ir.Term) fold {
		f := fold{indexes: indexes[summand]}
		var params []*ir.Var
		renamed := ir.Bindings{}
		for _, v := range filter(ir.FreeVars(summand), func(v *ir.Var) bool { return v.Role == ir.Slot }) {
			param := ir.NewVar(v.Name, v.Type.Sort(), ir.Bound)
			params, f.args, renamed[v.Term()] = append(params, param), append(f.args, v.Term()), param.Term()
		}
		sum := ir.NewVar("sum", summand.Type, ir.Bound)
		next := ir.Add(sum.Term(), ir.Substitute(a.total(summand), renamed))
		f.function = vcgen.Fold("sum", params, k, sum, from, small(summand.Type, 0), next)
		return f
	})
}

// tallied are the tests of scans, as 1 or 0, in threads that count something beside their index.
func (a *Analysis) tallied() []*ir.Term {
	scans := a.scans()
	counts := func(s scan) bool {
		return slices.ContainsFunc(a.assignments, func(as assignment) bool {
			isIndex := slices.Contains(a.usedIndexes(ir.Int), as.slot) || slices.ContainsFunc(scans, func(other scan) bool { return other.index == as.slot })
			return as.increment() != nil && as.increment().Op == ir.OpLit && !isIndex && a.owners[as.slot.Var] == a.owners[s.index.Var]
		})
	}
	return ir.Map(filter(scans, counts), func(s scan) *ir.Term { return indicator(s.test) })
}

// readsAt reports whether a cell or a call in t depends on the variable.
func readsAt(t *ir.Term, v *ir.Var) (found bool) {
	ir.Walk(func(u *ir.Term) bool {
		found = found || (u.Op == ir.OpSelect || u.Op == ir.OpCall && u.Func.Span.Known()) && ir.Mentions(u, v)
		return !found
	}, t)
	return found
}

// partialSums are the folds up to each end of a range.
func (b *builder) partialSums() []*ir.Term {
	var sums []*ir.Term
	for _, f := range b.folds {
		for _, end := range b.ends() {
			if end != ir.Number(0) && !isLength(end) {
				sums = append(sums, f.upTo(end))
			}
		}
	}
	return sums
}

// midway gives calls as they stand while a loop is on its way: with slots in place of the constants
// that those start from or are compared with.
func (b *builder) midway(terms []*ir.Term) []*ir.Term {
	const most = 16
	var calls termSet
	calls.add(filter(terms, func(t *ir.Term) bool { return t.Op == ir.OpCall })...)
	kin := b.kinship()
	for _, constant := range ir.Map(b.system.Constants, (*ir.Var).Term) {
		known := calls.list
		for _, slot := range ir.Map(b.system.Slots, (*ir.Var).Term) {
			if slot.Type != constant.Type || kin.of(slot) != kin.of(constant) {
				continue
			}
			for _, call := range known {
				if variant := ir.Substitute(call, ir.Bindings{constant: slot}); len(calls.list) < most && !ir.Contains(call, slot) {
					calls.add(variant)
				}
			}
		}
	}
	return calls.list
}
