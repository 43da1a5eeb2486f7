//go:build browser

package page

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/frontend"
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

func TestBrowserProofAndCounterexample(t *testing.T) {
	file := solvertest.Load(t, tickets)
	var entries []Entry
	options := portfolio.Options{Solver: solvertest.Find(t, "z3"), Certify: true}
	if err := portfolio.Verify(t.Context(), file, file.Theorems, options, func(r *portfolio.Result) { entries = append(entries, EntryFor(t.Context(), r)) }); err != nil {
		t.Fatal(err)
	}
	b := open(t, entries...)
	b.shows("#verdict", "refutedNoQueue")
	b.shows(".row", `<img src=x onerror=`)
	b.expect(`document.images.length`, "0")
	b.press(kb.ArrowRight)
	b.shows("#subject", "Before step 2")
	b.shows("tr.changed", "issued")
	b.shows(".row.marked", "await serving = ticket")
	b.photograph("counterexample")

	b.click("nav button.proved")
	b.shows("#subject", "(initial)")
	b.shows(".row.marked", "Worker(1)Worker(2)")
	b.press(kb.ArrowDown)
	b.shows(".row.marked", "await serving = ticket")
	b.shows(".formula", "serving")
	b.shows("details", "⊢")
	b.photograph("proof")
}

func TestBrowserMarksAStepInAUsedFile(t *testing.T) {
	folder := t.TempDir()
	const lock = "var held: bool = false; { free at first }\nprocedure Lock; begin loop held := true end;"
	if err := os.WriteFile(filepath.Join(folder, "lock.par"), []byte(lock), 0o600); err != nil {
		t.Fatal(err)
	}
	file, diags := frontend.Load("main.par", []byte("uses lock;\ntheorem T; run Lock; show always not held;"), frontend.Options{Folder: folder})
	if file == nil {
		t.Fatal(diags)
	}
	var entries []Entry
	options := portfolio.Options{Solver: solvertest.Find(t, "z3")}
	if err := portfolio.Verify(t.Context(), file, file.Theorems, options, func(r *portfolio.Result) { entries = append(entries, Entry{Result: r}) }); err != nil {
		t.Fatal(err)
	}
	b := open(t, entries...)
	b.shows(".used", "lock.par")
	b.shows(".row.next", "held := true")
	b.shows(".keyword", "loop")
	b.shows(".comment", "{ free at first }")
	b.press(kb.ArrowRight)
	b.shows(".row.fault", "show always not held")
}
