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
	return cmd.Wait()
}

// startListed starts a command in a session of its own, where a program that wants a terminal fails instead
// of hanging. The same goroutine must then call await. The session ends with this process, until unlist is called.
func startListed(cmd *exec.Cmd, run string, bare bool) (await func() error, unlist func(), err error) {
	e := newEntry(run)
	if cmd.SysProcAttr = attributes(); !bare {
		cmd.Env = append(cmd.Env, e.variable())
	}
	line, err := running.add(e)
	if err != nil {
		return nil, nil, err
	}
	reserveThreads(line + 1)
	var thread parentThread = ownThread{}
	if line >= mostOwnThreads {
		thread = &lastingThreads[line%len(lastingThreads)]
	}
	thread.hold(func() {
		if err = start(cmd); err == nil {
			e.session, e.started = session(cmd.Process.Pid), systemClock()
			running.set(line, e)
		}
	})
	unlist = func() { running.set(line, entry{}) }
	if err != nil {
		unlist()
		thread.release()
		return nil, nil, err
	}
	return func() error {
		defer thread.release()
		thread.awaitExit(cmd.Process.Pid)
		return wait(cmd)
	}, unlist, nil
}

// parentThread starts a program and outlasts it, since Linux kills one when the thread that started it ends.
type parentThread interface {
	hold(do func()) // It calls a function on the thread, which then lasts until release.
	awaitExit(pid int)
	release()
}

// mostOwnThreads is how many commands at once may each keep a thread, which counts against the limit of processes.
const mostOwnThreads = 4

// ownThread is the caller's. It spares a command the several switches between threads that a shared one takes.
type ownThread struct{}

func (ownThread) hold(do func()) {
	runtime.LockOSThread()
	do()
}

func (ownThread) awaitExit(int) {} // The wait may block it.
func (ownThread) release()      { runtime.UnlockOSThread() }

// lastingThread is shared by the further commands.
type lastingThread struct {
	mu      sync.Mutex
	holders int
	work    chan func()
}

var lastingThreads [4]lastingThread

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

func (*lastingThread) awaitExit(pid int) { awaitExit(pid) }

func (t *lastingThread) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.holders--; t.holders == 0 {
		close(t.work)
	}
}
