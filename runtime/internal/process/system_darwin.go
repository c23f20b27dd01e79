package process

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func prepareToListProcesses() {}

func allProcesses() (pids []int, err error) {
	all, err := unix.SysctlKinfoProcSlice("kern.proc.all")
	for i := range all {
		if pid := all[i].Proc.P_pid; pid > 0 { // To getsid, the kernel's 0 would mean this process.
			pids = append(pids, int(pid))
		}
	}
	return pids, err
}

func inspect(pid int) (started time.Duration, running bool) {
	const zombie = 5 // SZOMB in sys/proc.h.
	info, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	if err != nil {
		return 0, false
	}
	return time.Duration(info.Proc.P_starttime.Nano()), info.Proc.P_stat != zombie
}

// environment returns the arguments and variables that a process was started with, if they may be read.
func environment(pid int) []byte {
	text, _ := unix.SysctlRaw("kern.procargs2", pid)
	return text
}

// systemClock is the clock by which the system says when a process started.
func systemClock() time.Duration { return time.Duration(time.Now().UnixNano()) }

// place names the boot, outside of which a process id means something else.
func place() (string, error) { return unix.Sysctl("kern.bootsessionuuid") }

// Threads do not count as processes here, so a wait may take up one, and none has to be reserved.
func awaitExit(int)      {}
func reserveThreads(int) {}

// CollectOrphans has nothing to do, as only launchd is given orphans.
func CollectOrphans() {}

func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "nexus")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}

// mayPassOutputOn cannot be told here without cgo.
func (member) mayPassOutputOn() bool { return true }
