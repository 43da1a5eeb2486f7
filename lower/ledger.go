package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A ledger has slots for the calls that are under way, beside those of the specification. A monitor
// and a simulation both keep one.
type ledger struct {
	*operations
	accounts []*account
}

// An account is for the calls of one operation by one client. Each of its slots is an array over the client's indexes.
type account struct {
	client    *system.Client
	operation *ir.Operation
	status    *ir.Var             // stands for its slot, as the cells of the operation do
	slots     map[*ir.Var]*ir.Var // by what stands for each
	order     []*ir.Var           // the keys of slots
}

// The values of a status.
var (
	idle      = ir.Number(0) // no call is open
	unplaced  = ir.Number(1) // the call has no place in the order yet
	placed    = ir.Number(2) // it has one, and so a result
	tentative = ir.Number(3) // likewise, but it has changed nothing there, so it may yet take a later one
)

func (l *lowerer) newLedger(object *ir.Object, lastStatus *ir.Term) *ledger {
	g := &ledger{operations: l.specifyOperations(object)}
	for _, t := range l.sys.Transitions {
		if t.Call == nil || g.of(t.Call) != nil {
			continue
		}
		op := t.Call.Operation
		a := &account{client: t.Call.Client, operation: op, status: ir.NewVar("status", ir.Range(idle, lastStatus), ir.Slot), slots: map[*ir.Var]*ir.Var{}}
		a.order = slices.Concat([]*ir.Var{a.status}, g.params[op], g.results[op])
		for _, cell := range a.order {
			typ := cell.Type
			for _, index := range slices.Backward(a.client.Indexes) {
				typ = ir.ArrayOf(index, typ)
			}
			a.slots[cell] = ir.NewVar(a.client.Name+"."+op.SpecName+"."+cell.Name, typ, ir.Slot)
		}
		g.accounts = append(g.accounts, a)
	}
	return g
}

func (g *ledger) of(call *system.Call) *account {
	i := slices.IndexFunc(g.accounts, func(a *account) bool { return a.client == call.Client && a.operation == call.Operation })
	if i < 0 {
		return nil
	}
	return g.accounts[i]
}

// opening lists the slots of the accounts, and says that no call is open.
func (g *ledger) opening() (slots []*ir.Var, init *ir.Term) {
	for _, a := range g.accounts {
		slots = append(slots, ir.Map(a.order, func(cell *ir.Var) *ir.Var { return a.slots[cell] })...)
	}
	return slots, ir.And(ir.Map(slots, func(v *ir.Var) *ir.Term { return ir.Eq(v.Term(), ir.Simplify(v.Type.Default())) })...)
}

// A page is an account, for one member.
type page struct {
	*account
	member []*ir.Term
}

func (p page) place(cell *ir.Var) place {
	return place{p.slots[cell].Term(), ir.Map(p.member, func(index *ir.Term) access { return access{index: index} })}
}

func (p page) has(status *ir.Term) *ir.Term { return ir.Eq(p.place(p.status).read(), status) }

// cells says what each cell stands for.
func (p page) cells() ir.Bindings {
	values := ir.Bindings{}
	for _, cell := range p.order {
		values[cell.Term()] = p.place(cell).read()
	}
	return values
}

// storing turns the updates of cells into those of the account's slots, and keeps the others.
func (p page) storing(updates ...system.Update) []system.Update {
	var stored store
	for _, u := range updates {
		if p.slots[u.Slot] == nil {
			stored.set(u.Slot, u.Value)
		} else {
			stored.write(p.place(u.Slot), u.Value)
		}
	}
	return stored.updates()
}

// assigning gives some variables of the specification values, slot by slot.
func (g *ledger) assigning(vars []*ir.Var, values []*ir.Term) (updates []system.Update) {
	for i, v := range vars {
		zip(g.values[v], values[i], func(cell *ir.Var, part *ir.Term) { updates = append(updates, system.Update{Slot: cell, Value: part}) })
	}
	return updates
}

// entering opens a call with some arguments.
func (g *ledger) entering(p page, args []*ir.Term) []system.Update {
	return p.storing(append(g.assigning(p.operation.Params, args), system.Update{Slot: p.status, Value: unplaced})...)
}

// leaving closes a call. It is allowed if the call has a place in the order, and that gave it these results.
func (g *ledger) leaving(p page, results []*ir.Term) (allowed *ir.Term, updates []system.Update) {
	allowed = ir.Le(placed, p.place(p.status).read())
	for _, u := range g.assigning(resultOf(p.operation), results) {
		allowed = ir.And(allowed, ir.Eq(p.place(u.Slot).read(), u.Value))
	}
	return allowed, p.storing(forgetting(p.order)...)
}

func forgetting(slots []*ir.Var) []system.Update {
	return ir.Map(slots, func(v *ir.Var) system.Update { return system.Update{Slot: v, Value: ir.Simplify(v.Type.Default())} })
}
