package control

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A Rank is the `decreases` of a procedure, with the locals that hold its value on entry.
type Rank struct {
	terms []*ir.Term
	entry []*ir.Let
}

// NewRank takes integer terms over a procedure's parameters and the globals.
func NewRank(clauses []ir.Clause) *Rank {
	r := &Rank{}
	for _, c := range clauses {
		at := ir.At{Span: c.Span}
		r.terms = append(r.terms, c.Term)
		r.entry = append(r.entry, &ir.Let{At: at, Ghost: true, Var: Temporary(at, c.Term.String()+" on entry", ir.Int), Value: c.Term})
	}
	return r
}

// Around is the body of the procedure, after the rank has been read.
func (r *Rank) Around(body ir.Stmt) ir.Stmt {
	for _, let := range slices.Backward(r.entry) {
		let.Body, body = body, let
	}
	return body
}

// Check is use, the statement that makes a recursive call, behind the check that the call lowers the
// rank. The arguments and indexes are read first, so that the check and the call see the same ones
// however the program is cut into steps. It changes the call to use those.
func (r *Rank) Check(call *ir.Invoke, use ir.Stmt) ir.Stmt {
	saver, arguments := saver{at: call.At}, ir.Bindings{}
	for i, p := range call.Proc.Params {
		if p.ByRef {
			call.Args[i] = saver.place(call.Args[i])
		} else {
			call.Args[i] = saver.value(p.Var.Name, p.Var.Type, call.Args[i])
		}
		arguments[p.Var.Term()] = call.Args[i]
	}
	rank := strings.Join(ir.Map(r.terms, (*ir.Term).String), ", ")
	message := fmt.Sprintf("this call does not lower the rank of %s, `%s`, in a component that was at least 0", call.Proc.Name, rank)
	var checked ir.Stmt = block(call.At, &ir.Assert{At: call.At, Cond: r.falls(ir.Map(r.terms, arguments.Replace)), Message: message}, use)
	for _, let := range slices.Backward(saver.lets) {
		let.Body, checked = checked, let
	}
	return checked
}

// falls says that a rank lies below the one on entry, in lexicographic order.
func (r *Rank) falls(after []*ir.Term) *ir.Term {
	formula := func(op ir.Op, args ...*ir.Term) *ir.Term { return ir.Make(op, ir.Bool, args...) }
	lower := ir.False
	for i, let := range slices.Backward(r.entry) {
		before := let.Var.Term()
		here := formula(ir.OpAnd, formula(ir.OpLe, ir.Number(0), before), formula(ir.OpLt, after[i], before))
		if lower != ir.False {
			here = formula(ir.OpOr, here, formula(ir.OpAnd, formula(ir.OpEq, after[i], before), lower))
		}
		lower = here
	}
	return lower
}

// A saver reads values into locals.
type saver struct {
	at   ir.At
	lets []*ir.Let
}

func (s *saver) value(name string, t *ir.Type, value *ir.Term) *ir.Term {
	v := Temporary(s.at, name, t)
	s.lets = append(s.lets, &ir.Let{At: s.at, Var: v, Value: value})
	return v.Term()
}

// place is p with its indexes saved.
func (s *saver) place(p *ir.Term) *ir.Term {
	if p.Op == ir.OpVar {
		return p
	}
	args := []*ir.Term{s.place(p.Args[0])}
	if p.Op == ir.OpSelect {
		args = append(args, s.value(p.Args[1].String(), ir.Declared(p.Args[1]), p.Args[1]))
	}
	return p.WithArgs(args)
}
