// Package sizes serves the search for counterexamples to a theorem about any number of processes. It
// lists the sizes that are worth a try, and walks the large ones, whose states are too many to search.
package sizes

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

const (
	largest     = 2048   // of the sizes that are tried
	mostScanned = 20_000 // sizes that Ascending looks at
	leastGuess  = 5      // a smaller size is soon reached from below
)

// A Size has a value for each variable of a Space.
type Size []int

// Total is what sizes are compared by.
func (s Size) Total() int {
	total := 0
	for _, n := range s {
		total += n
	}
	return total
}

// A Space is the sizes of a theorem that its axioms and givens do not plainly rule out.
type Space struct {
	Vars []*ir.Var

	conditions []*ir.Term
	least      Size
	literals   []int // in the theorem, from leastGuess to largest, in ascending order
}

// Of is the space of some integer constants and parameters.
func Of(file *ir.File, theorem *ir.Theorem, vars []*ir.Var) *Space {
	s := &Space{Vars: vars, least: make(Size, len(vars))}
	formulas := slices.Concat(ir.Terms(file.Axioms), theorem.Formulas())
	s.noteConditions(formulas)
	s.noteLiterals(formulas, theorem.Globals)
	for i, v := range vars {
		for s.least[i] < largest && !s.allow(ir.Bindings{v.Term(): ir.Number(int64(s.least[i]))}) {
			s.least[i]++
		}
	}
	return s
}

// noteConditions keeps what the premises say about constants alone. The last formula is the goal.
func (s *Space) noteConditions(formulas []*ir.Term) {
	last := len(formulas) - 1
	premises := slices.Clone(formulas[:last])
	for goal := formulas[last]; goal.Op == ir.OpImplies; goal = goal.Args[1] {
		premises = append(premises, goal.Args[0])
	}
	for _, v := range s.Vars {
		premises = append(premises, ir.Fits(v.Term(), v.Type))
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op != ir.OpAnd && !t.Has(ir.HasState|ir.NotState|ir.HasProgram|ir.HasQuantifier) {
			s.conditions = append(s.conditions, ir.Simplify(t))
		}
		return t.Op == ir.OpAnd
	}, premises...)
	others := ir.Bindings{}
	for _, c := range s.conditions {
		if vars := ir.FreeVars(c); len(vars) == 1 && !slices.Contains(s.Vars, vars[0]) {
			if value := ir.Solve(c, vars[0].Term()); value != nil {
				others[vars[0].Term()] = value
			}
		}
	}
	s.conditions = ir.Map(s.conditions, others.Rewriter().Apply)
}

func (s *Space) noteLiterals(formulas []*ir.Term, globals []ir.GlobalDecl) {
	for _, g := range globals {
		formulas = append(formulas, ir.TypeBounds(g.Var.Type)...)
	}
	ir.Survey(func(t *ir.Term) {
		n, isInt := t.Int64()
		n = max(n, -n)
		if isInt && leastGuess <= n && n <= largest {
			s.literals = append(s.literals, int(n))
		}
	}, func(ir.Stmt) {}, formulas...)
	slices.Sort(s.literals)
	s.literals = slices.Compact(s.literals)
}

func (s *Space) allow(values ir.Bindings) bool {
	at := values.Rewriter()
	return !slices.ContainsFunc(s.conditions, func(c *ir.Term) bool { return at.Apply(c) == ir.False })
}

func (s *Space) bindings(size Size) ir.Bindings {
	values := ir.Bindings{}
	for v, value := range s.Values(size) {
		values[v.Term()] = value
	}
	return values
}

// Values gives each variable its value in a size.
func (s *Space) Values(size Size) map[*ir.Var]*ir.Term {
	values := map[*ir.Var]*ir.Term{}
	for i, v := range s.Vars {
		values[v] = ir.Number(int64(size[i]))
	}
	return values
}

// Equations says that the variables have the values of a size.
func (s *Space) Equations(size Size) *ir.Term {
	all := ir.True
	for i, v := range s.Vars {
		all = ir.And(all, ir.Eq(v.Term(), ir.Number(int64(size[i]))))
	}
	return all
}

// Ascending lists sizes from the least, by their totals.
func (s *Space) Ascending() iter.Seq[Size] {
	return func(yield func(Size) bool) {
		scanned := 0
		var share func(size Size, i, spare int) bool
		share = func(size Size, i, spare int) bool {
			if i == len(size)-1 {
				size[i] = s.least[i] + spare
				scanned++
				return scanned < mostScanned && (!s.allow(s.bindings(size)) || yield(slices.Clone(size)))
			}
			for own := spare; own >= 0; own-- {
				size[i] = s.least[i] + own
				if !share(size, i+1, spare-own) {
					return false
				}
			}
			return true
		}
		for spare := range largest {
			if !share(slices.Clone(s.least), 0, spare) {
				return
			}
		}
	}
}

// Smallest lists the first n sizes.
func (s *Space) Smallest(n int) []Size {
	var first []Size
	for size := range s.Ascending() {
		first = append(first, size)
		if len(first) == n {
			break
		}
	}
	return first
}

// Guesses lists large sizes at which something may change: at and just past each number in the theorem,
// past its double, and past the powers of 2 up to a limit.
func (s *Space) Guesses(limit int) []Size {
	var numbers []int
	for _, n := range s.literals {
		numbers = append(numbers, n, n+1, n+2, 2*n+2)
	}
	for n := 8; n <= min(limit, largest); n *= 2 {
		numbers = append(numbers, n+2)
	}
	slices.Sort(numbers)
	var guesses []Size
	add := func(size Size) {
		size = s.allowedFrom(size)
		if size != nil && !slices.ContainsFunc(guesses, func(old Size) bool { return slices.Equal(old, size) }) {
			guesses = append(guesses, size)
		}
	}
	for _, n := range numbers {
		add(ir.Map(s.least, func(least int) int { return max(least, n) }))
		for i := range s.Vars {
			one := ir.Map(s.least, func(least int) int { return max(least, 2) })
			one[i] = max(one[i], n)
			add(one)
		}
	}
	return guesses
}

// allowedFrom is the size, or one a little above it, that is allowed. It is nil if there is none.
func (s *Space) allowedFrom(size Size) Size {
	const slack = 8
	for more := range slack {
		for i := range size {
			larger := slices.Clone(size)
			larger[i] += more
			if s.allow(s.bindings(larger)) {
				return larger
			}
		}
	}
	return nil
}

// Name spells a size, as in "N = 3".
func (s *Space) Name(size Size) string {
	parts := make([]string, len(size))
	for i, v := range s.Vars {
		parts[i] = fmt.Sprintf("%s = %d", v.Name, size[i])
	}
	return strings.Join(parts, ", ")
}

// UpTo words the first n sizes of Ascending, or as many of them as have a simple description. It is
// empty if that is none.
func (s *Space) UpTo(n int) string {
	first := s.Smallest(n + 1)
	if len(first) > n {
		next := first[n].Total()
		first = slices.DeleteFunc(first, func(size Size) bool { return size.Total() == next })
	}
	switch len(first) {
	case 0:
		return ""
	case 1:
		return s.Name(first[0])
	}
	names := strings.Join(ir.Map(s.Vars, func(v *ir.Var) string { return v.Name }), " + ")
	return fmt.Sprintf("%s from %d to %d", names, first[0].Total(), first[len(first)-1].Total())
}
