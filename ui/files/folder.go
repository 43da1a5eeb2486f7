package files

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Manifest names the list of a folder's files. It has a line of headings, and then a line of
// tab-separated fields for each file, of which the first is the file's name.
const Manifest = "manifest.tsv"

// IsFolder reports whether an output path asks for a folder: it is one, or it is new and has no
// extension, or it ends in a slash.
func IsFolder(path string) bool {
	if path == "" || path == Stdin {
		return false
	}
	if info, err := os.Stat(path); err == nil {
		return info.IsDir()
	}
	return filepath.Ext(path) == "" || os.IsPathSeparator(path[len(path)-1])
}

// A Folder gathers files out of sight, and then shows them together. While it has a manifest, the
// files that it lists are whole and belong to one another.
type Folder struct {
	path, staging string
	rows          [][]string
}

// NewFolder starts a set of files for the folder at path. Close must follow.
func NewFolder(path string, headings ...string) (*Folder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, Failed("write", path, err)
	}
	staging, err := os.MkdirTemp(path, ".parvc")
	if err != nil {
		return nil, Failed("write", path, err)
	}
	return &Folder{path, staging, [][]string{append([]string{"file"}, headings...)}}, nil
}

// Add writes a file, with its fields in the manifest.
func (f *Folder) Add(name string, data []byte, fields ...string) error {
	row := []string{name}
	for _, field := range fields {
		row = append(row, strings.Join(strings.Fields(field), " "))
	}
	f.rows = append(f.rows, row)
	if err := os.WriteFile(filepath.Join(f.staging, name), data, 0o666); err != nil {
		return Failed("write", filepath.Join(f.path, name), err)
	}
	return nil
}

// Commit replaces the files of the folder's earlier manifest with the new ones.
func (f *Folder) Commit() error {
	if err := f.removeEarlier(); err != nil {
		return Failed("write", f.path, err)
	}
	for _, row := range f.rows[1:] {
		if err := os.Rename(filepath.Join(f.staging, row[0]), filepath.Join(f.path, row[0])); err != nil {
			return Failed("write", f.path, err)
		}
	}
	var manifest bytes.Buffer
	table := csv.NewWriter(&manifest)
	table.Comma = '\t'
	if err := table.WriteAll(f.rows); err != nil {
		return err
	}
	return Replace(filepath.Join(f.path, Manifest), manifest.Bytes())
}

// removeEarlier keeps `*.smt2` from matching the leftovers of another proof.
func (f *Folder) removeEarlier() error {
	manifest := filepath.Join(f.path, Manifest)
	earlier, err := os.ReadFile(manifest)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	headings, rows, _ := strings.Cut(string(earlier), "\n")
	if headings != strings.Join(f.rows[0], "\t") {
		return errors.New("it has a " + Manifest + " that parvc did not write")
	}
	if err := os.Remove(manifest); err != nil {
		return err
	}
	for row := range strings.Lines(rows) {
		name, _, _ := strings.Cut(row, "\t")
		if name != filepath.Base(name) || isSource(name) {
			continue
		}
		if err := os.Remove(filepath.Join(f.path, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Close throws away what was not committed.
func (f *Folder) Close() error { return os.RemoveAll(f.staging) }
