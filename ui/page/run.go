package page

import (
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/ui/story"
)

type run struct {
	Givens  [][2]string `json:"givens,omitempty"`
	Scenes  []scene     `json:"scenes"`
	Loop    int         `json:"loop"` // -1 for none
	Ending  []string    `json:"ending,omitempty"`
	Fault   string      `json:"fault"`
	FaultAt *span       `json:"faultAt"`

	// The history of a run against `linearizable`. The moments are the steps that enter or leave a call.
	Lanes   []lane `json:"lanes,omitempty"`
	Moments []int  `json:"moments,omitempty"`
}

// A lane is the calls of one branch.
type lane struct {
	Branch string `json:"branch"`
	Calls  []call `json:"calls"`
}

// A call lasts from one moment to another, which is their number if it has not returned.
type call struct {
	Text string `json:"text"`
	From int    `json:"from"`
	To   int    `json:"to"`
}

func laneOf(l story.Lane) lane {
	return lane{story.NameOf(l.Branch), ir.Map(l.Bars, func(b story.Bar) call { return call{b.String(), b.From, b.To} })}
}

// A scene is a state and the step that leaves it. It lists only the variables and places that
// differ from those of the scene before, or a long run of many branches would fill megabytes.
type scene struct {
	Set   []patch  `json:"set,omitempty"`
	Unset []string `json:"unset,omitempty"`
	Moved []place  `json:"moved,omitempty"`
	Ended []string `json:"ended,omitempty"`

	Step        *step    `json:"step,omitempty"`
	Blocked     bool     `json:"blocked,omitempty"`
	Changes     []string `json:"changes,omitempty"`
	Environment []string `json:"environment,omitempty"`
}

func pair(v story.Value) [2]string { return [2]string{v.Name, v.Text} }

func tell(r *portfolio.Result) *run {
	told := story.Of(r.Run)
	out := &run{
		Givens: ir.Map(told.Givens(), pair), Loop: -1, Scenes: scenes(told),
		Ending: append(told.Ending(), report.Assumptions(told, r.Theorem)...),
		Fault:  told.Fault(r.Blame), FaultAt: spanOf(r.Theorem.Goal.Span),
	}
	lanes, moments := told.Timeline()
	out.Lanes, out.Moments = ir.Map(lanes, laneOf), moments
	if told.Loops() {
		out.Loop = told.Loop
	}
	if told.Failure != nil {
		out.FaultAt = spanOf(told.Failure.Span)
	}
	return out
}

// A standing is what the page shows of a trace.Place, in a form that can be compared.
type standing struct {
	branch  string
	span    source.Span
	blocked bool
}

func standingAt(p trace.Place) standing { return standing{p.Branch.Name, p.Span, p.Blocked} }

func scenes(told *story.Story) []scene {
	all := make([]scene, len(told.Steps))
	var values []story.Value
	var places []standing
	texts := map[string]string{}
	for i := range all {
		s, newValues, newPlaces := &all[i], told.Variables(i), ir.Map(told.Places(i), standingAt)
		if pending := told.Pending(i); len(pending) > 0 {
			newValues = append(newValues, story.Value{Name: "queued", Text: strings.Join(ir.Map(pending, story.Value.String), ", ")})
		}
		set, unset := delta(values, newValues, func(v story.Value) string { return v.Name })
		moved, ended := delta(places, newPlaces, func(p standing) string { return p.branch })
		s.Unset, s.Ended = unset, ended
		for _, v := range set {
			s.Set = append(s.Set, patchOf(v.Name, texts[v.Name], v.Text))
			texts[v.Name] = v.Text
		}
		for _, name := range unset {
			delete(texts, name)
		}
		s.Moved = ir.Map(moved, func(p standing) place { return place{p.branch, spanOf(p.span), p.blocked} })
		values, places = newValues, newPlaces
		if move := told.Steps[i]; i < told.Moves() {
			s.Step, s.Blocked = &step{story.NameOf(move.Branch), told.Statement(i), spanOf(move.Span)}, move.Blocked
			s.Changes = ir.Map(told.Changes(i), story.Value.String)
			if traffic := told.Traffic(i); traffic != "" {
				s.Changes = append([]string{traffic}, s.Changes...)
			}
			if told.Arrival(i) != nil {
				s.Step.At = spanOf(told.Steps[told.Arrival(i).Step].Span)
			}
			s.Environment = ir.Map(told.Interference(i), story.Value.String)
		}
	}
	return all
}

// delta gives the items that are new or different, and the names of those that are gone.
func delta[T comparable](before, after []T, name func(T) string) (changed []T, gone []string) {
	left := map[string]T{}
	for _, item := range before {
		left[name(item)] = item
	}
	for _, item := range after {
		if left[name(item)] != item {
			changed = append(changed, item)
		}
		delete(left, name(item))
	}
	for _, item := range before {
		if _, isLeft := left[name(item)]; isLeft {
			gone = append(gone, name(item))
		}
	}
	return changed, gone
}
