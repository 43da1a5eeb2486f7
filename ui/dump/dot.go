package dump

import (
	"fmt"
	"strings"
)

// A drawing is the body of a DOT graph. Nodes have numbers, so that text appears only in labels.
type drawing struct {
	lines           *lines
	nodes, clusters int
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", " ", "\r", " ")

// longestLabel is in characters. Graphviz refuses very long strings, and nobody reads them.
const longestLabel = 120

// label quotes lines of text, set to the left.
func label(texts ...string) string {
	var quoted strings.Builder
	for _, text := range texts {
		if text != "" {
			quoted.WriteString(dotEscapes.Replace(cut(text, longestLabel)) + `\l`)
		}
	}
	return `label="` + quoted.String() + `"`
}

// node adds a node, and gives its number: 0 for the first, and so on.
func (d *drawing) node(attributes ...string) int {
	d.lines.add(1, fmt.Sprintf("n%d [%s];", d.nodes, strings.Join(attributes, ", ")))
	d.nodes++
	return d.nodes - 1
}

func (d *drawing) edge(from, to int, attributes ...string) {
	d.lines.add(1, fmt.Sprintf("n%d -> n%d [%s];", from, to, strings.Join(attributes, ", ")))
}

// cluster draws a titled frame around what inside draws.
func (d *drawing) cluster(title string, inside func()) {
	d.clusters++
	d.lines.add(1, fmt.Sprintf("subgraph cluster%d { %s;", d.clusters, label(title)))
	inside()
	d.lines.add(1, "}")
}
