package lower

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A node is a formula as the rules see it: the whole of a conjunct or a branch, or what remains of
// one. Nodes hold no data, only slots, so a formula has finitely many remainders.
type node interface {
	about() *header
	rule(l *logic) normal // the normal form
	print(p *printer)
}

// A header is what all nodes have.
type header struct {
	id    int
	span  source.Span // of what it would do first
	via   *callSite   // through which the statement at span was reached, if this node is all of it
	steps bool        // it cannot end without a step
	fails failing
	form  *normal
}

func (h *header) about() *header { return h }

// A nodeTable shares the nodes that rules build, so that equal remainders are one node.
type nodeTable struct {
	*clock
	made   int
	shared map[nodeKey]node
}

// A nodeKey tells the shared nodes apart. Each kind of node fills in the fields that it needs.
type nodeKey struct {
	kind        nodeKind
	first, next node
	term        *ir.Term
	data        *instanceData
	number      int
	list        string
}

type nodeKind uint8

const (
	kindAction nodeKind = iota
	kindAnd
	kindOr
	kindChop
	kindChoice
	kindLabel
	kindPlace
	kindScope
	kindInside
	kindInstance
	kindDegeneralised
	kindInstanceSet
	kindSpec
	kindWatch
	kindRound
	kindIdleRound
	kindExit
	kindCatch
	kindElementCall
	kindOperating
)

func newNodeTable(c *clock) *nodeTable { return &nodeTable{clock: c, shared: map[nodeKey]node{}} }

// header numbers a new node. The caller adds how it can fail, with over and checking.
func (nt *nodeTable) header(span source.Span, steps bool) header {
	nt.tick()
	nt.made++
	return header{id: nt.made, span: span, steps: steps}
}

func (nt *nodeTable) share(key nodeKey, build func() node) node {
	n, ok := nt.shared[key]
	if !ok {
		n = build()
		nt.shared[key] = n
	}
	return n
}

func listKey(nodes []node) string {
	return fmt.Sprint(ir.Map(nodes, func(n node) int { return n.about().id }))
}

// normal is the normal form of a node. Callers must not change what it holds.
func (l *logic) normal(n node) normal {
	h := n.about()
	if h.form == nil {
		l.tick()
		form := n.rule(l)
		confirmFailing(n, form)
		h.form = &form
	}
	return *h.form
}

// A printer spells a remainder, up to a length that fits a line or two.
type printer struct{ strings.Builder }

const printLimit = 160

func describe(n node) string {
	var p printer
	p.bare("", n, "")
	if text := []rune(p.String()); len(text) > printLimit {
		return string(text[:printLimit]) + " ..."
	}
	return p.String()
}

func (p *printer) full() bool { return p.Len() > 4*printLimit }

func (p *printer) text(parts ...string) {
	for _, s := range parts {
		p.WriteString(s)
	}
}

func (p *printer) node(n node) {
	if !p.full() {
		n.print(p)
	}
}

// bare is around, where a conjunction or a disjunction needs no parentheses of its own.
func (p *printer) bare(before string, n node, after string) {
	switch n := n.(type) {
	case *conjunction:
		p.list(before, n.parts, " and ", after)
	case *disjunction:
		p.list(before, n.parts, " or ", after)
	default:
		p.around(before, n, after)
	}
}

func (p *printer) around(before string, n node, after string) {
	p.text(before)
	p.node(n)
	p.text(after)
}

// loop spells the body only of a loop that a remainder starts with. Any other is named by its line.
func (p *printer) loop(head string, body node, span source.Span) {
	if p.Len() == 0 || !span.Known() {
		p.around(head+" do begin ", body, " end")
		return
	}
	p.text(head, " do (", span.Where(), ")")
}

func (p *printer) list(before string, nodes []node, separator, after string) {
	p.text(before)
	for i, n := range nodes {
		if i > 0 {
			p.text(separator)
		}
		p.node(n)
	}
	p.text(after)
}
