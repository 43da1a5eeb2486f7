//go:build unix

package solver

import (
	"os/exec"
	"sync"
	"syscall"
)

// A family is a solver and all that it starts: a process group. Its leader is a shell that waits on
// a pipe from us, and kills the group when the pipe closes, which happens however we end.
type family struct {
	group  int
	keeper *exec.Cmd // nil on a system without a shell
}

// living has each family that has not been killed, and whether it is allowed to run.
var living = struct {
	sync.Mutex
	running map[*family]bool
}{running: map[*family]bool{}}

// PauseAll stops every solver while wait runs. None starts meanwhile.
func PauseAll(wait func()) {
	living.Lock()
	defer living.Unlock()
	for f := range living.running {
		f.signal(false)
	}
	wait()
	for f, running := range living.running {
		f.signal(running)
	}
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	living.Lock()
	defer living.Unlock()
	f := &family{}
	keeper := exec.Command("/bin/sh", "-c", "read _; kill -s KILL 0") //nolint:noctx // kill ends it
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := keeper.StdinPipe(); err == nil && keeper.Start() == nil {
		f.group, f.keeper = keeper.Process.Pid, keeper
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.group}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		f.end()
		return nil, err
	}
	if f.keeper == nil {
		f.group = cmd.Process.Pid
	}
	living.running[f] = true
	return f, nil
}

// allow pauses or resumes the family.
func (f *family) allow(running bool) {
	living.Lock()
	defer living.Unlock()
	if _, lives := living.running[f]; lives {
		living.running[f] = running
		f.signal(running)
	}
}

// signal leaves the keeper running. It fails only if the group is gone.
func (f *family) signal(running bool) {
	if running {
		_ = syscall.Kill(-f.group, syscall.SIGCONT)
		return
	}
	_ = syscall.Kill(-f.group, syscall.SIGSTOP)
	if f.keeper != nil {
		_ = f.keeper.Process.Signal(syscall.SIGCONT)
	}
}

func (f *family) kill() {
	living.Lock()
	delete(living.running, f)
	living.Unlock()
	f.end()
}

func (f *family) end() {
	if f.group != 0 {
		_ = syscall.Kill(-f.group, syscall.SIGKILL) // it fails only if the group is gone
	}
	if f.keeper != nil {
		_ = f.keeper.Wait() // it reports the signal just sent
	}
}
