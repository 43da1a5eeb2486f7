package flow_test

import (
	"errors"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/search/flow"
)

const twoCounters = `var x, y: int = 0;
	procedure Count(var v: int); begin while true do begin v := ?; skip; v := v + 1 end end;
	theorem T; run cobegin Count(x) || Count(y) coend; show always x + y <> 7;`

func TestGraphMergesTheWaysToAConfiguration(t *testing.T) {
	sys := solvertest.Lower(t, twoCounters).System
	graph, err := flow.Graph(t.Context(), sys, 100)
	if err != nil {
		t.Fatal(err)
	}
	if len(graph.Nodes) != 3*3 || len(graph.Edges) != 3*3*2 {
		t.Errorf("the graph has %d nodes and %d edges", len(graph.Nodes), len(graph.Edges))
	}
	if _, err := flow.Graph(t.Context(), sys, 8); !errors.Is(err, flow.ErrTooLarge) {
		t.Errorf("past its limit the error is %v", err)
	}
}
