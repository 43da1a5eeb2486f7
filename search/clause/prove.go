package clause

import (
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/vcgen"
)

// An acceptor reports whether some clauses prove the goals for all sizes.
type acceptor func(clauses []*ir.Term) (bool, error)

// prove looks for clauses of the present level that are accepted. What is inductive in one instance may
// not be so in another, so after each rejection it consults more of them. In the end it goes on without
// the clauses that are to blame.
func (l *loop) prove(accept acceptor) (bool, error) {
	least := max(l.level.vars, 3)
	ladder := [][]int{{least}, {1, 2, least + 1}, {least + 2}}
	var rejected []*claim
	for rung := 0; ; rung++ {
		for _, size := range ladder[min(rung, len(ladder)-1)] {
			if err := l.consult(size); err != nil {
				return false, err
			}
		}
		if err := l.induce(); err != nil {
			return false, err
		}
		needed := l.needed()
		l.options.Log.Debugf("%d of %d clauses are needed in %d instances", len(needed), len(l.clauses), len(l.oracles))
		isDear := slices.ContainsFunc(needed, alternates)
		if rung == 0 && (isDear || l.options.Small) {
			continue
		}
		isNew := slices.ContainsFunc(needed, func(c *claim) bool { return !slices.Contains(rejected, c) })
		if isNew || rejected == nil {
			if accepted, err := l.offer(accept, isDear || l.options.Small); accepted || err != nil {
				return accepted, err
			}
		}
		rejected = append([]*claim{}, needed...)
		if rung >= len(ladder)-1 || !isNew && slices.ContainsFunc(needed, hasCount) {
			if err := l.refuse(needed); err != nil {
				return false, err
			}
		}
	}
}

// offer tries the clauses that are needed. It may first try the fewest, but what follows from those in one
// instance need not for all sizes.
func (l *loop) offer(accept acceptor, trim bool) (bool, error) {
	needed := l.needed()
	if trim {
		fewest, err := l.fewest()
		if err != nil {
			return false, err
		}
		if accepted, err := accept(formulas(fewest)); accepted || err != nil || len(fewest) == len(needed) {
			return accepted, err
		}
	}
	return accept(formulas(needed))
}

func hasCount(c *claim) bool { return c.cube != nil && c.cube.counts() }

// refuse drops for good some of the clauses that were inductive only in the instances. Counts are blamed
// first, since at a fixed size they imply what no law of theirs does. It gives errStuck if none is to blame.
func (l *loop) refuse(needed []*claim) error {
	if slices.ContainsFunc(needed, hasCount) {
		l.countless = true
		l.drop(slices.DeleteFunc(slices.Clone(l.clauses), func(c *claim) bool { return !hasCount(c) })...)
		return nil
	}
	failing, err := l.notInductive(formulas(needed))
	if err != nil {
		return err
	}
	blamed := slices.DeleteFunc(slices.Clone(needed), func(c *claim) bool { return !slices.Contains(failing, c.formula) })
	if len(blamed) == 0 {
		return errStuck
	}
	for _, c := range blamed {
		l.options.Log.Debug("refused ", c.formula)
		if c.cube != nil {
			l.refused = append(l.refused, c.cube)
		}
	}
	l.drop(blamed...)
	return nil
}

// refuses reports whether a cube has a count that it should not, or is over the same terms as one that was refused.
func (l *loop) refuses(c *cube) bool {
	return l.countless && c.counts() || slices.ContainsFunc(l.refused, func(d *cube) bool { return slices.Equal(c.terms(), d.terms()) })
}

// notInductive lists the clauses that are not seen to hold at the start, or after some step from where all do.
func (l *loop) notInductive(clauses []*ir.Term) ([]*ir.Term, error) {
	prover, err := check.NewProver(l.ctx, l.System, check.Options{Solver: l.options.Solver, Chooser: l.chooser, Memory: l.options.Memory, Eased: true, Limit: time.Second})
	if err != nil {
		return nil, err
	}
	defer prover.Close()
	all, steps := vcgen.Total(ir.And(clauses...)), vcgen.NewTable(l.System).From(nil)
	var failures []error
	follows := func(premise, goal *ir.Term) bool {
		holds, err := prover.Follows(premise, goal)
		failures = append(failures, err)
		return holds
	}
	failing := slices.DeleteFunc(slices.Clone(clauses), func(c *ir.Term) bool {
		c = vcgen.Total(c)
		return follows(l.System.Init, c) && !slices.ContainsFunc(steps, func(s *vcgen.Step) bool {
			return !s.Kind.Final() && s.After(c) != c && !follows(ir.And(all, s.Enabled), s.After(c))
		})
	})
	return failing, errors.Join(failures...)
}

// alternates reports whether a clause has a quantifier below its universal ones.
func alternates(c *claim) bool {
	body := c.formula
	for body.Op == ir.OpForall {
		body = body.Args[0]
	}
	return instantiate.HasQuantifier(body)
}
