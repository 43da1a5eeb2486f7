package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A Finding is a sentence about a run, with the statement that it points at.
type Finding struct {
	Step     int // counted from 0
	Span     source.Span
	Other    source.Span // a second one, if any
	Sentence string
}

// Spans are those of the statements that a finding points at.
func (f Finding) Spans() []source.Span {
	if f.Other.Known() {
		return []source.Span{f.Span, f.Other}
	}
	return []source.Span{f.Span}
}

// String has the lines in the place of quotations.
func (f Finding) String() string {
	lines := ir.Map(f.Spans(), source.Span.Row)
	return fmt.Sprintf("%s %s: %s.", english.PluralWord(len(lines), "Line", "Lines"), strings.Join(lines, " and "), strings.TrimRight(f.Sentence, ".:"))
}

// RaceHeading says what the run of a racy theorem shows.
const RaceHeading = "It holds only while each test is fused with the step after it. Here another branch comes between:"

// RaceMends are the ways to be rid of a race.
var RaceMends = []string{
	"change the algorithm, if the test and what follows it are separate steps;",
	"put them in one `atomic`, if they are indivisible; or",
	"write `under fused;`, if every test is.",
}

// Races finds the fused tests that a run pulls apart: those whose data changes before their branch
// goes on. If there is none, it gives the first after which another branch moves.
func (s *Story) Races() []Finding {
	var overtaken, interrupted []Finding
	for i := range s.Moves() {
		cut, isCut := s.cutAt(i)
		if !isCut {
			continue
		}
		reader := NameOf(s.Steps[i].Branch)
		for k := i + 1; k < s.Moves() && s.Steps[k].Branch != s.Steps[i].Branch; k++ {
			between := NameOf(s.Steps[k].Branch)
			if v := s.changed(k, cut.Reads); v != nil {
				overtaken = append(overtaken, Finding{Step: i, Span: cut.Span, Sentence: fmt.Sprintf(
					"%s reads this %s in step %d. Before it goes on, %s changes %s in step %d.", reader, cut.What, i+1, between, v.Name, k+1)})
				break
			}
			interrupted = append(interrupted, Finding{Step: i, Span: cut.Span, Sentence: fmt.Sprintf(
				"%s reads this %s in step %d. Before it goes on, %s makes step %d.", reader, cut.What, i+1, between, k+1)})
		}
	}
	if len(overtaken) == 0 {
		return interrupted[:min(len(interrupted), 1)]
	}
	return lastOfEach(overtaken)
}

// lastOfEach keeps the last finding about each statement.
func lastOfEach(all []Finding) []Finding {
	var kept []Finding
	for _, f := range all {
		kept = append(slices.DeleteFunc(kept, func(k Finding) bool { return k.Span == f.Span && k.Other == f.Other }), f)
	}
	return kept
}

// cutAt is the read that step i makes, if a model gave it that step.
func (s *Story) cutAt(i int) (ir.Cut, bool) {
	step := s.Steps[i]
	var found ir.Cut
	for _, cut := range s.Legend.Cuts {
		if cut.Span == step.Span && !step.Blocked {
			found = ir.Cut{What: cut.What, Span: cut.Span, Reads: slices.Concat(found.Reads, cut.Reads)}
		}
	}
	return found, found.Span.Known()
}

// changed is one of some variables that step i changes, or nil.
func (s *Story) changed(i int, vars []*ir.Var) *ir.Var {
	step := s.Steps[i]
	for g, v := range s.Globals {
		if slices.Contains(vars, v) && step.State[g] != step.After[g] {
			return v
		}
	}
	for _, l := range s.localsAfter(i) {
		if slices.Contains(vars, l.Var) && !slices.Contains(step.Locals, l) {
			return l.Var
		}
	}
	return nil
}
