package phrase

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// The lowering spreads a small array over a slot for each cell, and gives each branch of an `each` of known
// size slots of its own. A whole is the array that such slots are the cells of.

// Gather writes a term over wholes, so that an index can be seen in it.
func (p *Printer) Gather(t *ir.Term) *ir.Term { return ir.Substitute(t, p.cells) }

// Scatter undoes Gather, and spells out the quantifiers over few values.
func (p *Printer) Scatter(t *ir.Term) *ir.Term { return ir.Simplify(p.wholes.Replace(t)) }

// An ownedArray has a cell for each branch of an `each`, which prints as P[j].local.
type ownedArray struct {
	thread *system.Thread // the family, or its first branch
	local  string
}

func (g *glossary) addGlobals() {
	for _, view := range g.system.Globals {
		if slot := soleSlot(view); slot != nil && holdsSets(view.Var.Type) && !holdsSets(slot.Type) {
			g.sets[slot] = view.Var.Type
		} else if view.Value.Op == ir.OpList || view.Value.Op == ir.OpRecord {
			g.wholes[view.Var.Term()] = view.Value
			g.addCells(view.Value, view.Var.Term())
		}
	}
}

func soleSlot(view system.View) *ir.Var {
	slots := slices.DeleteFunc(ir.FreeVars(view.Value), func(v *ir.Var) bool { return v.Role != ir.Slot })
	if len(slots) != 1 || slots[0].Type.Kind != ir.KindArray {
		return nil
	}
	return slots[0]
}

func holdsSets(t *ir.Type) bool {
	return t.Kind == ir.KindSet || t.Kind == ir.KindArray && holdsSets(t.Elem)
}

func (g *glossary) addCells(value, place *ir.Term) {
	switch {
	case value.Op == ir.OpVar && value.Var.Role == ir.Slot:
		g.cells[value] = place
	case value.Op == ir.OpRecord, value.Op == ir.OpList && value.Type.Spread():
		for i, part := range ir.Parts(place) {
			g.addCells(value.Args[i], part)
		}
	}
}

func (g *glossary) addFamilies() {
	branches := map[[2]*system.Thread][]*system.Thread{} // by their parent and the first of them
	var firsts []*system.Thread
	for _, t := range g.system.Threads {
		switch {
		case t.Branch == nil:
		case t.Members != nil:
			locals, slots := g.localsOf(t)
			for _, local := range locals {
				g.owned[slots[local]] = ownedArray{t, local}
			}
		case t.Each != nil:
			isFirst := func(first *system.Thread) bool { return first.Family == t.Family && first.Parent == t.Parent }
			if !slices.ContainsFunc(firsts, isFirst) {
				firsts = append(firsts, t)
			}
			key := [2]*system.Thread{t.Parent, firsts[slices.IndexFunc(firsts, isFirst)]}
			branches[key] = append(branches[key], t)
		}
	}
	for _, first := range firsts {
		all := branches[[2]*system.Thread{first.Parent, first}]
		if n, _ := first.Each.Type.Count(); n == len(all) {
			g.addWholes(all)
		}
	}
}

// localsOf lists the slots that have a branch's name in front, by the rest of their names.
func (g *glossary) localsOf(t *system.Thread) (locals []string, slots map[string]*ir.Var) {
	slots = map[string]*ir.Var{}
	for _, slot := range g.system.Slots {
		if local, own := strings.CutPrefix(slot.Name, t.Branch.Name+"."); own {
			local = distinct(local, func(other string) bool { return slots[other] != nil })
			locals, slots[local] = append(locals, local), slot
		}
	}
	return locals, slots
}

// addWholes gathers what all the branches of an `each` have alike.
func (g *glossary) addWholes(branches []*system.Thread) {
	first := branches[0]
	differs := func(t *system.Thread) bool {
		return memberName(t, "") != memberName(first, "") || !slices.EqualFunc(t.Locations, first.Locations, sameStatement)
	}
	if !slices.ContainsFunc(branches, differs) {
		counters := ir.Map(branches, func(t *system.Thread) *ir.Var { return t.Counter })
		if whole := g.addWhole(first, "where "+memberName(first, "·")+" is", counters); whole != nil {
			g.counters[whole] = g.counters[first.Counter]
		}
	}
	own := ir.Map(branches, func(t *system.Thread) map[string]*ir.Var {
		_, slots := g.localsOf(t)
		return slots
	})
	locals, _ := g.localsOf(first)
	for _, local := range locals {
		slots := ir.Map(own, func(slots map[string]*ir.Var) *ir.Var { return slots[local] })
		if whole := g.addWhole(first, memberName(first, "·")+"."+local, slots); whole != nil {
			g.owned[whole] = ownedArray{first, local}
		}
	}
}

func sameStatement(a, b system.Location) bool { return a.Span == b.Span }

func (g *glossary) addWhole(first *system.Thread, name string, slots []*ir.Var) *ir.Var {
	if slots[0] == nil || slices.ContainsFunc(slots, func(v *ir.Var) bool { return v == nil || v.Type != slots[0].Type }) {
		return nil
	}
	whole := ir.NewVar(name, ir.ArrayOf(first.Each.Type, slots[0].Type), ir.Slot)
	g.wholes[whole.Term()] = ir.Make(ir.OpList, whole.Type, ir.Map(slots, (*ir.Var).Term)...)
	for i, slot := range slots {
		g.cells[slot.Term()] = ir.Select(whole.Term(), first.Each.Type.Value(i))
	}
	return whole
}

// plainName is that of a variable where it does not stand as a cell.
func (g *glossary) plainName(v *ir.Var) string {
	if c := g.counters[v]; c != nil && c.thread.Members != nil {
		return "where " + memberName(c.thread, "·") + " is"
	}
	if c := g.counters[v]; c != nil && c.thread.Branch != nil {
		return "where " + branchName(c.thread) + " is"
	}
	if c := g.counters[v]; c != nil && c.thread.Goal {
		return "what is supposed"
	}
	if array, ok := g.owned[v]; ok {
		return memberName(array.thread, "·") + "." + array.local
	}
	return v.Name
}

// branchName is P[2] for a branch of an `each`, as a hint would name it.
func branchName(t *system.Thread) string {
	if t.Each != nil && t.Members == nil && (t.Parent == nil || t.Parent.Each == nil) {
		return memberName(t, t.Value.String())
	}
	if t.Parent == nil && t.Branch.Name == "main" {
		return "the program"
	}
	return t.Branch.Name
}

// memberName puts an index in place of the arguments in a branch's name.
func memberName(t *system.Thread, index string) string {
	name := t.Branch.Name
	open, closed := strings.Index(name, "("), strings.LastIndex(name, ")")
	if open >= 0 && closed > open {
		return name[:open] + "[" + index + "]" + name[closed+1:]
	}
	if t.Members == nil { // its number says no more than the index does
		name, _, _ = strings.Cut(name, " #")
	}
	return name + "[" + index + "]"
}
