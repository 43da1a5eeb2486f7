// Package report tells people and scripts what verification found. A portfolio.Result comes in, and
// text or JSON goes out, in the author's terms and with no more than the result holds.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/story"
)

var verdictInks = map[verdict.Verdict]ink{verdict.Proved: green, verdict.Refuted: red, verdict.Racy: red, verdict.Vacuous: red, verdict.Unknown: yellow}

// A text gathers one report, so that it reaches the reader in a single write.
type text struct {
	Style
	strings.Builder
}

func (t *text) line(i ink, sentence string) { t.WriteString("  " + t.paint(i, sentence) + "\n") }

func (t *text) lines(sentences []string) {
	for _, s := range sentences {
		t.line(plain, s)
	}
}

// quote shows the line of source on which a span starts.
func (t *text) quote(span source.Span) {
	if span.Known() {
		code := clip(strings.TrimSpace(span.File.Line(span.Line())), t.width())
		t.WriteString("    " + t.paint(faint, span.String()+":") + " " + t.paint(plain, code) + "\n")
	}
}

func (t *text) remarks(label string, remarks []portfolio.Remark) {
	for _, r := range remarks {
		t.WriteString("  " + t.paint(yellow, label+":") + " " + t.paint(plain, r.Message) + "\n")
		t.quote(r.Span)
	}
}

func (t *text) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, t.String())
	return err
}

// Text writes a verdict and its evidence.
func Text(w io.Writer, r *portfolio.Result, style Style) error {
	t := &text{Style: style}
	where := fmt.Sprintf("(%s:%d, %s)", r.Theorem.Span.File.Name, r.Theorem.Span.Line(), Duration(r.Elapsed))
	fmt.Fprintf(t, "%s %s %s\n", t.paint(verdictInks[r.Verdict()], r.Verdict().String()), t.paint(bold, r.Theorem.Name), t.paint(faint, where))
	switch r.Verdict() {
	case verdict.Proved, verdict.Vacuous:
		t.lines(Grounds(r))
		t.remarks("hollow", r.Hollow)
		if style.Proof && r.Verdict() == verdict.Proved {
			t.proof(r)
		}
	case verdict.Refuted:
		t.counterexample(r)
	case verdict.Racy:
		t.race(r)
	case verdict.Unknown:
		t.unknown(r)
	}
	t.remarks("note", r.Remarks)
	if r.Verdict() != verdict.Proved || style.Proof {
		t.WriteString("\n")
	}
	return t.writeTo(w)
}

// Grounds says, in phrases, how a theorem was found to be proved or vacuous, and on what that rests.
func Grounds(r *portfolio.Result) []string {
	var phrases []string
	if r.Unmet() != nil {
		call := r.Unmet().Failure().Span
		phrases = append(phrases, fmt.Sprintf("A run reaches the call %s of %s and cannot go on, so the theorem says nothing of it;", story.Quote(call), call.Where()))
	} else if r.Verdict() == verdict.Vacuous {
		phrases = append(phrases, "No run satisfies the givens and axioms, so the theorem says nothing;")
	}
	if len(r.Sizes) > 0 {
		phrases = append(phrases, "for all sizes: any "+english.WordSeries(sizeNames(r), "and")+" that the axioms and givens allow")
	}
	phrases = append(phrases, "by "+r.Method)
	for _, axiom := range r.Axioms {
		phrases = append(phrases, fmt.Sprintf("on the axiom of %s: %s", axiom.Span.Where(), story.Quote(axiom.Span)))
	}
	for _, lemma := range r.Lemmas {
		phrases = append(phrases, fmt.Sprintf("on the lemma %s of %s", lemma.Name, lemma.Span.Where()))
	}
	return phrases
}

func sizeNames(r *portfolio.Result) []string {
	return ir.Map(r.Sizes, func(v *ir.Var) string { return v.Name })
}

// Assumptions says, in sentences, what a counterexample takes for granted about the scheduler and
// the environment.
func Assumptions(run *story.Story, theorem *ir.Theorem) []string {
	sentences := run.Fairness(theorem)
	hasProgram := slices.ContainsFunc(theorem.Givens, func(c ir.Clause) bool { return c.Term.Has(ir.HasProgram) })
	if name, strays := run.Strays(theorem); hasProgram && strays {
		sentences = append(sentences, name+" does not start with its declared value. If it should, state the program with `run`, or add `given init`.")
	}
	if hasProgram && run.Interfered() {
		sentences = append(sentences, "The environment interferes. If the program runs alone, state it with `run`, or add `given closed`.")
	}
	return sentences
}

func (t *text) counterexample(r *portfolio.Result) {
	run := story.Of(r.Run)
	t.run(run)
	t.lines(Assumptions(run, r.Theorem))
	t.fault(run, r.Blame, r.Theorem.Goal.Span)
	t.findings(run.Reorderings())
	t.history(run)
}

func (t *text) race(r *portfolio.Result) {
	t.line(plain, story.RaceHeading)
	t.counterexample(r)
	t.findings(story.Of(r.Run).Races())
	t.line(bold, "To mend it:")
	for _, mend := range story.RaceMends {
		t.line(plain, "- "+mend)
	}
}

func (t *text) findings(all []story.Finding) {
	for _, f := range all {
		t.line(yellow, f.Sentence)
		t.quote(f.Span)
		t.quote(f.Other)
	}
}

func (t *text) fault(run *story.Story, blame string, place source.Span) {
	if run.Failure != nil {
		place = run.Failure.Span
	}
	t.line(red, run.Fault(blame))
	t.quote(place)
}

func (t *text) run(run *story.Story) {
	t.labelled("with ", run.Givens())
	if len(run.Steps) == 0 {
		return
	}
	t.labelled("start", run.Variables(0))
	if run.Moves() > 0 {
		for _, line := range t.steps(run) {
			t.WriteString("  " + line + "\n")
		}
	}
	if !run.Loops() {
		last := len(run.Steps) - 1
		if last > 0 {
			t.labelled("now  ", run.Variables(last))
			t.labelled("queue", run.Pending(last))
		}
		t.blocked(run, last)
	}
	t.lines(run.Ending())
}

func (t *text) blocked(run *story.Story, step int) {
	if blocked := run.Blocked(step); len(blocked) > 0 {
		t.line(plain, "Blocked: "+story.Some(ir.Map(blocked, story.Where), 4)+".")
	}
}

func (t *text) labelled(label string, values []story.Value) {
	if len(values) > 0 {
		t.WriteString("  " + t.paint(bold, label) + " " + t.paint(plain, t.values(values)) + "\n")
	}
}

// list hangs items, one to a line, from a label.
func (t *text) list(label string, items []string) {
	for i, item := range items {
		if !t.Full && i == 2*mostValues {
			item = fmt.Sprintf("… and %d more; --full-trace shows them", len(items)-i)
		} else if item == "" || !t.Full && i > 2*mostValues {
			continue
		}
		t.WriteString("    " + t.paint(faint, pad(label, 6)) + t.paint(plain, item) + "\n")
		label = ""
	}
}

// Duration is a time to about three digits.
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", max(1, d.Milliseconds()))
	case d < time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	default:
		return d.Round(time.Second).String()
	}
}
