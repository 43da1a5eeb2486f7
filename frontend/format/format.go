// Package format takes the text of a .par file and gives it back in the standard layout. The result
// has the same tokens and comments in the same order, with keywords in lower case, and formatting
// it again changes nothing.
//
// The author's line breaks stay, because they carry meaning for a reader: `await s > 0; s := s - 1`
// is on one line since it is one step. Only a construct that is split or too wide gains breaks.
package format

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// Source formats a file. The result is nil if the file has syntax errors; it need not be well typed.
func Source(name string, data []byte) ([]byte, diag.List) {
	file, diags := syntax.Parse(name, data)
	if diags.HasErrors() {
		return nil, diags
	}
	p := newPrinter(file)
	for _, d := range file.Decls {
		p.breakLine()
		p.position(0)
		p.decl(d)
	}
	p.finish()
	if len(p.out) > syntax.MaxFileSize {
		return nil, diag.List{diag.Errorf(source.Span{File: file.Source}, diag.Limit,
			"the formatted file would be larger than %d MiB, which is the limit", syntax.MaxFileSize>>20)}
	}
	return p.out, nil
}
