package verdict

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
)

// Instance is the case of the same theorem with values for some constants and parameters. It has no
// lemmas, and is nil if the file cannot be read with those values.
func (c *Case) Instance(values map[*ir.Var]*ir.Term) *Instance {
	place := slices.Index(c.file.Theorems, c.theorem)
	if place < 0 || c.file.Instance == nil {
		return nil
	}
	file := c.file.Instance(values)
	if file == nil {
		return nil
	}
	own := Open(file, file.Theorems[place])
	own.Modalities = c.Modalities
	return &Instance{own: own, of: c, values: maps.Clone(values)}
}

// An Instance is a theorem at one size. Its certificates say nothing about the theorem, but through Cover.
type Instance struct {
	own, of *Case
	values  map[*ir.Var]*ir.Term
}

// Case is the work on the instance, with its file and its theorem.
func (i *Instance) Case() (*Case, *ir.File, *ir.Theorem) { return i.own, i.own.file, i.own.theorem }

// Lift makes a witness against the instance one against the theorem, and a race of the instance one
// of the theorem. It gives nil for any other.
func (i *Instance) Lift(w *Witness) *Witness {
	lifted := *w
	switch {
	case w.of == i.own:
		lifted.of = i.of
	case w.of.fused == i.own && i.of.Unfused() != nil:
		lifted.of = i.of.Unfused()
	default:
		return nil
	}
	return &lifted
}

// mostCovered is the largest value of a size that Cover looks at.
const mostCovered = 1024

// Cover gives a certificate if the axioms of the problem leave some integer constants few values, and
// there is an instance with a certificate for each. Otherwise it gives nil.
func (p *Problem) Cover(vars []*ir.Var, proved map[*Instance]*Certificate) *Certificate {
	if p.about != ofTheorem || !p.covers(vars, map[*ir.Var]*ir.Term{}, p.system.Axioms, proved) {
		return nil
	}
	return &Certificate{problem: p}
}

// covers goes through the values of the remaining variables. The axioms have the others' put in.
func (p *Problem) covers(vars []*ir.Var, values map[*ir.Var]*ir.Term, axioms *ir.Term, proved map[*Instance]*Certificate) bool {
	if axioms == ir.False {
		return true
	}
	if len(vars) == 0 {
		for i, cert := range proved {
			if i.of == p.of && maps.Equal(i.values, values) && (Evidence{Certificates: []*Certificate{cert}}).certifies(i.own, ofTheorem) {
				return true
			}
		}
		return false
	}
	v := vars[0].Term()
	axioms = ir.And(axioms, ir.Fits(v, vars[0].Type))
	if ir.Under(axioms, ir.And(ir.Le(ir.Number(0), v), ir.Le(v, ir.Number(mostCovered)))) != ir.True {
		return false
	}
	defer delete(values, vars[0])
	for n := range int64(mostCovered + 1) {
		values[vars[0]] = ir.Number(n)
		if !p.covers(vars[1:], values, ir.Substitute(axioms, ir.Bindings{v: ir.Number(n)}), proved) {
			return false
		}
	}
	return true
}
