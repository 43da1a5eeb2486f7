package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir/diag"
)

// unbuilt refuses a construct that is read, but has no meaning yet.
func (c *checker) unbuilt(n syntax.Node) {
	c.errorf(n.Pos(), diag.Syntax, "%s is not supported yet", quote(n))
}
