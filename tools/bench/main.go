// Bench measures parvc beside its peers in one run, and prints ratios, since seconds mean little
// from one machine to the next. Run it from the root of the repository, through `make bench` or
// `make bench-field`. A wrong or missing verdict, ours or a peer's, is an error and never a figure.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"time"
)

// A bench is the settings of one run.
type bench struct {
	parvc   string
	runs    int
	rows    *regexp.Regexp
	timeout time.Duration
	scratch string
}

func main() {
	b := bench{rows: regexp.MustCompile("")}
	flag.StringVar(&b.parvc, "parvc", "bin/parvc", "the binary to measure")
	flag.IntVar(&b.runs, "runs", 3, "how many times to run each row")
	flag.DurationVar(&b.timeout, "timeout", 20*time.Second, "for each theorem; a peer in the main table gets six times as long")
	flag.Func("rows", "a regular expression that chooses rows by name", func(pattern string) (err error) {
		b.rows, err = regexp.Compile(pattern)
		return err
	})
	field := flag.String("field", "", "verify each theorem in this folder, beside Z3 on its Horn clauses")
	flag.Parse()
	if err := b.run(*field); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b bench) run(field string) (err error) {
	if b.runs < 1 {
		return fmt.Errorf("-runs is %d, and must be at least 1", b.runs)
	}
	if b.scratch, err = os.MkdirTemp("", "parvc-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	fmt.Printf("%s/%s, %d cores\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	if field != "" {
		return b.field(field)
	}
	return errors.Join(b.againstPeers(), b.finiteModels("Finite", models), b.finiteModels("Unseen", unseenModels),
		b.growth(), b.throughput(), b.objects(), b.streett(), b.lemmas())
}
