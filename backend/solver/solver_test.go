package solver_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
)

func TestFind(t *testing.T) {
	if command := solvertest.Find(t, `z3 "a b" c`); command.Name != "z3" || !slices.Equal(command.Argv[1:], []string{"a b", "c"}) {
		t.Errorf("got %+v", command)
	}
	if _, err := solver.Find(`z3 "open`); err == nil || errors.Is(err, solver.ErrMissing) {
		t.Errorf("an open quote gives %v", err)
	}
	only := t.TempDir()
	if err := os.Symlink(solvertest.Find(t, "cvc5").Argv[0], filepath.Join(only, "cvc5")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", only)
	if solvertest.Find(t, "").Name != "cvc5" {
		t.Error("cvc5 is not the second choice")
	}
	t.Setenv("PATH", t.TempDir())
	for _, spec := range []string{"", "z3", "other --flag"} {
		if _, err := solver.Find(spec); !errors.Is(err, solver.ErrMissing) || !strings.Contains(err.Error(), "apt install z3") {
			t.Errorf("%q gives %v", spec, err)
		}
	}
}

func TestScopes(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		terms := formulas(t, "K = x", "N = 0", "n + y < y", "s = append(t, 1)", "s = tail(t2) and len(t2) = 4")
		s := start(t, command, solver.Options{})
		for range 2 {
			s.Push()
			s.Assert(terms[0])
			s.Assert(terms[3])
			expect(t, s, solver.Unsat, terms[1])
			s.Push()
			expect(t, s, solver.Unsat, terms[2])
			s.Pop()
			s.Pop()
			expect(t, s, solver.Sat, terms[1], terms[4])
			expect(t, s, solver.Sat, terms[0])
			expect(t, s, solver.Sat, terms[1])
		}
	})
}

func TestCore(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		terms := formulas(t, "p or x > 5", "not p", "y = 1", "x < 0")
		s := start(t, command, solver.Options{Cores: true})
		s.Assert(terms[0])
		expect(t, s, solver.Unsat, terms[1:]...)
		core, err := s.Core()
		if err != nil || command.IsZ3() && len(core) != 2 || !slices.Contains(core, terms[1]) || !slices.Contains(core, terms[3]) {
			t.Errorf("got %v, %v", core, err)
		}
		if _, err := s.Values(terms); !errors.Is(err, smtlib.ErrNoModel) {
			t.Errorf("values after unsat: %v", err)
		}
		expect(t, s, solver.Sat, terms[1:3]...)
	})
}

func TestCoreOfASolverThatGivesNone(t *testing.T) {
	command, err := solver.Find(`sh -c "sed -u 's/(get-unsat-assumptions)/(no-such-command)/' | z3 -in"`)
	if err != nil {
		t.Fatal(err)
	}
	terms := formulas(t, "p or x > 5", "not p", "y = 1", "x < 0")
	s := start(t, command, solver.Options{Cores: true})
	s.Assert(terms[0])
	expect(t, s, solver.Unsat, terms[1:]...)
	if core, err := s.Core(); err != nil || !slices.Equal(core, []*ir.Term{terms[1], terms[3]}) {
		t.Errorf("got %v, %v", core, err)
	}
}

// pigeons cannot be housed, and no solver sees that soon.
func pigeons(holes int) *ir.Term {
	var homes, apart []*ir.Term
	for range holes + 1 {
		home := ir.NewVar("home", ir.Range(ir.Number(1), ir.Number(int64(holes))), ir.Static).Term()
		for _, other := range homes {
			apart = append(apart, ir.Not(ir.Eq(home, other)))
		}
		homes = append(homes, home)
	}
	return ir.And(apart...)
}

func TestTheStackOutlivesATimeLimit(t *testing.T) {
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		terms := formulas(t, "x > 5", "x < 0", "x < 9")
		s := start(t, command, solver.Options{})
		s.Push()
		s.Assert(terms[0])
		if answer, err := s.Check(50*time.Millisecond, pigeons(30)); answer != solver.Unknown || err != nil || s.Reason() != solver.ReasonTime {
			t.Fatalf("got %v, %v, %q", answer, err, s.Reason())
		}
		answers, err := s.CheckEach(time.Second, []*ir.Term{terms[1], pigeons(30), terms[2], terms[1]})
		if want := []solver.Answer{solver.Unsat, solver.Unknown, solver.Sat, solver.Unsat}; err != nil || !slices.Equal(answers, want) {
			t.Fatalf("got %v, %v", answers, err)
		}
		s.Pop()
		expect(t, s, solver.Sat, terms[1])
	})
}

func TestManyQueriesDoNotFillThePipes(t *testing.T) {
	x := ir.NewVar("x", ir.Nat, ir.Static).Term()
	s := start(t, solvertest.Find(t, "z3"), solver.Options{})
	s.Assert(ir.Lt(x, ir.Number(2000)))
	var queries []*ir.Term
	for i := range int64(4000) {
		queries = append(queries, ir.Eq(x, ir.Number(i)))
	}
	answers, err := s.CheckEach(limit, queries)
	if err != nil || slices.Index(answers, solver.Unsat) != 2000 || slices.Contains(answers[2000:], solver.Sat) || slices.Contains(answers, solver.Unknown) {
		t.Errorf("the first unsat is at %d, %v", slices.Index(answers, solver.Unsat), err)
	}
}

func TestAnIrrationalModelIsNoFault(t *testing.T) {
	terms := formulas(t, "r * r = 2", "r = 1")
	s := start(t, solvertest.Find(t, "z3"), solver.Options{})
	expect(t, s, solver.Sat, terms[0])
	if _, err := s.Values(terms[1].Args[:1]); !errors.Is(err, smtlib.ErrNoModel) {
		t.Errorf("got %v", err)
	}
	expect(t, s, solver.Sat, terms[1])
}

// BenchmarkRoundTrip is the pattern of invariant inference: a small query, and the values of many atoms.
func BenchmarkRoundTrip(b *testing.B) {
	var xs, atoms []*ir.Term
	for range 15 {
		x := ir.NewVar("x", ir.Nat, ir.Static).Term()
		for _, y := range xs {
			atoms = append(atoms, ir.Le(x, y))
		}
		xs = append(xs, x)
	}
	s := start(b, solvertest.Find(b, "z3"), solver.Options{Memory: 1 << 30})
	s.Assert(ir.Lt(ir.Number(0), ir.Add(xs...)))
	for name, wanted := range map[string][]*ir.Term{"check": nil, "variables": xs, "atoms": atoms} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := s.Check(limit, atoms[i%len(atoms)], ir.Not(atoms[(i+7)%len(atoms)])); err != nil {
					b.Fatal(err)
				}
				if _, err := s.Values(wanted); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
