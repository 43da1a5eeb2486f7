package soak

// looping is g for the body of a loop, which an exit may leave.
func (g generator) looping() generator {
	g.loopIn = g.inBranches + 1
	return g
}

// exit is a `break`, a `continue` or a `return`, mostly behind a test.
func (g generator) exit() option {
	var words []string
	if g.loopIn == g.inBranches+1 {
		words = append(words, "break", "break", "continue")
	}
	if g.procedureIn == g.inBranches+1 {
		words = append(words, "return")
	}
	return option{weightIf(!g.plain && len(words) > 0, 9), func() *tree {
		if g.chance(4) {
			return piece(statement, g.any(words...))
		}
		return piece(statement, "begin if %s then "+g.any(words...)+" end", g.condition())
	}}
}

// control is a compound statement that the first release did not have.
func (g generator) control(size int) *tree {
	first, second := g.split(size)
	mayLoop, body := !g.inAtomic || g.inLooping, g.looping()
	return g.oneOf(
		option{weightIf(mayLoop, 3), func() *tree {
			return piece(statement, "begin loop%s begin %s; %s end end", g.loopHint(), body.statement(size-1), body.exit().build())
		}},
		option{weightIf(mayLoop, 3), func() *tree {
			return piece(statement, "begin repeat %s until %s end", body.statement(size-1), g.callOrCondition())
		}},
		option{weightIf(mayLoop, 3), func() *tree { // its rounds may take no step
			return piece(statement, "begin while %s do %s end", g.callOrCondition(), body.statement(size-1))
		}},
		option{3, func() *tree {
			otherwise := "else %s"
			if g.risky && g.chance(2) {
				otherwise = "2: %s"
			}
			return piece(statement, "case %s of "+g.any("0", "1", "0, 1")+": begin %s end; "+otherwise+" end", g.number(), g.statement(first), g.statement(second))
		}},
		option{2, func() *tree {
			i := g.name("i")
			return piece(statement, "begin for "+i+" := %s downto %s do %s end", g.operand(), g.operand(), body.withConstant(i).statement(size-1))
		}},
		option{3, func() *tree {
			i := g.name("i")
			return piece(statement, "begin for "+i+" in %s do %s end", g.elements(), body.withConstant(i).statement(size-1))
		}},
		option{weightIf(!g.inAtomic || g.inGuarded, 2), func() *tree {
			i := g.name("i")
			inner := g.withConstant(i)
			return piece(statement, "choose each "+i+" in %s do await %s; %s; %s end", g.elements(), inner.condition(), inner.assignment(), inner.statement(size-1))
		}},
		option{3, func() *tree {
			return piece(statement, "begin if %s then begin %s end else %s end", g.callOrCondition(), g.statement(first), g.statement(second))
		}},
		option{weightIf(len(g.counts) > 0, 2), func() *tree {
			t := g.name("t")
			return piece(statement, "begin var "+t+": 0..2 = %s in %s end", g.numberCall(), g.withCount(t).statement(size-1))
		}},
	)
}

// elements is a sequence or a set of numbers.
func (g generator) elements() *tree {
	if g.chance(2) {
		return piece(fixed, "[%s, %s]", g.operand(), g.operand())
	}
	k := g.name("k")
	return piece(fixed, "["+k+": 0..2 :: %s]", g.withConstant(k).atom())
}

func (g generator) callOrCondition() *tree {
	return g.oneOf(
		option{3, g.condition},
		option{2, func() *tree { return piece(fixed, g.any("", "not ")+"cas("+g.flag()+", %s, %s)", g.value(), g.value()) }},
		option{1, func() *tree { return piece(fixed, g.any("", "not ")+"exchange("+g.flag()+", %s)", g.value()) }},
		option{1, func() *tree { return piece(fixed, "Grab("+g.flag()+")") }},
	)
}

// numberCall is a call whose result is of type 0..2.
func (g generator) numberCall() *tree {
	return g.oneOf(
		option{2, func() *tree { return piece(fixed, "exchange("+g.any(g.counts...)+", %s)", g.number()) }},
		option{1, func() *tree {
			return piece(fixed, "fetchadd("+g.any(g.counts...)+", "+g.any("0", g.ifRisky("1", "0"))+")")
		}},
		option{2, func() *tree { return piece(fixed, "Scan("+g.flag()+", %s)", g.number()) }},
		option{2, func() *tree { return piece(fixed, "Toggle("+g.flag()+", "+g.any("1", "2")+")") }},
	)
}

func (g generator) ifRisky(risky, safe string) string {
	if g.risky {
		return risky
	}
	return safe
}

// primitive is a simple statement that calls a predeclared procedure, or one with a result.
func (g generator) primitive() option {
	return option{weightIf(!g.plain && len(g.counts) > 0, 3), func() *tree {
		x := g.any(g.counts...)
		return g.oneOf(
			option{3, func() *tree { return piece(statement, x+" := %s", g.numberCall()) }},
			option{1, func() *tree { return piece(statement, g.flag()+" := %s", g.swap()) }},
			option{weightIf(g.risky, 2), func() *tree { return piece(statement, g.any("inc", "dec", "signal")+"("+x+")") }},
			option{weightIf(!g.inAtomic || g.inGuarded, 2), func() *tree { return piece(statement, "wait("+x+")") }},
		)
	}}
}

func (g generator) swap() *tree {
	return piece(fixed, "cas("+g.any(g.counts...)+", %s, %s)", g.number(), g.number())
}

// callees have results. One leaves an `atomic`, one a loop, and one calls itself with a local of its own.
var callees = []declaration{
	{"Grab", "procedure Grab(var p: bool): bool; begin atomic if not p then begin p := true; return true end end; return p end"},
	{"Scan", "procedure Scan(var p: bool; high: 0..2): 0..2; begin for k := high downto 1 do begin if p then return k; p := k = 2 end; return 0 end"},
	{"Toggle", `procedure Toggle(var p: bool; k: 0..2): 0..2; decreases k; var own: bool = p;
begin if k = 0 then begin p := not p; return 0 end; var below = Toggle(own, k - 1) in p := own; return below + 1 end`},
}
