package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/sirupsen/logrus"
	"github.com/spf13/cobra"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/lower/pass"
	"github.com/parvc/parvc/search/portfolio"
)

// searchFlags steer the search for a proof.
type searchFlags struct {
	timeout         duration
	memory          size
	jobs            int
	solver, recheck string
	engines         []portfolio.Engine
	noReduction     bool
	without         pass.Set
}

func (s *searchFlags) register(cmd *cobra.Command) {
	s.timeout = duration(time.Minute)
	flags := cmd.Flags()
	flags.Var(&s.timeout, "timeout", "give up on each theorem after this time; 0 for never")
	flags.Var(&s.memory, "memory", "bound the searches and their solvers (default half of the machine or its cgroup)")
	flags.IntVarP(&s.jobs, "jobs", "j", 0, "use `N` cores (default all)")
	flags.StringVar(&s.solver, "solver", "", "the `SOLVER`: z3, cvc5 or 'COMMAND ARGS' (default z3, or else cvc5)")
	flags.StringVar(&s.recheck, "recheck", "", "have a second `SOLVER` confirm the sequents")
	flags.BoolVar(&s.noReduction, "no-reduction", false, "turn off partial-order, symmetry and schedule reduction")
	choiceFlag(cmd, "no-pass", "turn off this optimisation of the lowering; may be repeated", "", pass.Names(), func(p pass.Name) { s.without = append(s.without, p) })
	choiceFlag(cmd, "engine", "run only this search; may be repeated", "", portfolio.Engines, func(e portfolio.Engine) { s.engines = append(s.engines, e) })
	for _, flag := range []string{"solver", "recheck"} {
		completeWith(cmd, flag, cobra.FixedCompletions([]string{"z3", "cvc5"}, cobra.ShellCompDirectiveDefault))
	}
}

func (s *searchFlags) options(cmd *cobra.Command) (portfolio.Options, error) {
	options := portfolio.Options{
		Timeout: time.Duration(s.timeout), Jobs: s.jobs, Memory: int64(s.memory),
		Engines: s.engines, NoReduction: s.noReduction, Without: s.without, Log: logger(cmd),
	}
	if s.jobs < 0 {
		return options, errors.New("--jobs takes a number of cores")
	}
	if s.jobs > 0 {
		runtime.GOMAXPROCS(s.jobs) // which also binds the collector, and the searches between their queries
	}
	if options.Memory == 0 {
		options.Memory = defaultMemory()
	}
	if options.Memory > 0 {
		debug.SetMemoryLimit(options.Memory / 3 * 2) // the rest is for the solvers
	}
	var err error
	options.Solver, err = solver.Find(s.solver)
	switch {
	case err == nil || s.solver == "":
	case errors.Is(err, solver.ErrMissing):
		// Finite theorems are still decided, and each of the others has a fault that names the solver.
		fmt.Fprintln(os.Stderr, "parvc: warning: --solver:", err)
		options.Solver = &solver.Command{Name: s.solver, Argv: []string{s.solver}}
	default:
		return options, fmt.Errorf("--solver: %w", err)
	}
	if s.recheck != "" {
		if options.Recheck, err = solver.Find(s.recheck); err != nil {
			return options, fmt.Errorf("--recheck: %w", err)
		}
	}
	return options, nil
}

// defaultMemory is 0 where the size of the machine is not known.
func defaultMemory() int64 {
	total, _ := memlimit.FromSystem()
	if group, err := memlimit.FromCgroup(); err == nil && group > 0 && (total == 0 || group < total) {
		total = group
	}
	return int64(total / 2)
}

func logger(cmd *cobra.Command) logrus.FieldLogger {
	if !isVerbose(cmd) {
		return nil
	}
	log := logrus.New()
	log.Out, log.Level = os.Stderr, logrus.DebugLevel
	log.Formatter = &logrus.TextFormatter{TimestampFormat: "15:04:05.000", FullTimestamp: true, DisableColors: os.Getenv("NO_COLOR") != ""}
	return log
}
