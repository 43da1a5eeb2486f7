package frontend_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
)

func TestWhichConstantsAreOpened(t *testing.T) {
	const header = "const Small = 3; A = 20; B: nat = 30; var v: array[1..A] of int; x: int;\n"
	for rest, want := range map[string]string{
		"theorem T; show forall i: 1..A :: v[i] < B + Small;":                     "A B",
		"theorem T; run cobegin each i: 1..B do skip coend;":                      "A",
		"theorem T; run await forall i: 1..A :: v[i] = 0;":                        "B",
		"function f: bool = exists i: 1..B :: 1 div i = 0;":                       "A",
		"theorem T; run choose each i: 1..A + B do x := i end;":                   "",
		"define d = forall i: 1..A :: v[i] = 0; theorem T; given d; run await d;": "B",
	} {
		file, mistakes := frontend.Load("test.par", []byte(header+rest), frontend.Options{})
		if file == nil {
			t.Fatal(mistakes)
		}
		var opened []*ir.Var
		if general := file.General(); general != nil {
			opened = general.Opened
		}
		if got := strings.Join(ir.Map(opened, func(v *ir.Var) string { return v.Name }), " "); got != want {
			t.Errorf("%s: opened %q, want %q", rest, got, want)
		}
	}
}
