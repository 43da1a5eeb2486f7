package eval

import (
	"context"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A machine evaluates formulas on one run. It is not safe for concurrent use.
type machine struct {
	heap
	syntax
	ctx context.Context

	globals   []*ir.Var
	slots     map[*ir.Var]int // the position of each global in a state
	observers []*ir.Var
	constants map[*ir.Var]value
	tables    map[call]value // the unknown functions, as the run interprets them
	run       *trace.Run
	entries   []entry

	given   []typed // the parts of the run's constants, witnesses and tables
	opaques []value // every opaque value in use; the others cannot be told apart

	loaded     map[loading]value
	inventory  map[*ir.Type][]value
	results    map[application]value
	truths     map[claim]Truth
	aliases    map[alias]*ir.Var
	chains     map[binding]*binding
	abandoned  map[attempt]bool
	threads    map[thread]*thread
	slices     map[slice]*slice
	stays      map[stay]*stay
	groups     map[string]*group
	serials    map[member]int
	hintsCache map[int]*hints

	// doubt is set when a way to go on may have been overlooked. No way is ever made up, so a
	// search that succeeds is right regardless.
	doubt bool

	// dependence rises when a try depends on more than its branch's own variables.
	dependence int

	trial  *trial  // the round of a hunt, which draws what a run would give; or nil
	latest ir.Stmt // the last statement that was tried

	depth, ticks int
	stopped      bool
}

func newMachine(ctx context.Context) *machine {
	return &machine{
		heap: heap{map[string]*datum{}, &meter{}}, syntax: newSyntax(), ctx: ctx,
		slots: map[*ir.Var]int{}, constants: map[*ir.Var]value{}, tables: map[call]value{},
		loaded: map[loading]value{}, results: map[application]value{}, truths: map[claim]Truth{},
		aliases:   map[alias]*ir.Var{},
		abandoned: map[attempt]bool{}, chains: map[binding]*binding{}, threads: map[thread]*thread{}, groups: map[string]*group{}, stays: map[stay]*stay{},
		slices: map[slice]*slice{}, serials: map[member]int{}, hintsCache: map[int]*hints{}, inventory: map[*ir.Type][]value{},
	}
}

// tickLimit bounds the work of one judgement, whatever its context allows.
const tickLimit = 50_000_000

// tick counts a unit of work, and reports whether there is time for it.
func (m *machine) tick() bool {
	if !m.spend(tickCost) || m.ticks%256 == 0 && (m.ticks >= tickLimit || m.ctx.Err() != nil) {
		m.stopped = true
	}
	m.ticks++
	m.doubt = m.doubt || m.stopped
	return !m.stopped
}

// thorough runs f and reports whether it overlooked nothing. It leaves doubt as it was.
func (m *machine) thorough(f func()) bool {
	before := m.doubt
	m.doubt = false
	f()
	result := !m.doubt && !m.stopped
	m.doubt = before
	return result
}

// found turns a search for a witness into a truth value.
func (m *machine) found(search func() bool) Truth {
	success := false
	if complete := m.thorough(func() { success = search() }); success || complete {
		return truth(success)
	}
	return Unknown
}
