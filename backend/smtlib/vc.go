package smtlib

import (
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const vcPreamble = "(set-info :smt-lib-version 2.6)\n(set-logic ALL)"

// WriteVC writes one standard SMT-LIB script with a query for each sequent. A theorem holds if all
// of its queries are unsat.
func WriteVC(w io.Writer, all ...*vcgen.Conditions) error {
	text := []byte("; Verification conditions. A theorem is proved if each of its queries is unsat.\n" + vcPreamble + "\n")
	for _, c := range all {
		s := newVCScript(c)
		s.Line()
		s.Comment("theorem " + c.Theorem)
		s.Push()
		for _, f := range c.Definitions {
			for _, part := range s.definition(f) {
				s.Declare(part)
			}
		}
		text = append(text, s.Text...)
		for _, q := range c.Sequents {
			if _, err := w.Write(text); err != nil {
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
	_, err := w.Write(append(text, "(exit)\n"...))
	return err
}

// Scripts gives each sequent with a script that stands alone, and has one query.
func Scripts(c *vcgen.Conditions) iter.Seq2[vcgen.Sequent, []byte] {
	return func(yield func(vcgen.Sequent, []byte) bool) {
		s := newVCScript(c)
		for _, q := range c.Sequents {
			s.Push()
			start := len(s.Text)
			s.heading(c, q)
			s.Line(vcPreamble)
			s.query(c, q)
			s.Line("(exit)")
			text := slices.Clone(s.Text[start:])
			if s.Pop(); !yield(q, text) {
				return
			}
		}
	}
}

// Define makes calls of the functions stand for their bodies.
func (s *Script) Define(definitions []*ir.Func) {
	for _, f := range definitions {
		s.definitions[f] = true
	}
}

func newVCScript(c *vcgen.Conditions) *Script {
	s := NewScript(Dialect{})
	s.Define(c.Definitions)
	return s
}

func (s *Script) heading(c *vcgen.Conditions, q vcgen.Sequent) {
	s.Comment(c.Theorem + "." + q.Name + ": " + q.About)
	if where := origin(q.Span.String(), q.Rules); where != "" {
		s.Comment(where)
	}
}

func origin(position string, rules []system.Rule) string {
	if len(rules) == 0 {
		return position
	}
	names := ir.Map(rules, func(r system.Rule) string { return string(r) })
	return strings.TrimSpace(position + " rules: " + strings.Join(names, ", "))
}

func (s *Script) query(c *vcgen.Conditions, q vcgen.Sequent) {
	for _, t := range q.Assumes {
		s.Assert(t)
	}
	denial := s.claim(ir.Not(q.Goal), &s.ties)
	s.introduce(denial)
	s.Line("(assert (! ", denial.Print().Text, " :named ", s.Name("q_", c.Theorem+"."+q.Name), "))\n(check-sat)")
}
