package backend

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// WriteVMT writes a system in VMT-LIB. The theorem holds if its properties do: an invariant for the
// final transitions and, unless no infinite path can be fair, a liveness property for the marks.
func WriteVMT(w io.Writer, sys *system.System) error {
	s := &vmtScript{script: newScript(dialect{constArrays: true}), system: sys, refuted: ir.NewVar("refuted", ir.Bool, ir.Slot)}
	s.comment("A transition system in VMT-LIB. The theorem is proved if every property holds.")
	if sys.Inexact != "" {
		s.comment("A counterexample does not refute it: " + sys.Inexact)
	}
	live := !sys.SafetyOnly()
	if live {
		s.served = ir.Map(sys.Marks, func(system.Mark) *ir.Var { return ir.NewVar("served", ir.Bool, ir.Slot) })
	}
	s.stateVariables()
	flags := ir.Map(append(terms(s.served), s.refuted.Term()), ir.Not)
	initial := s.guard(withDefinitions(ir.And(sys.Axioms, sys.Init, ir.And(flags...)), nil), nil)
	s.annotated("init", s.formula(s.and(append(s.types(), initial)...)), ":init true")
	steps := make([]*expr, len(sys.Transitions))
	for i, t := range sys.Transitions {
		steps[i] = s.transition(i, t)
	}
	s.annotated("trans", s.and(s.not(s.scalar(s.refuted.Term())), s.or(steps...)), ":trans true")
	s.comment("No final transition is ever taken.")
	s.annotated("safe", s.scalar(ir.Not(s.refuted.Term())), ":invar-property 0")
	if live {
		s.comment("No infinite path is fair: from some point on, no round ends in which every mark was served.")
		s.annotated("unfair", s.scalar(ir.Or(s.refuted.Term(), ir.Not(s.roundEnds()))), ":live-property 1")
	}
	s.line("(assert true)")
	_, err := w.Write(s.text)
	return err
}

type vmtScript struct {
	*script
	system  *system.System
	refuted *ir.Var   // a final transition has been taken
	served  []*ir.Var // for each mark, whether it has been served in this round
	state   []*ir.Var
	next    tuple
}

func (s *vmtScript) stateVariables() {
	s.state = slices.Concat(stateOf(s.system), s.served, []*ir.Var{s.refuted})
	for _, v := range s.state {
		if mark := slices.Index(s.served, v); mark >= 0 {
			s.comment("fairness condition: " + s.system.Marks[mark].Name)
		}
		for _, x := range s.encode(v.Term()) {
			name := strings.TrimPrefix(x.head, "v_")
			next := s.constant(name+".next", x.sort)
			s.next = append(s.next, next)
			s.declare(x.symbol)
			s.declare(next.symbol)
			s.annotated(name, x, ":next "+next.head)
		}
	}
}

func (s *vmtScript) types() []*expr {
	return slices.Concat(ir.Map(s.encodeAll(terms(s.state)), func(x *expr) []*expr { return x.facts })...)
}

func (s *vmtScript) roundEnds() *ir.Term { return ir.And(terms(s.served)...) }

// formula adds the facts of x, and declares the inputs and functions that it needs.
func (s *vmtScript) formula(x *expr) *expr {
	symbols, x := s.closure(x)
	for _, f := range symbols {
		s.declare(f)
	}
	return x
}

func (s *vmtScript) annotated(name string, x *expr, annotation string) {
	s.line("(define-fun ", s.name("d_", name), " () ", string(x.sort), " (! ", x.print().text, " ", annotation, "))")
}

func (s *vmtScript) transition(i int, t *system.Transition) *expr {
	step := system.Transition{Updates: []system.Update{{Slot: s.refuted, Value: ir.True}}}
	if !t.Kind.Final() {
		step.Updates = slices.Clone(t.Updates)
		for mark, flag := range s.served {
			serves := ir.True
			for _, p := range t.Pending {
				if p.Mark == mark {
					serves = ir.And(serves, ir.Not(p.When))
				}
			}
			step.Updates = append(step.Updates, system.Update{Slot: flag, Value: ir.Or(serves, ir.And(flag.Term(), ir.Not(s.roundEnds())))})
		}
	}
	after := Successor(&step, s.state)
	body := s.formula(s.and(s.guard(withDefinitions(t.Guard, after), s.state), s.identical(s.next, s.encodeAll(after))))
	f := &symbol{name: s.name("d_", "transition"+strconv.Itoa(i)), result: boolSort, body: body}
	s.comment(describe(i, t))
	s.declare(f)
	return s.use(f)
}
