package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A cost is what one run took. Its memory is the peak of the largest process in it.
type cost struct{ seconds, megabytes float64 }

func (c cost) then(d cost) cost { return cost{c.seconds + d.seconds, max(c.megabytes, d.megabytes)} }

func (c cost) over(d cost) cost { return cost{c.seconds / d.seconds, c.megabytes / d.megabytes} }

// median takes time and memory each by itself.
func median(costs []cost) cost {
	middle := func(part func(cost) float64) float64 {
		values := make([]float64, len(costs))
		for i, c := range costs {
			values[i] = part(c)
		}
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return cost{middle(func(c cost) float64 { return c.seconds }), middle(func(c cost) float64 { return c.megabytes })}
}

// A pair is two things measured in turn, so that a busy moment weighs on both.
type pair struct{ tops, bottoms, ratios []cost }

func (p *pair) add(top, bottom cost) {
	p.tops, p.bottoms, p.ratios = append(p.tops, top), append(p.bottoms, bottom), append(p.ratios, top.over(bottom))
}

// compare measures two things in turn, as often as the settings say.
func (b bench) compare(top, bottom func() (cost, error)) (pair, error) {
	var p pair
	for range b.runs {
		t, topErr := top()
		u, bottomErr := bottom()
		if err := errors.Join(topErr, bottomErr); err != nil {
			return p, err
		}
		p.add(t, u)
	}
	return p, nil
}

// measure runs a command in a folder, and gives its standard output even if it fails.
func measure(folder string, limit time.Duration, argv ...string) (cost, string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = folder, &stdout, &stderr, time.Second
	start := time.Now()
	err := cmd.Run()
	c := cost{seconds: time.Since(start).Seconds()}
	if cmd.ProcessState != nil {
		c.megabytes = peakMegabytes(cmd.ProcessState)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", strings.Join(argv, " "), errors.Join(ctx.Err(), err), &stderr)
	}
	return c, stdout.String(), err
}

// An answer is what `parvc verify --json` says of one theorem.
type answer struct {
	Theorem, Verdict, Method, Reason string
	cost                             cost
}

func (b bench) verify(file, theorem string, flags ...string) (answer, error) {
	argv := append([]string{b.parvc, "verify", file, "--theorem", theorem, "--json", "--timeout", b.timeout.String()}, flags...)
	c, output, failure := measure("", 4*b.timeout, argv...)
	var report struct{ Results []answer }
	if err := json.Unmarshal([]byte(output), &report); err != nil {
		return answer{}, errors.Join(failure, err)
	}
	for _, a := range report.Results {
		if a.Theorem == theorem {
			a.cost = c
			return a, nil
		}
	}
	return answer{}, fmt.Errorf("%s has no result for %s", file, theorem)
}

// prove is verify for a theorem that must be proved.
func (b bench) prove(file, theorem string, flags ...string) (answer, error) {
	a, err := b.verify(file, theorem, flags...)
	if err == nil && a.Verdict != "proved" {
		err = fmt.Errorf("%s %s %s is %s: %s", file, theorem, strings.Join(flags, " "), a.Verdict, a.Reason)
	}
	return a, err
}

// proveInText is prove with the default output. That leaves out making the proof small, which `--json` asks for.
func (b bench) proveInText(file, theorem string, flags ...string) (cost, error) {
	argv := append([]string{b.parvc, "verify", file, "--theorem", theorem, "--timeout", b.timeout.String()}, flags...)
	c, output, err := measure("", 4*b.timeout, argv...)
	if err == nil && !strings.HasPrefix(output, "proved "+theorem+" ") {
		err = fmt.Errorf("%s %s %s is not proved:\n%s", file, theorem, strings.Join(flags, " "), output)
	}
	return c, err
}
