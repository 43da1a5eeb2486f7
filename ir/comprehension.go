package ir

import "strconv"

// MakeTabulate builds `[v: T :: body]`, an array or a set of type t, as written. The type of v is the
// index type of the array, or a finite type of elements of the set.
func MakeTabulate(t *Type, v *Var, body *Term) *Term {
	return intern(Term{Op: OpTabulate, Type: t.Sort(), Var: v, Args: []*Term{body}})
}

// Tabulate is the array of type t that holds body at each index v, or the set of the v for which body holds.
func Tabulate(t *Type, v *Var, body *Term) *Term {
	at := func(value *Term) *Term { return Substitute(body, Bindings{v.Term(): value}) }
	switch {
	case t.Kind == KindSet && v.Type.Few():
		values := v.Type.All()
		return Members(t, values, Map(values, at))
	case t.Kind == KindSet && body == False:
		return Make(OpList, t)
	case t.Kind == KindSet:
	case t.Spread():
		return Make(OpList, t, Map(t.Index.All(), at)...)
	case !Mentions(body, v):
		return Fill(t, body)
	case body.Op == OpSelect && body.Args[1] == v.Term() && body.Args[0].Type == t.Sort() && !Mentions(body.Args[0], v):
		return body.Args[0]
	}
	v, body = standardised(v, body)
	return MakeTabulate(t, v, body)
}

// MakeCount builds the number of values of v for which body holds, as written.
func MakeCount(v *Var, body *Term) *Term {
	return intern(Term{Op: OpCount, Type: Int, Var: v, Args: []*Term{body}})
}

// Count is the number of values of v for which body holds. The type of v is scalar and finite.
func Count(v *Var, body *Term) *Term {
	switch {
	case !Mentions(body, v):
		return Ite(body, v.Type.Cardinality(), Number(0))
	case v.Type.Few():
		return tally(Map(v.Type.All(), func(value *Term) *Term { return Substitute(body, Bindings{v.Term(): value}) }))
	}
	return MakeCount(standardised(v, body))
}

// tally is how many of the conditions hold.
func tally(conditions []*Term) *Term {
	one, zero := Number(1), Number(0)
	return Add(append(Map(conditions, func(c *Term) *Term { return Ite(c, one, zero) }), zero)...)
}

// Cardinality is the number of values of a scalar type that is finite, of any size.
func (t *Type) Cardinality() *Term {
	if t.Kind == KindInt {
		return Max(Number(0), Add(Sub(Simplify(t.Hi), Simplify(t.Lo)), Number(1)))
	}
	n, _ := t.Count()
	return Number(int64(n))
}

// standardised renames v to the first standard variable of its type that body does not mention. So
// two counts that differ only in their variables are one term.
func standardised(v *Var, body *Term) (*Var, *Term) {
	for i := 0; ; i++ {
		standard := v.Type.standardVar(i)
		if standard == v {
			return v, body
		}
		if !Mentions(body, standard) {
			return standard, Substitute(body, Bindings{v.Term(): standard.Term()})
		}
	}
}

type standardKey struct {
	typ    *Type
	number int
}

var standardVars cache[standardKey, Var]

func (t *Type) standardVar(i int) *Var {
	return standardVars.get(standardKey{t, i}, func() *Var {
		v := NewVar("j", t, Bound)
		if i > 0 {
			v.Name += strconv.Itoa(i + 1)
		}
		v.serial += uint64(i+1) << 48 // after all others in the order of terms, whenever it was first needed
		return v
	})
}
