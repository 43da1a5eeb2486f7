package ir

import (
	"runtime"
	"testing"
	"weak"
)

// usedOnce puts a variable into every table of the package, and keeps none of what it built.
func usedOnce() weak.Pointer[Var] {
	n := NewVar("N", Nat, Static)
	indexes := Range(Number(1), n.Term())
	table := NewVar("a", SeqOf(ArrayOf(indexes, Int)), Global)
	Undefined(Make(OpSelect, Int, Make(OpHead, table.Type.Elem, table.Term()), Number(0)))
	Undefined(Call(&Func{Name: "f", Result: indexes, Body: n.Term()}))
	return weak.Make(n)
}

func TestTablesForgetWhatNobodyHolds(t *testing.T) {
	n := usedOnce()
	// Each collection frees one layer, and its clean-ups run in the background.
	for range 1000 {
		runtime.GC()
		runtime.Gosched()
		if n.Value() == nil {
			return
		}
	}
	t.Error("the variable is still held")
}

func TestTypesStaySharedWhileHeld(t *testing.T) {
	build := func() *Type { return ArrayOf(Range(Number(1), Number(77)), Range(Number(2), Number(78))) }
	held := build()
	runtime.GC()
	if build() != held || build().Sort() != ArrayOf(held.Index, Int) {
		t.Error("an equal type is another pointer")
	}
}
