// Package small makes small copies of a system, on which a search can try its guesses. In an
// instance each size has a value, each unbounded index is kept in a window, and all data is spelt out
// in scalars, so that a state is a vector of numbers. An instance has only some of the system's
// behaviour, and nothing that holds in it is believed.
package small

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A State has a number for each variable of an instance, followed in a step by those of the inputs.
type State []float64

// An Instance is a system at fixed sizes. It is not safe for concurrent use.
type Instance struct {
	*Typing
	Size  int // what the sizes are, give or take one
	Build Build
	Sizes map[*ir.Var]*ir.Term // their literals

	Vars  []*ir.Var // the constants, the tables of functions, and then the slots
	Fixed int       // how many of them never change
	Legal *ir.Term  // the axioms and the windows
	Init  *ir.Term
	Moves []*Move

	values  map[*ir.Var]value
	tables  map[*ir.Func]value
	closed  map[*ir.Term]value
	opened  map[openTerm]*ir.Term
	domains map[*ir.Type][]*ir.Term
	classes map[*ir.Var]*Class
	machine
}

// A Move is a transition of the system, as one member of a family makes it.
type Move struct {
	*system.Transition
	Index   int    // of the transition
	Scope   *Scope // has the mover and the other inputs
	Inputs  []*ir.Var
	Guard   *ir.Term
	Updates []system.Update

	compiled *compiledMove
}

const mostVars = 2000

// A Build is a way to give the types of an instance their sizes.
type Build uint8

// The builds.
const (
	Even   Build = iota
	Skewed       // every other size is one less
	Roomy        // a range that indexes no family has two more values, so that processes cannot use them up
)

// Builds lists those that give different instances.
func (y *Typing) Builds() []Build {
	builds := []Build{Even}
	if len(y.Sizes) > 1 {
		builds = append(builds, Skewed)
	}
	if slices.ContainsFunc(y.Sorts, func(s Sort) bool { return y.isSpare(s.Type) }) {
		builds = append(builds, Roomy)
	}
	return builds
}

func (y *Typing) isSpare(t *ir.Type) bool {
	isIndex := func(family *system.Thread) bool { return family.Members.Index.Type == t }
	return t.Kind == ir.KindInt && len(sizesOf(t)) > 0 && len(y.System.Families()) > 0 && !slices.ContainsFunc(y.System.Families(), isIndex)
}

// New spells a system out with each size at about the given number. The error wraps ErrUnsupported.
func New(y *Typing, size int, build Build) (x *Instance, err error) {
	defer Catch(&err)
	x = &Instance{
		Typing: y, Size: size, Build: build, Sizes: map[*ir.Var]*ir.Term{},
		values: map[*ir.Var]value{}, tables: map[*ir.Func]value{}, closed: map[*ir.Term]value{}, opened: map[openTerm]*ir.Term{},
		domains: map[*ir.Type][]*ir.Term{}, classes: map[*ir.Var]*Class{}, machine: newMachine(),
	}
	fits := x.fixSizes(build == Skewed)
	x.declare()
	if len(x.Vars) > mostVars {
		return nil, fmt.Errorf("a state of over %d scalars, %w", mostVars, ErrUnsupported)
	}
	top := x.With(nil, nil)
	x.Legal = ir.And(fits, top.Spell(y.System.Axioms), x.Within(x.Vars, func(c *Class) bool { return c.Windowed }))
	x.Init = top.Spell(y.System.Init)
	for i, t := range y.System.Transitions {
		x.Moves = append(x.Moves, x.MovesOf(i, t)...)
	}
	return x, nil
}

// fixSizes gives the condition that the sizes lie in their types.
func (x *Instance) fixSizes(skew bool) *ir.Term {
	const mostOpaque = 3
	counted, offset := 0, count(skew && slices.ContainsFunc(x.Typing.Sizes, x.isLowerBound))
	for _, v := range x.Typing.Sizes {
		if x.isLowerBound(v) {
			x.fix(v, 1+offset)
		} else {
			x.fix(v, x.Size+offset-counted%2*count(skew))
			counted++
		}
	}
	for _, v := range x.opaque {
		x.fix(v, min(max(x.Size, 2), mostOpaque))
	}
	return ir.And(ir.Map(x.Typing.Sizes, func(v *ir.Var) *ir.Term { return ir.Fits(x.Sizes[v], x.scalarType(v.Type)) })...)
}

func (x *Instance) fix(size *ir.Var, n int) {
	x.Sizes[size] = ir.Number(int64(n))
	x.values[size] = value{scalar: x.Sizes[size]}
}

// isLowerBound reports whether a size only says where ranges begin.
func (y *Typing) isLowerBound(v *ir.Var) bool {
	return !slices.ContainsFunc(y.Sorts, func(s Sort) bool { return s.Type.Hi != nil && ir.Mentions(s.Type.Hi, v) }) &&
		slices.ContainsFunc(y.Sorts, func(s Sort) bool { return s.Type.Lo != nil && ir.Mentions(s.Type.Lo, v) })
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (x *Instance) declare() {
	for _, mark := range x.System.Marks {
		if mark.Member != nil { // only marks mention it, so one value does
			x.values[mark.Member] = value{scalar: x.scalarType(mark.Member.Type).Default()}
		}
	}
	for _, v := range x.System.Constants {
		if _, fixed := x.values[v]; !fixed {
			x.values[v] = x.spread(&x.Vars, v.Name, v.Type, x.ofVar(v), ir.Static)
		}
	}
	for _, f := range x.Funcs {
		t, s := f.Result, x.ofFunc(f).elem
		for _, p := range slices.Backward(f.Params) {
			t, s = ir.ArrayOf(p.Type, t), &shape{elem: s}
		}
		x.tables[f] = x.spread(&x.Vars, f.Name, t, s, ir.Static)
	}
	x.Fixed = len(x.Vars)
	for _, v := range x.System.Slots {
		x.values[v] = x.spread(&x.Vars, v.Name, v.Type, x.ofVar(v), ir.Slot)
	}
	for i, v := range x.Vars {
		x.positionOf[v] = i
	}
}

// spread makes a variable for each scalar of a type, and adds them to a list.
func (x *Instance) spread(list *[]*ir.Var, name string, t *ir.Type, s *shape, role ir.Role) value {
	scalar := func(name string, t *ir.Type) *ir.Term {
		v := ir.NewVar(name, x.scalarType(t), role)
		*list, x.classes[v] = append(*list, v), s.class.Root()
		return v.Term()
	}
	var v value
	switch {
	case t.Scalar():
		v.scalar = scalar(name, t)
	case t.Kind == ir.KindRecord:
		for i, f := range t.Fields {
			v.parts = append(v.parts, x.spread(list, name+"."+f.Name, f.Type, s.fields[i], role))
		}
	case t.Kind == ir.KindSeq || t.Kind == ir.KindArray || t.Kind == ir.KindSet:
		if t.Kind == ir.KindSeq {
			v.scalar = scalar("len("+name+")", ir.Nat)
		}
		elem := t.Elem
		if t.Kind == ir.KindSet {
			elem = ir.Bool
		}
		for _, at := range x.positions(t) {
			v.parts = append(v.parts, x.spread(list, name+"["+at.String()+"]", elem, s.elem, role))
		}
	default:
		panic(refuse(t))
	}
	return v
}

// scalarType is a type with the sizes put in. Opaque values are numbers.
func (x *Instance) scalarType(t *ir.Type) *ir.Type {
	top := x.With(nil, nil)
	bound := func(b *ir.Term) *ir.Term {
		if b == nil {
			return nil
		}
		return top.Spell(ir.Simplify(b))
	}
	switch t.Kind {
	case ir.KindOpaque:
		return ir.Range(ir.Number(0), ir.Sub(top.Spell(t.Size.Term()), ir.Number(1)))
	case ir.KindInt:
		if x.Build == Roomy && x.isSpare(t) {
			return ir.Range(bound(t.Lo), ir.Add(bound(t.Hi), ir.Number(2)))
		}
		return ir.Range(bound(t.Lo), bound(t.Hi))
	default:
		return t
	}
}

// Window is the greatest value that an unbounded index has in the instance. The least is 0.
// Where nothing is spelt out for each of them, there is room for more.
func (x *Instance) Window() int64 {
	if slices.ContainsFunc(x.Sorts, func(s Sort) bool { return s.Class.Windowed }) {
		return int64(x.Size) + 1
	}
	return int64(x.Size) + 3
}

// Domain lists the values of a scalar type or a record of such, or those in the window if it has too many.
func (x *Instance) Domain(t *ir.Type) []*ir.Term {
	const mostValues = 64
	if domain, ok := x.domains[t]; ok {
		return domain
	}
	if !t.Scalar() {
		x.domains[t] = x.records(t)
		return x.domains[t]
	}
	sized := x.scalarType(t)
	n, known := sized.Count()
	var domain []*ir.Term
	if known && n <= mostValues && (IsSized(t) || t.Kind != ir.KindInt) {
		for i := range n {
			domain = append(domain, sized.Value(i))
		}
	} else {
		for i := range x.Window() + 1 {
			if value := ir.Literal(sized, big.NewRat(i, 1)); ir.Fits(value, sized) != ir.False {
				domain = append(domain, value)
			}
		}
	}
	x.domains[t] = domain
	return domain
}

func (x *Instance) records(t *ir.Type) []*ir.Term {
	const mostRecords = 400
	fields := ir.Map(t.Fields, func(f ir.Field) *ir.Var { return ir.NewVar(f.Name, f.Type, ir.Bound) })
	n := 1
	for _, f := range fields {
		n = min(n*len(x.Domain(f.Type)), mostRecords+1)
	}
	if t.Kind != ir.KindRecord || n > mostRecords {
		panic(refuse(t))
	}
	return ir.Map(x.Tuples(fields), func(values []*ir.Term) *ir.Term { return ir.Make(ir.OpRecord, t, values...) })
}

// Within says that those of the variables whose classes are wanted lie in the window.
func (x *Instance) Within(vars []*ir.Var, wanted func(*Class) bool) *ir.Term {
	var parts []*ir.Term
	for _, v := range vars {
		if v.Type.Kind == ir.KindInt && wanted(x.classes[v]) {
			parts = append(parts, ir.Le(ir.Number(0), v.Term()), ir.Le(v.Term(), ir.Number(x.Window())))
		}
	}
	return ir.And(parts...)
}

// MovesOf spells a transition out, once for each member that can make it. It panics, for Catch, if it cannot.
func (x *Instance) MovesOf(index int, t *system.Transition) []*Move {
	scopes := []*Scope{x.With(nil, nil)}
	for _, family := range x.System.Families() {
		if mover := family.Members.Mover; slices.Contains(t.Inputs, mover) {
			scopes = ir.Map(x.Domain(mover.Type), func(member *ir.Term) *Scope { return scopes[0].With(mover, member) })
			break
		}
	}
	var moves []*Move
	for _, s := range scopes {
		if m := x.move(index, t, s); m.Guard != ir.False {
			moves = append(moves, m)
		}
	}
	return moves
}

func (x *Instance) move(index int, t *system.Transition, s *Scope) *Move {
	m := &Move{Transition: t, Index: index, Scope: s}
	for _, input := range t.Inputs {
		if _, isMover := s.bound[input]; !isMover {
			s.bound[input] = x.spread(&m.Inputs, input.Name, input.Type, x.ofVar(input), ir.Input)
		}
	}
	for i, v := range m.Inputs {
		x.positionOf[v] = len(x.Vars) + i
	}
	m.Guard = ir.And(x.Within(m.Inputs, func(c *Class) bool { return c.Windowed }), s.Spell(t.Guard))
	if t.Kind.Final() || m.Guard == ir.False {
		return m
	}
	for _, u := range t.Updates {
		after := s.valueAs(u.Value, u.Slot.Type).scalars()
		for i, before := range x.values[u.Slot].scalars() {
			if after[i] != before {
				m.Updates = append(m.Updates, system.Update{Slot: before.Var, Value: after[i]})
			}
		}
	}
	return m
}

// Tuples lists the ways to give values to some bound variables.
func (x *Instance) Tuples(vars []*ir.Var) [][]*ir.Term {
	tuples := [][]*ir.Term{nil}
	for _, v := range vars {
		var longer [][]*ir.Term
		for _, tuple := range tuples {
			for _, value := range x.Domain(v.Type) {
				longer = append(longer, append(slices.Clip(tuple), value))
			}
		}
		tuples = longer
	}
	return tuples
}

// Describe spells a state, for a log.
func (x *Instance) Describe(s State) string {
	parts := make([]string, len(x.Vars))
	for i, v := range x.Vars {
		parts[i] = fmt.Sprint(v.Name, "=", s[i])
	}
	return strings.Join(parts, " ")
}

// ValueOf is what a variable holds after the move.
func (m *Move) ValueOf(v *ir.Var) *ir.Term {
	for _, u := range m.Updates {
		if u.Slot == v {
			return u.Value
		}
	}
	return v.Term()
}
