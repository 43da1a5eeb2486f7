package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
)

// Core gives assumptions of the last Check, which was Unsat, that contradict the assertions by
// themselves. It needs Options.Cores.
func (s *Solver) Core() ([]*ir.Term, error) {
	if err := s.expect(Unsat); err != nil || len(s.assuming) == 0 {
		return nil, err
	}
	if !s.options.Cores {
		return s.coreByDeletion()
	}
	reply, err := s.Ask("(get-unsat-assumptions)")
	if err != nil {
		return nil, err
	}
	core := ir.Map(reply.List, func(x smtlib.Sexp) *ir.Term {
		if x.Is("not", 1) {
			return s.assumed["(not "+x.List[1].Atom+")"]
		}
		return s.assumed[x.Atom]
	})
	if reply.Atom != "" || slices.Contains(core, nil) {
		s.fail(errors.New("returned a core that is not among the assumptions"))
		return nil, s.err
	}
	return core, nil
}

// coreByDeletion drops ever shorter stretches of the assumptions, wherever the rest is still unsatisfiable.
func (s *Solver) coreByDeletion() ([]*ir.Term, error) {
	core := s.assuming
	for stretch := len(core); stretch > 0; stretch /= 2 {
		for i := 0; i < len(core); {
			rest := slices.Concat(core[:i], core[min(i+stretch, len(core)):])
			switch answer, err := s.Check(s.limit, rest...); {
			case err != nil:
				return nil, err
			case answer == Unsat:
				core = rest
			default:
				i += stretch
			}
		}
	}
	return core, nil
}

// givesCores reports whether a solver has `get-unsat-assumptions`. One that we do not know is tried out, once.
func (c *Command) givesCores(ctx context.Context) bool {
	if c.isKnown() {
		return true
	}
	c.trying.Lock()
	defer c.trying.Unlock()
	if !c.tried {
		c.cores = triedForCores(ctx, c)
		c.tried = ctx.Err() == nil
	}
	return c.cores
}

func triedForCores(ctx context.Context, command *Command) bool {
	s, err := start(ctx, command, Options{Cores: true})
	if err != nil {
		return false
	}
	defer s.Close()
	p := ir.NewVar("p", ir.Bool, ir.Static).Term()
	s.Assert(ir.Not(p))
	if answer, _ := s.Check(patience, p); answer != Unsat {
		return false
	}
	core, _ := s.Core()
	return len(core) == 1
}
