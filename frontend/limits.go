package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// The limits on what a file stands for. Package syntax has those on its text.
const (
	MaxBranches  = 10_000    // of one cobegin or choose, with each `each` written out
	MaxScalars   = 1 << 20   // in one value
	MaxExpansion = 500_000   // operators and statements that the uses of defines add to a file
	MaxSize      = 2_000_000 // of one declaration, with defines, calls and `each` written out
	MaxDepth     = 20_000    // likewise
)

// A meter measures things as they would be if written out, without writing them out.
type meter struct {
	terms   map[*ir.Term]extent
	stmts   map[ir.Stmt]extent
	scalars map[*ir.Type]int

	depth, expansion int  // of the checker's own work
	passed           bool // a limit; one error is enough, since all that builds on it passes it too
}

type extent struct{ size, depth int }

func newMeter() meter {
	return meter{terms: map[*ir.Term]extent{}, stmts: map[ir.Stmt]extent{}, scalars: map[*ir.Type]int{}}
}

// add counts a part some number of times. Sizes stop growing just past the limit.
func (e *extent) add(part extent, times int) {
	e.size = int(min(int64(e.size)+int64(part.size)*int64(times), MaxSize+1))
	e.depth = max(e.depth, part.depth+1)
}

func (m *meter) term(t *ir.Term) extent {
	if t == nil || t.Op == ir.OpLit || t.Op == ir.OpVar {
		return extent{size: 1}
	}
	e, ok := m.terms[t]
	if ok {
		return e
	}
	e.size = 1
	for _, a := range t.Args {
		e.add(m.term(a), 1)
	}
	switch {
	case t.Op == ir.OpProgram:
		e.add(m.stmt(t.Stmt), 1)
	case t.Op == ir.OpCall && t.Func.Decreases == nil:
		e.add(m.term(t.Func.Body), 1)
	}
	m.terms[t] = e
	return e
}

func (m *meter) stmt(s ir.Stmt) extent {
	e, ok := m.stmts[s]
	if ok || s == nil {
		return e
	}
	e.size = 1
	stmts, terms := ir.Children(s)
	for _, t := range terms {
		e.add(m.term(t), 1)
	}
	branches := branchesOf(s)
	for i, inner := range stmts {
		if branches != nil {
			e.add(m.stmt(inner), copies(branches[i]))
		} else {
			e.add(m.stmt(inner), 1)
		}
	}
	if call, ok := s.(*ir.Invoke); ok && call.Proc.Body != nil && !call.Recursive {
		e.add(m.stmt(call.Proc.Body), 1)
	} else if ok && !call.Recursive {
		for _, promise := range call.Proc.Ensures {
			e.add(m.term(promise.Term), 1)
		}
	}
	m.stmts[s] = e
	return e
}

func branchesOf(s ir.Stmt) []ir.Branch {
	switch s := s.(type) {
	case *ir.Cobegin:
		return s.Branches
	case *ir.Choose:
		return s.Options
	}
	return nil
}

func copies(b ir.Branch) int {
	if b.Each == nil {
		return 1
	}
	if n, known := b.Each.Type.Count(); known {
		return n
	}
	return 1 // a family is lowered once
}

// count is the number of scalars in a value of t. A container of unknown size counts as one element.
func (m *meter) count(t *ir.Type) int {
	n, ok := m.scalars[t]
	if ok {
		return n
	}
	switch t.Kind {
	case ir.KindRecord:
		for _, f := range t.Fields {
			n += m.count(f.Type)
		}
	case ir.KindArray:
		length, _ := length(t.Index)
		n = int(min(int64(max(length, 1))*int64(m.count(t.Elem)), MaxScalars+1))
	case ir.KindSeq, ir.KindSet:
		n = m.count(t.Elem)
	default:
		n = 1
	}
	m.scalars[t] = n
	return n
}

// length is Count, except that a subrange too long to count has a length past every limit.
func length(t *ir.Type) (n int, known bool) {
	n, known = t.Count()
	if known {
		return n, true
	}
	if t.Lo != nil && t.Hi != nil && t.Lo.Op == ir.OpLit && t.Hi.Op == ir.OpLit {
		return 1 << 30, true
	}
	return 0, false
}

func (c *checker) pass(n syntax.Node, format string, limit int) {
	if !c.meter.passed {
		c.meter.passed = true
		c.errorf(n.Pos(), diag.Limit, format+", which is the limit", limit).
			Help("look for a define, a procedure or an `each` that multiplies what is inside it")
	}
}

// bounded is t, or nil if it is too large when written out.
func (c *checker) bounded(n syntax.Node, t *ir.Term) *ir.Term {
	if !c.within(n, c.meter.term(t)) {
		return nil
	}
	return t
}

func (c *checker) within(n syntax.Node, e extent) bool {
	const written = "with its defines, calls and `each` written out, this "
	switch {
	case e.size > MaxSize:
		c.pass(n, written+"has more than %d operators and statements", MaxSize)
	case e.depth > MaxDepth:
		c.pass(n, written+"is more than %d deep", MaxDepth)
	default:
		return true
	}
	return false
}

// descend reports whether the checker may look into n. If so, call ascend afterwards.
func (c *checker) descend(n syntax.Node) bool {
	m := &c.meter
	if c.use != nil {
		m.expansion++
		switch {
		case m.expansion > MaxExpansion:
			c.pass(n, "the defines of this file expand to more than %d operators and statements", MaxExpansion)
		case m.depth > MaxDepth:
			c.pass(n, "this define expands to something more than %d deep", MaxDepth)
		}
		if m.passed {
			return false
		}
	}
	m.depth++
	return true
}

func (c *checker) ascend() { c.meter.depth-- }
