package ir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// How tightly the operators bind, from the loosest.
const (
	levelBinder = iota
	levelIff
	levelImplies
	levelOr
	levelAnd
	levelChop
	levelUntil
	levelPrefix
	levelCompare
	levelSum
	levelProduct
	levelMinus
	levelAtom
)

// The spelling of each operator. Those at levelAtom are written as calls.
var spellings = map[Op]struct {
	text  string
	level int
}{
	OpLit: {"literal", levelAtom}, OpVar: {"variable", levelAtom}, OpNot: {"not", levelPrefix},
	OpAnd: {"and", levelAnd}, OpOr: {"or", levelOr}, OpImplies: {"->", levelImplies}, OpIff: {"<->", levelIff},
	OpIte: {"if", levelBinder}, OpEq: {"=", levelCompare}, OpNe: {"<>", levelCompare}, OpLt: {"<", levelCompare},
	OpLe: {"<=", levelCompare}, OpGt: {">", levelCompare}, OpGe: {">=", levelCompare},
	OpForall: {"forall", levelBinder}, OpExists: {"exists", levelBinder}, OpHide: {"hide", levelBinder},
	OpAdd: {"+", levelSum}, OpSub: {"-", levelSum}, OpNeg: {"-", levelMinus}, OpMul: {"*", levelProduct},
	OpQuo: {"/", levelProduct}, OpDiv: {"div", levelProduct}, OpMod: {"mod", levelProduct},
	OpAbs: {"abs", levelAtom}, OpMin: {"min", levelAtom}, OpMax: {"max", levelAtom}, OpToReal: {"real", levelAtom},
	OpRecord: {"record", levelAtom}, OpField: {"field", levelAtom}, OpList: {"list", levelAtom},
	OpFill: {"fill", levelAtom}, OpSelect: {"index", levelAtom}, OpStore: {"store", levelAtom},
	OpLen: {"len", levelAtom}, OpHead: {"head", levelAtom}, OpTail: {"tail", levelAtom},
	OpAppend: {"append", levelAtom}, OpCall: {"call", levelAtom}, OpLast: {"last", levelAtom},
	OpBlocked: {"blocked", levelAtom}, OpFrame: {"frame", levelAtom}, OpNext: {"next", levelAtom},
	OpWeakNext: {"wnext", levelAtom}, OpAlways: {"always", levelPrefix}, OpEventually: {"eventually", levelPrefix},
	OpUntil: {"until", levelUntil}, OpUnless: {"unless", levelUntil}, OpLeadsTo: {"leadsto", levelIff},
	OpEveryStep: {"everystep", levelAtom}, OpFinally: {"finally", levelAtom}, OpStep: {"step", levelAtom},
	OpFinite: {"finite", levelAtom}, OpChop: {"chop", levelChop}, OpStar: {"star", levelAtom},
	OpJoin: {"+", levelSum}, OpSlice: {"slice", levelAtom}, OpRemove: {"remove", levelAtom},
	OpSucc: {"succ", levelAtom}, OpPred: {"pred", levelAtom}, OpIn: {"in", levelCompare}, OpSubset: {"<=", levelCompare},
	OpUnion: {"+", levelSum}, OpIntersection: {"*", levelProduct}, OpDifference: {"-", levelSum},
	OpCard: {"card", levelAtom}, OpMembers: {"members", levelAtom}, OpTabulate: {"comprehension", levelAtom},
	OpCount:   {"card", levelAtom},
	OpDiamond: {"diamond", levelAtom}, OpBox: {"box", levelAtom}, OpProgram: {"program", levelAtom},
	OpObject: {"object", levelAtom},
}

// String is the operator as the source spells it, or a word for it.
func (op Op) String() string { return spellings[op].text }

// printLimit cuts off the text of a term, which sharing can make exponentially long.
const printLimit = 1 << 14

// String is the term in source syntax, cut short with "..." if it is very long. A nil term is empty.
func (t *Term) String() string {
	if t == nil {
		return ""
	}
	var p printer
	p.term(t, levelBinder)
	return p.text()
}

type printer struct {
	strings.Builder
	renamed map[*Var]string // the bound variables whose own names would hide others
}

func (p *printer) name(v *Var) string { return cmp.Or(p.renamed[v], v.Name) }

// bind names the variable of a binder unlike the others in it.
func (p *printer) bind(t *Term) string {
	taken, name := Map(FreeVars(t), p.name), t.Var.Name
	for n := 2; slices.Contains(taken, name) && Mentions(t.Args[0], t.Var); n++ {
		name = t.Var.Name + strconv.Itoa(n)
	}
	if p.renamed == nil {
		p.renamed = map[*Var]string{}
	}
	p.renamed[t.Var] = name
	return name
}

func (p *printer) full() bool { return p.Len() > printLimit }

func (p *printer) text() string {
	if p.full() {
		return p.String() + "..."
	}
	return p.String()
}

func (p *printer) write(parts ...string) {
	for _, s := range parts {
		if !p.full() {
			p.WriteString(s)
		}
	}
}

func (p *printer) list(ts []*Term, separator string, level int) {
	for i, t := range ts {
		if i > 0 {
			p.write(separator)
		}
		p.term(t, level)
	}
}

func (p *printer) term(t *Term, context int) {
	if p.full() {
		return
	}
	t = Readable(t)
	if t.Op == OpIn && t.Args[1].Op == OpVar && t.Args[1].Var.Observes != nil {
		p.between("at("+t.Args[1].Var.Observes.Name+", ", t.Args[0], ")")
		return
	}
	s := spellings[t.Op]
	// A connective must not follow `always p`, so that is bracketed wherever it is an operand.
	if s.level < context || (t.Op == OpAlways || t.Op == OpEventually) && context > levelBinder && context != levelPrefix {
		p.write("(")
		defer p.write(")")
	}
	switch {
	case s.level == levelAtom:
		p.atom(t)
	case t.Op == OpIte:
		for i, word := range []string{"if ", " then ", " else "} {
			p.write(word)
			p.term(t.Args[i], levelBinder)
		}
	case s.level == levelBinder:
		p.write(s.text, " ")
		p.binding(t)
	case t.Op == OpNeg:
		p.write(s.text)
		p.term(t.Args[0], levelAtom)
	case t.Op == OpNot && t.Args[0].Has(HasTemporal):
		p.write("not ")
		p.term(t.Args[0], levelAtom)
	case s.level == levelPrefix:
		p.write(s.text, " ")
		p.term(t.Args[0], levelPrefix)
	case s.level == levelSum || s.level == levelProduct:
		p.term(t.Args[0], s.level)
		for _, a := range t.Args[1:] {
			p.write(" ", s.text, " ")
			p.term(a, s.level+1)
		}
	default:
		p.list(t.Args, " "+s.text+" ", s.level+1)
	}
}

// binding writes the variable of a binder, and its body.
func (p *printer) binding(t *Term) {
	collection, body := Over(t)
	if name := p.bind(t); collection == nil {
		body = t.Args[0]
		p.write(name, ": ", t.Var.Type.String())
	} else {
		p.write(name, " in ")
		p.term(collection, levelSum)
	}
	p.write(" :: ")
	p.term(body, levelBinder)
}

func (p *printer) atom(t *Term) {
	if s := AsSparse(t); s != nil {
		p.sparse(s)
		return
	}
	name := t.Op.String()
	switch t.Op {
	case OpLit:
		p.write(literalText(t))
		return
	case OpVar:
		p.write(p.name(t.Var), strings.Repeat("'", t.Index))
		return
	case OpField:
		p.term(t.Args[0], levelAtom)
		p.write(".", t.Args[0].Type.Fields[t.Index].Name)
		return
	case OpTabulate:
		p.write("[")
		p.binding(t)
		p.write("]")
		return
	case OpSelect:
		array, index := subscript(t)
		p.term(array, levelAtom)
		p.write("[")
		p.term(index, levelBinder)
		p.write("]")
		return
	case OpStore:
		p.term(t.Args[0], levelAtom)
		p.write("[")
		p.list(t.Args[1:], " := ", levelBinder)
		p.write("]")
		return
	case OpList:
		p.write("[")
		p.list(Listed(t), ", ", levelBinder)
		p.write("]")
		return
	case OpObject:
		p.object(t)
		return
	case OpProgram:
		p.compound(t.Stmt)
		return
	case OpRecord:
		name = t.Type.Name
	case OpCall:
		name = t.Func.Name
	}
	p.write(name)
	if len(t.Args) > 0 || t.Op == OpFrame {
		p.write("(")
		p.list(t.Args, ", ", levelBinder)
		p.write(")")
	}
}

func (p *printer) sparse(s *Sparse) {
	p.write("fill(")
	p.term(s.Usual, levelBinder)
	p.write(")")
	for i, index := range s.Indexes {
		p.write("[")
		p.list([]*Term{index, s.Elements[i]}, " := ", levelBinder)
		p.write("]")
	}
}

func literalText(t *Term) string {
	switch t.Type.Kind {
	case KindBool:
		return [...]string{"false", "true"}[t.Num.Sign()]
	case KindEnum:
		return t.Type.Values[t.Num.Num().Int64()]
	case KindOpaque:
		return t.Type.Name + "#" + t.Num.RatString()
	default:
		if n, small := t.Int64(); small {
			return strconv.FormatInt(n, 10)
		}
		if digits, exact := t.Num.FloatPrec(); exact {
			return t.Num.FloatString(digits)
		}
		return "(" + t.Num.RatString() + ")"
	}
}
