package lsp

import (
	"context"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/format"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A document is one version of a file's text. Its context ends when another replaces it.
type document struct {
	uri      string
	version  protocol.Integer
	text     text
	skipped  int // the length of a byte-order mark, which spans do not count
	analysis func() *frontend.Analysis

	ctx    context.Context
	cancel func()

	// Guarded by the server's lock.
	saved    bool
	pending  []*ir.Theorem
	verdicts []protocol.Diagnostic
}

func newDocument(ctx context.Context, uri string, version protocol.Integer, content string, under ir.Model) *document {
	d := &document{uri: uri, version: version, text: newText(content)}
	d.skipped = len(content) - len(strings.TrimPrefix(content, "\ufeff"))
	d.ctx, d.cancel = context.WithCancel(ctx)
	d.analysis = sync.OnceValue(func() *frontend.Analysis {
		return frontend.Analyse(d.name(), []byte(content), frontend.Options{Folder: d.folder(), Under: under})
	})
	return d
}

func (d *document) name() string {
	if u, err := url.Parse(d.uri); err == nil && u.Path != "" {
		return path.Base(u.Path)
	}
	return d.uri
}

// folder is where the files lie that this one uses. It is empty for a text that has never been saved.
func (d *document) folder() string {
	u, err := url.Parse(d.uri)
	if err != nil || u.Scheme != "file" {
		return ""
	}
	folder := path.Dir(u.Path)
	if filepath.VolumeName(folder[1:]) != "" { // as in /C:/work
		folder = folder[1:]
	}
	return filepath.FromSlash(folder)
}

// uses reports whether the text was checked with the file of another document.
func (d *document) uses(other *document) bool {
	isOther := func(f *source.File) bool { return f.Name == filepath.Join(other.folder(), other.name()) }
	return slices.ContainsFunc(d.analysis().Syntax.Source.Used, isOther)
}

// rangeOf is where a span lies in this text. For one in a used file, that is the name after `uses`.
func (d *document) rangeOf(span source.Span) protocol.Range {
	span = span.Home()
	return protocol.Range{Start: d.text.position(span.Start + d.skipped), End: d.text.position(span.End + d.skipped)}
}

func (d *document) location(span source.Span) protocol.Location {
	if span.Elsewhere() == "" {
		return protocol.Location{URI: d.uri, Range: d.rangeOf(span)}
	}
	uri := d.uri[:strings.LastIndex(d.uri, "/")+1] + url.PathEscape(filepath.Base(span.File.Name))
	used := newText(span.File.Text)
	return protocol.Location{URI: uri, Range: protocol.Range{Start: used.position(span.Start), End: used.position(span.End)}}
}

func (d *document) offset(p protocol.Position) int { return d.text.offset(p) - d.skipped }

// use is the name at a position or just before it, or nil.
func (d *document) use(p protocol.Position) *frontend.Use {
	offset, uses := d.offset(p), d.analysis().Uses
	for i, u := range uses {
		if u.Span.Elsewhere() == "" && u.Span.Start <= offset && offset <= u.Span.End {
			return &uses[i]
		}
	}
	return nil
}

func (d *document) definition(p protocol.Position) *protocol.Location {
	if u := d.use(p); u != nil && u.Symbol.Span.Known() {
		return new(d.location(u.Symbol.Span))
	}
	for _, used := range d.analysis().Syntax.Source.Used {
		if used.UsedAt.Elsewhere() == "" && holds(used.UsedAt, d.offset(p)) && used.UsedAt.Text()+".par" == filepath.Base(used.Name) {
			return new(d.location(source.Span{File: used}))
		}
	}
	return nil
}

// formatting has no edit for a text with syntax errors, which the editor is already showing.
func (d *document) formatting(protocol.Position) []protocol.TextEdit {
	formatted, diags := format.Source(d.name(), []byte(d.text.string))
	if diags.HasErrors() || string(formatted) == strings.ReplaceAll(d.text.string, "\r\n", "\n") {
		return []protocol.TextEdit{}
	}
	return []protocol.TextEdit{{Range: protocol.Range{End: d.text.position(len(d.text.string))}, NewText: string(formatted)}}
}
