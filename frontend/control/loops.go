package control

import "github.com/parvc/parvc/ir"

// Catching is s as the target of its exits of one kind: a loop for `break`, its body for `continue`.
func Catching(kind ir.ExitKind, s ir.Stmt) ir.Stmt {
	if !ir.Leaves(s, kind) {
		return s
	}
	return &ir.Catch{At: ir.At{Span: s.Pos()}, Kind: kind, Body: s}
}

// Break leaves the innermost loop.
func Break(at ir.At) ir.Stmt { return &ir.Exit{At: at, Kind: ir.Break} }

// ForSequence runs body for each element of a sequence, which is read once:
//
//	var s = sequence in for k := 0 to len(s) - 1 do var x = s[k] in body
func ForSequence(head ir.At, x, s *ir.Var, sequence *ir.Term, hints ir.Hints, body ir.Stmt) ir.Stmt {
	k := Temporary(head, "index of "+x.Name, ir.Int)
	last := ir.Make(ir.OpSub, ir.Int, ir.Make(ir.OpLen, ir.Int, s.Term()), ir.Number(1))
	round := &ir.Let{At: head, Var: x, Value: ir.Make(ir.OpSelect, x.Type, s.Term(), k.Term()), Body: body}
	loop := &ir.For{At: head, Var: k, From: ir.Number(0), To: last, Hints: hints, Body: round}
	return &ir.Let{At: head, Var: s, Value: sequence, Body: loop}
}

// ForSet runs body for each element of a set, which is read once.
func ForSet(head ir.At, x, s *ir.Var, set *ir.Term, hints ir.Hints, body ir.Stmt) ir.Stmt {
	return &ir.Let{At: head, Var: s, Value: set, Body: &ir.ForEach{At: head, Var: x, In: s.Term(), Hints: hints, Body: body}}
}

// ForEnumeration turns a loop over the values of an enumeration into one over their positions:
//
//	var a = from, b = to in for k := position(a) to position(b) do var x = value(k) in body
func ForEnumeration(loop ir.For) ir.Stmt {
	x, at := loop.Var, loop.At
	from := &ir.Let{At: at, Var: Temporary(at, "first "+x.Name, x.Type), Value: loop.From}
	to := &ir.Let{At: at, Var: Temporary(at, "last "+x.Name, x.Type), Value: loop.To}
	loop.Var = Temporary(at, "position of "+x.Name, ir.Int)
	loop.From, loop.To = ir.Ord(from.Var.Term()), ir.Ord(to.Var.Term())
	loop.Body = &ir.Let{At: at, Var: x, Value: ir.Enumerated(x.Type, loop.Var.Term()), Body: loop.Body}
	from.Body, to.Body = to, &loop
	return from
}
