package invariant

import (
	"errors"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// An attempt is one engine with one language.
type attempt struct {
	name  string
	run   func(effort int) error
	extra int // how many further budgets it has, for being likelier to succeed
	from  int // the first round in which it is made
}

const (
	firstBudget   = 2000 // queries
	firstLimit    = 3000 // nodes
	firstPatience = 400 * time.Millisecond
	growth        = 3
	lastRound     = 6
)

// Search makes its attempts in turn, and again with more effort those that ran out of it. It ends
// when the findings are Safe or nothing is left to try. Its errors are the context's,
// backend.ErrMemory and a *backend.Fault, and come with the findings so far.
func (a *Analysis) Search() (Findings, error) {
	if !slices.ContainsFunc(a.system.Transitions, func(t *system.Transition) bool { return t.Kind.Final() }) {
		return Findings{Safe: true, Proof: vcgen.Single(a.system, ir.True), Method: "no invariant", Known: ir.True}, nil
	}
	open, effort := a.plan(), 1
	for round := 0; round <= lastRound && len(open) > 0 && !a.findings.Safe; round, effort = round+1, effort*growth {
		var again []attempt
		for _, at := range open {
			if round < at.from {
				again = append(again, at)
				continue
			}
			err := a.make(at, effort, round)
			switch {
			case a.findings.Safe:
				return a.findings, nil
			case a.ctx.Err() != nil:
				return a.findings, a.ctx.Err()
			case errors.Is(err, oracle.ErrBudget), errors.Is(err, ErrTooLarge):
				again = append(again, at)
			case err != nil && !errors.Is(err, errWeak):
				return a.findings, err
			}
		}
		open = again
	}
	return a.findings, nil
}

func (a *Analysis) make(at attempt, effort, round int) error {
	started := time.Now()
	a.oracle.Allow(firstBudget*effort*(1+at.extra), firstPatience*time.Duration(round+1))
	before := a.oracle.Spent()
	err := at.run(effort)
	if a.options.Log != nil {
		a.options.Log.WithFields(logrus.Fields{
			"attempt": at.name, "queries": a.oracle.Spent() - before, "took": time.Since(started), "failure": err,
		}).Debug("invariants")
	}
	return err
}
