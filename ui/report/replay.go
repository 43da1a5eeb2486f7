package report

import (
	"fmt"
	"io"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ui/replay"
	"github.com/parvc/parvc/ui/story"
)

// Replayed writes what has become of a saved run, and the run as far as it was followed.
func Replayed(w io.Writer, r *replay.Result, style Style) error {
	t := &text{Style: style}
	heading := map[replay.Outcome]cell{
		replay.Refutes: {"still refutes", red}, replay.Harmless: {"no longer refutes", green},
		replay.Misfit: {"no longer fits", green}, replay.Undecided: {"may still refute", yellow},
	}[r.Outcome]
	fmt.Fprintf(t, "The run %s %s\n", t.paint(heading.ink, heading.text), t.paint(bold, r.Theorem.Name))
	if r.Run != nil {
		t.run(story.Of(r.Run))
	}
	switch {
	case r.Outcome == replay.Refutes:
		t.fault(story.Of(r.Run), r.Blame, r.Theorem.Goal.Span)
		t.history(story.Of(r.Run))
	case r.Outcome != replay.Misfit:
		t.line(bold, "That is because "+r.Reason+".")
	case r.Step > 0:
		t.line(bold, fmt.Sprintf("Step %d cannot be made now: %s.", r.Step, r.Reason))
	default:
		t.line(bold, "It cannot start: "+r.Reason+".")
		t.line(plain, "If it was saved under -D, give the same values.")
	}
	return t.writeTo(w)
}

type jsonReplay struct {
	Theorem string         `json:"theorem"`
	Outcome replay.Outcome `json:"outcome"`
	Step    *int           `json:"step,omitempty"`
	Reason  string         `json:"reason,omitempty"`
	Trace   *jsonTrace     `json:"trace,omitempty"`
}

// ReplayedJSON writes the outcomes of some saved runs as one object.
func ReplayedJSON(w io.Writer, results []*replay.Result) error {
	return newEncoder(w).Encode(map[string][]jsonReplay{"results": ir.Map(results, func(r *replay.Result) jsonReplay {
		out := jsonReplay{Theorem: r.Theorem.Name, Outcome: r.Outcome, Reason: r.Reason}
		if r.Outcome == replay.Misfit {
			out.Step = &r.Step
		}
		if r.Run != nil {
			out.Trace = encodeRun(r.Run)
		}
		return out
	})})
}
