package trigger

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// listFor is how long a list of the open files is used, since making one costs a call for each.
const listFor = 2 * time.Second

// remote are the file systems that also refuse a lease when their server has granted none.
var remote = []uint32{unix.NFS_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC}

// writers tells which files are open for writing.
type writers struct {
	listed time.Time
	open   map[inode]bool
}

type inode struct{ device, number uint64 }

// have reports whether a process has a file open for writing. That has not changed since seen.
func (w *writers) have(path string, seen time.Time) bool {
	if open, known := askByLease(path); known {
		return open
	}
	if !w.listed.After(seen) || time.Since(w.listed) > listFor {
		w.listed, w.open = time.Now(), listOpenForWriting()
	}
	file, found := inodeOf(path)
	return found && w.open[file]
}

// askByLease takes a read lease for a moment, which Linux refuses while any process has the file open for
// writing. Only the file's owner may ask, or whoever has CAP_LEASE. A writer that comes in that moment
// waits for its end, and this process gets a SIGIO, which Go ignores.
func askByLease(path string) (open, known bool) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	if err != nil {
		leasedToWriter := errors.Is(err, unix.EWOULDBLOCK)
		return leasedToWriter, leasedToWriter
	}
	defer func() { _ = unix.Close(fd) }()
	if _, err = unix.FcntlInt(uintptr(fd), unix.F_SETLEASE, unix.F_RDLCK); err == nil {
		_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETLEASE, unix.F_UNLCK) // Closing would not end it while a new child has a copy.
		return false, true
	}
	var system unix.Statfs_t
	refused := errors.Is(err, unix.EAGAIN) && unix.Fstatfs(fd, &system) == nil && !slices.Contains(remote, uint32(system.Type))
	return refused, refused
}

// listOpenForWriting sees only the processes that this one may look into.
func listOpenForWriting() map[inode]bool {
	open := map[inode]bool{}
	links, _ := filepath.Glob("/proc/[0-9]*/fd/*") // The pattern is well formed.
	for _, link := range links {
		if info, err := os.Lstat(link); err != nil || info.Mode()&0o200 == 0 { // A link's mode is that of its descriptor.
			continue
		}
		if file, found := inodeOf(link); found {
			open[file] = true
		}
	}
	return open
}

func inodeOf(path string) (_ inode, found bool) {
	var stat unix.Stat_t
	err := unix.Stat(path, &stat)
	return inode{stat.Dev, stat.Ino}, err == nil
}
