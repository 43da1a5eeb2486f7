package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// In both programs a counter beside the rest makes the states many, so that start-up does not count.
// The goal names a value that it never has, or it would be sliced away.
const (
	// Each given bites only once the one after it has, so the search goes over the states once more for each.
	lossyLinks = `under fused;
const Pairs = 4;
var hop: 0..Pairs = 0; ticks: 0..399999 = 0;
theorem T;
  given forall k: 0..Pairs - 1 :: (always eventually hop = k) -> (always eventually hop' = k + 1);
  run cobegin loop if hop = Pairs then hop := 0 else choose hop := hop + 1 [] hop := 0 end
           || loop ticks := (ticks + 1) mod (400000 div Pairs) coend;
  show always eventually (hop = Pairs or ticks = 400000 div Pairs);
`
	strongBranches = `under fused;
const Pairs = 4;
var owner: 0..Pairs = 0; ticks: 0..399999 = 0;
theorem T;
  run strong cobegin each i: 2..Pairs do loop begin await owner = 0; owner := i; owner := 0 end
                  || loop ticks := (ticks + 1) mod (400000 div Pairs) coend;
  show always eventually (owner = 2 or ticks = 400000 div Pairs);
`
)

// streett compares the cost of a state with 4 and with 16 Streett pairs.
func (b bench) streett() error {
	const few, many = 4, 16
	var rows []string
	for _, program := range [][2]string{{"givens", lossyLinks}, {"strong branches", strongBranches}} {
		name := fmt.Sprintf("Streett pairs, %d to %d %s", few, many, program[0])
		if !b.rows.MatchString(name) {
			continue
		}
		p, err := b.compare(b.perState(program[1], many), b.perState(program[1], few))
		if err != nil {
			return err
		}
		rows = append(rows, fmt.Sprintf("%s\t%.2f\t%.2f\t%s", name, 1e6*median(p.bottoms).seconds, 1e6*median(p.tops).seconds,
			against(median(p.ratios).seconds, many/few)))
	}
	return printTable("Four times the Streett pairs", "\tµs a state, few\tµs a state, many\tratio", rows)
}

func (b bench) perState(source string, pairs int) func() (cost, error) {
	return func() (cost, error) {
		file := filepath.Join(b.scratch, "pairs.par")
		if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
			return cost{}, err
		}
		a, err := b.prove(file, "T", "-DPairs="+strconv.Itoa(pairs), "--engine=explore", "--jobs=1")
		if err != nil {
			return cost{}, err
		}
		states, err := countStates(a.Method)
		return a.cost.over(cost{states, 1}), err
	}
}
