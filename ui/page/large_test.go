//go:build browser

package page

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/kernel/verdict/verdicttest"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/vcgen"
)

const ringSize = 10

var ringSource = source.NewFile("rings.par", strings.Repeat("skip;\n", ringSize))

func ringLine(i int) source.Span { return source.Span{File: ringSource, Start: 6 * i, End: 6*i + 4} }

var ringTheorem = &ir.Theorem{Name: "Rings", Span: ringLine(0)}

// rings is the product of four branches that each go round ten places: 10,000 nodes.
func rings() *vcgen.Proof {
	p := &vcgen.Proof{System: &system.System{}, Nodes: make([]vcgen.Node, 10_000)}
	for b, weight := range []int{1, 10, 100, 1000} {
		thread := &system.Thread{Counter: ir.NewVar("pc", ir.Int, ir.Slot), Branch: &trace.Branch{Name: fmt.Sprintf("P(%d)", b)}}
		for i := range ringSize {
			thread.Locations = append(thread.Locations, system.Location{Span: ringLine(i)})
			p.System.Transitions = append(p.System.Transitions, &system.Transition{Thread: thread, Span: ringLine(i)})
		}
		p.System.Threads = append(p.System.Threads, thread)
		for n := range p.Nodes {
			at := n / weight % ringSize
			place := system.Update{Slot: thread.Counter, Value: ir.Number(int64(at))}
			p.Nodes[n] = vcgen.Node{Fixed: append(p.Nodes[n].Fixed, place), Invariant: ir.True, Initial: n == 0}
			p.Edges = append(p.Edges, vcgen.Edge{From: n, To: n + ((at+1)%ringSize-at)*weight, Transition: b*ringSize + at})
		}
	}
	return p
}

func TestBrowserTenThousandNodes(t *testing.T) {
	b := visit(t, nil, Entry{Result: &portfolio.Result{Theorem: ringTheorem, Decision: verdicttest.Decision(verdict.Proved), Method: "invariants"}, Configurations: rings()})
	b.click("#views button:last-child")
	b.shows("#stage h2", "10,000 nodes, 40,000 edges")
	b.expect(`document.querySelectorAll("*").length < 500`, "true")
	b.photograph("large-start")
	b.click(`[title="Show the whole graph"]`)
	b.photograph("large-whole")
	b.click(`input[type="search"]`)
	b.press("5 4 3 2" + kb.Enter)
	b.shows("#subject", "Node 1234")
	b.shows(".row.marked", "5skip;P(0)")
	b.photograph("large-inside")
	b.click(".edge")
	b.shows("#subject", "Node 1235")
}

func TestBrowserTenThousandSteps(t *testing.T) {
	run, counter := &trace.Run{Globals: []*ir.Var{ir.NewVar("x", ir.Int, ir.Global)}}, &trace.Branch{Name: "Count"}
	for i := range int64(10_001) {
		run.Steps = append(run.Steps, trace.Step{State: []*ir.Term{ir.Number(i)}, After: []*ir.Term{ir.Number(i + 1)}, Branch: counter, Span: ringLine(1)})
	}
	b := visit(t, nil, Entry{Result: &portfolio.Result{Theorem: ringTheorem, Decision: verdicttest.Decision(verdict.Refuted), Run: run}})
	b.press(kb.End)
	b.press(kb.ArrowLeft)
	b.shows("#stage h2", "Step 10000 of 10000")
	b.shows("tr.changed del", "9998")
	b.expect(`document.querySelector('.scene[aria-current]').getBoundingClientRect().bottom < innerHeight`, "true")
}
