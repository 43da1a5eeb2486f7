package backend

import (
	"context"
	"errors"
	"time"

	"github.com/parvc/parvc/ir"
)

// A HornResult is what Z3's Horn engine claims. None of it has been checked.
type HornResult struct {
	Answer Answer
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

// SolveHorn runs Z3 on the clauses until the limit, if that is positive. Each setting is the name of
// one of Z3's options and its value, with a space between them.
func SolveHorn(ctx context.Context, command *Command, options Options, h *Horn, limit time.Duration, settings ...string) (HornResult, error) {
	s := newHornScript(h)
	s.line(spacerOptions)
	for _, setting := range settings {
		s.line("(set-option :", setting, ")")
	}
	s.clauses()
	s.line("(check-sat)\n", echo)
	z3 := &session{ctx: ctx, command: command, options: options}
	defer z3.hangUp()
	if z3.launch(); z3.err != nil {
		return HornResult{}, z3.err
	}
	z3.process.send(s.text)
	result := HornResult{Answer: z3.verdict(limit)}
	var reply sexp
	var err error
	switch result.Answer {
	case Sat:
		if reply, err = z3.ask("(get-model)"); err == nil {
			result.Solution = s.solution(reply)
		}
	case Unsat:
		if reply, err = z3.ask("(get-proof)"); err == nil {
			result.Derivation = s.derivation(reply)
		}
	default:
		result.Reason, err = z3.reason, z3.err
	}
	if errors.Is(err, ErrNoModel) {
		return HornResult{Reason: z3.reason}, nil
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
func (s *hornScript) solution(model sexp) map[*Predicate]*ir.Term {
	solution := map[*Predicate]*ir.Term{}
	for _, p := range s.horn.Predicates {
		solution[p] = ir.True
	}
	named := s.predicates()
	for _, definition := range model.list {
		if !definition.is("define-fun", 4) || named[definition.list[1].atom] == nil {
			continue
		}
		p, formals := named[definition.list[1].atom], definition.list[2].list
		r := reader{}
		for i, leaf := range s.meanings(p) {
			if i < len(formals) && len(formals[i].list) > 0 {
				r[formals[i].list[0].atom] = leaf
			}
		}
		solution[p] = r.weakened(definition.list[4])
	}
	return solution
}

// meanings says what each argument of a predicate stands for.
func (s *hornScript) meanings(p *Predicate) []meaning {
	var all []meaning
	for _, v := range p.Params {
		all = append(all, s.leaves(v.Term())...)
	}
	for _, table := range s.tables {
		all = append(all, s.function(s.tabulated[table], nil))
	}
	return all
}

// derivation collects the conclusions of a proof's resolution steps, premises first.
func (s *hornScript) derivation(proof sexp) []Derived {
	var steps []Derived
	named, bound := s.predicates(), map[string]sexp{}
	resolve := func(x sexp) sexp {
		if value, ok := bound[x.atom]; ok {
			return value
		}
		return x
	}
	var visit func(x sexp)
	visit = func(x sexp) {
		if x.is("let", 2) {
			for _, binding := range x.list[1].list {
				if len(binding.list) == 2 {
					bound[binding.list[0].atom] = binding.list[1]
				}
			}
		}
		for _, part := range x.list {
			visit(part)
		}
		if len(x.list) < 2 || len(x.list[0].list) < 2 || x.list[0].list[1].atom != "hyper-res" {
			return
		}
		fact := resolve(x.list[len(x.list)-1])
		if fact.atom != "" {
			fact = sexp{list: []sexp{fact}}
		}
		if len(fact.list) > 0 && named[fact.list[0].atom] != nil {
			steps = append(steps, s.derived(named[fact.list[0].atom], ir.Map(fact.list[1:], resolve)))
		}
	}
	visit(proof)
	return steps
}

func (s *hornScript) derived(p *Predicate, args []sexp) Derived {
	d := Derived{p, ir.Bindings{}}
	at := 0
	for _, v := range p.Params {
		if v.Type.Scalar() && at < len(args) {
			if n := args[at].constant(scalarSort(v.Type)); n != nil {
				d.Values[v.Term()] = ir.Literal(v.Type, n)
			}
		}
		at += len(s.layout(v.Type))
	}
	return d
}
