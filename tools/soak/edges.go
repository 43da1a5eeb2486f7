package soak

import (
	"fmt"
	"math/big"
)

// The trusted code changes its method at these sizes, and at these powers of two. A case takes one of
// each for its constants W and B, or a number just beside it.
var (
	thresholdSizes  = []int{8, 10, 12, 16, 24, 32, 64, 256, 1024, 1024, 2048, 4096}
	thresholdPowers = []uint{8, 16, 24, 29, 30, 31, 32, 53, 56, 60, 61, 61, 61, 62, 63, 64}
)

func (g generator) nearThresholds(initial map[string]string) {
	base := new(big.Int).Lsh(big.NewInt(1), thresholdPowers[g.pick(len(thresholdPowers))])
	if g.chance(3) {
		base.Neg(base)
	}
	initial["B"] = " = " + base.Add(base, big.NewInt(int64(g.pick(4)-2))).String()
	initial["W"] = fmt.Sprint(" = ", thresholdSizes[g.pick(len(thresholdSizes))]+g.pick(3)-1)
}

var thresholdFeatures = []feature{
	{ // numbers from B on
		numbers: templates{[]string{"(big - B)", "(big mod 3)", "((big * big) mod 3)", "((big div 2) mod 3)"}, []string{"(big - B + #)"}},
		atoms: templates{total: []string{
			"big = B + #", "big + big > 2 * B + #", "# * big > B", "big * (# - 1) < B", "abs(big) > abs(B)", "min(big, B + #) = big",
			"-big < -B", "B * big > B * B", "(exists k: B..B + 2 :: k > big + #)",
		}},
		assignments: templates{[]string{"big := B + #", "big := ?", "big := max(B, big - 1)"}, []string{"big := big + #", "big := big - #"}},
	},
	{ // the same as indexes
		flags: []string{"far[big]", "far[B + 1]"},
		atoms: templates{
			[]string{"rows[0][big]", "rows[0] = far", "rows[0][B + #]", "sparse[big]", "sparse[B + #]"},
			[]string{"far[big + #]", "rows[0][big - #]", "far[#]"},
		},
		assignments: templates{
			[]string{"big := B + #", "rows := [far]", "rows[0][B + #] := @", "sparse[big] := @"},
			[]string{"far[big + 1] := @"},
		},
	},
	{ // the same as arguments and results
		numbers:     templates{[]string{"(Lift(#) - B)", "(Pick(@) - B)", "Mark(big)", "Mark(B + #)"}, []string{"Mark(big + #)"}},
		atoms:       templates{total: []string{"Pick(@) = big", "Lift(#) > Pick(@)"}},
		assignments: templates{total: []string{"big := Pick(@)", "big := Lift(#)"}},
		sampled:     true,
	},
	{ // the last elements of an array of W
		flags: []string{"edge[W]", "edge[W - x]", "edge[1]"},
		atoms: templates{
			[]string{"edge = fill(@)", "edge[W - #]", "(exists k: W - 2..W :: edge[k])"},
			[]string{"edge[W + # - 1]", "edge[#]"},
		},
		assignments: templates{
			[]string{"edge := fill(@)", "edge[W - #], edge[W - #] := @, @"},
			[]string{"edge[W + # - 1] := @"},
		},
	},
	{ // quantifiers over W values, which a program leaves early
		atoms: templates{
			[]string{"(exists k: 1..W :: k * k = (W - 1 + #) * (W - 1 + #))", "(forall k: 1..W :: k mod W <> # or @)", "(exists k: 1..W :: k + # > W and @)"},
			[]string{
				"(exists k: 1..W :: 2 div (k - # - 1) < 0)", "(forall k: 1..W :: k + # < W or 2 div (k - W) > 0)",
				"(exists k: Pair :: k.c = # or 2 div (k.c - 1) > 2)", "(exists k: 1..W :: k = W - # or 2 div (W - k) > 2)",
			},
		},
	},
	{ // a counter up to W, and loops of W rounds
		numbers: templates{[]string{"(top mod 3)"}, []string{"(W - top)"}},
		atoms:   templates{total: []string{"top = W - #", "top + # > W", "top = #"}},
		assignments: templates{
			[]string{"top := W - #", "top := #", "atomic for k := 1 to W do x := (x + k) mod 3 end", "atomic for k := 1 to W - # do top := k end"},
			[]string{"top := W - 1 + #", "atomic for k := 2 to W + # do top := k end"},
		},
	},
}

// elementFeatures name an element of a sequence, and may then take it away.
var elementFeatures = []feature{{
	numbers: templates{total: []string{"min(len(full), 2)", "(if full = [] then # else head(full))"}},
	atoms:   templates{total: []string{"full = []", "full = [#, #]", "(len(full) > 1 and full[1] = #)"}},
	assignments: templates{total: []string{
		"Late(full[0], #)", "Late(full[min(#, 1)], #)", "Blind(full[1], #)", "Fetch(full[1], x)", "Late(rest.items[0], #)",
		"full := [#, #]", "full := [#]", "full := (if full = [] then full else tail(full))", "rest.items := full",
		"full, full[1] := (if @ then [#] else full), #", "full[1], full := #, [#]", "rest, rest.items[0] := Bag(full), #",
	}},
}}

// axiomFeatures speak of constants and functions that only axioms say anything of.
var axiomFeatures = []feature{
	{
		numbers: templates{total: []string{"Oracle(#)", "min(N, 2)", "(Sum(N) mod 3)"}},
		atoms:   templates{total: []string{"N > #", "Code(#) > #", "Code(N) = Code(#)", "Sum(N + #) > # + 3"}},
		sampled: true,
	},
	{ // bounds in which an operation may fail
		atoms: templates{total: []string{
			"(forall k: 0..2 div N :: k <= #)", "(exists k: 1..[0, 1][N] :: k > #)", "(forall k: 0..Share(N) :: k <= #)",
			"(exists k: 0..Flip(N) :: k > 2)", "(forall k: 0..Down(N) :: k <= #)", "(exists k: 1 mod N..0 :: @)", "N > #",
		}},
		sampled: true,
	},
}

// axioms may well be false, or contradict each other.
func (g generator) axioms() *tree {
	g.flags, g.counts, g.constants = nil, nil, []string{"N"}
	axiom := func() *tree {
		return g.filled(condition, g.any(
			"N > #", "N <> #", "N <= 2 + #", "Oracle(0) <> Oracle(1)", "(forall k: 0..2 :: Oracle(k) <> #)", "(forall k: 0..1 :: Oracle(k) <= Oracle(k + 1))",
			"Code(#) > #", "(forall k: 0..N :: Code(k) > #)", "(forall k: int :: Code(k) >= 0)", "(forall k: nat :: Sum(k) < 5000)", "Sum(N) > #",
		))
	}
	return piece(fixed, g.any("axiom %[1]s;\n", "axiom %s;\naxiom %s;\n"), axiom(), axiom())
}

// contractFeatures call external procedures whose `ensures` cannot be met from every state.
var contractFeatures = []feature{{
	calls: []string{"Raise(x)", "Raise(x)", "Reach(x, #)", "Reach(x, #)", "Rise(a)", "Copy(@, b)", "Free(a)", "Keep(x)"},
}}

// parametric is a lemma about all integers that is true by its form, with its parameter inside a type.
func (g generator) parametric() *tree {
	g = g.total()
	return piece(fixed, "theorem L(j: "+g.any("int", "int", "nat", "0..2000")+");\n  show "+g.any("always (%s)", "always (%s)", "(%s)")+";\n", g.filled(fixed, g.any(
		"exists k: j..j + 1 :: Code(k + x) = Code(j + x)",
		"forall k: j..j :: Code(k + x) = Code(j + x)",
		"exists i: 0..1 :: exists k: j + 1..j + 2 :: Code(k) = Code(j + i + 1) and (a or not a)",
		"exists k: j - 2..j :: Code(k) >= Code(j - #)",
		"forall k: 0..j :: exists i: 0..j :: k <= i and Code(i + x) <= Code(j + x)",
	)))
}

var parametricFeatures = []feature{{
	atoms: templates{total: []string{
		"Code(#) = Code(#)", "Code(#) <= Code(# + 1)", "(Code(0) = Code(1) or Code(1) = Code(2) or Code(0) = Code(2))", "Code(#) > #",
	}},
	sampled: true,
}}
