// Package soak tests the prover against its peers. It makes random theorems as source text, has each
// decided in several independent ways, and gives back every disagreement, shrunk to a small case.
package soak

import (
	"fmt"
	"iter"
	"slices"
)

// A sort says where a piece of source may stand.
type sort uint8

const (
	fixed     sort = iota // nothing else may take its place
	condition             // a state expression of type bool
	number
	statement
	formula
)

// A tree is source text with holes. Its layout is a format with one %s for each part.
type tree struct {
	sort   sort
	layout string
	parts  []*tree
}

func piece(s sort, layout string, parts ...*tree) *tree { return &tree{s, layout, parts} }

func (t *tree) String() string {
	parts := make([]any, len(t.parts))
	for i, part := range t.parts {
		parts[i] = part
	}
	return fmt.Sprintf(t.layout, parts...)
}

var leaves = map[sort][]string{condition: {"true", "false"}, number: {"0", "1"}, statement: {"skip"}, formula: {"true", "false"}}

// simpler lists the trees that differ from t in one part, which is replaced by a leaf or by a part
// of its own. The bigger steps come first. Not all of them are valid source.
func (t *tree) simpler() iter.Seq[*tree] {
	return func(yield func(*tree) bool) { t.offerSimpler(yield) }
}

func (t *tree) offerSimpler(yield func(*tree) bool) bool {
	if t.sort != fixed && !slices.Contains(leaves[t.sort], t.String()) {
		for _, leaf := range leaves[t.sort] {
			if !yield(piece(t.sort, leaf)) {
				return false
			}
		}
		if !t.offerParts(t.sort, yield) {
			return false
		}
	}
	for i, part := range t.parts {
		if !part.offerSimpler(func(smaller *tree) bool {
			parts := slices.Clone(t.parts)
			parts[i] = smaller
			return yield(piece(t.sort, t.layout, parts...))
		}) {
			return false
		}
	}
	return true
}

// offerParts offers the outermost parts of a sort.
func (t *tree) offerParts(s sort, yield func(*tree) bool) bool {
	for _, part := range t.parts {
		if part.sort == s && !yield(part) || part.sort != s && !part.offerParts(s, yield) {
			return false
		}
	}
	return true
}
