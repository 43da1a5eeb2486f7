package small

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Class is the scalars between which a system copies or compares values. Only terms of one class are
// worth comparing in a guess.
type Class struct {
	Ordered    bool       // the system asks which of two is less
	Arithmetic bool       // it adds to them, or tells them by their numbers
	Sized      bool       // some lie in a range whose size a constant gives
	Windowed   bool       // they index something that has no end, so an instance keeps them in a window
	Numbers    []*ir.Term // the literals that it stores in them or compares them with
	Constants  []*ir.Var  // the unbounded constants that meet them, which have no class of their own

	parent *Class
}

// Root is the class that c has become part of.
func (c *Class) Root() *Class {
	for c.parent != nil {
		c = c.parent
	}
	return c
}

// A Sort is a type over which a guess may quantify.
type Sort struct {
	Type  *ir.Type
	Class *Class
}

// A shape has a class for each scalar part of a type, and for each index.
type shape struct {
	class       *Class // of a scalar, or of the length of a sequence
	index, elem *shape
	fields      []*shape
}

// scalars takes the shape of a record apart, as ir.Type.Scalars does.
func (s *shape) scalars() []*shape {
	if len(s.fields) == 0 {
		return []*shape{s}
	}
	return slices.Concat(ir.Map(s.fields, (*shape).scalars)...)
}

// A Typing is the classes of a system.
type Typing struct {
	System *system.System
	Sorts  []Sort     // those of families first
	Sizes  []*ir.Var  // the constants on which the sizes of the sorts depend
	Funcs  []*ir.Func // those without a body

	vars    map[*ir.Var]*shape
	funcs   map[*ir.Func]*shape // the fields are the parameters, and the element is the result
	terms   map[*ir.Term]*shape
	named   map[*ir.Type]*shape
	opaque  []*ir.Var // the sizes of the opaque types
	bound   map[namedSort]*ir.Var
	read    *system.Support
	settled bool
}

// NewTyping finds the classes of a system, by unification.
func NewTyping(sys *system.System) *Typing {
	y := newTyping(sys)
	for _, family := range sys.Families() {
		y.addSort(family.Members.Index.Type, y.ofVar(family.Members.Index))
	}
	for _, v := range slices.Concat(sys.Constants, sys.Slots) {
		y.ofVar(v)
	}
	for _, t := range Terms(sys) {
		y.of(t)
	}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			unify(y.ofVar(u.Slot), y.of(u.Value))
		}
	}
	y.settle()
	y.read = system.SupportOf(Terms(sys)[2:]...)
	return y
}

// Matters reports whether a step or a hint reads a variable.
func (y *Typing) Matters(v *ir.Var) bool { return y.read.Has(v) }

// IsSize reports whether an instance fixes a constant.
func (y *Typing) IsSize(v *ir.Var) bool {
	return slices.Contains(y.Sizes, v) || slices.Contains(y.opaque, v)
}

// Holds reports whether a sort is that of a family, or some slot has it in a value or an index.
func (y *Typing) Holds(s Sort) bool {
	var has func(*shape) bool
	has = func(part *shape) bool {
		return part != nil && (part.class.Root() == s.Class || has(part.index) || has(part.elem) || slices.ContainsFunc(part.fields, has))
	}
	return s.Class.Sized || slices.ContainsFunc(y.System.Slots, func(v *ir.Var) bool { return has(y.ofVar(v)) })
}

// TypingOf finds the classes of some formulas, without a system.
func TypingOf(formulas []*ir.Term) *Typing {
	y := newTyping(nil)
	y.Read(formulas)
	return y
}

// Read takes further formulas into a typing that has no system.
func (y *Typing) Read(formulas []*ir.Term) {
	for _, t := range formulas {
		y.of(t)
	}
}

func newTyping(sys *system.System) *Typing {
	return &Typing{
		System: sys, vars: map[*ir.Var]*shape{}, funcs: map[*ir.Func]*shape{},
		terms: map[*ir.Term]*shape{}, named: map[*ir.Type]*shape{}, bound: map[namedSort]*ir.Var{},
	}
}

// ClassOfBound is the class of the variable that a binder binds.
func (y *Typing) ClassOfBound(binder *ir.Term) *Class {
	y.of(binder)
	return y.ofVar(binder.Var).class.Root()
}

// Terms lists the axioms of a system, its initial condition, and then its other conditions and the values that it stores.
func Terms(sys *system.System) []*ir.Term {
	terms := []*ir.Term{sys.Axioms, sys.Init}
	for _, t := range sys.Transitions {
		terms = append(terms, t.Guard)
		for _, u := range t.Updates {
			terms = append(terms, u.Value)
		}
		for _, p := range t.Pending {
			terms = append(terms, p.When)
		}
	}
	for _, hint := range slices.Concat(sys.Invariants, slices.Concat(sys.Ranks...)) {
		terms = append(terms, hint.Term)
	}
	return terms
}

// settle ends the unification. Each sort then has its class's root, and no two are the same.
func (y *Typing) settle() {
	var sorts []Sort
	for _, s := range y.Sorts {
		s.Class = s.Class.Root()
		s.Class.Windowed = s.Class.Windowed || !IsSized(s.Type)
		if !slices.Contains(sorts, s) {
			sorts = append(sorts, s)
		}
		for _, v := range sizesOf(s.Type) {
			if s.Type.Kind != ir.KindOpaque {
				y.Sizes = added(y.Sizes, v)
			}
		}
	}
	y.Sorts, y.settled = sorts, true
}

// IsListed reports whether a type has so few values that a guess can name each.
func IsListed(t *ir.Type) bool {
	const mostValues = 8
	n, known := t.Count()
	return known && n <= mostValues
}

// IsSized reports whether a scalar type is finite once some constants have values.
func IsSized(t *ir.Type) bool {
	const mostValues = 16
	if n, known := t.Count(); known {
		return n <= mostValues
	}
	return len(sizesOf(t)) > 0
}

func sizesOf(t *ir.Type) []*ir.Var {
	switch {
	case t.Kind == ir.KindOpaque:
		return []*ir.Var{t.Size}
	case t.Lo == nil || t.Hi == nil:
		return nil
	default:
		return ir.TypeVars(t)
	}
}

func added[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (y *Typing) addSort(t *ir.Type, s *shape) {
	if !y.settled && t.Scalar() {
		y.Sorts = append(y.Sorts, Sort{t, s.class})
	}
}

// ClassOf is the class of a scalar term. One that the system does not have gets that of its parts.
func (y *Typing) ClassOf(t *ir.Term) *Class { return y.of(t).class.Root() }

// IndexOf is the class of the indexes of an array or a sequence.
func (y *Typing) IndexOf(t *ir.Term) *Class { return y.of(t).index.class.Root() }

// MembersOf has the class of each scalar in the elements of a set.
func (y *Typing) MembersOf(set *ir.Term) []*Class {
	return ir.Map(y.of(set).index.scalars(), func(s *shape) *Class { return s.class.Root() })
}

// ParameterOf is the class of one of a function's parameters.
func (y *Typing) ParameterOf(f *ir.Func, i int) *Class { return y.ofFunc(f).fields[i].class.Root() }

// Var is the bound variable of a sort that has some name.
func (y *Typing) Var(name string, s Sort) *ir.Var {
	key := namedSort{name, s}
	if y.bound[key] == nil {
		y.bound[key] = ir.NewVar(name, s.Type, ir.Bound)
		y.vars[y.bound[key]] = &shape{class: s.Class}
	}
	return y.bound[key]
}

type namedSort struct {
	name string
	Sort
}
