package lower

import (
	"cmp"
	"fmt"

	"github.com/parvc/parvc/ir"
)

// Recursion says what becomes of the calls that a procedure makes of itself. Those whose rank is a
// number are always unfolded, up to mostUnfolded in all.
type Recursion struct {
	// Depth is how many levels are unfolded where the rank is not a number. A call below them is cut
	// off: it fails, so a system without a counterexample never reaches it. Zero stands for usualDepth.
	Depth int

	// Shallow has a call that is cut off remove the run instead. Such a system is only good for finding counterexamples.
	Shallow bool

	// Induction lets the theorem that an `ensures` stands for replace the recursive calls of its own
	// procedure, as a lemma would. Each lies behind the check that its rank is lower.
	Induction bool
}

const (
	usualDepth   = 8
	mostUnfolded = 5000 // recursive calls in one theorem
)

func (r Recursion) depth() int { return cmp.Or(r.Depth, usualDepth) }

// descend is the scope of a call's body. It reports false if the call is to be cut off.
func (l *lowerer) descend(call *ir.Invoke, s scope) (scope, bool) {
	if !call.Recursive {
		s.level, s.depth, s.openRank = 0, 0, false
		return s, true
	}
	l.unfolded++
	s.level, s.depth, s.openRank = s.level+1, s.depth+count(s.openRank), false
	return s, s.depth <= l.options.Recursion.depth() && l.unfolded <= mostUnfolded
}

// atLevel is a local as traces show it. Each level of a recursion has its own: t, t#2, t#3.
func atLevel(v *ir.Var, s scope) *ir.Var {
	if s.level == 0 {
		return v
	}
	shown := ir.NewVar(fmt.Sprintf("%s#%d", v.Name, s.level+1), v.Type, v.Role)
	shown.Span = v.Span
	return shown
}

// cutOff stands for the body of a call that is not unfolded.
func (l *lowerer) cutOff(proc *ir.Proc, s scope) node {
	what := "the recursion of " + proc.Name + " may go deeper than it was unfolded"
	if s.quiet {
		panic(unsupported(s.span, "a recursion of unknown depth outside the givens"))
	}
	l.weaken(s.negated, s.span, what)
	l.sys.CutOff = true
	l.mayWriteAll(proc, s)
	s.quiet = l.options.Recursion.Shallow
	failing := l.behind([]check{l.statement(s).check(ir.False, what)}, l.done(), s)
	if s.outline { // the real call may end, and what follows it belongs in the frame
		return l.choice(s.span, []node{failing, l.done()}, false)
	}
	return failing
}

// mayWriteAll notes all that a call could write, since the frame of a lemma is made of that.
func (l *lowerer) mayWriteAll(proc *ir.Proc, s scope) {
	if l.scan(proc.Body)&hasSpec != 0 {
		s.thread.writesAnything()
	}
	written := l.varArguments(proc)
	mentioned := usesOf([]ir.Stmt{proc.Body}, nil).mentioned
	for _, g := range l.theorem.Globals {
		if mentioned[g.Var] && l.effects.assigned[g.Var] {
			written = append(written, l.places[g.Var])
		}
	}
	for _, p := range written {
		s.thread.writes(slotsOf(p)...)
	}
}

// hypothesis is the theorem itself as a lemma about a recursive call, if it may be one. One that speaks of
// places may not: the branches of that call would be missing there.
func (l *lowerer) hypothesis(call *ir.Invoke) []callLemma {
	if !l.options.Recursion.Induction || l.theorem.Ensures == nil || !call.Recursive || len(l.theorem.Observers) > 0 {
		return nil
	}
	lemma, ok := asCallLemma(l.theorem)
	if !ok || lemma.call.Proc != call.Proc {
		return nil
	}
	return []callLemma{lemma}
}
