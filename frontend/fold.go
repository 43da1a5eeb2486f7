package frontend

import (
	"fmt"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

// foldLimits bound the evaluation of constants, for the whole file.
var foldLimits = ir.Limits{Steps: 100_000, Depth: 2000, Bits: syntax.MaxDigits*3322/1000 + 1}

// fault says why an operation fails.
func fault(f *ir.Failure) string {
	t, args := f.Operation, f.Operation.Args
	if f.Result != nil {
		return fmt.Sprintf("%s is %s, which lies outside %s", t, f.Result, t.Func.Result)
	}
	switch t.Op {
	case ir.OpHead, ir.OpTail:
		return fmt.Sprintf("it takes the %s of []", t.Op)
	case ir.OpSelect, ir.OpRemove:
		return fmt.Sprintf("the index %s is out of range", args[1])
	case ir.OpSlice:
		return fmt.Sprintf("a sequence of length %s has no slice from %s to %s", ir.Len(args[0]), args[1], args[2])
	case ir.OpSucc, ir.OpPred:
		return fmt.Sprintf("%s has no %s", args[0], t.Op)
	case ir.OpCall:
		return fmt.Sprintf("an argument of %s lies outside its type", t)
	default:
		return "it divides by zero"
	}
}
