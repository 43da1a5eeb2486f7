package smtlib

import (
	"encoding/binary"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// A Sort is an SMT-LIB sort, as it is written.
type Sort string

// The scalar sorts.
const (
	BoolSort Sort = "Bool"
	IntSort  Sort = "Int"
	RealSort Sort = "Real"

	arrayPrefix = "(Array Int "
)

func arrayOf(element Sort) Sort { return arrayPrefix + element + ")" }

func (s Sort) isArray() bool { return s[0] == '(' }

// arrayFrom is the arrays, nested, that are indexed by each of the keys in turn.
func arrayFrom(keys []Sort, element Sort) Sort {
	for _, key := range slices.Backward(keys) {
		element = "(Array " + key + " " + element + ")"
	}
	return element
}

func (s Sort) element() Sort {
	parts, depth := s[len("(Array "):len(s)-1], 0
	for i, c := range parts {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ' ' && depth == 0:
			return parts[i+1:]
		}
	}
	panic("smtlib: " + s + " is no array sort")
}

// An Expr is an SMT-LIB term. Those of one pool are hash-consed.
type Expr struct {
	Head   string
	Args   []*Expr
	Sort   Sort
	id     uint32
	Symbol *Symbol // what head refers to, unless it is built in
	binds  []*Expr // of a quantifier
	open   []*Expr // the bound variables that occur free

	// polar is set where knowing the polarity would give a better encoding: on quantifiers and
	// equations between arrays, and on all that holds one.
	polar bool

	Facts []*Expr // true in every intended model, and asserted wherever this term is used
	uses  []*Expr // terms whose symbols and facts come along with this one
	call  *callSite
	tests *candidate // of a read or a write of a set

	printed *Printed
	live    bool // its facts are asserted in the script's current scope
}

// A Symbol is a name that a script must declare or define before it uses it.
type Symbol struct {
	Name     string
	params   []Sort
	Result   Sort
	formals  []*Expr // of a definition
	Body     *Expr   // likewise
	isFill   bool    // it maps a value to the array that holds it everywhere
	declared bool    // in the script's current scope
}

// A pool makes exprs, and names that are unique among them.
type pool struct {
	shared  map[string]*Expr
	names   map[string]int
	key     []byte
	Yes, No *Expr

	plain bool // it takes the trouble to write as people do
}

func newPool(plain bool) *pool {
	p := &pool{shared: map[string]*Expr{}, names: map[string]int{}, plain: plain}
	p.Yes, p.No = p.Apply("true", BoolSort), p.Apply("false", BoolSort)
	return p
}

// Apply is the application of a built-in or a name.
func (p *pool) Apply(head string, s Sort, args ...*Expr) *Expr {
	p.key = append(append(p.key[:0], head...), 0)
	for _, a := range args {
		p.key = binary.LittleEndian.AppendUint32(p.key, a.id)
	}
	if x := p.shared[string(p.key)]; x != nil {
		return x
	}
	x := &Expr{Head: head, Args: slices.Clone(args), Sort: s, id: uint32(len(p.shared))}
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

// Name turns a user's name into a simple symbol. The prefix keeps it apart from those of the theories.
func (p *pool) Name(prefix, wanted string) string {
	name := prefix + strings.Map(func(r rune) rune {
		if r == '.' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		if r == ']' || r == ')' || r == ',' {
			return -1
		}
		return '_'
	}, wanted)
	p.names[name]++
	if p.names[name] > 1 {
		return name + "!" + strconv.Itoa(p.names[name])
	}
	return name
}

// Use is the application of a symbol, which a script declares before it.
func (p *pool) Use(f *Symbol, args ...*Expr) *Expr {
	x := p.Apply(f.Name, f.Result, args...)
	x.Symbol = f
	return x
}

// Constant is a new constant.
func (p *pool) Constant(name string, s Sort) *Expr {
	return p.Use(&Symbol{Name: p.Name("v_", name), Result: s})
}

func (p *pool) bound(name string, s Sort) *Expr {
	x := p.Apply(p.Name("b_", name), s)
	x.open = []*Expr{x}
	return x
}

func (p *pool) quantify(quantifier string, vars []*Expr, body *Expr) *Expr {
	if len(vars) == 0 || len(body.open) == 0 {
		return body
	}
	x := p.Apply(quantifier, BoolSort, append([]*Expr{body}, vars...)...)
	x.Args, x.binds, x.polar = x.Args[:1], vars, true
	x.open = slices.DeleteFunc(x.open, func(v *Expr) bool { return slices.Contains(vars, v) })
	return x
}

func (p *pool) number(n *big.Rat, s Sort) *Expr {
	text := strings.TrimPrefix(n.Num().String(), "-")
	if s == RealSort {
		text += ".0"
	}
	if n.Sign() < 0 {
		text = "(- " + text + ")"
	}
	if !n.IsInt() {
		text = "(/ " + text + " " + n.Denom().String() + ".0)"
	}
	return p.Apply(text, s)
}

func (p *pool) integer(n int) *Expr { return p.number(big.NewRat(int64(n), 1), IntSort) }

// Not is the negation of x.
func (p *pool) Not(x *Expr) *Expr {
	switch {
	case x == p.Yes:
		return p.No
	case x == p.No:
		return p.Yes
	case x.Head == "not":
		return x.Args[0]
	case p.plain && opposites[x.Head] != "":
		return p.Apply(opposites[x.Head], BoolSort, x.Args...)
	}
	return p.Apply("not", BoolSort, x)
}

var opposites = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

// And is the conjunction of the formulas.
func (p *pool) And(xs ...*Expr) *Expr { return p.junction("and", p.Yes, xs) }

// Or is their disjunction.
func (p *pool) Or(xs ...*Expr) *Expr { return p.junction("or", p.No, xs) }

func (p *pool) implies(a, b *Expr) *Expr { return p.Or(p.Not(a), b) }

func (p *pool) junction(head string, unit *Expr, xs []*Expr) *Expr {
	if zero := p.Not(unit); slices.Contains(xs, zero) {
		return zero
	}
	xs = slices.DeleteFunc(slices.Clone(xs), func(x *Expr) bool { return x == unit })
	if p.plain {
		xs = flattened(head, xs)
	}
	switch len(xs) {
	case 0:
		return unit
	case 1:
		return xs[0]
	}
	return p.Apply(head, BoolSort, xs...)
}

// flattened takes the parts of short inner junctions of the same kind, and has each part once.
func flattened(head string, xs []*Expr) []*Expr {
	const short = 16 // a longer one may be shared, and is then better named
	var all []*Expr
	seen := map[*Expr]bool{}
	for _, x := range xs {
		parts := []*Expr{x}
		if x.Head == head && len(x.Args) <= short {
			parts = x.Args
		}
		for _, part := range parts {
			if !seen[part] {
				seen[part], all = true, append(all, part)
			}
		}
	}
	return all
}

func (p *pool) ite(c, a, b *Expr) *Expr {
	switch {
	case a == b || c == p.Yes:
		return a
	case c == p.No:
		return b
	}
	return p.Apply("ite", a.Sort, c, a, b)
}

// Equal says that two leaves are the same.
func (p *pool) Equal(a, b *Expr) *Expr {
	if a == b {
		return p.Yes
	}
	x := p.Apply("=", BoolSort, a, b)
	x.polar = x.polar || a.Sort.isArray()
	return x
}

// Identical says that two tuples agree leaf by leaf.
func (p *pool) Identical(as, bs []*Expr) *Expr {
	parts := make([]*Expr, len(as))
	for i := range parts {
		parts[i] = p.Equal(as[i], bs[i])
	}
	return p.And(parts...)
}

func (p *pool) atMost(a, b *Expr) *Expr { return p.Apply("<=", BoolSort, a, b) }

func (p *pool) less(a, b *Expr) *Expr { return p.Apply("<", BoolSort, a, b) }

func (p *pool) plus(a, b *Expr) *Expr {
	switch {
	case a.Head == "0":
		return b
	case b.Head == "0":
		return a
	case b.Head == "-" && len(b.Args) == 2 && b.Args[1] == a:
		return b.Args[0]
	}
	return p.Apply("+", a.Sort, a, b)
}

func (p *pool) minus(a, b *Expr) *Expr {
	if b.Head == "0" {
		return a
	}
	return p.Apply("-", a.Sort, a, b)
}

func (p *pool) read(array, index *Expr) *Expr {
	return p.Apply("select", array.Sort.element(), array, index)
}

// readAt reads nested arrays.
func (p *pool) readAt(array *Expr, keys []*Expr) *Expr {
	for _, key := range keys {
		array = p.read(array, key)
	}
	return array
}

// writeAt changes one entry of nested arrays.
func (p *pool) writeAt(array *Expr, keys []*Expr, value *Expr) *Expr {
	if len(keys) == 0 {
		return value
	}
	return p.write(array, keys[0], p.writeAt(p.read(array, keys[0]), keys[1:], value))
}

func (p *pool) write(array, index, value *Expr) *Expr {
	return p.Apply("store", array.Sort, array, index, value)
}
