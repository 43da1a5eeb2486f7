package soak

import "slices"

// A feature is a kind of data: some variables, and what can be done with them. The templates have
// the holes that generator.filled knows.
type feature struct {
	flags, counts               []string // places
	numbers, atoms, assignments templates
	calls                       []string // templates too, of external procedures
	wholes                      []string // targets for a frame that are neither flags nor numbers

	// sampled says that the evaluator cannot try all its values, and so can only refute.
	sampled bool
}

// The partial templates can fail a check.
type templates struct{ total, partial []string }

var features = []feature{
	{ // records
		flags: []string{"r.f", "w[0].f", "w[x mod 2].f"}, counts: []string{"r.c", "w[1].c", "w[r.c mod 2].c"},
		numbers: templates{partial: []string{"w[#].c"}},
		atoms:   templates{total: []string{"r = w[# mod 2]", "r <> Pair(@, #)", "w = fill(r)", "w[0] <> w[1]"}},
		assignments: templates{
			[]string{"r := Pair(@, #)", "r, w[# mod 2] := w[0], r", "w := fill(r)", "w := [w[1], r]", "r := ?", "r, r.c := w[0], #"},
			[]string{"r := Pair(@, # + #)", "w[#] := r"},
		},
	},
	{ // enumerations, and arrays of arrays
		counts: []string{"grid[e][a]", "grid[idle][true]"},
		atoms:  templates{total: []string{"e = busy", "e <> idle", "grid[idle] = grid[e]", "(exists k: Phase :: grid[k][@] > #)"}},
		assignments: templates{total: []string{
			"e := ?", "e := (if @ then busy else gone)", "grid[e] := [#, #]", "e, grid[e][@] := idle, #", "grid[gone] := grid[e]",
		}},
	},
	{ // sequences
		numbers: templates{
			[]string{"min(len(s), 2)", "(if s = [] then # else head(s))"},
			[]string{"head(s)", "s[#]", "len(s)", "head(tail(s))"},
		},
		atoms: templates{
			[]string{"s = []", "s <> [#]", "len(s) > #", "(len(s) > 1 and s[1] = #)", "append(s, #) = [#, #]"},
			[]string{"tail(s) = []"},
		},
		assignments: templates{
			[]string{"s := (if len(s) < 3 then append(s, #) else tail(s))", "s := [#]", "s := [#, #]", "s := (if s = [] then s else tail(s))"},
			[]string{"s := tail(s)", "s := append(tail(s), # + #)", "s[#] := #"},
		},
	},
	{ // arrays too wide to be spread over slots
		flags: []string{"marked[x]", "marked[7]"}, counts: []string{"wide[x * 1000]", "wide[0]"},
		numbers:     templates{partial: []string{"wide[# * 1500]"}},
		atoms:       templates{[]string{"wide = fill(#)", "marked <> fill(false)"}, []string{"marked[# - 1]"}},
		assignments: templates{total: []string{"wide := fill(#)", "marked := fill(@)", "wide[#], wide[#] := #, #"}},
	},
	{ // functions
		numbers: templates{
			[]string{"Flip(#)", "(Sum(#) mod 3)", "((# - #) mod 3)", "abs((# - #) div 2)", "((# * #) mod 3)", "((# - # + #) mod (# + 1))"},
			[]string{"Flip(# + #)", "Sum(#)", "Sum(# - #)", "Share(#)", "Down(#)", "(# mod (# - 1))", "((# + #) div (# - 1))"},
		},
		atoms: templates{total: []string{"Even(# + #)", "Sum(#) > # + #", "(# + #) mod (x + 1) = (# - #) mod (x + 1)"}},
	},
	{ // a function without a body
		numbers: templates{[]string{"Oracle(#)", "Oracle(Oracle(#))"}, []string{"Oracle(# + 1)"}},
		sampled: true,
	},
	{ // an opaque type
		flags:       []string{"tag[d1]", "tag[d2]"},
		atoms:       templates{total: []string{"d1 = d2", "d1 <> D", "d2 = D", "(exists k: Data :: k <> d1 and k <> d2)"}},
		assignments: templates{total: []string{"d1 := d2", "d1, d2 := d2, d1", "d2 := ?", "d1 := ?", "d1 := D"}},
		sampled:     true,
	},
	{ // the same, where values are only moved and compared
		atoms:       templates{total: []string{"d1 = d2", "d1 <> d2", "d1 <> D", "d2 = D"}},
		assignments: templates{total: []string{"d1 := d2", "d1, d2 := d2, d1", "d2 := ?", "d1 := ?"}},
		sampled:     true,
	},
	{ // integers without a bound
		numbers:     templates{[]string{"(n mod 3)"}, []string{"n"}},
		atoms:       templates{total: []string{"n = #", "n < #", "n > # + #", "n <= N", "n < N", "n = N + #", "n mod 2 = 0"}},
		assignments: templates{total: []string{"n := n + #", "n := n + 1", "n := n - #", "n := #", "n := N", "n := min(n + 1, N)"}},
		sampled:     true,
	},
	{ // an integer that grows, and that the program may never read
		atoms:       templates{total: []string{"n > #"}},
		assignments: templates{total: []string{"n := n + 1"}},
		sampled:     true,
	},
	{ // a range and an array whose size is a constant without a value
		flags:   []string{"seen[spot]", "seen[0]", "seen[N]"},
		numbers: templates{[]string{"min(spot, 2)"}, []string{"spot"}},
		atoms: templates{
			[]string{"spot = N", "spot < N", "spot > #", "seen = fill(@)", "(forall k: 0..N :: k < spot -> seen[k])", "(exists k: 1..N :: not seen[k])"},
			[]string{"seen[#]", "seen[spot + 1]"},
		},
		assignments: templates{
			[]string{"spot := min(spot + 1, N)", "spot := ?", "spot := max(spot - 1, 0)", "seen := fill(@)", "atomic for k := 1 to spot do seen[k] := @ end"},
			[]string{"spot := spot + 1", "spot := #"},
		},
		sampled: true,
	},
	{ // reals
		atoms:       templates{[]string{"z < #", "2 * z = #", "z > 0.5"}, []string{"1 / z > #"}},
		assignments: templates{[]string{"z := # / 2", "z := 1 - z", "z := max(z / 2, 0.25)"}, []string{"z := # / #"}},
	},
}

// unknownNumber keeps a modal formula from being decided state by state.
var unknownNumber = feature{atoms: templates{total: []string{"N = #", "N > #"}}, sampled: true}

func (t templates) and(u templates) templates {
	return templates{slices.Concat(t.total, u.total), slices.Concat(t.partial, u.partial)}
}

func (g generator) withFeature(f feature) generator {
	g.flags, g.counts = slices.Concat(g.flags, f.flags), slices.Concat(g.counts, f.counts)
	g.data.numbers, g.data.atoms = g.data.numbers.and(f.numbers), g.data.atoms.and(f.atoms)
	g.data.assignments, g.data.sampled = g.data.assignments.and(f.assignments), g.data.sampled || f.sampled
	g.data.calls, g.data.wholes = slices.Concat(g.data.calls, f.calls), slices.Concat(g.data.wholes, f.wholes)
	return g
}

// from is the option to fill in one of some templates.
func (g generator) from(weight int, s sort, t templates) option {
	allowed := t.total
	if g.risky {
		allowed = slices.Concat(t.total, t.partial)
	}
	return option{weightIf(len(allowed) > 0, weight), func() *tree { return g.filled(s, g.any(allowed...)) }}
}

// filled puts a number from 0 to 2 for each # of a template, and a condition for each @.
func (g generator) filled(s sort, template string) *tree {
	g.data = feature{}
	t := piece(s, "")
	for _, letter := range template {
		switch letter {
		case '#':
			t.layout, t.parts = t.layout+"%s", append(t.parts, g.operand())
		case '@':
			t.layout, t.parts = t.layout+"(%s)", append(t.parts, g.atom())
		default:
			t.layout += string(letter)
		}
	}
	return t
}
