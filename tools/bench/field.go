package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var expectation = regexp.MustCompile(`//\s*expect:\s*(not proved|\w+).*\n\s*theorem\s+(\w+)`)

// A score counts the theorems of a folder.
type score struct {
	all, solved                 int
	safety, safetyOurs, theirs  int // of the theorems that have Horn clauses
	onlyTheirs, wrong, disputed []string
}

// field prints a line for each theorem as soon as it is known, since the whole takes minutes.
func (b bench) field(folder string) error {
	paths, err := filepath.Glob(filepath.Join(folder, "*.par"))
	if err != nil {
		return err
	}
	var s score
	fmt.Printf("%-48s %-8s %8s  %-8s %8s  %s\n", "theorem", "parvc", "seconds", "z3 alone", "seconds", "method")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		for _, match := range expectation.FindAllStringSubmatch(string(source), -1) {
			if err := b.contest(&s, path, match[2], match[1]); err != nil {
				return err
			}
		}
	}
	fmt.Printf("\nparvc decides %d of %d. Of the %d with Horn clauses it decides %d, and z3 alone %d.\n", s.solved, s.all, s.safety, s.safetyOurs, s.theirs)
	fmt.Printf("Only z3 decides: %v\nz3 contradicts the known verdict of: %v\n", s.onlyTheirs, s.disputed)
	if len(s.wrong) > 0 {
		return errors.New("wrong verdicts: " + strings.Join(s.wrong, ", "))
	}
	return nil
}

func (b bench) contest(s *score, path, theorem, expected string) error {
	name := strings.TrimSuffix(filepath.Base(path), ".par") + " " + theorem
	if !b.rows.MatchString(name) {
		return nil
	}
	ours, err := b.verify(path, theorem)
	if err != nil {
		return err
	}
	theirs := b.hornAlone(path, theorem)
	fmt.Printf("%-48s %-8s %8.2f  %-8s %8.2f  %s\n", name, ours.Verdict, ours.cost.seconds, theirs.Verdict, theirs.cost.seconds, ours.Method+ours.Reason)
	// The problems are about fused tests, under which a racy theorem is proved.
	s.add(name, strings.Replace(expected, "not proved", "refuted", 1), strings.Replace(ours.Verdict, "racy", "proved", 1), theirs.Verdict)
	return nil
}

const noClauses = "-"

func (s *score) add(name, expected, ours, theirs string) {
	s.all++
	if ours == expected {
		s.solved++
	} else if ours != "unknown" {
		s.wrong = append(s.wrong, name)
	}
	if theirs == noClauses {
		return
	}
	s.safety++
	if ours == expected {
		s.safetyOurs++
	}
	if theirs == expected {
		s.theirs++
		if ours != expected {
			s.onlyTheirs = append(s.onlyTheirs, name)
		}
	} else if theirs != "unknown" {
		s.disputed = append(s.disputed, name)
	}
}

// hornAlone is what Z3 makes of a theorem's Horn clauses, which only a safety theorem has.
func (b bench) hornAlone(path, theorem string) answer {
	clauses := filepath.Join(b.scratch, "horn.smt2")
	if _, _, err := measure("", b.timeout, b.parvc, "compile", path, "--theorem", theorem, "--format", "horn", "-o", clauses); err != nil {
		return answer{Verdict: noClauses}
	}
	c, output, err := measure("", b.timeout, "z3", clauses)
	verdict, decided := map[string]string{"sat": "proved", "unsat": "refuted"}[strings.TrimSpace(output)]
	if err != nil || !decided {
		verdict = "unknown"
	}
	return answer{Verdict: verdict, cost: c}
}
