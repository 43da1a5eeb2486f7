//go:build browser

package page

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/parvc/parvc/search/portfolio"
)

const tickets = `// </script><img src=x onerror="errors.push('markup')">
var issued, serving, inside: nat = 0;
procedure Worker(id: 1..2);
var ticket: nat = 0;
begin
  while true do
  begin
    ticket, issued := issued, issued + 1;
    await serving = ticket; inside := inside + 1;
    inside, serving := inside - 1, serving + 1
  end
end;
theorem Mutex; run cobegin Worker(1) || Worker(2) coend; show always inside <= 1;
theorem NoQueue; run cobegin Worker(1) || Worker(2) coend; show always issued <= serving + 1;
`

func example(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile("../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestBrowserCounterexample(t *testing.T) {
	b := visit(t, nil, problem{text: tickets}.entries(t)...)
	b.shows("#verdict", "refutedNoQueue")
	b.shows(".row", `<img src=x onerror=`)
	b.expect(`document.images.length`, "0")
	b.press(kb.ArrowRight)
	b.shows("#subject", "Before step 2")
	b.shows("tr.changed", "issued")
	b.shows(".row.marked", "await serving = ticket")
	b.shows(".row.next .arrow.moves", "moves")
	b.expect(`document.querySelectorAll(".arrow.moves").length + " " + document.querySelectorAll(".arrow").length`, "1 2")
	b.look("counterexample")

	b.do(chromedp.EmulateViewport(700, 900))
	b.expect(`[".scene[aria-current]", "tr.changed"].map((s) => document.querySelector(s).getBoundingClientRect()).every((r) => r.top > 0 && r.bottom < innerHeight)`, "true")
	b.look("narrow")
}

func TestBrowserProofSequentsAndGraph(t *testing.T) {
	b := visit(t, nil, problem{text: tickets, theorem: "Mutex"}.entries(t)...)
	b.shows(".clause", "Worker(1).ticket")
	b.expect(`document.querySelector("canvas")`, "null")
	for range strings.Count(b.eval(`[...document.querySelectorAll(".clause")].map((c) => c.textContent).join("\n").split("line")[0]`), "\n") + 1 {
		b.press(kb.ArrowDown)
	}
	b.shows(".clause[aria-current]", "line")
	b.shows(".row.next", ":=")
	b.look("proof")

	b.click("#views button:nth-child(2)")
	for range 20 {
		if !strings.Contains(b.eval(`document.querySelector(".sequent[aria-current]").textContent`), "8: ticket") {
			b.press(kb.ArrowDown)
		}
	}
	b.shows("#details", "line 8: ticket, issued := issued, issued + 1")
	b.shows("#details .formula", "issued := issued + 1")
	b.shows(".rules", "an assignment is one step")
	b.shows(".row.next", "ticket, issued")
	b.lacks("invariant0")
	b.lacks("at(Worker")
	b.look("sequent")

	b.click("#views button:nth-child(3)")
	b.shows("#subject", "(initial)")
	b.shows(".row.marked", "Worker(1)Worker(2)")
	b.press(kb.ArrowDown)
	b.shows(".row.marked", "await serving = ticket")
	b.shows(".formula", "serving")
	b.look("graph")
	b.click(".sequent-link")
	b.shows("#subject", "Sequent")
}

func TestBrowserSearchAndZoom(t *testing.T) {
	defines := map[string]string{"N": "4"}
	b := visit(t, defines, problem{text: example(t, "examples/philosophers.par"), theorem: "NeighboursTakeTurns", defines: defines}.entries(t)...)
	b.shows("#verdict", "with N = 4")
	b.shows(".row", "-D N=4")
	b.click("#views button:last-child")
	b.shows(".foot", "A run reaches each of them")

	b.click(`input[type="search"]`)
	b.press("no such text")
	b.expect(`document.activeElement.value`, "no such text")
	b.press(kb.Enter)
	b.shows(".status", "No node matches")
	b.press(strings.Repeat(kb.Backspace, len("no such text")) + "17" + kb.Enter)
	b.shows("#subject", "Node 17")
	b.lacks("No node matches")
	b.press(kb.Tab)
	b.expect(`document.activeElement.title`, "Zoom out")

	b.click(`[title="Show the whole graph"]`)
	const x, y = 200, 500
	under := fmt.Sprintf(`((g, box) => { const p = g.pointAt({ offsetX: %d - box.left, offsetY: %d - box.top }); return [p.x / g.gap, p.y / g.layerGap].map((c) => c.toFixed(1)); })`+
		`(view.graph, view.graph.canvas.getBoundingClientRect())`, x, y)
	before, scale := b.eval(under), b.eval("view.graph.view.scale")
	if _, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -400}); err != nil {
		t.Fatal(err)
	}
	b.expect("view.graph.view.scale > 2 * "+scale, "true")
	b.expect(under, before)
	b.look("zoomed")
}

func TestBrowserSearchOfStatesIsNoProofBySequents(t *testing.T) {
	b := visit(t, nil, problem{text: example(t, "examples/semaphore.par"), theorem: "Mutex", unaided: true}.entries(t)...)
	b.shows("#view", "Decided by a search of states")
	b.lacks("equent")
}

func TestBrowserLiveness(t *testing.T) {
	b := visit(t, nil, problem{text: example(t, "examples/bakery.par"), theorem: "NoStarvation"}.entries(t)...)
	b.shows("#view", "always (not at(critical, 1))")
	b.shows("#view", "fairness")
	b.look("liveness")
	b.click("#views button:last-child")
	b.expect(`new Set(view.proof.nodes.map((n) => n.label)).size === view.proof.nodes.length && !view.proof.nodes.some((n) => n.last)`, "true")
	b.look("liveness-graph")
}

func TestBrowserAllSizes(t *testing.T) {
	b := visit(t, nil, problem{text: example(t, "search/shrink/testdata/ticket.par"), theorem: "Mutex"}.entries(t)...)
	b.shows("#verdict", "for all sizes")
	b.shows(".clause", "forall j: Proc :: ")
	b.look("all-sizes")
	b.click("#views button:last-child")
	b.press(kb.ArrowDown)
	b.shows("#details", "Process[")
	b.look("all-sizes-sequent")
}

const collatz = `var x: nat;
theorem Collatz;
  run while x > 1 do
    if x mod 2 = 0 then x := x div 2 else x := 3 * x + 1;
  show eventually last;`

func TestBrowserUnknown(t *testing.T) {
	b := visit(t, nil, problem{text: collatz, engine: portfolio.Houdini, timeout: 3 * time.Second}.entries(t)...)
	b.shows("#verdict", "unknown")
	b.shows("#view", "It is not proved that")
	b.shows(".caveat", "may be unreachable")
	b.shows(".advice", "Try: ")
	b.shows("#subject", "The open step")
	b.look("unknown")
	b.click("#views button:nth-child(2)")
	b.shows(".foot", "not all are valid")
}

func TestBrowserOverview(t *testing.T) {
	text := "var x: 0..9 = 0;"
	for i := range 8 {
		text += fmt.Sprintf("\ntheorem Below%d; run x := 3; show always x < %d;", i+1, i+1)
	}
	b := visit(t, nil, problem{text: text, engine: portfolio.Explore}.entries(t)...)
	b.shows("#overview .bar", "8 theorems3 refuted5 proved")
	b.look("overview")
	b.click(".filter.refuted")
	b.expect(`document.querySelectorAll(".theorems tr:not([hidden])").length`, "3")
	b.click(".theorems tr:nth-child(2) a")
	b.shows("#verdict", "refutedBelow2")
	b.click("button.all")
	b.expect(`byId("overview").checkVisibility()`, "true")
}

func TestBrowserRace(t *testing.T) {
	const text = `var a, b: bool = false;
procedure P(var mine, other: bool);
begin
  await not other; mine := true;
  inside: mine := false
end;
theorem Mutex; run cobegin P(a, b) || P(b, a) coend; show always count(inside) <= 1;`
	b := visit(t, nil, problem{text: text, unstated: true}.entries(t)...)
	b.shows("#verdict", "racy")
	b.shows("#verdict", "To mend it")
	b.press(kb.ArrowRight)
	b.look("race")
}

func TestBrowserStoreBuffers(t *testing.T) {
	entries := problem{text: example(t, "examples/peterson_tso.par"), engine: portfolio.Explore, theorem: "WithoutFence"}.entries(t)
	b := visit(t, nil, entries...)
	b.press(strings.Repeat(kb.ArrowRight, 3))
	b.shows(".values", "queued")
	b.look("store-buffers")
}

func TestBrowserHistory(t *testing.T) {
	const text = `var n, ideal: nat = 0;
procedure Next: nat; var t: nat = 0; begin t := n; n := t + 1; return t end;
procedure AtomicNext: nat; begin ideal := ideal + 1; return ideal - 1 end;
theorem Counts; run cobegin Next || Next coend; show linearizable(Next -> AtomicNext);`
	b := visit(t, nil, problem{text: text, engine: portfolio.Explore}.entries(t)...)
	b.shows(".call", "Next = 0\nNext = 0")
	b.expect(`document.querySelectorAll(".call.running").length`, "1")
	b.click(".call:last-child")
	b.shows(".scene[aria-current]", "enter Next")
	b.expect(`document.querySelector(".call:last-child").classList.contains("running")`, "true")
	b.look("history")
}

func TestBrowserLongSequence(t *testing.T) {
	b := visit(t, nil, problem{text: fmt.Sprintf(queue, 300), engine: portfolio.Explore}.entries(t)...)
	b.press(kb.End)
	b.expect(`[...document.querySelectorAll(".values tr")].find((r) => r.firstChild.textContent === "s").lastChild.lastChild.data`,
		b.eval(`"[" + Array.from({ length: 200 }, (_, i) => i + 100).join(", ") + "]"`))
}

func TestBrowserMarksAStepInAUsedFile(t *testing.T) {
	const lock = "var held: bool = false; { free at first }\nprocedure Lock; begin loop held := true end;"
	b := visit(t, nil, problem{text: "uses lock;\ntheorem T; run Lock; show always not held;", lock: lock}.entries(t)...)
	b.shows(".used", "lock.par")
	b.shows(".row.next", "held := true")
	b.shows(".keyword", "loop")
	b.shows(".comment", "{ free at first }")
	b.press(kb.ArrowRight)
	b.shows(".row.fault", "show always not held")
}
