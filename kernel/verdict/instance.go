package verdict

import (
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
	return &Instance{own: Open(file, file.Theorems[place]), of: c}
}

// An Instance is a theorem at one size. Its certificates say nothing about the theorem.
type Instance struct{ own, of *Case }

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
