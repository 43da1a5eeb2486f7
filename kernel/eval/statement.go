package eval

import (
	"fmt"
	"iter"

	"github.com/parvc/parvc/ir"
)

// A statement is one that has not started.
type statement struct{ ir.Stmt }

func (s statement) moves(t try) iter.Seq[move] {
	if !t.tick() {
		return none
	}
	if t.census != nil {
		if moves := t.counted(s.Stmt); moves != nil {
			return moves
		}
	}
	t.latest = s.Stmt
	switch stmt := s.Stmt.(type) {
	case *ir.Skip:
		if stmt.Event != nil {
			return t.enterOrLeave(stmt)
		}
		return t.assign(stmt, nil, nil)
	case *ir.Assign:
		return t.assign(stmt, stmt.Places, stmt.Values)
	case *ir.Await:
		return t.await(stmt)
	case *ir.Assert:
		return t.branch(stmt.Cond, done{}, failing{})
	case *ir.Spec:
		return formula{stmt.Formula, true}.moves(t)
	case *ir.Block:
		return block{stmt, 0}.moves(t)
	case *ir.If:
		return t.branch(stmt.Cond, statement{stmt.Then}, statement{stmt.Else})
	case *ir.While:
		return t.branch(stmt.Cond, iteration{stmt}, done{})
	case *ir.For:
		return t.count(stmt)
	case *ir.Let:
		return t.let(stmt)
	case *ir.Atomic:
		return t.atomic(stmt)
	case *ir.Label:
		return t.label(stmt)
	case *ir.Place:
		return statement{stmt.Body}.moves(t)
	case *ir.Invoke:
		return t.call(stmt, nil)
	case *ir.Receive:
		return t.call(stmt.Call, stmt)
	case *ir.Exit:
		return t.exit(stmt)
	case *ir.Catch:
		return catch{kind: stmt.Kind, body: statement{stmt.Body}}.moves(t)
	case *ir.ForEach:
		return t.visit(stmt)
	case *ir.Pick:
		return t.pick(stmt)
	case *ir.Cobegin:
		return t.spread(stmt.Branches, func(g *group) process { return cobegin{branches: t.branchesOf(stmt, g), fairness: stmt.Fairness} })
	case *ir.Choose:
		return t.spread(stmt.Options, func(g *group) process { return choice{stmt, g} })
	default:
		panic(fmt.Sprintf("semantics: no rule for %T", stmt))
	}
}

// checking is the view in which a statement evaluates its expressions.
func (t *try) checking() *view {
	v := t.view
	v.checked = true
	return &v
}

// storable evaluates an expression whose value must lie in a type.
func (v *view) storable(e *ir.Term, typ *ir.Type) (value, *evalError) {
	x, s := v.eval(e)
	if s != nil {
		return unset, s
	}
	return x, demand(v.fits(x, typ))
}

// failing is a check that has not held.
type failing struct{}

func (failing) moves(t try) iter.Seq[move] { return t.upon(fails) }

// branch makes a test, which takes no step.
func (t *try) branch(condition *ir.Term, yes, no process) iter.Seq[move] {
	x, s := t.checking().eval(condition)
	switch {
	case s != nil:
		return t.onError(s)
	case x.isTrue():
		return yes.moves(*t)
	default:
		return no.moves(*t)
	}
}

// stepTo is the step, of kind e, that makes some writes and changes nothing else.
func (t *try) stepTo(e event, writes *change, rest process) iter.Seq[move] {
	if t.event != e {
		return none
	}
	after, ok := t.framed(writes)
	if !ok {
		return none
	}
	return only(move{rest: rest, after: after, served: true})
}

func (t *try) await(stmt *ir.Await) iter.Seq[move] {
	dependence := t.dependence
	x, s := t.checking().eval(stmt.Cond)
	switch {
	case s != nil:
		return t.onError(s)
	case x.isTrue():
		return t.upon(ends)
	case stmt.Drains && t.undrained:
		return none
	default:
		t.dependence = dependence // the test will be made again, so nothing rests on this outcome
		return t.stepTo(blocked, nil, statement{stmt})
	}
}

// A block is the statements of a Block from some index on.
type block struct {
	*ir.Block
	from int
}

func (b block) moves(t try) iter.Seq[move] {
	return t.inTurn(func(yield func(part, rest process) bool) {
		for i := b.from; i < len(b.Stmts); i++ {
			var rest process = block{b.Block, i + 1}
			if i+1 == len(b.Stmts) {
				rest = done{}
			}
			if !yield(statement{b.Stmts[i]}, rest) {
				return
			}
		}
	})
}

// inTurn offers the event to each part until one cannot end. Each comes with what follows it.
func (t *try) inTurn(parts iter.Seq2[process, process]) iter.Seq[move] {
	return func(yield func(move) bool) {
		for part, rest := range parts {
			if t.event != ends {
				moves := part.moves(*t)
				if rest != (done{}) {
					moves = t.followedBy(moves, rest)
				}
				if !forward(moves, yield) {
					return
				}
			}
			if reached, _ := t.passes(part, yield); !reached {
				return
			}
		}
		forward(t.upon(ends), yield)
	}
}
