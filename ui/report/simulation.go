package report

import (
	"fmt"
	"io"
	"strconv"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/ui/story"
)

// Run writes a simulated run. If it fails a check, or a part of the goal is blamed, it ends with that.
func Run(w io.Writer, theorem *ir.Theorem, run *trace.Run, blame string, style Style) error {
	t, told := &text{Style: style}, story.Of(run)
	t.run(told)
	if run.Failure != nil || blame != "" {
		t.fault(told, blame, theorem.Goal.Span)
	}
	return t.writeTo(w)
}

// Menu shows the last state of a run, and numbers the runs that go one move further.
func Menu(run *trace.Run, options []*trace.Run, style Style) string {
	t, now := &text{Style: style}, len(run.Steps)-1
	told := story.Of(run)
	if now == 0 {
		t.labelled("with", told.Givens())
	}
	t.labelled(fmt.Sprintf("after %s:", story.Count(now, "step")), told.Variables(now))
	t.blocked(told, now)
	rows := make([]row, len(options))
	for i, option := range options {
		rows[i].cells = append([]cell{{strconv.Itoa(i + 1), bold}}, style.option(story.Of(option), now)...)
	}
	for _, line := range style.layOut(rows, widestColumn) {
		t.WriteString("    " + line + "\n")
	}
	return t.String()
}

// option says who moves in step i of a run, how, and to what effect.
func (s Style) option(run *story.Story, i int) []cell {
	step := run.Steps[i]
	switch f := run.Failure; {
	case f != nil:
		return []cell{{story.NameOf(f.Branch), plain}, {story.Statement(f.Span), plain}, {"fails: " + f.Message, red}}
	case i < run.Moves():
		effect := s.effect(run, i)
		if outside := run.Interference(i); len(outside) > 0 {
			effect.text += "; environment: " + s.values(outside)
		}
		return []cell{{story.NameOf(step.Branch), plain}, {run.Statement(i), plain}, effect}
	case run.Shape == trace.Finite:
		return []cell{{"the run ends", plain}}
	default:
		return []cell{{"a loop that takes no step goes round", plain}}
	}
}
