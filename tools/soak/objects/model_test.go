package objects

import (
	"fmt"
	"strings"
)

// A cell is a variable of type 0..2.
type cell int

const (
	x cell = iota // shared
	y
	t // local
	v // the parameter
	cells
)

type store [cells]int

func (c cell) String() string { return [...]string{"x", "y", "t", "v"}[c] }

// An expr is a number in 0..2, in source and as a function.
type expr struct {
	text  string
	value func(store) int
}

func read(c cell) expr { return expr{c.String(), func(s store) int { return s[c] }} }

func number(n int) expr { return expr{fmt.Sprint(n), func(store) int { return n }} }

func sum(a, b expr) expr {
	return expr{fmt.Sprintf("(%s + %s) mod 3", a.text, b.text), func(s store) int { return (a.value(s) + b.value(s)) % 3 }}
}

type opcode int

const (
	assign      opcode = iota // to := value
	guarded                   // atomic await to = test; to := value end
	swapOrRetry               // if not cas(to, test, value) then continue
	spin                      // if t = test then continue, after t := value
	leaveIf                   // if t = test then return value; takes no step
	leave                     // return value; takes no step
)

type instruction struct {
	opcode
	to          cell
	test, value expr
}

func (i instruction) String() string {
	switch i.opcode {
	case assign:
		return fmt.Sprintf("%s := %s", i.to, i.value.text)
	case guarded:
		return fmt.Sprintf("atomic await %s = %s; %[1]s := %[3]s end", i.to, i.test.text, i.value.text)
	case swapOrRetry:
		return fmt.Sprintf("if not cas(%s, %s, %s) then continue", i.to, i.test.text, i.value.text)
	case spin:
		return fmt.Sprintf("t := %s; if t = %s then continue", i.value.text, i.test.text)
	case leaveIf:
		return fmt.Sprintf("if t = %s then return %s", i.test.text, i.value.text)
	default:
		return "return " + i.value.text
	}
}

// A body ends with leave. Its tests without a step read only locals, so it does not matter when they are made.
type body []instruction

func (b body) procedure(name string) string {
	var lines []string
	for _, i := range b {
		lines = append(lines, i.String())
	}
	return fmt.Sprintf("procedure %s(v: Value): Value; var t: Value = 0;\nbegin loop begin %s end end;\n", name, strings.Join(lines, "; "))
}

// skipping is the first instruction from one on that takes a step or returns.
func (b body) skipping(at int, s store) int {
	for b[at].opcode == leaveIf && s[t] != b[at].test.value(s) {
		at++
	}
	return at
}

// step runs a body from an instruction through its next step, or to its end.
func (b body) step(at int, s store) (next int, after store, outcome outcome, result int) {
	at = b.skipping(at, s)
	switch i := b[at]; {
	case i.opcode >= leaveIf:
		return 0, s, returned, i.value.value(s)
	case i.opcode == spin:
		s[t] = i.value.value(s)
		if s[t] == i.test.value(s) {
			return 0, s, moved, 0
		}
	case i.opcode == assign || s[i.to] == i.test.value(s):
		s[i.to] = i.value.value(s)
	case i.opcode == guarded:
		return at, s, stuck, 0
	default:
		return 0, s, moved, 0
	}
	return at + 1, s, moved, 0
}

type outcome int

const (
	moved outcome = iota
	stuck
	returned
)

// A rule is a right side. It works on x alone, which the source calls a.
type rule struct {
	waitsFor, failsAt int // values of x, or -1
	options           []effect
}

type effect struct{ next, result expr }

func (r rule) procedure(name string) string {
	var lines, options []string
	if r.waitsFor >= 0 {
		lines = append(lines, fmt.Sprintf("await x = %d", r.waitsFor))
	}
	if r.failsAt >= 0 {
		lines = append(lines, fmt.Sprintf("assert x <> %d", r.failsAt))
	}
	for _, o := range r.options {
		options = append(options, fmt.Sprintf("t, x := %s, %s", o.result.text, o.next.text))
	}
	text := strings.Join(append(lines, "choose "+strings.Join(options, " [] ")+" end", "return t"), "; ")
	return fmt.Sprintf("procedure %s(v: Value): Value; var t: Value = 0;\nbegin %s end;\n", name, strings.ReplaceAll(text, "x", "a"))
}

type call struct{ operation, argument int }

// A program is clients that make their calls side by side, once or for ever.
type program struct {
	stem    string // of the procedures' names
	bodies  []body
	clients [][]call
	endless bool
	model   model
}

func (p program) procedures() (text string) {
	for i, b := range p.bodies {
		text += b.procedure(fmt.Sprint(p.stem, i))
	}
	return text
}

func (p program) client(calls []call) string {
	var texts []string
	for _, c := range calls {
		texts = append(texts, fmt.Sprintf("%s%d(%d)", p.stem, c.operation, c.argument))
	}
	if p.endless {
		return "loop begin " + strings.Join(texts, "; ") + " end"
	}
	return "begin " + strings.Join(texts, "; ") + " end"
}

func (p program) String() string {
	var texts []string
	for _, calls := range p.clients {
		texts = append(texts, p.client(calls))
	}
	return "cobegin " + strings.Join(texts, " || ") + " coend"
}

const mostClients = 3

type state struct {
	x, y    int
	clients [mostClients]client
}

type client struct {
	calls, at, t int
	inside       bool
	memory
}

// A step is one of a client, where entering and leaving a call are steps too.
type step struct {
	client int
	call
	enters  bool
	outcome outcome
	result  int
	to      state
}

func (p program) steps(s state) (all []step) {
	for i, calls := range p.clients {
		all = append(all, p.arrivals(s, i)...)
		c := s.clients[i]
		if c.calls == len(calls) {
			continue
		}
		m := step{client: i, call: calls[c.calls], enters: !c.inside, to: s}
		if c.inside {
			b, after := p.bodies[m.operation], store{s.x, s.y, c.t, m.argument}
			if p.model == fused {
				c.at, after, m.outcome, m.result = b.step(c.at, after)
			} else {
				c.at, after, m.outcome, m.result = c.step(p.model, b, c.at, after)
			}
			m.to.x, m.to.y, c.t = after[x], after[y], after[t]
		}
		c.inside = m.outcome != returned
		if !c.inside {
			c.calls, c.t = c.calls+1, 0
		}
		if p.endless {
			c.calls %= len(calls)
		}
		m.to.clients[i] = c
		all = append(all, m)
	}
	return all
}
