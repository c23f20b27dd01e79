package process

import (
	"os/exec"
	"runtime"
	"sync"
)

// children is the commands that this package will wait for, as opposed to orphans.
var children struct {
	starting sync.RWMutex // It is read-locked while there may be one that is not yet in pids.
	pids     sync.Map
}

func start(cmd *exec.Cmd) error {
	children.starting.RLock()
	defer children.starting.RUnlock()
	err := cmd.Start()
	if err == nil {
		children.pids.Store(cmd.Process.Pid, cmd)
	}
	return err
}

func wait(cmd *exec.Cmd) error {
	defer children.pids.CompareAndDelete(cmd.Process.Pid, cmd)
	awaitExit(cmd.Process.Pid)
	return cmd.Wait()
}

// startListed starts a command in a session of its own, where a program that wants a terminal fails
// instead of hanging. The session ends with this process, until unlist is called.
func startListed(cmd *exec.Cmd, run string, bare bool) (unlist func(), err error) {
	e := newEntry(run)
	if cmd.SysProcAttr = attributes(); !bare {
		cmd.Env = append(cmd.Env, e.variable())
	}
	line, err := running.add(e)
	if err != nil {
		return nil, err
	}
	reserveThreads(line + 1)
	thread := &lastingThreads[line%len(lastingThreads)]
	thread.hold(func() {
		if err = start(cmd); err == nil {
			e.session, e.started = session(cmd.Process.Pid), systemClock()
			running.set(line, e)
		}
	})
	unlist = func() {
		running.set(line, entry{})
		thread.release()
	}
	if err != nil {
		unlist()
	}
	return unlist, err
}

// lastingThread starts programs, since Linux kills one when the thread that started it ends. They
// share a few, as a thread for each would count against the limit of processes.
type lastingThread struct {
	mu      sync.Mutex
	holders int
	work    chan func()
}

var lastingThreads [4]lastingThread

// hold calls a function on the thread, which then lasts until release.
func (t *lastingThread) hold(do func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.holders++; t.holders == 1 {
		t.work = make(chan func(), 1)
		go func(work <-chan func()) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			for do := range work {
				do()
			}
		}(t.work)
	}
	done := make(chan struct{})
	t.work <- func() { do(); close(done) }
	<-done
}

func (t *lastingThread) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.holders--; t.holders == 0 {
		close(t.work)
	}
}
