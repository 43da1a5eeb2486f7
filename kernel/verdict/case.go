package verdict

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/modality"
	"github.com/parvc/parvc/lower"
)

// A Case is a theorem that is being decided. Once Claims has returned, it is safe for concurrent use.
type Case struct {
	// Modalities decides each nested `box` and `diamond`, whatever the options of a lowering name for that.
	Modalities modality.Decider

	file    *ir.File
	theorem *ir.Theorem
	lemmas  []*ir.Theorem // those that may be assumed
	fused   *Case         // the case of which this one is Unfused, if any

	claims      []*Problem
	claimsKnown bool

	hunt   sync.Once
	hunted func() *Witness
}

// Open starts on a theorem. The theorems of the same file that the decisions prove may serve as its lemmas.
func Open(file *ir.File, theorem *ir.Theorem, earlier ...Decision) *Case {
	c := &Case{file: file, theorem: theorem}
	for _, d := range earlier {
		if d.verdict == Proved && d.of.file == file && d.of.theorem.Unfit(theorem) == "" {
			c.lemmas = append(c.lemmas, d.of.theorem)
		}
	}
	return c
}

// ErrUnprovedLemma is wrapped by the error for a lowering that would assume a theorem which is not proved.
var ErrUnprovedLemma = errors.New("a lemma is not proved")

// ErrShallow is the error for a lowering that would leave runs out, where its certificate bears on a verdict.
var ErrShallow = errors.New("a shallow unfolding proves nothing")

// Claims gives the problems of the declarations. The theorem is proved only once each has a certificate.
func (c *Case) Claims(ctx context.Context) ([]*Problem, error) {
	claims, err := lower.Claims(ctx, c.file, c.theorem)
	if err != nil {
		return nil, err
	}
	c.claims = ir.Map(claims, func(claim lower.Claim) *Problem {
		p := newProblem(c, ofClaim, claim.System)
		p.claim = &claim
		return p
	})
	c.claimsKnown = true
	return slices.Clone(c.claims), nil
}

// Lower gives a problem whose certificate proves the theorem.
func (c *Case) Lower(ctx context.Context, options lower.Options) (*Problem, error) {
	return c.lower(ctx, ofTheorem, c.file, c.theorem, options)
}

// LowerGeneral is Lower for the reading of the file that leaves its large constants open, of which the
// theorem is one instance. It also gives those constants. The problem is nil if there is no such reading.
func (c *Case) LowerGeneral(ctx context.Context, options lower.Options) (*Problem, []*ir.Var, error) {
	return c.lowerReading(ctx, c.file.General, options)
}

// LowerAnySize is LowerGeneral for the reading that leaves the sizes of the `each`es open.
func (c *Case) LowerAnySize(ctx context.Context, options lower.Options) (*Problem, []*ir.Var, error) {
	return c.lowerReading(ctx, c.file.AnySize, options)
}

// LowerSummarised is Lower for the reading that summarises store buffers. The problem is nil if there is none.
func (c *Case) LowerSummarised(ctx context.Context, options lower.Options) (*Problem, error) {
	p, _, err := c.lowerReading(ctx, c.file.Summarised, options)
	return p, err
}

func (c *Case) lowerReading(ctx context.Context, read func() *ir.General, options lower.Options) (*Problem, []*ir.Var, error) {
	place := slices.Index(c.file.Theorems, c.theorem)
	if len(options.Lemmas) > 0 || place < 0 || read == nil {
		return nil, nil, nil
	}
	general := read()
	if general == nil {
		return nil, nil, nil
	}
	p, err := c.lower(ctx, ofTheorem, general.File, general.Theorems[place], options)
	return p, general.Opened, err
}

// LowerGivens gives a problem whose counterexamples are the runs of the givens, or of just those
// conjuncts of them that are kept. Its certificate makes a proved theorem vacuous.
func (c *Case) LowerGivens(ctx context.Context, keep func(*ir.Term) bool, options lower.Options) (*Problem, error) {
	var givens []ir.Clause
	for _, given := range c.theorem.Givens {
		givens = append(givens, keptConjuncts(given, keep)...)
	}
	options.Whole = true
	return c.lower(ctx, ofGivens, c.file, Variant(c.theorem, givens, ir.False), options)
}

func keptConjuncts(given ir.Clause, keep func(*ir.Term) bool) []ir.Clause {
	if keep(given.Term) {
		return []ir.Clause{given}
	}
	var kept []ir.Clause
	if given.Term.Op == ir.OpAnd {
		for _, part := range given.Term.Args {
			kept = append(kept, keptConjuncts(ir.Clause{Term: part, Span: given.Span}, keep)...)
		}
	}
	return kept
}

// Variant is a theorem with other givens and another goal, and without the hints that no longer apply.
func Variant(theorem *ir.Theorem, givens []ir.Clause, goal *ir.Term) *ir.Theorem {
	other := *theorem
	other.Givens, other.Goal.Term = givens, goal
	other.Decreases, other.Using = nil, nil
	if !slices.ContainsFunc(givens, func(c ir.Clause) bool { return c.Term.Has(ir.HasProgram) }) {
		other.Invariants = nil
	}
	return &other
}

// LowerOther gives the problem of some other theorem of the file. Its certificate bears on no verdict.
func (c *Case) LowerOther(ctx context.Context, other *ir.Theorem, options lower.Options) (*Problem, error) {
	return c.lower(ctx, ofOther, c.file, other, options)
}

func (c *Case) lower(ctx context.Context, about subject, file *ir.File, theorem *ir.Theorem, options lower.Options) (*Problem, error) {
	if options.Recursion.Shallow && about != ofOther {
		return nil, ErrShallow
	}
	for _, lemma := range options.Lemmas {
		if !slices.Contains(c.lemmas, lemma) {
			return nil, fmt.Errorf("%w: %s", ErrUnprovedLemma, lemma.Name)
		}
	}
	options.Modal = c.Modalities.Decide
	sys, err := lower.Theorem(ctx, file, theorem, options)
	if err != nil {
		return nil, err
	}
	return newProblem(c, about, sys), nil
}
