package clause_test

import (
	"errors"
	"io"
	"testing"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/clause"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const sized = "const N: nat; type Id = 1..N;\n"

// search runs the loop to its end, with no limit on its time.
func search(t *testing.T, text string) (accepted bool, rejected int, err error) {
	sys, z3 := solvertest.Lower(t, sized+text).System, solvertest.Find(t, "z3")
	log := logrus.New()
	log.SetOutput(io.Discard)
	offer := func(proof *vcgen.Proof, chooser vcgen.Chooser) (bool, error) {
		_, open, err := check.Proof(t.Context(), "T", proof, check.Options{Solver: z3, Chooser: chooser, Eased: true, Limit: time.Minute})
		accepted = open == nil && err == nil
		rejected++
		return accepted, err
	}
	err = clause.Search(t.Context(), sys, oracle.Options{Solver: z3, Log: log}, offer, func(*vcgen.Proof) {})
	return accepted, rejected, err
}

func TestEachKindOfClauseIsFound(t *testing.T) {
	for name, text := range map[string]string{
		"two processes": `var free: bool = true; theorem T;
			run cobegin each i: Id do loop begin await free; free := false; inside: free := true end coend; show always count(inside) <= 1;`,
		"a count": `var x: int = 0; theorem T; run cobegin each i: Id do loop begin inc(x); dec(x) end coend; show always (0 <= x and x <= N);`,
		"a witness": `var free: bool = true; theorem T;
			run cobegin each i: Id do loop begin await free; free := false; free := true end coend; show always not blocked;`,
		"a ring": `var token: array[Id] of bool = [j: Id :: j = 1]; theorem T;
			run cobegin each i: Id do loop begin await token[i]; inside: token[i] := false; token[i mod N + 1] := true end coend;
			show always count(inside) <= 1;`,
		"a queue": `var q: seq of Id = []; theorem T;
			run cobegin each i: Id do loop begin q := q + [i]; await head(q) = i; inside: q := tail(q) end coend; show always count(inside) <= 1;`,
		"messages": `type Data; Msg = record from: Id; data: Data end; const d: Data; var net: set of Msg = []; theorem T;
			run cobegin each i: Id do net := net + [Msg(i, d)] coend; show always (forall m in net :: m.data = d);`,
		"a set for each process": `type Data; var sent, got: array[Id] of set of Data = fill([]); theorem T;
			run cobegin each i: Id do loop atomic var d: Data = ? in if d in sent[i] then got[i] := got[i] + [d] else sent[i] := sent[i] + [d] end coend;
			show always (forall i: Id :: got[i] <= sent[i]);`,
		"a set in a record": `type Node = record heard: set of Id; awake: bool end; var node: array[Id] of Node = fill(Node([], false)); theorem T;
			run cobegin each i: Id do begin node[i].awake := true; var j: Id = ? in node[j].heard := node[j].heard + [i] end coend;
			show always (forall i, j: Id :: j in node[i].heard -> node[j].awake);`,
		"a function that is not read everywhere": `function up(i: Id): Id; var lit: array[Id] of bool = fill(false); theorem T; given N >= 1;
			run cobegin each i: Id do begin await i = 1 or lit[up(i)]; lit[i] := true end coend; show always (forall i: Id :: lit[i] -> lit[1]);`,
		"a stretch of neighbours": `var lit: array[Id] of bool = [j: Id :: j = 1]; theorem T;
			run cobegin each i: Id do begin await lit[i]; if i < N then lit[i + 1] := true end coend;
			show always (forall i, j: Id :: i <= j and lit[j] -> lit[i]);`,
		"an empty range": `const M: nat; var x: int = 0; theorem T;
			run cobegin each i: M..N do x := i coend; show finally(if M <= N then M <= x and x <= N else x = 0);`,
		"ranks": `var x: int = 0; theorem T; run cobegin each i: Id do begin await x = i - 1; inc(x) end coend; show eventually last;`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if accepted, _, err := search(t, text); !accepted || err != nil {
				t.Errorf("no proof was found (%v)", err)
			}
		})
	}
}

func TestWhatHoldsOnlyAtSmallSizesIsNotProved(t *testing.T) {
	accepted, rejected, err := search(t, `var x: int = 0; theorem T; run cobegin each i: Id do inc(x) coend; show always x <= 200;`)
	if accepted || rejected == 0 || err != nil {
		t.Errorf("accepted: %v, after %d offers (%v)", accepted, rejected, err)
	}
	_, _, err = search(t, `var x: int = 0; theorem T; run cobegin each i: Id do inc(x) coend; show always x <= 2;`)
	if !errors.Is(err, clause.ErrFalse) {
		t.Errorf("a theorem that fails at size 3 gives %v", err)
	}
}
