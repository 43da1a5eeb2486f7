package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A placer puts the stops into the programs of one theorem, and finds what its formulas observe.
type placer struct {
	*Translator
	theorem  *ir.Theorem
	mentions map[*ir.Var]source.Span // the observers, each where it is first used
	reached  map[*ir.Site][]*point   // in the programs that are givens by themselves
	owners   map[*ir.Site]*ir.Term   // which of those has it
	lasting  map[*ir.Site]bool       // a program may end while a branch is there
	fused    []*ir.Skip

	unfinished map[*ir.Proc]*ir.Proc
}

func (t *Translator) newPlacer(theorem *ir.Theorem) *placer {
	return &placer{
		Translator: t, theorem: theorem, mentions: map[*ir.Var]source.Span{}, reached: map[*ir.Site][]*point{},
		owners: map[*ir.Site]*ir.Term{}, lasting: map[*ir.Site]bool{}, unfinished: map[*ir.Proc]*ir.Proc{},
	}
}

func (p *placer) translate() {
	theorem := p.theorem
	for _, c := range slices.Concat(theorem.Givens, []ir.Clause{theorem.Goal}, theorem.Invariants, theorem.Decreases) {
		p.findObservers(c.Term, c.Span)
	}
	withGivens(theorem, p.given)
	withConclusion(theorem, p.unobserved)
	for _, o := range theorem.Observers {
		p.vet(o)
	}
	if len(theorem.Observers) > 0 {
		plain := func(formula *ir.Term) *ir.Term { return p.nobodyAtLast(p.withoutPrimes(formula)) }
		withGivens(theorem, plain)
		withConclusion(theorem, plain)
	}
}

// findObservers lists those of a formula, and of the assertions and hints of its programs.
func (p *placer) findObservers(formula *ir.Term, span source.Span) {
	note := func(t *ir.Term, span source.Span) {
		for _, v := range ir.FreeVars(t) {
			if _, known := p.mentions[v]; !known && v.Observes != nil {
				p.mentions[v] = p.spans.Within(v.Term(), span)
				p.theorem.Observers = append(p.theorem.Observers, v)
			}
		}
	}
	note(formula, span)
	for _, program := range programsIn(formula) {
		visit(program, func(s ir.Stmt) {
			for _, c := range claims(s) {
				note(c.Term, c.Span)
			}
		})
	}
}

// claims are the assertion or the hints of a statement.
func claims(s ir.Stmt) []ir.Clause {
	switch s := s.(type) {
	case *ir.Assert:
		return []ir.Clause{{Term: s.Cond, Span: s.Span}}
	case *ir.While:
		return slices.Concat(s.Invariants, s.Decreases)
	case *ir.For:
		return slices.Concat(s.Invariants, s.Decreases)
	case *ir.ForEach:
		return slices.Concat(s.Invariants, s.Decreases)
	default:
		return nil
	}
}

// given translates one. Only in a program that is a conjunct by itself can places be observed.
func (p *placer) given(t *ir.Term) *ir.Term {
	switch {
	case t.Op == ir.OpAnd && t.Has(ir.HasProgram):
		return t.WithArgs(ir.Map(t.Args, p.given))
	case t.Op == ir.OpProgram:
		return ir.Program(p.program(t.Stmt, t))
	default:
		return p.unobserved(t)
	}
}

func (p *placer) unobserved(formula *ir.Term) *ir.Term {
	return withPrograms(formula, func(s ir.Stmt) ir.Stmt { return p.program(s, nil) })
}

// program adds the stops, and keeps the places that are observed. Its owner is nil if none can be.
func (p *placer) program(stmt ir.Stmt, owner *ir.Term) ir.Stmt {
	isCut := func(step *ir.Skip) bool {
		return slices.ContainsFunc(p.theorem.Legend.Cuts, func(c ir.Cut) bool { return c.Span == step.Span })
	}
	s := &stopper{prepared: p.prepared, isCut: isCut, exits: map[ir.ExitKind]flow{}}
	root := &point{stmt: p.keepingBounds(stmt)}
	out := s.follow(root, flow{stepped: true})
	s.acts(out)
	p.fused = append(p.fused, s.fused...)
	for _, place := range s.places {
		site := place.stmt.(*ir.Place).Site
		if !p.isObserved(site) {
			continue
		}
		if other, taken := p.owners[site]; owner == nil || taken && other != owner {
			p.refuse(place.stmt.Pos(), diag.BadPlace, "%s speaks of %s, so only its `run`, or one program that is a given by itself, may reach it", p.theorem.Name, site.Name).
				Note(p.theorem.Span, "the theorem is here")
		}
		p.owners[site], p.reached[site] = owner, append(p.reached[site], place)
		p.lasting[site] = p.lasting[site] || out.reached() && (slices.Contains(out.standing, site) || slices.Contains(s.lingering, site))
	}
	return p.rebuilt(root)
}

func (p *placer) isObserved(site *ir.Site) bool {
	return slices.ContainsFunc(p.theorem.Observers, func(o *ir.Var) bool { return o.Observes == site })
}

func hasPlace(stmt ir.Stmt) (found bool) {
	visit(stmt, func(s ir.Stmt) {
		_, isPlace := s.(*ir.Place)
		found = found || isPlace
	})
	return found
}

// vet refuses an observer of a place that the programs do not reach, or not under one `each`.
func (p *placer) vet(o *ir.Var) {
	places, span := p.reached[o.Observes], p.mentions[o]
	if len(places) == 0 {
		p.refuse(span, diag.BadPlace, "the program of %s cannot reach the place %s", p.theorem.Name, o.Observes.Name).
			Help("run a procedure that has the label").Note(o.Observes.Span, "the label is here")
		return
	}
	if o.Type.Kind != ir.KindSet {
		return
	}
	each := places[0].each
	other := slices.IndexFunc(places, func(place *point) bool { return place.each != each })
	switch {
	case other >= 0 && each != nil && places[other].each != nil:
		p.refuse(span, diag.BadPlace, "%s lies inside two different `each`, so a value does not say which branch is meant", o.Observes.Name).
			Help("give each of them a place of its own").Note(each.Span, "one is here").Note(places[other].each.Span, "another is here")
	case other >= 0 || each == nil:
		p.refuse(span, diag.BadPlace, "in %s, %s can be reached outside every `cobegin each`, so its branch has no value", p.theorem.Name, o.Observes.Name).
			Help("write `at(%s)`, or start the branches with `each`", o.Observes.Name)
	case each.Type.Sort() != o.Type.Elem:
		p.refuse(span, diag.Mismatch, "the branches at %s have values of type %s, but this is %s", o.Observes.Name, each.Type, o.Type.Elem).
			Note(each.Span, "the `each` is here")
	}
}

// nobodyAtLast makes a formula say so where a program may end while a branch is at a place.
func (p *placer) nobodyAtLast(formula *ir.Term) *ir.Term {
	lasts := func(t *ir.Term) bool { return t.Op == ir.OpVar && p.lasting[t.Var.Observes] }
	if formula.Op == ir.OpIn && lasts(formula.Args[1]) {
		return ir.Make(ir.OpAnd, ir.Bool, not(ir.Last), formula.WithArgs([]*ir.Term{p.nobodyAtLast(formula.Args[0]), formula.Args[1]}))
	}
	if lasts(formula) {
		return ir.Make(ir.OpIte, formula.Type, ir.Last, formula.Var.Type.Default(), formula)
	}
	if len(p.lasting) == 0 || !formula.Has(ir.HasState) {
		return formula
	}
	return formula.WithArgs(ir.Map(formula.Args, p.nobodyAtLast))
}
