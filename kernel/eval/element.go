package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// inSequence reports whether the place is an element of a sequence, or a part of one. Such a place
// can vanish after it has been named.
func (p place) inSequence() bool {
	t := p.root.Type
	for _, selector := range p.path {
		if t.Kind == ir.KindSeq {
			return true
		}
		t = partType(t, selector)
	}
	return false
}

func (b *binding) isElement() bool {
	return b.root != nil && place{b.root, b.value.parts()}.inSequence()
}

// hasElement reports whether a `var` parameter in scope stands for an element of a sequence.
func (v *view) hasElement() bool {
	for b := v.env; b != nil; b = b.up {
		if b.isElement() {
			return true
		}
	}
	return false
}

// fallible reports false only if the statement cannot fail a check here.
func (v *view) fallible(stmt ir.Stmt) bool { return v.surveyStmt(stmt).fallible || v.hasElement() }

// canFail reports false only if a statement cannot fail by evaluating t here.
func (v *view) canFail(t *ir.Term) bool { return v.survey(t).fallible || v.hasElement() }

// An elementCall is a call of an external procedure with elements of sequences for `var` arguments.
// It fails if one of them is gone before it can end.
type elementCall struct {
	proc *ir.Proc
	body process
}

func (e elementCall) moves(t try) iter.Seq[move] {
	gone := slices.ContainsFunc(e.proc.Params, func(p ir.Param) bool {
		_, s := t.checking().read(p.Var, 0)
		return s == failure
	})
	if gone && !can(e.body, t.on(ends)) {
		return t.upon(fails)
	}
	return t.continuing(e.body.moves(t), func(m move) move {
		m.rest = elementCall{e.proc, m.rest}
		return m
	})
}

// losesFlag reports whether the flag of a label is gone, now or after the first step of its body.
func (t *try) losesFlag(stmt *ir.Label) bool {
	flag, _ := t.locate(stmt.Flag.Term())
	if !flag.inSequence() {
		return false
	}
	if _, s := t.checking().read(stmt.Flag, 0); s == failure {
		return true
	}
	step := t.on(active)
	step.guided, step.after = false, after{}
	for m := range (statement{stmt.Body}).moves(step) {
		if written := t.lookup(m.after, flag.root); written != unset {
			if _, s := t.get(written, flag.root.Type, flag.path); s == failure {
				return true
			}
		}
	}
	return false
}
