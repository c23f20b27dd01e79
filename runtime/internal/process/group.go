package process

import (
	"syscall"
	"time"
)

// killDelay is how long a program has between TERM and KILL.
const killDelay = 2 * time.Second

// group is the processes that are stopped together: a program's process group. It is known by the
// program's process id, which is also the id of its session.
type group int

// signal sends a signal to every member, and reports whether there was one.
func (g group) signal(s syscall.Signal) bool { return syscall.Kill(-int(g), s) == nil }

// stop sends TERM, and KILL once the delay is over. It returns sooner if the group is empty by then.
func (g group) stop(delay time.Duration, programExited <-chan struct{}) {
	g.signal(syscall.SIGTERM)
	g.signal(syscall.SIGCONT) // A suspended process would not see the TERM.
	deadline := time.Now().Add(delay)
	select {
	case <-programExited:
	case <-time.After(delay):
	}
	for g.running() && time.Now().Before(deadline) {
		time.Sleep(10 * time.Millisecond)
	}
	g.signal(syscall.SIGKILL)
}
