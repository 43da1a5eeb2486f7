package portfolio

import (
	"context"
	"slices"
	"strconv"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// mostBareNodes is the largest graph on which a proof without invariants is laid out.
const mostBareNodes = 200

// explain adds the sequent that is still open, and under Certify the proof or the best attempt at one.
func (j *job) explain(ctx context.Context, r *Result, e *findings) {
	ctx, stop := extended(ctx, windDown+explaining)
	defer stop()
	f := e.decisive(r.Verdict())
	if r.Verdict() == verdict.Vacuous {
		f = e.theorem
	}
	if j.Certify {
		j.attach(ctx, r, e, f)
	}
	if r.Verdict() != verdict.Unknown || r.Open != nil || f.attempt == nil || f.fault != nil {
		return
	}
	j.status("looking for the step that is still open")
	options := check.Options{Chooser: instance.Chooser{}, Solver: j.Solver, Memory: j.Memory / int64(j.workers), Log: j.log, Limit: explaining / 3}
	if _, open, err := check.Proof(ctx, j.theorem.Name, f.attempt, options); err == nil {
		r.Open, r.Advice = open, j.advice(f, open)
	}
	if r.Open != nil && r.Open.Irrational && !f.reach.irrational {
		r.Reason += " " + sentence(irrationalRun)
	}
}

// attach gives a result the sequents that it rests on.
func (j *job) attach(ctx context.Context, r *Result, e *findings, f *finding) {
	if r.Conflict() {
		return
	}
	r.Proof, r.Conditions = j.sequents(ctx, f)
	r.Certified = f.bySequents()
	if !f.empty() {
		return
	}
	for i, claim := range e.claims {
		_, conditions := j.sequents(ctx, claim)
		conditions.Theorem += ".declaration" + strconv.Itoa(i+1)
		r.Premises = append(r.Premises, conditions)
		r.Certified = r.Certified && claim.bySequents()
	}
	for _, lemma := range j.lemmas {
		if slices.Contains(f.system.Lemmas, lemma.theorem) {
			r.Premises = slices.Concat(r.Premises, lemma.result.Premises, []*vcgen.Conditions{lemma.result.Conditions})
			r.Certified = r.Certified && lemma.result.Certified
		}
	}
}

func (j *job) sequents(ctx context.Context, f *finding) (*vcgen.Proof, *vcgen.Conditions) {
	if f.bySequents() {
		return j.shownSequents(f.proof.certificate)
	}
	proof := f.attempt
	if f.system != nil && (proof == nil || f.refutes()) {
		sliced := system.Slice(f.system)
		var err error
		if proof, err = flow.Graph(ctx, sliced, mostBareNodes); err != nil {
			proof = vcgen.Single(sliced, ir.True)
		}
	}
	if proof != nil {
		if conditions, err := vcgen.Generate(ctx, j.theorem.Name, proof, instance.Chooser{}); err == nil {
			return proof, conditions
		}
	}
	return nil, unattempted(j.theorem)
}

// shownSequents has at least one, since a script without a query would look like one that had gone wrong.
func (j *job) shownSequents(certificate *verdict.Certificate) (*vcgen.Proof, *vcgen.Conditions) {
	graph, conditions := certificate.Sequents()
	if len(conditions.Sequents) == 0 {
		conditions = only(j.theorem, "trivial", "simplification leaves nothing to prove", ir.True)
	}
	return graph, conditions
}

// unattempted stands in for the sequents of a theorem that got no further, so that they cannot pass.
func unattempted(theorem *ir.Theorem) *vcgen.Conditions {
	return only(theorem, "open", "no proof was found", ir.False)
}

func only(theorem *ir.Theorem, name, about string, goal *ir.Term) *vcgen.Conditions {
	s := vcgen.Sequent{Name: name, About: about, Span: theorem.Span, Node: -1, Goal: goal, Rest: goal}
	return &vcgen.Conditions{Theorem: theorem.Name, Sequents: []vcgen.Sequent{s}}
}
