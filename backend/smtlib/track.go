package smtlib

import "strings"

// Theories notes what some Horn clauses use, which decides their track of CHC-COMP.
type Theories struct {
	seen                                       map[*Expr]bool
	ints, reals, arrays, nonlinear, quantified bool
}

// Note adds what a clause uses.
func (t *Theories) Note(x *Expr) {
	if t.seen[x] {
		return
	}
	if t.seen == nil {
		t.seen = map[*Expr]bool{}
	}
	t.seen[x] = true
	sort := string(x.Sort)
	t.ints = t.ints || strings.Contains(sort, "Int")
	t.reals = t.reals || strings.Contains(sort, "Real")
	t.arrays = t.arrays || strings.Contains(sort, "Array")
	t.nonlinear = t.nonlinear || x.isNonlinear()
	t.quantified = t.quantified || x.Head == "forall" || x.Head == "exists"
	for _, arg := range x.Args {
		t.Note(arg)
	}
}

// Track names it, or says why there is none.
func (t *Theories) Track() string {
	var obstacles []string
	if t.nonlinear {
		obstacles = append(obstacles, "their arithmetic is nonlinear")
	}
	if t.reals && t.ints {
		obstacles = append(obstacles, "they mix Int and Real")
	}
	if t.quantified {
		obstacles = append(obstacles, "a clause holds a quantifier")
	}
	switch {
	case obstacles != nil:
		return "They fit no track of CHC-COMP: " + strings.Join(obstacles, ", and ") + "."
	case t.reals:
		return "Their track of CHC-COMP is LRA-Lin."
	case t.arrays:
		return "Their track of CHC-COMP is LIA-Lin-Arrays."
	}
	return "Their track of CHC-COMP is LIA-Lin."
}
