package explore

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A scene is what a generated term may mention.
type scene struct {
	slots []*ir.Term // the shared ones, then the thread's own
	input *ir.Term
}

// A sketch becomes a term in the scene of each thread, so that a family comes out symmetric.
type sketch func(scene) *ir.Term

const dataValues = 3

func sketchNumber(t *rapid.T, inputs bool) sketch {
	i, k := rapid.IntRange(0, 3).Draw(t, "slot"), rapid.IntRange(0, dataValues-1).Draw(t, "literal")
	switch rapid.IntRange(0, 5).Draw(t, "number") {
	case 0, 1:
		return func(scene) *ir.Term { return num(k) }
	case 2:
		return func(s scene) *ir.Term { return ir.Mod(plus(s.slots[i], 1), num(dataValues)) }
	case 3:
		if inputs {
			return func(s scene) *ir.Term { return s.input }
		}
	case 4:
		c, a := sketchTest(t, inputs), sketchNumber(t, inputs)
		return func(s scene) *ir.Term { return ir.Ite(c(s), a(s), s.slots[i]) }
	}
	return func(s scene) *ir.Term { return s.slots[i] }
}

func sketchTest(t *rapid.T, inputs bool) sketch {
	i, b := rapid.IntRange(0, 3).Draw(t, "slot"), sketchNumber(t, inputs)
	relation := rapid.SampledFrom([]func(a, b *ir.Term) *ir.Term{ir.Eq, ir.Eq, ir.Le, ir.Lt}).Draw(t, "relation")
	holds := ir.Truth(rapid.Bool().Draw(t, "holds"))
	return func(s scene) *ir.Term { return ir.Eq(relation(s.slots[i], b(s)), holds) }
}

func sketchGuard(t *rapid.T, inputs bool) sketch {
	a, b, c := sketchTest(t, inputs), sketchTest(t, inputs), sketchTest(t, inputs)
	return rapid.SampledFrom([]sketch{
		func(scene) *ir.Term { return ir.True }, func(scene) *ir.Term { return ir.True }, a, a,
		func(s scene) *ir.Term { return ir.And(a(s), b(s)) },
		func(s scene) *ir.Term { return ir.Or(a(s), b(s)) },
		func(s scene) *ir.Term { return ir.Ite(a(s), b(s), c(s)) },
		func(s scene) *ir.Term { return ir.Or(ir.And(a(s), b(s)), ir.And(c(s), a(s))) },
		func(s scene) *ir.Term { return ir.Or(ir.And(a(s), b(s)), ir.And(a(s), c(s)), ir.And(b(s), c(s))) },
	}).Draw(t, "guard")
}

type sketchedEdge struct {
	from, to, slot int
	guard, value   sketch
}

func sketchThread(t *rapid.T) []sketchedEdge {
	edges := make([]sketchedEdge, rapid.IntRange(2, 4).Draw(t, "edges"))
	for i := range edges {
		edges[i] = sketchedEdge{i % 3, (i + 1) % 3, rapid.IntRange(-1, 3).Draw(t, "target"), sketchGuard(t, true), sketchNumber(t, true)}
		if rapid.IntRange(0, 3).Draw(t, "jump") == 3 {
			edges[i].to = rapid.IntRange(0, 2).Draw(t, "to")
		}
	}
	return edges
}

// randomSystem always claims that its threads are a family, which they need not be.
func randomSystem(t *rapid.T) *system.System {
	b, data := newBuilder(), between(0, dataValues-1)
	shared := []*ir.Term{b.slot(data, num(0)), b.slot(data, num(0)), b.slot(data, rapid.SampledFrom([]*ir.Term{num(0), nil}).Draw(t, "first"))}
	edges, ring := sketchThread(t), rapid.IntRange(0, 2).Draw(t, "ring") == 2
	var scenes []scene
	for i := range rapid.IntRange(2, 3).Draw(t, "threads") {
		if i > 0 && rapid.IntRange(0, 3).Draw(t, "odd") == 3 {
			edges = sketchThread(t)
		}
		thread, _ := b.thread(3, 1)
		s := scene{append(slices.Clone(shared), b.slot(data, num(rapid.IntRange(0, 1).Draw(t, "own")))), input(data)}
		if ring {
			s.slots[0], s.slots[1], s.slots[2] = shared[i], shared[(i+1)%3], s.slots[3]
		}
		thread.Own, scenes = append(thread.Own, s.slots[3].Var), append(scenes, s)
		for _, e := range edges {
			if e.slot < 0 {
				b.edge(thread, e.from, e.to, e.guard(s))
			} else {
				b.edge(thread, e.from, e.to, e.guard(s), set(s.slots[e.slot], e.value(s)))
			}
		}
	}
	if rapid.IntRange(0, 2).Draw(t, "liveness") == 2 {
		return withRandomMarks(t, b, scenes)
	}
	guard, at := sketchGuard(t, false), num(rapid.IntRange(0, 2).Draw(t, "at"))
	var parts []*ir.Term
	for i, s := range scenes {
		parts = append(parts, ir.And(ir.Eq(b.Threads[i].Counter.Term(), at), guard(s)))
	}
	bad := rapid.SampledFrom([]*ir.Term{ir.And(parts...), ir.Or(parts...), parts[0]}).Draw(t, "bad")
	return b.never(ir.And(bad, sketchTest(t, false)(scenes[0])))
}

func withRandomMarks(t *rapid.T, b builder, scenes []scene) *system.System {
	for _, thread := range b.Threads[:rapid.IntRange(0, len(b.Threads)).Draw(t, "fair")] {
		b.mark(func(tr *system.Transition) *ir.Term { return ir.Truth(tr.Thread != thread) })
	}
	for range rapid.IntRange(0, 2).Draw(t, "marks") {
		when, chosen := sketchTest(t, false)(scenes[0]), sketchTest(t, true)(scenes[0])
		other := rapid.SampledFrom([]*ir.Term{when, ir.Not(when), ir.True}).Draw(t, "other")
		b.mark(func(tr *system.Transition) *ir.Term {
			if slices.Contains(tr.Inputs, scenes[0].input.Var) {
				return chosen
			}
			if tr.Thread == b.Threads[1] {
				return other
			}
			return when
		})
	}
	return b.System
}

// A plainGraph is the states of a small system, found with the simplifier and nothing else.
type plainGraph struct {
	states     []map[*ir.Var]*ir.Term
	depth      []int
	successors [][]int
	pending    [][]map[int]bool
	shortest   int // moves of a finite counterexample, or 0
}

func assignments(base map[*ir.Var]*ir.Term, vars []*ir.Var, visit func(map[*ir.Var]*ir.Term, *ir.Evaluator)) {
	if len(vars) == 0 {
		visit(base, ir.NewEvaluator(func(v *ir.Var) *ir.Term { return base[v] }, nil))
		return
	}
	n, _ := vars[0].Type.Count()
	for i := range n {
		more := maps.Clone(base)
		more[vars[0]] = vars[0].Type.Value(i)
		assignments(more, vars[1:], visit)
	}
}

func plainSearch(sys *system.System, limit int) *plainGraph {
	g, ids := &plainGraph{}, map[string]int{}
	reach := func(state map[*ir.Var]*ir.Term, depth int) int {
		key := fmt.Sprint(ir.Map(sys.Slots, func(v *ir.Var) int64 { return state[v].Num.Num().Int64() }))
		if _, ok := ids[key]; !ok {
			ids[key], g.states, g.depth = len(g.states), append(g.states, state), append(g.depth, depth)
		}
		return ids[key]
	}
	fixed := map[*ir.Var]*ir.Term{}
	for _, c := range ir.Conjuncts(sys.Init) {
		v, value := system.Test(c)
		fixed[v] = value
	}
	assignments(fixed, slices.DeleteFunc(slices.Clone(sys.Slots), func(v *ir.Var) bool { return fixed[v] != nil }),
		func(state map[*ir.Var]*ir.Term, _ *ir.Evaluator) { reach(state, 0) })
	for id := 0; id < len(g.states); id++ {
		if id > limit {
			return nil
		}
		g.successors, g.pending = append(g.successors, nil), append(g.pending, nil)
		for _, t := range sys.Transitions {
			assignments(g.states[id], t.Inputs, func(_ map[*ir.Var]*ir.Term, e *ir.Evaluator) {
				if e.Evaluate(t.Guard) == ir.True {
					g.take(id, t, e, reach)
				}
			})
		}
	}
	return g
}

func (g *plainGraph) take(id int, t *system.Transition, e *ir.Evaluator, reach func(map[*ir.Var]*ir.Term, int) int) {
	if t.Kind.Final() {
		if g.shortest == 0 {
			g.shortest = g.depth[id] + 1
		}
		return
	}
	next, pending := maps.Clone(g.states[id]), map[int]bool{}
	for _, u := range t.Updates {
		next[u.Slot] = e.Evaluate(u.Value)
	}
	for _, p := range t.Pending {
		pending[p.Mark] = e.Evaluate(p.When) == ir.True
	}
	g.successors[id], g.pending[id] = append(g.successors[id], reach(next, g.depth[id]+1)), append(g.pending[id], pending)
}

func (g *plainGraph) hasFairCycle(marks int) bool {
	part, served := system.Components(g.successors), map[int]map[int]bool{}
	for from, targets := range g.successors {
		for i, to := range targets {
			if part[from] != part[to] {
				continue
			}
			if served[part[to]] == nil {
				served[part[to]] = map[int]bool{}
			}
			for mark := range marks {
				if !g.pending[from][i][mark] {
					served[part[to]][mark] = true
				}
			}
			if len(served[part[to]]) == marks {
				return true
			}
		}
	}
	return false
}

func TestSearchAgreesWithThePlainDefinition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sys := randomSystem(t)
		plain := plainSearch(sys, 400)
		if plain == nil {
			return
		}
		fair := plain.hasFairCycle(len(sys.Marks))
		out := searched(t, sys, Options{})
		if want := plain.shortest > 0 || fair; out.Kind == Incomplete || (out.Kind == Found) != want {
			t.Fatalf("the search is %v; a counterexample exists: %v", out.Kind, want)
		}
		if plain.shortest > 0 && len(out.Path.Moves) != plain.shortest {
			t.Fatalf("the path has %d moves, the shortest %d", len(out.Path.Moves), plain.shortest)
		}
		if fair && sys.SafetyOnly() {
			t.Fatalf("SafetyOnly holds, but there is a fair cycle")
		}
		p := Compile(sys)
		p.IgnoreFinals()
		if states, complete := p.Nearest(500, 2000); len(slices.Collect(states)) != len(plain.states) || !complete {
			t.Fatalf("%d are listed of %d states", len(slices.Collect(states)), len(plain.states))
		}
	})
}

// exhaust searches to the end with given reductions, which Search does not bother with for small systems.
func exhaust(p *Program, r reductions) (w *Trail, states int) {
	g := p.newGraph(firstBreadth, r, &workerPool{jobs: 2}, 0)
	if r.symmetry != nil && len(p.transitions)%2 == 0 {
		g.cacheAt = 0
	}
	for !g.finished() {
		g.advance(math.MaxInt32)
	}
	if g.goal != none {
		return g.finitePath(), g.store.len()
	}
	return g.lasso(), g.store.len()
}

func eachReduction(p *Program) map[string]reductions {
	stubborn, symmetry := p.newStubborn(), p.newSymmetry()
	return map[string]reductions{
		"order": {stubborn: stubborn}, "symmetry": {symmetry: symmetry}, "both": {stubborn: stubborn, symmetry: symmetry},
		"postponing": {stubborn: stubborn, postpones: true},
	}
}

// checkEnding compares whether a system always ends, with and without each reduction.
func checkEnding(t *rapid.T, sys *system.System, refuted bool, saved map[string]int) {
	p := Compile(unfairly(sys))
	ends := func(r reductions) (bool, int) {
		g := p.newGraph(firstBreadth, r, &workerPool{jobs: 2}, 0)
		for !g.finished() {
			g.advance(math.MaxInt32)
		}
		return g.goal == none && len(g.fairComponents().fair) == 0, g.store.len()
	}
	want, all := ends(reductions{})
	if want && refuted {
		t.Fatal("a system with a counterexample is taken to end")
	}
	for name, r := range eachReduction(p) {
		if got, states := ends(r); got != want {
			t.Fatalf("with %s reduced the system ends: %v; without: %v", name, got, want)
		} else if got && states < all {
			saved[name+" for liveness"]++
		}
	}
}

func TestReductionsKeepTheVerdictAndTheShortestPath(t *testing.T) {
	checkReductions(t, randomSystem, 8)
}

// checkReductions wants to see so many of the reductions save a state, for safety and for liveness.
func checkReductions(t *testing.T, draw func(*rapid.T) *system.System, saving int) {
	saved := map[string]int{}
	check := func(t *rapid.T) {
		sys := draw(t)
		p := Compile(sys)
		want, all := exhaust(p, reductions{})
		if p.Cycles {
			checkEnding(t, sys, want != nil, saved)
			return
		}
		for name, r := range eachReduction(p) {
			got, states := exhaust(p, r)
			if (got == nil) != (want == nil) || got != nil && !r.postpones && len(got.Moves) != len(want.Moves) {
				t.Fatalf("with %s reduced the search finds %v, without %v", name, got, want)
			}
			if got != nil {
				if _, err := sys.Run(p.Export(got)); err != nil {
					t.Fatalf("with %s reduced: %v", name, err)
				}
			} else if states < all {
				saved[name]++
			}
		}
	}
	const fewestRounds, mostRounds = 10, 100
	for round := 0; round < fewestRounds || len(saved) < saving && round < mostRounds; round++ {
		rapid.Check(t, check)
	}
	if len(saved) < saving {
		t.Errorf("some reduction never saved a state: %v", saved)
	}
	t.Log(saved)
}

func TestOutcomeDoesNotDependOnTheWorkers(t *testing.T) {
	for _, sys := range []*system.System{semaphore(7, -1), semaphore(7, 3), philosophers(9, true), philosophers(9, false)} {
		calls := 0
		restless := func() int { calls++; return (calls + 1) % 16 }
		one := searched(t, sys, Options{Jobs: 1, NoReduction: true})
		many := searched(t, sys, Options{Jobs: 4, NoReduction: true, Workers: restless})
		if one.Kind == Incomplete || !reflect.DeepEqual(one, many) {
			t.Errorf("one worker: %+v\nmany: %+v", one, many)
		}
	}
}
