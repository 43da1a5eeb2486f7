package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A branch stops at a place: if it has made a test since its last step, getting there is a step. This
// file finds where to put those steps. Afterwards no way from a test to a place is without one, so a
// branch is at just the places that it can reach without a step.

// A point is a statement as one chain of calls reaches it.
type point struct {
	stmt  ir.Stmt
	parts []*point

	before, after *ir.Term   // when to stop there; nil for never
	each          *ir.Var    // for a place: that of the innermost `cobegin each` around it
	leads         []*ir.Site // for a call: the places that follow it with no step between
}

// A stopper follows the ways through one program.
type stopper struct {
	prepared map[ir.Stmt]bool
	isCut    func(*ir.Skip) bool

	exits map[ir.ExitKind]flow // that have left the statement at hand
	each  *ir.Var

	places    []*point
	lingering []*ir.Site // a branch may go round a loop while it is at one of these
	fused     []*ir.Skip // the steps of those tests that something other than a stop or a `skip` follows
}

// tested is the flow just after a test, for which this is the spot to stop.
func (s *stopper) tested(in flow, spot **ir.Term) flow {
	if !in.reached() {
		return in
	}
	s.acts(in)
	return flow{tested: []way{{stop: spot, guard: ir.True}}, standing: in.standing}
}

// acts notes that the branch does something, with which a test just before would be fused.
func (s *stopper) acts(in flow) { s.fused = union(s.fused, in.cuts) }

// test is tested, unless the statement's reads have had their steps.
func (s *stopper) test(stmt ir.Stmt, in flow, spot **ir.Term) flow {
	if s.prepared[stmt] {
		return in
	}
	return s.tested(in, spot)
}

// reading is test for a statement that may read constants alone.
func (s *stopper) reading(stmt ir.Stmt, in flow, spot **ir.Term) flow {
	if slices.ContainsFunc(placesRead(operands(stmt)...), func(place *ir.Term) bool { return ir.Root(place).Role != ir.Counter }) {
		return s.test(stmt, in, spot)
	}
	return in
}

// follow gives the ways in which a statement can end.
func (s *stopper) follow(p *point, in flow) flow {
	p.parts = ir.Map(inside(p.stmt), func(part ir.Stmt) *point { return &point{stmt: part} })
	if in.surelyTested() {
		in.tested = []way{{stop: &p.before, guard: ir.True}}
	}
	switch stmt := p.stmt.(type) {
	case *ir.Skip:
		if stmt.Event != nil && stmt.Event.Phase == ir.Entering {
			s.acts(in)
		} else if s.isCut(stmt) {
			s.acts(in)
			return flow{stepped: in.reached(), cuts: []*ir.Skip{stmt}}
		}
		return flow{stepped: in.reached()}
	case *ir.Assign:
		s.acts(in)
		return flow{stepped: in.reached()}
	case *ir.Atomic:
		return s.indivisible(p, in)
	case *ir.Assert:
		s.acts(in)
		return in
	case *ir.Await, *ir.Spec:
		return s.test(stmt, in, &p.after)
	case *ir.Place:
		return s.follow(p.parts[0], s.arrive(p, stmt.Site, in))
	case *ir.If:
		then, otherwise := p.parts[0], p.parts[1]
		return s.follow(then, s.test(stmt, in, &then.before)).or(s.follow(otherwise, s.test(stmt, in, &otherwise.before)))
	case *ir.Let:
		return s.let(p, stmt, in)
	case *ir.Invoke:
		return s.call(p, stmt, in)
	case *ir.Exit:
		s.exits[stmt.Kind] = s.exits[stmt.Kind].or(in.returning(stmt.Value))
		return flow{}
	case *ir.Receive:
		return s.follow(p.parts[1], s.follow(p.parts[0], in).receiving(stmt.Var))
	case *ir.Catch:
		return s.catching(stmt.Kind, p.parts[0], in)
	case *ir.While:
		return s.while(p, stmt, in)
	case *ir.For:
		return s.counting(p, stmt, in)
	case *ir.ForEach, *ir.Pick:
		out := s.follow(p.parts[0], s.tested(in, &p.parts[0].before))
		s.lingering = union(s.lingering, out.standing)
		if _, once := stmt.(*ir.Pick); once {
			return out
		}
		return s.tested(out.or(in), &p.after)
	case *ir.Choose:
		return s.choose(p, stmt, in)
	case *ir.Cobegin:
		return s.cobegin(p, stmt, in)
	case *ir.Label:
		s.acts(in)
	}
	for _, part := range p.parts {
		in = s.follow(part, in)
	}
	return in
}

func (s *stopper) arrive(p *point, site *ir.Site, in flow) flow {
	p.each, s.places = s.each, append(s.places, p)
	if !in.surelyTested() {
		for _, call := range in.calls {
			call.leads = append(call.leads, site)
		}
	}
	for _, w := range in.tested {
		w.halt(ir.True)
	}
	return flow{stepped: in.reached(), standing: union(in.standing, []*ir.Site{site})}
}

// indivisible takes a step on every way, also on those that leave by an exit.
func (s *stopper) indivisible(p *point, in flow) flow {
	s.acts(in)
	out := flow{stepped: in.reached()}
	for _, kind := range []ir.ExitKind{ir.Break, ir.Continue, ir.Return} {
		if ir.Leaves(p.stmt, kind) {
			s.exits[kind] = s.exits[kind].or(out)
		}
	}
	p.parts = nil
	return out
}

func (s *stopper) let(p *point, stmt *ir.Let, in flow) flow {
	if stmt.Value != nil {
		in = in.binding(stmt.Var, stmt.Value)
	}
	return s.follow(p.parts[0], s.reading(stmt, in, &p.parts[0].before))
}

// call takes the start and the end of a recursive procedure for tests, since one text serves all its levels.
func (s *stopper) call(p *point, call *ir.Invoke, in flow) flow {
	if len(p.parts) == 0 {
		return s.tested(in, &p.after)
	}
	body := p.parts[0]
	for i, param := range call.Proc.Params {
		in = in.binding(param.Var, call.Args[i])
	}
	if call.Proc.Recursive {
		out := s.catching(ir.Return, body, s.tested(in, &body.before))
		s.lingering = union(s.lingering, out.standing)
		return s.tested(out, &p.after)
	}
	out := s.catching(ir.Return, body, s.reading(call, in, &body.before))
	out.calls = append(slices.Clip(out.calls), p)
	return out
}

func (s *stopper) catching(kind ir.ExitKind, body *point, in flow) flow {
	outer := s.exits[kind]
	s.exits[kind] = flow{}
	out := s.follow(body, in)
	out, s.exits[kind] = out.or(s.exits[kind]), outer
	return out
}

// round follows the body of a loop from its head. The ways back there get their stops once the
// body has shown when the head leads to a place; next takes them from the end of a round to the head.
func (s *stopper) round(body *point, in flow, next func(flow) flow) (ends flow) {
	var wanted *ir.Term
	first := len(s.places)
	if in.reached() {
		in.tested = append(slices.Clip(in.tested), way{stop: &wanted, guard: ir.True, loop: true})
	}
	ends = s.follow(body, in)
	ends.tested = slices.DeleteFunc(slices.Clone(ends.tested), func(w way) bool { return w.stop == &wanted })
	s.lingering = union(s.lingering, ends.standing)
	if wanted == nil {
		s.acts(ends)
		return ends
	}
	for _, w := range next(ends).tested {
		w.halt(wanted)
	}
	for _, call := range ends.calls {
		call.leads = append(call.leads, ir.Map(s.places[first:], func(p *point) *ir.Site { return p.stmt.(*ir.Place).Site })...)
	}
	return ends
}

func (s *stopper) while(p *point, loop *ir.While, in flow) flow {
	body := p.parts[0]
	if loop.Cond == ir.True {
		s.round(body, in, func(f flow) flow { return f })
		return flow{}
	}
	ends := s.follow(body, s.tested(in, &body.before))
	s.lingering = union(s.lingering, ends.standing)
	return s.tested(in.or(ends), &p.after)
}

// counting follows a `for`, whose bounds a branch keeps from where it has read them.
func (s *stopper) counting(p *point, loop *ir.For, in flow) flow {
	in = s.reading(loop, in, &p.before)
	within, stride := ir.OpLe, ir.Number(1)
	if loop.Down {
		within, stride = ir.OpGe, ir.Number(-1)
	}
	counter, runs := loop.Var.Term(), ir.Make(within, ir.Bool, loop.From, loop.To)
	isLast := ir.Make(ir.OpEq, ir.Bool, counter, loop.To)
	ends := s.round(p.parts[0], in.provided(runs).binding(loop.Var, loop.From), func(f flow) flow {
		return f.provided(not(isLast)).binding(loop.Var, ir.Make(ir.OpAdd, ir.Int, counter, stride))
	})
	// A way that has come through a whole round with no test comes through them all.
	ends = ends.changed(func(w *way) {
		if w.values[counter] == nil {
			w.guard = ir.And(w.guard, ir.Simplify(w.values.Replace(isLast)))
		}
	})
	return ends.or(in.provided(not(runs)))
}

// entering is the flow into an option or a branch. A stop before one of them comes before all.
func entering(in flow, b ir.Branch) flow {
	return in.changed(func(w *way) {
		w.held = true
		if b.Each != nil {
			w.each = append(slices.Clip(w.each), b.Each)
		}
	})
}

func (s *stopper) choose(p *point, stmt *ir.Choose, in flow) flow {
	var out flow
	for i, option := range stmt.Options {
		out = out.or(s.follow(p.parts[i], entering(in, option)))
	}
	return out
}

func (s *stopper) cobegin(p *point, stmt *ir.Cobegin, in flow) flow {
	around, ends, all := s.each, true, flow{stepped: true}
	for i, branch := range stmt.Branches {
		s.each = around
		if branch.Each != nil {
			s.each = branch.Each
		}
		out := s.follow(p.parts[i], entering(in, branch))
		ends = ends && (out.reached() || branch.Each != nil && ir.Inhabited(branch.Each.Type) != ir.True)
		all = all.or(out)
	}
	s.each = around
	if !ends {
		s.acts(all)
		return flow{}
	}
	return s.tested(all, &p.after)
}
