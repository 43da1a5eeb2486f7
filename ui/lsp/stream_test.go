package lsp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/lsp"
)

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func serve(t *testing.T, input string) (string, error) {
	var output strings.Builder
	err := lsp.Serve(t.Context(), strings.NewReader(input), &output, portfolio.Options{}, "")
	return output.String(), err
}

func TestAMalformedMessageIsAnsweredAndTheSessionGoesOn(t *testing.T) {
	const parseError, invalid = `"id":null,"error":{"code":-32700`, `"id":null,"error":{"code":-32600`
	for body, want := range map[string]string{
		`{"id":`: parseError, ``: parseError, `{} {}`: parseError, "\xff": parseError,
		`[]`: invalid, `7`: invalid, `null`: invalid, `{}`: invalid, `[{"id":1,"method":"shutdown"}]`: invalid,
		`{"id":{},"method":"shutdown"}`: invalid,
		`{"id":"a","method":7}`:         `"id":"a","error":{"code":-32600`,
		`{"id":5}`:                      `"id":5,"error":{"code":-32600`,
	} {
		output, err := serve(t, framed(body)+framed(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}`))
		if err != nil || !strings.Contains(output, want) || !strings.Contains(output, "hoverProvider") {
			t.Errorf("%q: want %s and then an answer, got %v and %s", body, want, err, output)
		}
	}
}

func TestABrokenFrameIsAnError(t *testing.T) {
	for _, input := range []string{
		"hello\r\n\r\n", "Content-Type: text\r\n\r\n{}", "Content-Length: -1\r\n\r\n", "Content-Length: 99999999999\r\n\r\n",
		"Content-Length: 9\r\n\r\n{}", "Content-Length: 2",
	} {
		if _, err := serve(t, input); err == nil || !strings.Contains(err.Error(), "cannot read the editor's next message") {
			t.Errorf("%q gives %v", input, err)
		}
	}
}
