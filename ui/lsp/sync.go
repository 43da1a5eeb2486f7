package lsp

import (
	"context"
	"errors"
	"maps"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/search/portfolio"
)

func (s *server) document(uri string) *document {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.documents[uri]
}

func (s *server) didOpen(p protocol.DidOpenTextDocumentParams) {
	s.replace(p.TextDocument.URI, p.TextDocument.Version, p.TextDocument.Text)
}

func (s *server) didChange(p protocol.DidChangeTextDocumentParams) {
	old := s.document(p.TextDocument.URI)
	if old == nil {
		return
	}
	text := old.text.string
	for _, change := range p.ContentChanges {
		switch change := change.(type) {
		case protocol.TextDocumentContentChangeEventWhole:
			text = change.Text
		case protocol.TextDocumentContentChangeEvent:
			text = newText(text).edited(*change.Range, change.Text)
		}
	}
	s.replace(old.uri, p.TextDocument.Version, text)
}

// replace makes a text the current one. That cancels all work on the one before.
func (s *server) replace(uri string, version protocol.Integer, text string) *document {
	d := newDocument(s.ctx, uri, version, text, s.under)
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.documents[uri]; old != nil {
		old.cancel()
	}
	s.documents[uri] = d
	s.background(func() {
		s.checking.Lock()
		defer s.checking.Unlock()
		if d.ctx.Err() == nil {
			s.publish(d)
		}
	})
	return d
}

func (s *server) didClose(p protocol.DidCloseTextDocumentParams) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d := s.documents[p.TextDocument.URI]; d != nil {
		d.cancel()
		delete(s.documents, d.uri)
		s.notify(protocol.ServerTextDocumentPublishDiagnostics, protocol.PublishDiagnosticsParams{URI: d.uri, Diagnostics: []protocol.Diagnostic{}})
	}
}

// didSave starts the proofs. Saving the same text again lets them run on, or keeps their verdicts.
func (s *server) didSave(p protocol.DidSaveTextDocumentParams) {
	d := s.document(p.TextDocument.URI)
	if d == nil {
		return
	}
	if p.Text != nil && *p.Text != d.text.string {
		d = s.replace(d.uri, d.version, *p.Text)
	}
	s.recheckUsers(d)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !d.saved {
		d.saved = true
		s.background(func() { s.verify(d) })
	}
}

// recheckUsers reads again each document that uses one which has been saved, since its verdicts no longer hold.
func (s *server) recheckUsers(saved *document) {
	s.mu.Lock()
	open := slices.Collect(maps.Values(s.documents))
	s.mu.Unlock()
	for _, d := range open {
		if d != saved && d.uses(saved) {
			s.replace(d.uri, d.version, d.text.string)
		}
	}
}

func (s *server) verify(d *document) {
	file := d.analysis().File
	if file == nil || len(file.OwnTheorems()) == 0 {
		return
	}
	theorems := file.OwnTheorems()
	s.update(d, func() { d.pending = theorems })
	s.proving.Lock()
	defer s.proving.Unlock()
	if d.ctx.Err() != nil {
		return
	}
	err := portfolio.Verify(d.ctx, file, theorems, s.opts, func(r *portfolio.Result) {
		s.update(d, func() {
			d.verdicts = append(d.verdicts, d.verdict(r)...)
			d.pending = slices.DeleteFunc(slices.Clone(d.pending), func(t *ir.Theorem) bool { return t == r.Theorem })
		})
	})
	if err == nil || d.ctx.Err() != nil || errors.Is(err, context.Canceled) {
		return
	}
	refusal, refused := errors.AsType[diag.List](err)
	if !refused {
		s.tell(err)
	}
	s.update(d, func() { d.verdicts, d.pending = append(d.verdicts, ir.Map(refusal, d.diagnostic)...), nil })
}

func (s *server) update(d *document, change func()) {
	func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		change()
	}()
	s.publish(d)
}

// publish sends all that is known of d, unless a newer text has replaced it.
func (s *server) publish(d *document) {
	diagnostics := ir.Map(d.analysis().Diagnostics, d.diagnostic)
	s.mu.Lock()
	defer s.mu.Unlock()
	if d.ctx.Err() == nil {
		diagnostics = append(append(diagnostics, d.verdicts...), ir.Map(d.pending, d.waiting)...)
		s.notify(protocol.ServerTextDocumentPublishDiagnostics,
			protocol.PublishDiagnosticsParams{URI: d.uri, Version: new(protocol.UInteger(max(d.version, 0))), Diagnostics: diagnostics})
	}
}
