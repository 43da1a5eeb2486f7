// Package horn writes a safety system as constrained Horn clauses, and reads back what Z3's Horn
// engine claims of them. No verdict rests on it.
package horn

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Set is some linear Horn clauses.
type Set struct {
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

// Write writes clauses in the format of CHC-COMP. They are satisfiable only if the system has no counterexample.
// Every function is uninterpreted.
func Write(w io.Writer, wording *smtlib.Wording, sys *system.System) error {
	if !sys.SafetyOnly() {
		return ErrNotSafety
	}
	sys, legend := packed(sys)
	s := newHornScript(Reachability(sys), wording)
	s.used = &smtlib.Theories{}
	s.clauses()
	clauses := s.Text
	s.Text = nil
	s.Comment("Horn clauses for a safety theorem, which is proved if they are sat.")
	s.Comment(s.used.Track())
	if reason := smtlib.Inexact(sys); reason != "" {
		s.Comment("unsat does not refute it: " + reason)
	}
	for _, entry := range legend {
		s.Comment("element " + entry)
	}
	return smtlib.NewTidier(w).Put(slices.Concat(s.Text, clauses, []byte("(check-sat)\n(exit)\n")))
}

// Reachability says, with one predicate over the constants and slots, that no final transition is
// ever taken. The first clause is for the initial states, and clause i+1 for transition i.
func Reachability(sys *system.System) *Set {
	reach := &Predicate{Name: "reachable", Params: smtlib.StateOf(sys)}
	h := &Set{Predicates: []*Predicate{reach}}
	h.Add(Clause{Comment: "initial states", Guard: ir.And(sys.Axioms, sys.Init), To: reach, Args: smtlib.TermsOf(reach.Params)})
	for i, t := range sys.Transitions {
		c := Clause{Comment: smtlib.Describe(i, t), From: reach, Guard: t.Guard}
		if !t.Kind.Final() {
			c.To, c.Args = reach, smtlib.Successor(t, reach.Params)
		}
		h.Add(c)
	}
	return h
}

// Add appends a clause.
func (h *Set) Add(c Clause) { h.Clauses = append(h.Clauses, c) }

type hornScript struct {
	*smtlib.Script
	horn    *Set
	symbols map[*Predicate]string
	next    map[*smtlib.Expr]*smtlib.Expr // for a leaf of a parameter, the variable for its new value
	used    *smtlib.Theories              // nil if nobody asks
}

func newHornScript(h *Set, wording *smtlib.Wording) *hornScript {
	script := smtlib.NewScript(smtlib.Dialect{ConstArrays: true, Horn: true, Wording: wording})
	return &hornScript{Script: script, horn: h, symbols: map[*Predicate]string{}, next: map[*smtlib.Expr]*smtlib.Expr{}}
}

// clauses writes the whole set, queries last. Those from one predicate become one.
func (s *hornScript) clauses() {
	// Functions are extra arguments of every predicate, so all must be met before one is declared.
	for _, p := range s.horn.Predicates {
		s.EncodeAll(smtlib.TermsOf(p.Params))
	}
	for _, c := range s.horn.Clauses {
		s.EncodeAll(append([]*ir.Term{c.Guard}, c.Args...))
	}
	s.Line("(set-logic HORN)")
	for _, p := range s.horn.Predicates {
		s.symbols[p] = s.Name("p_", p.Name)
		s.Line("(declare-fun ", s.symbols[p], " ", smtlib.SortList(smtlib.SortsOf(s.arguments(smtlib.TermsOf(p.Params)))), " Bool)")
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

func (s *hornScript) arguments(args []*ir.Term) smtlib.Tuple {
	return append(s.EncodeAll(args), s.Tables...)
}

func (s *hornScript) condition(c Clause) *smtlib.Expr {
	if c.From == nil {
		return s.Guard(c.Guard, nil)
	}
	return s.Guard(c.Guard, c.From.Params)
}

// rule gives the head distinct variables, as the format demands.
func (s *hornScript) rule(c Clause) {
	body, head := []*smtlib.Expr{s.condition(c)}, s.arguments(c.Args)
	for i, param := range s.arguments(smtlib.TermsOf(c.To.Params)) {
		if head[i] == param {
			continue
		}
		if s.next[param] == nil {
			s.next[param] = s.Constant(strings.TrimPrefix(param.Head, "v_")+".next", param.Sort)
		}
		body, head[i] = append(body, s.Equal(s.next[param], head[i])), s.next[param]
	}
	if c.From == nil {
		for _, x := range head {
			body = append(body, x.Facts...)
		}
	}
	s.Comment(c.Comment)
	_, constraint := s.Closure(s.And(body...))
	s.implication(c.From, constraint, s.Apply(s.symbols[c.To], smtlib.BoolSort, head...))
}

func (s *hornScript) refutation(from *Predicate, queries []Clause) {
	cases := ir.Map(queries, func(c Clause) *smtlib.Expr {
		s.Comment(c.Comment)
		_, constraint := s.Closure(s.condition(c))
		return constraint
	})
	s.implication(from, s.Or(cases...), s.No)
}

func (s *hornScript) implication(from *Predicate, constraint, head *smtlib.Expr) {
	premise, body := s.Yes, constraint.Print().Text
	if from != nil {
		premise = s.Apply(s.symbols[from], smtlib.BoolSort, s.arguments(smtlib.TermsOf(from.Params))...)
		body = "(and " + premise.Print().Text + " " + body + ")"
	}
	if s.used != nil {
		s.used.Note(s.Apply("=>", smtlib.BoolSort, premise, constraint, head))
	}
	var vars smtlib.Tuple
	seen := map[*smtlib.Expr]bool{}
	for _, x := range slices.Concat(premise.Args, constraint.Print().Needs, head.Args) {
		if x.Symbol != nil && !seen[x] {
			seen[x], vars = true, append(vars, x)
		}
	}
	if len(vars) == 0 {
		vars = s.Blank(ir.Bool)
	}
	s.Line("(assert (forall ", smtlib.SortedVars(vars), " (=> ", body, " ", head.Print().Text, ")))")
}
