package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// An access is a read or a write that a thread can make.
type access struct {
	region
	thread *thread
	writes bool
}

// A sharing knows every access of one program.
type sharing struct {
	accesses map[*cell][]access
	tangled  map[*cell]bool // the levels of a recursion may write it in parallel
	globals  []ir.GlobalDecl
	open     bool // the environment may write the globals

	doubted *ir.Term // a place that is taken to be shared, although at some size it may not be
}

// survey records the accesses of a statement and of all that it runs.
func (sh *sharing) survey(stmt ir.Stmt, s *scope) {
	for _, place := range placesRead(operands(stmt)...) {
		sh.record(s.resolve(place).region, s, false)
	}
	sh.mayWrite(targets(stmt), s)
	switch stmt := stmt.(type) {
	case *ir.Spec:
		sh.surveySpec(stmt, s)
	case *ir.Invoke:
		if stmt.Proc.Body == nil {
			sh.surveyExternal(stmt, s)
		}
		if stmt.Recursive && s.tangled {
			sh.mayWrite(references(stmt), s)
		}
	}
	for i, part := range inside(stmt) {
		sh.survey(part, s.enter(stmt, i))
	}
}

// surveySpec takes a `spec` to write all that it can see.
func (sh *sharing) surveySpec(spec *ir.Spec, s *scope) {
	for _, g := range sh.globals {
		sh.record(s.lookup(g.Var).region, s, true)
	}
	for _, local := range s.locals() {
		sh.record(local, s, true)
	}
	for _, inner := range programsIn(spec.Formula) {
		sh.survey(inner, s)
	}
}

func (sh *sharing) surveyExternal(call *ir.Invoke, s *scope) {
	sh.mayWrite(references(call), s)
	for _, promise := range call.Proc.Ensures {
		for _, v := range ir.FreeVars(promise.Term) {
			if v.Role == ir.Global {
				sh.record(s.lookup(v).region, s, false)
			}
		}
	}
}

func (sh *sharing) mayWrite(places []*ir.Term, s *scope) {
	for _, place := range places {
		sh.record(s.resolve(place).region, s, true)
	}
}

func (sh *sharing) record(r region, s *scope, writes bool) {
	if writes && s.tangled && !r.cell.inTangle {
		sh.tangled[r.cell] = true
	}
	same := func(a access) bool { return a.thread == s.thread && a.writes == writes && slices.Equal(a.path, r.path) }
	if s.thread != r.cell.owner && !slices.ContainsFunc(sh.accesses[r.cell], same) {
		sh.accesses[r.cell] = append(sh.accesses[r.cell], access{r, s.thread, writes})
	}
}

// conflicts reports whether a parallel branch can make an access to the same scalar, where one of the two writes.
func (sh *sharing) conflicts(place *ir.Term, writes bool, s *scope) bool {
	m := s.resolve(place)
	if m.varies || s.tangled && sh.tangled[m.cell] || sh.open && m.cell.Role == ir.Global {
		return true
	}
	own := access{m.region, s.thread, writes}
	collides := func(differ distinction) bool {
		return slices.ContainsFunc(sh.accesses[m.cell], func(other access) bool { return (writes || other.writes) && collide(own, other, differ) })
	}
	shared := collides(differ)
	if shared && sh.doubted == nil && !collides(mayDifferAtSomeSize) {
		sh.doubted = place
	}
	return shared
}

// A distinction tells two indexes apart. The two values of an `each` that own pairs for differing, if any, are not the same.
type distinction func(x, y *ir.Term, differing *ir.Var, own ir.Bindings) bool

// collide reports whether two parallel branches can make the accesses, to overlapping parts of their cell.
func collide(a, b access, differ distinction) bool {
	as, bs := a.thread.lineage(), b.thread.lineage()
	for depth := a.cell.owner.depth + 1; depth < min(len(as), len(bs)); depth++ {
		switch {
		case as[depth].fork != bs[depth].fork:
			return false
		case as[depth] != bs[depth]:
			return overlap(a.path, b.path, bs[depth:], nil, differ)
		case as[depth].each != nil && overlap(a.path, b.path, bs[depth:], as[depth].each, differ):
			return true
		}
	}
	return false
}

// overlap reports false only if two paths lead to different parts. The second belongs to the last
// of some threads, whose values of `each` are its own. The value of differing, if any, is not the same in the two.
func overlap(a, b []selector, threads []*thread, differing *ir.Var, differ distinction) bool {
	own := ir.Bindings{}
	for _, t := range threads {
		if t.each != nil {
			own[t.each.Term()] = t.other.Term()
		}
	}
	for k := range min(len(a), len(b)) {
		x, y := a[k].index, b[k].index
		if a[k].field != b[k].field || x != nil && y != nil && differ(x, ir.Substitute(y, own), differing, own) {
			return false
		}
	}
	return true
}

// differ reports true only if two indexes are never equal.
func differ(x, y *ir.Term, differing *ir.Var, own ir.Bindings) bool {
	if ir.Eq(x, y) == ir.False {
		return true
	}
	if differing == nil {
		return false
	}
	i, j := differing.Term(), own[differing.Term()]
	if x == i && y == j {
		return true
	}
	if x.Type.Kind != ir.KindInt || i.Type.Kind != ir.KindInt {
		return false
	}
	gap := ir.Sub(x, y)
	return gap == ir.Sub(i, j) || gap == ir.Sub(j, i)
}

// mayDifferAtSomeSize reports true wherever differ could, once the sizes of the families had values.
func mayDifferAtSomeSize(x, y *ir.Term, differing *ir.Var, own ir.Bindings) bool {
	if differ(x, y, differing, own) {
		return true
	}
	if x == y || x.Op == ir.OpVar && y.Op == ir.OpVar && x.Var.Role == ir.Bound && y.Var.Role == ir.Bound && x.Var.Type == y.Var.Type {
		return false
	}
	parts := []*ir.Term{x, y}
	for _, v := range ir.FreeVars(x, y) {
		parts = append(parts, ir.TypeBounds(v.Type)...)
	}
	return slices.ContainsFunc(ir.StaticNumbers(parts...), func(v *ir.Var) bool { return v.Sizes })
}
