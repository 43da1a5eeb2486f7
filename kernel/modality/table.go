package modality

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
)

const (
	mostRows   = 1024    // starting states that are searched one by one
	mostStates = 200_000 // in each search
)

// tabulate searches from each starting state. It gives nil if there are too many, or a search cannot tell.
func tabulate(ctx context.Context, sys *system.System, slots []*ir.Var) *ir.Term {
	vars, rows := slices.Concat(sys.Constants, slots), 1
	for _, v := range vars {
		n, finite := v.Type.Count()
		rows *= n
		if !finite || rows > mostRows {
			return nil
		}
	}
	if support := system.SupportOf(ir.Map(sys.Transitions, func(t *system.Transition) *ir.Term { return t.Guard })...); usesUnknown(sys, support) {
		return nil
	}
	return rowsFrom(ctx, *sys, vars)
}

// usesUnknown reports whether the answer can depend on a function without a body or on the size of
// an opaque type, which a search would choose anew for each row.
func usesUnknown(sys *system.System, support *system.Support) bool {
	support.Add(sys.Init, sys.Axioms)
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			support.Add(u.Value)
		}
		for _, p := range t.Pending {
			support.Add(p.When)
		}
	}
	for _, f := range support.Funcs {
		if f.Body == nil {
			return true
		}
	}
	return len(support.Opaque) > 0
}

func rowsFrom(ctx context.Context, sys system.System, vars []*ir.Var) *ir.Term {
	if len(vars) == 0 {
		outcome, err := explore.Search(ctx, &sys, explore.Options{Jobs: 1, MaxStates: mostStates})
		if err != nil || outcome.Kind == explore.Incomplete {
			return nil
		}
		return ir.Truth(outcome.Kind == explore.Found)
	}
	v := vars[0]
	n, _ := v.Type.Count()
	var table *ir.Term
	for i := range n {
		here, row := ir.Eq(v.Term(), v.Type.Value(i)), sys
		row.Init = ir.And(sys.Init, here)
		switch rest := rowsFrom(ctx, row, vars[1:]); {
		case rest == nil:
			return nil
		case table == nil:
			table = rest
		default:
			table = ir.Ite(here, rest, table)
		}
	}
	return table
}
