package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

const (
	mostDepth  = 10_000  // of nested calls
	mostFuel   = 1 << 18 // calls and quantified values in one term
	mostTables = 1 << 16 // interpretations of one function that are all tried
)

// A function is a compiled ir.Func.
type function struct {
	*ir.Func
	params []*shape
	result *shape

	body    expr
	at      []int     // where its parameters are bound
	outside *function // gives the result for arguments outside their types

	serial uint64
	pinned map[Value]Value // results that the axioms state, by list of arguments

	// If there are few ways to interpret the function, the digits of this constant are its results.
	table *ir.Var
}

type callKey struct {
	function *function
	args     Value
}

// interpretations is the number of functions with the signature of f, if there are few.
func interpretations(f *ir.Func) (int, bool) {
	results, ok := f.Result.Count()
	rows, total := 1, 1
	for _, p := range f.Params {
		n, finite := p.Type.Count()
		rows *= n
		if !finite || rows > mostTables {
			return 0, false
		}
	}
	for ; ok && rows > 0; rows-- {
		total *= results
		ok = total <= mostTables
	}
	return total, ok && results > 0
}

func (p *Program) function(f *ir.Func) *function {
	if known := p.functions[f]; known != nil {
		return known
	}
	fn := &function{Func: f, serial: uint64(len(p.functions)), table: p.tables[f]}
	p.functions[f] = fn
	fn.params, fn.result = ir.Map(f.Params, func(v *ir.Var) *shape { return p.shape(v.Type) }), p.shape(f.Result)
	if f.Body != nil {
		fn.at = ir.Map(f.Params, p.binding)
		fn.outside = p.function(ir.Undefined(ir.Call(f, ir.Map(f.Params, (*ir.Var).Term)...)))
		fn.body = p.compile(ir.Simplify(f.Body))
	}
	return fn
}

// pin notes the axioms of the form f(values) = value, which no sampled function would satisfy.
func (p *Program) pin(axioms *ir.Term) {
	for _, c := range ir.Conjuncts(axioms) {
		call, positive := ir.Atom(c)
		result := ir.Truth(positive)
		if positive && call.Op == ir.OpEq {
			call, result = call.Args[0], call.Args[1]
		}
		if call.Op != ir.OpCall || call.Func.Body != nil || !result.IsValue() || ir.Fits(result, call.Func.Result) != ir.True ||
			slices.ContainsFunc(call.Args, func(a *ir.Term) bool { return !a.IsValue() }) {
			continue
		}
		fn := p.function(call.Func)
		if fn.pinned == nil {
			fn.pinned = map[Value]Value{}
		}
		fn.pinned[p.heap.List(ir.Map(call.Args, p.scratch.fromTerm))] = p.scratch.fromTerm(result)
	}
}

func (p *Program) call(t *ir.Term) expr {
	if follow := p.monitorCall(t); follow != nil {
		return follow
	}
	fn, args := p.function(t.Func), ir.Map(t.Args, p.compile)
	return func(m *Machine) Value {
		base := m.push(args)
		result := m.apply(fn, base)
		m.stack = m.stack[:base]
		return result
	}
}

// apply calls a function on the top of the stack, from base on.
func (m *Machine) apply(fn *function, base int) Value {
	args := m.stack[base:]
	switch {
	case m.failed:
		return Value{}
	case fn.Body == nil:
		return m.unknown(fn, args)
	case !m.allFit(fn.params, args):
		m.undefined = true
		return m.unknown(fn.outside, args)
	}
	m.descend()
	defer m.ascend()
	if len(fn.Decreases) == 0 {
		return m.unfold(fn, base)
	}
	key := callKey{fn, m.heap.List(args)}
	result, known := m.results[key]
	if !known {
		result = m.unfold(fn, base)
		if m.results == nil {
			m.results = map[callKey]Value{}
		}
		m.results[key] = result
	}
	return result
}

func (m *Machine) unfold(fn *function, base int) Value {
	if !m.spendFuel() {
		return Value{}
	}
	exchange := func() {
		for i, at := range fn.at {
			m.bound[at], m.stack[base+i] = m.stack[base+i], m.bound[at]
		}
		m.epochs[1]++
	}
	exchange()
	result := fn.body(m)
	exchange()
	return result
}

func (m *Machine) descend() {
	m.depth++
	if m.depth == 1 {
		m.fuel = mostFuel
	}
}

func (m *Machine) ascend() {
	m.depth--
	if m.depth == 0 {
		m.results = nil
	}
}

// spendFuel pays for one call or one quantified value, and fails the evaluation if it cannot.
func (m *Machine) spendFuel() bool {
	m.Work++
	m.fuel--
	if m.fuel < 0 || m.depth > mostDepth || m.Stopped() {
		m.fail(doubtUndecided)
	}
	return !m.failed
}

func (m *Machine) allFit(shapes []*shape, values []Value) bool {
	for i, s := range shapes {
		if !m.fits(values[i], s) {
			return false
		}
	}
	return true
}

// unknown is the result of a function without a body, in the interpretation that the state names.
func (m *Machine) unknown(fn *function, args []Value) Value {
	result := m.interpret(fn, args)
	if m.onUnknown != nil {
		m.onUnknown(fn, args, result)
	}
	return result
}

func (m *Machine) interpret(fn *function, args []Value) Value {
	if fn.table != nil && m.allFit(fn.params, args) {
		row := int64(0)
		for i, param := range fn.params {
			n, _ := param.typ.Count()
			row = row*int64(n) + m.position(args[i], param.lo(m))
		}
		radix, _ := fn.Result.Count()
		digits, _ := m.regs[m.regOf[fn.table]].Small() // below mostTables
		for range row {
			digits /= int64(radix)
		}
		return m.Add(fn.result.lo(m), heap.Int(digits%int64(radix)))
	}
	if fn.pinned != nil {
		if result, ok := fn.pinned[m.heap.List(args)]; ok {
			return result
		}
	}
	m.doubt |= doubtSampled
	seed := m.regs[m.regOf[m.seed]].Word()
	if seed == 0 {
		return m.simplest(fn.result)
	}
	h := heap.Mix(uint64(seed), fn.serial)
	for i, a := range args {
		m.scalars(a, fn.Params[i].Type, func(v Value, _ *ir.Type) {
			if n, small := v.Small(); small {
				h = heap.Mix(h, uint64(n))
			} else {
				h = heap.Mix(h, heap.HashNumber(m.heap.Rat(v)))
			}
		})
	}
	return m.arbitrary(fn.result, &h, 2+int(uint64(seed)%16))
}

func (p *Program) quantifier(t *ir.Term) expr {
	sought := heap.Truth(t.Op == ir.OpExists)
	wanted := t.Args[0]
	if sought.IsZero() {
		wanted = ir.Not(wanted)
	}
	domain := p.newChoice(t.Var, []*ir.Term{wanted}, nil, func(*ir.Var) bool { return false })
	at, body, slowly := p.binding(t.Var), p.compile(t.Args[0]), p.interpreted(t)
	if t.Args[0].Has(ir.HasQuantifier) && slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return isTable(v.Type) }) {
		// The simplifier takes many seconds over two unknown indexes, and cannot be stopped.
		slowly = func(m *Machine) Value { return m.fail(doubtUndecided) }
	}
	return func(m *Machine) Value {
		m.descend()
		defer m.ascend()
		base, outer := len(m.stack), m.bound[at]
		missed, found := m.offer(&domain, quantifying), false
		for i, end := base, len(m.stack); i < end && !found && m.spendFuel(); i++ {
			m.bind(at, m.stack[i])
			found = body(m) == sought
		}
		m.bind(at, outer)
		m.stack = m.stack[:base]
		if found {
			return sought
		}
		if missed != 0 {
			return slowly(m)
		}
		return sought.Not()
	}
}
