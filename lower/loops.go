package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// A `for` with known bounds is spelt out if it has no more rounds than this, inside and outside
// `atomic`, and the theorem has not used up its budget.
const (
	mostUnrolled       = 32
	mostUnrolledAtomic = 1024
	unrollingBudget    = 50_000
)

func (l *lowerer) while(stmt *ir.While, s scope) node {
	r := l.statement(s)
	r.checks = l.loopHints(stmt.Hints, s)
	cond := r.value(stmt.Cond)
	if cond == ir.False {
		return l.behind(r.checks, l.done(), s)
	}
	body := l.roundOf(stmt, s)
	w := &loop{header: l.header(s.span, cond == ir.True).over(body).checking(r.checks...), by: Whl, text: func(p *printer) {
		p.loop("while "+cond.String(), body, s.span)
	}}
	again := l.chop(body, w)
	w.unfolded = l.test(s.span, Whl, r.checks, cond, again, l.done())
	if cond == ir.True && len(r.checks) == 0 {
		return again
	}
	return w
}

// loopHints notes the rank of a loop, and gives its invariants as checks.
func (l *lowerer) loopHints(hints ir.Hints, s scope) []check {
	if s.quiet {
		return nil
	}
	if len(hints.Decreases) > 0 {
		l.sys.Ranks = append(l.sys.Ranks, l.clauses(hints.Decreases, s))
	}
	return ir.Map(l.clauses(hints.Invariants, s), func(c ir.Clause) check { return check{holds: c.Term, span: c.Span, kind: hint} })
}

func (l *lowerer) clauses(clauses []ir.Clause, s scope) []ir.Clause {
	return ir.Map(clauses, func(c ir.Clause) ir.Clause { return ir.Clause{Term: l.total(c.Term, s), Span: c.Span} })
}

// counting translates a `for`.
func (l *lowerer) counting(stmt *ir.For, s scope) node {
	r := l.statement(s)
	from, to := r.value(stmt.From), r.value(stmt.To)
	stride := ir.Number(1)
	if stmt.Down {
		stride = ir.Number(-1)
	}
	if rounds, ok := l.roundsToUnroll(stmt, ir.Mul(stride, ir.Sub(to, from)), s); ok && !from.Has(ir.HasState) {
		parts := make([]node, rounds)
		for i := range parts {
			restore := l.bind(stmt.Var, place{root: ir.Add(from, ir.Mul(stride, ir.Number(int64(i))))})
			parts[i] = l.scopeOf(stmt.Var, l.stmt(stmt.Body, s), s)
			restore()
		}
		return l.behind(r.checks, l.block(For, nil, l.sequence(parts, s)), s)
	}
	if all := l.broadcast(stmt, from, to, s); all != nil {
		return l.behind(r.checks, all, s)
	}
	counter := l.local(stmt.Var, counterType(from, to, stmt.Down), s, slotInfo{})
	defer l.bind(stmt.Var, place{root: counter})()
	start := &binding{header: l.header(s.span, false), by: For, checks: r.checks}
	start.updates = []system.Update{{Slot: counter.Var, Value: from}}
	last := l.saved(s.prefix+"last "+stmt.Var.Name, to, boundsOf(to), start, s)

	hints, body := l.loopHints(stmt.Hints, s), l.stmt(stmt.Body, s)
	w := &loop{header: l.header(s.span, false).over(body), by: For, text: func(p *printer) {
		p.loop("for "+counter.String()+stmt.Direction()+last.String(), body, s.span)
	}}
	raise := &binding{header: l.header(s.span, false), by: For}
	raise.updates = []system.Update{{Slot: counter.Var, Value: ir.Add(counter, stride)}}
	w.unfolded = l.test(s.span, For, hints, ir.Le(ir.Mul(stride, counter), ir.Mul(stride, last)), l.chop(l.round(body, true), raise.encloses(w)), l.done())
	return start.encloses(l.block(For, nil, l.scopeOf(stmt.Var, w, s)))
}

func (l *lowerer) roundsToUnroll(stmt *ir.For, gap *ir.Term, s scope) (int, bool) {
	limit := int64(mostUnrolled)
	if s.atomic || s.stepwise && l.scan(stmt.Body)&hasFormula == 0 {
		limit = mostUnrolledAtomic
	}
	n, known := gap.Int64()
	if !known || n >= limit || len(stmt.Invariants) > 0 || l.unrolled > unrollingBudget || !l.uses(pass.Unroll) {
		return 0, false
	}
	rounds := int(max(n+1, 0))
	l.unrolled += rounds
	return rounds, true
}

// counterType holds the first value of a counter, and every later one up to the first past its end.
func counterType(from, to *ir.Term, down bool) *ir.Type {
	lo, hi, hasLo, hasHi := from.Bounds()
	lowestTo, highestTo, toHasLo, toHasHi := to.Bounds()
	if down {
		return rangeOf(min(lo, lowestTo-1), hi, hasLo && toHasLo, hasHi)
	}
	return rangeOf(lo, max(hi, highestTo+1), hasLo, hasHi && toHasHi)
}

func boundsOf(t *ir.Term) *ir.Type { return rangeOf(t.Bounds()) }

func rangeOf(lo, hi int64, hasLo, hasHi bool) *ir.Type {
	switch {
	case hasLo && hasHi:
		return ir.Range(ir.Number(lo), ir.Number(hi))
	case hasLo && lo >= 0:
		return ir.Nat
	default:
		return ir.Int
	}
}
