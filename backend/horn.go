package backend

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// Horn is a set of linear Horn clauses.
type Horn struct {
	Predicates []*Predicate
	Clauses    []Clause
}

// A Predicate is an unknown formula over some variables.
type Predicate struct {
	Name   string
	Params []*ir.Var
}

// A Clause says that From, of its own parameters, and Guard imply To of Args.
type Clause struct {
	Comment string
	From    *Predicate // nil for true
	Guard   *ir.Term
	To      *Predicate // nil for false
	Args    []*ir.Term
}

// ErrNotSafety is the refusal to write Horn clauses whose solution would not prove the theorem.
var ErrNotSafety = errors.New("the horn format is for safety theorems, and an infinite run might refute this one; " +
	"use the format vc or vmt")

// WriteHorn writes clauses in the format of CHC-COMP. They are satisfiable only if the system has no counterexample.
func WriteHorn(w io.Writer, sys *system.System) error {
	if !sys.SafetyOnly() {
		return ErrNotSafety
	}
	sys, legend := packed(sys)
	s := newHornScript(Reachability(sys))
	s.comment("Horn clauses for a safety theorem, which is proved if they are sat.")
	if sys.Inexact != "" {
		s.comment("unsat does not refute it: " + sys.Inexact)
	}
	for _, entry := range legend {
		s.comment("element " + entry)
	}
	s.clauses()
	s.line("(check-sat)\n(exit)")
	_, err := w.Write(s.text)
	return err
}

// Reachability says, with one predicate over the constants and slots, that no final transition is
// ever taken. The first clause is for the initial states, and clause i+1 for transition i.
func Reachability(sys *system.System) *Horn {
	reach := &Predicate{Name: "reachable", Params: stateOf(sys)}
	h := &Horn{Predicates: []*Predicate{reach}}
	h.Add(Clause{Comment: "initial states", Guard: ir.And(sys.Axioms, sys.Init), To: reach, Args: terms(reach.Params)})
	for i, t := range sys.Transitions {
		c := Clause{Comment: describe(i, t), From: reach, Guard: t.Guard}
		if !t.Kind.Final() {
			c.To, c.Args = reach, Successor(t, reach.Params)
		}
		h.Add(c)
	}
	return h
}

// Add appends a clause, with the definitions of the functions that it calls.
func (h *Horn) Add(c Clause) {
	c.Guard = withDefinitions(c.Guard, c.Args)
	h.Clauses = append(h.Clauses, c)
}

func withDefinitions(guard *ir.Term, others []*ir.Term) *ir.Term {
	calling := slices.DeleteFunc(append([]*ir.Term{guard}, others...), func(t *ir.Term) bool { return !t.Has(ir.HasCall) })
	if len(calling) == 0 {
		return guard
	}
	const depth = 2
	return ir.And(guard, ir.And(vcgen.Unfold(calling, depth)...))
}

type hornScript struct {
	*script
	horn    *Horn
	symbols map[*Predicate]string
	next    map[*expr]*expr // for a leaf of a parameter, the variable for its new value
}

func newHornScript(h *Horn) *hornScript {
	return &hornScript{newScript(dialect{constArrays: true, horn: true}), h, map[*Predicate]string{}, map[*expr]*expr{}}
}

// clauses writes the whole set, queries last. Those from one predicate become one.
func (s *hornScript) clauses() {
	// Functions are extra arguments of every predicate, so all must be met before one is declared.
	for _, p := range s.horn.Predicates {
		s.encodeAll(terms(p.Params))
	}
	for _, c := range s.horn.Clauses {
		s.encodeAll(append([]*ir.Term{c.Guard}, c.Args...))
	}
	s.line("(set-logic HORN)")
	for _, p := range s.horn.Predicates {
		s.symbols[p] = s.name("p_", p.Name)
		s.line("(declare-fun ", s.symbols[p], " ", sortList(sortsOf(s.arguments(terms(p.Params)))), " Bool)")
	}
	queries := map[*Predicate][]Clause{}
	for _, c := range s.horn.Clauses {
		if c.To == nil {
			queries[c.From] = append(queries[c.From], c)
		} else {
			s.rule(c)
		}
	}
	for i, p := range s.horn.Predicates {
		if queries[p] != nil || i == 0 && len(queries) == 0 {
			s.refutation(p, queries[p])
		}
	}
}

func (s *hornScript) arguments(args []*ir.Term) tuple { return append(s.encodeAll(args), s.tables...) }

func (s *hornScript) condition(c Clause) *expr {
	if c.From == nil {
		return s.guard(c.Guard, nil)
	}
	return s.guard(c.Guard, c.From.Params)
}

// rule gives the head distinct variables, as the format demands.
func (s *hornScript) rule(c Clause) {
	body, head := []*expr{s.condition(c)}, s.arguments(c.Args)
	for i, param := range s.arguments(terms(c.To.Params)) {
		if head[i] == param {
			continue
		}
		if s.next[param] == nil {
			s.next[param] = s.constant(strings.TrimPrefix(param.head, "v_")+".next", param.sort)
		}
		body, head[i] = append(body, s.equal(s.next[param], head[i])), s.next[param]
	}
	if c.From == nil {
		for _, x := range head {
			body = append(body, x.facts...)
		}
	}
	s.comment(c.Comment)
	_, constraint := s.closure(s.and(body...))
	s.implication(c.From, constraint, s.apply(s.symbols[c.To], boolSort, head...))
}

func (s *hornScript) refutation(from *Predicate, queries []Clause) {
	cases := ir.Map(queries, func(c Clause) *expr {
		s.comment(c.Comment)
		_, constraint := s.closure(s.condition(c))
		return constraint
	})
	s.implication(from, s.or(cases...), s.no)
}

func (s *hornScript) implication(from *Predicate, constraint, head *expr) {
	premise, body := s.yes, constraint.print().text
	if from != nil {
		premise = s.apply(s.symbols[from], boolSort, s.arguments(terms(from.Params))...)
		body = "(and " + premise.print().text + "\n           " + body + ")"
	}
	var vars tuple
	seen := map[*expr]bool{}
	for _, x := range slices.Concat(premise.args, constraint.print().needs, head.args) {
		if x.symbol != nil && !seen[x] {
			seen[x], vars = true, append(vars, x)
		}
	}
	if len(vars) == 0 {
		vars = s.blank(ir.Bool)
	}
	s.line("(assert (forall ", sortedVars(vars), "\n  (=> ", body, "\n      ", head.print().text, ")))")
}
