package soak

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A declaration gives some names. A case may vary the value of a constant or a global that has none here.
type declaration struct{ names, text string }

// A file has the declarations that it mentions, each of which may mention those before it.
var declarations = []declaration{
	{"K", "const K: 0..2"},
	{"N", "const N: nat"},
	{"B", "const B"},
	{"W", "const W"},
	{"Bag", "type Bag = record items: seq of 0..2 end"},
	{"Pair", "type Pair = record f: bool; c: 0..2 end"},
	{"Phase idle busy gone", "type Phase = (idle, busy, gone)"},
	{"Note", "type Note = record n: nat; f: bool end"},
	{"Data", "type Data"},
	{"D", "const D: Data"},
	{"Flip", "function Flip(k: 0..2): 0..2 = 2 - k"},
	{"Share", "function Share(k: nat): nat = 2 div k"},
	{"Sum", "function Sum(k: nat): nat = if k = 0 then 0 else k + Sum(k - 1) decreases k"},
	{"Down", "function Down(k: nat): nat = if k = 0 then 0 else Down(k - 2) decreases k"},
	{"Even", "function Even(k: nat): bool = k = 0 or not Even(k - 1) decreases k"},
	{"Oracle", "function Oracle(k: 0..2): 0..2"},
	{"Code", "function Code(k: int): int"},
	{"Lift", "function Lift(k: 0..2): B..B + 2 = B + k"},
	{"Pick", "function Pick(c: bool): B..B + 2"},
	{"Mark", "function Mark(k: B..B + 2): 0..2"},
	{"a", "var a: bool"},
	{"b", "var b: bool"},
	{"x", "var x: 0..2"},
	{"y", "var y: 0..2 = 1"},
	{"v", "var v: array[0..1] of bool = fill(false)"},
	{"r", "var r: Pair = Pair(false, 1)"},
	{"w", "var w: array[0..1] of Pair = fill(Pair(false, 0))"},
	{"e", "var e: Phase = idle"},
	{"grid", "var grid: array[Phase] of array[bool] of 0..2 = fill(fill(0))"},
	{"s", "var s: seq of 0..2 = []"},
	{"wide", "var wide: array[0..2000] of 0..2 = fill(0)"},
	{"marked", "var marked: array[nat] of bool = fill(false)"},
	{"d1", "var d1: Data"},
	{"d2", "var d2: Data"},
	{"tag", "var tag: array[Data] of bool = fill(false)"},
	{"n", "var n: int = 0"},
	{"spot", "var spot: 0..N = 0"},
	{"seen", "var seen: array[0..N] of bool = fill(false)"},
	{"z", "var z: real = 1"},
	{"big", "var big: B..B + 2 = B"},
	{"far", "var far: array[B..B + 2] of bool = fill(false)"},
	{"rows", "var rows: seq of array[B..B + 2] of bool = [[false, true, false]]"},
	{"sparse", "var sparse: array[int] of bool = fill(false)"},
	{"edge", "var edge: array[1..W] of bool = fill(false)"},
	{"top", "var top: 0..W = W"},
	{"full", "var full: seq of 0..2 = [0, 1]"},
	{"rest", "var rest: Bag = Bag([2])"},
	{"u", "var u: set of 0..2 = [1]"},
	{"o", "var o: set of 0..2 = [0, 1]"},
	{"ints", "var ints: set of int = []"},
	{"tall", "var tall: set of 1..W = [W]"},
	{"party", "var party: set of 0..N = []"},
	{"heard", "var heard: array[0..N] of set of 0..N = fill([])"},
	{"pairs", "var pairs: set of Pair = [Pair(true, 0)]"},
	{"notes", "var notes: set of Note = []"},
	{"family", "var family: set of set of 0..2 = []"},
	{"owned", "var owned: array[0..1] of set of 0..2 = fill([])"},
	{"mail", "var mail: array[nat] of set of 0..2 = fill([])"},
	{"keyed", "var keyed: array[Pair] of 0..2 = fill(0)"},
	{"noted", "var noted: array[Note] of 0..2 = fill(0)"},
	{"Late", "procedure Late(var c: 0..2; m: 0..2); begin skip; c := (c + m) mod 3 end"},
	{"Blind", "procedure Blind(var c: 0..2; m: 0..2); begin skip; c := m end"},
	{"Fetch", "procedure Fetch(var c, into: 0..2); begin skip; into := c end"},
	{"Descend", "procedure Descend(k: 0..10); decreases K + 10 - k; begin if k < 10 then Descend(k + 1) end"},
	{"Deep", "procedure Deep; begin Descend(0); a := not a end"},
	{"Raise", "procedure Raise(var c: 0..2); ensures step and c' = c + 1; external"},
	{"Reach", "procedure Reach(var c: 0..2; m: 0..2); ensures finite and everystep(c' >= c) and always (next(last) -> c' = m); external"},
	{"Keep", "procedure Keep(var c: 0..2); ensures step and c' < 2 and c' = c; external"},
	{"Free", "procedure Free(var p: bool); external"},
	{"Rise", "procedure Rise(var p: bool); ensures finite and everystep(p -> p'); external"},
	{"Copy", "procedure Copy(c: bool; var p: bool); ensures always (next(last) -> p' = c); ensures more; external"},
}

func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func mentions(text string, names ...string) bool {
	for w := range words(text) {
		if slices.Contains(names, w) {
			return true
		}
	}
	return false
}

// declared is a text behind the declarations that it needs.
func declared(text string, initial map[string]string) string {
	used := map[string]bool{}
	use := func(text string) {
		for w := range words(text) {
			used[w] = true
		}
	}
	use(text)
	for _, d := range slices.Backward(slices.Concat(declarations, callees, rightSides)) {
		if slices.ContainsFunc(strings.Fields(d.names), func(name string) bool { return used[name] }) {
			text = d.text + initial[d.names] + ";\n" + text
			use(d.text)
		}
	}
	return text
}
