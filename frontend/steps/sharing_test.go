package steps_test

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
)

func load(t *testing.T, text string) *ir.File {
	t.Helper()
	file, mistakes := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		t.Fatalf("%v in\n%s", mistakes.Err(), text)
	}
	return file
}

const declarations = `
type Pair = record left, right: int end;
var x, y: int; a: array[0..3] of int; p: Pair;
procedure Bump(var v: int); var old: int = v; begin v := old + 1 end;
procedure Put(n: int); begin y := n end;
procedure Own(i: 0..3); begin var t = a[i] in a[i] := t + 1 end;
procedure Moved(i: 0..3); begin i := 0; var t = a[i] in a[i] := t + 1 end;
procedure Private; var t: int = 0; begin t := 1; Put(t) end;
procedure Inner; var t: int = 0; begin cobegin Put(t) || t := 1 coend end;
`

func TestWhatIsFused(t *testing.T) {
	for program, want := range map[string][]string{
		"cobegin Bump(x) || Bump(x) coend":                           {"v", "v"},
		"cobegin Bump(x) || Bump(y) coend":                           nil,
		"cobegin Put(x + 1) || x := 2 coend":                         {"x + 1"},
		"cobegin each i: 1..2 do Put(y) coend":                       {"y"},
		"cobegin Put(a[x]) || x := 2 coend":                          {"a[x]"},
		"cobegin Put(p.left) || p := ? coend":                        {"p.left"},
		"cobegin Put(p.left) || p.right := 1 coend":                  nil,
		"cobegin x := 1; Put(x) || skip coend":                       nil,
		"cobegin each i: 0..1 do Own(i) coend":                       nil,
		"cobegin each i: 0..1 do Own(i + 1) coend":                   nil,
		"cobegin each i: 0..1 do Own(i div 2) coend":                 {"a[i]"},
		"cobegin each i: 0..1 do Moved(i) coend":                     {"a[i]"},
		"cobegin each i: 0..1 do Own(i) || Own(2) coend":             nil,
		"cobegin each i: 0..1 do Own(i) || Own(1) coend":             {"a[i]", "a[i]"},
		"cobegin each i: 0..1 do Put(a[i]); a[i + 1] := 0 coend":     {"a[i]"},
		"cobegin Own(1) || Own(2) coend":                             nil,
		"cobegin Private || Private coend":                           nil,
		"Inner":                                                      {"t"},
		"cobegin atomic Put(x) end || x := 2 coend":                  nil,
		"cobegin assert x = 0; skip || x := 2 coend":                 nil,
		"cobegin if+ x = 0 then skip || x := 2 coend":                nil,
		"cobegin await x > 0; x := x - 1 || x := 2 coend":            nil,
		"cobegin await x > y; x := x - 1 || y := 2 coend":            {"await x > y"},
		"cobegin for k := x to y do skip || x, y := 1, 2 coend":      {"x", "y"},
		"cobegin Put(x) || spec always frame(x) coend":               {"x"},
		"begin cobegin x := 1 || skip coend; Put(x) end":             nil,
		"cobegin each i: 0..1 do cobegin Own(i) || skip coend coend": nil,

		"cobegin each i: 0..1 do cobegin each j: 0..1 do Own(j) coend coend": {"a[i]"},
	} {
		var got []string
		if unfused := load(t, declarations+"theorem T; run "+program+";").Theorems[0].Unfused(); unfused != nil {
			got = ir.Map(unfused.Legend.Cuts, func(c ir.Cut) string { return c.Span.Text() })
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s fuses %q, want %q", program, got, want)
		}
	}
}
