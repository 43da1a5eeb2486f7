package lsp

import (
	"context"
	"net/url"
	"path"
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

func newDocument(ctx context.Context, uri string, version protocol.Integer, content string) *document {
	d := &document{uri: uri, version: version, text: newText(content)}
	d.skipped = len(content) - len(strings.TrimPrefix(content, "\ufeff"))
	d.ctx, d.cancel = context.WithCancel(ctx)
	d.analysis = sync.OnceValue(func() *frontend.Analysis { return frontend.Analyse(d.name(), []byte(content), frontend.Options{}) })
	return d
}

func (d *document) name() string {
	if u, err := url.Parse(d.uri); err == nil && u.Path != "" {
		return path.Base(u.Path)
	}
	return d.uri
}

func (d *document) rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: d.text.position(span.Start + d.skipped), End: d.text.position(span.End + d.skipped)}
}

func (d *document) location(span source.Span) protocol.Location {
	return protocol.Location{URI: d.uri, Range: d.rangeOf(span)}
}

func (d *document) offset(p protocol.Position) int { return d.text.offset(p) - d.skipped }

// use is the name at a position or just before it, or nil.
func (d *document) use(p protocol.Position) *frontend.Use {
	offset, uses := d.offset(p), d.analysis().Uses
	for i, u := range uses {
		if u.Span.Start <= offset && offset <= u.Span.End {
			return &uses[i]
		}
	}
	return nil
}

func (d *document) definition(p protocol.Position) *protocol.Location {
	if u := d.use(p); u != nil && u.Symbol.Span.Known() {
		return new(d.location(u.Symbol.Span))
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
