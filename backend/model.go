package backend

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A model reads values from a solver that has just answered Sat. It asks only for scalars, because
// solvers print arrays and functions in too many ways. After an error it gives default values.
type model struct {
	*Solver
	numbers map[*expr]*big.Rat
	keys    []*big.Rat // the indexes in use, once an array needs them
	unread  error
}

func (s *Solver) currentModel() (*model, error) {
	if err := s.expect(Sat); err != nil {
		return nil, err
	}
	if s.model == nil {
		s.model = &model{Solver: s, numbers: map[*expr]*big.Rat{}}
	}
	s.model.unread = nil
	return s.model, nil
}

// Values evaluates terms in the model of the last Check, which was Sat. What the assertions do not
// mention has its default value. The entry for a term with a quantifier, or an equation between
// sequences or large arrays, is nil if the values of its variables do not settle it by simplification.
func (s *Solver) Values(terms []*ir.Term) ([]*ir.Term, error) {
	m, err := s.currentModel()
	if err != nil {
		return nil, err
	}
	values := m.values(terms)
	if m.unread != nil {
		return nil, m.unread
	}
	return values, nil
}

func (m *model) values(terms []*ir.Term) []*ir.Term {
	terms = slices.Clone(terms)
	complete := &ir.Rewriter{Only: ir.HasVar | ir.HasCall}
	complete.Replace = func(t *ir.Term) *ir.Term {
		if (t.Op == ir.OpCall || t.Op == ir.OpVar && t.Var.Role != ir.Bound) && !m.knows(t) {
			return complete.Apply(ir.Declared(t).Default())
		}
		return nil
	}
	var wanted tuple
	for i, t := range terms {
		if !isDeclared(m.script.encode(t)) {
			terms[i] = complete.Apply(t)
		}
		if value := m.script.encode(terms[i]); isReadable(value) {
			wanted = append(wanted, value...)
		}
	}
	m.fetch(wanted)
	return ir.Map(terms, m.value)
}

// knows reports whether the solver has heard of a variable or of the function of a call.
func (m *model) knows(t *ir.Term) bool {
	return slices.ContainsFunc(m.script.encode(t), func(x *expr) bool { return x.symbol.declared })
}

func isDeclared(value tuple) bool {
	for _, x := range value {
		for _, part := range x.print().needs {
			if part.symbol != nil && !part.symbol.declared {
				return false
			}
		}
	}
	return true
}

func isReadable(value tuple) bool {
	return isDeclared(value) && !slices.ContainsFunc(value, func(x *expr) bool { return x.polar })
}

func (m *model) value(t *ir.Term) *ir.Term {
	if t.IsValue() {
		return t
	}
	value := m.script.encode(t)
	if !isReadable(value) && t.Op != ir.OpVar {
		return m.bySubstitution(t)
	}
	result := m.decode(value, ir.Declared(t))
	if t.Op == ir.OpVar && t.Type.Scalar() && m.unread == nil && result.Num.Cmp(m.number(value[0])) != 0 {
		m.unread = m.Reject(t.Var.Name + " lies outside its type")
	}
	return result
}

// bySubstitution evaluates a term that the solver would refuse to.
func (m *model) bySubstitution(t *ir.Term) *ir.Term {
	bindings := ir.Bindings{}
	for _, v := range ir.FreeVars(t) {
		bindings[v.Term()] = m.values([]*ir.Term{v.Term()})[0]
	}
	rewriter := bindings.Rewriter()
	rewriter.Only = 0
	if t = rewriter.Apply(t); t.IsValue() {
		return t
	}
	if t.Type.Scalar() && isReadable(m.script.encode(t)) {
		return m.value(t)
	}
	return nil
}

// download asks in one request for those of the scalars that it does not have yet.
func (m *model) download(xs []*expr) {
	var asked []*expr
	var request strings.Builder
	for _, x := range xs {
		if m.numbers[x] == nil {
			asked, m.numbers[x] = append(asked, x), zero
			request.WriteString(x.print().text)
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
func (m *model) record(asked []*expr, request string) error {
	reply, err := m.ask(request)
	if err != nil {
		return err
	}
	if len(reply.list) != len(asked) || slices.ContainsFunc(reply.list, func(pair sexp) bool { return len(pair.list) != 2 }) {
		m.fail(errors.New("did not give one value for each term"))
		return m.err
	}
	for i, x := range asked {
		value := reply.list[i].list[1]
		n := value.constant(x.sort)
		switch {
		case n == nil && value.atom == "" && value.number() == nil:
			return fmt.Errorf("%w: a value is not a rational number", ErrNoModel)
		case n == nil:
			return m.Reject(fmt.Sprintf("the value of %s is not of sort %s", excerpt(x.print().text), x.sort))
		}
		m.numbers[x] = n
	}
	return nil
}

// constant reads a value of the given sort as a number, or gives nil.
func (x sexp) constant(s sort) *big.Rat {
	switch {
	case s != boolSort:
		if n := x.number(); n != nil && (s == realSort || n.IsInt()) {
			return n
		}
	case x.atom == "true":
		return one
	case x.atom == "false":
		return zero
	}
	return nil
}

// number is 0 for a leaf that the solver has not heard of.
func (m *model) number(x *expr) *big.Rat {
	if m.numbers[x] == nil {
		m.fetch([]*expr{x})
	}
	if n := m.numbers[x]; n != nil {
		return n
	}
	return zero
}

// Tables interprets the functions without a body that the assertions call, in the model of the last Check.
func (s *Solver) Tables() ([]trace.Table, error) {
	m, err := s.currentModel()
	if err != nil {
		return nil, err
	}
	var sites []*callSite
	var wanted tuple
	for _, x := range s.script.live {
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
func (m *model) groundCalls(site *callSite) []*callSite {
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
	return ir.Map(rows, func(args []*ir.Term) *callSite { return m.script.encode(ir.Call(site.term.Func, args...))[0].call })
}
