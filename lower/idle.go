package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// An idleRound is the rest of a round of a `while` that has made no active step yet.
type idleRound struct {
	header
	roundEnd
	body node
}

// A roundEnd is the step with which a round ends if it has made no other.
type roundEnd struct {
	skip  node
	plain bool // no formula gives steps of the round, so each that it needs in order to end is active
}

func (nt *nodeTable) idleRound(end roundEnd, body node) node {
	switch {
	case isAction(body, ir.Last):
		return end.skip
	case isExit(body), isAction(body, ir.False), end.plain && body.about().steps:
		return body
	}
	return nt.share(nodeKey{kind: kindIdleRound, first: body, next: end.skip}, func() node {
		return &idleRound{nt.header(body.about().span, true).over(body), end, body}
	})
}

// whl: idle(S)  <->  S makes an active step or exits  or  S waits, and idle(S') remains  or  S ends, and skip
func (r *idleRound) rule(l *logic) normal {
	body := l.normal(r.body)
	n := normal{ends: never, fails: body.fails}
	for _, c := range decided(body.cases) {
		if c.mode != active {
			c.rest = l.idleRound(r.roundEnd, c.rest)
		}
		n.add(c)
	}
	return n.or(l.normal(r.skip).when(body.ends).by(body.endsBy...))
}

func (r *idleRound) print(p *printer) { p.node(r.body) }

// roundOf translates the body of a `while`. A lemma that stands for a call may allow a round without
// a step where the procedure does not, and such a round is then no run.
func (l *lowerer) roundOf(stmt *ir.While, s scope) node {
	body := l.stmt(stmt.Body, s)
	if l.idleEndings(stmt.Body)&normally == 0 {
		return l.round(body, false)
	}
	skip := l.stmt(&ir.Skip{At: ir.At{Span: stmt.Head}}, s)
	return l.idleRound(roundEnd{skip, l.scan(stmt.Body)&hasFormula == 0}, body)
}

// endings are ways in which a statement can finish: normally, or by some kind of exit. They combine with |.
type endings uint8

const normally endings = 1

func by(kind ir.ExitKind) endings { return normally << kind }

// caught turns an exit of one kind into a normal end.
func (e endings) caught(kind ir.ExitKind) endings {
	if e&by(kind) != 0 {
		return e&^by(kind) | normally
	}
	return e
}

// surelySteps reports whether the node of a statement makes a step before it ends.
func (l *lowerer) surelySteps(stmt ir.Stmt) bool {
	return l.scan(stmt)&hasFormula == 0 && l.idleEndings(stmt)&normally == 0
}

// idleEndings has at least the ways in which a statement can finish without an active step.
func (l *lowerer) idleEndings(stmt ir.Stmt) endings {
	e, known := l.effects.idle[stmt]
	if !known {
		e = l.findIdleEndings(stmt)
		l.effects.idle[stmt] = e
	}
	return e
}

func (l *lowerer) findIdleEndings(stmt ir.Stmt) endings {
	parts, _ := ir.Children(stmt)
	var ofParts endings
	for _, part := range parts {
		ofParts |= l.idleEndings(part)
	}
	switch stmt := stmt.(type) {
	case *ir.Skip, *ir.Assign, *ir.Atomic:
		return 0
	case *ir.Exit:
		return by(stmt.Kind)
	case *ir.Catch:
		return ofParts.caught(stmt.Kind)
	case *ir.Block, *ir.Receive:
		e := normally
		for _, part := range parts {
			if e&normally != 0 {
				e = e&^normally | l.idleEndings(part)
			}
		}
		return e
	case *ir.If, *ir.Let, *ir.Label, *ir.Place, *ir.Choose, *ir.Pick:
		return ofParts
	case *ir.Assert:
		if stmt.Cond == ir.False {
			return 0
		}
	case *ir.While:
		if stmt.Cond == ir.True {
			return ofParts &^ normally
		}
	case *ir.For:
		if surelyRuns(stmt) {
			return ofParts
		}
	case *ir.Invoke:
		if stmt.Proc.Body != nil && !stmt.Recursive {
			return l.idleEndings(stmt.Proc.Body).caught(ir.Return)
		}
	case *ir.Cobegin:
		acts := func(b ir.Branch) bool {
			return l.idleEndings(b.Body) == 0 && (b.Each == nil || ir.Inhabited(b.Each.Type) == ir.True)
		}
		if slices.ContainsFunc(stmt.Branches, acts) {
			return 0
		}
	}
	return ofParts | normally
}

func surelyRuns(loop *ir.For) bool {
	lo, hi := loop.From, loop.To
	if loop.Down {
		lo, hi = hi, lo
	}
	return !lo.Has(ir.HasVar) && !hi.Has(ir.HasVar) && ir.Le(ir.Simplify(lo), ir.Simplify(hi)) == ir.True
}
