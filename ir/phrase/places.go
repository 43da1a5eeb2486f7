package phrase

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// A counter is what the values of a slot stand for, or those of its cells.
type counter struct {
	thread    *system.Thread
	locations []system.Location
	places    []place
}

// A place is a name for some locations.
type place struct {
	name      string
	locations []int
}

func (g *glossary) addCounters(threads []*system.Thread) {
	for _, t := range threads {
		slot, locations := t.Counter, t.Locations
		if t.Members != nil {
			g.addCounters(t.Members.Inner)
			slot, locations = t.Members.Counter, t.Members.Locations
		}
		if slot != nil {
			g.counters[slot] = &counter{t, locations, placesAmong(locations, g.system.Legend.Labels)}
		}
	}
}

// placesAmong lists the places that the theorem speaks of, and then each label that marks just one location.
func placesAmong(locations []system.Location, labels []ir.Labelled) []place {
	var places []place
	add := func(name string, location int) {
		i := slices.IndexFunc(places, func(p place) bool { return p.name == name })
		if i < 0 {
			i, places = len(places), append(places, place{name: name})
		}
		places[i].locations = append(places[i].locations, location)
	}
	for i, at := range locations {
		for _, site := range at.Places {
			add(site.Name, i)
		}
	}
	observed := slices.Clone(places)
	for _, label := range labels {
		marked := matching(locations, func(at system.Location) bool { return sameStart(at.Span, label.Statement) })
		isShared := slices.ContainsFunc(labels, func(other ir.Labelled) bool { return other != label && other.Site == label.Site })
		isObserved := slices.ContainsFunc(observed, func(p place) bool { return p.name == label.Site.Name })
		if len(marked) == 1 && !isShared && !isObserved {
			add(label.Site.Name, marked[0])
		}
	}
	slices.SortStableFunc(places, func(a, b place) int {
		return locations[a.locations[0]].Span.Start - locations[b.locations[0]].Span.Start
	})
	return places
}

func sameStart(a, b source.Span) bool { return a.File == b.File && a.Start == b.Start }

func matching(locations []system.Location, match func(system.Location) bool) (indexes []int) {
	for i, at := range locations {
		if match(at) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// A standing says that a branch is at one of some locations.
type standing struct {
	cell *ir.Term // its counter
	at   []bool
}

func (s standing) negated() standing {
	return standing{s.cell, ir.Map(s.at, func(at bool) bool { return !at })}
}

func (s standing) covers(locations []int) bool {
	return !slices.ContainsFunc(locations, func(i int) bool { return !s.at[i] })
}

func (s standing) size() int {
	return len(slices.DeleteFunc(slices.Clone(s.at), func(at bool) bool { return !at }))
}

// counterOf is nil unless t is a program counter, or one cell of an array of them.
func (p *Printer) counterOf(t *ir.Term) *counter {
	if t.Op == ir.OpSelect {
		t = t.Args[0]
	} else if !t.Type.Scalar() {
		return nil
	}
	if t.Op != ir.OpVar {
		return nil
	}
	return p.counters[t.Var]
}

// soleCounter is the counter on which alone a formula depends, or nil.
func (p *Printer) soleCounter(t *ir.Term) (cell *ir.Term) {
	others := false
	ir.Walk(func(u *ir.Term) bool {
		if p.counterOf(u) != nil && (cell == nil || cell == u) {
			cell = u
			return false
		}
		others = others || u.Var != nil || u.Op == ir.OpCall
		return !others
	}, t)
	if others {
		return nil
	}
	return cell
}

// bareCounter finds one that an atom reads as a number, or gives nil.
func (p *Printer) bareCounter(atom *ir.Term) (cell *ir.Term) {
	if atom.Op == ir.OpCall { // of an invariant, which takes the counters themselves
		return nil
	}
	ir.Walk(func(u *ir.Term) bool {
		if cell == nil && p.counterOf(u) != nil {
			cell = u
		}
		return cell == nil && u.Type != ir.Bool && !u.Binds()
	}, atom.Args...)
	return cell
}

// cases is what a formula comes to at each location.
func (p *Printer) cases(t, cell *ir.Term) []*ir.Term {
	cases := make([]*ir.Term, len(p.counterOf(cell).locations))
	for i := range cases {
		cases[i] = ir.Substitute(t, ir.Bindings{cell: ir.Number(int64(i))})
	}
	return cases
}

// byCases words an atom that reads a counter as a number.
func (p *Printer) byCases(atom, cell *ir.Term, holds bool) *ir.Term {
	cases := p.cases(atom, cell)
	var options []*ir.Term
	for i, rest := range cases {
		if slices.Index(cases, rest) == i && rest != ir.Truth(!holds) {
			where := standing{cell, ir.Map(cases, func(other *ir.Term) bool { return other == rest })}
			options = append(options, join(ir.OpAnd, p.standing(where), p.formula(rest, holds)))
		}
	}
	return join(ir.OpOr, options...)
}

// standing lists where a branch is, or where it is not if that is shorter.
func (p *Printer) standing(s standing) *ir.Term {
	here, cost := p.whereabouts(s, true)
	if elsewhere, other := p.whereabouts(s.negated(), false); other+1 < cost || len(elsewhere) == 0 {
		return join(ir.OpAnd, elsewhere...)
	}
	return join(ir.OpOr, here...)
}

// What it costs a reader to be told a place, a line, and so many characters of a formula.
const (
	placeCost     = 2
	lineCost      = 3
	formulaLength = 16
)

// whereabouts are the ways for a branch to stand so, or their negations.
func (p *Printer) whereabouts(s standing, holds bool) (ways []*ir.Term, cost int) {
	c := p.counterOf(s.cell)
	say := func(positive, negative string, price int) {
		if !holds {
			positive = negative
		}
		ways, cost = append(ways, word(positive, ir.Bool)), cost+price
	}
	if c.thread.Branch == nil {
		for i := range c.locations {
			if s.at[i] {
				text := p.remainder(c.thread, i)
				say(text, "not "+text, placeCost+len(text)/formulaLength)
			}
		}
		return ways, cost
	}
	who, rest := p.who(s.cell), slices.Clone(s.at)
	for _, named := range c.places {
		if s.covers(named.locations) && slices.ContainsFunc(named.locations, func(i int) bool { return rest[i] }) {
			positive, negative := p.atPlace(s.cell, named.name)
			say(positive, negative, placeCost)
			for _, i := range named.locations {
				rest[i] = false
			}
		}
	}
	var lines []string
	ended := false
	for i, at := range c.locations {
		if rest[i] && !at.Span.Known() {
			ended = true
		} else if rest[i] {
			lines = append(lines, c.line(i, s))
		}
	}
	if len(lines) > 0 {
		where, n := listLines(lines)
		say(who+" at "+where, who+" not at "+where, lineCost*n)
	}
	if ended {
		say(who+" has ended", who+" has not ended", lineCost)
	}
	return ways, cost
}

// remainder says what the rest of a counterexample has to satisfy.
func (p *Printer) remainder(t *system.Thread, location int) string {
	if t.Locations[location].Met {
		return "(the goal is met)"
	}
	if t.Goal {
		return "supposing(" + p.Remainder(t, location) + ")"
	}
	return "given(" + p.Remainder(t, location) + ")"
}

// Remainder is the formula that is left of a conjunct or of the negated goal at a location. One that is long, or
// that reads like another, gets a number.
func (p *Printer) Remainder(t *system.Thread, location int) string {
	const long = 80
	at := &t.Locations[location]
	if p.remainders[t] == nil {
		p.remainders[t] = map[string]int{}
		for _, other := range t.Locations {
			p.remainders[t][other.Remainder()]++
		}
	}
	if text := at.Remainder(); len(text) <= long && p.remainders[t][text] == 1 {
		return text
	}
	if !slices.Contains(p.abbreviated, at) {
		p.abbreviated = append(p.abbreviated, at)
	}
	return fmt.Sprint("formula ", slices.Index(p.abbreviated, at)+1)
}

// Abbreviations spells out the numbered formulas that some lines mention.
func (p *Printer) Abbreviations(lines []string) (definitions []string) {
	for i, at := range p.abbreviated {
		name := fmt.Sprint("formula ", i+1)
		if slices.ContainsFunc(lines, func(line string) bool { return line == name || strings.Contains(line, name+")") }) {
			definitions = append(definitions, name+" is "+at.Remainder())
		}
	}
	return definitions
}

func listLines(lines []string) (text string, count int) {
	slices.SortFunc(lines, func(a, b string) int { return slices.Compare(numbersIn(a), numbersIn(b)) })
	lines = slices.Compact(lines)
	if len(lines) == 1 {
		return "line " + lines[0], 1
	}
	return "lines [" + strings.Join(lines, ", ") + "]", len(lines)
}

// numbersIn is a key that sorts "9" before "10", and "10" before "10:4".
func numbersIn(text string) []string {
	return ir.Map(strings.FieldsFunc(text, func(r rune) bool { return r == ':' || r == ' ' }), func(field string) string {
		return fmt.Sprintf("%12s", field)
	})
}

func (p *Printer) who(cell *ir.Term) string {
	thread := p.counterOf(cell).thread
	if cell.Op == ir.OpSelect {
		return memberName(thread, p.expression(cell.Args[1]).String())
	}
	return branchName(thread)
}

// atPlace is as the source would say it, where it can.
func (p *Printer) atPlace(cell *ir.Term, name string) (positive, negative string) {
	own := p.counterOf(cell)
	shared := false
	for _, other := range p.counters {
		isOther := other.thread != own.thread && (own.thread.Family == 0 || other.thread.Family != own.thread.Family)
		shared = shared || isOther && slices.ContainsFunc(other.places, func(p place) bool { return p.name == name })
	}
	switch {
	case shared:
		return p.who(cell) + " at " + name, p.who(cell) + " not at " + name
	case cell.Op == ir.OpSelect:
		positive = fmt.Sprintf("at(%s, %s)", name, p.expression(cell.Args[1]))
	case own.thread.Value != nil:
		positive = fmt.Sprintf("at(%s, %s)", name, own.thread.Value)
	default:
		positive = fmt.Sprintf("at(%s)", name)
	}
	return positive, "not " + positive
}

// line names a location exactly enough to tell it from those that are not meant.
func (c *counter) line(i int, meant standing) string {
	at := c.locations[i]
	sameLine := func(other system.Location) bool {
		return other.Span.File == at.Span.File && other.Span.Line() == at.Span.Line()
	}
	if meant.covers(matching(c.locations, sameLine)) {
		return at.Span.Row()
	}
	text := at.Span.Row()
	twins := matching(c.locations, func(other system.Location) bool { return sameStart(other.Span, at.Span) })
	if len(twins) < len(matching(c.locations, sameLine)) {
		_, column := at.Span.File.Position(at.Span.Start)
		text += fmt.Sprint(":", column)
	}
	if meant.covers(twins) {
		return text
	}
	for _, later := range at.Later() {
		alsoLeads := func(twin int) bool {
			return !meant.at[twin] && slices.ContainsFunc(c.locations[twin].Later(), func(s source.Span) bool { return s.Row() == later.Row() })
		}
		if !slices.ContainsFunc(twins, alsoLeads) {
			return text + " (before " + later.Row() + ")"
		}
	}
	return fmt.Sprintf("%s (%d of %d)", text, slices.Index(twins, i)+1, len(twins))
}
