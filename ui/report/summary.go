package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
)

// A Status is what the command tells its caller when it exits.
type Status int

// The exit statuses.
const (
	AllProved   Status = 0
	SomeFalse   Status = 1 // a theorem is refuted, racy or vacuous
	BadInput    Status = 2
	SomeUnknown Status = 3
	ToolFault   Status = 4
)

// StatusOf sums up results. A false theorem stays false whatever went wrong beside it, so that
// comes first, unless parvc has also proved one.
func StatusOf(results []*portfolio.Result) Status {
	if slices.ContainsFunc(results, (*portfolio.Result).Conflict) {
		return ToolFault
	}
	status := AllProved
	for _, r := range results {
		switch {
		case r.Verdict() == verdict.Refuted || r.Verdict() == verdict.Racy || r.Verdict() == verdict.Vacuous:
			return SomeFalse
		case r.Fault != nil:
			status = ToolFault
		case r.Verdict() == verdict.Unknown:
			status = max(status, SomeUnknown)
		}
	}
	return status
}

// Summary counts the verdicts, as in "3 proved (1 hollow), 1 refuted".
func Summary(results []*portfolio.Result, style Style) string {
	counts := map[verdict.Verdict]int{}
	hollow := 0
	for _, r := range results {
		counts[r.Verdict()]++
		if len(r.Hollow) > 0 {
			hollow++
		}
	}
	var parts []string
	for _, v := range []verdict.Verdict{verdict.Proved, verdict.Refuted, verdict.Racy, verdict.Vacuous, verdict.Unknown} {
		if counts[v] > 0 {
			parts = append(parts, style.paint(verdictInks[v], fmt.Sprintf("%d %s", counts[v], v)))
		}
		if v == verdict.Proved && hollow > 0 {
			parts[0] += " " + style.paint(yellow, fmt.Sprintf("(%d hollow)", hollow))
		}
	}
	return strings.Join(parts, ", ")
}
