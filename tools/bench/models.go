package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
)

const modelsFolder = "tools/bench/models"

// A model is a finite program with a twin of the same name for SPIN.
type model struct {
	name    string
	size    int
	theorem string
	compile string // flags for gcc
	search  string // flags for pan, whose stack and table fit the model
}

var models = []model{
	{"window", 6, "InOrder", "-DSAFETY", "-m1000000 -w23"},
	{"tree", 9, "Exclusive", "-DSAFETY", "-m2000000 -w23"},
	{"routers", 6, "NoDeadlock", "-DSAFETY", "-m600000 -w21"},
	{"ricart", 4, "Mutex", "-DSAFETY", "-m100 -w22"},
	{"commit", 9, "Agreement", "-DSAFETY", "-m100 -w21"},
	{"mesi", 6, "Coherent", "-DSAFETY", "-m150000 -w24"},
	{"lift", 7, "Shut", "-DSAFETY", "-m400000 -w23"},
	{"crossing", 6, "OneAtATime", "-DSAFETY", "-m500000 -w22"},
	{"pool", 6, "OneOwner", "-DSAFETY", "-m1000000 -w22"},
	{"sliding", 5, "Unsolvable", "-DSAFETY", "-m1700000 -w22"},
	{"sokoban", 8, "Stuck", "-DSAFETY", "-m250000 -w23"},
	{"hanoi", 13, "Ordered", "-DSAFETY", "-m1100000 -w22"},
	{"mcs", 5, "NoStarvation", "-DNFAIR=3", "-a -f -m700000 -w22"},
	{"dijkstra", 7, "Stabilises", "", "-a -m1000 -w22"},
	{"scheduler", 10, "Restarts", "", "-a -m2000000 -w22"},
}

// unseenModels were written after all tuning. Whoever tunes to one moves it to the others.
var unseenModels = []model{
	{"chain", 5, "SeesOwnWrite", "-DSAFETY", "-m200 -w23"},
	{"kanban", 5, "NoDeadlock", "-DSAFETY", "-m2300000 -w22"},
	{"collector", 5, "OnlyGarbage", "-DSAFETY", "-m800000 -w23"},
	{"probe", 9, "Announces", "", "-a -m1600000 -w22"},
}

func (m model) file() string { return fmt.Sprintf("%s/%s.par", modelsFolder, m.name) }

// finiteModels compares parvc with pan alone. The rows are many, so each gets a third of the runs.
func (b bench) finiteModels(kind string, chosen []model) error {
	var rows []string
	var failures []error
	var logs cost
	b.runs = (b.runs + 2) / 3
	for _, m := range chosen {
		name := fmt.Sprintf("model %s N=%d", m.name, m.size)
		if !b.rows.MatchString(name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", name)
		p, method, err := b.besidePan(m)
		if err != nil {
			rows, failures = append(rows, name+"\tFAILED"+strings.Repeat("\t", 4)), append(failures, err)
			continue
		}
		ratio := median(p.ratios)
		logs = cost{logs.seconds + math.Log(ratio.seconds), logs.megabytes + math.Log(ratio.megabytes)}
		rows = append(rows, fmt.Sprintf("%s\t%v\t%v\t%s\t%s\t%s", name, median(p.tops), median(p.bottoms),
			against(ratio.seconds, 1), against(ratio.megabytes, 0.5), method))
	}
	if n := float64(len(rows)); n > 0 && len(failures) == 0 {
		rows = append(rows, fmt.Sprintf("geometric mean\t\t\t%s\t%s\t", against(math.Exp(logs.seconds/n), 0.5), against(math.Exp(logs.megabytes/n), 0.5)))
	}
	title := fmt.Sprintf("%s models beside pan alone (medians of %d runs)", kind, b.runs)
	return errors.Join(append(failures, printTable(title, "\tparvc\tpan\ttime ratio\tmemory ratio\tproved by", rows))...)
}

func (b bench) besidePan(m model) (p pair, method string, err error) {
	size := fmt.Sprintf("-DN=%d", m.size)
	p, err = b.compare(func() (cost, error) {
		a, err := b.prove(m.file(), m.theorem, size)
		method = a.Method
		return a.cost, err
	}, func() (cost, error) {
		_, search, err := spin{m.name + ".pml", size, m.compile, m.search}.run(b)
		return search, err
	})
	return p, method, err
}
