package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
)

// longestMessage leaves room for the largest source file with every character escaped.
const longestMessage = 256 << 20

// A stream carries the framed messages of a session. It answers a malformed one itself, as JSON-RPC
// asks, and goes on. Only a broken frame ends it, since nothing then says where the next one starts.
type stream struct {
	in     *bufio.Reader
	broken func(error) // is told why the input can be read no further, unless it simply ended

	writing sync.Mutex
	out     io.Writer
}

// Close leaves the two ends open, since they belong to the caller of Serve.
func (*stream) Close() error { return nil }

func (s *stream) WriteObject(message any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return jsonrpc2.VSCodeObjectCodec{}.WriteObject(s.out, message)
}

func (s *stream) ReadObject(message any) error {
	for {
		if _, err := s.in.Peek(1); err != nil {
			return err
		}
		body, err := s.frame()
		if err != nil {
			s.broken(fmt.Errorf("cannot read the editor's next message: %w", err))
			return io.EOF
		}
		rejected := decode(body, message)
		if rejected == nil {
			return nil
		}
		if err := s.WriteObject(rejected); err != nil {
			return err
		}
	}
}

func (s *stream) frame() ([]byte, error) {
	header, err := textproto.NewReader(s.in).ReadMIMEHeader()
	if err != nil {
		return nil, err
	}
	length, err := strconv.Atoi(header.Get("Content-Length"))
	if err != nil || length < 0 || length > longestMessage {
		return nil, fmt.Errorf("its Content-Length is %q, and should be a number up to %d", header.Get("Content-Length"), longestMessage)
	}
	body, err := io.ReadAll(io.LimitReader(s.in, int64(length)))
	if err == nil && len(body) < length {
		err = errors.New("the input ends inside it")
	}
	return body, err
}

// A rejection is the answer to a malformed message. Its ID is null unless the message has one that can be read.
type rejection struct {
	Version string         `json:"jsonrpc"`
	ID      *jsonrpc2.ID   `json:"id"`
	Error   jsonrpc2.Error `json:"error"`
}

// decode reads a body into message, or gives the answer that it deserves.
func decode(body []byte, message any) *rejection {
	if !json.Valid(body) {
		return &rejection{"2.0", nil, jsonrpc2.Error{Code: jsonrpc2.CodeParseError, Message: "the message is not JSON"}}
	}
	invalid := &rejection{"2.0", nil, jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the message is no request, notification or response"}}
	var fields map[string]json.RawMessage
	if json.Unmarshal(body, &fields) != nil || fields == nil {
		return invalid
	}
	if json.Unmarshal(body, message) == nil {
		return nil
	}
	if json.Unmarshal(fields["id"], &invalid.ID) != nil {
		invalid.ID = nil
	}
	return invalid
}
