package backend

import (
	"encoding/binary"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A sort is an SMT-LIB sort, as it is written.
type sort string

const (
	boolSort sort = "Bool"
	intSort  sort = "Int"
	realSort sort = "Real"

	arrayPrefix = "(Array Int "
)

func arrayOf(element sort) sort { return arrayPrefix + element + ")" }

func (s sort) isArray() bool { return s[0] == '(' }

func (s sort) element() sort { return s[len(arrayPrefix) : len(s)-1] }

// An expr is an SMT-LIB term. Those of one pool are hash-consed.
type expr struct {
	head   string
	args   []*expr
	sort   sort
	id     uint32
	symbol *symbol // what head refers to, unless it is built in
	binds  []*expr // of a quantifier
	open   []*expr // the bound variables that occur free

	// polar is set where knowing the polarity would give a better encoding: on quantifiers and
	// equations between arrays, and on all that holds one.
	polar bool

	facts []*expr // true in every intended model, and asserted wherever this term is used
	uses  []*expr // terms whose symbols and facts come along with this one
	call  *callSite

	printed  *printed
	computed computed
	live     bool // its facts are asserted in the script's current scope
}

// A symbol is a name that a script must declare or define before it uses it.
type symbol struct {
	name     string
	params   []sort
	result   sort
	formals  []*expr // of a definition
	body     *expr   // likewise
	isFill   bool    // it maps a value to the array that holds it everywhere
	declared bool    // in the script's current scope
}

// A pool makes exprs, and names that are unique among them.
type pool struct {
	shared  map[string]*expr
	names   map[string]int
	key     []byte
	yes, no *expr
}

func newPool() *pool {
	p := &pool{shared: map[string]*expr{}, names: map[string]int{}}
	p.yes, p.no = p.apply("true", boolSort), p.apply("false", boolSort)
	return p
}

func (p *pool) apply(head string, s sort, args ...*expr) *expr {
	p.key = append(append(p.key[:0], head...), 0)
	for _, a := range args {
		p.key = binary.LittleEndian.AppendUint32(p.key, a.id)
	}
	if x := p.shared[string(p.key)]; x != nil {
		return x
	}
	x := &expr{head: head, args: slices.Clone(args), sort: s, id: uint32(len(p.shared))}
	for _, a := range args {
		x.polar = x.polar || a.polar
		for _, v := range a.open {
			if !slices.Contains(x.open, v) {
				x.open = append(x.open, v)
			}
		}
	}
	p.shared[string(p.key)] = x
	return x
}

// name turns a user's name into a simple symbol. The prefix keeps it apart from those of the theories.
func (p *pool) name(prefix, wanted string) string {
	name := prefix + strings.Map(func(r rune) rune {
		if r == '.' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		if r == ']' {
			return -1
		}
		return '_'
	}, wanted)
	if p.names[name]++; p.names[name] > 1 {
		return name + "!" + strconv.Itoa(p.names[name])
	}
	return name
}

func (p *pool) use(f *symbol, args ...*expr) *expr {
	x := p.apply(f.name, f.result, args...)
	x.symbol = f
	return x
}

func (p *pool) constant(name string, s sort) *expr {
	return p.use(&symbol{name: p.name("v_", name), result: s})
}

func (p *pool) bound(name string, s sort) *expr {
	x := p.apply(p.name("b_", name), s)
	x.open = []*expr{x}
	return x
}

func (p *pool) quantify(quantifier string, vars []*expr, body *expr) *expr {
	if len(vars) == 0 || len(body.open) == 0 {
		return body
	}
	x := p.apply(quantifier, boolSort, append([]*expr{body}, vars...)...)
	x.args, x.binds, x.polar = x.args[:1], vars, true
	x.open = slices.DeleteFunc(x.open, func(v *expr) bool { return slices.Contains(vars, v) })
	return x
}

func (p *pool) number(n *big.Rat, s sort) *expr {
	text := strings.TrimPrefix(n.Num().String(), "-")
	if s == realSort {
		text += ".0"
	}
	if !n.IsInt() {
		text = "(/ " + text + " " + n.Denom().String() + ".0)"
	}
	if n.Sign() < 0 {
		text = "(- " + text + ")"
	}
	return p.apply(text, s)
}

func (p *pool) integer(n int) *expr { return p.number(big.NewRat(int64(n), 1), intSort) }

func (p *pool) not(x *expr) *expr {
	switch {
	case x == p.yes:
		return p.no
	case x == p.no:
		return p.yes
	case x.head == "not":
		return x.args[0]
	}
	return p.apply("not", boolSort, x)
}

func (p *pool) and(xs ...*expr) *expr { return p.junction("and", p.yes, xs) }

func (p *pool) or(xs ...*expr) *expr { return p.junction("or", p.no, xs) }

func (p *pool) implies(a, b *expr) *expr { return p.or(p.not(a), b) }

func (p *pool) junction(head string, unit *expr, xs []*expr) *expr {
	if zero := p.not(unit); slices.Contains(xs, zero) {
		return zero
	}
	xs = slices.DeleteFunc(slices.Clone(xs), func(x *expr) bool { return x == unit })
	switch len(xs) {
	case 0:
		return unit
	case 1:
		return xs[0]
	}
	return p.apply(head, boolSort, xs...)
}

func (p *pool) ite(c, a, b *expr) *expr {
	switch {
	case a == b || c == p.yes:
		return a
	case c == p.no:
		return b
	}
	return p.apply("ite", a.sort, c, a, b)
}

func (p *pool) equal(a, b *expr) *expr {
	if a == b {
		return p.yes
	}
	x := p.apply("=", boolSort, a, b)
	x.polar = x.polar || a.sort.isArray()
	return x
}

// identical says that two tuples agree leaf by leaf.
func (p *pool) identical(as, bs []*expr) *expr {
	parts := make([]*expr, len(as))
	for i := range parts {
		parts[i] = p.equal(as[i], bs[i])
	}
	return p.and(parts...)
}

func (p *pool) atMost(a, b *expr) *expr { return p.apply("<=", boolSort, a, b) }

func (p *pool) less(a, b *expr) *expr { return p.apply("<", boolSort, a, b) }

func (p *pool) plus(a, b *expr) *expr {
	switch {
	case a.head == "0":
		return b
	case b.head == "0":
		return a
	case b.head == "-" && len(b.args) == 2 && b.args[1] == a:
		return b.args[0]
	}
	return p.apply("+", a.sort, a, b)
}

func (p *pool) minus(a, b *expr) *expr {
	if b.head == "0" {
		return a
	}
	return p.apply("-", a.sort, a, b)
}

func (p *pool) read(array, index *expr) *expr {
	return p.apply("select", array.sort.element(), array, index)
}

func (p *pool) write(array, index, value *expr) *expr {
	return p.apply("store", array.sort, array, index, value)
}
