package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// names says what the variables and functions of the source have become.
type names struct {
	places    map[*ir.Var]place      // the variables in scope; a static variable that is absent stands for itself
	instances map[*ir.Var][]place    // everything that each local has stood for
	pinned    map[*ir.Var]bool       // the variables that the theorem's hints mention
	indexed   map[*ir.Var][]lifetime // for those of them that are named as in P[j].x
	funcs     map[*ir.Func]*function
	effects   effectTable
}

func newNames() *names {
	return &names{
		places: map[*ir.Var]place{}, instances: map[*ir.Var][]place{},
		funcs: map[*ir.Func]*function{}, effects: newEffectTable(),
	}
}

// A scope is where in the theorem something is translated.
type scope struct {
	thread *thread
	locals []*ir.Var // the visible slots of the enclosing locals
	span   source.Span
	prefix string // for the names of slots
	site   *callSite

	top       bool   // no temporal operator or statement is around it
	alone     bool   // nothing else in the theorem speaks of more than the first state
	quiet     bool   // a failing check removes the run, as under `show`
	optional  bool   // in an option of a `choose`, which a failing check takes down with it
	conjoined bool   // in a conjunction with a program, other than that of the givens
	negated   bool   // inside rule neg
	atomic    bool   // inside `atomic`
	stepwise  bool   // the rules around it cannot pass silent steps on
	abstract  bool   // lemmas may replace calls
	outline   bool   // it is translated only to see what it can write, and whether it can fail
	spawner   *spawn // the `always`, `until` or `unless` that starts it again and again

	blocks []check // fail where a branch would be blocked, inside a call that `lockfree` names

	result   *ir.Term // the slots for the result of the call; nil if it has none, or that is dropped
	level    int      // how many recursive calls of this procedure are around it
	depth    int      // how many of them were made with a rank that is not a number
	openRank bool     // the rank of this level is not
}

// spread builds a value of type t from one variable for each part that is not a record, a small array
// or a set over a small type. Such a set has a truth value for each element.
func spread(name string, t *ir.Type, leaf func(name string, t *ir.Type) *ir.Var) *ir.Term {
	return spreadPlace(ir.NewVar(name, t, ir.Global).Term(), mostBits, leaf)
}

// mostBits is the most truth values that the sets in one array are spelt out to.
const mostBits = 4 * ir.SpreadLimit

// spreadPlace names each variable as the source would name that part of the place.
func spreadPlace(place *ir.Term, bits int, leaf func(name string, t *ir.Type) *ir.Var) *ir.Term {
	switch t := ir.Declared(place); {
	case t.Kind == ir.KindSet && t.Elem.Few() && t.Elem.Population() <= bits:
		elements := t.Elem.All()
		return ir.Members(t, elements, ir.Map(elements, func(e *ir.Term) *ir.Term {
			return leaf("("+ir.Make(ir.OpIn, ir.Bool, e, place).String()+")", ir.Bool).Term()
		}))
	case t.Kind == ir.KindRecord:
		return ir.Make(ir.OpRecord, t, ir.Map(ir.Parts(place), func(field *ir.Term) *ir.Term { return spreadPlace(field, bits, leaf) })...)
	case t.Spread():
		elements := ir.Parts(place)
		return ir.Make(ir.OpList, t, ir.Map(elements, func(e *ir.Term) *ir.Term { return spreadPlace(e, bits/len(elements), leaf) })...)
	default:
		return leaf(place.String(), t).Term()
	}
}

// anyValue is a value of type t made of new variables with the given role.
func anyValue(name string, t *ir.Type, role ir.Role) (value *ir.Term, vars []*ir.Var) {
	value = spread(name, t, func(name string, t *ir.Type) *ir.Var {
		vars = append(vars, ir.NewVar(name, t, role))
		return vars[len(vars)-1]
	})
	return value, vars
}

// zip pairs each variable of a value from spread with the same part of another value.
func zip(shape, value *ir.Term, pair func(v *ir.Var, part *ir.Term)) {
	if shape.Op == ir.OpVar {
		pair(shape.Var, value)
		return
	}
	if shape.Type.Kind == ir.KindSet {
		holds := ir.Membership(value)
		for _, e := range ir.Elements(shape) {
			pair(e.Guard.Var, holds(e.Value))
		}
		return
	}
	for i, part := range ir.Parts(value) {
		zip(shape.Args[i], part, pair)
	}
}

// bind lets a source variable stand for a place until the result is called.
func (n *names) bind(v *ir.Var, p place) (restore func()) {
	old, shadows := n.places[v]
	n.places[v] = p
	if v.Changes() {
		n.instances[v] = append(n.instances[v], p)
	}
	return func() {
		if shadows {
			n.places[v] = old
		} else {
			delete(n.places, v)
		}
	}
}
