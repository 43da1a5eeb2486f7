package solver

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/parvc/parvc/backend/cores"
)

// ErrMemory is what a search returns when it stops because its solver reached the memory limit.
var ErrMemory = errors.New(ReasonMemory)

var errTime = errors.New(ReasonTime)

// endOfAnswer is echoed after each request, so that a short or a surplus answer is never taken for another.
const (
	endOfAnswer = "end-of-answer"
	echo        = `(echo "` + endOfAnswer + `")` + "\n"
)

// A process is a running solver, with whatever that starts in turn. It has no time limit of its own:
// timers slow Z3's small queries down, and no solver keeps to them in every phase. It is killed instead.
type process struct {
	ctx    context.Context // its cause says why the process was stopped
	stop   context.CancelCauseFunc
	share  *cores.Share
	input  *os.File
	output *bufio.Reader
	stderr head
	exited chan struct{}
	status error         // valid once exited is closed
	gone   chan struct{} // closed when nothing is left of it
}

// head keeps the start of what is written to it.
type head struct{ text []byte }

func (h *head) Write(p []byte) (int, error) {
	const most = 1024
	h.text = append(h.text, p[:min(len(p), most-len(h.text))]...)
	return len(p), nil
}

func launch(ctx context.Context, command *Command, memory int64) (*process, error) {
	theirInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	output, theirOutput, err := os.Pipe()
	if err != nil {
		closeAll(theirInput, input)
		return nil, err
	}
	defer closeAll(theirInput, theirOutput)
	p := &process{input: input, output: bufio.NewReaderSize(output, 1<<16), exited: make(chan struct{}), gone: make(chan struct{})}
	cmd := exec.Command(command.Argv[0], command.arguments(memory)...) //nolint:gosec,noctx // the user names the solver; supervise ends it
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = theirInput, theirOutput, &p.stderr, 100*time.Millisecond
	family, err := p.run(cmd)
	if err != nil {
		closeAll(input, output)
		return nil, err
	}
	p.ctx, p.stop = context.WithCancelCause(ctx)
	p.share = cores.Of(ctx)
	stopWatching := p.share.Watch(family.allow)
	go func() {
		p.supervise(cmd.Process.Pid, memory)
		family.kill()
		_ = cmd.Process.Kill() // it may have left its family
		closeAll(input, output)
		<-p.exited
		stopWatching()
		close(p.gone)
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // these are pipes, and the other end reports what was lost
	}
}

// run starts and reaps the command on a thread of its own, because Linux sends a child its
// parent-death signal when the thread that started it ends.
func (p *process) run(cmd *exec.Cmd) (*family, error) {
	var f *family
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		var err error
		f, err = startFamily(cmd)
		started <- err
		if err == nil {
			p.status = cmd.Wait()
			close(p.exited)
		}
	}()
	err := <-started
	return f, err
}

// supervise returns when the process is to be stopped.
func (p *process) supervise(pid int, memory int64) {
	var tick <-chan time.Time
	if memory > 0 {
		tick = time.Tick(25 * time.Millisecond)
	}
	exited := p.exited
	for {
		select {
		case <-p.ctx.Done():
			return
		case <-exited:
			// A child of its own may hold the pipe open. Leave time to read its last words.
			exited = nil
			time.AfterFunc(time.Second, func() { p.stop(p.death()) })
		case <-tick:
			if residentBytes(pid) > memory {
				p.stop(ErrMemory)
			}
		}
	}
}

func (p *process) close() {
	p.stop(context.Canceled)
	<-p.gone
}

// send writes a long request while its answers are read, because either pipe may fill up. A failed
// write shows as a missing answer.
func (p *process) send(request []byte) {
	const fitsAnyPipe = 4096
	if len(request) <= fitsAnyPipe {
		_, _ = p.input.Write(request)
		return
	}
	go func() { _, _ = p.input.Write(request) }()
}

// receive reads one answer of at most the given size, within the limit if that is positive. Pauses
// do not count. After an error the process is of no more use.
func (p *process) receive(limit time.Duration, size int) (string, error) {
	if limit <= 0 {
		return p.read(size)
	}
	stop := p.share.AfterFunc(limit, func() { p.stop(errTime) })
	answer, err := p.read(size)
	if !stop() && err == nil {
		err = errTime
	}
	return answer, err
}

func (p *process) read(size int) (string, error) {
	var answer []byte
	for {
		line, err := p.output.ReadSlice('\n')
		trimmed := bytes.Trim(line, "\" \r\n")
		switch {
		case bytes.HasPrefix(trimmed, []byte("(error")):
			return "", complaint(string(trimmed))
		case err == nil && string(trimmed) == endOfAnswer:
			return string(bytes.TrimSpace(answer)), nil
		}
		answer = append(answer, line...)
		switch {
		case len(answer) > size:
			return "", fmt.Errorf("printed far more than an answer, starting %s", excerpt(string(answer)))
		case bytes.HasSuffix(trimmed, []byte(endOfAnswer)):
			return "", fmt.Errorf("printed half an answer: %s", excerpt(string(answer)))
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return "", p.silence(answer)
		}
	}
}

func complaint(text string) error {
	if isOutOfMemory(text) {
		return ErrMemory
	}
	return fmt.Errorf("reported an error: %s", excerpt(text))
}

func isOutOfMemory(text string) bool {
	return strings.Contains(text, "out of memory") || strings.Contains(text, "memory exceeded") || strings.Contains(text, "bad_alloc")
}

// silence explains why the output has ended.
func (p *process) silence(said []byte) error {
	select {
	case <-p.ctx.Done():
	case <-p.exited:
	case <-time.After(time.Second):
		return errors.New("closed its output without an answer")
	}
	if cause := context.Cause(p.ctx); cause != nil {
		return cause
	}
	if len(said) > 0 {
		return fmt.Errorf("%w, after printing %s", p.death(), excerpt(string(said)))
	}
	return p.death()
}

// death describes a process that has exited by itself.
func (p *process) death() error {
	cause, said := "exit status 0", strings.TrimSpace(string(p.stderr.text))
	if p.status != nil {
		cause = p.status.Error()
	}
	switch {
	case isOutOfMemory(said):
		return ErrMemory
	case said != "":
		cause += ": " + excerpt(said)
	}
	return fmt.Errorf("ended without an answer (%s)", cause)
}

func excerpt(text string) string { return fmt.Sprintf("%.200q", text) }
