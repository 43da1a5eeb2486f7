package soak

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/parvc/parvc/kernel/eval"
)

// An opinion is what one judge makes of a theorem.
type opinion struct {
	valid  eval.Truth
	fault  string // the kind of thing that went wrong, whatever the others say
	detail string
}

func faulty(kind string, detail any) opinion { return opinion{fault: kind, detail: fmt.Sprint(detail)} }

// A Judge is one way to decide a theorem.
type Judge struct {
	Name    string
	Every   int // in a soak it sees one case in so many of those that it applies to
	Share   int // of 100 cases that it sees, another judge must confirm its answer on so many
	timeout time.Duration
	applies func(Case) bool // nil for all cases
	decide  func(context.Context, Case, problem) opinion
}

func (j *Judge) takes(c Case) bool { return j.applies == nil || j.applies(c) }

func (j *Judge) ask(ctx context.Context, c Case, p problem) (o opinion) {
	defer func() {
		if cause := recover(); cause != nil {
			o = faulty("a panic", fmt.Sprintf("%v\n%s", cause, debug.Stack()))
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, j.timeout)
	defer cancel()
	return j.decide(ctx, c, p)
}

// A Disagreement is a case that one judge finds true and another false, or on which one goes wrong.
type Disagreement struct {
	Case     Case
	judges   []*Judge
	opinions []opinion
}

// String is a file that shows the disagreement.
func (d *Disagreement) String() string {
	var text strings.Builder
	for i, o := range d.opinions {
		verdict := o.valid.String()
		if o.fault != "" {
			verdict = o.fault
		}
		line := strings.TrimSuffix(fmt.Sprintf("%s: %s: %s", d.judges[i].Name, verdict, o.detail), ": ")
		fmt.Fprintf(&text, "// %s\n", strings.ReplaceAll(line, "\n", "\n// "))
	}
	return text.String() + d.Case.String()
}

// A Count says how one judge has fared.
type Count struct {
	Asked, True, False int
	Confirmed          int // answers that another judge gave too
	Elapsed            time.Duration
}

// A Tally has a count for each judge, by name.
type Tally map[string]Count

func (t Tally) add(judge string, o opinion, all []opinion, elapsed time.Duration) {
	count := t[judge]
	count.Asked++
	count.Elapsed += elapsed
	switch o.valid {
	case eval.True:
		count.True++
	case eval.False:
		count.False++
	}
	alike := slices.DeleteFunc(slices.Clone(all), func(other opinion) bool { return other.valid != o.valid })
	if o.valid != eval.Unknown && len(alike) > 1 {
		count.Confirmed++
	}
	t[judge] = count
}

func (t Tally) merge(other Tally) {
	for judge, more := range other {
		c := t[judge]
		t[judge] = Count{c.Asked + more.Asked, c.True + more.True, c.False + more.False, c.Confirmed + more.Confirmed, c.Elapsed + more.Elapsed}
	}
}

// Compare asks those of the judges that apply, and returns their disagreement or nil.
func Compare(ctx context.Context, c Case, judges []*Judge, tally Tally) *Disagreement {
	p, err := load(c)
	if err != nil {
		return nil // a case that is being shrunk need not be valid
	}
	judges = slices.DeleteFunc(slices.Clone(judges), func(j *Judge) bool { return !j.takes(c) })
	opinions, times := make([]opinion, len(judges)), make([]time.Duration, len(judges))
	for i, j := range judges {
		start := time.Now()
		opinions[i] = j.ask(ctx, c, p)
		times[i] = time.Since(start)
	}
	for i, j := range judges {
		tally.add(j.Name, opinions[i], opinions, times[i])
	}
	if i := slices.IndexFunc(opinions, func(o opinion) bool { return o.fault != "" }); i >= 0 {
		return &Disagreement{c, judges[i : i+1], opinions[i : i+1]}
	}
	yes := slices.IndexFunc(opinions, func(o opinion) bool { return o.valid == eval.True })
	no := slices.IndexFunc(opinions, func(o opinion) bool { return o.valid == eval.False })
	if yes < 0 || no < 0 {
		return nil
	}
	return &Disagreement{c, []*Judge{judges[yes], judges[no]}, []opinion{opinions[yes], opinions[no]}}
}

// Shrink simplifies the case for as long as the same judges disagree in the same way.
func (d *Disagreement) Shrink(ctx context.Context) *Disagreement {
	same := func(a, b opinion) bool { return a.valid == b.valid && a.fault == b.fault }
	tried := map[string]bool{d.Case.String(): true}
	for progress := true; progress; {
		progress = false
		for c := range d.Case.simpler {
			if ctx.Err() != nil {
				return d
			}
			if text := c.String(); !tried[text] {
				tried[text] = true
				other := Compare(ctx, c, d.judges, Tally{})
				progress = other != nil && slices.Equal(other.judges, d.judges) && slices.EqualFunc(other.opinions, d.opinions, same)
				if progress {
					d = other
					break
				}
			}
		}
	}
	return d
}
