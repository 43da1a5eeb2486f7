package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A Call is one call of an operation that `linearizable` names.
type Call struct {
	Branch    *trace.Branch
	Operation *ir.Operation
	Args      []*ir.Term
	Result    *ir.Term // nil if it has none, or has not returned
	Enters    int      // the index of a step
	Leaves    int      // likewise, or -1 if it has not returned
}

// Returned reports whether the run shows the end of the call.
func (c Call) Returned() bool { return c.Leaves >= 0 }

// String is the call as the source would have it, with any result.
func (c Call) String() string {
	text := applied(c.Operation.Name, c.Args)
	if c.Result != nil {
		return text + " = " + c.Result.String()
	}
	return text
}

func applied(name string, args []*ir.Term) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(ir.Map(args, (*ir.Term).String), ", ") + ")"
}

// History lists the calls in the order in which they begin. It is empty unless the goal is `linearizable`.
func (s *Story) History() []Call {
	var calls []Call
	open := map[*trace.Branch]int{}
	for i, step := range s.Steps {
		switch event := step.Call; {
		case event == nil || event.Operation.Spec == nil:
		case event.Phase == ir.Entering:
			open[step.Branch] = len(calls)
			calls = append(calls, Call{Branch: step.Branch, Operation: event.Operation, Args: event.Values, Enters: i, Leaves: -1})
		case event.Phase == ir.Leaving:
			call := &calls[open[step.Branch]]
			call.Leaves = i
			if len(event.Values) > 0 {
				call.Result = event.Values[0]
			}
		}
	}
	return calls
}

// A Lane is the calls of one branch, on a timeline.
type Lane struct {
	Branch *trace.Branch
	Bars   []Bar
}

// A Bar is a call from one moment to another. The moments count the steps that enter or leave a call.
type Bar struct {
	Call
	From, To int // To is the number of moments if the call has not returned
}

// Timeline lays the history out, and gives the step of each moment.
func (s *Story) Timeline() (lanes []Lane, moments []int) {
	calls := s.History()
	for _, c := range calls {
		moments = append(moments, c.Enters)
		if c.Returned() {
			moments = append(moments, c.Leaves)
		}
	}
	slices.Sort(moments)
	for _, c := range calls {
		bar := Bar{c, slices.Index(moments, c.Enters), len(moments)}
		if c.Returned() {
			bar.To = slices.Index(moments, c.Leaves)
		}
		i := slices.IndexFunc(lanes, func(l Lane) bool { return l.Branch == c.Branch })
		if i < 0 {
			i, lanes = len(lanes), append(lanes, Lane{Branch: c.Branch})
		}
		lanes[i].Bars = append(lanes[i].Bars, bar)
	}
	slices.SortStableFunc(lanes, func(a, b Lane) int { return slices.Compare(lineage(a.Branch), lineage(b.Branch)) })
	return lanes, moments
}

// CallStep says that step i enters or leaves a call. It is empty for any other step.
func (s *Story) CallStep(i int) string {
	switch event := s.Steps[i].Call; {
	case event == nil || event.Phase == ir.Inside:
		return ""
	case event.Phase == ir.Entering && event.Operation.Spec == nil:
		return "enter " + Quote(s.Steps[i].Span)
	case event.Phase == ir.Entering:
		return "enter " + applied(event.Operation.Name, event.Values)
	case len(event.Values) > 0:
		return fmt.Sprintf("leave %s with %s", event.Operation.Name, event.Values[0])
	default:
		return "leave " + event.Operation.Name
	}
}
