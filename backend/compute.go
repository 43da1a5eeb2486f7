package backend

import (
	"math/big"
	"slices"
	"strconv"
)

// Z3 takes longer over each term of a get-value than over a small query. So a model asks only for
// the variables, reads and calls in a term, and does the boolean and integer operations itself.

// computed is the value of a term in one model. Truth values are 0 and 1.
type computed struct {
	in    *model
	value int64
	ok    bool // no number on the way was too large
}

// smallBits leaves room to add or multiply two numbers.
const smallBits = 31

func isSmall(n int64) bool { return -1<<smallBits < n && n < 1<<smallBits }

func (x *expr) isComputable() bool {
	switch x.head {
	case "not", "and", "or", "ite", "=", "<=", "<", "+", "-", "*":
		return !slices.ContainsFunc(x.args, func(a *expr) bool { return a.sort != boolSort && a.sort != intSort })
	}
	return x.isNumeral() && x.sort != realSort
}

// inputs are the largest parts of x that only the solver can evaluate.
func (x *expr) inputs() []*expr {
	p := x.print()
	if p.inputs == nil {
		seen := map[*expr]bool{}
		var visit func(*expr)
		visit = func(x *expr) {
			if seen[x] {
				return
			}
			if seen[x] = true; !x.isComputable() {
				p.inputs = append(p.inputs, x)
				return
			}
			for _, a := range x.args {
				visit(a)
			}
		}
		visit(x)
	}
	return p.inputs
}

// fetch finds the numbers of those scalars that the solver knows and that the model does not have yet.
func (m *model) fetch(xs []*expr) {
	var wanted, inputs, large []*expr
	for _, x := range xs {
		if m.numbers[x] == nil && !x.sort.isArray() && isDeclared(tuple{x}) {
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

func (m *model) compute(x *expr) computed {
	if x.computed.in == m {
		return x.computed
	}
	c := computed{in: m}
	switch {
	case !x.isComputable():
		n := m.numbers[x]
		c.value, c.ok = n.Num().Int64(), n.IsInt() && n.Num().BitLen() <= smallBits
	case x.sort == boolSort && len(x.args) == 0:
		c.value, c.ok = bit(x.head == "true"), true
	case len(x.args) == 0:
		c.value, c.ok = numeral(x.head)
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

func (m *model) operate(x *expr) (int64, bool) {
	first := m.compute(x.args[0])
	switch {
	case x.head == "ite":
		chosen := m.compute(x.args[1+bit(first.value == 0)])
		return chosen.value, first.ok && chosen.ok
	case x.head == "not":
		return 1 - first.value, first.ok
	case x.head == "-" && len(x.args) == 1:
		return -first.value, first.ok
	}
	result, ok := first.value, first.ok
	for _, a := range x.args[1:] {
		next := m.compute(a)
		result = combine(x.head, result, next.value)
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
