package smtlib

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// ErrNoModel is wrapped by the error for a model or a core that cannot be had, though the solver is
// not at fault: it is too large, has an irrational number, or was lost at a limit. The solver stays usable.
var ErrNoModel = errors.New("the solver's result cannot be read")

// ErrIrrational is the ErrNoModel for a number such as a square root.
var ErrIrrational = fmt.Errorf("%w: a value is not a rational number", ErrNoModel)

// A Dialogue is with a solver that has just answered sat.
type Dialogue interface {
	// Ask sends a request about that answer, and parses the reply.
	Ask(request string) (Sexp, error)

	// Reject stops the solver, because its model is wrong, and gives the error for that.
	Reject(why string) error
}

// A Model reads values from a solver. It asks only for scalars, because solvers print arrays and
// functions in too many ways. After an error it gives default values.
type Model struct {
	script  *Script
	solver  Dialogue
	numbers map[*Expr]*big.Rat
	keys    []*big.Rat // the indexes in use, once an array needs them
	unread  error

	evaluator *ir.Evaluator // of the operations above what the solver has told
}

// Model is the model that a solver has found for the script as it stands.
func (s *Script) Model(solver Dialogue) *Model {
	return &Model{script: s, solver: solver, numbers: map[*Expr]*big.Rat{}, evaluator: ir.NewEvaluator(func(*ir.Var) *ir.Term { return nil }, nil)}
}

// Values evaluates terms. What the assertions do not mention has its default value. The entry for a
// term with a quantifier, or an equation between sequences or large arrays, is nil if the values of
// its variables do not settle it by simplification.
func (m *Model) Values(terms []*ir.Term) ([]*ir.Term, error) {
	m.unread = nil
	values := m.values(terms)
	if m.unread != nil {
		return nil, m.unread
	}
	return values, nil
}

func (m *Model) values(terms []*ir.Term) []*ir.Term {
	terms = slices.Clone(terms)
	complete := &ir.Rewriter{Only: ir.HasVar | ir.HasCall}
	complete.Replace = func(t *ir.Term) *ir.Term {
		if (t.Op == ir.OpCall || t.Op == ir.OpVar && t.Var.Role != ir.Bound) && !m.knows(t) {
			return complete.Apply(ir.Declared(t).Default())
		}
		return nil
	}
	for i, t := range terms {
		if !isDeclared(m.script.Encode(t)) {
			terms[i] = complete.Apply(t)
		}
	}
	m.fetchInputs(terms)
	return ir.Map(terms, m.value)
}

// fetchInputs asks the solver for the largest parts of the terms that only it can evaluate: variables,
// reads and calls. Z3 takes longer over each term of a get-value than over a small query.
func (m *Model) fetchInputs(terms []*ir.Term) {
	var inputs []*ir.Term
	var wanted Tuple
	ir.Walk(func(t *ir.Term) bool {
		if m.evaluator.Knows(t) || isComputable(t) {
			return !m.evaluator.Knows(t)
		}
		inputs = append(inputs, t)
		if value := m.script.Encode(t); isReadable(value) {
			wanted = append(wanted, value...)
		}
		return false
	}, terms...)
	m.fetch(wanted)
	for _, t := range inputs {
		if !t.Type.Scalar() {
			continue
		}
		// A read keeps the solver's number even outside its type, so that formulas have the solver's truth values.
		if value := m.input(t); m.unread == nil {
			m.evaluator.Assume(t, cmp.Or(value, t))
		}
	}
}

func (m *Model) input(t *ir.Term) *ir.Term {
	if value := m.script.Encode(t); isReadable(value) {
		return ir.Literal(t.Type, m.number(value[0]))
	}
	return m.value(t)
}

// isComputable reports whether t is logic or arithmetic on scalars.
func isComputable(t *ir.Term) bool {
	switch t.Op {
	case ir.OpLit:
		return true
	case ir.OpNot, ir.OpAnd, ir.OpOr, ir.OpEq, ir.OpLe, ir.OpLt, ir.OpAdd, ir.OpMul:
		return len(t.Args) == 0 || t.Args[0].Type.Scalar()
	case ir.OpIte:
		return t.Type == ir.Bool || t.Type.Numeric()
	default:
		return false
	}
}

// fetch finds the numbers of those scalars that the solver knows.
func (m *Model) fetch(xs []*Expr) {
	m.download(slices.DeleteFunc(slices.Clone(xs), func(x *Expr) bool { return x.Sort.isArray() || !isDeclared(Tuple{x}) }))
}

// knows reports whether the solver has heard of a variable or of the function of a call.
func (m *Model) knows(t *ir.Term) bool {
	return slices.ContainsFunc(m.script.Encode(t), func(x *Expr) bool { return x.Symbol.declared })
}

func isDeclared(value Tuple) bool {
	for _, x := range value {
		for _, part := range x.Print().Needs {
			if part.Symbol != nil && !part.Symbol.declared {
				return false
			}
		}
	}
	return true
}

func isReadable(value Tuple) bool {
	return isDeclared(value) && !slices.ContainsFunc(value, func(x *Expr) bool { return x.polar })
}

func (m *Model) value(t *ir.Term) *ir.Term {
	if t.IsValue() {
		return t
	}
	if isComputable(t) && m.unread == nil {
		return plain(m.evaluator.Evaluate(t))
	}
	value := m.script.Encode(t)
	if !isReadable(value) && t.Op != ir.OpVar {
		return m.bySubstitution(t)
	}
	result := m.decode(value, ir.Declared(t))
	if t.Op == ir.OpVar && t.Type.Scalar() && m.unread == nil && result.Num.Cmp(m.number(value[0])) != 0 {
		m.unread = m.solver.Reject(t.Var.Name + " lies outside its type")
	}
	return result
}

// plain is t if it is a value, and otherwise nil.
func plain(t *ir.Term) *ir.Term {
	if t.IsValue() {
		return t
	}
	return nil
}

// bySubstitution evaluates a term that the solver would refuse to.
func (m *Model) bySubstitution(t *ir.Term) *ir.Term {
	bindings := ir.Bindings{}
	for _, v := range ir.FreeVars(t) {
		bindings[v.Term()] = m.values([]*ir.Term{v.Term()})[0]
	}
	rewriter := bindings.Rewriter()
	rewriter.Only = 0
	t = rewriter.Apply(t)
	if t.IsValue() {
		return t
	}
	if t.Type.Scalar() && isReadable(m.script.Encode(t)) {
		return m.values([]*ir.Term{t})[0]
	}
	return nil
}

// download asks in one request for those of the scalars that it does not have yet.
func (m *Model) download(xs []*Expr) {
	var asked []*Expr
	var request strings.Builder
	for _, x := range xs {
		if m.numbers[x] == nil {
			asked, m.numbers[x] = append(asked, x), zero
			request.WriteString(x.Print().Text)
			request.WriteByte(' ')
		}
	}
	if len(asked) > 0 && m.unread == nil {
		m.unread = m.record(asked, "(get-value ("+request.String()+"))")
	}
	if m.unread != nil {
		for _, x := range asked {
			delete(m.numbers, x)
		}
	}
}

var zero, one = new(big.Rat), big.NewRat(1, 1)

// record matches the reply to the request by position, because cvc5 rewrites the terms.
func (m *Model) record(asked []*Expr, request string) error {
	reply, err := m.solver.Ask(request)
	if err != nil {
		return err
	}
	if len(reply.List) != len(asked) || slices.ContainsFunc(reply.List, func(pair Sexp) bool { return len(pair.List) != 2 }) {
		return m.solver.Reject("it does not have one value for each term")
	}
	for i, x := range asked {
		value := reply.List[i].List[1]
		n := value.Constant(x.Sort)
		switch {
		case n == nil && value.Atom == "" && value.Number() == nil:
			return ErrIrrational
		case n == nil:
			return m.solver.Reject(fmt.Sprintf("the value of %.200q is not of sort %s", x.Print().Text, x.Sort))
		}
		m.numbers[x] = n
	}
	return nil
}

// Constant reads a value of the given sort as a number, or gives nil.
func (x Sexp) Constant(s Sort) *big.Rat {
	switch {
	case s != BoolSort:
		if n := x.Number(); n != nil && (s == RealSort || n.IsInt()) {
			return n
		}
	case x.Atom == "true":
		return one
	case x.Atom == "false":
		return zero
	}
	return nil
}

// number is 0 for a leaf that the solver has not heard of.
func (m *Model) number(x *Expr) *big.Rat {
	if m.numbers[x] == nil {
		m.fetch([]*Expr{x})
	}
	if n := m.numbers[x]; n != nil {
		return n
	}
	return zero
}

// Tables interprets the functions without a body that the assertions call.
func (m *Model) Tables() ([]trace.Table, error) {
	m.unread = nil
	var sites []*callSite
	var wanted Tuple
	for _, x := range m.script.live {
		if x.call != nil && x.call.term.Func.Body == nil && x == x.call.result[0] {
			sites = append(sites, m.groundCalls(x.call)...)
		}
	}
	for _, site := range sites {
		wanted = append(append(wanted, site.result...), slices.Concat(site.args...)...)
	}
	m.fetch(wanted)
	var tables []trace.Table
	for _, site := range sites {
		f := site.term.Func
		i := slices.IndexFunc(tables, func(t trace.Table) bool { return t.Func == f })
		if i < 0 {
			i, tables = len(tables), append(tables, trace.Table{Func: f})
		}
		row := trace.Row{Result: m.decode(site.result, f.Result)}
		for j, arg := range site.args {
			row.Args = append(row.Args, m.decode(arg, site.term.Args[j].Type))
		}
		if !slices.ContainsFunc(tables[i].Rows, func(r trace.Row) bool { return slices.Equal(r.Args, row.Args) }) {
			tables[i].Rows = append(tables[i].Rows, row)
		}
	}
	if m.unread != nil {
		return nil, m.unread
	}
	return tables, nil
}

// groundCalls is the call itself, or under a quantifier, the calls on all arguments if those are few.
func (m *Model) groundCalls(site *callSite) []*callSite {
	if x := site.result[0]; len(x.open) == 0 && !x.polar {
		return []*callSite{site}
	}
	rows := [][]*ir.Term{nil}
	for _, p := range site.term.Func.Params {
		domain, ok := m.domain(p.Type)
		if !ok || len(rows)*len(domain) > mostListed {
			return nil
		}
		var longer [][]*ir.Term
		for _, row := range rows {
			for _, value := range domain {
				longer = append(longer, append(slices.Clone(row), value))
			}
		}
		rows = longer
	}
	return ir.Map(rows, func(args []*ir.Term) *callSite { return m.script.Encode(ir.Call(site.term.Func, args...))[0].call })
}
