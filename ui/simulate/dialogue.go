package simulate

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/ui/report"
)

const prompt = "Pick a number or a branch; Enter for any, b to go back, q to stop: "

// Converse lets the user choose each step, until the run ends or the input does.
func (s *Simulation) Converse(in io.Reader, out io.Writer, style report.Style) error {
	answers := bufio.NewScanner(in)
	for {
		now, err := s.Run()
		if err != nil {
			return err
		}
		options, err := s.previews()
		if err != nil || len(options) == 0 {
			return err
		}
		if _, err := io.WriteString(out, report.Menu(now, options, style)+prompt); err != nil {
			return err
		}
		more := answers.Scan()
		answer := strings.TrimSpace(answers.Text())
		if _, err := fmt.Fprintln(out); err != nil {
			return err
		}
		if !more || answer == "q" {
			return answers.Err()
		}
		if err := s.obey(answer, len(now.Steps)-1, options, out); err != nil {
			return err
		}
	}
}

// obey acts on an answer. Each option is a run that has the new step at the given index.
func (s *Simulation) obey(answer string, step int, options []*trace.Run, out io.Writer) error {
	pick := slices.IndexFunc(options, func(run *trace.Run) bool {
		mover := run.Steps[step].Branch
		return mover != nil && mover.Name == answer
	})
	if number, err := strconv.Atoi(answer); err == nil {
		pick = number - 1
	}
	switch {
	case answer == "":
		s.take(byChance)
	case pick >= 0 && pick < len(options):
		s.take(pick)
	case answer == "b":
		return s.replay(s.picks[:max(0, len(s.picks)-1)])
	default:
		_, err := fmt.Fprintf(out, "%q is not one of the choices.\n", answer)
		return err
	}
	return nil
}
