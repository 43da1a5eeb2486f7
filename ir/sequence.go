package ir

import "slices"

// Len is the length of a sequence.
func Len(s *Term) *Term {
	switch s.Op {
	case OpList:
		return Number(int64(len(s.Args)))
	case OpAppend:
		return Add(Len(s.Args[0]), Number(1))
	case OpStore:
		return Len(s.Args[0])
	case OpTail:
		return Add(Len(s.Args[0]), Number(-1))
	case OpJoin:
		return Add(Len(s.Args[0]), Len(s.Args[1]))
	case OpSlice:
		return Sub(s.Args[2], s.Args[1])
	case OpIte:
		return Ite(s.Args[0], Len(s.Args[1]), Len(s.Args[2]))
	default:
		return Make(OpLen, Int, s)
	}
}

// Tail is a sequence that is not empty, without its first element.
func Tail(s *Term) *Term {
	if s.Op == OpList {
		return s.WithArgs(s.Args[min(1, len(s.Args)):])
	}
	return Make(OpTail, s.Type, s)
}

// Append is a sequence with one more element at its end.
func Append(s, element *Term) *Term {
	if s.Op == OpList {
		return s.WithArgs(append(slices.Clone(s.Args), element))
	}
	return Make(OpAppend, s.Type, s, element)
}

// Join is one sequence after another.
func Join(s, t *Term) *Term {
	switch {
	case isEmpty(s):
		return t
	case s.Op == OpList && t.Op == OpList:
		return s.WithArgs(slices.Concat(s.Args, t.Args))
	case t.Op != OpList:
		return Make(OpJoin, s.Type, s, t)
	}
	for _, element := range t.Args {
		s = Append(s, element)
	}
	return s
}

// Slice is the elements of s from index i up to but not including j, where 0 <= i <= j <= len(s).
func Slice(s, i, j *Term) *Term {
	from, knownFrom := i.Int64()
	to, knownTo := j.Int64()
	switch {
	case i == j:
		return Make(OpList, s.Type)
	case i == Number(0) && j == Len(s):
		return s
	case i == Number(1) && j == Len(s):
		return Tail(s)
	case s.Op == OpList && knownFrom && knownTo:
		to = max(min(to, int64(len(s.Args))), 0)
		return s.WithArgs(s.Args[max(min(from, to), 0):to])
	}
	return Make(OpSlice, s.Type, s, i, j)
}

// Remove is a sequence without the element at an index that is in range.
func Remove(s, index *Term) *Term {
	return Join(Slice(s, Number(0), index), Slice(s, Add(index, Number(1)), Len(s)))
}
