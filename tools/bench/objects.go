package main

import (
	"fmt"
	"slices"
)

// mostForLinearizability is what `linearizable` may cost, in searches of the same program's states.
const mostForLinearizability = 5

// objects compares `linearizable`, with default flags, to a search of all the program's states. That
// search is also made of just the part of a state that decides which steps can follow.
func (b bench) objects() error {
	var rows []string
	for _, object := range []string{"treiber", "michael_scott"} {
		for _, clients := range []struct{ name, suffix string }{{"two calls in turn", ""}, {"any two calls", "OfAny"}} {
			name, file := fmt.Sprintf("objects: %s, 3 clients of %s", object, clients.name), "testdata/scale/"+object+".par"
			if !b.rows.MatchString(name) {
				continue
			}
			proving := func(theorem string, flags ...string) func() (cost, error) {
				return func() (cost, error) {
					a, err := b.prove(file, theorem+clients.suffix, flags...)
					return a.cost, err
				}
			}
			unreduced := []string{"--engine=explore", "--no-reduction"}
			whole, err := b.compare(proving("Linearizable"), proving("States", slices.Concat(unreduced, []string{"--no-pass=slice"})...))
			if err != nil {
				return err
			}
			sliced, err := b.compare(proving("Linearizable"), proving("States", unreduced...))
			if err != nil {
				return err
			}
			rows = append(rows, fmt.Sprintf("%s\t%v\t%v\t%s\t%.3g", name, median(whole.tops), median(whole.bottoms),
				against(median(whole.ratios).seconds, mostForLinearizability), median(sliced.ratios).seconds))
		}
	}
	return printTable("Concurrent objects", "\tlinearizable\tall states\ttime ratio\tto the sliced states", rows)
}
