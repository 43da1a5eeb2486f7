package invariant

import (
	"math"

	"github.com/parvc/parvc/ir"
)

// A point is a state, as the values of the columns of a space. False is 0 and true is 1.
type point []float64

// A space numbers scalar terms. It computes the arithmetic and logic among them itself, so that
// only the variables, cells and calls have to be read from a sample or a model.
type space struct {
	quantified func(*ir.Term) bool // a sample or a model may leave the truth of the formula open
	columns    []column
	numbers    map[*ir.Term]int
	reads      []int
}

type column struct {
	term   *ir.Term
	derive func(point) float64 // nil if it is read
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func number(literal *ir.Term) float64 {
	x, _ := literal.Num.Float64()
	return x
}

// column gives a term its number, after its parts.
func (s *space) column(t *ir.Term) int {
	if n, ok := s.numbers[t]; ok {
		return n
	}
	derive := s.derivation(t)
	n := len(s.columns)
	s.numbers[t], s.columns = n, append(s.columns, column{t, derive})
	if derive == nil {
		s.reads = append(s.reads, n)
	}
	return n
}

func (s *space) derivation(t *ir.Term) func(point) float64 {
	if s.quantified(t) {
		return nil
	}
	switch t.Op {
	case ir.OpLit:
		x := number(t)
		return func(point) float64 { return x }
	case ir.OpAdd:
		return s.sum(ir.AsLinear(t))
	case ir.OpNot:
		a := s.column(t.Args[0])
		return func(p point) float64 { return 1 - p[a] }
	case ir.OpIte:
		c, a, b := s.column(t.Args[0]), s.column(t.Args[1]), s.column(t.Args[2])
		return func(p point) float64 {
			if p[c] == 1 {
				return p[a]
			}
			return p[b]
		}
	}
	operation := operations[t.Op]
	if operation == nil || t.Op == ir.OpMod && (t.Args[1].Op != ir.OpLit || t.Args[1].Num.Sign() <= 0) {
		return nil
	}
	args := ir.Map(t.Args, s.column)
	return func(p point) float64 {
		x := p[args[0]]
		for _, a := range args[1:] {
			x = operation(x, p[a])
		}
		return x
	}
}

// operations are folded over their arguments from the left.
var operations = map[ir.Op]func(a, b float64) float64{
	ir.OpAnd:    func(a, b float64) float64 { return a * b },
	ir.OpOr:     func(a, b float64) float64 { return max(a, b) },
	ir.OpMul:    func(a, b float64) float64 { return a * b },
	ir.OpMin:    func(a, b float64) float64 { return min(a, b) },
	ir.OpMax:    func(a, b float64) float64 { return max(a, b) },
	ir.OpEq:     func(a, b float64) float64 { return truth(a == b) },
	ir.OpLe:     func(a, b float64) float64 { return truth(a <= b) },
	ir.OpLt:     func(a, b float64) float64 { return truth(a < b) },
	ir.OpMod:    func(a, b float64) float64 { return a - b*math.Floor(a/b) },
	ir.OpToReal: func(a, _ float64) float64 { return a },
}

// sum rounds away the error of adding fractions where the result is whole, as limits mostly are.
func (s *space) sum(l ir.Linear) func(point) float64 {
	const tolerance = 1e-9
	constant, _ := l.Constant.Float64()
	columns, factors := make([]int, len(l.Parts)), make([]float64, len(l.Parts))
	for i, part := range l.Parts {
		columns[i] = s.column(part.Term)
		factors[i], _ = part.Factor.Float64()
	}
	return func(p point) float64 {
		x := constant
		for i, c := range columns {
			x += factors[i] * p[c]
		}
		if whole := math.Round(x); math.Abs(x-whole) < tolerance {
			return whole
		}
		return x
	}
}

// readTerms are the terms whose values fill asks for.
func (s *space) readTerms() []*ir.Term {
	return ir.Map(s.reads, func(c int) *ir.Term { return s.columns[c].term })
}

// fill completes a point from the values of the columns that are read, NaN where one is unknown. A
// quantified formula gets the benefit of the doubt; if anything else is unknown, fill reports false.
func (s *space) fill(p point, value func(read int) float64) bool {
	for i, c := range s.reads {
		if p[c] = value(i); math.IsNaN(p[c]) {
			if !s.quantified(s.columns[c].term) {
				return false
			}
			p[c] = 1
		}
	}
	for c, column := range s.columns {
		if column.derive != nil {
			p[c] = column.derive(p)
		}
	}
	return true
}

// pointOf is the point with the given literals for the columns that are read. A term that the model
// did not settle counts as 0, which can only make an invariant weaker.
func (s *space) pointOf(values []*ir.Term) point {
	p := make(point, len(s.columns))
	s.fill(p, func(read int) float64 {
		if value := values[read]; value != nil && value.Op == ir.OpLit {
			return number(value)
		}
		return truth(s.quantified(s.columns[s.reads[read]].term))
	})
	return p
}
