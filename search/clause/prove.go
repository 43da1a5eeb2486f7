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
	const lastRung = 2
	var rejected []*claim
	for rung, refusals := 0, 0; ; rung++ {
		if err := l.climb(min(rung, lastRung), rung == lastRung); err != nil {
			return false, err
		}
		needed := l.needed()
		l.options.Log.Debugf("%d of %d clauses are needed in %d instances", len(needed), len(l.clauses), len(l.steppers))
		isDear := slices.ContainsFunc(needed, func(c *claim) bool { return c.cube != nil && c.cube.table.inner != nil })
		if rung == 0 && isDear {
			continue
		}
		isNew := rejected == nil || slices.ContainsFunc(needed, func(c *claim) bool { return !slices.Contains(rejected, c) })
		if isNew || l.chooser.Shallow {
			l.chooser.Shallow = isNew && rung < lastRung && !slices.ContainsFunc(needed, alternates)
			accepted, err := l.offer(accept, isDear || len(l.steppers) == 1 && l.steppers[0].isCheap())
			if accepted || err != nil {
				return accepted, err
			}
		}
		rejected = append([]*claim{}, needed...)
		if rung < lastRung && (isNew || !slices.ContainsFunc(needed, hasCount)) {
			continue
		}
		refusals++
		if refusals > l.level.refusals {
			return false, errStuck
		}
		if err := l.refuse(needed); err != nil {
			return false, err
		}
	}
}

// climb adds the steppers of one rung, and makes the clauses inductive in all.
func (l *loop) climb(rung int, roomy bool) error {
	least := max(l.level.vars, l.level.least, 3)
	for _, size := range [][]int{{least}, {0, 1, 2, least + 1}, {least + 2}}[rung] {
		if err := l.consult(size); err != nil {
			return err
		}
	}
	if roomy {
		if err := l.consultRoomy(least); err != nil {
			return err
		}
	}
	err := l.induce()
	l.attempts /= 2
	return err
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

// isAboutNeighbours reports whether a learnt clause reads a cell at a fixed distance from one of its variables.
func isAboutNeighbours(c *claim) (found bool) {
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpSelect && t.Args[1].Op == ir.OpAdd {
			parts := ir.AsLinear(t.Args[1]).Parts
			found = found || len(parts) == 1 && parts[0].Term.Op == ir.OpVar && parts[0].Term.Var.Role == ir.Bound
		}
		return !found
	}, c.formula)
	return found && c.cube != nil
}

// refuse drops for good some of the clauses that were inductive only in the instances. At a fixed size,
// counts and existentials imply what no sequent can show, so those that a failing claim rests on are
// blamed before the claim itself. It gives errStuck if none is to blame.
func (l *loop) refuse(needed []*claim) error {
	if slices.ContainsFunc(needed, hasCount) {
		l.countless = true
		l.drop(slices.DeleteFunc(slices.Clone(l.clauses), func(c *claim) bool { return !hasCount(c) })...)
		return nil
	}
	failing, err := l.notInductive(needed)
	if err != nil {
		return err
	}
	suspects := failing
	if len(failing) == 0 {
		suspects = l.goals
	}
	var supports []*claim
	for _, c := range suspects {
		for _, o := range l.steppers {
			supports = append(supports, o.needs[c]...)
		}
	}
	blamed := failing
	if dear := slices.DeleteFunc(slices.Clone(supports), func(c *claim) bool { return c.length() == 0 }); len(dear) > 0 {
		blamed = []*claim{slices.MaxFunc(dear, func(c, d *claim) int { return c.length() - d.length() })}
	} else if len(failing) == 0 { // a chain of clauses about neighbours spans only a small instance
		blamed = slices.DeleteFunc(slices.Clone(needed), func(c *claim) bool { return !slices.Contains(supports, c) || !isAboutNeighbours(c) })
	}
	if len(blamed) == 0 {
		return errStuck
	}
	for _, c := range blamed {
		l.options.Log.Debug("refused ", c.formula)
		if c.cube != nil {
			l.refused = append(l.refused, c.cube.terms)
		}
	}
	l.drop(blamed...)
	return nil
}

// refuses reports whether a cube has a count that it should not, or is over the same terms as one that was refused.
func (l *loop) refuses(c *cube) bool {
	return l.countless && c.counts() || len(l.refused) > 0 && slices.Contains(l.refused, c.spellTerms())
}

// notInductive lists the clauses that are not seen to hold at the start, or after some step from where all do.
func (l *loop) notInductive(clauses []*claim) ([]*claim, error) {
	l.chooser.Shallow = !slices.ContainsFunc(clauses, alternates)
	defer func() { l.chooser.Shallow = false }()
	prover, err := check.NewProver(l.ctx, l.System, check.Options{Solver: l.options.Solver, Chooser: l.chooser, Memory: l.options.Memory, Eased: true, Limit: time.Second})
	if err != nil {
		return nil, err
	}
	defer prover.Close()
	all, steps := vcgen.Total(ir.And(formulas(clauses)...)), vcgen.NewTable(l.System).From(nil)
	var failures []error
	follows := func(premise, goal *ir.Term) bool {
		holds, err := prover.Follows(premise, goal)
		failures = append(failures, err)
		return holds
	}
	failing := slices.DeleteFunc(slices.Clone(clauses), func(clause *claim) bool {
		c := vcgen.Total(clause.formula)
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
