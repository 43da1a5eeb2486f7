package explore

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// A workerPool says how many goroutines may work.
type workerPool struct {
	done    <-chan struct{}
	jobs    int
	workers func() int // may be nil
}

func newWorkerPool(ctx context.Context, jobs int, workers func() int) *workerPool {
	return &workerPool{ctx.Done(), jobs, workers}
}

// size is the number of workers for some tasks. It waits while the search is paused.
func (c *workerPool) size(tasks int) int {
	const poll = 2 * time.Millisecond
	if c.workers == nil {
		return min(c.jobs, tasks)
	}
	for {
		if n := c.workers(); n > 0 {
			return min(n, c.jobs, tasks)
		}
		select {
		case <-c.done:
			return 1
		case <-time.After(poll):
		}
	}
}

// share runs tasks on some workers, of which the caller is the first. A panic in any of them
// reaches the caller, who can report it.
func share(workers, tasks int, run func(worker, task int)) {
	var next atomic.Int64
	var fault atomic.Pointer[string]
	work := func(worker int) {
		for task := next.Add(1) - 1; task < int64(tasks); task = next.Add(1) - 1 {
			run(worker, int(task))
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		group.Go(func() {
			defer func() {
				if r := recover(); r != nil {
					report := fmt.Sprintf("%v\n%s", r, debug.Stack())
					fault.Store(&report)
				}
			}()
			work(worker)
		})
	}
	work(0)
	group.Wait()
	if fault.Load() != nil {
		panic(*fault.Load())
	}
}
