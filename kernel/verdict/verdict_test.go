package verdict

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

const theorems = `
const N: 0..9;
axiom N * N < 10;
var x: 0..3 = N;
var y: 0..3 = 0;
theorem Holds; run y := 1; show always y < 2;
theorem Fails; run y := 2; show always y < 2;
`

func need[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func exhaust(t *testing.T, p *Problem) *Certificate {
	t.Helper()
	_, certificate, err := p.Explore(t.Context(), explore.Options{})
	if certificate == nil {
		t.Fatalf("there is no certificate; the error is %v", err)
	}
	return certificate
}

// opened gives a case, the certificates of its claims, and its problem.
func opened(t *testing.T, file *ir.File, theorem int) (*Case, []*Certificate, *Problem) {
	t.Helper()
	c := Open(file, file.Theorems[theorem])
	claims := ir.Map(need(c.Claims(t.Context())), func(p *Problem) *Certificate { return exhaust(t, p) })
	if len(claims) == 0 {
		t.Fatal("the file claims nothing")
	}
	return c, claims, need(c.Lower(t.Context(), lower.Options{}))
}

func counterexample(t *testing.T, c *Case, p *Problem) *Witness {
	t.Helper()
	outcome, certificate, _ := p.Explore(t.Context(), explore.Options{})
	if certificate != nil {
		t.Fatal("a false theorem has a certificate")
	}
	_, witness := c.Replay(t.Context(), need(p.Run(outcome.Path)))
	return witness
}

func TestEvidenceCountsOnlyForWhatItIsAbout(t *testing.T) {
	ctx, file := t.Context(), solvertest.Load(t, theorems)
	holds, claims, problem := opened(t, file, 0)
	fails, otherClaims, otherProblem := opened(t, file, 1)
	proof, witness := exhaust(t, problem), counterexample(t, fails, otherProblem)
	side := exhaust(t, need(fails.LowerOther(ctx, file.Theorems[0], lower.Options{})))
	unclaimed := Open(file, file.Theorems[0])
	early := exhaust(t, need(unclaimed.Lower(ctx, lower.Options{})))
	for name, c := range map[string]struct {
		of           *Case
		certificates []*Certificate
		witness      *Witness
		want         Verdict
	}{
		"nothing":                  {holds, nil, nil, Unknown},
		"a proof and its claims":   {holds, append(slices.Clip(claims), proof), nil, Proved},
		"an open claim":            {holds, []*Certificate{proof}, nil, Unknown},
		"claims never asked for":   {unclaimed, []*Certificate{early}, nil, Unknown},
		"another case's claims":    {holds, append(slices.Clip(otherClaims), proof), nil, Unknown},
		"another theorem's proof":  {fails, append(slices.Clip(otherClaims), proof), nil, Unknown},
		"a side question":          {fails, append(slices.Clip(otherClaims), side), nil, Unknown},
		"empty values":             {fails, append(slices.Clip(otherClaims), &Certificate{}, nil), &Witness{}, Unknown},
		"a counterexample":         {fails, nil, witness, Refuted},
		"another's counterexample": {holds, nil, witness, Unknown},
	} {
		if d := c.of.Decide(ctx, Evidence{Certificates: c.certificates, Witness: c.witness}); d.Verdict() != c.want || d.Conflict() {
			t.Errorf("%s: %s, not %s", name, d.Verdict(), c.want)
		}
	}
	if _, w := holds.Replay(ctx, witness.Run()); w != nil {
		t.Error("a run of another program is a witness")
	}
}

func TestACounterexampleBeatsAProof(t *testing.T) {
	c, claims, p := opened(t, solvertest.Load(t, theorems), 1)
	forged := &Certificate{problem: p}
	d := c.Decide(t.Context(), Evidence{Certificates: append(claims, forged), Witness: counterexample(t, c, p)})
	if d.Verdict() != Refuted || !d.Conflict() {
		t.Errorf("%s; a conflict is seen: %t", d.Verdict(), d.Conflict())
	}
}

func TestTheSecondOpinionStopsAWrongProof(t *testing.T) {
	c, claims, p := opened(t, solvertest.Load(t, theorems), 1)
	late, cancel := context.WithCancel(t.Context())
	cancel()
	d := c.Decide(late, Evidence{Certificates: append(claims, &Certificate{problem: p})})
	if d.Verdict() != Refuted || !d.Conflict() || d.Witness() == nil {
		t.Errorf("%s; a conflict is seen: %t", d.Verdict(), d.Conflict())
	}
}

func TestOnlyAProvedTheoremIsALemma(t *testing.T) {
	ctx, file := t.Context(), solvertest.Load(t, theorems)
	holds, claims, p := opened(t, file, 0)
	options := lower.Options{Lemmas: file.Theorems[:1]}
	open := holds.Decide(ctx, Evidence{})
	if _, err := Open(file, file.Theorems[1], open).Lower(ctx, options); !errors.Is(err, ErrUnprovedLemma) {
		t.Errorf("an open lemma gives the error %v", err)
	}
	proved := holds.Decide(ctx, Evidence{Certificates: append(claims, exhaust(t, p))})
	if _, err := Open(file, file.Theorems[1], proved).Lower(ctx, options); err != nil {
		t.Error(err)
	}
}

func TestAProofMustCheckOnTheProblemsOwnSystem(t *testing.T) {
	_, _, p := opened(t, solvertest.Load(t, theorems), 1)
	options := check.Options{Chooser: instance.Chooser{}, Solver: solvertest.Find(t, "z3")}
	idle := *p.Sliced()
	idle.Transitions = nil
	if c, err := p.Check(t.Context(), vcgen.Single(&idle, ir.True), options, nil); c != nil || !errors.Is(err, ErrOtherSystem) {
		t.Errorf("a proof of another system gives the error %v", err)
	}
	c, err := p.Check(t.Context(), vcgen.Single(p.Sliced(), ir.True), options, nil)
	if _, open := errors.AsType[*Unconfirmed](err); c != nil || !open {
		t.Errorf("a wrong proof gives the error %v", err)
	}
}
