package process

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// attributes also has the program killed if the thread that starts it ends, which covers the
// moment before the reaper knows of it.
func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// proc is kept open, so that a command can be stopped at a limit of descriptors too.
var proc struct {
	sync.Mutex
	dir *os.File
}

// prepareToListProcesses passes over a /proc that has the ids of another namespace.
func prepareToListProcesses() {
	proc.Lock()
	defer proc.Unlock()
	if proc.dir != nil {
		return
	}
	if self, _ := os.Readlink("/proc/self"); self == strconv.Itoa(os.Getpid()) {
		proc.dir, _ = os.Open("/proc") // Without it, allProcesses fails.
	}
}

func allProcesses() (pids []int, err error) {
	prepareToListProcesses()
	proc.Lock()
	defer proc.Unlock()
	if _, err := proc.dir.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	names, err := proc.dir.Readdirnames(0)
	for _, name := range names {
		if pid, err := strconv.Atoi(name); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids, err
}

func procPath(pid int, name string) string { return "/proc/" + strconv.Itoa(pid) + "/" + name }

// inspect takes a process that it cannot read to be running, and to have started just now.
func inspect(pid int) (started time.Duration, running bool) {
	// These are the places of fields after the name in parentheses; see proc_pid_stat(5).
	const state, threads, startTime = 0, 17, 19
	const tick = time.Second / 100
	stat, err := os.ReadFile(procPath(pid, "stat"))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= startTime {
		return systemClock(), !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ESRCH)
	}
	ticks, _ := strconv.ParseInt(string(fields[startTime]), 10, 64)
	// A process whose first thread has ended shows as a zombie while the others run.
	return time.Duration(ticks) * tick, string(fields[state]) != "Z" || string(fields[threads]) != "1"
}

// environment returns the variables that a process was started with, if they may be read. While it
// starts another program they read as empty, so they are read again as long as it is at work.
func environment(pid int) []byte {
	const patience = 2 * time.Second // A busy process that has no variables takes all of it.
	for deadline, idle := time.Now().Add(patience), false; ; {
		text, err := readAtOnce(procPath(pid, "environ"))
		if err != nil || len(text) > 0 || idle || time.Now().After(deadline) {
			return text
		}
		if idle = !atWork(pid); !idle {
			time.Sleep(time.Millisecond)
		}
	}
}

// readAtOnce gets a file from a single read. The kernel holds on to a process's memory only for that
// long, so a second read could find it gone, and the text would seem to end there.
func readAtOnce(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	for size := 16 << 10; ; size *= 2 {
		text := make([]byte, size)
		if n, err := unix.Pread(int(file.Fd()), text, 0); n < size {
			return text[:max(n, 0)], err
		}
	}
}

// atWork reports whether a process is running, or waits for the disk.
func atWork(pid int) bool {
	stat, _ := os.ReadFile(procPath(pid, "stat"))
	state := stat[bytes.LastIndexByte(stat, ')')+1:]
	return bytes.HasPrefix(state, []byte(" R")) || bytes.HasPrefix(state, []byte(" D"))
}

// systemClock is the clock by which the system says when a process started.
func systemClock() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &now) // Every kernel that Go runs on has it.
	return time.Duration(now.Nano())
}

// place names the boot and the namespace, outside of which a process id means something else.
func place() (string, error) {
	boot, err := os.ReadFile("/proc/sys/kernel/random/boot_id")
	namespace, _ := os.Readlink("/proc/self/ns/pid") // A kernel may have no namespaces.
	if errors.Is(err, fs.ErrNotExist) {
		err = nil // Without /proc no process is known to be old enough, so none is killed.
	}
	return string(boot) + namespace, err
}

// awaitExit waits for a child without taking up a thread, where the kernel allows that. It leaves
// the child to be collected.
func awaitExit(pid int) {
	fd, err := unix.PidfdOpen(pid, unix.PIDFD_NONBLOCK)
	if err != nil {
		return
	}
	file := os.NewFile(uintptr(fd), "pidfd")
	defer func() { _ = file.Close() }()
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Read(func(uintptr) bool { // After an error, the caller's own wait blocks.
			exited, err := exitedChild(unix.P_PID, pid)
			return exited != 0 || err != nil
		})
	}
}

// namelessFile is in memory, so it needs no folder that can be written to.
func namelessFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("nexus", unix.MFD_CLOEXEC)
	return os.NewFile(uintptr(fd), "nexus"), err
}

// mayPassOutputOn reports whether the process reads from a pipe, as tee does, or is at work. A child
// that a shell has put in the background reads from /dev/null.
func (m member) mayPassOutputOn() bool {
	dir := "/proc/" + strconv.Itoa(m.pid)
	if input, err := os.Stat(dir + "/fd/0"); err == nil && input.Mode()&(os.ModeNamedPipe|os.ModeSocket) != 0 {
		return true
	}
	stat, _ := os.ReadFile(dir + "/stat") // If it has just ended, its parent may have more to say.
	return !bytes.HasPrefix(stat[bytes.LastIndexByte(stat, ')')+1:], []byte(" S"))
}
