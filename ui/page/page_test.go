package page

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/portfolio"
)

// A problem is a file, with how to verify it.
type problem struct {
	text     string
	lock     string // the text of lock.par, beside it
	theorem  string // or all
	defines  map[string]string
	engine   portfolio.Engine // or all
	timeout  time.Duration
	unstated bool // it is not `under fused`
	unaided  bool // there is no solver
}

func (p problem) entries(t *testing.T) (entries []Entry) {
	t.Helper()
	reading := frontend.Options{Folder: t.TempDir(), Defines: p.defines, Under: ir.Fused}
	if p.unstated {
		reading.Under = ir.Unstated
	}
	if err := os.WriteFile(filepath.Join(reading.Folder, "lock.par"), []byte(p.lock), 0o600); err != nil {
		t.Fatal(err)
	}
	file, diags := frontend.Load("main.par", []byte(p.text), reading)
	if file == nil {
		t.Fatal(diags)
	}
	options := portfolio.Options{Certify: true, Timeout: p.timeout}
	if !p.unaided {
		options.Solver = solvertest.Find(t, "z3")
	}
	if p.engine != "" {
		options.Engines = []portfolio.Engine{p.engine}
	}
	theorems := slices.DeleteFunc(slices.Clone(file.Theorems), func(th *ir.Theorem) bool { return p.theorem != "" && th.Name != p.theorem })
	err := portfolio.Verify(t.Context(), file, theorems, options, func(r *portfolio.Result) { entries = append(entries, EntryFor(t.Context(), r)) })
	if err != nil || len(entries) == 0 {
		t.Fatal("no results: ", err)
	}
	return entries
}

func TestEachRuleIsExplained(t *testing.T) {
	for _, rule := range lower.Rules {
		if meanings[rule] == "" {
			t.Errorf("rules.go does not say what %s means", rule)
		}
	}
}

// queue grows at its end, and every third step also loses its head.
const queue = `var s: seq of int = []; i: int = 0;
theorem T; run loop s, i := append(if i mod 3 = 2 then tail(s) else s, i), i + 1; show always i < %d;`

func TestPageGrowsWithTheStepsAlone(t *testing.T) {
	size := func(steps int) int {
		html, err := Render(problem{text: fmt.Sprintf(queue, steps), unaided: true}.entries(t), nil)
		if err != nil {
			t.Fatal(err)
		}
		return len(html)
	}
	if none, short, long := size(1), size(100), size(1000); long-none > 15*(short-none) {
		t.Errorf("100 steps add %d bytes, and 1,000 add %d", short-none, long-none)
	}
}

func TestOnlyReachableConfigurationsAreDrawn(t *testing.T) {
	const semaphore = `type Id = 1..6; var s: 0..1 = 1;
procedure Worker; begin loop begin wait(s); inside: signal(s) end end;
theorem T; run cobegin each i: Id do Worker coend; show always count(inside) <= 1;`
	entry := problem{text: semaphore, unaided: true}.entries(t)[0]
	if shown := describe(entry); !shown.Graph.Exact || len(shown.Graph.Nodes) != 7 || shown.Sequents != nil {
		t.Errorf("%d nodes and %d sequents", len(shown.Graph.Nodes), len(shown.Sequents))
	}
}
