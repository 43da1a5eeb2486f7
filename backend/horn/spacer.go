package horn

import (
	"context"
	"errors"
	"time"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// A Result is what Z3's Horn engine claims. None of it has been checked.
type Result struct {
	Answer solver.Answer
	Reason string // for Unknown

	// Solution is, for Sat, a formula over the parameters of each predicate. It leaves out the
	// conjuncts that have no counterpart among terms.
	Solution map[*Predicate]*ir.Term

	// Derivation is, for Unsat, the facts that lead to false, in order. It may be missing.
	Derivation []Derived
}

// Derived is a predicate with values for its scalar parameters.
type Derived struct {
	Predicate *Predicate
	Values    ir.Bindings
}

// These transformations have given invalid models, and would hide steps from the derivation.
const spacerOptions = `(set-option :produce-proofs true)
(set-option :fp.engine spacer)
(set-option :fp.xform.slice false)
(set-option :fp.xform.inline_linear false)
(set-option :fp.xform.inline_eager false)`

// Solve runs Z3 on the clauses until the limit, if that is positive. Each setting is the name of
// one of Z3's options and its value, with a space between them.
func Solve(ctx context.Context, command *solver.Command, options solver.Options, h *Set, limit time.Duration, settings ...string) (Result, error) {
	s := newHornScript(h, nil)
	s.Line(spacerOptions)
	for _, setting := range settings {
		s.Line("(set-option :", setting, ")")
	}
	s.clauses()
	z3, answer, err := solver.Submit(ctx, command, options, s.Text, limit)
	if err != nil {
		return Result{}, err
	}
	defer z3.Close()
	result := Result{Answer: answer}
	var reply smtlib.Sexp
	switch result.Answer {
	case solver.Sat:
		if reply, err = z3.Ask("(get-model)"); err == nil {
			result.Solution = s.solution(reply)
		}
	case solver.Unsat:
		if reply, err = z3.Ask("(get-proof)"); err == nil {
			result.Derivation = s.derivation(reply)
		}
	default:
		result.Reason = z3.Reason()
	}
	if errors.Is(err, smtlib.ErrNoModel) {
		return Result{Reason: z3.Reason()}, nil
	}
	return result, err
}

func (s *hornScript) predicates() map[string]*Predicate {
	named := map[string]*Predicate{}
	for p, name := range s.symbols {
		named[name] = p
	}
	return named
}

// solution reads a model. A predicate that it does not define is true.
func (s *hornScript) solution(model smtlib.Sexp) map[*Predicate]*ir.Term {
	solution := map[*Predicate]*ir.Term{}
	for _, p := range s.horn.Predicates {
		solution[p] = ir.True
	}
	named := s.predicates()
	for _, definition := range model.List {
		if !definition.Is("define-fun", 4) || named[definition.List[1].Atom] == nil {
			continue
		}
		p, formals := named[definition.List[1].Atom], definition.List[2].List
		r := reader{}
		for i, leaf := range s.meanings(p) {
			if i < len(formals) && len(formals[i].List) > 0 {
				r[formals[i].List[0].Atom] = leaf
			}
		}
		solution[p] = r.weakened(definition.List[4])
	}
	return solution
}

// meanings says what each argument of a predicate stands for.
func (s *hornScript) meanings(p *Predicate) []meaning {
	var all []meaning
	for _, v := range p.Params {
		all = append(all, s.leaves(v.Term())...)
	}
	for _, table := range s.Tables {
		all = append(all, s.function(s.Tabulated[table], nil))
	}
	return all
}

// derivation collects the conclusions of a proof's resolution steps, premises first.
func (s *hornScript) derivation(proof smtlib.Sexp) []Derived {
	var steps []Derived
	named, bound := s.predicates(), map[string]smtlib.Sexp{}
	resolve := func(x smtlib.Sexp) smtlib.Sexp {
		if value, ok := bound[x.Atom]; ok {
			return value
		}
		return x
	}
	var visit func(x smtlib.Sexp)
	visit = func(x smtlib.Sexp) {
		if x.Is("let", 2) {
			for _, binding := range x.List[1].List {
				if len(binding.List) == 2 {
					bound[binding.List[0].Atom] = binding.List[1]
				}
			}
		}
		for _, part := range x.List {
			visit(part)
		}
		if len(x.List) < 2 || len(x.List[0].List) < 2 || x.List[0].List[1].Atom != "hyper-res" {
			return
		}
		fact := resolve(x.List[len(x.List)-1])
		if fact.Atom != "" {
			fact = smtlib.Sexp{List: []smtlib.Sexp{fact}}
		}
		if len(fact.List) > 0 && named[fact.List[0].Atom] != nil {
			steps = append(steps, s.derived(named[fact.List[0].Atom], ir.Map(fact.List[1:], resolve)))
		}
	}
	visit(proof)
	return steps
}

func (s *hornScript) derived(p *Predicate, args []smtlib.Sexp) Derived {
	d := Derived{p, ir.Bindings{}}
	at := 0
	for _, v := range p.Params {
		if v.Type.Scalar() && at < len(args) {
			if n := args[at].Constant(smtlib.ScalarSort(v.Type)); n != nil {
				d.Values[v.Term()] = ir.Literal(v.Type, n)
			}
		}
		at += len(s.Layout(v.Type))
	}
	return d
}
