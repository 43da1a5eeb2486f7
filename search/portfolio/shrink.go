package portfolio

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/search/shrink"
	"github.com/parvc/parvc/vcgen"
)

// The least time for making a proof small, for an outline alone and under Certify, and then for wording it.
const (
	briefShrinking    = 400 * time.Millisecond
	thoroughShrinking = 20 * time.Second
	wording           = 250 * time.Millisecond
)

// shrink gives a smaller proof that the kernel has checked, or else the same one, and its outline.
func (j *job) shrink(ctx context.Context, p *proof) (*proof, *shrink.Outline) {
	j.status("making the proof small")
	started := clock.Now()
	defer func() { j.log.WithField("took", clock.Since(started)).Info("worded the proof") }()
	limited, stop := j.shrinkingTime(ctx)
	defer stop()
	share := j.pool.Join(proverWeight, 1)
	defer share.Leave()
	var outline *shrink.Outline
	err := caught(func() (err error) {
		p, outline, err = j.smaller(cores.With(limited, share), p)
		return err
	})
	if err != nil {
		j.log.WithError(err).Debug("the proof stays as it was found")
	}
	if outline == nil {
		late, stopLate := extended(ctx, windDown)
		defer stopLate()
		brief, stop := clock.WithTimeout(late, wording)
		defer stop()
		graph, _ := p.certificate.Sequents()
		outline = shrink.OutlineOf(brief, graph)
	}
	return p, outline
}

// shrinkingTime grows with the time that the proof took, and leaves half of what is left.
func (j *job) shrinkingTime(ctx context.Context) (context.Context, context.CancelFunc) {
	allowed := max(briefShrinking, clock.Since(j.started)/4)
	if j.Certify {
		allowed = max(thoroughShrinking, clock.Since(j.started))
	}
	half, stopHalf := part(ctx, 1.0/2, allowed)
	limited, stop := clock.WithTimeout(half, allowed)
	return limited, func() { stop(); stopHalf() }
}

// smaller always gives a proof, and an outline only if that has fewer clauses. Under Certify, a proof that
// keeps its clauses still loses the instances that its sequents do not need.
func (j *job) smaller(ctx context.Context, p *proof) (*proof, *shrink.Outline, error) {
	graph, _ := p.certificate.Sequents()
	options := check.Options{Chooser: instance.Chooser{}, Solver: j.Solver, Memory: j.Memory / int64(j.workers), Log: j.log}
	if len(graph.System.Families()) > 0 {
		chooser := &instantiate.Chooser{Context: ctx, Solver: j.Solver, Options: solver.Options{Memory: options.Memory, Log: j.log}}
		defer chooser.Close()
		options = onlyEased(options, chooser)
	}
	small, outline, err := shrink.Proof(ctx, graph, shrink.Options{Options: options, Thorough: j.Certify})
	if err == nil {
		var smaller *proof
		if smaller, err = j.recheck(ctx, p, small, options, len(outline.Invariants)); err == nil {
			return smaller, outline, nil
		}
	}
	if j.Certify {
		thinner, other := j.recheck(ctx, p, graph, options, 0)
		return thinner, nil, errors.Join(err, other)
	}
	return p, nil, err
}

// recheck gives p itself unless the kernel confirms the other proof, whose clauses it counts in the method unless that number is 0.
func (j *job) recheck(ctx context.Context, p *proof, other *vcgen.Proof, options check.Options, clauses int) (*proof, error) {
	if j.Certify {
		sparing, err := shrink.NewChooser(ctx, options)
		if err != nil {
			return p, err
		}
		defer sparing.Close()
		options.Chooser = sparing
	}
	certificate, err := p.certificate.Problem().Check(ctx, other, options, j.Recheck)
	if err != nil {
		return p, err
	}
	found, _, _ := strings.Cut(p.method, ";")
	if clauses > 0 && !strings.Contains(found, " "+count(clauses, "clause")) {
		found += ", cut down to " + count(clauses, "clause")
	}
	return &proof{certificate, p.engine, j.sequentsMethod(found, certificate)}, nil
}
