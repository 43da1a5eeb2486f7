package ir

import (
	"cmp"
	"hash/fnv"
	"slices"
	"sync"
	"weak"
)

// The table holds terms weakly, so that a long-lived process forgets the files it is done with.
var table [64]shard

type shard struct {
	sync.Mutex
	slots []entry // open addressing
	used  int
}

type entry struct {
	key  uint64 // 0 in an empty slot
	term weak.Pointer[Term]
}

func intern(t Term) *Term {
	key := t.digest() | 1
	s := &table[key>>58]
	s.Lock()
	defer s.Unlock()
	if 2*s.used >= len(s.slots) {
		s.rebuild()
	}
	mask := uint64(len(s.slots) - 1)
	i := key >> 1 & mask
	for ; s.slots[i].key != 0; i = (i + 1) & mask {
		if s.slots[i].key == key {
			if old := s.slots[i].term.Value(); old != nil && old.sameAs(&t) {
				return old
			}
		}
	}
	fresh := new(Term)
	*fresh = t
	fresh.Args = slices.Clone(t.Args)
	fresh.summarise()
	s.slots[i] = entry{key, weak.Make(fresh)}
	s.used++
	return fresh
}

func (s *shard) rebuild() {
	live := slices.DeleteFunc(s.slots, func(e entry) bool { return e.key == 0 || e.term.Value() == nil })
	size := 16
	for size < 4*len(live) {
		size *= 2
	}
	s.slots, s.used = make([]entry, size), len(live)
	for _, e := range live {
		i := int(e.key>>1) & (size - 1)
		for s.slots[i].key != 0 {
			i = (i + 1) & (size - 1)
		}
		s.slots[i] = e
	}
}

func mix(h, x uint64) uint64 {
	h = (h ^ x) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}

// digest sets and returns the hash. It differs from run to run, so nothing is ordered by it.
func (t *Term) digest() uint64 {
	h := mix(uint64(t.Op)<<8|uint64(t.Type.Kind), uint64(t.Index))
	for _, a := range t.Args {
		h = mix(h, a.hash)
	}
	switch {
	case t.Var != nil:
		h = mix(h, t.Var.serial)
	case t.Num != nil:
		h = mix(h, uint64(t.Num.Num().Int64()))
		if !t.Num.IsInt() {
			h = mix(h, t.Num.Denom().Uint64())
		}
	case t.Func != nil:
		name := fnv.New64a()
		_, _ = name.Write([]byte(t.Func.Name))
		h = mix(h, name.Sum64())
	case t.Stmt != nil:
		h = mix(h, uint64(t.Stmt.Pos().Start))
	}
	t.hash = mix(h, 0)
	return t.hash
}

func (t *Term) sameAs(u *Term) bool {
	return t.Op == u.Op && t.Type == u.Type && t.Index == u.Index && t.Var == u.Var && t.Func == u.Func &&
		t.Stmt == u.Stmt && slices.Equal(t.Args, u.Args) && (t.Num == nil || compareNumbers(t, u) == 0)
}

func compareNumbers(t, u *Term) int {
	if t.Num.IsInt() && u.Num.IsInt() {
		return t.Num.Num().Cmp(u.Num.Num())
	}
	return t.Num.Cmp(u.Num)
}

// summarise computes what a term caches about its parts.
func (t *Term) summarise() {
	for _, a := range t.Args {
		t.traits |= a.traits
		if t.order == 0 {
			t.order = a.order
		}
	}
	t.traits |= t.ownTraits()
	if t.Binds() {
		t.traits |= t.Var.Type.traits()
	}
	if t.Binds() && t.Op != OpHide {
		t.traits |= HasQuantifier
	}
	if t.Type.dependent() {
		t.traits |= HasVar | HasBound
	}
	if t.Op == OpVar {
		t.order = t.Var.serial
	}
	t.bounds = t.ownBounds()
}

func (t *Term) ownTraits() Trait {
	switch t.Op {
	case OpLit, OpRecord, OpList, OpFill, OpStore:
		return 0
	case OpVar:
		traits := HasOperator | HasVar | [...]Trait{0, HasPrime, HasDoublePrime}[t.Index]
		switch {
		case t.Var.Changes():
			traits |= HasState
		case t.Var.Role == Input:
			traits |= HasInput
		case t.Var.Role == Bound:
			traits |= HasBound
		}
		return traits
	case OpCount, OpCard:
		return HasOperator | HasCount
	case OpCall:
		return HasOperator | HasCall
	case OpLast, OpBlocked, OpFrame:
		return HasOperator | HasStepFact
	case OpProgram:
		return HasOperator | HasTemporal | HasProgram
	default:
		if t.Op >= OpNext {
			return HasOperator | HasTemporal
		}
		return HasOperator
	}
}

// Compare orders terms by their first variable, in order of declaration, and then by structure.
// The order is the same on every run.
func Compare(t, u *Term) int {
	if t == u {
		return 0
	}
	if c := cmp.Or(cmp.Compare(t.order, u.order), cmp.Compare(t.Op, u.Op), cmp.Compare(t.Index, u.Index)); c != 0 {
		return c
	}
	switch {
	case t.Num != nil:
		return compareNumbers(t, u)
	case t.Func != u.Func && t.Func.Name != u.Func.Name:
		return cmp.Compare(t.Func.Name, u.Func.Name)
	case t.Var != u.Var:
		return cmp.Compare(t.Var.serial, u.Var.serial)
	}
	return slices.CompareFunc(t.Args, u.Args, Compare)
}
