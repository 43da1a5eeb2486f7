package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/ui/story"
)

const (
	narrowestColumn = 18 // below this a column shows too little of a statement to be worth having
	roomyColumn     = 28 // from this on it is worth having even if statements are cut
	widestColumn    = 48
	roomForChanges  = 26
	mostValues      = 12 // on one line
	mostSteps       = 200
	stepsAtEachEnd  = 30 // of a longer run, and after the start of its loop
)

// A stepTable turns the steps of a run into rows. Few branches get a column each; many share one.
type stepTable struct {
	Style
	story     *story.Story
	columns   []*trace.Branch // nil where the branches share one
	rows      []row
	someBlock bool // branches that share a column are blocked in some step
}

// steps is the numbered table of a run's steps.
func (s Style) steps(run *story.Story) []string {
	t := stepTable{Style: s, story: run}
	room := s.width() - roomForChanges
	limit := min(widestColumn, room/max(1, len(run.Branches))-len(gutter))
	if len(run.Branches) > 1 && limit >= t.widthNeeded() && !t.hasAnonymousStep() {
		t.columns = run.Branches
	} else {
		limit = max(narrowestColumn, min(widestColumn, room/2))
	}
	t.heading()
	for i := 0; i < run.Moves(); i++ {
		if next := t.nextShown(i); next > i {
			t.banner(faint, fmt.Sprintf("… %s left out; --full-trace shows them", story.Count(next-i, "step")))
			i = next
		}
		t.step(i)
	}
	return s.layOut(t.rows, limit)
}

// widthNeeded is the least that a branch's column must have, so that little is cut from its statements.
func (t *stepTable) widthNeeded() int {
	needed := narrowestColumn
	for i, step := range t.story.Steps[:min(t.story.Moves(), mostSteps)] {
		if !step.Blocked {
			needed = max(needed, min(roomyColumn, len(t.story.Statement(i))))
		}
	}
	return needed
}

// hasAnonymousStep reports whether an active step belongs in no branch's column.
func (t *stepTable) hasAnonymousStep() bool {
	return slices.ContainsFunc(t.story.Steps[:t.story.Moves()], func(s trace.Step) bool { return s.Branch == nil && !s.Blocked })
}

// nextShown is the first step from i on that a long run cannot do without.
func (t *stepTable) nextShown(i int) int {
	moves, loop := t.story.Moves(), t.story.Loop
	switch {
	case t.Full || moves <= mostSteps || i < stepsAtEachEnd:
		return i
	case t.story.Loops() && i < loop+stepsAtEachEnd:
		return max(i, min(loop, moves-stepsAtEachEnd))
	default:
		return max(i, moves-stepsAtEachEnd)
	}
}

func (t *stepTable) banner(i ink, text string) { t.rows = append(t.rows, row{banner: cell{text, i}}) }

func (t *stepTable) add(number string, middle []cell, last cell) {
	t.rows = append(t.rows, row{cells: slices.Concat([]cell{{number, faint}}, middle, []cell{last})})
}

func (t *stepTable) heading() {
	titles := []cell{{"statement", bold}}
	if t.columns != nil {
		titles = ir.Map(t.columns, func(b *trace.Branch) cell { return cell{b.Name, bold} })
	} else if len(t.story.Branches) > 1 {
		titles = []cell{{"branch", bold}, titles[0]}
		for i := 0; i < t.story.Moves() && !t.someBlock; i++ {
			t.someBlock = len(t.story.Blocked(i)) > 0
		}
		if t.someBlock {
			titles = append(titles, cell{"blocked", bold})
		}
	}
	t.add("#", titles, cell{"changes", bold})
}

func (t *stepTable) step(i int) {
	if t.story.Loops() && i == t.story.Loop {
		t.banner(cyan, "── the loop starts here ──")
	}
	var middle []cell
	if t.columns != nil {
		middle = t.sideBySide(i)
	} else {
		middle = t.inOneColumn(i)
	}
	t.add(strconv.Itoa(i+1), middle, t.effect(t.story, i))
	if outside := t.story.Interference(i); len(outside) > 0 {
		middle = make([]cell, len(middle))
		middle[0] = cell{"environment", purple}
		t.add("", middle, cell{t.values(outside), purple})
	}
}

func (t *stepTable) sideBySide(i int) []cell {
	cells := make([]cell, len(t.columns))
	for _, p := range t.story.Blocked(i) {
		cells[slices.Index(t.columns, p.Branch)] = cell{fmt.Sprintf("(blocked at %s%s)", p.Span.Row(), story.From(p.Calls)), faint}
	}
	if mover := t.story.Mover(i); mover != nil {
		cells[slices.Index(t.columns, mover)] = cell{t.story.Statement(i), plain}
	}
	return cells
}

func (t *stepTable) inOneColumn(i int) []cell {
	step := t.story.Steps[i]
	if len(t.story.Branches) <= 1 {
		return []cell{{t.story.Statement(i), plain}}
	}
	cells := []cell{{story.NameOf(step.Branch), plain}, {t.story.Statement(i), plain}}
	if step.Branch != nil && t.story.Mover(i) == nil {
		cells = make([]cell, len(cells))
	}
	if t.someBlock {
		names := ir.Map(t.story.Blocked(i), func(p trace.Place) string { return p.Branch.Name })
		cells = append(cells, cell{story.Some(names, 1), faint})
	}
	return cells
}

func (s Style) effect(run *story.Story, i int) cell {
	changes := run.Changes(i)
	if run.Steps[i].Blocked && len(changes) == 0 {
		return cell{"(a blocked step)", yellow}
	}
	parts := slices.DeleteFunc([]string{run.Traffic(i), s.values(changes)}, func(part string) bool { return part == "" })
	if read := run.Read(i); read != nil && read.Misses != nil {
		return cell{strings.Join(parts, "; "), red}
	}
	return cell{strings.Join(parts, "; "), cyan}
}

// values is a list of values, cut short unless the style wants all.
func (s Style) values(values []story.Value) string {
	if s.Full {
		return strings.Join(ir.Map(values, story.Value.String), ", ")
	}
	return story.Some(ir.Map(values, func(v story.Value) string { return clip(v.String(), 72) }), mostValues)
}
