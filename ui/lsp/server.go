// Package lsp is the language server. An editor's messages come in, and diagnostics, verdicts,
// hovers, definitions, completions, outlines and formatting go out. What it publishes is always about
// the latest text, and when Serve returns no proof and no solver is still running.
package lsp

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/portfolio"
)

// ErrNoShutdown is the result of a session in which the editor sent `exit` without `shutdown`.
var ErrNoShutdown = errors.New("the editor sent `exit` without `shutdown`")

// Serve talks to one editor until it leaves, its input ends or ctx is cancelled. The model is for the files that state none.
func Serve(ctx context.Context, in io.Reader, out io.Writer, opts portfolio.Options, under ir.Model) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{ctx: ctx, opts: opts, under: under, documents: map[string]*document{}}
	messages := &stream{in: bufio.NewReader(in), out: out, broken: s.endWith}
	conn := jsonrpc2.NewConn(ctx, messages, jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed())
	select {
	case <-conn.DisconnectNotify():
	case <-ctx.Done():
	}
	stop()
	s.mu.Lock()
	s.ended = true
	err := s.err
	s.mu.Unlock()
	s.work.Wait()
	return err
}

type phase uint8

const (
	starting phase = iota
	serving
	shutDown
)

// The handlers run one at a time, in the order of the messages. Checks and proofs run beside them.
type server struct {
	under ir.Model
	ctx   context.Context
	opts  portfolio.Options
	conn  *jsonrpc2.Conn
	phase phase

	work     sync.WaitGroup
	checking sync.Mutex // one check at a time, so that a burst of edits costs two
	proving  sync.Mutex // one file at a time, so that the limits on cores and memory hold

	mu        sync.Mutex // guards what follows, and the order of publications
	documents map[string]*document
	ended     bool
	err       error
}

const codeNotInitialized = -32002

func (s *server) handle(_ context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) (result any, err error) {
	defer s.survive(func(fault error) { err = &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: fault.Error()} })
	switch {
	case req.Method == protocol.MethodExit:
		return nil, s.exit(conn)
	case req.Method == protocol.MethodInitialize && s.phase == starting:
		s.conn, s.phase = conn, serving
		return capabilities(), nil
	case s.phase == serving:
		return s.dispatch(req)
	case req.Notif:
		return nil, nil
	case s.phase == starting:
		return nil, &jsonrpc2.Error{Code: codeNotInitialized, Message: "`initialize` comes first"}
	}
	return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server has been shut down"}
}

func (s *server) dispatch(req *jsonrpc2.Request) (any, error) {
	switch req.Method {
	case protocol.MethodShutdown:
		s.shutdown()
		return nil, nil
	case protocol.MethodTextDocumentDidOpen:
		return notice(req, s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notice(req, s.didChange)
	case protocol.MethodTextDocumentDidSave:
		return notice(req, s.didSave)
	case protocol.MethodTextDocumentDidClose:
		return notice(req, s.didClose)
	case protocol.MethodTextDocumentHover:
		return ask(s, req, (*document).hover)
	case protocol.MethodTextDocumentDefinition:
		return ask(s, req, (*document).definition)
	case protocol.MethodTextDocumentCompletion:
		return ask(s, req, (*document).completion)
	case protocol.MethodTextDocumentDocumentSymbol:
		return ask(s, req, (*document).outline)
	case protocol.MethodTextDocumentFormatting:
		return ask(s, req, (*document).formatting)
	}
	if req.Notif {
		return nil, nil
	}
	return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "parvc does not answer " + req.Method}
}

func notice[P any](req *jsonrpc2.Request, handler func(P)) (any, error) {
	var params P
	if req.Params == nil {
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: req.Method + " needs parameters"}
	}
	if err := json.Unmarshal(*req.Params, &params); err != nil {
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: err.Error()}
	}
	handler(params)
	return nil, nil
}

// ask answers a request about a document, with null if that is not open.
func ask[R any](s *server, req *jsonrpc2.Request, answer func(*document, protocol.Position) R) (any, error) {
	var result R
	_, err := notice(req, func(p protocol.TextDocumentPositionParams) {
		if d := s.document(p.TextDocument.URI); d != nil {
			result = answer(d, p.Position)
		}
	})
	return result, err
}

func capabilities() protocol.InitializeResult {
	return protocol.InitializeResult{
		ServerInfo: &protocol.InitializeResultServerInfo{Name: "parvc"},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: true,
			},
			HoverProvider: true, DefinitionProvider: true, DocumentSymbolProvider: true, DocumentFormattingProvider: true,
			CompletionProvider: &protocol.CompletionOptions{},
		},
	}
}

func (s *server) shutdown() {
	s.phase = shutDown
	s.mu.Lock()
	for _, d := range s.documents {
		d.cancel()
	}
	s.mu.Unlock()
	s.work.Wait() // an editor may kill the process as soon as it has the answer
}

func (s *server) exit(conn *jsonrpc2.Conn) error {
	if s.phase != shutDown {
		s.endWith(ErrNoShutdown)
	}
	return conn.Close()
}

// endWith sets what Serve returns.
func (s *server) endWith(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
}

// background runs a job that Serve waits for. The caller holds s.mu.
func (s *server) background(job func()) {
	if !s.ended {
		s.work.Go(func() {
			defer s.survive(s.tell)
			job()
		})
	}
}

// survive is deferred. It keeps a fault of ours on one text from ending the editor's session.
func (s *server) survive(report func(error)) {
	if r := recover(); r != nil {
		report(fmt.Errorf("internal fault: %v. Please report this as a bug in parvc, with the file", r))
	}
}

func (s *server) tell(err error) {
	s.notify(protocol.ServerWindowShowMessage, protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: err.Error()})
}

// notify can fail only when the editor is gone, and then Serve is about to return.
func (s *server) notify(method string, params any) { _ = s.conn.Notify(s.ctx, method, params) }
