package process

import (
	"os"
	ossignal "os/signal"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// CollectOrphans keeps collecting the children that have exited and that are no commands.
func CollectOrphans() {
	exits := make(chan os.Signal, 1)
	ossignal.Notify(exits, syscall.SIGCHLD)
	go func() {
		for ; ; <-exits {
			for pid, _ := exitedChild(unix.P_ALL, 0); pid != 0; pid, _ = exitedChild(unix.P_ALL, 0) {
				if !collectIfOrphan(pid) {
					time.Sleep(time.Millisecond) // It hides the others until its own waiter has collected it.
				}
			}
		}
	}()
}

func collectIfOrphan(pid int) bool {
	children.starting.Lock()
	defer children.starting.Unlock()
	_, ours := children.pids.Load(pid)
	if !ours {
		_, _ = syscall.Wait4(pid, nil, syscall.WNOHANG, nil) // It may have been a start that failed.
	}
	return !ours
}

// exitedChild returns the id of a child that has exited, or 0, and does not collect it.
func exitedChild(idType, id int) (pid int, err error) {
	var info unix.Siginfo
	err = unix.Waitid(idType, id, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	// Siginfo hides the union, which is aligned for a pointer and begins with the id.
	type childInfo struct {
		_   [3]int32
		_   [0]uintptr
		pid int32
	}
	return int((*childInfo)(unsafe.Pointer(&info)).pid), err
}
