package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A race is one theorem beside a peer, with the greatest ratios that we accept.
type race struct {
	file    string
	size    int // 0 for all sizes
	theorem string
	peer    peer
	target  cost
}

var diningInSpin = spin{"philosophers.pml", "-DN=13", "-DSAFETY -DBFS", ""}

var races = []race{
	{"scale/semaphore", 2, "Mutex", spin{"semaphore.pml", "-DN=2", "-DSAFETY", ""}, cost{0.05, 0}},
	{"scale/filter", 5, "Mutex", spin{"filter.pml", "-DN=5", "-DSAFETY", "-m1000000"}, cost{0.5, 0.5}},
	{"scale/philosophers", 13, "NoDeadlock", diningInSpin, cost{0.1, 0}},
	{"scale/filter", 4, "NoStarvation", spin{"filter.pml", "-DN=4 -DLIVE", "-DNFAIR=3", "-a -f -m100000"}, cost{0.25, 0}},
	{"scale/philosophers", 100, "NoDeadlock", diningInSpin, cost{1, 0}},
	{"scale/semaphore", 100, "Mutex", diningInSpin, cost{1, 0}},
	{"scale/peterson_tso", 2, "Mutex", spin{"peterson_tso.pml", "", "-DSAFETY", ""}, cost{0.1, 0}},
	// The first row of a peer takes turns with it, so the tightest comes first.
	{"anysize/szymanski", 0, "Mutex", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"anysize/semaphore", 0, "Mutex", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"anysize/ticket", 0, "Mutex", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"anysize/german", 0, "Coherent", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"anysize/mesi", 0, "Coherent", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"anysize/lock_server", 0, "Mutex", spacer{"ticket6.horn.smt2"}, cost{0.05, 0}},
	{"scale/ticket", 6, "Mutex", spacer{"ticket6.horn.smt2"}, cost{0.2, 0}},
	{"scale/bakery", 4, "Mutex", spacer{"bakery4.horn.smt2"}, cost{0.2, 0}},
	{"studies/fischer_timed", 4, "Mutex", spacer{"fischer4.horn.smt2"}, cost{0.2, 0}},
}

func (r race) name() string {
	if r.size == 0 {
		return fmt.Sprintf("%s, any N, %s", filepath.Base(r.file), r.theorem)
	}
	return fmt.Sprintf("%s N=%d %s", filepath.Base(r.file), r.size, r.theorem)
}

func (r race) flags() []string {
	if r.size == 0 {
		return nil
	}
	return []string{fmt.Sprintf("-DN=%d", r.size)}
}

// A lap is one run of a peer. Races with the same peer share its laps.
type lap struct{ whole, search cost }

// longLap is the seconds from which a peer runs only once.
const longLap = 10

func (b bench) againstPeers() error {
	var rows []string
	var failures []error
	laps := map[peer][]lap{}
	for _, r := range races {
		if !b.rows.MatchString(r.name()) {
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", r.name())
		row, err := b.race(r, laps)
		if err != nil {
			row, failures = r.name()+"\tFAILED"+strings.Repeat("\t", 6), append(failures, err)
		}
		rows = append(rows, row)
	}
	title := fmt.Sprintf("Beside the peers (medians of %d runs)", b.runs)
	headings := "theorem\tparvc\tpeer\tits cost\tits search alone\ttime ratio\tto search alone\tmemory ratio"
	return errors.Join(append(failures, printTable(title, headings, rows))...)
}

func (b bench) race(r race, laps map[peer][]lap) (string, error) {
	var whole, search pair
	for i := range b.runs {
		if i == len(laps[r.peer]) && i > 0 && laps[r.peer][0].whole.seconds > longLap {
			laps[r.peer] = append(laps[r.peer], laps[r.peer][0])
		}
		if i == len(laps[r.peer]) {
			w, s, err := r.peer.run(b)
			if err != nil {
				return "", err
			}
			laps[r.peer] = append(laps[r.peer], lap{w, s})
		}
		ours, err := b.proveInText("testdata/"+r.file+".par", r.theorem, r.flags()...)
		if err != nil {
			return "", err
		}
		whole.add(ours, laps[r.peer][i].whole)
		search.add(ours, laps[r.peer][i].search)
	}
	ratio := median(whole.ratios)
	return fmt.Sprintf("%s\t%v\t%v\t%v\t%.3f s\t%s\t%.3g\t%s", r.name(), median(whole.tops), r.peer, median(whole.bottoms),
		median(search.bottoms).seconds, against(ratio.seconds, r.target.seconds), median(search.ratios).seconds,
		against(ratio.megabytes, r.target.megabytes)), nil
}
