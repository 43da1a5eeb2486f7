package vcgen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// ErrMalformed is wrapped by the error for a proof that does not speak of its system.
var ErrMalformed = errors.New("the proof is malformed")

// A vocabulary is what invariants and ranks may mention. An input would let them see the future,
// and a function from elsewhere could bring a contradictory definition.
type vocabulary struct {
	system *system.System
	state  map[*ir.Var]bool
	funcs  []*ir.Func // found when first needed
	passed map[*ir.Term]bool

	named  map[*ir.Func]bool       // the definitions of invariants and ranks
	beyond map[*ir.Term][]*ir.Term // the results of beyondState

	defining []*ir.Func // the folds whose bodies are being looked at
}

func newVocabulary(sys *system.System) *vocabulary {
	v := &vocabulary{system: sys, state: map[*ir.Var]bool{}, passed: map[*ir.Term]bool{}}
	v.named, v.beyond = map[*ir.Func]bool{}, map[*ir.Term][]*ir.Term{}
	for _, x := range slices.Concat(sys.Constants, sys.Slots) {
		v.state[x] = true
	}
	return v
}

func (p *Proof) validate(v *vocabulary) error {
	for i, n := range p.Nodes {
		if !v.allowsFormula(n.Invariant) || !v.fixes(n.Fixed) {
			return fmt.Errorf("%w: node %d is no set of states", ErrMalformed, i)
		}
	}
	for i, e := range p.Edges {
		if !indexes(e.From, p.Nodes) || !indexes(e.To, p.Nodes) || !indexes(e.Transition, p.System.Transitions) {
			return fmt.Errorf("%w: edge %d leads nowhere", ErrMalformed, i)
		}
	}
	for i, r := range p.Rounds {
		if !v.allowsRound(p, r) {
			return fmt.Errorf("%w: round %d does not speak of its graph", ErrMalformed, i+1)
		}
	}
	for i, s := range p.Stages {
		if !v.allowsStage(s) {
			return fmt.Errorf("%w: stage %d does not speak of its system", ErrMalformed, i+1)
		}
	}
	return nil
}

func indexes[T any](i int, list []T) bool { return 0 <= i && i < len(list) }

func (v *vocabulary) fixes(fixed []system.Update) bool {
	return !slices.ContainsFunc(fixed, func(f system.Update) bool {
		return !v.state[f.Slot] || f.Value.Op != ir.OpLit || f.Value.Type != f.Slot.Type.Sort()
	})
}

func (v *vocabulary) allowsRound(p *Proof, r Round) bool {
	for node, rank := range r.Ranks {
		if !indexes(node, p.Nodes) || rank == nil || !rank.Type.Numeric() || !v.allows(rank, nil) {
			return false
		}
	}
	for node, mark := range r.Starved {
		if !indexes(node, p.Nodes) || !indexes(mark, p.System.Marks) {
			return false
		}
	}
	return !slices.ContainsFunc(r.Spent, func(e int) bool { return !indexes(e, p.Edges) })
}

func (v *vocabulary) allowsFormula(t *ir.Term) bool {
	return t != nil && t.Type == ir.Bool && v.allows(t, nil)
}

// allows reports whether t is a state expression in the vocabulary and the bound variables.
func (v *vocabulary) allows(t *ir.Term, bound []*ir.Var) bool {
	allowed := !t.Has(ir.NotState)
	ir.Walk(func(u *ir.Term) bool {
		if !allowed || v.passed[u] {
			return false
		}
		switch u.Op {
		case ir.OpVar:
			allowed = v.state[u.Var] || slices.Contains(bound, u.Var)
		case ir.OpCall:
			allowed = v.knows(u.Func)
		case ir.OpForall, ir.OpExists, ir.OpTabulate, ir.OpCount:
			allowed = u.Var.Role == ir.Bound && v.allows(u.Args[0], append(bound, u.Var)) &&
				!slices.ContainsFunc(ir.TypeBounds(u.Var.Type), func(b *ir.Term) bool { return !v.allows(b, bound) })
			return false
		}
		if len(bound) == 0 {
			v.passed[u] = true
		}
		return true
	}, t)
	return allowed
}

func (v *vocabulary) knows(f *ir.Func) bool {
	if v.funcs == nil {
		v.funcs = mentioned(v.system).Funcs
	}
	if slices.Contains(v.funcs, f) {
		return true
	}
	if slices.Contains(v.defining, f) || !v.isFold(f) {
		return false
	}
	v.funcs = append(v.funcs, f)
	return true
}

func mentioned(sys *system.System) *system.Support {
	support := system.SupportOf(sys.Axioms, sys.Init)
	for _, t := range sys.Transitions {
		support.Add(t.Guard)
		for _, u := range t.Updates {
			support.Add(u.Value)
		}
		for _, p := range t.Pending {
			support.Add(p.When)
		}
	}
	for _, hint := range slices.Concat(sys.Invariants, slices.Concat(sys.Ranks...)) {
		support.Add(hint.Term)
	}
	for _, fact := range sys.Facts {
		support.Add(fact.Body)
	}
	return support
}
