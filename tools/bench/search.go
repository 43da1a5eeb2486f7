package main

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

var statesSearched = regexp.MustCompile(`([\d,]+) states`)

// throughput is the speed of the concrete search with no reduction, start-up included.
func (b bench) throughput() error {
	var rows []string
	for _, jobs := range slices.Compact([]int{1, runtime.NumCPU()}) {
		name := fmt.Sprintf("states of filter N=5, --jobs %d", jobs)
		if !b.rows.MatchString(name) {
			continue
		}
		var costs []cost
		var states float64
		for range b.runs {
			a, err := b.prove("testdata/scale/filter.par", "Mutex", "-DN=5", "--engine=explore", "--no-reduction", "--jobs", strconv.Itoa(jobs))
			if err != nil {
				return err
			}
			if states, err = countStates(a.Method); err != nil {
				return err
			}
			costs = append(costs, a.cost)
		}
		c := median(costs)
		rows = append(rows, fmt.Sprintf("%s\t%.0f\t%v\t%.2f", name, states, c, states/c.seconds/float64(jobs)/1e6))
	}
	return printTable("Concrete search", "\tstates\tcost\tmillions a second on each core", rows)
}

func countStates(method string) (float64, error) {
	match := statesSearched.FindStringSubmatch(method)
	if match == nil {
		return 0, fmt.Errorf("no count of states in %q", method)
	}
	return strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
}

// lemmas compares one theorem with and without `using`. The lemmas' own proofs count.
func (b bench) lemmas() error {
	const name, file = "lemmas", "examples/lemmas.par"
	if !b.rows.MatchString(name) {
		return nil
	}
	proving := func(theorem string) func() (cost, error) {
		return func() (cost, error) {
			a, err := b.prove(file, theorem)
			return a.cost, err
		}
	}
	p, err := b.compare(proving("WithoutLemmas"), proving("WithLemmas"))
	if err != nil {
		return err
	}
	row := fmt.Sprintf("%s\t%v\t%v\t%.1f", file, median(p.tops), median(p.bottoms), median(p.ratios).seconds)
	return printTable("Abstraction by lemmas", "\twithout\twith\tspeed-up", []string{row})
}
