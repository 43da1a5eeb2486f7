package vcgen_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A universe has two sets and two numbers beside the type 1..N.
type universe struct {
	n, a, b, x, y *ir.Var
	j             *ir.Var
}

func newUniverse() universe {
	n := ir.NewVar("N", ir.Nat, ir.Static)
	constant := func(name string, t *ir.Type) *ir.Var { return ir.NewVar(name, t, ir.Static) }
	sets := ir.SetOf(ir.Int)
	return universe{n, constant("a", sets), constant("b", sets), constant("x", ir.Int), constant("y", ir.Int), ir.NewVar("j", ir.Range(ir.Number(1), n.Term()), ir.Bound)}
}

func (u universe) in(set *ir.Var) *ir.Term { return ir.Member(u.j.Term(), set.Term()) }

func subsets(n int) []*ir.Term {
	all := []*ir.Term{ir.NewSet(ir.SetOf(ir.Int))}
	for i := range n {
		for _, set := range all {
			all = append(all, ir.Union(set, ir.NewSet(set.Type, ir.Number(int64(i+1)))))
		}
	}
	return all
}

// broken counts the formulas that are false for some N up to 3, some subsets of 1..N, and numbers in or next to that range.
func (u universe) broken(t *testing.T, formulas ...*ir.Term) int {
	failed := map[*ir.Term]bool{}
	for n := range 4 {
		for _, a := range subsets(n) {
			for _, b := range subsets(n) {
				for _, xy := range [][2]int64{{0, 1}, {1, 1}, {1, 2}, {3, 4}} {
					values := map[*ir.Var]*ir.Term{u.n: ir.Number(int64(n)), u.a: a, u.b: b, u.x: ir.Number(xy[0]), u.y: ir.Number(xy[1])}
					e := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return values[v] }, nil)
					for _, f := range formulas {
						switch value := e.Evaluate(f); value {
						case ir.False:
							failed[f] = true
						case ir.True:
						default:
							t.Fatalf("%s comes to %s", f, value)
						}
					}
				}
			}
		}
	}
	return len(failed)
}

func TestTheLawOfCountsHoldsOfAllSmallSets(t *testing.T) {
	u := newUniverse()
	counts, exceptions := []*ir.Term{ir.Count(u.j, u.in(u.a)), ir.Count(u.j, u.in(u.b))}, []*ir.Term{u.x.Term(), u.y.Term()}
	var laws, careless []*ir.Term
	for _, w := range [][3]int64{{0, 1, 0}, {0, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {0, 1, -1}, {1, -1, -1}, {-1, 1, 1}, {0, 2, -1}} {
		for _, some := range [][]*ir.Term{nil, exceptions} {
			law := vcgen.Tally(w[0], w[1:], counts, some).Formula()
			laws = append(laws, law)
			if law.Op == ir.OpOr && law.Args[0].Has(ir.HasQuantifier) {
				careless = append(careless, ir.Or(law.Args[1:]...))
			}
		}
	}
	if n := u.broken(t, laws...); n > 0 {
		t.Errorf("%d instances are false", n)
	}
	if n := u.broken(t, careless...); n < 10 {
		t.Errorf("only %d of %d instances are false without their witness", n, len(careless))
	}
	other := ir.NewVar("k", ir.Range(ir.Number(0), u.n.Term()), ir.Bound)
	mixed := []*ir.Term{counts[0], ir.Count(other, ir.Member(other.Term(), u.a.Term()))}
	if law := vcgen.Tally(0, []int64{1, -1}, mixed, nil).Formula(); law != ir.True {
		t.Errorf("counts over two types give %s", law)
	}
}

func TestALeastMemberExistsOnlyInAFiniteType(t *testing.T) {
	u := newUniverse()
	least, greatest := vcgen.Least(u.j, u.in(u.a), u.j.Term()).Formula(), vcgen.Least(u.j, u.in(u.a), ir.Neg(u.j.Term())).Formula()
	if least == ir.True || u.broken(t, least, greatest) > 0 {
		t.Errorf("the laws are %s and %s", least, greatest)
	}
	k := ir.NewVar("k", ir.Nat, ir.Bound)
	if law := vcgen.Least(k, ir.True, ir.Neg(k.Term())).Formula(); law != ir.True {
		t.Errorf("there is a greatest number: %s", law)
	}
}

func TestAGuessedQuotientIsRightOnlyIfItsRemainderFits(t *testing.T) {
	a, b, q := ir.NewVar("a", ir.Int, ir.Static), ir.NewVar("b", ir.Int, ir.Static), ir.NewVar("q", ir.Int, ir.Static)
	law := vcgen.Quotient(a.Term(), b.Term(), q.Term()).Formula()
	for x := int64(-9); x <= 9; x++ {
		for y := int64(-4); y <= 4; y++ {
			for guess := int64(-10); guess <= 10; guess++ {
				values := ir.Bindings{a.Term(): ir.Number(x), b.Term(): ir.Number(y), q.Term(): ir.Number(guess)}
				if value := ir.Substitute(law, values); value != ir.True {
					t.Errorf("for %d div %d and the guess %d the law comes to %s", x, y, guess, value)
				}
			}
		}
	}
}
