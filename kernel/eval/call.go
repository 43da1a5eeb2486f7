package eval

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A callStep is the part that a step has in a call of an operation. The zero value is none.
type callStep struct {
	phase     ir.Phase
	operation *ir.Operation
	caller    *thread // but for ir.Inside
	values    value   // likewise: the list of the arguments, or of any result
}

// enterOrLeave is the step that enters or leaves a call.
func (t *try) enterOrLeave(stmt *ir.Skip) iter.Seq[move] {
	values, s := each(stmt.Event.Values, t.checking().eval)
	if s != nil {
		return t.onError(s)
	}
	return t.continuing(t.assign(stmt, nil, nil), func(m move) move {
		m.after.call = callStep{stmt.Event.Phase, stmt.Event.Operation, t.thread, t.list(values)}
		return m
	})
}

// An unblocked is the body of a call that `lockfree` names, or a branch inside one. It fails where
// it would be blocked. To wait for one's own writes to arrive is not that.
type unblocked struct {
	operation *ir.Operation
	body      process
}

func (u unblocked) moves(t try) iter.Seq[move] {
	t.within = u.operation
	if t.event == fails && t.census == nil {
		probe := t.on(blocked)
		probe.undrained, probe.guided, probe.after = true, false, after{}
		if can(u.body, probe) {
			return only(move{})
		}
	}
	return t.continuing(u.body.moves(t), func(m move) move {
		if t.event == active {
			m.after.call = callStep{phase: ir.Inside, operation: u.operation}
		}
		switch m.rest.(type) {
		case done, exit:
		default:
			m.rest = unblocked{u.operation, m.rest}
		}
		return m
	})
}

// someBranchBlocks reports whether a cobegin inside such a call fails for one of its branches.
func (r *round) someBranchBlocks() bool {
	for k, b := range r.before {
		if b.process != nil && can(unblocked{r.within, b.process}, r.offer(k)) {
			return true
		}
	}
	return false
}

// loadCall takes from a run what a step does in a call.
func (m *machine) loadCall(step trace.Step) (callStep, error) {
	call := step.Call
	if call == nil {
		return callStep{}, nil
	}
	if call.Phase == ir.Inside {
		return callStep{phase: ir.Inside, operation: call.Operation}, nil
	}
	vars := carried(call.Phase, call.Operation)
	if len(vars) != len(call.Values) {
		return callStep{}, errors.New("a call has the wrong number of values")
	}
	values := make([]value, len(vars))
	for i, v := range vars {
		var err error
		if values[i], err = m.admit(call.Values[i], v.Type, v.Name); err != nil {
			return callStep{}, err
		}
	}
	return callStep{call.Phase, call.Operation, m.threadOf(step.Branch), m.list(values)}, nil
}

// carried are the variables for which a step that enters or leaves has values.
func carried(phase ir.Phase, op *ir.Operation) []*ir.Var {
	switch {
	case phase == ir.Entering:
		return op.Params
	case op.Result != nil:
		return []*ir.Var{op.Result}
	default:
		return nil
	}
}

// tellCall is the opposite of loadCall.
func (r *trial) tellCall(c callStep, step *trace.Step) {
	if c.phase == 0 {
		return
	}
	step.Call = &trace.Call{Phase: c.phase, Operation: c.operation}
	if c.phase == ir.Inside {
		return
	}
	step.Branch = r.branch(c.caller)
	for i, v := range carried(c.phase, c.operation) {
		step.Call.Values = append(step.Call.Values, typed{c.values.parts()[i], v.Type}.term())
	}
}

func (r *trial) branch(t *thread) *trace.Branch {
	if r.branches[t] == nil {
		r.branches[t] = &trace.Branch{Name: "main"}
		if t != nil {
			r.branches[t] = &trace.Branch{Name: fmt.Sprint("branch ", t.index+1), Parent: r.branch(t.parent), Index: t.index}
		}
	}
	return r.branches[t]
}

// starves says whether the loop of the run has a step inside a call, and no return.
func (m *machine) starves() Truth {
	switch m.run.Shape {
	case trace.Finite:
		return False
	case trace.Prefix:
		return Unknown
	}
	has := func(phase ir.Phase) bool {
		return slices.ContainsFunc(m.entries[min(max(m.run.Loop, 0), m.final()):], func(e entry) bool { return e.call.phase == phase })
	}
	return truth(has(ir.Inside) && !has(ir.Leaving))
}
