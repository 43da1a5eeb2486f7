package soak

import (
	"fmt"
	"maps"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A model is the Promela text of a Plain theorem. All its names start with a prefix, so that many
// can share a file.
//
// Each branch is a process that repeats one atomic try: it jumps to where it stands, runs to the end
// of its next step or to an `await` that fails, and notes where it stands then. A try that blocks or
// ends changes no variable, so a goal without `next` cannot see it. A process can always try until it
// has ended, so SPIN's weak fairness is that of `cobegin`.
type model struct {
	prefix       string
	declarations strings.Builder
	processes    []string // their names
	names        int
}

// bindings give the Promela for each variable in scope.
type bindings map[*ir.Var]string

func (b bindings) with(v *ir.Var, text string) bindings {
	inner := maps.Clone(b)
	inner[v] = text
	return inner
}

// translate returns the declarations of a theorem's variables, processes and claim, and the names of
// the processes. The claim is named by the prefix.
func translate(p problem, prefix string) (text string, processes []string) {
	m, scope := &model{prefix: prefix}, bindings{}
	for _, g := range p.theorem.Globals {
		scope[g.Var] = m.name(g.Var.Name)
		if n, isArray := g.Var.Type.Index, g.Var.Type.Kind == ir.KindArray; isArray {
			count, _ := n.Count()
			fmt.Fprintf(&m.declarations, "byte %s[%d] = %s;\n", scope[g.Var], count, scope.expression(g.Value.Args[0]))
		} else {
			fmt.Fprintf(&m.declarations, "byte %s = %s;\n", scope[g.Var], scope.expression(g.Value))
		}
	}
	givens := p.givens()
	for _, b := range givens[len(givens)-1].Stmt.(*ir.Cobegin).Branches {
		if b.Each == nil {
			m.process(b.Body, scope)
			continue
		}
		for _, x := range values(b.Each.Type) {
			m.process(b.Body, scope.with(b.Each, x.String()))
		}
	}
	fmt.Fprintf(&m.declarations, "ltl %s { %s }\n", prefix, scope.expression(p.theorem.Goal.Term))
	return m.declarations.String(), m.processes
}

func (m *model) name(stem string) string {
	m.names++
	return fmt.Sprintf("%s_%s%d", m.prefix, stem, m.names)
}

// A process is the text of one branch.
type process struct {
	*model
	locals, code strings.Builder
	places       int // where it can stand, other than at its start
}

func (m *model) process(body ir.Stmt, scope bindings) {
	p := &process{model: m}
	p.statement(body, scope, false)
	name := m.name("branch")
	m.processes = append(m.processes, name)
	fmt.Fprintf(&m.declarations, "proctype %s() {\nbyte pc, chosen; short index[2], value[2];\n%sagain: atomic {\nif\n", name, &p.locals)
	for place := range p.places + 1 {
		fmt.Fprintf(&m.declarations, ":: pc == %d -> goto at%d\n", place, place)
	}
	fmt.Fprintf(&m.declarations, "fi;\nat0: skip;\n%spc = 255;\nyield: index[0] = 0; index[1] = 0; value[0] = 0; value[1] = 0\n};\n", &p.code)
	m.declarations.WriteString("if :: pc != 255 -> goto again :: else fi\n}\n")
}

func (p *process) emit(format string, args ...any) { fmt.Fprintf(&p.code, format+"\n", args...) }

func (p *process) local(stem string) string {
	name := p.name(stem)
	fmt.Fprintf(&p.locals, "short %s;\n", name)
	return name
}

// pause ends the try, unless it is inside an atomic.
func (p *process) pause(inAtomic bool) {
	if !inAtomic {
		p.places++
		p.emit("pc = %d; goto yield; at%d: skip;", p.places, p.places)
	}
}

// guarded waits for one of the conditions, then goes on with the matching alternative.
func (p *process) guarded(conditions []string, alternative func(i int)) {
	p.places++
	place := p.places
	p.emit("at%d: if", place)
	for i, condition := range conditions {
		p.emit(":: %s ->", condition)
		alternative(i)
	}
	p.emit(":: else -> pc = %d; goto yield\nfi;", place)
}

func (p *process) statement(stmt ir.Stmt, scope bindings, inAtomic bool) {
	inner := func(s ir.Stmt) { p.statement(s, scope, inAtomic) }
	p.emit("skip;")
	switch s := stmt.(type) {
	case *ir.Skip:
		p.pause(inAtomic)
	case *ir.Assign:
		p.assign(s, scope)
		p.pause(inAtomic)
	case *ir.Atomic:
		p.statement(s.Body, scope, true)
		p.pause(inAtomic)
	case *ir.Await:
		p.guarded([]string{scope.expression(s.Cond)}, func(int) { p.emit("skip") })
	case *ir.Assert:
		p.emit("assert(%s);", scope.expression(s.Cond))
	case *ir.Block:
		for _, part := range s.Stmts {
			inner(part)
		}
	case *ir.If:
		p.emit("if :: %s ->", scope.expression(s.Cond))
		inner(s.Then)
		p.emit(":: else ->")
		inner(s.Else)
		p.emit("fi;")
	case *ir.While:
		p.emit("do :: %s ->", scope.expression(s.Cond))
		inner(s.Body)
		p.emit(":: else -> break od;")
	case *ir.For:
		i, limit := p.local("i"), p.local("limit")
		p.emit("%s = %s; %s = %s; do :: %s <= %s ->", i, scope.expression(s.From), limit, scope.expression(s.To), i, limit)
		p.statement(s.Body, scope.with(s.Var, i), inAtomic)
		p.emit("%s++ :: else -> break od;", i)
	case *ir.Let:
		t := p.local(s.Var.Name)
		p.store(t, s.Var.Type, s.Value, scope)
		p.statement(s.Body, scope.with(s.Var, t), inAtomic)
	case *ir.Invoke:
		p.statement(s.Proc.Body, p.arguments(s, scope), inAtomic)
	case *ir.Choose:
		p.choose(s, scope)
	default:
		panic(fmt.Sprintf("soak: %T has no Promela", stmt))
	}
}

// choose takes options that start with their one guard.
func (p *process) choose(s *ir.Choose, scope bindings) {
	options := ir.Map(s.Options, func(b ir.Branch) []ir.Stmt { return b.Body.(*ir.Block).Stmts })
	guards := ir.Map(options, func(stmts []ir.Stmt) string { return scope.expression(stmts[0].(*ir.Await).Cond) })
	p.guarded(guards, func(i int) { p.statement(&ir.Block{Stmts: options[i][1:]}, scope, false) })
}

// store checks a value, or picks one if it is nil.
func (p *process) store(target string, t *ir.Type, value *ir.Term, scope bindings) {
	all := ir.Map(values(t), scope.expression)
	if value == nil {
		p.emit("if :: %s = %s fi;", target, strings.Join(all, " :: "+target+" = "))
		return
	}
	p.emit("%s = %s; assert(%s <= %s && %s <= %s);", target, scope.expression(value), all[0], target, target, all[len(all)-1])
}

// pinned is a place whose index, if it has one, is read now and kept in a variable.
func (p *process) pinned(place *ir.Term, index string, scope bindings) string {
	if place.Op == ir.OpVar {
		return scope[place.Var]
	}
	p.store(index, place.Args[0].Type.Index, place.Args[1], scope)
	return scope[place.Args[0].Var] + "[" + index + "]"
}

func (p *process) assign(s *ir.Assign, scope bindings) {
	var stores []string
	for i, place := range s.Places {
		value := fmt.Sprintf("value[%d]", i)
		p.store(value, ir.Declared(place), s.Values[i], scope)
		stores = append(stores, p.pinned(place, fmt.Sprintf("index[%d]", i), scope)+" = "+value+";")
	}
	p.emit("%s", strings.Join(stores, " "))
}

// arguments takes calls with at most two `var` arguments.
func (p *process) arguments(call *ir.Invoke, scope bindings) bindings {
	inner := scope
	var shared []string
	for i, param := range call.Proc.Params {
		held := p.local(param.Var.Name)
		if param.ByRef {
			held = p.pinned(call.Args[i], held, scope)
			shared = append(shared, held)
		} else {
			p.store(held, param.Var.Type, call.Args[i], scope)
		}
		inner = inner.with(param.Var, held)
	}
	if len(shared) == 2 {
		first, i, _ := strings.Cut(strings.TrimSuffix(shared[0], "]"), "[")
		second, j, _ := strings.Cut(strings.TrimSuffix(shared[1], "]"), "[")
		if first == second {
			p.emit("assert(0%s != 0%s);", strings.TrimSuffix("+"+i, "+"), strings.TrimSuffix("+"+j, "+"))
		}
	}
	return inner
}

var promelaLayouts = map[ir.Op]string{
	ir.OpNot: "(!%[1]s)", ir.OpAnd: "(%s && %s)", ir.OpOr: "(%s || %s)", ir.OpImplies: "((!%s) || %s)", ir.OpIte: "(%s -> %s : %s)",
	ir.OpEq: "(%s == %s)", ir.OpNe: "(%s != %s)", ir.OpLt: "(%s < %s)", ir.OpLe: "(%s <= %s)", ir.OpGt: "(%s > %s)",
	ir.OpAdd: "(%s + %s)", ir.OpSub: "(%s - %s)", ir.OpMod: "(%s %% %s)", ir.OpSelect: "%s[%s]",
	ir.OpMin: "(%[1]s < %[2]s -> %[1]s : %[2]s)", ir.OpMax: "(%[1]s > %[2]s -> %[1]s : %[2]s)",
	ir.OpAlways: "([] %s)", ir.OpEventually: "(<> %s)", ir.OpUntil: "(%s U %s)",
	ir.OpUnless: "((%[1]s U %[2]s) || ([] %[1]s))", ir.OpLeadsTo: "([] ((!%s) || (<> %s)))",
}

// expression leaves the check of an index to SPIN, which makes it too.
func (b bindings) expression(t *ir.Term) string {
	switch {
	case t.Op == ir.OpLit:
		return "(" + t.Num.RatString() + ")"
	case t.Op == ir.OpVar:
		return b[t.Var]
	case len(t.Args) > 2 && t.Op != ir.OpIte:
		return fmt.Sprintf(promelaLayouts[t.Op], b.expression(t.Args[0]), b.expression(t.WithArgs(t.Args[1:])))
	default:
		return fmt.Sprintf(promelaLayouts[t.Op], ir.Map(t.Args, func(arg *ir.Term) any { return b.expression(arg) })...)
	}
}
