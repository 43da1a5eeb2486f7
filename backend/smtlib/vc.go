package smtlib

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const vcPreamble = "(set-info :smt-lib-version 2.6)\n(set-logic ALL)"

// WriteVC writes one standard SMT-LIB script with a query for each sequent. A theorem holds if all
// of its queries are unsat.
func WriteVC(w io.Writer, wording *Wording, all ...*vcgen.Conditions) error {
	file := NewTidier(w)
	text := []byte("; Verification conditions. A theorem is proved if each of its queries is unsat.\n" + vcPreamble + "\n")
	for _, c := range all {
		s := newVCScript(c, wording)
		s.Line()
		s.Comment("theorem " + c.Theorem)
		s.Push()
		for _, f := range c.Definitions {
			s.tell("with", []string{s.words.Apart().Definition(f)})
			for _, part := range s.definition(f) {
				s.Declare(part)
			}
		}
		text = append(text, s.Text...)
		for _, q := range c.Sequents {
			if err := file.Put(text); err != nil {
				return err
			}
			s.Text = s.Text[:0]
			s.Line()
			s.heading(c, q)
			text = append(text[:0], s.Text...)
			s.Push()
			s.query(c, q)
			text = append(append(text, s.Pop()...), "(pop 1)\n"...)
		}
		text = append(text, "(pop 1)\n"...)
	}
	return file.Put(append(text, "(exit)\n"...))
}

// EachScript calls use with each sequent and a script that stands alone, and has one query.
func EachScript(c *vcgen.Conditions, wording *Wording, use func(vcgen.Sequent, []byte) error) error {
	s := newVCScript(c, wording)
	for _, q := range c.Sequents {
		s.Push()
		start := len(s.Text)
		clear(s.told)
		s.heading(c, q)
		s.Line(vcPreamble)
		s.query(c, q)
		s.Line("(exit)")
		var file bytes.Buffer
		if err := NewTidier(&file).Put(s.Text[start:]); err != nil {
			return err
		}
		if err := use(q, file.Bytes()); err != nil {
			return err
		}
		s.Pop()
	}
	return nil
}

// Define makes calls of the functions stand for their bodies.
func (s *Script) Define(definitions []*ir.Func) {
	for _, f := range definitions {
		s.definitions[f] = true
	}
}

// A vcScript holds the sequents of one theorem.
type vcScript struct {
	*Script
	words *phrase.Printer
	told  map[nodeFact]bool
}

func newVCScript(c *vcgen.Conditions, wording *Wording) *vcScript {
	s := NewScript(Dialect{Wording: wording})
	s.Define(c.Definitions)
	return &vcScript{s, phrase.For(cmp.Or(c.System(), &system.System{})), map[nodeFact]bool{}}
}

func (s *vcScript) heading(c *vcgen.Conditions, q vcgen.Sequent) {
	s.Comment(c.Theorem + "." + q.Name + ": " + q.About)
	if where := origin(q.Span.String(), q.Rules); where != "" {
		s.Comment(where)
	}
	words := s.words.Apart()
	stated := q.Stated()
	if stated == &q || q.Node < 0 {
		s.tell("from", words.Clauses(stated.Assumes...))
		s.tell("show", goalOf(c, stated, words))
		return
	}
	// The query has only some instances of what is assumed, and they say less to a reader than the whole does.
	step := ir.Conjuncts(cmp.Or(stated.Taken, ir.True))
	s.tellOnce(q.Node, slices.DeleteFunc(slices.Clone(stated.Assumes), func(t *ir.Term) bool { return slices.Contains(step, t) }))
	s.tell("from", append(words.Clauses(step...), fmt.Sprintf("some instances of the facts of n%d", q.Node)))
	if len(ir.Conjuncts(stated.Rest)) > 1 && stated.Step != nil && !stated.Step.Kind.Final() && !stated.OnCycle {
		s.tell("step", words.Updates(stated.Step.Updates, stated.Where()))
		s.tell("show", []string{"the invariants after it"})
	} else {
		s.tell("show", goalOf(c, stated, words))
	}
}

// goalOf leaves out the calls of invariants and ranks, whose arguments may be the numbers of locations.
func goalOf(c *vcgen.Conditions, q *vcgen.Sequent, words *phrase.Printer) []string {
	switch {
	case c.Spelt(q.Goal) == q.Goal:
		return words.Clauses(q.Goal)
	case q.Rest == ir.True:
		return []string{"what follows from those by simplification"}
	}
	return words.Clauses(q.Rest)
}

// A nodeFact is an assumption of the sequents that start from one node.
type nodeFact struct {
	node int
	fact *ir.Term
}

// tellOnce writes the facts of a node that no earlier comment has.
func (s *vcScript) tellOnce(node int, facts []*ir.Term) {
	for _, fact := range facts {
		if !s.told[nodeFact{node, fact}] {
			s.told[nodeFact{node, fact}] = true
			s.tell(fmt.Sprintf("n%d has", node), s.words.Apart().Clauses(fact))
		}
	}
}

// tell writes the first few clauses of a formula as comments, each cut short if it is long.
func (s *vcScript) tell(label string, clauses []string) {
	const mostClauses, longest = 24, 400
	for _, clause := range clauses[:min(len(clauses), mostClauses)] {
		if text := []rune(clause); len(text) > longest {
			clause = string(text[:longest]) + " ..."
		}
		s.Comment("  " + label + " " + clause)
	}
	if len(clauses) > mostClauses {
		s.Comment(fmt.Sprintf("  and %d more", len(clauses)-mostClauses))
	}
}

func origin(position string, rules []system.Rule) string {
	if len(rules) == 0 {
		return position
	}
	names := ir.Map(rules, func(r system.Rule) string { return string(r) })
	return strings.TrimSpace(position + " rules: " + strings.Join(names, ", "))
}

func (s *vcScript) query(c *vcgen.Conditions, q vcgen.Sequent) {
	for _, t := range q.Assumes {
		s.Assert(t)
	}
	denial := s.claim(ir.Not(q.Goal), &s.ties)
	s.introduce(denial)
	s.Line("(assert (! ", denial.Print().Text, " :named ", s.Name("q_", c.Theorem+"."+q.Name), "))\n(check-sat)")
}
