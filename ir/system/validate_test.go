package system_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

func TestValidateNamesWhatIsMalformed(t *testing.T) {
	x, stray := ir.NewVar("x", ir.Int, ir.Slot), ir.NewVar("stray", ir.Int, ir.Input)
	set := func(value *ir.Term) system.Update { return system.Update{Slot: x, Value: value} }
	for want, step := range map[string]system.Transition{
		"":                       {Inputs: []*ir.Var{stray}, Updates: []system.Update{set(stray.Term())}},
		"nothing declares stray": {Updates: []system.Update{set(ir.Add(x.Term(), stray.Term()))}},
		"updated twice":          {Updates: []system.Update{set(ir.Number(1)), set(ir.Number(2))}},
		"of another sort":        {Updates: []system.Update{set(ir.True)}},
		"not about one state":    {Updates: []system.Update{set(x.Primed(1))}},
		"mark does not exist":    {Pending: []system.Pending{{Mark: 0, When: ir.True}}},
	} {
		step.Guard = ir.True
		sys := system.System{Axioms: ir.True, Init: ir.True, Slots: []*ir.Var{x}, Transitions: []*system.Transition{&step}}
		if err := sys.Validate(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, and wanted %q", err, want)
		}
	}
}
