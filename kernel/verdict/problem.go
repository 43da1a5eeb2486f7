package verdict

import (
	"sync"
	"sync/atomic"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/lower"
)

// A subject is what the system of a problem stands for.
type subject uint8

const (
	ofOther     subject = iota // a side question
	ofClaim                    // something that a declaration claims
	ofTheorem                  // the theorem, or one that implies it
	ofGivens                   // some of its givens, with the goal false
	ofContracts                // its givens, which fail where they call what cannot be met
)

// A Problem is whether a system that the kernel has lowered has a counterexample.
type Problem struct {
	of     *Case
	about  subject
	system *system.System
	sliced func() *system.System
	claim  *lower.Claim
	unmet  atomic.Pointer[UnmetCall]
}

func newProblem(c *Case, about subject, sys *system.System) *Problem {
	sliced := sync.OnceValue(func() *system.System { return system.SliceWithHints(sys) })
	return &Problem{of: c, about: about, system: sys, sliced: sliced}
}

// System is the whole system, in which paths are told. It must not be changed.
func (p *Problem) System() *system.System { return p.system }

// Sliced is the part of the system that matters, of which proofs speak.
func (p *Problem) Sliced() *system.System { return p.sliced() }

// Claim is what the problem stands for if it is about a declaration, and else nil.
func (p *Problem) Claim() *lower.Claim { return p.claim }

// Run tells a path of the system in the author's terms.
func (p *Problem) Run(path *system.Path) (*trace.Run, error) {
	if p.claim != nil {
		return p.claim.Run(path)
	}
	run, err := p.system.Run(path)
	if err == nil {
		p.noteUnmetCall(run)
	}
	return run, err
}
