package lower

import (
	"maps"
	"reflect"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A matcher compares the text of a lemma with that of a theorem, and finds values for the lemma's
// parameters that make them the same.
type matcher struct {
	params []*ir.Var
	values map[*ir.Var]*ir.Term
	bound  map[*ir.Var]*ir.Var // from the lemma's binders to the theorem's
}

func newMatcher(params []*ir.Var) *matcher {
	return &matcher{params: params, values: map[*ir.Var]*ir.Term{}}
}

// matches leaves the values as they were if it reports false.
func (m *matcher) matches(pattern, t *ir.Term) bool {
	before := maps.Clone(m.values)
	m.bound = map[*ir.Var]*ir.Var{}
	if m.term(pattern, t) {
		return true
	}
	m.values = before
	return false
}

func (m *matcher) term(p, t *ir.Term) bool {
	switch {
	case p == nil || t == nil:
		return p == t
	case p.Type != t.Type:
		return false
	case p.Op == ir.OpVar && slices.Contains(m.params, p.Var):
		if m.values[p.Var] == nil && isConstant(t) {
			m.values[p.Var] = t
		}
		return m.values[p.Var] == t
	case p.Op != t.Op || p.Index != t.Index || p.Func != t.Func:
		return false
	case p.Op == ir.OpLit:
		return p == t
	case p.Op == ir.OpVar:
		return m.same(p.Var, t.Var)
	case p.Op == ir.OpProgram:
		return m.stmt(p.Stmt, t.Stmt)
	default:
		return m.bind(p.Var, t.Var) && slices.EqualFunc(p.Args, t.Args, m.term)
	}
}

func isConstant(t *ir.Term) bool {
	return !t.Has(ir.NotState) && !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role != ir.Static })
}

func (m *matcher) same(v, w *ir.Var) bool {
	if partner, ok := m.bound[v]; ok {
		return partner == w
	}
	return v == w
}

func (m *matcher) bind(v, w *ir.Var) bool {
	if v == nil || w == nil {
		return v == w
	}
	m.bound[v] = w
	return v.Type == w.Type
}

func (m *matcher) stmt(p, s ir.Stmt) bool {
	if reflect.TypeOf(p) != reflect.TypeOf(s) || !m.head(p, s) {
		return false
	}
	patternStmts, patternTerms := ir.Children(p)
	stmts, terms := ir.Children(s)
	return slices.EqualFunc(patternTerms, terms, m.term) && slices.EqualFunc(patternStmts, stmts, m.stmt)
}

// head compares what two statements of one kind have besides their children.
func (m *matcher) head(p, s ir.Stmt) bool {
	each := func(a, b ir.Branch) bool { return m.bind(a.Each, b.Each) }
	switch p := p.(type) {
	case *ir.Assign:
		return slices.EqualFunc(p.Values, s.(*ir.Assign).Values, func(a, b *ir.Term) bool { return (a == nil) == (b == nil) })
	case *ir.For:
		return m.bind(p.Var, s.(*ir.For).Var) && p.Down == s.(*ir.For).Down
	case *ir.ForEach:
		return m.bind(p.Var, s.(*ir.ForEach).Var)
	case *ir.Pick:
		return m.bind(p.Var, s.(*ir.Pick).Var)
	case *ir.Receive:
		return m.bind(p.Var, s.(*ir.Receive).Var)
	case *ir.Exit:
		return p.Kind == s.(*ir.Exit).Kind
	case *ir.Catch:
		return p.Kind == s.(*ir.Catch).Kind
	case *ir.Skip:
		return p.Fence == s.(*ir.Skip).Fence
	case *ir.Let:
		return m.bind(p.Var, s.(*ir.Let).Var) && p.Var.Role == s.(*ir.Let).Var.Role
	case *ir.Invoke:
		return p.Proc == s.(*ir.Invoke).Proc
	case *ir.Cobegin:
		return p.Fairness == s.(*ir.Cobegin).Fairness && slices.EqualFunc(p.Branches, s.(*ir.Cobegin).Branches, each)
	case *ir.Choose:
		return slices.EqualFunc(p.Options, s.(*ir.Choose).Options, each)
	default:
		return true
	}
}
