package soak

import (
	"regexp"
	"slices"
	"strings"
)

// A declaration gives some names. A case may vary the initial value of a global that has none here.
type declaration struct{ names, text string }

// A file has the declarations that it mentions, each of which may mention those before it.
var declarations = []declaration{
	{"K", "const K: 0..2"},
	{"N", "const N: nat"},
	{"Pair", "type Pair = record f: bool; c: 0..2 end"},
	{"Phase idle busy gone", "type Phase = (idle, busy, gone)"},
	{"Data", "type Data"},
	{"D", "const D: Data"},
	{"Flip", "function Flip(k: 0..2): 0..2 = 2 - k"},
	{"Share", "function Share(k: nat): nat = 2 div k"},
	{"Sum", "function Sum(k: nat): nat = if k = 0 then 0 else k + Sum(k - 1) decreases k"},
	{"Down", "function Down(k: nat): nat = if k = 0 then 0 else Down(k - 2) decreases k"},
	{"Even", "function Even(k: nat): bool = k = 0 or not Even(k - 1) decreases k"},
	{"Oracle", "function Oracle(k: 0..2): 0..2"},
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
	{"at", "var at: 0..N = 0"},
	{"seen", "var seen: array[0..N] of bool = fill(false)"},
	{"z", "var z: real = 1"},
	{"Free", "procedure Free(var p: bool); external"},
	{"Rise", "procedure Rise(var p: bool); ensures finite and everystep(p -> p'); external"},
	{"Copy", "procedure Copy(c: bool; var p: bool); ensures always (next(last) -> p' = c); ensures more; external"},
}

var word = regexp.MustCompile(`\w+`)

func mentions(text string, names ...string) bool {
	return slices.ContainsFunc(word.FindAllString(text, -1), func(w string) bool { return slices.Contains(names, w) })
}

// declared is a text behind the declarations that it needs.
func declared(text string, initial map[string]string) string {
	for _, d := range slices.Backward(declarations) {
		if mentions(text, strings.Fields(d.names)...) {
			text = d.text + initial[d.names] + ";\n" + text
		}
	}
	return text
}
