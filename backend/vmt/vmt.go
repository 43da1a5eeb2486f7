// Package vmt writes a transition system in VMT-LIB, for other model checkers. No verdict rests on it.
package vmt

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Write writes a system in VMT-LIB. The theorem holds if its properties do: an invariant for the
// final transitions and, unless no infinite path can be fair, a liveness property for the marks.
func Write(w io.Writer, wording *smtlib.Wording, sys *system.System) error {
	live := !sys.SafetyOnly()
	if live {
		sys = sys.WithoutPairs()
	}
	s := &vmtScript{Script: smtlib.NewScript(smtlib.Dialect{ConstArrays: true, Wording: wording}), system: sys, refuted: ir.NewVar("refuted", ir.Bool, ir.Slot)}
	s.Comment("A transition system in VMT-LIB. The theorem is proved if every property holds.")
	if reason := smtlib.Inexact(sys); reason != "" {
		s.Comment("A counterexample does not refute it: " + reason)
	}
	if live {
		s.served = ir.Map(sys.Marks, func(system.Mark) *ir.Var { return ir.NewVar("served", ir.Bool, ir.Slot) })
	}
	s.stateVariables()
	flags := ir.Map(append(smtlib.TermsOf(s.served), s.refuted.Term()), ir.Not)
	initial := s.Guard(ir.And(sys.Axioms, sys.Init, ir.And(flags...)), nil)
	s.annotated("init", s.formula(s.And(append(s.types(), initial)...)), ":init true")
	steps := make([]*smtlib.Expr, len(sys.Transitions))
	for i, t := range sys.Transitions {
		steps[i] = s.transition(i, t)
	}
	s.annotated("trans", s.And(s.Not(s.Scalar(s.refuted.Term())), s.Or(steps...)), ":trans true")
	s.Comment("No final transition is ever taken.")
	s.annotated("safe", s.Scalar(ir.Not(s.refuted.Term())), ":invar-property 0")
	if live {
		s.Comment("No infinite path is fair: from some point on, no round ends in which every mark was served.")
		s.annotated("unfair", s.Scalar(ir.Or(s.refuted.Term(), ir.Not(s.roundEnds()))), ":live-property 1")
	}
	s.Line("(assert true)")
	return smtlib.NewTidier(w).Put(s.Text)
}

type vmtScript struct {
	*smtlib.Script
	system  *system.System
	refuted *ir.Var   // a final transition has been taken
	served  []*ir.Var // for each mark, whether it has been served in this round
	state   []*ir.Var
	next    []smtlib.Tuple // for each variable of the state
	place   map[*ir.Var]int
	frames  map[stretch]*smtlib.Expr
}

func (s *vmtScript) stateVariables() {
	s.state = slices.Concat(smtlib.StateOf(s.system), s.served, []*ir.Var{s.refuted})
	s.next, s.place, s.frames = make([]smtlib.Tuple, len(s.state)), map[*ir.Var]int{}, map[stretch]*smtlib.Expr{}
	for i, v := range s.state {
		s.place[v] = i
		if mark := slices.Index(s.served, v); mark >= 0 {
			s.Comment("fairness condition: " + s.system.Marks[mark].Name)
		}
		for _, x := range s.Encode(v.Term()) {
			name := strings.TrimPrefix(x.Head, "v_")
			next := s.Constant(name+".next", x.Sort)
			s.next[i] = append(s.next[i], next)
			s.Declare(x.Symbol)
			s.Declare(next.Symbol)
			s.annotated(name, x, ":next "+next.Head)
		}
	}
}

func (s *vmtScript) types() []*smtlib.Expr {
	return slices.Concat(ir.Map(s.EncodeAll(smtlib.TermsOf(s.state)), func(x *smtlib.Expr) []*smtlib.Expr { return x.Facts })...)
}

func (s *vmtScript) roundEnds() *ir.Term { return ir.And(smtlib.TermsOf(s.served)...) }

// formula adds the facts of x, and declares the inputs and functions that it needs.
func (s *vmtScript) formula(x *smtlib.Expr) *smtlib.Expr {
	symbols, x := s.Closure(x)
	for _, f := range symbols {
		s.Declare(f)
	}
	return x
}

func (s *vmtScript) annotated(name string, x *smtlib.Expr, annotation string) {
	s.Line("(define-fun ", s.Name("d_", name), " () ", string(x.Sort), " (! ", x.Print().Text, " ", annotation, "))")
}

func (s *vmtScript) transition(i int, t *system.Transition) *smtlib.Expr {
	step := system.Transition{Updates: []system.Update{{Slot: s.refuted, Value: ir.True}}}
	if !t.Kind.Final() {
		step.Updates = slices.Clone(t.Updates)
		for mark, flag := range s.served {
			step.Updates = append(step.Updates, system.Update{Slot: flag, Value: ir.Or(t.Serves(mark), ir.And(flag.Term(), ir.Not(s.roundEnds())))})
		}
	}
	slices.SortStableFunc(step.Updates, func(a, b system.Update) int { return s.place[a.Slot] - s.place[b.Slot] })
	guard := s.Guard(t.Guard, s.state)
	body := s.formula(s.And(append([]*smtlib.Expr{guard}, s.equations(stretch{0, len(s.state)}, step.Updates)...)...))
	f := &smtlib.Symbol{Name: s.Name("d_", "transition"+strconv.Itoa(i)), Result: smtlib.BoolSort, Body: body}
	s.Comment(smtlib.Describe(i, t))
	s.Declare(f)
	return s.Use(f)
}

// A stretch is some neighbours among the variables of the state.
type stretch struct{ first, end int }

// equations give the next values of a stretch, for its updates in order. Transitions share the definition that a long
// stretch keeps its values, or each would be as long as the state.
func (s *vmtScript) equations(all stretch, updates []system.Update) []*smtlib.Expr {
	const short = 32
	if all.end-all.first <= short {
		after := smtlib.Successor(&system.Transition{Updates: updates}, s.state[all.first:all.end])
		return []*smtlib.Expr{s.Identical(slices.Concat(s.next[all.first:all.end]...), s.EncodeAll(after))}
	}
	middle := (all.first + all.end) / 2
	before, _ := slices.BinarySearchFunc(updates, middle, func(u system.Update, place int) int { return s.place[u.Slot] - place })
	return slices.Concat(s.half(stretch{all.first, middle}, updates[:before]), s.half(stretch{middle, all.end}, updates[before:]))
}

func (s *vmtScript) half(part stretch, updates []system.Update) []*smtlib.Expr {
	if len(updates) > 0 {
		return s.equations(part, updates)
	}
	if s.frames[part] == nil {
		body := s.formula(s.And(s.equations(part, nil)...))
		f := &smtlib.Symbol{Name: s.Name("d_", "unchanged"), Result: smtlib.BoolSort, Body: body}
		s.Declare(f)
		s.frames[part] = s.Use(f)
	}
	return []*smtlib.Expr{s.frames[part]}
}
