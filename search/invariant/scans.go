package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// somewhere gives, for each stretch that an index may have passed, the claim that a formula about
// that index is true at some place in it.
func (a *Analysis) somewhere(index, formula *ir.Term) []*ir.Term {
	var claims []*ir.Term
	s := a.sweepOf(index)
	for _, from := range s.first {
		for _, to := range append(s.last, s.frontier) {
			k := ir.NewVar("k", ir.Int, ir.Bound)
			passed := ir.And(ir.Le(from, k.Term()), ir.Lt(k.Term(), to))
			if s.falls {
				passed = ir.And(ir.Le(to, k.Term()), ir.Lt(k.Term(), from))
			}
			claims = append(claims, ir.Exists(k, ir.And(passed, ir.Substitute(formula, ir.Bindings{index: k.Term()}))))
		}
	}
	return claims
}

// picks claim that a slot which is picked from an array is one of the elements passed so far, unless
// it still has its first value.
func (a *Analysis) picks() []*ir.Term {
	var claims []*ir.Term
	for _, as := range a.assignments {
		picks := []*ir.Term{as.value}
		if as.value.Op == ir.OpMax || as.value.Op == ir.OpMin {
			picks = as.value.Args
		}
		for _, pick := range picks {
			if pick.Op != ir.OpSelect || pick.Args[1].Op != ir.OpVar || pick.Args[1].Type != ir.Int || as.initial {
				continue
			}
			for _, among := range a.somewhere(pick.Args[1], ir.Eq(as.slot, pick)) {
				for _, first := range a.firstValues(as.slot) {
					claims = append(claims, ir.Or(ir.Eq(as.slot, first), among))
				}
			}
		}
	}
	return claims
}

// A scan is a test that a thread makes at one index after another, of cells that nobody writes.
type scan struct{ index, test *ir.Term }

func (a *Analysis) scans() []scan {
	const most = 8
	var found gleaning
	found.takeSystem(a.system)
	var scans []scan
	for _, atom := range found.atoms.list {
		moving := filter(ir.FreeVars(atom), a.isWritten)
		if len(moving) != 1 || moving[0].Type.Sort() != ir.Int || a.owners[moving[0]] == nil || !readsAt(atom, moving[0]) {
			continue
		}
		if s := (scan{moving[0].Term(), a.inPlace(atom, moving[0].Term())}); len(scans) < most && !slices.Contains(scans, s) {
			scans = append(scans, s)
		}
	}
	return scans
}

// verdicts claim that the test of a scan has held or failed, somewhere or nowhere, perhaps
// depending on a flag that its thread sets.
func (a *Analysis) verdicts() []*ir.Term {
	var claims []*ir.Term
	flags := Foldable(a.system)
	for _, s := range a.scans() {
		conditions := a.settings(filter(flags, func(flag *ir.Var) bool { return a.owners[flag] == a.owners[s.index.Var] }))
		for _, found := range slices.Concat(a.somewhere(s.index, s.test), a.somewhere(s.index, ir.Not(s.test))) {
			for _, condition := range conditions {
				claims = append(claims, ir.Implies(condition, found), ir.Implies(condition, ir.Not(found)))
			}
		}
	}
	return claims
}

// settings say that one of some flags has one of its values. With no flag, the one setting is true.
func (a *Analysis) settings(flags []*ir.Var) []*ir.Term {
	var settings termSet
	for _, as := range a.assignments {
		switch {
		case !slices.Contains(flags, as.slot.Var):
		case as.slot.Type == ir.Bool:
			settings.add(as.slot, ir.Not(as.slot))
		case as.value.Op == ir.OpLit:
			settings.add(ir.Eq(as.slot, as.value))
		}
	}
	if len(settings.list) == 0 {
		return []*ir.Term{ir.True}
	}
	return settings.list
}
