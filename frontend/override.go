package frontend

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// UnknownDefines has an error for each define that names a constant of none of the files. It has
// none if a file could not be read, since the constant may be in the part that is missing.
func UnknownDefines(defines map[string]string, files ...*Analysis) diag.List {
	var known []string
	for _, a := range files {
		if a.Syntax.Incomplete {
			return nil
		}
		known = append(known, a.Constants...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	var unknown diag.List
	for _, name := range slices.Sorted(maps.Keys(defines)) {
		if slices.Contains(known, name) {
			continue
		}
		d := diag.Errorf(source.Span{}, diag.BadDefine, "-D %s: there is no constant %[1]s; the constants are: %s", name, choices(known))
		if len(known) == 0 {
			d.Message = "-D " + name + ": there are no constants to set"
		}
		suggest(d, name, known)
		unknown = append(unknown, d)
	}
	return unknown
}

// override is the value that a `-D` gives to a constant. Its text lies in no file, so what is wrong
// with it is reported at the constant.
func (c *checker) override(name *syntax.Name, typ *ir.Type, text string) *ir.Term {
	diags, errors, uses, fittings := c.diags, c.errors, len(c.uses), len(c.file.Fittings)
	e, faults := syntax.ParseExpr("-D "+name.Text, text)
	var value *ir.Term
	if e != nil {
		c.diags, c.errors = nil, 0
		value = c.settle(name, typ, e, c.bounded(e, c.static(e, c.as(e, typ), "a constant's value")))
		faults = c.diags
	}
	c.diags, c.errors, c.uses = diags, errors, c.uses[:uses]
	for i := fittings; i < len(c.file.Fittings); i++ {
		c.file.Fittings[i].Span = name.Span
	}
	if len(faults) > 0 {
		c.errorf(name.Span, diag.BadDefine, "-D %s=%s: %s", name.Text, text, faults[0].Message).
			Help("%s takes %s", name.Text, values(typ))
	}
	return value
}

func values(typ *ir.Type) string {
	switch {
	case typ.Kind == ir.KindEnum:
		return "one of: " + choices(typ.Values)
	case typ.Kind == ir.KindBool:
		return "one of: true, false"
	case typ == ir.Int:
		return "an integer"
	case typ.Kind == ir.KindInt:
		return "an integer in " + typ.String()
	}
	return "a value of type " + typ.String()
}
