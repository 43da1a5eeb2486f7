package backend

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
		s.line()
		s.comment("theorem " + c.Theorem)
		s.push()
		for _, f := range c.Definitions {
			for _, part := range s.definition(f) {
				s.declare(part)
			}
		}
		text = append(text, s.text...)
		for _, q := range c.Sequents {
			if _, err := w.Write(text); err != nil {
				return err
			}
			s.text = s.text[:0]
			s.line()
			s.heading(c, q)
			text = append(text[:0], s.text...)
			s.push()
			s.query(c, q)
			text = append(append(text, s.pop()...), "(pop 1)\n"...)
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
			s.push()
			start := len(s.text)
			s.heading(c, q)
			s.line(vcPreamble)
			s.query(c, q)
			s.line("(exit)")
			text := slices.Clone(s.text[start:])
			if s.pop(); !yield(q, text) {
				return
			}
		}
	}
}

// Define makes calls of the functions stand for their bodies, as Conditions.Definitions do. It must
// come before the first use of any of them.
func (s *Solver) Define(definitions ...*ir.Func) { s.script.define(definitions) }

func (s *script) define(definitions []*ir.Func) {
	for _, f := range definitions {
		s.definitions[f] = true
	}
}

func newVCScript(c *vcgen.Conditions) *script {
	s := newScript(dialect{})
	s.define(c.Definitions)
	return s
}

func (s *script) heading(c *vcgen.Conditions, q vcgen.Sequent) {
	s.comment(c.Theorem + "." + q.Name + ": " + q.About)
	if where := origin(q.Span.String(), q.Rules); where != "" {
		s.comment(where)
	}
}

func origin(position string, rules []system.Rule) string {
	if len(rules) == 0 {
		return position
	}
	names := ir.Map(rules, func(r system.Rule) string { return string(r) })
	return strings.TrimSpace(position + " rules: " + strings.Join(names, ", "))
}

func (s *script) query(c *vcgen.Conditions, q vcgen.Sequent) {
	for _, t := range q.Assumes {
		s.assert(t)
	}
	denial := s.claim(ir.Not(q.Goal), &s.ties)
	s.introduce(denial)
	s.line("(assert (! ", denial.print().text, " :named ", s.name("q_", c.Theorem+"."+q.Name), "))\n(check-sat)")
}
