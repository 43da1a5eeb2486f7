package small

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
)

// ErrUnsupported is wrapped by the error for a term that cannot be spelt out in scalars.
var ErrUnsupported = errors.New("which cannot be spelt out at a fixed size")

// A stop unwinds the work on an instance, which nests too deeply to pass errors up by hand.
type stop struct{ error }

// Heed waits while the search has no core, and panics, for Catch, once its context is done.
func Heed(ctx context.Context) {
	for cores.Of(ctx).Cores() == 0 && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	if err := ctx.Err(); err != nil {
		panic(stop{err})
	}
}

// Catch ends a function with the error of Heed, or with that for a term that cannot be spelt out.
func Catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case stop:
		*err = r.error
	default:
		panic(r)
	}
}

func refuse(what fmt.Stringer) stop {
	return stop{fmt.Errorf("%s, %w", what, ErrUnsupported)}
}

// A value is a term spelt out: a scalar, or the parts of a record or an array. A sequence has its
// length as the scalar, and a part for each position in the window.
type value struct {
	scalar *ir.Term
	parts  []value
}

func (v value) scalars() []*ir.Term {
	var all []*ir.Term
	if v.scalar != nil {
		all = append(all, v.scalar)
	}
	for _, part := range v.parts {
		all = append(all, part.scalars()...)
	}
	return all
}

func choose(condition *ir.Term, a, b value) value {
	if len(a.parts) != len(b.parts) {
		panic(refuse(condition))
	}
	var v value
	if a.scalar != nil {
		v.scalar = ir.Ite(condition, a.scalar, b.scalar)
	}
	for i := range a.parts {
		v.parts = append(v.parts, choose(condition, a.parts[i], b.parts[i]))
	}
	return v
}

func equal(a, b value) *ir.Term {
	var same []*ir.Term
	if a.scalar != nil {
		same = append(same, ir.Eq(a.scalar, b.scalar))
	}
	for i := range a.parts {
		part := equal(a.parts[i], b.parts[i])
		if a.scalar != nil {
			part = ir.Implies(ir.Lt(ir.Number(int64(i)), a.scalar), part)
		}
		same = append(same, part)
	}
	return ir.And(same...)
}

// A Scope spells terms out, with values for some bound variables or inputs.
type Scope struct {
	instance *Instance
	bound    map[*ir.Var]value
	done     map[*ir.Term]value
}

// With is a scope in which the variables have the given literals as values.
func (x *Instance) With(vars []*ir.Var, literals []*ir.Term) *Scope {
	s := &Scope{instance: x, bound: map[*ir.Var]value{}, done: map[*ir.Term]value{}}
	for i, v := range vars {
		s.bound[v] = value{scalar: literals[i]}
	}
	return s
}

// Closed spells out a term without free bound variables or inputs, as Scope.Spell does.
func (x *Instance) Closed(t *ir.Term) *ir.Term {
	if _, ok := x.closed[t]; !ok {
		x.closed[t] = x.With(nil, nil).value(t)
	}
	return x.closed[t].scalar
}

// An openTerm is a term, with a literal for each of its bound variables.
type openTerm struct {
	term *ir.Term
	at   [5]*ir.Term
}

// At spells out a term whose bound variables have some literals as values, as Scope.Spell does.
func (x *Instance) At(t *ir.Term, vars []*ir.Var, literals []*ir.Term) *ir.Term {
	key := openTerm{term: t}
	copy(key.at[:], literals)
	if x.opened[key] == nil || len(literals) > len(key.at) {
		x.opened[key] = x.With(vars, literals).Spell(t)
	}
	return x.opened[key]
}

// valueOf is that of an element of a domain.
func valueOf(literal *ir.Term) value {
	if literal.Op == ir.OpRecord {
		return value{parts: ir.Map(literal.Args, valueOf)}
	}
	return value{scalar: literal}
}

// With adds one variable to a scope.
func (s *Scope) With(v *ir.Var, literal *ir.Term) *Scope {
	inner := &Scope{instance: s.instance, bound: maps.Clone(s.bound), done: map[*ir.Term]value{}}
	inner.bound[v] = valueOf(literal)
	return inner
}

// Spell gives a scalar term over the variables of the instance. It panics, for Catch, if it cannot.
func (s *Scope) Spell(t *ir.Term) *ir.Term { return s.value(t).scalar }

func (s *Scope) value(t *ir.Term) value {
	done := s.done
	if !t.Has(ir.HasBound | ir.HasInput) {
		done = s.instance.closed
	}
	v, ok := done[t]
	if !ok {
		v = s.operation(t)
		done[t] = v
	}
	return v
}

func (s *Scope) operation(t *ir.Term) value {
	switch t.Op {
	case ir.OpLit:
		if t.Type.Kind == ir.KindOpaque {
			return value{scalar: ir.Literal(ir.Int, t.Num)}
		}
		return value{scalar: t}
	case ir.OpVar:
		return s.variable(t.Var)
	case ir.OpIte:
		return s.conditional(t, placeOf(t))
	case ir.OpIn:
		return value{scalar: s.has(t.Args[1], s.value(t.Args[0]))}
	case ir.OpCard:
		return value{scalar: howMany(s.members(t.Args[0], placeOf(t.Args[0]).Elem))}
	case ir.OpEq:
		return value{scalar: s.equalAs(t.Args[0], t.Args[1])}
	case ir.OpForall, ir.OpExists, ir.OpCount, ir.OpTabulate:
		return s.binder(t)
	case ir.OpCall:
		return s.call(t)
	case ir.OpStore:
		return stored(s.value(t.Args[0]), s.instance.positions(t.Type), s.Spell(t.Args[1]), s.valueAs(t.Args[2], placeOf(t).Elem))
	}
	args := ir.Map(t.Args, s.value)
	if t.Type.Scalar() && !slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return !a.Type.Scalar() }) {
		return value{scalar: ir.Rebuild(t, ir.Map(args, func(a value) *ir.Term { return a.scalar }))}
	}
	return s.data(t, args)
}

func (s *Scope) variable(v *ir.Var) value {
	if bound, ok := s.bound[v]; ok {
		return bound
	}
	if spelt, ok := s.instance.values[v]; ok {
		return spelt
	}
	panic(refuse(v.Term()))
}

func (s *Scope) conditional(t *ir.Term, typ *ir.Type) value {
	switch condition := s.Spell(t.Args[0]); condition {
	case ir.True:
		return s.valueAs(t.Args[1], typ)
	case ir.False:
		return s.valueAs(t.Args[2], typ)
	default:
		return choose(condition, s.valueAs(t.Args[1], typ), s.valueAs(t.Args[2], typ))
	}
}

func (s *Scope) binder(t *ir.Term) value {
	bodies := ir.Map(s.instance.Domain(t.Var.Type), func(x *ir.Term) value { return s.With(t.Var, x).value(t.Args[0]) })
	if t.Op == ir.OpTabulate {
		return value{parts: bodies}
	}
	conditions := ir.Map(bodies, func(v value) *ir.Term { return v.scalar })
	switch t.Op {
	case ir.OpForall:
		return value{scalar: ir.And(conditions...)}
	case ir.OpExists:
		return value{scalar: ir.Or(conditions...)}
	}
	return value{scalar: howMany(conditions)}
}

func howMany(conditions []*ir.Term) *ir.Term {
	ones := ir.Map(conditions, func(c *ir.Term) *ir.Term { return ir.Ite(c, ir.Number(1), ir.Number(0)) })
	return ir.Add(append(ones, ir.Number(0))...)
}

// call looks an open function up in its table. The unknown result of a failing operation is the default.
func (s *Scope) call(t *ir.Term) value {
	table, isOpen := s.instance.tables[t.Func]
	switch {
	case isOpen && len(table.scalars()) > 0:
		for i, p := range t.Func.Params {
			table = cell(table, s.instance.Domain(p.Type), s.Spell(t.Args[i]))
		}
		return table
	case t.Func.Body == nil:
		return s.blank(t.Func.Result)
	}
	args := ir.Map(t.Args, s.Spell)
	if !slices.Contains(args, nil) {
		none := func(*ir.Func, []*ir.Term) *ir.Term { return nil }
		result := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return s.instance.Sizes[v] }, none).Evaluate(t.WithArgs(args))
		if result.IsValue() {
			return s.value(result)
		}
	}
	panic(refuse(t))
}

// cell is the part of a container at an index. Outside the domain it is the last.
func cell(container value, domain []*ir.Term, index *ir.Term) value {
	if i := slices.Index(domain, index); i >= 0 {
		return container.parts[i]
	}
	chosen := container.parts[len(domain)-1]
	for i, at := range slices.Backward(domain[:len(domain)-1]) {
		chosen = choose(ir.Eq(index, at), container.parts[i], chosen)
	}
	return chosen
}

func stored(container value, domain []*ir.Term, index *ir.Term, element value) value {
	parts := make([]value, len(domain))
	for i, at := range domain {
		parts[i] = choose(ir.Eq(index, at), element, container.parts[i])
	}
	return value{container.scalar, parts}
}

// positions are the indexes of a container's parts.
func (x *Instance) positions(t *ir.Type) []*ir.Term {
	switch t.Kind {
	case ir.KindSeq:
		return x.Domain(ir.Nat)
	case ir.KindSet:
		return x.Domain(t.Elem)
	default:
		return x.Domain(t.Index)
	}
}

func (s *Scope) data(t *ir.Term, args []value) value {
	x := s.instance
	switch t.Op {
	case ir.OpRecord:
		return value{parts: args}
	case ir.OpField:
		return args[0].parts[t.Index]
	case ir.OpFill:
		return value{parts: slices.Repeat(args, len(x.positions(t.Type)))}
	case ir.OpSelect:
		if len(args[0].parts) == 0 {
			return s.blank(ir.Declared(t))
		}
		return cell(args[0], x.positions(t.Args[0].Type), args[1].scalar)
	case ir.OpLen:
		return value{scalar: args[0].scalar}
	case ir.OpAppend:
		longer := stored(args[0], x.positions(t.Type), args[0].scalar, args[1])
		return value{ir.Add(longer.scalar, ir.Number(1)), longer.parts}
	case ir.OpTail:
		blank := s.blank(ir.Declared(t).Elem)
		return value{ir.Sub(args[0].scalar, ir.Number(1)), append(slices.Clone(args[0].parts[1:]), blank)}
	case ir.OpSlice:
		return s.sequence(ir.Sub(args[2].scalar, args[1].scalar), func(i *ir.Term) value {
			return cell(args[0], x.positions(t.Type), ir.Add(args[1].scalar, i))
		})
	case ir.OpJoin:
		first, at := args[0].scalar, x.positions(t.Type)
		return s.sequence(ir.Add(first, args[1].scalar), func(i *ir.Term) value {
			return choose(ir.Lt(i, first), cell(args[0], at, i), cell(args[1], at, ir.Sub(i, first)))
		})
	case ir.OpList:
		room := len(x.positions(t.Type)) - len(args)
		switch {
		case t.Type.Kind == ir.KindArray && room == 0:
			return value{parts: args}
		case t.Type.Kind == ir.KindSeq && room >= 0:
			blank := s.blank(t.Type.Elem)
			return value{ir.Number(int64(len(args))), slices.Concat(args, slices.Repeat([]value{blank}, room))}
		}
	}
	panic(refuse(t))
}

func (s *Scope) blank(t *ir.Type) value { return s.valueAs(ir.Simplify(t.Default()), t) }

func (s *Scope) sequence(length *ir.Term, element func(index *ir.Term) value) value {
	return value{length, ir.Map(s.instance.Domain(ir.Nat), element)}
}
