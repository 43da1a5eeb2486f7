package ir

import "slices"

// OwnTheorems are those of the file itself. Those of the files that it uses serve it only as lemmas.
func (f *File) OwnTheorems() []*Theorem {
	return slices.DeleteFunc(slices.Clone(f.Theorems), func(t *Theorem) bool { return t.Span.File != f.Source })
}
