package eval

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// An entry is a state of the run, with what happens in it.
type entry struct {
	now, after []value
	observed   []value
	event      event
	call       callStep
}

type loading struct {
	term *ir.Term
	typ  *ir.Type
}

// shaped reports whether term is plain data of the sort of t.
func shaped(term *ir.Term, t *ir.Type) bool {
	if term == nil {
		return false
	}
	switch term.Op {
	case ir.OpLit:
		return t.Scalar() && alike(term.Type, t)
	case ir.OpRecord:
		ok := t.Kind == ir.KindRecord && len(term.Args) == len(t.Fields)
		for i := 0; ok && i < len(t.Fields); i++ {
			ok = shaped(term.Args[i], t.Fields[i].Type)
		}
		return ok
	case ir.OpList, ir.OpFill:
		return term.Type.Kind == t.Kind && !t.Scalar() && t.Kind != ir.KindRecord &&
			!slices.ContainsFunc(term.Args, func(part *ir.Term) bool { return !shaped(part, t.Elem) })
	case ir.OpStore:
		return t.Kind == ir.KindArray && shaped(term.Args[0], t) && shaped(term.Args[1], t.Index) && shaped(term.Args[2], t.Elem)
	default:
		return false
	}
}

// datum converts a term of the run to a value of the sort of t.
func (v *view) datum(term *ir.Term, t *ir.Type) (value, *evalError) {
	if term.Op == ir.OpLit {
		return v.number(term.Num), nil
	}
	if term.Op == ir.OpStore {
		return v.stored(term, t)
	}
	args := make([]value, len(term.Args))
	for i, arg := range term.Args {
		var s *evalError
		args[i], s = v.datum(arg, partType(t, whole(i)))
		if s != nil {
			return unset, s
		}
	}
	return v.structure(&ir.Term{Op: term.Op, Type: t}, args)
}

// stored converts a chain of stores, with no array in between.
func (v *view) stored(term *ir.Term, t *ir.Type) (value, *evalError) {
	var cells []cell
	for ; term.Op == ir.OpStore; term = term.Args[0] {
		key, s := v.datum(term.Args[1], t.Index)
		if s != nil {
			return unset, s
		}
		part, s := v.datum(term.Args[2], t.Elem)
		if s != nil {
			return unset, s
		}
		cells = append(cells, cell{key, part})
	}
	base, s := v.datum(term, t)
	if s != nil {
		return unset, s
	}
	slices.Reverse(cells)
	return v.replaceAll(base, t, cells)
}

// load converts a term of the run. The result is unset if the term is no value of t.
func (m *machine) load(term *ir.Term, t *ir.Type) value {
	x, ok := m.loaded[loading{term, t}]
	if !ok {
		x = unset
		if shaped(term, t) {
			if converted, s := m.still().datum(term, t); s == nil && m.still().fits(converted, t) == True {
				x = converted
			}
		}
		m.loaded[loading{term, t}] = x
	}
	return x
}

// admit loads a value that is part of the run proper.
func (m *machine) admit(term *ir.Term, t *ir.Type, what string) (value, error) {
	_, seen := m.loaded[loading{term, t}]
	x := m.load(term, t)
	if x == unset {
		return unset, fmt.Errorf("%s is given the value %s, which is not of type %s", what, term, t)
	}
	if !seen {
		m.noteOpaques(typed{x, t})
	}
	return x, nil
}

// loadStatics takes the static variables and the unknown functions from a run.
func (m *machine) loadStatics(run *trace.Run, statics []*ir.Var) error {
	m.run = run
	// Two opaque values beyond the run's own leave room for hidden choices.
	m.opaques = []value{whole(0), whole(1)}
	// A type can depend on constants and on functions, and the type of a function on constants.
	// So all are loaded until that settles, and only then held to their types.
	for range 2 {
		m.loadStaticsRoughly(statics)
	}
	clear(m.loaded)
	clear(m.results)
	if err := m.loadTables(); err != nil {
		return err
	}
	for _, c := range statics {
		if err := m.loadConstant(c); err != nil {
			return err
		}
	}
	for _, c := range run.Constants {
		if x := m.load(c.Value, c.Var.Type.Sort()); x != unset {
			m.given = typed{x, c.Var.Type}.pieces(m.given)
		}
	}
	return nil
}

func (m *machine) loadStaticsRoughly(statics []*ir.Var) {
	for _, c := range statics {
		if x := m.constantValue(c); x != unset {
			m.constants[c] = x
		}
	}
	_ = m.loadTables() // a fault that remains is reported by the final load
	clear(m.loaded)
	clear(m.results)
}

// bound is the term that the run gives for a static variable, or nil.
func (m *machine) bound(c *ir.Var) *ir.Term {
	for _, b := range m.run.Constants {
		if b.Var == c {
			return b.Value
		}
	}
	return nil
}

func (m *machine) constantValue(c *ir.Var) value {
	if term := m.bound(c); term != nil {
		return m.load(term, c.Type.Sort())
	}
	if x, s := m.still().standard(c.Type); s == nil {
		return x
	}
	return unset
}

func (m *machine) loadConstant(c *ir.Var) error {
	x := m.constantValue(c)
	if x == unset || m.still().fits(x, c.Type) != True {
		return fmt.Errorf("%s is given the value %s, which is not of type %s", c.Name, m.bound(c), c.Type)
	}
	m.constants[c] = x
	m.noteOpaques(typed{x, c.Type})
	return nil
}

func (m *machine) loadTables() error {
	clear(m.tables)
	m.given = nil
	var faults []error
	for _, table := range m.run.Functions {
		for _, row := range table.Rows {
			faults = append(faults, m.loadRow(table.Func, row))
		}
	}
	return errors.Join(faults...)
}

// loadRow ignores a row for arguments that cannot occur. Of two for the same, the first counts.
func (m *machine) loadRow(f *ir.Func, row trace.Row) error {
	if len(row.Args) != len(f.Params) {
		return fmt.Errorf("%s is given %d arguments", f.Name, len(row.Args))
	}
	args := make([]value, len(row.Args))
	for i, arg := range row.Args {
		t := f.Params[i].Type.Sort()
		args[i] = m.load(arg, t)
		if args[i] == unset {
			return nil
		}
		m.noteOpaques(typed{args[i], t})
		m.given = typed{args[i], t}.pieces(m.given)
	}
	result := m.load(row.Result, f.Result)
	if result == unset {
		return fmt.Errorf("%s is given the result %s, which is not of type %s", f.Name, row.Result, f.Result)
	}
	m.noteOpaques(typed{result, f.Result})
	m.given = typed{result, f.Result}.pieces(m.given)
	key := call{f, m.list(args)}
	if _, listed := m.tables[key]; !listed {
		m.tables[key] = result
	}
	return nil
}

// loadSteps takes the states from the run. A recurrent run becomes the prefix that it shows.
func (m *machine) loadSteps(globals []ir.GlobalDecl) error {
	clear(m.loaded)
	for i, g := range globals {
		m.globals, m.slots[g.Var] = append(m.globals, g.Var), i
	}
	steps := m.run.Steps
	if m.run.Shape == trace.Recurrent {
		steps = append(slices.Clip(steps), trace.Step{State: m.run.Next})
	}
	if len(steps) == 0 || m.lasso() && (m.run.Loop < 0 || m.run.Loop >= len(steps)) {
		return errors.New("the run has no state to start or to loop with")
	}
	for i, step := range steps {
		e, err := m.loadStep(step, i == len(steps)-1)
		if err != nil {
			return fmt.Errorf("in entry %d, %w", i, err)
		}
		m.entries = append(m.entries, e)
	}
	return nil
}

func (m *machine) loadStep(step trace.Step, final bool) (e entry, err error) {
	if e.now, err = m.loadState(step.State); err != nil {
		return e, err
	}
	if e.observed, err = m.loadObserved(step.Observed); err != nil {
		return e, err
	}
	switch {
	case final && m.run.Shape == trace.Finite:
		e.event = ends
		return e, nil
	case final && !m.lasso():
		return e, nil
	case step.Blocked:
		e.event = blocked
	default:
		e.event = active
	}
	if e.call, err = m.loadCall(step); err != nil {
		return e, err
	}
	e.after, err = m.loadState(step.After)
	return e, err
}

func (m *machine) loadState(terms []*ir.Term) ([]value, error) {
	state := make([]value, len(m.globals))
	for i, g := range m.globals {
		at := i
		if i >= len(m.run.Globals) || m.run.Globals[i] != g {
			at = slices.Index(m.run.Globals, g)
		}
		if at < 0 || at >= len(terms) {
			return nil, fmt.Errorf("%s has no value", g.Name)
		}
		var err error
		if state[i], err = m.admit(terms[at], g.Type, g.Name); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (m *machine) lasso() bool { return m.run.Shape == trace.Lasso }

func (m *machine) final() int { return len(m.entries) - 1 }

// following is the position after one that has a step. Beyond a prefix lies one position at which
// nothing is known, and which follows itself.
func (m *machine) following(at int) int {
	if m.lasso() && at == m.final() {
		return m.run.Loop
	}
	return min(at+1, len(m.entries))
}

// viewAt looks at a position of the run.
func (m *machine) viewAt(at int, env *binding) *view {
	v := &view{machine: m, env: env}
	if at < len(m.entries) {
		e := m.entries[at]
		v.now, v.event, v.after.globals = e.now, e.event, e.after
		v.observed = e.observed
		if e.event.isStep() {
			v.next = m.entries[m.following(at)].now
		}
	}
	return v
}

// term spells a value of type t.
func (x typed) term() *ir.Term {
	if x.typ.Scalar() {
		return ir.Literal(x.typ, x.value.rat())
	}
	var parts []*ir.Term
	for i, part := range x.value.parts() {
		parts = append(parts, typed{part, partType(x.typ, whole(i))}.term())
	}
	switch {
	case x.typ.Kind == ir.KindRecord:
		return ir.Make(ir.OpRecord, x.typ, parts...)
	case !x.value.ref.table:
		return ir.Make(ir.OpList, x.typ, parts...)
	}
	array := ir.Make(ir.OpFill, x.typ, typed{x.value.ref.rest, x.typ.Elem}.term())
	for i, key := range x.value.ref.keys {
		array = ir.Make(ir.OpStore, x.typ, array, typed{key, x.typ.Index}.term(), parts[i])
	}
	return array
}
