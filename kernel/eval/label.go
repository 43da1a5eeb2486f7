package eval

import (
	"iter"

	"github.com/parvc/parvc/ir"
)

// label toggles the flag in the first step of the body, whatever the body leaves in it.
func (t *try) label(stmt *ir.Label) iter.Seq[move] {
	if t.event == fails && t.losesFlag(stmt) {
		return t.upon(fails)
	}
	if !t.event.isStep() {
		return statement{stmt.Body}.moves(*t)
	}
	flag, _ := t.locate(stmt.Flag.Term())
	before, s := t.checking().read(stmt.Flag, 0)
	if s != nil {
		return t.onError(s)
	}
	inner := *t
	inner.after = t.after.with(flag.root, unset)
	body := t.surveyStmt(stmt.Body)
	keeps := body.loose && !body.mentions[stmt.Flag] && !body.mentions[flag.root]
	return flatMap(statement{stmt.Body}.moves(inner), func(m move) iter.Seq[move] {
		written := t.lookup(m.after, flag.root)
		m.after = m.after.restore(flag.root, t.after)
		if keeps {
			m.rest = keeping{stmt.Flag, m.rest}
		}
		if written == unset {
			return t.also(m, connective(ir.OpNe, stmt.Flag.Primed(1), stmt.Flag.Term()))
		}
		toggled, s := t.put(written, flag.root.Type, flag.path, boolean(!before.isTrue()))
		if s != nil {
			return t.onError(s)
		}
		var ok bool
		m.after, ok = t.settle(m.after, flag.root, toggled)
		if !ok {
			return none
		}
		return only(m)
	})
}

// also narrows a move by a formula about its system step.
func (t try) also(m move, action *ir.Term) iter.Seq[move] {
	t.after = m.after
	return t.continuing(formula{action, true}.moves(t), func(narrowed move) move {
		m.after = narrowed.after
		return m
	})
}

// A keeping is the rest of a labelled statement that does not mention its flag.
type keeping struct {
	flag *ir.Var
	body process
}

func (k keeping) moves(t try) iter.Seq[move] {
	if !t.event.isStep() {
		return k.body.moves(t)
	}
	return flatMap(k.body.moves(t), func(m move) iter.Seq[move] {
		m.rest = keeping{k.flag, m.rest}
		return t.also(m, connective(ir.OpEq, k.flag.Primed(1), k.flag.Term()))
	})
}
