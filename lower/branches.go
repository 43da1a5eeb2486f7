package lower

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// cobegin translates each branch as a thread of its own.
func (l *lowerer) cobegin(stmt *ir.Cobegin, s scope) node {
	f := &fork{header: l.header(s.span, false), kind: stmt.Fairness, negated: s.negated, stepwise: s.stepwise}
	s.abstract = s.abstract && f.kind != ir.Strong // a lemma does not say when a call could move
	l.stateful++                                   // the counters are made later
	families := map[*ir.Var]int{}
	add := func(t *thread, b ir.Branch, value *ir.Term) {
		t.parent, t.fork, t.call = s.thread, f, soleCall(beforeDraining(b.Body))
		f.values = append(f.values, value)
		t.background = b.Background
		t.name = l.distinct(l.branchName(t, value, s))
		if s.thread.branch != nil {
			t.branch = &trace.Branch{Name: t.name, Parent: s.thread.branch, Index: len(f.branches), Background: b.Background}
		}
		if b.Each != nil && t.members == nil && families[b.Each] == 0 {
			l.families++
			families[b.Each] = l.families
		}
		t.family, t.each = families[b.Each], b.Each
		inner := s
		inner.thread, inner.prefix = t, t.name+"."
		f.branches, f.fairness = append(f.branches, t), append(f.fairness, l.mark(t.name+" is tried"))
		t.start = l.stmt(b.Body, inner)
		if t.members == nil {
			f.recurring = append(f.recurring, l.recurring(b.Recurring, inner)...)
		}
		f.header = f.over(t.start)
		f.steps = f.steps || t.members == nil && t.start.about().steps
	}
	for _, b := range stmt.Branches {
		if !isFamily(b) {
			l.each([]ir.Branch{b}, func(b ir.Branch, value *ir.Term) { add(&thread{}, b, value) })
			continue
		}
		t := &thread{}
		t.members = l.newFamily(t, b.Each, s)
		restore := l.bind(b.Each, place{root: t.members.index.Term()})
		add(t, b, t.members.index.Term())
		restore()
		f.steps = f.steps || t.start.about().steps && l.nonEmpty(t.members.index.Type) == t.members.index.Type
	}
	if len(f.branches) == 0 {
		return l.done()
	}
	f.known, s.thread.children = true, append(s.thread.children, f)
	return f
}

// soleCall is the call that a statement consists of, or nil.
func soleCall(stmt ir.Stmt) *ir.Invoke {
	for {
		block, ok := stmt.(*ir.Block)
		if !ok || len(block.Stmts) != 1 {
			call, _ := stmt.(*ir.Invoke)
			return call
		}
		stmt = block.Stmts[0]
	}
}

// beforeDraining is a branch without the wait for its queued writes, which a memory model may have put at its end.
func beforeDraining(branch ir.Stmt) ir.Stmt {
	if block, ok := branch.(*ir.Block); ok && len(block.Stmts) == 2 {
		if wait, ok := block.Stmts[1].(*ir.Await); ok && wait.Drains {
			return block.Stmts[0]
		}
	}
	return branch
}

// branchName is the call that the branch makes, or else its number.
func (l *lowerer) branchName(t *thread, value *ir.Term, s scope) string {
	switch {
	case t.background:
		return "store buffer"
	case t.call != nil:
		return l.callName(t.call)
	case value != nil:
		return fmt.Sprintf("branch(%s)", value)
	case s.thread.fork != nil:
		return fmt.Sprintf("%s.%d", s.thread.name, len(t.fork.branches)+1)
	default:
		return fmt.Sprintf("branch %d", len(t.fork.branches)+1)
	}
}

// longestCallName is how much of a call with its arguments still makes a good name.
const longestCallName = 24

// callName spells a call with the values of the arguments that are known, as far as they fit.
func (l *lowerer) callName(call *ir.Invoke) string {
	var args []string
	for _, arg := range call.Args {
		arg = ir.Transform(arg, func(t *ir.Term) *ir.Term {
			if p, ok := l.places[t.Var]; ok && t.Op == ir.OpVar && p.root.Op == ir.OpLit {
				return p.root
			}
			return nil
		})
		if value := ir.Simplify(arg); len(ir.FreeVars(arg)) == 0 && value.Op == ir.OpLit {
			arg = value
		}
		text := arg.String()
		if len(args) > 0 && len(call.Proc.Name)+len(strings.Join(args, ", "))+len(text) > longestCallName {
			args = append(args, "...")
			break
		}
		args = append(args, text)
	}
	if len(args) == 0 {
		return call.Proc.Name
	}
	return call.Proc.Name + "(" + strings.Join(args, ", ") + ")"
}

func (l *logic) distinct(name string) string {
	l.branches[name]++
	if l.branches[name] > 1 {
		return fmt.Sprintf("%s #%d", name, l.branches[name])
	}
	return name
}
