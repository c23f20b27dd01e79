package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// attributes also has the program killed if the thread that starts it ends, which covers the
// moment before the reaper knows of it.
func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// running reports whether a member of the group still runs. A signal alone cannot tell, as it also
// finds zombies, and in a container nobody may ever collect those.
func (g group) running() bool {
	if !g.signal(0) {
		return false
	}
	files, _ := filepath.Glob("/proc/[0-9]*/stat") // The pattern is well formed.
	for _, file := range files {
		stat, _ := os.ReadFile(file) // It may have gone since.
		// After the name in parentheses come the state, the parent and the group.
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > 2 && string(fields[2]) == strconv.Itoa(int(g)) && string(fields[0]) != "Z" {
			return true
		}
	}
	return len(files) == 0 // Without /proc, the signal is all there is to go by.
}

// namelessFile is in memory, so it needs no folder that can be written to.
func namelessFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("nexus", unix.MFD_CLOEXEC)
	return os.NewFile(uintptr(fd), "nexus"), err
}
