package soak

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/parvc/parvc/kernel/eval"
)

// A spinner has SPIN decide Plain theorems. It needs spin and gcc.
type spinner struct {
	dir string // for its files

	compiled []string // the cases that the verifier in dir holds, as source
}

// judge compiles one verifier for all the Plain cases once it is asked about the first. Any other
// case gets a verifier of its own.
func (s *spinner) judge(cases []Case) *Judge {
	plain := func(c Case) bool { return c.Family == Plain }
	cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !plain(c) })
	decide := func(ctx context.Context, c Case, _ problem) opinion {
		if source := c.String(); !slices.Contains(s.compiled, source) {
			together := []Case{c}
			if i := slices.IndexFunc(cases, func(other Case) bool { return other.String() == source }); i >= 0 {
				together = cases[i:min(len(cases), i+modelLimit)]
			}
			if err := s.compile(ctx, together); err != nil {
				return faulty("an error in SPIN", err)
			}
		}
		return s.verify(ctx, slices.Index(s.compiled, c.String()))
	}
	return &Judge{Name: "SPIN", Every: 1, timeout: 2 * time.Minute, applies: plain, decide: decide}
}

// modelLimit keeps a file within SPIN's 255 types of process.
const modelLimit = 45

func (s *spinner) compile(ctx context.Context, cases []Case) error {
	s.compiled = nil
	var text, starts strings.Builder
	text.WriteString("c_decl { \\#include <stdlib.h>\n}\nbyte theorem;\n")
	for i, c := range cases {
		p, err := load(c)
		if err != nil {
			return err
		}
		declarations, processes := translate(p, fmt.Sprint("t", i))
		text.WriteString(declarations)
		fmt.Fprintf(&starts, ":: theorem == %d -> run %s()\n", i, strings.Join(processes, "(); run "))
	}
	text.WriteString("ltl checks { [] (theorem < 255) }\n") // which is true, and watches every state
	// Under fairness pan does not stutter at the end of a run by itself, so init idles for ever.
	fmt.Fprintf(&text, "init { atomic { c_code { now.theorem = atoi(getenv(\"THEOREM\")); }; if\n%sfi }; do :: theorem = theorem od }\n", &starts)
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(s.dir, "model.pml"), []byte(text.String()), 0o600); err != nil {
		return err
	}
	for _, command := range [][]string{{"spin", "-a", "model.pml"}, {"gcc", "-w", "-DNOREDUCE", "-DNFAIR=3", "-DVECTORSZ=2048", "-o", "pan", "pan.c"}} {
		if output, err := s.command(ctx, command...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command[0], err, output)
		}
	}
	for _, c := range cases {
		s.compiled = append(s.compiled, c.String())
	}
	return nil
}

func (s *spinner) command(ctx context.Context, words ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir = s.dir
	return command
}

// verify makes one search for a failing check, since a claim may cut a search short, and one for the
// goal. Only the output of pan tells how they went: it exits with 0 on a violation, and reports no
// errors after a search that was too deep.
func (s *spinner) verify(ctx context.Context, theorem int) opinion {
	for _, claim := range [][]string{{"-N", "checks"}, {"-a", "-f", "-N", fmt.Sprint("t", theorem)}} {
		command := s.command(ctx, append([]string{filepath.Join(s.dir, "pan"), "-n", "-w14", "-m100000"}, claim...)...)
		command.Env = append(os.Environ(), fmt.Sprint("THEOREM=", theorem))
		output, err := command.CombinedOutput()
		says := func(phrases ...string) bool {
			return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(string(output), phrase) })
		}
		switch {
		case says("assertion violated", "acceptance cycle (", "end state in claim reached"):
			return opinion{valid: eval.False, detail: strings.Join(claim, " ")}
		case says("max search depth too small") || ctx.Err() != nil:
			return opinion{}
		case err != nil || says("Search not completed") || !says("errors: 0") || says("(checks)") && says("depth reached 0,"):
			return faulty("an error in SPIN", fmt.Sprintf("%v\n%s", err, output))
		}
	}
	return opinion{valid: eval.True}
}
