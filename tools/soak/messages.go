package soak

import "strings"

// Branches that mostly keep to their locals and to one end of a queue are those that stubborn sets reduce.
var messageSteps = []string{
	"t := (t + 1) mod 3", "t := ?", "skip", "if t = # then t := #", "assert t <> #",
	"atomic await len(Q) < 2; Q := append(Q, t) end", "atomic await len(Q) < 3; Q := append(Q, #) end",
	"atomic await len(Q) > 0; t, Q := head(Q), tail(Q) end", "atomic await len(Q) > 0 and head(Q) <> #; Q := tail(Q) end",
	"atomic await len(Q) > 0; t := head(Q) end", "atomic await len(Q) = 0; t := # end",

	// These work at no end, or on what others read.
	"atomic await len(Q) = 1; Q := tail(Q) end", "atomic await len(Q) > 1; t, Q := Q[1], tail(Q) end", "t := min(len(Q), 2)",
	"x := t", "a := t = #", "atomic await a; t := # end", "atomic assert t <> 2 or x <> #; t := 0 end",
}

var messageGoals = []string{
	"(always (x <> # or @))", "(always not blocked)", "(eventually @)", "finally(@)", "(@ leadsto @)", "(eventually last)",
	"(always (@ -> wnext(@)))", "(always (len(s) < 2 or len(full) > 0))",
}

func (g generator) messagesClaim() (givens, goal *tree) {
	g = g.total()
	branches := make([]*tree, 2+g.pick(2))
	for i := range branches {
		branches[i] = g.messenger()
	}
	program := piece(statement, "cobegin %s"+strings.Repeat(" || %s", len(branches)-1)+" coend", branches...)
	return alone(program), g.filled(formula, g.any(messageGoals...))
}

func (g generator) messenger() *tree {
	if !g.chance(4) {
		g.counts = nil
	}
	steps := make([]*tree, 1+g.pick(4))
	for i := range steps {
		steps[i] = g.filled(statement, strings.ReplaceAll(g.any(messageSteps...), "Q", g.any("s", "full")))
	}
	body := "begin %s" + strings.Repeat("; %s", len(steps)-1) + " end"
	return piece(fixed, "begin var t: 0..2 = 0 in "+g.any("", "", "loop ")+body+" end", steps...)
}
