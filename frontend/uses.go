package frontend

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A loader parses a file and those that it uses, each once.
type loader struct {
	folder string
	trees  map[string]*syntax.File // by the name of the file in the folder; nil for one that cannot be read
	open   []string                // the names of those that are being loaded, from the outermost
	used   []*source.File
	diags  diag.List
	whole  bool // no declaration is missing
}

// parseAll gives the tree of a file, with those that it uses in its field Used.
func parseAll(name string, data []byte, opts Options) (*syntax.File, diag.List) {
	l := &loader{folder: opts.Folder, trees: map[string]*syntax.File{}, whole: true}
	if l.folder == "" {
		l.folder = filepath.Dir(name)
	}
	tree := l.parse(name, data, source.Span{})
	tree.Source.Used, tree.Incomplete = l.used, !l.whole
	return tree, l.diags
}

func (l *loader) parse(path string, data []byte, usedAt source.Span) *syntax.File {
	tree, diags := syntax.Parse(path, data)
	tree.Source.UsedAt = usedAt
	l.diags, l.whole = append(l.diags, diags...), l.whole && !tree.Incomplete
	l.open = append(l.open, filepath.Base(path))
	for _, name := range l.heading(tree) {
		if used := l.use(name); used != nil {
			tree.Used = append(tree.Used, used)
		} else {
			l.whole = false
		}
	}
	l.open = l.open[:len(l.open)-1]
	return tree
}

// heading lists the files that a tree uses, and refuses a `program` or a `uses` that is out of place.
func (l *loader) heading(tree *syntax.File) (names []*syntax.Name) {
	atTop := true
	for i, d := range tree.Decls {
		clause, ok := d.(*syntax.Clause)
		switch {
		case !ok || clause.Word == syntax.Axiom:
			atTop = false
		case clause.Word == syntax.Program && i > 0:
			l.diags = append(l.diags, diag.Errorf(clause.Span, diag.Syntax, "`program` can only start a file").Help("move it up, or remove it"))
		case clause.Word == syntax.Uses:
			if !atTop {
				l.diags = append(l.diags, diag.Errorf(clause.Span, diag.BadUses, "`uses` belongs at the top of the file").Help("move it above the declarations"))
			}
			names = append(names, ir.Map(clause.Exprs, func(e syntax.Expr) *syntax.Name { return e.(*syntax.Name) })...)
		}
	}
	return names
}

// use gives the tree of the file that a name stands for, or nil after an error.
func (l *loader) use(name *syntax.Name) *syntax.File {
	file := name.Text + ".par"
	if i := slices.Index(l.open, file); i >= 0 {
		cycle := strings.Join(slices.Concat(l.open[i:], []string{file}), " uses ")
		l.diags = append(l.diags, diag.Errorf(name.Span, diag.BadUses, "the files form a cycle: %s", cycle).
			Help("move what they share into a file of its own"))
		return nil
	}
	if tree, seen := l.trees[file]; seen {
		return tree
	}
	path := filepath.Join(l.folder, file)
	data, err := readUsed(path)
	if err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		l.diags = append(l.diags, diag.Errorf(name.Span, diag.BadUses, "cannot read %s: %v", path, err).
			Help("`uses %s` reads %s from the folder of this file; case matters", name.Text, file))
		l.trees[file] = nil
		return nil
	}
	l.trees[file] = l.parse(path, data, name.Span)
	l.used = append(l.used, l.trees[file].Source)
	return l.trees[file]
}

// readUsed reads only enough of a file that is too large for the parser to say so.
func readUsed(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, syntax.MaxFileSize+1))
}

// A unit is one of the files that are checked together.
type unit struct {
	sees     map[*unit]bool         // itself, those that it uses, and those that they do
	declared map[string]source.Span // the names at its top level, seen or yet to come
}

// declareFile takes the declarations of a file, after those of the files that it uses.
func (c *checker) declareFile(tree *syntax.File, under ir.Model, units map[*syntax.File]*unit) *unit {
	if u := units[tree]; u != nil {
		return u
	}
	u := &unit{sees: map[*unit]bool{}, declared: map[string]source.Span{}}
	units[tree], u.sees[u] = u, true
	for _, used := range tree.Used {
		maps.Copy(u.sees, c.declareFile(used, under, units).sees)
	}
	for _, d := range slices.Backward(tree.Decls) {
		for _, name := range slices.Backward(syntax.Declares(d)) {
			u.declared[name.Text] = name.Span
		}
	}
	c.unit, c.under = u, under
	for _, d := range tree.Decls {
		c.declaration(d)
	}
	return u
}
