package dump

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ui/files"
	"github.com/parvc/parvc/vcgen"
)

type conditions struct {
	Theorem     string    `json:"theorem"`
	Definitions []string  `json:"definitions"`
	Sequents    []sequent `json:"sequents"`
}

type sequent struct {
	Name    string        `json:"name"`
	About   string        `json:"about"`
	At      string        `json:"at,omitempty"`
	Node    int           `json:"node"`
	Rules   []system.Rule `json:"rules,omitempty"`
	Assumes []string      `json:"assumes"`
	Goal    string        `json:"goal"`
}

// Sequents is the stage `vc`: the verification conditions of a theorem, in source syntax.
func Sequents(c *vcgen.Conditions) Stage {
	shared := phrase.For(cmp.Or(c.System(), &system.System{}))
	return &conditions{
		Theorem:     c.Theorem,
		Definitions: ir.Map(c.Definitions, shared.Definition),
		Sequents: ir.Map(c.Sequents, func(s vcgen.Sequent) sequent {
			words := shared.Apart()
			return sequent{s.Name, s.About, position(s.Span), s.Node, s.Rules, ir.Map(s.Assumes, words.Term), words.Term(c.Spelt(s.Goal))}
		}),
	}
}

func spell(rules []system.Rule) string {
	return strings.Join(ir.Map(rules, func(r system.Rule) string { return string(r) }), ", ")
}

func (c *conditions) text(out *lines) {
	out.add(0, "theorem", c.Theorem)
	out.field(1, "define", c.Definitions...)
	for _, s := range c.Sequents {
		out.add(1, "sequent", s.Name+":", s.About, aside(s.At))
		out.field(2, "rules", spell(s.Rules))
		out.field(2, "from", s.Assumes...)
		out.field(2, "show", s.Goal)
	}
}

// draw hangs each sequent from the node of the proof at which it starts.
func (c *conditions) draw(d *drawing) {
	d.cluster(c.Theorem, func() {
		drawn := map[int]int{}
		for _, s := range c.Sequents {
			self := d.node(label(append(append([]string{s.Name}, s.Assumes...), "⊢ "+s.Goal)...), "style=solid")
			if s.Node < 0 {
				continue
			}
			if _, seen := drawn[s.Node]; !seen {
				drawn[s.Node] = d.node(label(fmt.Sprintf("node %d", s.Node)))
			}
			d.edge(drawn[s.Node], self)
		}
	})
}

// Scatter writes each sequent to a folder as an SMT-LIB script of its own, and then a manifest.
// The files have numbers for names, which every file system and every shell takes as they are.
func Scatter(path string, wording *smtlib.Wording, all []*vcgen.Conditions) error {
	folder, err := files.NewFolder(path, "theorem", "sequent", "position", "about")
	if err != nil {
		return err
	}
	defer folder.Close()
	count := 0
	for _, c := range all {
		err := smtlib.EachScript(c, wording, func(s vcgen.Sequent, script []byte) error {
			count++
			return folder.Add(fmt.Sprintf("%06d.smt2", count), script, c.Theorem, s.Name, s.Span.String(), s.About)
		})
		if err != nil {
			return err
		}
	}
	return folder.Commit()
}
