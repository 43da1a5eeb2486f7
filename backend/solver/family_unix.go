//go:build unix

package solver

import (
	"os/exec"
	"syscall"
)

// A family is a solver and all that it starts: a process group. Its leader is a shell that waits on
// a pipe from us, and kills the group when the pipe closes, which happens however we end.
type family struct {
	group  int
	keeper *exec.Cmd // nil on a system without a shell
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{}
	keeper := exec.Command("/bin/sh", "-c", "read _; kill -s KILL 0") //nolint:noctx // kill ends it
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := keeper.StdinPipe(); err == nil && keeper.Start() == nil {
		f.group, f.keeper = keeper.Process.Pid, keeper
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.group}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		f.kill()
		return nil, err
	}
	if f.keeper == nil {
		f.group = cmd.Process.Pid
	}
	return f, nil
}

// allow pauses or resumes the family, but for its keeper. A signal fails only if the group is gone.
func (f *family) allow(running bool) {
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
	if f.group != 0 {
		_ = syscall.Kill(-f.group, syscall.SIGKILL) // it fails only if the group is gone
	}
	if f.keeper != nil {
		_ = f.keeper.Wait() // it reports the signal just sent
	}
}
