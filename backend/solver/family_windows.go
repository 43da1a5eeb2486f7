package solver

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a solver and all that it starts: a job, which Windows ends when our handle to it closes.
type family struct{ job windows.Handle }

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		f.kill()
		return nil, err
	}
	// A solver that cannot join the job is still killed by itself.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return f, nil
}

// allow does nothing, since Windows has no signal to pause a job with.
func (f *family) allow(bool) {}

func (f *family) kill() { _ = windows.CloseHandle(f.job) }

// residentBytes is not known here, so only a solver's own limit binds it.
func residentBytes(int) int64 { return 0 }
