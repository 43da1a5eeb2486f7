// Package input turns the files, constants and theorem names of a command line into checked
// theorems. Either every file loads, or the error holds the mistakes of all of them.
package input

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ui/files"
)

// A Text is the bytes of one input.
type Text struct {
	Path string // as on the command line
	Name string // for messages
	Data []byte
}

// Read reads each file that the arguments stand for. Of one that is too large, it reads only
// enough for the front end to say so.
func Read(arguments []string) ([]Text, error) {
	paths, err := files.Find(arguments)
	if err != nil {
		return nil, err
	}
	texts := make([]Text, len(paths))
	for i, path := range paths {
		if texts[i], err = read(path); err != nil {
			return nil, files.Failed("read", path, err)
		}
	}
	return texts, nil
}

func read(path string) (Text, error) {
	name, file := "<stdin>", os.Stdin
	if path != files.Stdin {
		opened, err := os.Open(path)
		if err != nil {
			return Text{}, err
		}
		defer opened.Close()
		name, file = path, opened
	}
	data, err := io.ReadAll(io.LimitReader(file, syntax.MaxFileSize+1))
	return Text{path, name, data}, err
}

// Loaded is a set of files without errors.
type Loaded struct {
	Paths    []string // of the files, and of those that they use
	Trees    []*syntax.File
	Files    []*ir.File
	Warnings diag.List
}

// Load checks the files that the arguments stand for, with settings of the form NAME=VALUE.
func Load(arguments, settings []string, under ir.Model) (*Loaded, error) {
	defines := map[string]string{}
	for _, setting := range settings {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, fmt.Errorf("-D %s has no value; write -D NAME=VALUE", setting)
		}
		defines[strings.TrimSpace(name)] = value
	}
	texts, err := Read(arguments)
	if err != nil {
		return nil, err
	}
	var loaded Loaded
	var analyses []*frontend.Analysis
	var all diag.List
	told := map[string]bool{}
	for _, text := range texts {
		a := frontend.Analyse(text.Name, text.Data, frontend.Options{Defines: defines, Under: under})
		loaded.Paths, loaded.Files = append(loaded.Paths, text.Path), append(loaded.Files, a.File)
		loaded.Trees = append(loaded.Trees, a.Syntax)
		for _, used := range a.Syntax.Source.Used {
			loaded.Paths = append(loaded.Paths, used.Name)
		}
		analyses, all = append(analyses, a), append(all, untold(a.Diagnostics, told)...)
	}
	loaded.Warnings = slices.Concat(all, frontend.UnknownDefines(defines, analyses...))
	return &loaded, loaded.Warnings.Err()
}

// untold leaves out what has been said already, about a file that several use.
func untold(list diag.List, told map[string]bool) diag.List {
	return slices.DeleteFunc(slices.Clone(list), func(d *diag.Diagnostic) bool {
		key := filepath.Clean(d.Span.String()) + d.Message
		again := told[key]
		told[key] = true
		return again
	})
}

// isUsed reports whether one of the files uses this one.
func (l *Loaded) isUsed(file *ir.File) bool {
	same := func(used *source.File) bool { return used.Name == filepath.Clean(file.Source.Name) }
	return slices.ContainsFunc(l.Files, func(other *ir.File) bool { return slices.ContainsFunc(other.Source.Used, same) })
}
