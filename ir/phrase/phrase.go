// Package phrase prints the terms of a transition system in the words of its source. A program counter
// becomes the place or the line at which a branch stands, a member's slot becomes `P[j].x`, a
// disjunction becomes an implication, and no two variables get the same name. Nothing here is trusted.
package phrase

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Printer speaks of one system. It names each input and witness when it first meets it. It is not
// safe for concurrent use.
type Printer struct {
	*glossary
	names map[*ir.Var]string // of the variables that are no part of the state
	taken map[string]bool
	done  map[signed]*ir.Term

	listing bool // a disjunction lists cases, and is no implication
}

// A glossary is what the printers of one system share.
type glossary struct {
	system   *system.System
	state    map[*ir.Var]string
	reserved map[string]bool
	funcs    map[*ir.Func]*ir.Func
	counters map[*ir.Var]*counter
	owned    map[*ir.Var]ownedArray
	sets     map[*ir.Var]*ir.Type // the arrays of truth values that stand for sets, with the author's type

	remainders  map[*system.Thread]map[string]int // how many locations have each
	abbreviated []*system.Location

	cells  ir.Bindings // from slots to the cells of wholes
	wholes ir.Bindings // and from those wholes to their slots
}

// For prepares to print the terms of a system.
func For(sys *system.System) *Printer {
	g := &glossary{
		system: sys, state: map[*ir.Var]string{}, reserved: map[string]bool{}, funcs: map[*ir.Func]*ir.Func{},
		counters: map[*ir.Var]*counter{}, owned: map[*ir.Var]ownedArray{}, sets: map[*ir.Var]*ir.Type{},
		remainders: map[*system.Thread]map[string]int{}, cells: ir.Bindings{}, wholes: ir.Bindings{},
	}
	g.addGlobals()
	g.addCounters(sys.Threads)
	g.addFamilies()
	g.nameState()
	return (&Printer{glossary: g}).Apart()
}

// Apart is a printer for another sequent, whose inputs may have the same names again.
func (p *Printer) Apart() *Printer {
	return &Printer{glossary: p.glossary, names: map[*ir.Var]string{}, taken: map[string]bool{}, done: map[signed]*ir.Term{}}
}

// Term is a formula or an expression on one line.
func (p *Printer) Term(t *ir.Term) string { return p.expression(p.cells.Replace(t)).String() }

// Cases is Term for a formula that describes some states, and claims nothing.
func (p *Printer) Cases(t *ir.Term) string {
	inner := p.under(t)
	inner.listing = true
	return inner.Term(t)
}

// Clauses has a line for each conjunct, but only one for all that is said of where one branch stands.
func (p *Printer) Clauses(formulas ...*ir.Term) []string {
	var lines []string
	for _, part := range p.operands(p.cells.Replace(ir.Make(ir.OpAnd, ir.Bool, formulas...)), ir.OpAnd, true) {
		if shown := p.operand(part, true); shown != ir.True {
			lines = append(lines, shown.String())
		}
	}
	return lines
}

// Declare names a bound variable, and gives it with its type.
func (p *Printer) Declare(v *ir.Var) string {
	p.names[v] = v.Name
	if v.Type.Finite() || p.isTaken(v.Name) {
		p.names[v] = p.unusedLetter()
	}
	p.taken[p.names[v]] = true
	return p.names[v] + ": " + p.typeName(v.Type)
}

// Definition spells out a function that a search has made up.
func (p *Printer) Definition(f *ir.Func) string {
	own := p.Apart()
	return own.Term(ir.Call(f, ir.Map(f.Params, (*ir.Var).Term)...)) + " = " + own.Term(f.Body)
}

// Branch names a thread, or one member of a family. Without a member that is the one who moves.
func (p *Printer) Branch(t *system.Thread, member *ir.Term) string {
	switch {
	case t == nil || t.Branch == nil:
		return ""
	case t.Members != nil && member == nil:
		return memberName(t, p.Term(t.Members.Mover.Term()))
	case t.Members != nil:
		return memberName(t, p.Term(member))
	}
	return branchName(t)
}

// Mark words an obligation. For the fair share of a family, member says whose it is, and may be nil.
func (p *Printer) Mark(index int, member *ir.Term) string {
	mark := p.system.Marks[index]
	if mark.Thread == nil || mark.Thread.Branch == nil {
		return mark.Name
	}
	if member == nil && mark.Member != nil {
		member = mark.Member.Term()
	}
	return strings.Replace(mark.Name, mark.Thread.Branch.Name, p.Branch(mark.Thread, member), 1)
}

// IsCounter reports whether a slot says where a thread stands, or where each member of a family does.
func (p *Printer) IsCounter(v *ir.Var) bool { return p.counters[v] != nil }

// nameState gives each constant and slot its own name, with its line where that tells it from another.
func (g *glossary) nameState() {
	vars := slices.Concat(g.system.Constants, g.system.Slots)
	declared, uses := map[*ir.Var]*ir.Var{}, map[string]int{}
	for _, view := range g.system.Locals {
		for _, slot := range ir.FreeVars(view.Value) {
			declared[slot] = view.Var
		}
	}
	for _, v := range vars {
		uses[v.Name]++
	}
	for _, v := range vars {
		name := g.plainName(v)
		if local := declared[v]; uses[v.Name] > 1 && local != nil && local.Span.Known() {
			name += " (of " + local.Span.Where() + ")"
		}
		g.state[v] = distinct(name, func(other string) bool { return g.reserved[other] })
		g.reserved[g.state[v]] = true
	}
	for _, view := range g.system.Globals {
		g.reserved[view.Var.Name] = true
	}
}

func distinct(name string, taken func(string) bool) string {
	other := name
	for n := 2; taken(other); n++ {
		other = fmt.Sprintf("%s#%d", name, n)
	}
	return other
}

func (p *Printer) isTaken(name string) bool { return p.taken[name] || p.reserved[name] }

func (p *Printer) name(v *ir.Var) string {
	if name, ok := p.names[v]; ok {
		return name
	}
	if name, ok := p.state[v]; ok {
		return name
	}
	if p.wholes[v.Term()] != nil {
		return v.Name
	}
	name := v.Name
	if p.isTaken(name) && len(name) == 1 {
		name = p.unusedLetter()
	}
	p.names[v] = distinct(name, p.isTaken)
	p.taken[p.names[v]] = true
	return p.names[v]
}

func (p *Printer) unusedLetter() string {
	for _, letter := range strings.Split("jklmpqr", "") {
		if !p.isTaken(letter) {
			return letter
		}
	}
	return distinct("j", p.isTaken)
}

// under is a printer for the parts of a term. What it declares is forgotten with it.
func (p *Printer) under(t *ir.Term) *Printer {
	for _, free := range ir.FreeVars(t) {
		p.name(free)
	}
	return &Printer{glossary: p.glossary, names: maps.Clone(p.names), taken: maps.Clone(p.taken), done: map[signed]*ir.Term{}}
}

// typeName is the author's name for a range, if there is just one.
func (p *Printer) typeName(t *ir.Type) string {
	var names []string
	for _, named := range p.system.Legend.Types {
		if named.Type == t && t != ir.Nat && t != ir.Int {
			names = append(names, named.Name)
		}
	}
	if len(names) == 1 {
		return names[0]
	}
	return t.String()
}

// function is f, or a copy with a name that no other function has.
func (g *glossary) function(f *ir.Func) *ir.Func {
	if g.funcs[f] == nil {
		named := *f
		if !f.Span.Known() {
			named.Name = distinct(f.Name, func(other string) bool { return g.reserved[other] })
			g.reserved[named.Name] = true
		}
		g.funcs[f] = &named
	}
	return g.funcs[f]
}

// word is a term that prints as the given text.
func word(text string, t *ir.Type) *ir.Term { return ir.NewVar(text, t.Sort(), ir.Static).Term() }
