package explore

import "slices"

// A MarkSet has one bit for each mark.
type MarkSet []byte

// NoMarks is a new empty set.
func (p *Program) NoMarks() MarkSet { return make(MarkSet, (len(p.system.Marks)+7)/8) }

// AllMarks has spare bits set too, which any edge clears.
func (p *Program) AllMarks() MarkSet { return slices.Repeat(MarkSet{^byte(0)}, len(p.NoMarks())) }

func (s MarkSet) add(mark int) { s[mark/8] |= 1 << (mark % 8) }

func (s MarkSet) remove(mark int) { s[mark/8] &^= 1 << (mark % 8) }

func (s MarkSet) has(mark int) bool { return s[mark/8]&(1<<(mark%8)) != 0 }

// Empty reports whether s has no mark.
func (s MarkSet) Empty() bool { return !slices.ContainsFunc(s, func(w byte) bool { return w != 0 }) }

// Intersect keeps the marks that are in t too.
func (s MarkSet) Intersect(t MarkSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s MarkSet) within(t MarkSet) bool {
	for i := range s {
		if s[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}

// owed is those of the marks that a loop leaves unserved which make it unfair.
func (p *Program) owed(unserved MarkSet) MarkSet {
	owed := slices.Clone(unserved)
	for mark, m := range p.system.Marks {
		if m.IsRequest || m.Request != nil && unserved.has(*m.Request) {
			owed.remove(mark)
		}
	}
	return owed
}

// Fair reports whether a loop is fair that serves all marks but some.
func (p *Program) Fair(unserved MarkSet) bool { return p.owed(unserved).Empty() }
