package smtlib

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/parvc/parvc/ir"
)

// SMT-LIB cannot count. The number of values that satisfy a condition is an uninterpreted function,
// one for each shape of condition, of the largest parts that do not depend on the counted variable.
// The true number is such a function, so whatever the solver proves of all of them holds of it. Where
// infinitely many values satisfy a condition, which no term asks about, take the number to be 0.
// Only its bounds are stated here; a sequent brings the other laws that it needs.

func (e *encoder) count(t *ir.Term) *Expr {
	x := e.fresh(t.Var.Name, t.Var.Type, e.bound)
	n := e.howMany(x, e.And(e.member(x, t.Var.Type), e.Scalar(e.instance(t, x))))
	e.know(n, e.And(e.atMost(e.integer(0), n), e.atMost(n, e.Scalar(t.Var.Type.Cardinality()))))
	return n
}

func (e *encoder) card(s *ir.Term) *Expr {
	x := e.fresh("k", s.Type.Elem, e.bound)
	n := e.howMany(x, e.isElement(x, s))
	e.know(n, e.atMost(e.integer(0), n))
	return n
}

func (e *encoder) know(x, fact *Expr) {
	if !slices.Contains(x.Facts, fact) {
		x.Facts = append(x.Facts, fact)
	}
}

// howMany is the number of values of some bound variables that satisfy a condition.
func (e *encoder) howMany(counted Tuple, condition *Expr) *Expr {
	var arguments Tuple
	bound, numbers := slices.Clone(counted), map[*Expr]int{}
	var shape func(x *Expr) int
	shape = func(x *Expr) int {
		if _, ok := numbers[x]; ok {
			return numbers[x]
		}
		var form string
		switch {
		case slices.Contains(bound, x):
			form = fmt.Sprint("variable ", slices.Index(bound, x), " ", x.Sort)
		case !slices.ContainsFunc(x.open, func(v *Expr) bool { return slices.Contains(bound, v) }):
			form = fmt.Sprint("argument ", len(arguments), " ", x.Sort)
			arguments = append(arguments, x)
		default:
			bound = append(bound, x.binds...)
			form = fmt.Sprint(x.Head, ir.Map(x.binds, shape), ir.Map(x.Args, shape))
		}
		if _, ok := e.shapes[form]; !ok {
			e.shapes[form] = len(e.shapes)
		}
		numbers[x] = e.shapes[form]
		return numbers[x]
	}
	key := fmt.Sprint(SortsOf(counted)) + strconv.Itoa(shape(condition))
	return e.unknown("count", key, IntSort, arguments...)
}

// unknown applies a function about which only facts say anything. A name and a key stand for one function.
func (e *encoder) unknown(name, key string, result Sort, args ...*Expr) *Expr {
	f := e.unknowns[name+key]
	switch {
	case f != nil:
	case e.Horn:
		f = &Symbol{Name: e.Name("f_", name), Result: arrayFrom(SortsOf(args), result)}
	default:
		f = &Symbol{Name: e.Name("f_", name), params: SortsOf(args), Result: result}
	}
	e.unknowns[name+key] = f
	if e.Horn {
		return e.readAt(e.Use(f), args)
	}
	return e.Use(f, args...)
}
