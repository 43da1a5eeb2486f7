package lower

import (
	"fmt"

	"github.com/parvc/parvc/ir"
)

// A failing says how a node can fail, now or in any of its remainders. Failings combine with |.
//
// A failure is more than the lack of a run, so `false and P` is not always `false`. A constructor
// drops an operand that can fail only beside a state formula that decides their connective, since
// there the language does not start it.
type failing uint8

const (
	refutes failing = 1 << iota // by a check whose failure refutes the theorem
	vetoes                      // by one that only removes runs, but those of the other options of a `choose` too
)

func (c check) failing() failing {
	switch {
	case c.kind == loud || c.kind == contract:
		return refutes
	case c.kind == quiet && c.optional:
		return vetoes
	default:
		return 0
	}
}

// over is the header of a node that is made of these parts.
func (h header) over(parts ...node) header {
	for _, part := range parts {
		h.fails |= part.about().fails
	}
	return h
}

// checking is the header of a node that makes these checks.
func (h header) checking(checks ...check) header {
	for _, c := range checks {
		h.fails |= c.failing()
	}
	return h
}

// around is the header of a node that only wraps another.
func (nt *nodeTable) around(body node) header {
	return nt.header(body.about().span, body.about().steps).over(body)
}

func canFail(nodes ...node) bool { return header{}.over(nodes...).fails != 0 }

func canRefute(nodes ...node) bool { return header{}.over(nodes...).fails&refutes != 0 }

// confirmFailing panics if a node was built without saying that it can fail, since it might then be dropped.
func confirmFailing(n node, form normal) {
	found := header{}.checking(ir.Map(form.fails, func(f failure) check { return f.check })...)
	for _, c := range form.cases {
		found = found.over(c.rest)
	}
	if found.fails&^n.about().fails != 0 {
		panic(fmt.Sprintf("lower: a %T can fail, but its header was made without over or checking", n))
	}
}
