package soak

import (
	"slices"
	"strings"
)

func (g generator) assignment() *tree {
	flag := func() *tree { return piece(statement, g.flag()+" := %s", g.value()) }
	return g.oneOf(
		option{6, flag},
		option{weightIf(len(g.counts) > 0, 6), func() *tree { return piece(statement, g.any(g.counts...)+" := %s", g.number()) }},
		option{2, func() *tree { return piece(statement, "skip") }},
		option{1, func() *tree { return piece(statement, g.any(append([]string{g.flag()}, g.counts...)...)+" := ?") }},
		option{1, func() *tree { return piece(statement, g.flag()+", "+g.flag()+" := %s, %s", g.value(), g.value()) }},
		g.from(14, statement, g.data.assignments),
	)
}

func (g generator) value() *tree {
	if g.chance(2) {
		return g.condition()
	}
	return piece(condition, g.any("true", "true", "false"))
}

// step is a statement that takes a step before it can end or wait.
func (g generator) step(size int) *tree {
	if size < 2 || g.chance(2) || g.inAtomic && g.plain {
		return g.assignment()
	}
	if !g.inAtomic {
		g.inAtomic, g.inLooping = true, !g.plain && g.chance(2)
	}
	return piece(statement, "atomic %s end", g.statement(min(size, 4)))
}

// split divides a size in two.
func (g generator) split(size int) (int, int) {
	first := 1 + g.pick(max(1, size-1))
	return first, max(1, size-first)
}

// statement has about so many simple statements.
func (g generator) statement(size int) *tree {
	if g.places && !g.inAtomic && g.chance(4) {
		return g.placed(size)
	}
	if size <= 1 {
		return g.simple()
	}
	first, second := g.split(size)
	outside := !g.inAtomic
	return g.oneOf(
		option{14, func() *tree { return piece(statement, "begin %s; %s end", g.statement(first), g.statement(second)) }},
		option{4, func() *tree {
			return piece(statement, g.test("if")+" %s then begin %s end else %s", g.condition(), g.statement(first), g.statement(second))
		}},
		option{2, func() *tree {
			return piece(statement, "begin "+g.test("if")+" %s then %s end", g.condition(), g.statement(size-1))
		}},
		option{weightIf(outside || g.inLooping, 5), func() *tree { return g.loop(size) }},
		option{3, func() *tree { return g.counted(size) }},
		option{weightIf(g.sized, 8), func() *tree { return g.sizedStatement(size - 1) }},
		option{weightIf(!g.plain && size > 2 && g.chance(2), 1), func() *tree { return g.steplessRow(size) }},
		option{3, func() *tree { return g.local(size) }},
		option{weightIf(!g.plain, 8), func() *tree { return g.control(size) }},
		option{weightIf(outside || !g.plain, 3), func() *tree { return g.choose(first, second) }},
		option{weightIf(outside && !g.plain && g.inBranches < 2, 3), func() *tree { return g.cobegin(size) }},
		option{weightIf(outside, 4) + 1, func() *tree { return g.step(size) }},
		option{weightIf(outside && !g.plain, 2), func() *tree {
			g.inAtomic, g.inGuarded = true, true
			if g.chance(4) {
				t := g.name("t")
				guard, rest := g.withCount(t).condition(), g.withCount(t).statement(second)
				return piece(statement, "atomic var "+t+": 0..2 = ? in await %s; %s end", guard, rest)
			}
			return piece(statement, "atomic %s; await %s; %s end", g.statement(first), g.condition(), g.statement(min(second, 2)))
		}},
		option{weightIf(outside && !g.plain, 1), func() *tree {
			names := slices.DeleteFunc(slices.Clone(g.flags), func(flag string) bool { return strings.ContainsAny(flag, ".[") })
			return piece(statement, "begin "+g.any(names...)+": begin %s; %s end end", g.labelled(first), g.statement(second))
		}},
	)
}

func (g generator) labelled(size int) *tree {
	if g.loose && g.chance(3) {
		return g.spec()
	}
	return g.oneOf(
		option{3, func() *tree { return g.step(size) }},
		option{2, func() *tree { return g.statement(size) }},
		option{weightIf(g.inBranches < 2, 2), func() *tree { return g.cobegin(size + 2) }},
	)
}

// steplessRow is a row of statements that are often all passed without a step. It is longer than the
// lowering takes in one go.
func (g generator) steplessRow(size int) *tree {
	const length = 18
	usual := piece(statement, "begin if %s then %s end", g.atom(), g.assignment())
	if (!g.inAtomic || g.inGuarded) && g.chance(2) {
		usual = piece(statement, "await %s", g.atom())
	}
	row := strings.Repeat("%[1]s; ", length)
	return piece(statement, "begin "+row+"%[2]s end", usual, g.statement(size-1))
}

func (g generator) test(keyword string) string {
	if !g.inAtomic && g.chance(4) {
		return keyword + "+"
	}
	return keyword
}

func (g generator) simple() *tree {
	return g.oneOf(
		option{14, g.assignment},
		g.exit(),
		g.primitive(),
		option{weightIf(!g.inAtomic || g.inGuarded, 7), func() *tree { return piece(statement, g.test("await")+" %s", g.condition()) }},
		option{weightIf(g.risky, 2), func() *tree { return piece(statement, "assert %s", g.condition()) }},
		option{weightIf(!g.plain, 1), func() *tree { return piece(statement, "fence") }},
		option{weightIf(g.hasCall && (!g.inAtomic || !g.plain), 4) + weightIf(g.hasCall && g.lemmas, 20), g.call},
		option{weightIf(g.loose && !g.inAtomic, 6), g.spec},
		g.from(weightIf(!g.inAtomic, 20), statement, templates{total: g.data.calls}),
		option{weightIf(g.loose && !g.inAtomic, 2), func() *tree {
			return g.filled(statement, g.any("Free(", "Rise(", "Copy(@, ")+g.flag()+")")
		}},
		option{weightIf(!g.inAtomic && !g.plain && g.chance(4), 1), func() *tree {
			return piece(statement, g.any("cobegin each i: 1..0 do skip coend", "choose each i: 1..0 do skip end"))
		}},
		option{weightIf(!g.inAtomic, 1), func() *tree { return piece(statement, g.any("abort", "begin end")) }},
	)
}

func (g generator) call() *tree {
	first, second := g.flag(), g.flag()
	mayOverlap := func() bool { return first == second || strings.Contains(first, "[") && strings.Contains(second, "[") }
	for tries := 0; tries < 8 && mayOverlap() && (!g.risky || g.chance(2)); tries++ {
		second = g.flag()
	}
	if g.lemmas && g.chance(3) {
		return piece(statement, "R(1, "+first+", "+second+")")
	}
	return piece(statement, "R(%s, "+first+", "+second+")", g.number())
}

func (g generator) spec() *tree {
	inner := g
	inner.loose, inner.inBranches, inner.loopIn, inner.procedureIn = false, 2, 0, 0
	inner.places = false
	frame := piece(formula, "everystep(frame("+g.any(append([]string{g.total().flag(), ""}, g.counts...)...)+"))")
	return g.oneOf(
		option{3, func() *tree { return piece(statement, "begin spec %s end", inner.formula(2)) }},
		option{4, func() *tree { return piece(statement, "begin spec (%s and %s) end", frame, inner.formula(2)) }},
		option{4, func() *tree { return piece(statement, "begin spec (step and %s and %s) end", frame, inner.action()) }},
		option{3, func() *tree {
			return piece(statement, "begin spec (begin %s end and (always %s)) end", inner.statement(2), inner.reliance())
		}},
	)
}

func (g generator) loop(size int) *tree {
	test := g.condition()
	if !g.inAtomic && g.chance(2) {
		test = piece(condition, "true")
	}
	if g.chance(4) { // a loop that may need no program counter
		return piece(statement, "begin while %s do %s end", test, g.step(size))
	}
	parts := []*tree{test, g.looping().statement(size - 1), g.step(1)}
	if g.chance(2) {
		parts[1], parts[2] = parts[2], parts[1]
	}
	return piece(statement, "begin "+g.test("while")+" %s%s do begin %s; %s end end", parts[0], g.loopHint(), parts[1], parts[2])
}

func (g generator) loopHint() *tree {
	if g.plain || !g.chance(6) {
		return nothing
	}
	return g.hint()
}

// hint is as likely to be wrong as any guess.
func (g generator) hint() *tree {
	if g.chance(3) {
		return piece(fixed, " decreases "+g.any("%s", "2 - %s"), g.number())
	}
	return piece(fixed, " invariant %s", g.condition())
}

func (g generator) counted(size int) *tree {
	i := g.name("i")
	inner := g.looping().withConstant(i)
	return piece(statement, "begin for "+i+" := %s to %s%s do %s end", g.operand(), g.operand(), inner.loopHint(), inner.statement(size-1))
}

func (g generator) local(size int) *tree {
	t := g.name("t")
	typ, inner, value := "bool", g.withFlag(t), g.value()
	if g.chance(2) {
		typ, inner, value = "0..2", g.withCount(t), g.number()
	}
	if g.chance(3) {
		value = piece(value.sort, "?")
	} else if typ != "bool" && !g.plain {
		typ = g.any(typ, "0..20", "int") // too wide for a negation to spell out
	}
	return piece(statement, "begin var "+t+": "+typ+" = %s in %s end", value, inner.statement(size))
}

// option starts with a guard more often than not. A plain one waits at most once before its first step.
func (g generator) option(size int) *tree {
	switch {
	case g.plain:
		return piece(fixed, "await %s; %s; %s", g.total().condition(), g.assignment(), g.statement(size-1))
	case g.inAtomic && !g.inGuarded || g.chance(3):
		return g.statement(size)
	default:
		return piece(statement, "begin await %s; %s end", g.condition(), g.statement(size))
	}
}

func (g generator) choose(first, second int) *tree {
	if !g.plain && g.chance(5) {
		i := g.name("i")
		return piece(statement, "choose each "+i+": 0..1 do %s end", g.withConstant(i).option(first))
	}
	return piece(statement, "choose %s [] %s end", g.option(first), g.option(second))
}

func (g generator) cobegin(size int) *tree {
	g.inBranches++
	count := 2 + g.pick(2)*g.pick(2)
	var layouts []string
	var parts []*tree
	for len(layouts) < count {
		layout, inner := "%s", g
		if g.chance(6) {
			i := g.name("i")
			layout, inner = "each "+i+": 0..1 do %s", g.withConstant(i)
			count--
		}
		layouts, parts = append(layouts, layout), append(parts, inner.statement(1+g.pick(max(1, size*2/3))))
	}
	return piece(statement, "cobegin "+strings.Join(layouts, " || ")+" coend", parts...)
}
