package smtlib

import (
	"math/big"
	"slices"
	"strconv"
)

// Z3 takes longer over each term of a get-value than over a small query. So a model asks only for
// the variables, reads and calls in a term, and does the boolean and integer operations itself.

// computed is the value of a term in one model. Truth values are 0 and 1.
type computed struct {
	in    *Model
	value int64
	ok    bool // no number on the way was too large
}

// smallBits leaves room to add or multiply two numbers.
const smallBits = 31

func isSmall(n int64) bool { return -1<<smallBits < n && n < 1<<smallBits }

func (x *Expr) isComputable() bool {
	switch x.Head {
	case "not", "and", "or", "ite", "=", "<=", "<", "+", "-", "*":
		return !slices.ContainsFunc(x.Args, func(a *Expr) bool { return a.Sort != BoolSort && a.Sort != IntSort })
	}
	return x.isNumeral() && x.Sort != RealSort
}

// inputs are the largest parts of x that only the solver can evaluate.
func (x *Expr) inputs() []*Expr {
	p := x.Print()
	if p.inputs == nil {
		seen := map[*Expr]bool{}
		var visit func(*Expr)
		visit = func(x *Expr) {
			if seen[x] {
				return
			}
			if seen[x] = true; !x.isComputable() {
				p.inputs = append(p.inputs, x)
				return
			}
			for _, a := range x.Args {
				visit(a)
			}
		}
		visit(x)
	}
	return p.inputs
}

// fetch finds the numbers of those scalars that the solver knows and that the model does not have yet.
func (m *Model) fetch(xs []*Expr) {
	var wanted, inputs, large []*Expr
	for _, x := range xs {
		if m.numbers[x] == nil && !x.Sort.isArray() && isDeclared(Tuple{x}) {
			wanted, inputs = append(wanted, x), append(inputs, x.inputs()...)
		}
	}
	if m.download(inputs); m.unread != nil {
		return
	}
	for _, x := range wanted {
		switch c := m.compute(x); {
		case !c.ok:
			large = append(large, x)
		case c.value == 0:
			m.numbers[x] = zero
		case c.value == 1:
			m.numbers[x] = one
		default:
			m.numbers[x] = new(big.Rat).SetInt64(c.value)
		}
	}
	m.download(large)
}

func (m *Model) compute(x *Expr) computed {
	if x.computed.in == m {
		return x.computed
	}
	c := computed{in: m}
	switch {
	case !x.isComputable():
		n := m.numbers[x]
		c.value, c.ok = n.Num().Int64(), n.IsInt() && n.Num().BitLen() <= smallBits
	case x.Sort == BoolSort && len(x.Args) == 0:
		c.value, c.ok = bit(x.Head == "true"), true
	case len(x.Args) == 0:
		c.value, c.ok = numeral(x.Head)
	default:
		c.value, c.ok = m.operate(x)
	}
	x.computed = c
	return c
}

func numeral(text string) (int64, bool) {
	if text[0] == '(' {
		text = "-" + text[len("(- "):len(text)-1]
	}
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil && isSmall(n)
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func (m *Model) operate(x *Expr) (int64, bool) {
	first := m.compute(x.Args[0])
	switch {
	case x.Head == "ite":
		chosen := m.compute(x.Args[1+bit(first.value == 0)])
		return chosen.value, first.ok && chosen.ok
	case x.Head == "not":
		return 1 - first.value, first.ok
	case x.Head == "-" && len(x.Args) == 1:
		return -first.value, first.ok
	}
	result, ok := first.value, first.ok
	for _, a := range x.Args[1:] {
		next := m.compute(a)
		result = combine(x.Head, result, next.value)
		ok = ok && next.ok && isSmall(result)
	}
	return result, ok
}

func combine(head string, a, b int64) int64 {
	switch head {
	case "or":
		return a | b
	case "=":
		return bit(a == b)
	case "<=":
		return bit(a <= b)
	case "<":
		return bit(a < b)
	case "+":
		return a + b
	case "-":
		return a - b
	default: // "and" is a product too
		return a * b
	}
}
