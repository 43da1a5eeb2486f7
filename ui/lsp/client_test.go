package lsp_test

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/lsp"
)

const (
	uri      = "file:///my%20project/lock.par"
	patience = 60 * time.Second
)

// An editor talks to a server over a pair of pipes.
type editor struct {
	*testing.T
	conn      *jsonrpc2.Conn
	published chan protocol.PublishDiagnosticsParams
	served    chan error
	text      string
	version   int
}

type ends struct {
	io.Reader
	io.WriteCloser
}

func connect(t *testing.T, opts portfolio.Options) *editor {
	e := &editor{T: t, published: make(chan protocol.PublishDiagnosticsParams, 1000), served: make(chan error, 1)}
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	done := make(chan struct{})
	go func() {
		e.served <- lsp.Serve(context.Background(), serverIn, serverOut, opts, "")
		_ = serverOut.Close()
		close(done)
	}()
	listen := func(_ context.Context, _ *jsonrpc2.Conn, req *jsonrpc2.Request) (any, error) {
		var params protocol.PublishDiagnosticsParams
		if err := json.Unmarshal(*req.Params, &params); err != nil || req.Method != "textDocument/publishDiagnostics" {
			t.Errorf("the server sent %s: %s", req.Method, *req.Params)
		}
		e.published <- params
		return nil, nil
	}
	stream := jsonrpc2.NewBufferedStream(ends{clientIn, clientOut}, jsonrpc2.VSCodeObjectCodec{})
	e.conn = jsonrpc2.NewConn(context.Background(), stream, jsonrpc2.HandlerWithError(listen))
	t.Cleanup(func() {
		_ = clientOut.Close()
		receive(e, done)
	})
	return e
}

func receive[T any](e *editor, from <-chan T) T {
	e.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		e.Fatal("the server is silent")
		panic("unreachable")
	}
}

type object = map[string]any

func open(t *testing.T, opts portfolio.Options, text string) *editor {
	e := connect(t, opts)
	e.call("initialize", object{"capabilities": object{}}, nil)
	e.notify("initialized", object{})
	e.text, e.version = text, 1
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": "par", "version": 1, "text": text}})
	return e
}

func (e *editor) call(method string, params, result any) {
	e.Helper()
	if err := e.conn.Call(e.Context(), method, params, result); err != nil {
		e.Fatalf("%s: %v", method, err)
	}
}

func (e *editor) notify(method string, params any) {
	e.Helper()
	if err := e.conn.Notify(e.Context(), method, params); err != nil {
		e.Fatalf("%s: %v", method, err)
	}
}

func (e *editor) change(change object) {
	e.version++
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": uri, "version": e.version}, "contentChanges": []object{change}})
}

func (e *editor) edit(text string) {
	e.text = text
	e.change(object{"text": text})
}

func (e *editor) save() { e.notify("textDocument/didSave", object{"textDocument": object{"uri": uri}}) }

// await gives the first diagnostics of the current version that satisfy settled.
func (e *editor) await(settled func([]protocol.Diagnostic) bool) []protocol.Diagnostic {
	e.Helper()
	for {
		if p := receive(e, e.published); p.Version != nil && int(*p.Version) == e.version && (settled == nil || settled(p.Diagnostics)) {
			return p.Diagnostics
		}
	}
}

// find is the position at which the first occurrence of part starts.
func (e *editor) find(part string) protocol.Position {
	before, _, ok := strings.Cut(e.text, part)
	if !ok {
		e.Fatalf("the text has no %q", part)
	}
	line := before[strings.LastIndex(before, "\n")+1:]
	return protocol.Position{Line: uint32(strings.Count(before, "\n")), Character: uint32(len(utf16.Encode([]rune(line))))}
}

func (e *editor) ask(method string, at protocol.Position, result any) {
	e.Helper()
	e.call("textDocument/"+method, object{"textDocument": object{"uri": uri}, "position": at}, result)
}

func (e *editor) hover(part string) string {
	e.Helper()
	var hover struct{ Contents struct{ Value string } }
	e.ask("hover", e.find(part), &hover)
	return hover.Contents.Value
}
