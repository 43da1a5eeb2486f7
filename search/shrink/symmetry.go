package shrink

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostIndexes   = 3    // under quantifiers, in one clause
	mostInstances = 1000 // of one clause
)

// canonical is the same for two clauses that differ only in the order of their literals.
func canonical(t *ir.Term) *ir.Term {
	if t.Op != ir.OpOr && t.Op != ir.OpAnd && t.Op != ir.OpNot {
		return t
	}
	return t.WithArgs(slices.SortedFunc(slices.Values(ir.Map(t.Args, canonical)), ir.Compare))
}

// quantify puts a clause under quantifiers, if the instances that this adds are seen to hold.
func (s *subject) quantify(c *clause, hold func(instances []*ir.Term) bool) *clause {
	shown := withCounts(c.shown)
	if canonical(s.words.Scatter(shown)) != canonical(c.formula()) {
		shown = c.shown
	}
	for _, indexes := range indexesIn(shown) {
		for _, body := range vcgen.Unique([]*ir.Term{indexes.abstract(shown, nil), indexes.abstract(shown, s.isData)}) {
			if general := s.orbit(indexes, body); general != nil && hold(general.instances) {
				general.cost = c.cost
				return general
			}
		}
	}
	return &clause{shown, c.instances, c.cost}
}

// isData reports whether a term is anything but a program counter.
func (s *subject) isData(t *ir.Term) bool {
	return !slices.ContainsFunc(ir.FreeVars(t), s.words.IsCounter)
}

// An indexing is the literals of one type at which a term reads arrays, with a variable for each.
type indexing struct {
	typ      *ir.Type
	literals []*ir.Term
	vars     []*ir.Var
}

func indexesIn(t *ir.Term) (all []*indexing) {
	ir.Walk(func(u *ir.Term) bool {
		if u.Op != ir.OpSelect || u.Args[0].Type.Kind != ir.KindArray || u.Args[1].Op != ir.OpLit {
			return true
		}
		typ := u.Args[0].Type.Index
		if n, known := typ.Count(); !known || n < 2 {
			return true
		}
		i := slices.IndexFunc(all, func(x *indexing) bool { return x.typ == typ })
		if i < 0 {
			i, all = len(all), append(all, &indexing{typ: typ})
		}
		if x := all[i]; !slices.Contains(x.literals, u.Args[1]) {
			x.literals, x.vars = append(x.literals, u.Args[1]), append(x.vars, ir.NewVar("j", typ, ir.Bound))
		}
		return true
	}, t)
	return all
}

// abstract puts the variables in place of the indexes, and of the same literals where they are equated
// with a term that may hold an index. That test may be nil.
func (x *indexing) abstract(t *ir.Term, holdsIndex func(*ir.Term) bool) *ir.Term {
	return ir.Transform(t, func(u *ir.Term) *ir.Term {
		isCell := u.Op == ir.OpSelect && u.Args[0].Type.Index == x.typ
		isEquation := u.Op == ir.OpEq && holdsIndex != nil && holdsIndex(u.Args[0])
		if !isCell && !isEquation || !slices.Contains(x.literals, u.Args[1]) {
			return nil
		}
		return u.WithArgs([]*ir.Term{x.abstract(u.Args[0], holdsIndex), x.vars[slices.Index(x.literals, u.Args[1])].Term()})
	})
}

// orbit says that a body holds for all distinct values of the variables. It is nil if those are too many.
func (s *subject) orbit(x *indexing, body *ir.Term) *clause {
	size, _ := x.typ.Count()
	tuples := [][]*ir.Term{nil}
	for range x.vars {
		if len(x.vars) > mostIndexes || len(tuples)*size > mostInstances {
			return nil
		}
		var longer [][]*ir.Term
		for _, tuple := range tuples {
			longer = append(longer, ir.Map(x.typ.All(), func(value *ir.Term) []*ir.Term { return append(slices.Clip(tuple), value) })...)
		}
		tuples = longer
	}
	var excepted []*ir.Term
	for i, v := range x.vars {
		for _, w := range x.vars[:i] {
			if ir.Simplify(ir.Bindings{v.Term(): w.Term()}.Replace(body)) != ir.True {
				excepted = append(excepted, ir.Make(ir.OpEq, ir.Bool, w.Term(), v.Term()))
			}
		}
	}
	general := &clause{shown: body}
	if len(excepted) > 0 {
		general.shown = ir.Make(ir.OpOr, ir.Bool, append(excepted, body)...)
	}
	seen := map[*ir.Term]bool{ir.True: true}
	for _, tuple := range tuples {
		values := ir.Bindings{}
		for i, v := range x.vars {
			values[v.Term()] = tuple[i]
		}
		if instance := s.words.Scatter(values.Replace(general.shown)); !seen[canonical(instance)] {
			seen[canonical(instance)], general.instances = true, append(general.instances, instance)
		}
	}
	for _, v := range slices.Backward(x.vars) {
		general.shown = ir.MakeBinder(ir.OpForall, v, general.shown)
	}
	return general
}

// withCounts puts a count in place of a sum that has the same conditional for each index.
func withCounts(t *ir.Term) *ir.Term {
	return ir.Transform(t, func(sum *ir.Term) *ir.Term {
		if sum.Op != ir.OpAdd || sum.Type != ir.Int {
			return nil
		}
		parts := slices.Clone(sum.Args)
		for i := 0; i < len(parts); i++ {
			count, summands := countOf(parts[i])
			if count != nil && !slices.ContainsFunc(summands, func(p *ir.Term) bool { return !slices.Contains(parts[i:], p) }) {
				parts[i] = count
				parts = slices.DeleteFunc(parts, func(p *ir.Term) bool { return slices.Contains(summands, p) })
			}
		}
		if slices.Equal(parts, sum.Args) {
			return nil
		}
		return sum.WithArgs(parts)
	})
}

// countOf is nil unless a part of a sum is a multiple of `if c then 1 else 0`, with one index in c.
func countOf(part *ir.Term) (count *ir.Term, summands []*ir.Term) {
	linear := ir.AsLinear(part).Parts
	if len(linear) != 1 || linear[0].Term.Op != ir.OpIte {
		return nil, nil
	}
	factor, ite := linear[0].Factor, linear[0].Term
	condition, indexes := ir.Eq(ite, ir.Number(1)), indexesIn(ite)
	if len(indexes) != 1 || len(indexes[0].vars) != 1 || ir.Ite(condition, ir.Number(1), ir.Number(0)) != ite {
		return nil, nil
	}
	v, body := indexes[0].vars[0], indexes[0].abstract(condition, nil)
	if !v.Type.Few() {
		return nil, nil
	}
	return ir.Scale(factor, ir.MakeCount(v, body)), ir.Map(v.Type.All(), func(value *ir.Term) *ir.Term {
		return ir.Scale(factor, ir.Ite(ir.Substitute(body, ir.Bindings{v.Term(): value}), ir.Number(1), ir.Number(0)))
	})
}

// quantifyAll needs no solver, and so joins only clauses that are all there.
func (s *subject) quantifyAll(clauses []*clause) []*clause {
	present, shown := instancesOf(clauses), instanceSet{}
	var joined []*clause
	for _, c := range clauses {
		if shown.hasAll(c.instances) {
			continue
		}
		if s.ctx.Err() == nil {
			c = s.quantify(c, present.hasAll)
		}
		joined = append(joined, c)
		shown.add(c)
	}
	return joined
}

// An instanceSet has canonical formulas.
type instanceSet map[*ir.Term]bool

func instancesOf(clauses []*clause) instanceSet {
	set := instanceSet{}
	for _, c := range clauses {
		set.add(c)
	}
	return set
}

func (set instanceSet) add(c *clause) {
	for _, instance := range c.instances {
		set[canonical(instance)] = true
	}
}

func (set instanceSet) hasAll(instances []*ir.Term) bool {
	return !slices.ContainsFunc(instances, func(t *ir.Term) bool { return !set[canonical(t)] })
}
