package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	usualPercent = 100
	mostPercent  = 400 // with which the first collection comes at 16 MB
)

// paceCollector lets the garbage grow with the work of a collection, where Go lets it grow with the heap.
// The two differ once the heap is mostly tables of states, which hold no pointers and so are not scanned.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(mostPercent)
		afterEachCollection(func() { debug.SetGCPercent(garbagePercent(measureHeap())) })
	}
}

func measureHeap() (live, scanned int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
}

// garbagePercent is the garbage to allow, as a part of the live heap. A small heap gets some more, since
// a collection also has a fixed cost.
func garbagePercent(live, scanned int64) int {
	const besideTerms, besideTables = 16 << 20, 2 << 20
	garbage := live + besideTerms
	if live > 2*scanned+besideTables {
		garbage = scanned + besideTables
	}
	return int(min(max(usualPercent*garbage/max(live, 1), 2), mostPercent))
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		afterEachCollection(do)
		do()
	}, struct{}{})
}
