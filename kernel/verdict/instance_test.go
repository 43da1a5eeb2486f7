package verdict_test

import (
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
)

func TestSizesProveOnlyIfThereIsNoOther(t *testing.T) {
	for bounds, want := range map[string]bool{
		"1 <= N and N <= 3": true, "N = 2": true,
		"1 <= N and N <= 4": false, "0 <= N and N <= 3": false, "N <= 3": false, "1 <= N": false, "1 <= N and (N <= 3 or N = 2000)": false,
	} {
		file := solvertest.Load(t, "const N: int; var x: int = 0; theorem T; given "+bounds+"; run cobegin each i: 1..N do x := x + 1 coend; show always x < 4;")
		c, proved := verdict.Open(file, file.Theorems[0]), map[*verdict.Instance]*verdict.Certificate{}
		for size := int64(1); size <= 4; size++ {
			instance := c.Instance(map[*ir.Var]*ir.Term{file.Constants[0]: ir.Number(size)})
			own, _, _ := instance.Case()
			problem, err := own.Lower(t.Context(), lower.Options{})
			if err != nil {
				t.Fatal(err)
			}
			_, proved[instance], _ = problem.Explore(t.Context(), explore.Options{Jobs: 1})
		}
		problem, err := c.Lower(t.Context(), lower.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := problem.Cover(file.Constants, proved) != nil; got != want {
			t.Errorf("%s: covered is %v", bounds, got)
		}
	}
}
