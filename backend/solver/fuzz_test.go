package solver

import (
	"bufio"
	"context"
	"strings"
	"testing"
)

// FuzzAnswers takes any text as a solver's output. Only a plain `unsat` before the marker may be read as one.
func FuzzAnswers(f *testing.F) {
	f.Add("unsat\n" + endOfAnswer + "\n")
	f.Add("(error \"a \"\"b\"\" (\")\nunsat\n\"" + endOfAnswer + "\"\n")
	stopped, stop := context.WithCancel(context.Background())
	stop()
	f.Fuzz(func(t *testing.T, text string) {
		reader := &process{ctx: stopped, output: bufio.NewReaderSize(strings.NewReader(text), 32)}
		if answer, err := reader.read(shortAnswer); err == nil && answer == "unsat" {
			if before, _, found := strings.Cut(text, endOfAnswer); !found || strings.TrimSpace(strings.TrimRight(before, "\" \r\n")) != "unsat" {
				t.Errorf("%q is read as unsat", text)
			}
		}
	})
}
