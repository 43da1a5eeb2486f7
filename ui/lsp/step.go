package lsp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

func holds(span source.Span, offset int) bool { return span.Start <= offset && offset < span.End }

// explainStep says what makes up the step at an offset. It is empty outside statements.
func explainStep(a *frontend.Analysis, offset int) string {
	f := newFlow(a)
	switch root := programAt(a.Syntax, offset).(type) {
	case *syntax.Procedure:
		if root.Body != nil {
			start := f.procedure(root, []*point{{about: "whatever follows the call"}})
			(&point{about: "the arguments of the call, and any test just before it"}).lead(start)
		}
	case syntax.Stmt:
		f.stmt(root, []*point{{about: "the end of the program"}})
	}
	found := slices.DeleteFunc(f.points, func(p *point) bool { return !p.own || !holds(p.span, offset) })
	if len(found) == 0 {
		return ""
	}
	return slices.MinFunc(found, func(a, b *point) int { return cmp.Compare(len(a.span.Text()), len(b.span.Text())) }).explain() + finerModels(a.File)
}

// finerModels says what the models that a file's theorems state make of the steps. The file may be nil.
func finerModels(file *ir.File) string {
	states := func(models ...ir.Model) bool {
		return file != nil && slices.ContainsFunc(file.Theorems, func(t *ir.Theorem) bool { return slices.Contains(models, t.Model) })
	}
	var text string
	if states(ir.Split) {
		text += " Under `split`, a test, initial value or argument that reads shared data takes a step of its own."
	}
	if states(ir.SC, ir.TSO, ir.PSO) {
		text += " Under `sc`, `tso` and `pso`, each read and each write of a shared scalar is a step."
	}
	if text == "" {
		return ""
	}
	return "\n\nThat is under `fused`, or inside `atomic`." + text
}

// programAt is the innermost whole program around an offset: a procedure, what `run` runs, or a
// compound statement in a formula. It is nil if there is none.
func programAt(file *syntax.File, offset int) (root syntax.Node) {
	i := slices.IndexFunc(file.Decls, func(d syntax.Decl) bool { return holds(d.Pos(), offset) })
	if i < 0 {
		return nil
	}
	var parent syntax.Node
	for n := syntax.Node(file.Decls[i]); ; {
		if startsProgram(parent, n) {
			root = n
		}
		children := syntax.Children(n)
		i = slices.IndexFunc(children, func(c syntax.Node) bool { return holds(c.Pos(), offset) })
		if i < 0 {
			return root
		}
		parent, n = n, children[i]
	}
}

func startsProgram(parent, n syntax.Node) bool {
	switch parent := parent.(type) {
	case *syntax.Procedure, *syntax.Block, *syntax.Branch, *syntax.Atomic, *syntax.If, *syntax.While, *syntax.For, *syntax.Label,
		*syntax.ForIn, *syntax.Loop, *syntax.Repeat, *syntax.Case, *syntax.Arm:
		return false
	case *syntax.Clause:
		if parent.Word == syntax.Run {
			return true
		}
	}
	switch n.(type) {
	case *syntax.Procedure, *syntax.Block, *syntax.Parallel:
		return true
	}
	return false
}

func (p *point) explain() string {
	before := listing("Read in the same step, just before it:", p.reach(func(q *point) []*point { return q.previous }, false))
	switch _, atomic := p.stmt.(*syntax.Atomic); {
	case atomic:
		return fmt.Sprintf("**One step:** all of the `atomic` of line %d.", p.span.Line()) + before
	case p.takes == oneStep:
		return "**One step.**" + p.blocking() + before
	case p.takes == stopping:
		return "**A branch stops here.** Getting here is a step if the branch has made a test since its last one." + before
	case p.takes == anySteps:
		return "**Any number of steps.**" + before
	}
	return "**No step of its own.**" + p.blocking() + before +
		listing("Nothing can come between it and what follows, up to one of these steps:", p.reach(func(q *point) []*point { return q.next }, true))
}

func (p *point) blocking() string {
	if _, ok := p.stmt.(*syntax.Await); ok || p.waits {
		return " While its condition is false, it makes a blocked step and tries again."
	}
	return ""
}

// reach lists the points that no step separates from p, in one direction, with the steps that end the way if wanted.
func (p *point) reach(neighbours func(*point) []*point, withSteps bool) []*point {
	var found []*point
	seen := map[*point]bool{p: true}
	for queue := []*point{p}; len(queue) > 0; queue = queue[1:] {
		for _, q := range neighbours(queue[0]) {
			if seen[q] || q.takes != noStep && !withSteps {
				continue
			}
			seen[q] = true
			if q.takes == noStep {
				queue = append(queue, q)
			}
			if q.span.Known() || q.about != "" {
				found = append(found, q)
			}
		}
	}
	return found
}

func listing(title string, points []*point) string {
	const most = 12
	if len(points) == 0 {
		return ""
	}
	slices.SortStableFunc(points, func(a, b *point) int {
		return cmp.Or(strings.Compare(a.about, b.about), cmp.Compare(a.span.Start, b.span.Start))
	})
	points = slices.CompactFunc(points, func(a, b *point) bool { return a.span == b.span && a.about == b.about })
	var lines []string
	for _, p := range points[:min(len(points), most)] {
		if p.span.Known() {
			lines = append(lines, fmt.Sprintf("(* %s *) %s", p.span.Where(), syntax.Excerpt(p.span)))
		} else {
			lines = append(lines, "// "+p.about)
		}
	}
	if len(points) > most {
		lines = append(lines, fmt.Sprintf("// and %d more", len(points)-most))
	}
	return "\n\n" + title + "\n" + fenced(lines...)
}
