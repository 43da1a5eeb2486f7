package soak

import (
	"strings"

	"github.com/parvc/parvc/ir"
)

// The sets are of each kind that is held in a way of its own. W is a size at or beside a threshold.
var collectionFeatures = []feature{
	{ // small sets
		numbers: templates{[]string{"min(card(u), 2)", "card(u * [#, #])", "card(u - o - [#])"}, []string{"card(u + o)", "card(u + [# + #, #])"}},
		atoms: templates{
			[]string{
				"# in u", "(# - 1 in u + [-1])", "u <= o", "u = o + [#]", "u <> []", "u * o = [#]", "[#, #] <= u", "(forall k in u :: k <> #)",
				"(exists k in u - o :: k + 1 in o)", "u = [k: 0..2 :: k <> #]",
			},
			[]string{"(exists k in u :: 2 div k = 2)", "(forall k in u + o :: v[k])", "card([k: 0..2 :: v[k]]) = #"},
		},
		wholes: []string{"u", "o"},
		assignments: templates{
			[]string{
				"u := u + [#]", "u := u - [# + #]", "u, o := o, u", "u := ?", "o := [#, #]", "u := (if @ then u * o else u + o)",
				"o := [k: 0..2 :: k in u <-> @]", "atomic for k in u do x := (x + x + k) mod 3 end", "atomic choose each k in o + [#] do y := k end end",
			},
			[]string{"u := u + [# + #]", "o := [# - #]"},
		},
	},
	{ // a set of integers
		wholes:  []string{"ints", "u"},
		numbers: templates{[]string{"min(card(ints), 2)", "card(ints * [#, #])"}, []string{"card(ints)", "card(ints + u)", "card(ints - u)"}},
		atoms: templates{
			[]string{"# in ints", "ints = []", "ints <= u", "ints = u", "ints <> [#, # + #]", "(forall k in ints :: k < #)", "(exists k: int :: k + # in ints and k < 0)"},
			[]string{"(exists k in ints :: 2 div k = 1)"},
		},
		assignments: templates{
			[]string{"ints := ints + [# - #]", "ints := ints - [#]", "ints := u", "ints := ints * u + [#]", "u := ints * [0, 1, 2]", "ints := (if @ then [] else ints + u)"},
			[]string{"u := ints"},
		},
	},
	{ // the last of W possible elements
		wholes:  []string{"tall"},
		numbers: templates{total: []string{"min(card(tall), 2)", "card(tall * [W - #, W + #])"}},
		atoms:   templates{total: []string{"W - # in tall", "W + # in tall", "tall = [W]", "tall <= [1, W]", "(forall k in tall :: k > W - #)"}},
		assignments: templates{
			[]string{"tall := tall + [W - #]", "tall := tall - [W + # - 1]", "tall := [1]", "tall := [k: W - 2..W :: k + # > W]"},
			[]string{"tall := tall + [W + # - 1]", "tall := tall + [#]"},
		},
	},
	{ // a set over a range whose size is a constant without a value
		wholes:  []string{"party"},
		numbers: templates{[]string{"min(card(party), 2)"}, []string{"card(party)", "card([k: 0..N :: not (k in party)])"}},
		atoms: templates{total: []string{
			"spot in party", "N in party", "party = []", "2 * card(party) > N", "card(party) = spot", "party <= [0, spot]", "(exists k in party :: k > spot)",
		}},
		assignments: templates{
			[]string{"party := party + [spot]", "party := party - [#]", "spot := min(spot + 1, N)", "party := [k: 0..N :: k < spot or @]", "seen := [k: 0..N :: k in party]"},
			[]string{"party := party + [#]", "seen := [k: 0..N :: seen[k + #]]"},
		},
		sampled: true,
	},
	{ // sets of records, small and infinite, and of sets
		wholes:  []string{"pairs", "notes", "family"},
		numbers: templates{total: []string{"min(card(pairs), 2)", "min(card(notes), 2)", "min(card(family), 2)"}},
		atoms: templates{total: []string{
			"r in pairs", "Pair(@, #) in pairs", "(exists k in pairs :: k.c = # and k.f)", "Note(#, @) in notes", "(forall k in notes :: k.n < # or k.f)",
			"(exists k: nat :: Note(k, @) in notes)", "notes = [Note(#, true)]", "u in family", "(forall k in family :: # in k)",
		}},
		assignments: templates{
			[]string{
				"pairs := pairs + [Pair(@, #)]", "pairs := pairs - [r]", "pairs := [k: Pair :: k.c = # and k in pairs + [r]]", "notes := notes + [Note(#, @)]",
				"notes := notes - [Note(#, @)]", "family := family + [u, [#]]", "u := u + [#]", "atomic choose each k in pairs + [Pair(true, #)] do r := k end end",
			},
			[]string{"pairs := pairs + [Pair(@, # + #)]", "notes := notes + [Note(# - #, @)]", "family := [[# + #]]"},
		},
	},
	{ // sets in arrays
		wholes:      []string{"owned", "owned[x mod 2]", "owned[1]", "mail", "mail[x]", "mail[0]"},
		atoms:       templates{[]string{"# in owned[# mod 2]", "owned[0] = owned[1]", "mail[#] <= u", "card(mail[#]) = #", "mail[#] = mail[#]"}, []string{"# in owned[#]"}},
		assignments: templates{[]string{"owned[# mod 2] := owned[0] + [#]", "mail[#] := mail[#] + [#]", "mail := fill(u)", "u := mail[#]"}, []string{"mail[#] := [# + #]"}},
	},
	{ // comprehensions, and records as indexes
		flags: []string{"marked[x]"}, counts: []string{"keyed[r]", "keyed[Pair(a, x)]", "noted[Note(x, b)]"},
		numbers: templates{[]string{"[k: 0..2 :: 2 - k][#]", "[k: int :: k mod 3][# - #]"}, []string{"keyed[Pair(@, # + #)]", "noted[Note(# - #, @)]"}},
		atoms:   templates{total: []string{"keyed = [k: Pair :: k.c]", "v = [k: 0..1 :: k < #]", "noted = fill(#)"}},
		assignments: templates{
			[]string{"keyed := [k: Pair :: keyed[Pair(not k.f, k.c)]]", "v := [k: 0..1 :: v[1 - k] or @]", "marked := [k: nat :: k = # or marked[k + 1]]", "noted := fill(#)"},
			[]string{"keyed := [k: Pair :: k.c + #]", "v := [k: 0..1 :: v[k + #]]"},
		},
	},
	{ // the order of an enumeration
		atoms: templates{[]string{"e < busy", "e >= (if @ then busy else gone)", "(exists k: Phase :: k > e and k < gone)"}, []string{"succ(e) = gone", "pred(e) < busy"}},
		assignments: templates{
			[]string{"e := ?", "e := (if e < gone then succ(e) else idle)", "atomic for k := e to busy do x := (x + 1) mod 3 end"},
			[]string{"e := succ(e)", "e := pred(e)"},
		},
	},
	{ // joining, slicing and searching sequences
		numbers: templates{partial: []string{"len(slice(full, #, #))", "(s + full)[#]", "head(remove(full, #))"}},
		atoms: templates{
			[]string{"# in s", "s + full = full + s", "(forall k in s + [#] :: k > 0)", "(exists k in full :: k in s)"},
			[]string{"slice(full, #, 2) = s", "(exists k in full :: 2 div k = 2)"},
		},
		assignments: templates{
			[]string{"s := slice(s + full, 0, min(#, len(s + full)))", "s, full := full, s", "s := [#] + slice(s, 0, min(len(s), 1))"},
			[]string{"s := remove(s + [#], #)", "full := remove(full, #)", "s := slice(full, #, # + #)", "s := [# + #] + tail(s)"},
		},
	},
}

// partyMember is what the member of a family whose value is i can do with sets of members.
func partyMember(i string) feature {
	own := func(all ...string) []string {
		return ir.Map(all, func(template string) string { return strings.ReplaceAll(template, "$", i) })
	}
	return feature{
		atoms: templates{total: own(
			"$ in party", "party = []", "party = [$, # - 1]", "2 * card(party) > N", "heard[$] = party", "# in heard[$]", "heard = fill([$])",
			"(exists k in party :: k > $)",
		)},
		assignments: templates{
			own("party := party + [$]", "party := party - [$ + #]", "party := heard[max($ - 1, 0)]", "heard[$] := heard[0] + party",
				"heard[0] := heard[0] + [$]", "party := [k: 0..N :: k < $ and @]"),
			own("party := party + [$ + #]", "heard[$] := heard[$] + [#]"),
		},
	}
}
