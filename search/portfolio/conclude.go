package portfolio

import (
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
)

// conclude puts the verdict and its grounds into words.
func (j *job) conclude(e *evidence) *Result {
	r := &Result{Theorem: j.theorem, Verdict: e.verdict()}
	f := e.decisive()
	switch r.Verdict {
	case Refuted:
		r.Engine, r.Method, r.Run = f.witness.engine, refutations[f.witness.engine], f.witness.run
		r.Blame = Blame(r.Run, f.witness.judgement.Blame)
	case Vacuous:
		r.Engine, r.Method = j.method(f)
		r.Axioms = j.file.Axioms
	case Proved:
		r.Engine, r.Method = j.method(f)
		r.Lemmas, r.Axioms = f.system.Lemmas, j.axiomsBehind(e)
		r.Hollow = j.cutOff(f.cutOff)
		if g := e.givens; g != nil && g.witness == nil {
			r.Remarks = append(r.Remarks, Remark{Message: "it is not established that the givens and axioms allow any run"})
		}
	case Unknown:
		r.Reason, r.Open, r.Fault = reason(f), f.open, f.fault
	}
	if r.Verdict != Unknown && f.fault != nil {
		r.Remarks = append(r.Remarks, Remark{Message: "another search went wrong: " + f.fault.Error()})
	}
	if e.theorem != nil {
		r.Remarks = append(r.Remarks, e.theorem.remarks...)
	}
	return r
}

// decisive is the finding that accounts for the verdict.
func (e *evidence) decisive() *finding {
	all := append(slices.Clip(e.claims), e.theorem)
	switch e.verdict() {
	case Refuted:
		return all[slices.IndexFunc(all, (*finding).refutes)]
	case Unknown:
		return all[slices.IndexFunc(all, func(f *finding) bool { return !f.empty() })]
	case Vacuous:
		return e.givens
	default:
		return e.theorem
	}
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

func (j *job) method(f *finding) (Engine, string) {
	c := f.certificate
	if c == nil {
		method := "exhaustive search of " + count(f.search.States, "state")
		if reductions := ir.Map(f.search.Reductions, func(r explore.Reduction) string { return string(r) }); len(reductions) > 0 {
			method += ", with " + english.WordSeries(reductions, "and")
		}
		return Explore, method
	}
	checkers := j.Solver.Name
	if j.Recheck != nil {
		checkers += " and " + j.Recheck.Name
	}
	return c.engine, fmt.Sprintf("%s; %s checked by %s", c.method, count(len(c.conditions.Sequents), "sequent"), checkers)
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
func (j *job) axiomsBehind(e *evidence) []ir.Clause {
	if len(j.file.Axioms) == 0 {
		return nil
	}
	used := supportOf(ir.Map(append(slices.Clip(e.claims), e.theorem), func(f *finding) *system.System { return f.system })...)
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
	if f.witness != nil && f.witness.run != nil && f.witness.judgement.Reason != "" {
		clauses = append(clauses, "a possible counterexample was found, but "+f.witness.judgement.Reason)
	}
	if len(clauses) == 0 {
		clauses = []string{"the searches found neither a proof nor a counterexample"}
	}
	if f.system != nil && f.system.Inexact != "" {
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
