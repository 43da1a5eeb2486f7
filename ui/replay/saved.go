package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Record is what `verify --json` or `run --json` printed.
type Record struct {
	Defines []string // the settings of -D, if the release wrote them down
	Under   ir.Model // likewise
	Results []Saved  // those that have a run
}

// A Saved is one run, as far as a replay needs it. Theorem is empty for one that `run --json` printed.
type Saved struct {
	File, Theorem, Verdict string
	Trace                  *savedTrace
}

type savedState map[string]datum

type savedTrace struct {
	Constants, Functions, Next savedState
	Steps                      []savedStep
	Loop                       *int
	Ends                       bool
	Failure                    *struct {
		Step    int
		Message string
	}
}

type savedStep struct {
	State, After, Locals, At savedState
	Blocked                  bool
	Line                     int
	Branch                   string
	Arrived                  json.RawMessage
}

// Read decodes a record. It fails if there is no run in it.
func Read(data []byte) (*Record, error) {
	var either struct {
		Record
		savedTrace
	}
	if err := json.Unmarshal(data, &either); err != nil {
		return nil, placed(data, err)
	}
	if either.Under != ir.Unstated && !slices.Contains(ir.Models, either.Under) {
		return nil, fmt.Errorf("it names the model %.20q, which does not exist", either.Under)
	}
	record := &Record{Defines: either.Defines, Under: either.Under}
	if either.Steps != nil {
		either.Results = []Saved{{Trace: &either.savedTrace}}
	}
	for _, saved := range either.Results {
		if saved.Trace == nil {
			continue
		}
		if err := saved.Trace.check(); err != nil {
			return nil, err
		}
		record.Results = append(record.Results, saved)
	}
	if len(record.Results) == 0 {
		return nil, errors.New("it holds no run; `verify --json` saves one for each refuted theorem")
	}
	return record, nil
}

func placed(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is not JSON: line %d: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("it is not what --json prints: line %d has an unexpected %s", line(mismatch.Offset), mismatch.Value)
	}
	return err
}

func (t *savedTrace) check() error {
	switch n := len(t.Steps); {
	case t.Loop != nil && (*t.Loop < 0 || *t.Loop >= n):
		return fmt.Errorf("a run loops back to entry %d, and has %d", *t.Loop, n)
	case n == 0 && t.Failure == nil:
		return errors.New("a run has no steps")
	case n > 0 && t.Failure != nil && (t.Failure.Step < 0 || t.Failure.Step >= n):
		return fmt.Errorf("a run fails in entry %d, and has %d", t.Failure.Step, n)
	}
	return nil
}

// hasNoState reports whether the run may be the failure of a declaration, which has constants alone.
func (t *savedTrace) hasNoState() bool {
	return len(t.Steps) == 0 || t.Failure != nil && len(t.Steps) == 1 && len(t.Steps[0].State) == 0
}

// moves is the number of system steps.
func (t *savedTrace) moves() int {
	if t.Loop != nil {
		return len(t.Steps)
	}
	return len(t.Steps) - 1
}
