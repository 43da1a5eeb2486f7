package system

import "github.com/parvc/parvc/ir"

// An Evaluator is an ir.Evaluator.
type Evaluator = ir.Evaluator

// NewEvaluator is ir.NewEvaluator.
var NewEvaluator = ir.NewEvaluator
