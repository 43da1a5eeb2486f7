package portfolio

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
)

// conclude puts the verdict and its grounds into words.
func (j *job) conclude(ctx context.Context, e *findings) *Result {
	r := &Result{Theorem: j.theorem, Decision: j.kernel.Decide(ctx, e.evidence())}
	f := e.decisive(r.Verdict())
	switch r.Verdict() {
	case verdict.Refuted:
		r.Run = r.Witness().Run()
		r.Blame = Blame(r.Run, r.Witness().Blame())
		r.Engine, r.Method = Explore, "the reference evaluator"
		if f.refutes() {
			r.Engine, r.Method = f.candidate.engine, refutations[f.candidate.engine]
		}
		if r.Conflict() {
			r.Fault = &Panic{Value: fmt.Sprintf("%s has this counterexample, and also a proof (%s)", j.theorem.Name, e.theorem.proof.method)}
		}
	case verdict.Racy:
		r.Run = r.Witness().Run()
		r.Blame = Blame(r.Run, r.Witness().Blame())
		r.Engine, r.Method = Explore, refutations[Explore]
	case verdict.Vacuous:
		if r.Unmet() != nil {
			blameCall(r, f)
			break
		}
		r.Engine, r.Method = f.proof.engine, f.proof.method
		r.Axioms = j.file.Axioms
	case verdict.Proved:
		r.Engine, r.Method = f.proof.engine, f.proof.method
		r.Lemmas, r.Axioms, r.Sizes = f.system.Lemmas, j.axiomsBehind(e), j.theorem.Sizes()
		r.Hollow = j.cutOff(f.cutOff)
		if g := e.givens; g != nil && g.candidate == nil {
			r.Remarks = append(r.Remarks, Remark{Message: "it is not established that the givens and axioms allow any run"})
		}
		if e.contracts != nil && !e.contracts.empty() {
			r.Remarks = append(r.Remarks, Remark{Message: "it is not established that each `ensures` can be met wherever its procedure is called"})
		}
		if e.unfused != nil && !e.unfused.settled {
			r.Remarks = append(r.Remarks, j.restsOnFusedTests())
		}
	case verdict.Unknown:
		r.Reason, r.Open, r.Fault = reason(f), f.open, f.fault
		r.Searched, r.Advice = searched(f), j.advice(f, f.open)
	}
	if r.Verdict() != verdict.Unknown && f.fault != nil {
		r.Remarks = append(r.Remarks, Remark{Message: "another search went wrong: " + f.fault.Error()})
	}
	if e.theorem != nil {
		r.Remarks = append(r.Remarks, e.theorem.remarks...)
	}
	return r
}

// decisive is the finding that accounts for a verdict.
func (all *findings) decisive(v verdict.Verdict) *finding {
	needed, i := all.needed(), -1
	switch v {
	case verdict.Refuted:
		i = slices.IndexFunc(needed, (*finding).refutes)
	case verdict.Unknown:
		i = slices.IndexFunc(needed, func(f *finding) bool { return !f.empty() })
	case verdict.Vacuous:
		if all.unmet != nil {
			return all.contracts
		}
		return all.givens
	}
	if i < 0 {
		return all.theorem
	}
	return needed[i]
}

// Blame words the part of a goal that fails, and when, unless that is at the start or the end of the run.
func Blame(run *trace.Run, blame eval.Blame) string {
	atEnd := blame.Step == len(run.Steps)-1 && (run.Shape == trace.Finite || run.Shape == trace.Prefix)
	if blame.Part == "" || blame.Step == 0 || atEnd {
		return blame.String()
	}
	return fmt.Sprintf("%s, after step %d", blame, blame.Step)
}

var refutations = map[Engine]string{
	Explore: "a search of states",
	Houdini: "a cycle that no rank breaks",
	Bounded: "bounded model checking",
	Spacer:  "Spacer",
}

func exhaustiveMethod(outcome explore.Outcome) string {
	method := "exhaustive search of " + count(outcome.States, "state")
	if len(outcome.Reductions) > 0 {
		method += ", with " + english.WordSeries(ir.Map(outcome.Reductions, func(r explore.Reduction) string { return string(r) }), "and")
	}
	return method
}

// sequentsMethod adds to the way that a proof was found who has checked it.
func (j *job) sequentsMethod(found string, certificate *verdict.Certificate) string {
	checkers := j.Solver.Name
	if j.Recheck != nil {
		checkers += " and " + j.Recheck.Name
	}
	_, conditions := j.shownSequents(certificate)
	return fmt.Sprintf("%s; %s checked by %s", found, count(len(conditions.Sequents), "sequent"), checkers)
}

func count(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}

func (j *job) cutOff(prefix *trace.Run) []Remark {
	if prefix == nil {
		return nil
	}
	what, where := "the goal fails", j.theorem.Goal.Span
	if prefix.Failure != nil {
		what, where = "a check fails", prefix.Failure.Span
	}
	return []Remark{{where, fmt.Sprintf("%s after %s, on a prefix from which the givens cannot go on", what, count(len(prefix.Steps)-1, "step"))}}
}

// axiomsBehind are the axioms that share a constant or a function with what was proved, or with one
// another, and those behind the lemmas.
func (j *job) axiomsBehind(e *findings) []ir.Clause {
	if len(j.file.Axioms) == 0 {
		return nil
	}
	used := supportOf(ir.Map(e.needed(), func(f *finding) *system.System { return f.system })...)
	behind := map[ir.Clause]bool{}
	for _, lemma := range j.lemmas {
		for _, axiom := range lemma.result.Axioms {
			behind[axiom] = behind[axiom] || slices.Contains(e.theorem.system.Lemmas, lemma.theorem)
		}
	}
	for grown := true; grown; {
		grown = false
		for _, axiom := range j.file.Axioms {
			if !behind[axiom] && overlap(used, system.SupportOf(axiom.Term)) {
				used.Add(axiom.Term)
				behind[axiom], grown = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(j.file.Axioms), func(axiom ir.Clause) bool { return !behind[axiom] })
}

// supportOf is what matters to some systems, leaving their axioms aside.
func supportOf(systems ...*system.System) *system.Support {
	used := system.SupportOf()
	for _, sys := range systems {
		bare := *sys
		bare.Axioms = ir.True
		sliced := system.Slice(&bare)
		used.Add(sliced.Init)
		for _, t := range sliced.Transitions {
			used.Add(t.Guard)
			used.Add(ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })...)
			used.Add(ir.Map(t.Pending, func(p system.Pending) *ir.Term { return p.When })...)
		}
	}
	return used
}

// overlap compares functions by name, since the lowering may copy one.
func overlap(a, b *system.Support) bool {
	return slices.ContainsFunc(b.Vars, a.Has) || slices.ContainsFunc(b.Funcs, func(f *ir.Func) bool {
		return slices.ContainsFunc(a.Funcs, func(g *ir.Func) bool { return f.Name == g.Name })
	})
}

// reason says why a finding settles nothing.
func reason(f *finding) string {
	var clauses []string
	if f.claim != nil {
		clauses = append(clauses, "it is not established that "+f.claim.About)
	}
	if f.fault != nil {
		clauses = append(clauses, f.fault.Error())
	}
	clauses = append(clauses, f.obstacles...)
	if f.candidate != nil && f.candidate.run != nil && f.candidate.judgement.Reason != "" {
		clauses = append(clauses, "a possible counterexample was found, but "+f.candidate.judgement.Reason)
	}
	if f.reach.irrational {
		clauses = append(clauses, irrationalRun)
	}
	if len(clauses) == 0 {
		clauses = []string{"the searches found neither a proof nor a counterexample"}
	}
	// That a family is fair to one member only is how its proofs go, and no obstacle.
	if f.system != nil && f.system.Inexact != "" && !strings.HasPrefix(f.system.Inexact, system.FairToOne) {
		clauses = append(clauses, "the lowering is approximate here: "+f.system.Inexact)
	}
	return strings.Join(ir.Map(clauses, sentence), " ")
}

// sentence leaves the names of programs as they are spelt.
func sentence(clause string) string {
	if word, _, _ := strings.Cut(clause, " "); slices.Contains([]string{"the", "it", "a", "no", "some", "its", "internal", "memory"}, word) {
		first, size := utf8.DecodeRuneInString(clause)
		clause = string(unicode.ToUpper(first)) + clause[size:]
	}
	return clause + "."
}

func bindings(all []trace.Binding) string {
	return strings.Join(ir.Map(all, func(b trace.Binding) string { return b.Var.Name + " = " + b.Value.String() }), ", ")
}
