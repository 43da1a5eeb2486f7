package eval_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

const declarations = `
type Data;
const N: nat; D: Data;
var x, y: 0..3 = 0;
    a, b, l: bool = false;
    n: int = 0;
    d: Data;
    q: seq of int = [];
    v: array[1..2] of int = fill(0);
    w: array[int] of int = fill(0);
function f(i: int): nat;
function fact(m: nat): nat = if m = 0 then 1 else m * fact(m - 1) decreases m;
procedure Swap(var i, j: int); begin i, j := j, i end;
procedure Store(i: 0..2); begin skip; x := i end;
procedure Free(var i: int); external;
procedure Grow(var i: int); ensures finite and everystep(i' >= i); external;
procedure Waiter; begin await a; b := true end;
procedure Looker; begin while true do if a then skip else b := true end;
procedure Toggler; begin while true do a := not a end;
`

func load(t testing.TB, text string) *ir.File {
	t.Helper()
	file, problems := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		t.Fatalf("%v\n%s", problems, text)
	}
	return file
}

// script builds a run from items that are separated by semicolons. Every variable starts with its
// default value, and the run is finite unless the script says otherwise.
//
//	x=1 a=1    an active step
//	-          an active step that changes nothing
//	B x=1      a blocked step
//	~ x=1 N=2  the environment's step, or the start
//	fail       a check fails here
//	loop       the loop starts here
//	...        the run is a prefix
func script(t testing.TB, file *ir.File, text string) *trace.Run {
	t.Helper()
	run := &trace.Run{}
	var state []*ir.Term
	for _, g := range file.Globals {
		run.Globals, state = append(run.Globals, g.Var), append(state, g.Var.Type.Default())
	}
	for item := range strings.SplitSeq(text, ";") {
		switch words := strings.Fields(item); {
		case len(words) == 0:
		case words[0] == "loop":
			run.Shape, run.Loop = trace.Lasso, len(run.Steps)
		case words[0] == "...":
			run.Shape = trace.Prefix
		case words[0] == "fail":
			run.Failure = &trace.Failure{Step: len(run.Steps)}
		case words[0] == "~":
			state = assigned(t, file, run, state, words)
		default:
			after := assigned(t, file, run, state, words)
			run.Steps, state = append(run.Steps, trace.Step{State: state, After: after, Blocked: words[0] == "B"}), after
		}
	}
	if run.Shape != trace.Lasso {
		run.Steps = append(run.Steps, trace.Step{State: state})
	}
	return run
}

func assigned(t testing.TB, file *ir.File, run *trace.Run, state []*ir.Term, words []string) []*ir.Term {
	state = slices.Clone(state)
	for _, word := range words {
		name, text, ok := strings.Cut(word, "=")
		named := func(v *ir.Var) bool { return v.Name == strings.ReplaceAll(name, "_", " ") }
		if !ok {
			continue
		}
		if i := slices.IndexFunc(run.Globals, named); i >= 0 {
			state[i] = datum(t, run.Globals[i].Type, text)
		} else {
			c := file.Constants[slices.IndexFunc(file.Constants, named)]
			run.Constants = append(run.Constants, trace.Binding{Var: c, Value: datum(t, c.Type, text)})
		}
	}
	return state
}

// datum reads a number, a list such as 1,2 or the changes to an array of zeros, such as 5:1,7:2.
func datum(t testing.TB, typ *ir.Type, text string) *ir.Term {
	if typ.Scalar() {
		n, ok := new(big.Rat).SetString(text)
		if !ok {
			t.Fatalf("%q is no number", text)
		}
		return ir.Literal(typ, n)
	}
	table, list := typ.Default(), []*ir.Term{}
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) {
		if index, element, ok := strings.Cut(part, ":"); ok {
			table = ir.Make(ir.OpStore, typ, table, datum(t, typ.Index, index), datum(t, typ.Elem, element))
		} else {
			list = append(list, datum(t, typ.Elem, part))
		}
	}
	if strings.Contains(text, ":") {
		return table
	}
	return ir.Make(ir.OpList, typ, list...)
}
