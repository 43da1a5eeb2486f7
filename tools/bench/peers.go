package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const peersFolder = "tools/bench/peers"

// A peer is another tool on its own encoding of a problem. It gives what its user waits for, and
// the search alone.
type peer interface {
	run(b bench) (whole, search cost, err error)
	String() string
}

// spin is SPIN with partial-order reduction on: generating a verifier, compiling it and running it.
type spin struct{ model, defines, compileFlags, searchFlags string }

func (s spin) String() string { return "SPIN " + s.model + " " + s.defines }

func (s spin) run(b bench) (whole, search cost, err error) {
	model, err := filepath.Abs(filepath.Join(peersFolder, s.model))
	if err != nil {
		return whole, search, err
	}
	var output string
	for _, argv := range [][]string{
		slices.Concat([]string{"spin"}, strings.Fields(s.defines), []string{"-a", model}),
		slices.Concat([]string{"gcc", "-O2", "-o", "pan", "pan.c"}, strings.Fields(s.compileFlags)),
		slices.Concat([]string{"./pan"}, strings.Fields(s.searchFlags)),
	} {
		if search, output, err = measure(b.scratch, 6*b.timeout, argv...); err != nil {
			return whole, search, err
		}
		whole = whole.then(search)
	}
	return whole, search, readPan(output)
}

// readPan accepts only a complete search that found nothing. The exit status of pan tells neither.
func readPan(output string) error {
	for _, sign := range []string{"Search not completed", "max search depth too small", "out of memory", "reached -DMEMLIM"} {
		if strings.Contains(output, sign) {
			return fmt.Errorf("pan cut its search short: %s", sign)
		}
	}
	if !strings.Contains(output, "errors: 0\n") {
		return errors.New("pan does not report `errors: 0`:\n" + output)
	}
	return nil
}

// spacer is Z3 on Horn clauses written directly for an algorithm.
type spacer struct{ clauses string }

func (s spacer) String() string { return "z3 " + s.clauses }

func (s spacer) run(b bench) (whole, search cost, err error) {
	whole, output, err := measure(peersFolder, 6*b.timeout, "z3", s.clauses)
	if err == nil && strings.TrimSpace(output) != "sat" {
		err = fmt.Errorf("%s answers %q, not sat", s, output)
	}
	return whole, whole, err
}
