// Package frontend takes the bytes of a .par file and gives its ir.File, or diagnostics. In the
// result every name is resolved, every term is well typed and stands as it was written, no program
// is of a kind that the language refuses, and nothing expands past the stated limits.
package frontend

import (
	"sync"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// Options steer the loading of a file.
type Options struct {
	Defines map[string]string // values for constants, as source text, by name
	Under   ir.Model          // stands for an `under` at the top of each file
	Folder  string            // where `uses` looks, if not in the folder that the file's name has
}

// An Analysis is all that the front end found out about a file, even one with errors.
type Analysis struct {
	File        *ir.File // nil if there are errors
	Diagnostics diag.List
	Syntax      *syntax.File
	Uses        []Use     // each name that was resolved, declarations included, in no order
	Globals     []*Symbol // those of this file and the ones that it uses, and then the predeclared names
	Constants   []string  // the names that Options.Defines can set
}

// A Use is one occurrence of a name.
type Use struct {
	Span   source.Span
	Symbol *Symbol
}

// Load checks one file, and those that it uses. The file is nil if the list has errors; otherwise the list has the warnings.
func Load(name string, data []byte, opts Options) (*ir.File, diag.List) {
	a := Analyse(name, data, opts)
	if unknown := UnknownDefines(opts.Defines, a); len(unknown) > 0 {
		return nil, append(unknown, a.Diagnostics...)
	}
	return a.File, a.Diagnostics
}

// Analyse is Load for one of several files, or for an editor. It passes over a define that names no
// constant of this file; UnknownDefines finds those.
func Analyse(name string, data []byte, opts Options) *Analysis {
	tree, diags := parseAll(name, data, opts)
	c := newChecker(tree, opts)
	c.check(tree)
	// With a declaration missing, the checker's errors would mostly be echoes of that.
	if !tree.Incomplete {
		diags = append(diags, c.diags...)
	}
	a := &Analysis{Diagnostics: diags.Sorted(), Syntax: tree, Uses: c.uses, Globals: c.globalSymbols(), Constants: c.constants}
	if !diags.HasErrors() {
		a.File = c.file
		again := rereading{tree, opts, c.positives, c.sharing}
		a.File.General, a.File.AnySize = sync.OnceValue(again.general), sync.OnceValue(again.anySize)
		a.File.Summarised = summarised(tree, opts, nil)
		a.File.Instance = func(values map[*ir.Var]*ir.Term) *ir.File { return instantiate(tree, opts, values) }
	}
	return a
}
