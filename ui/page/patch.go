package page

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A patch makes a value's text from the one before it: a head, a piece of the old text, and a tail. So a long
// sequence that changes at its ends costs each step no more than the change.
type patch struct {
	name       string
	head, tail string
	from, to   int
}

// MarshalJSON gives [name, text], or [name, head, from, to, tail].
func (p patch) MarshalJSON() ([]byte, error) {
	if p.from == p.to {
		return json.Marshal([]string{p.name, p.head})
	}
	return json.Marshal([]string{p.name, p.head, strconv.Itoa(p.from), strconv.Itoa(p.to), p.tail})
}

// patchOf keeps the piece of the old text that lies around the middle of the new one, or else their common start or end.
func patchOf(name, old, text string) patch {
	const anchor = 24
	best := patch{name: name, head: text}
	// JavaScript counts UTF-16 units, which only in ASCII are bytes.
	if len(text) < 4*anchor || utf8.RuneCountInString(old) < len(old) || utf8.RuneCountInString(text) < len(text) {
		return best
	}
	middle := len(text) / 2
	for _, pair := range [][2]int{{0, 0}, {len(old), len(text)}, {strings.Index(old, text[middle:middle+anchor]), middle}} {
		if p := around(old, text, pair[0], pair[1]); p.to-p.from > best.to-best.from {
			best, best.name = p, name
		}
	}
	return best
}

// around keeps all that two texts have alike on both sides of a place in each. The first place may be -1.
func around(old, text string, at, same int) patch {
	if at < 0 {
		return patch{}
	}
	before, after := 0, 0
	for before < min(at, same) && old[at-before-1] == text[same-before-1] {
		before++
	}
	for at+after < len(old) && same+after < len(text) && old[at+after] == text[same+after] {
		after++
	}
	return patch{head: text[:same-before], from: at - before, to: at + after, tail: text[same+after:]}
}
