package check_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// To starve a response takes away the steps that make its request, and no others.
func TestAStarvedResponseLeavesTheOtherSteps(t *testing.T) {
	for _, c := range []struct{ name, request, starved, says string }{
		{"each step makes the request", "x >= 0", "done", ""},
		{"some step does not", "x = 1", "done", "no fair cycle"},
		{"the request is no obligation", "x = 2", "x", "no fair cycle"},
	} {
		w := bench(t, `var x: int = 0; done: bool = false;
			theorem T; given (always eventually `+c.request+`) -> (always eventually done);
			run loop x := 1 - x; show eventually x = 5; invariant 0 <= x and x <= 1 and not done;`)
		starved := w.mark(c.starved)
		for name, starve := range map[string]func(*vcgen.Proof){
			"round": func(p *vcgen.Proof) { p.Rounds = []vcgen.Round{{Starved: everywhere(p, starved)}} },
			"stage": func(p *vcgen.Proof) { p.Stages = []vcgen.Stage{{Helpful: ir.True, Mark: starved}} },
		} {
			proof := w.graph(w.formula(0))
			starve(proof)
			w.expect(c.name+", in a "+name, proof, c.says)
		}
	}
}
