package lower

import "github.com/parvc/parvc/ir"

// A veil keeps the rules from looking into an operand, where their shortcuts would lose a failure. They
// drop whatever stands beside an action that decides their connective, but a program that can fail may
// be dropped only beside a state formula.
type veil struct {
	header
	operand node
}

func (v *veil) rule(l *lowerer) normal { return l.normal(v.operand) }

func (v *veil) print(p *printer) { p.node(v.operand) }

func (l *lowerer) veil(n node) node { return &veil{l.header(n.about().span, n.about().steps), n} }

// veiled is the node of an operand, as it may stand beside a program that can fail.
func (l *lowerer) veiled(operand *ir.Term, n node) node {
	if !operand.Has(ir.NotState) {
		return n
	}
	return l.veil(n)
}

// failures counts the checks so far whose failure the rules must pass on.
func (l *lowerer) failures() int { return l.risks + l.upsets }

// operands translates those of `and` or `or`.
func (l *lowerer) operands(ts []*ir.Term, s scope) []node {
	failures := l.failures()
	nodes := ir.Map(ts, func(t *ir.Term) node { return l.formula(t, s) })
	if l.failures() > failures {
		for i, t := range ts {
			nodes[i] = l.veiled(t, nodes[i])
		}
	}
	return nodes
}
