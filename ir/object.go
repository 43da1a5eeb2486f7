package ir

import "strings"

// An ObjectKind says which of the goals about concurrent objects is meant.
type ObjectKind uint8

// The kinds of goal.
const (
	Refines ObjectKind = iota
	Linearizable
	LockFree
)

func (k ObjectKind) String() string { return [...]string{"refines", "linearizable", "lockfree"}[k] }

// An Object is a goal about a concurrent object. The theorem's program has been changed to fit: each
// outermost call of an operation is a Skip that enters it, an Invoke that is Within it, and a Skip that leaves it.
type Object struct {
	At
	Kind       ObjectKind
	Operations []*Operation
	Globals    []*Var // those that the specification mentions
}

// An Operation is a procedure that such a goal names.
type Operation struct {
	Name string

	// These are set for Linearizable. Spec is one `atomic` that reads Params, and assigns Result unless that is nil.
	Spec     Stmt
	SpecName string
	Params   []*Var
	Result   *Var
}

// NeverBlocks reports whether it is a failing check to be blocked inside the operation, as under `lockfree`.
func (o *Operation) NeverBlocks() bool { return o.Spec == nil }

// Goal is the object as a formula. Its arguments are the programs of the specification: the one that
// is refined, or the Spec of each operation.
func (o *Object) Goal(programs ...Stmt) *Term {
	return intern(Term{Op: OpObject, Type: Bool, Stmt: o, Args: Map(programs, Program)})
}

// Object is the goal that t is, or nil.
func (t *Term) Object() *Object {
	o, _ := t.Stmt.(*Object)
	return o
}

func (p *printer) object(t *Term) {
	o := t.Object()
	p.write(o.Kind.String(), "(")
	if o.Kind == Refines {
		p.compound(t.Args[0].Stmt)
	}
	p.write(strings.Join(Map(o.Operations, func(op *Operation) string {
		if op.Spec == nil {
			return op.Name
		}
		return op.Name + " -> " + op.SpecName
	}), ", "), ")")
}

func (p *printer) skip(s *Skip) {
	switch {
	case s.Fence:
		p.write("fence")
	case s.Event == nil:
		p.write("skip")
	default:
		p.write(map[Phase]string{Entering: "enter ", Leaving: "leave "}[s.Event.Phase], s.Event.Operation.Name, "(")
		p.values(s.Event.Values)
		p.write(")")
	}
}

// A Phase is the part that a step has in a call of an operation.
type Phase uint8

// The phases. The zero value is for a step outside all calls.
const (
	Entering Phase = iota + 1
	Inside
	Leaving
)

// An Event is the step that enters or leaves a call. For Linearizable its values are the arguments, or any result.
type Event struct {
	Phase     Phase
	Operation *Operation
	Values    []*Term
}
