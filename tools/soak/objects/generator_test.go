package objects

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const declarations = "under fused;\ntype Value = 0..2;\nvar x, y, a: Value = 0;\n"

type generator struct{ *rand.Rand }

func oneOf[T any](g generator, options ...T) T { return options[g.IntN(len(options))] }

func (g generator) chance(oneIn int) bool { return g.IntN(oneIn) == 0 }

// A recipe is an operation, in terms of the value that it finds.
type recipe struct{ next, result func(old expr) expr }

func (g generator) recipe() recipe {
	same := func(old expr) expr { return old }
	always := func(e expr) func(expr) expr { return func(expr) expr { return e } }
	add := func(old expr) expr { return sum(old, number(1)) }
	return oneOf(g, recipe{same, same}, recipe{add, same}, recipe{add, always(number(0))}, recipe{always(read(v)), same}, recipe{always(read(v)), always(read(v))})
}

func (g generator) rule(r recipe) rule {
	out := rule{waitsFor: -1, failsAt: -1, options: []effect{{r.next(read(x)), r.result(read(x))}}}
	switch g.IntN(16) {
	case 0:
		out.waitsFor = g.IntN(2)
	case 1:
		out.failsAt = 1 + g.IntN(2)
	case 2, 3:
		other := g.recipe()
		out.options = append(out.options, effect{other.next(read(x)), other.result(read(x))})
	}
	return out
}

func (g generator) instruction() instruction {
	value := oneOf(g, read(x), read(y), read(t), read(v), number(g.IntN(3)), sum(read(t), number(1)))
	code := oneOf(g, assign, assign, assign, assign, guarded, swapOrRetry, spin, leaveIf)
	return instruction{code, oneOf(g, x, y, y, t, t), oneOf(g, number(0), number(g.IntN(3)), read(v)), value}
}

// body implements a recipe with a lock, with cas or carelessly, and sometimes spoils that.
func (g generator) body(r recipe, style int) body {
	fetch, put := instruction{assign, t, expr{}, read(x)}, instruction{assign, x, expr{}, r.next(read(t))}
	unlock, end := instruction{assign, y, expr{}, number(0)}, instruction{opcode: leave, value: r.result(read(t))}
	b := [...]body{
		{fetch, {swapOrRetry, x, read(t), r.next(read(t))}, end},
		{{guarded, y, number(0), number(1)}, fetch, put, unlock, end},
		{{swapOrRetry, y, number(0), number(1)}, fetch, put, unlock, end},
		{fetch, put, end},
	}[style]
	if r.next(read(x)).text == "x" && g.chance(2) {
		b = oneOf(g, body{fetch, end}, body{{opcode: leave, value: read(x)}})
	}
	switch at := g.IntN(len(b)); g.IntN(8) {
	case 0, 1:
		return slices.Insert(b, at, g.instruction())
	case 2:
		return slices.Insert(b, at, instruction{assign, t, expr{}, read(t)}) // a private step
	case 3:
		return append(slices.Clone(b[:len(b)-1]), instruction{opcode: leave, value: r.result(read(x))})
	}
	return b
}

// register keeps its value in one copy or in two. Its bugs show only where calls overlap, and its reads are made as they leave.
func (g generator) register() ([]body, []recipe) {
	same, given := func(old expr) expr { return old }, func(expr) expr { return read(v) }
	write := body{{assign, x, expr{}, read(v)}, {assign, y, expr{}, read(oneOf(g, v, v, x))}, {opcode: leave, value: read(v)}}
	look := body{{opcode: leaveIf, test: read(v), value: read(oneOf(g, x, y))}, {opcode: leave, value: read(oneOf(g, x, y))}}
	return []body{write, look}, []recipe{{given, given}, {same, same}}
}

// object has two operations, and clients that make at most five calls in all.
func (g generator) object(stem string, alike bool) (program, []recipe) {
	recipes, style := []recipe{g.recipe(), g.recipe()}, oneOf(g, 0, 0, 0, 1, 2, 3)
	p := program{stem: stem, bodies: []body{g.body(recipes[0], style), g.body(recipes[1], style)}}
	if g.chance(3) {
		p.bodies, recipes = g.register()
	}
	lengths := oneOf(g, []int{1, 1}, []int{2, 1}, []int{2, 2}, []int{2, 2}, []int{3, 2}, []int{1, 1, 1}, []int{2, 1, 1})
	for _, n := range lengths {
		calls := make([]call, n)
		for i := range calls {
			calls[i] = call{g.IntN(2), g.IntN(3)}
		}
		p.clients = append(p.clients, calls)
	}
	if alike {
		p.clients = slices.Repeat([][]call{p.clients[1]}, len(lengths))
	}
	return p, recipes
}

// A theorem is a file, with the truth of its theorem.
type theorem struct {
	text  string
	holds bool
}

// linearizability sometimes has its clients in a family, whose size only an axiom fixes.
func (g generator) linearizability(family bool) theorem {
	p, recipes := g.object("Op", family)
	p = g.modelled(p)
	rules := []rule{g.rule(recipes[0]), g.rule(recipes[1])}
	text, run := declarations+p.procedures()+rules[0].procedure("Spec0")+rules[1].procedure("Spec1"), p.String()
	if family {
		text += fmt.Sprintf("const N: nat; axiom N >= %d and N <= %[1]d;\n", len(p.clients))
		run = "cobegin each i: 1..N do " + p.client(p.clients[0]) + " coend"
	}
	return theorem{text + "theorem T; " + p.model.clause() + "run " + run + "; show linearizable(Op0 -> Spec0, Op1 -> Spec1);\n", linearizable(p, rules)}
}

func (g generator) lockFreedom() theorem {
	p, _ := g.object("Op", false)
	p.endless = g.chance(2)
	return theorem{declarations + p.procedures() + "theorem T; run " + p.String() + "; show lockfree(Op0, Op1);\n", lockFree(p)}
}

// refinement compares an object with one that makes the same changes at once, or in another style.
func (g generator) refinement() theorem {
	p, recipes := g.object("Op", false)
	p.clients, p.endless = p.clients[:2], g.chance(4)
	p = g.modelled(p)
	spec := program{stem: "Spec", clients: p.clients, endless: p.endless || g.chance(4)}
	used := ""
	for _, r := range recipes {
		atOnce := body{{assign, x, expr{}, r.next(read(x))}, {opcode: leave, value: number(0)}}
		spec.bodies = append(spec.bodies, oneOf(g, atOnce, atOnce, g.body(r, g.IntN(4))))
	}
	for _, c := range slices.Concat(spec.clients...) {
		used += spec.bodies[c.operation].procedure("")
	}
	text := declarations + p.procedures() + spec.procedures() + "theorem T; " + p.model.clause() + "run " + p.String() + "; show refines(" + spec.String() + ");\n"
	return theorem{text, refines(p, spec, strings.Contains(used, "x"), strings.Contains(used, "y"))}
}

// stepForStep has a goal that is a program, with fairness of its own. The theorem's truth is left open.
func (g generator) stepForStep() string {
	statement := func() string {
		return oneOf(g, "p := not p", "q := not q", "p := q", "skip", "await p; p := false", "q := true", "choose p := true [] q := false end", "if p then skip else q := p")
	}
	branch := func() string {
		return fmt.Sprintf(oneOf(g, "loop begin %s; %s end", "loop begin %s; %s end", "%s; loop begin %s end", "%s; %s", "loop choose %s [] %s end"), statement(), statement())
	}
	parallel := func(a, b string) string {
		return oneOf(g, "", "", "", "unfair ") + "cobegin " + a + " || " + b + " coend"
	}
	a, b := branch(), branch()
	goal := oneOf(g, parallel(a, b), parallel(b, a), parallel(a, branch()), parallel(branch(), b))
	return "under fused;\nvar p, q: bool = false;\ntheorem T; run " + parallel(a, b) + "; show begin " + goal + " end;\n"
}
