package lsp

import (
	"sort"
	"strings"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// A text converts between byte offsets and the protocol's positions. Those count UTF-16 units, and
// take a lone carriage return as the end of a line.
type text struct {
	string
	starts []int
}

func newText(s string) text {
	t := text{s, []int{0}}
	for i := range len(s) {
		if s[i] == '\n' || s[i] == '\r' && !strings.HasPrefix(s[i+1:], "\n") {
			t.starts = append(t.starts, i+1)
		}
	}
	return t
}

func (t text) position(offset int) protocol.Position {
	line, units := sort.SearchInts(t.starts, offset+1)-1, 0
	for _, r := range t.string[t.starts[line]:offset] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: protocol.UInteger(line), Character: protocol.UInteger(units)}
}

// offset takes a position past the end of its line, or of the text, as that end.
func (t text) offset(p protocol.Position) int {
	if int64(p.Line) >= int64(len(t.starts)) {
		return len(t.string)
	}
	start, units := t.starts[p.Line], protocol.UInteger(0)
	for i, r := range t.string[start:] {
		if units >= p.Character || r == '\r' || r == '\n' {
			return start + i
		}
		units += protocol.UInteger(utf16.RuneLen(r))
	}
	return len(t.string)
}

func (t text) edited(r protocol.Range, replacement string) string {
	start := t.offset(r.Start)
	return t.string[:start] + replacement + t.string[max(start, t.offset(r.End)):]
}
