package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ui/story"
)

// mostCalls is how many of a long history are listed: the last.
const mostCalls = 40

// history shows the calls of a run as a timeline or, if that is too wide, as a list.
func (t *text) history(run *story.Story) {
	lanes, moments := run.Timeline()
	if len(lanes) == 0 {
		return
	}
	t.line(bold, "History:")
	lines := timeline(lanes, moments)
	if slices.ContainsFunc(lines, func(line string) bool { return columns(line)+len("    ") > t.width() }) {
		lines = t.callList(run.History())
	}
	for _, line := range lines {
		t.line(plain, "  "+line)
	}
}

func columns(text string) int { return utf8.RuneCountInString(text) }

// timeline has a line for each branch, under one that numbers the steps at which calls begin and end.
func timeline(lanes []story.Lane, moments []int) []string {
	const heading = "step"
	margin := len(heading)
	for _, lane := range lanes {
		margin = max(margin, columns(story.NameOf(lane.Branch)))
	}
	at := positions(lanes, moments, margin+len(gutter))
	steps := heading
	for m, step := range moments {
		steps = pad(steps, at[m]) + strconv.Itoa(step+1)
	}
	lines := []string{steps}
	for _, lane := range lanes {
		line := story.NameOf(lane.Branch)
		for _, bar := range lane.Bars {
			line = pad(line, at[bar.From]) + "├ " + bar.String() + " "
			line += strings.Repeat("─", at[bar.To]-columns(line)) + map[bool]string{true: "┤", false: "…"}[bar.Returned()]
		}
		lines = append(lines, line)
	}
	return lines
}

// positions gives each moment, and the end, a column that leaves room for all the numbers and calls before it.
func positions(lanes []story.Lane, moments []int, first int) []int {
	at := []int{first}
	for m, step := range moments {
		next := at[m] + len(strconv.Itoa(step+1)) + 1
		for _, lane := range lanes {
			for _, bar := range lane.Bars {
				if bar.To == m+1 {
					next = max(next, at[bar.From]+columns("├ "+bar.String()+" "))
				}
			}
		}
		at = append(at, next)
	}
	return at
}

func (s Style) callList(calls []story.Call) (lines []string) {
	if early := len(calls) - mostCalls; early > 0 && !s.Full {
		lines, calls = []string{fmt.Sprintf("… %s left out; --full-trace shows them", story.Count(early, "call"))}, calls[early:]
	}
	rows := ir.Map(calls, func(c story.Call) row {
		steps := fmt.Sprintf("from step %d on", c.Enters+1)
		if c.Returned() {
			steps = fmt.Sprintf("steps %d to %d", c.Enters+1, c.Leaves+1)
		}
		return row{cells: []cell{{steps, plain}, {story.NameOf(c.Branch), plain}, {c.String(), plain}}}
	})
	return append(lines, s.layOut(rows, widestColumn)...)
}

type jsonCall struct {
	Branch    string            `json:"branch"`
	Operation string            `json:"operation"`
	Arguments []json.RawMessage `json:"arguments"`
	Result    json.RawMessage   `json:"result,omitempty"`
	Enters    int               `json:"enters"`
	Leaves    *int              `json:"leaves"`
}

func encodeCall(c story.Call) jsonCall {
	out := jsonCall{Branch: story.NameOf(c.Branch), Operation: c.Operation.Name, Arguments: ir.Map(c.Args, encodeValue), Enters: c.Enters}
	if c.Result != nil {
		out.Result = encodeValue(c.Result)
	}
	if c.Returned() {
		out.Leaves = &c.Leaves
	}
	return out
}
